//! The bytes of a network file, as docs/network.md lays them out.

use std::sync::Arc;

use bytemuck::Zeroable;

use super::layers::{Head, Layers, WIDE};
use super::{Network, inputs};
use crate::Rules;

const MAGIC: &[u8; 8] = b"FOURCNET";
const VERSION: u8 = 1;

/// What is wrong with some bytes that should be a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// They do not start as a network does.
    #[error("it is not a Fourcast network")]
    NotANetwork,
    /// They are in a format that this release does not know.
    #[error(
        "it has format version {0}, and this release reads version {VERSION}; upgrade Fourcast"
    )]
    Version(u8),
    /// They were cut short or changed.
    #[error("it is damaged (its checksum does not match); copy or train it again")]
    Checksum,
    /// The checksum matches, but the contents break the format.
    #[error("it is damaged (its weights do not fit its board); train it again")]
    Contents,
}

pub(super) fn write(
    Network {
        rules,
        games,
        layers,
    }: &Network,
) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    bytes.extend([VERSION, rules.width(), rules.height(), rules.connect()]);
    bytes.extend(games.to_le_bytes());
    bytes.extend(
        bytemuck::cast_slice::<Head, i16>(&layers.heads)
            .iter()
            .flat_map(|weight| weight.to_le_bytes()),
    );
    bytes.extend(bytemuck::cast_slice::<_, u8>(&layers.first));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub(super) fn read(bytes: &[u8]) -> Result<Network, Damage> {
    let version = *bytes
        .strip_prefix(MAGIC)
        .ok_or(Damage::NotANetwork)?
        .first()
        .ok_or(Damage::Checksum)?;
    if version != VERSION {
        return Err(Damage::Version(version));
    }
    let (body, checksum) = bytes.split_last_chunk().ok_or(Damage::Checksum)?;
    if crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
        return Err(Damage::Checksum);
    }
    body.get(MAGIC.len() + 1..)
        .and_then(contents)
        .ok_or(Damage::Contents)
}

fn contents(bytes: &[u8]) -> Option<Network> {
    let (&[width, height, connect], bytes) = bytes.split_first_chunk()?;
    let (games, bytes) = bytes.split_first_chunk()?;
    let (head_bytes, first) = bytes.split_at_checked(2 * size_of::<Head>())?;
    let rules = Rules::new(width, height, connect, true).ok()?;
    if first.len() != inputs::count(rules) * WIDE {
        return None;
    }
    let mut heads = [Head::zeroed(); 2];
    for (weight, &pair) in bytemuck::cast_slice_mut(&mut heads)
        .iter_mut()
        .zip(head_bytes.as_chunks().0)
    {
        *weight = i16::from_le_bytes(pair);
    }
    let layers = Arc::new(Layers {
        first: bytemuck::cast_slice(first).to_vec(),
        heads,
    });
    Some(Network {
        rules,
        games: u32::from_le_bytes(*games),
        layers,
    })
}

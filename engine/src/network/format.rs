//! The bytes of a network file, as docs/network.md lays them out.

use std::sync::Arc;

use bytemuck::Zeroable;

use super::layers::{Head, Layers, WIDE};
use super::{Network, inputs};
use crate::file::{self, Cause, Damage, FileKind};
use crate::game::RulesKey;

const VERSION: u8 = 1;
/// The switches in the key of every network's rules, which the file therefore leaves out.
const ONLY_GRAVITY: u8 = 1;

pub(super) fn write(network: &Network) -> Vec<u8> {
    let [width, height, connect, _switches] = network.rules.key().to_bytes();
    let heads: &[i16] = bytemuck::cast_slice(&network.layers.heads);
    let mut contents = vec![width, height, connect];
    contents.extend(network.games.to_le_bytes());
    contents.extend(heads.iter().flat_map(|weight| weight.to_le_bytes()));
    contents.extend(bytemuck::cast_slice::<_, u8>(&network.layers.first));
    FileKind::Network.frame(VERSION, &contents)
}

pub(super) fn read(bytes: &[u8]) -> Result<Network, Damage> {
    FileKind::Network.check(bytes)?;
    parse(file::contents(bytes)).ok_or(FileKind::Network.damage(Cause::Contents))
}

fn parse(bytes: &[u8]) -> Option<Network> {
    let (&[width, height, connect], bytes) = bytes.split_first_chunk()?;
    let (games, bytes) = bytes.split_first_chunk()?;
    let (head_bytes, first) = bytes.split_at_checked(2 * size_of::<Head>())?;
    let rules = RulesKey::read([width, height, connect, ONLY_GRAVITY])?;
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

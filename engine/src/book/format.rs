//! The bytes of a book file, as docs/books.md lays them out.

use std::collections::BTreeMap;

use super::key;
use crate::{Rules, Score};

const MAGIC: &[u8; 8] = b"FOURCAST";
const VERSION: u8 = 1;
const HEADER: usize = 14;
const CHECKSUM: usize = 4;

/// What is wrong with some bytes that should be a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// They do not start as a book does.
    #[error("it is not a Fourcast book")]
    NotABook,
    /// They are in a format that this release does not know.
    #[error("it has format version {0}, and this release reads version {VERSION}; upgrade Fourcast")]
    Version(u8),
    /// They were cut short or changed.
    #[error("it is damaged (its checksum does not match); copy or build it again")]
    Checksum,
    /// The checksum matches, but the contents break the format.
    #[error("it is damaged (its entries break the format); build it again")]
    Contents,
}

/// A record is a key, most significant byte first, and a score.
pub(super) fn record_length(rules: Rules) -> usize {
    key::length(rules) + 1
}

pub(super) fn records(bytes: &[u8]) -> &[u8] {
    &bytes[HEADER..bytes.len() - CHECKSUM]
}

pub(super) fn read_record(record: &[u8]) -> (u128, Score) {
    let (key, score) = record.split_at(record.len() - 1);
    (key.iter().fold(0, |key, &byte| key << 8 | u128::from(byte)), Score(score[0] as i8))
}

pub(super) fn write(rules: Rules, ply: u8, entries: &BTreeMap<u128, Score>) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    bytes.extend([VERSION, rules.width(), rules.height(), rules.connect(), rules.gravity().into(), ply]);
    for (key, score) in entries {
        bytes.extend(&key.to_be_bytes()[16 - key::length(rules)..]);
        bytes.push(score.0 as u8);
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Reads the rules and the deepest ply, and tests the checksum.
pub(super) fn read_header(bytes: &[u8]) -> Result<(Rules, u8), Damage> {
    let version = *bytes.strip_prefix(MAGIC).ok_or(Damage::NotABook)?.first().ok_or(Damage::Checksum)?;
    if version != VERSION {
        return Err(Damage::Version(version));
    }
    let (body, checksum) = bytes.split_last_chunk::<CHECKSUM>().ok_or(Damage::Checksum)?;
    if crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
        return Err(Damage::Checksum);
    }
    let Some(&[width, height, connect, gravity @ (0 | 1), ply]) = body.get(MAGIC.len() + 1..HEADER) else {
        return Err(Damage::Contents);
    };
    let rules = Rules::new(width, height, connect, gravity == 1).map_err(|_| Damage::Contents)?;
    let sound = key::fits(rules) && ply < rules.area() && records(bytes).len().is_multiple_of(record_length(rules));
    sound.then_some((rules, ply)).ok_or(Damage::Contents)
}

//! The bytes of a book file, as docs/books.md lays them out.

use std::collections::BTreeMap;

use super::key;
use crate::{Bounds, Rules, Score};

const MAGIC: &[u8; 8] = b"FOURCAST";
const VERSION: u8 = 2;
const CHECKSUM: usize = 4;
/// What is added to a score to make six bits of it.
const OFFSET: i8 = 32;
/// Flags beside those six bits.
const HAS_MAX: u8 = 0x40;
const HAS_COLUMN: u8 = 0x80;

/// What is wrong with some bytes that should be a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// They do not start as a book does.
    #[error("it is not a Fourcast book")]
    NotABook,
    /// They are in a format that this release does not know.
    #[error(
        "it has format version {0}, and this release reads versions 1 to {VERSION}; upgrade Fourcast"
    )]
    Version(u8),
    /// They were cut short or changed.
    #[error("it is damaged (its checksum does not match); copy or build it again")]
    Checksum,
    /// The checksum matches, but the contents break the format.
    #[error("it is damaged (its entries break the format); build it again")]
    Contents,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Header {
    version: u8,
    pub rules: Rules,
    /// The most discs of any position.
    pub ply: u8,
    /// The most discs of the positions that were solved as a whole layer.
    pub layer: u8,
}

/// What a book has under one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Record {
    pub bounds: Bounds,
    /// The column of a move that reaches the lower bound, in the position as its key has it.
    pub column: Option<u8>,
}

/// A place between two records.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cursor {
    /// The key of the record before it.
    pub key: u128,
    offset: usize,
}

impl Header {
    /// Reads it, and tests the checksum.
    pub fn read(bytes: &[u8]) -> Result<Self, Damage> {
        let version = *bytes
            .strip_prefix(MAGIC)
            .ok_or(Damage::NotABook)?
            .first()
            .ok_or(Damage::Checksum)?;
        if !(1..=VERSION).contains(&version) {
            return Err(Damage::Version(version));
        }
        let (body, checksum) = bytes
            .split_last_chunk::<CHECKSUM>()
            .ok_or(Damage::Checksum)?;
        if crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
            return Err(Damage::Checksum);
        }
        let (width, height, connect, gravity, ply, layer) =
            match (version, body.get(MAGIC.len() + 1..)) {
                (1, Some(&[width, height, connect, gravity, ply, ..])) => {
                    (width, height, connect, gravity, ply, ply)
                }
                (_, Some(&[width, height, connect, gravity, ply, layer, ..])) => {
                    (width, height, connect, gravity, ply, layer)
                }
                _ => return Err(Damage::Contents),
            };
        let rules =
            Rules::new(width, height, connect, gravity == 1).map_err(|_| Damage::Contents)?;
        let sound = gravity <= 1 && key::fits(rules) && layer <= ply && ply < rules.area();
        sound
            .then_some(Self {
                version,
                rules,
                ply,
                layer,
            })
            .ok_or(Damage::Contents)
    }

    /// The part of its file that holds the records.
    pub fn records(self, bytes: &[u8]) -> &[u8] {
        &bytes[MAGIC.len() + if self.version == 1 { 6 } else { 7 }..bytes.len() - CHECKSUM]
    }
}

impl Record {
    /// Whether a board of these rules could have it.
    pub fn fits(self, rules: Rules) -> bool {
        let Bounds { min, max } = self.bounds;
        let most = rules.area().div_ceil(2) as i8;
        let column_fits = self
            .column
            .is_none_or(|column| rules.gravity() && (1..=rules.width()).contains(&column));
        -most <= min.0 && min <= max && max.0 <= most && column_fits
    }
}

impl Cursor {
    pub fn is_at_end(self, records: &[u8]) -> bool {
        self.offset == records.len()
    }

    /// Moves past the next record, unless the records end before it does.
    #[inline]
    pub fn next(&mut self, header: Header, records: &[u8]) -> Option<Record> {
        let mut bytes = records[self.offset..].iter().copied();
        let (key, record) = if header.version == 1 {
            let key = bytes
                .by_ref()
                .take(key::length(header.rules))
                .fold(0, |key, byte| key << 8 | u128::from(byte));
            (
                key,
                Record {
                    bounds: Bounds::exactly(Score(bytes.next()? as i8)),
                    column: None,
                },
            )
        } else {
            let step = read_number(&mut bytes)?;
            let flags = bytes.next()?;
            let score = |byte: u8| Score((byte % HAS_MAX) as i8 - OFFSET);
            let max = if flags & HAS_MAX == 0 {
                flags
            } else {
                bytes.next()?
            };
            let column = if flags & HAS_COLUMN == 0 {
                None
            } else {
                Some(bytes.next()?)
            };
            (
                self.key.checked_add(step)?,
                Record {
                    bounds: Bounds {
                        min: score(flags),
                        max: score(max),
                    },
                    column,
                },
            )
        };
        *self = Self {
            key,
            offset: records.len() - bytes.len(),
        };
        Some(record)
    }
}

pub(super) fn write(rules: Rules, ply: u8, layer: u8, records: &BTreeMap<u128, Record>) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    let mut last = 0;
    bytes.extend([
        VERSION,
        rules.width(),
        rules.height(),
        rules.connect(),
        rules.gravity().into(),
        ply,
        layer,
    ]);
    for (&key, &Record { bounds, column }) in records {
        write_number(&mut bytes, key - std::mem::replace(&mut last, key));
        let [min, max] = [bounds.min, bounds.max].map(|score| (score.0 + OFFSET) as u8);
        let max = (max != min).then_some(max);
        bytes.push(min | max.map_or(0, |_| HAS_MAX) | column.map_or(0, |_| HAS_COLUMN));
        bytes.extend(max.into_iter().chain(column));
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Seven bits to a byte, lowest first, with the top bit set where more follow.
fn write_number(bytes: &mut Vec<u8>, mut number: u128) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[inline]
fn read_number(bytes: &mut impl Iterator<Item = u8>) -> Option<u128> {
    let mut number = 0;
    for shift in (0..u128::BITS).step_by(7) {
        let byte = bytes.next()?;
        number |= u128::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

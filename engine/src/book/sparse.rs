//! The body of format versions 1 and 2: records in rising order of key.

use std::collections::BTreeMap;
use std::iter;

use super::entry::{Record, score_of_code, score_to_code};
use super::format::{Header, Version};
use super::key;
use crate::{Bounds, Score};

/// The records from one place in the index to the next. Their lengths vary, so a look-up reads them in turn.
const BLOCK: usize = 16;
/// The flags that share a byte with the six bits of the lower bound.
const HAS_MAX: u8 = 0x40;
const HAS_COLUMN: u8 = 0x80;
/// The bit of a LEB128 byte that says that another follows.
const MORE: u8 = 0x80;

/// Where each block of records starts.
pub(super) struct Index {
    header: Header,
    blocks: Vec<Cursor>,
}

/// A place between two records.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The key of the record before it.
    key: u128,
    offset: usize,
}

impl Index {
    /// Reads through a body, unless it breaks the format.
    pub fn read(header: Header, body: &[u8]) -> Option<Self> {
        let mut blocks = Vec::new();
        let mut cursor = Cursor::default();
        let mut count = 0_usize;
        while cursor.offset < body.len() {
            let before = cursor;
            let record = cursor.next(header, body)?;
            let is_in_order = count == 0 || cursor.key > before.key;
            if !is_in_order || !record.fits(header.rules) {
                return None;
            }
            if count.is_multiple_of(BLOCK) {
                blocks.push(before);
            }
            count += 1;
        }
        Some(Self { header, blocks })
    }

    pub fn find(&self, body: &[u8], key: u128) -> Option<Record> {
        let blocks_before = self.blocks.partition_point(|cursor| cursor.key < key);
        let &start = self.blocks.get(blocks_before.saturating_sub(1))?;
        let (found, record) = self
            .records_from(start, body)
            .find(|&(found, _)| found >= key)?;
        (found == key).then_some(record)
    }

    pub fn records(&self, body: &[u8]) -> impl Iterator<Item = (u128, Record)> {
        self.records_from(Cursor::default(), body)
    }

    fn records_from(
        &self,
        mut cursor: Cursor,
        body: &[u8],
    ) -> impl Iterator<Item = (u128, Record)> {
        iter::from_fn(move || {
            let record = cursor.next(self.header, body)?;
            Some((cursor.key, record))
        })
    }
}

impl Cursor {
    /// Moves past the next record, unless the body ends before the record does.
    #[inline]
    fn next(&mut self, header: Header, body: &[u8]) -> Option<Record> {
        let mut bytes = body[self.offset..].iter().copied();
        let record = if header.version == Version::WholeKeys {
            let key_bytes = bytes.by_ref().take(key::length(header.rules));
            self.key = key_bytes.fold(0, |key, byte| key << 8 | u128::from(byte));
            Record::exactly(Score(bytes.next()? as i8))
        } else {
            self.key = self.key.checked_add(read_leb128(&mut bytes)?)?;
            read_record(&mut bytes)?
        };
        self.offset = body.len() - bytes.len();
        Some(record)
    }
}

#[inline]
fn read_record(bytes: &mut impl Iterator<Item = u8>) -> Option<Record> {
    let first = bytes.next()?;
    let min = score_of_code(first);
    let max = match first & HAS_MAX {
        0 => min,
        _ => score_of_code(bytes.next()?),
    };
    let column = match first & HAS_COLUMN {
        0 => None,
        _ => Some(bytes.next()?),
    };
    Some(Record {
        bounds: Bounds { min, max },
        column,
    })
}

/// The body of version 2.
pub(super) fn write(records: &BTreeMap<u128, Record>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut last_key = 0;
    for (&key, &Record { bounds, column }) in records {
        write_leb128(&mut bytes, key - last_key);
        last_key = key;
        let max = (bounds.max != bounds.min).then(|| score_to_code(bounds.max));
        let flags = max.map_or(0, |_| HAS_MAX) | column.map_or(0, |_| HAS_COLUMN);
        bytes.push(score_to_code(bounds.min) | flags);
        bytes.extend(max);
        bytes.extend(column);
    }
    bytes
}

/// Writes seven bits to a byte, the lowest first.
fn write_leb128(bytes: &mut Vec<u8>, mut number: u128) {
    while number >= MORE.into() {
        bytes.push(number as u8 | MORE);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[inline]
fn read_leb128(bytes: &mut impl Iterator<Item = u8>) -> Option<u128> {
    let mut number = 0;
    for shift in (0..u128::BITS).step_by(7) {
        let byte = bytes.next()?;
        number |= u128::from(byte & !MORE) << shift;
        if byte & MORE == 0 {
            return Some(number);
        }
    }
    None
}

//! The transposition tables, which hold proven bounds. Every key is exact: a hit is the position asked about, never a
//! hash collision.
//!
//! The shared tables are two-tier: a bucket keeps the entry that cost most to prove, and the newest.

mod busy;
mod compact;
mod keyed;
mod memory;
mod near;

use std::io;

pub(crate) use busy::Busy;
pub(crate) use compact::CompactTable;
pub(crate) use keyed::KeyedTable;
pub(crate) use near::{NearTable, Slot};

use super::method::Method;
use crate::Rules;
use crate::game::RulesKey;

const MEGABYTE: usize = 1 << 20;

/// Proven bounds on a score, inside the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Known {
    pub min: i32,
    pub max: i32,
}

impl Known {
    pub const NOTHING: Self = Self {
        min: -127,
        max: 127,
    };

    /// Adds the result of a search for "at least `beta`".
    #[inline(always)]
    pub fn with(self, value: i32, beta: i32) -> Self {
        if value >= beta {
            Self { min: value, ..self }
        } else {
            Self { max: value, ..self }
        }
    }

    /// The result of a search for "at least `beta`", if the bounds settle it.
    #[inline(always)]
    pub fn settles(self, beta: i32) -> Option<i32> {
        if self.min >= beta {
            Some(self.min)
        } else {
            (self.max < beta).then_some(self.max)
        }
    }

    /// Twelve bits, for scores up to ±31. Zero stands for no knowledge, so an empty entry is a valid one.
    #[inline(always)]
    fn pack(self) -> u64 {
        ((self.min + 31).max(0) | (31 - self.max).max(0) << 6) as u64
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        Self {
            min: (word & 63) as i32 - 31,
            max: 31 - (word >> 6 & 63) as i32,
        }
    }
}

/// Spreads a key over the word. Both steps can be undone, so distinct keys stay distinct.
#[inline(always)]
pub(crate) fn scramble(key: u64) -> u64 {
    (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// The top of a scrambled key, scaled to `0..count`.
#[inline(always)]
fn place(scrambled: u64, count: usize) -> usize {
    ((u128::from(scrambled) * count as u128) >> 64) as usize
}

/// What a proof cost, from 0 to 15. The costlier of two entries stays.
#[inline(always)]
fn work(nodes: u64) -> u64 {
    u64::from((nodes | 1).ilog2() * 2 / 3).min(15)
}

/// The table that the searchers share for one rule set.
#[derive(Clone, Copy)]
pub(crate) enum Shared<'a> {
    Compact(&'a CompactTable),
    /// With the tag of its entries.
    Keyed(&'a KeyedTable, u64),
}

impl Shared<'_> {
    #[inline(always)]
    pub fn prefetch(self, key: &[u64]) {
        match self {
            Self::Compact(table) => table.prefetch(key[0]),
            Self::Keyed(table, tag) => table.prefetch(tag, key),
        }
    }

    #[inline(always)]
    pub fn probe(self, key: &[u64]) -> Known {
        match self {
            Self::Compact(table) => table.probe(key[0]),
            Self::Keyed(table, tag) => table.probe(tag, key),
        }
    }

    #[inline(always)]
    pub fn store(self, key: &[u64], known: Known, nodes: u64) {
        match self {
            Self::Compact(table) => table.store(key[0], known, nodes),
            Self::Keyed(table, tag) => table.store(tag, key, known, nodes),
        }
    }
}

/// Every shared table. Their sizes are fixed at the start, whatever rule sets are asked about later.
pub(crate) struct Tables {
    compact: Vec<(Rules, CompactTable)>,
    short_keys: KeyedTable,
    long_keys: KeyedTable,
}

impl Tables {
    /// Splits `bytes` among the rule sets, or gives nearly all to `favourite`.
    pub fn new(bytes: usize, favourite: Option<Rules>) -> io::Result<Self> {
        let key_words = |rules| Method::of(rules).key_words(rules);
        let shares = match favourite {
            None => vec![
                (Rules::STANDARD, bytes / 2),
                (Rules::LARGE, bytes / 4),
                (Rules::SMALL, bytes / 32),
            ],
            Some(rules) if key_words(rules) == 1 => vec![(rules, bytes - bytes / 256)],
            Some(_) => Vec::new(),
        };
        let mut compact = Vec::new();
        let mut rest = bytes;
        for (rules, share) in shares
            .into_iter()
            .filter(|&(_, share)| share >= CompactTable::LEAST_BYTES)
        {
            compact.push((rules, CompactTable::new(share)?));
            rest -= share;
        }
        let long = match favourite.map(key_words) {
            None => rest / 3,
            Some(..=SHORT_KEY) => rest / 256,
            Some(_) => rest - rest / 256,
        };
        let short_keys = KeyedTable::new(rest - long, SHORT_KEY)?;
        let long_keys = KeyedTable::new(long, LONG_KEY)?;
        Ok(Self {
            compact,
            short_keys,
            long_keys,
        })
    }

    pub fn warm(&self) {
        let compact = self.compact.iter().map(|(_, table)| table.memory());
        compact
            .chain([self.short_keys.memory(), self.long_keys.memory()])
            .for_each(memory::Memory::warm);
    }

    pub fn shared(&self, rules: Rules, method: Method) -> Shared<'_> {
        if method == Method::Tuned
            && let Some((_, table)) = self.compact.iter().find(|(owner, _)| *owner == rules)
        {
            return Shared::Compact(table);
        }
        let tag = rules.key().tag() | (method as u64) << RulesKey::TAG_BITS;
        if method.key_words(rules) <= SHORT_KEY {
            Shared::Keyed(&self.short_keys, tag)
        } else {
            Shared::Keyed(&self.long_keys, tag)
        }
    }
}

/// Splits a budget in megabytes into the bytes of the shared tables and those of each searcher's own.
pub(crate) fn split(table_mb: usize, searchers: usize) -> (usize, usize) {
    let bytes = table_mb.saturating_mul(MEGABYTE);
    let searchers = searchers.max(1);
    let near = 1
        << (bytes / 2 / searchers)
            .clamp(NearTable::LEAST_BYTES, NearTable::BEST_BYTES)
            .ilog2();
    (bytes.saturating_sub(near * searchers), near)
}

const SHORT_KEY: usize = 2;
/// The words of the longest key: two boards of 256 bits.
pub(crate) const LONG_KEY: usize = 8;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word::{Bits, U128, Words};

    const TAG: u64 = 1;
    const SOME: Known = Known { min: -3, max: 5 };

    #[test]
    fn a_key_that_differs_in_one_bit_is_never_a_hit() {
        let compact = CompactTable::new(CompactTable::LEAST_BYTES).unwrap();
        let mut near = NearTable::new(NearTable::LEAST_BYTES);
        let keyed = KeyedTable::new(0, 2).unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let key = [rng.u64(..), rng.u64(..)];
            compact.store(key[0], SOME, 1);
            near.store(near.locate(key), SOME);
            keyed.store(TAG, &key, SOME, 1);
            let hits = |key: [u64; 2]| {
                [
                    compact.probe(key[0]),
                    near.probe(near.locate(key)),
                    keyed.probe(TAG, &key),
                ]
                .map(|known| known == SOME)
            };
            assert_eq!(hits(key), [true; 3]);
            assert_eq!(keyed.probe(TAG + 1, &key), Known::NOTHING);
            for bit in (0..64).map(|bit| 1 << bit) {
                assert_eq!(hits([key[0] ^ bit, key[1]]), [false; 3]);
                assert_eq!(hits([key[0], key[1] ^ bit]), [true, false, false]);
            }
        }
    }

    #[test]
    fn a_late_key_of_two_words_that_differs_in_one_bit_is_never_a_hit() {
        assert!(!NearTable::new(NearTable::LEAST_BYTES).suits::<U128>());
        let mut near = NearTable::new(2 * NearTable::LEAST_BYTES);
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let key = [(); 2].map(|()| Words([rng.u64(..), rng.u64(..)]));
            near.store(near.locate(key), SOME);
            assert_eq!(near.probe(near.locate(key)), SOME);
            for bit in (0..128).map(U128::bit) {
                assert_ne!(near.probe(near.locate([key[0] ^ bit, key[1]])), SOME);
                assert_ne!(near.probe(near.locate([key[0], key[1] ^ bit])), SOME);
            }
        }
    }

    #[test]
    fn threads_that_fight_over_one_entry_never_read_a_torn_one() {
        let table = KeyedTable::new(0, LONG_KEY).unwrap();
        std::thread::scope(|scope| {
            for first in [0, 50] {
                let table = &table;
                scope.spawn(move || {
                    for value in (first..first + 50).cycle().take(200_000) {
                        table.store(
                            TAG,
                            &[value as u64; LONG_KEY],
                            Known {
                                min: value,
                                max: value,
                            },
                            1,
                        );
                        for other in [value, (value + 50) % 100] {
                            let known = table.probe(TAG, &[other as u64; LONG_KEY]);
                            assert!(
                                known == Known::NOTHING
                                    || known
                                        == Known {
                                            min: other,
                                            max: other
                                        },
                                "{known:?}"
                            );
                        }
                    }
                });
            }
        });
    }
}

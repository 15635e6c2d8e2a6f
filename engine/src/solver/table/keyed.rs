//! A table that all other rule sets share. An entry holds its whole key, and a tag that names its rules.
//!
//! An entry spans several words, so its first word doubles as a sequence lock: a writer makes the count odd while it
//! works, and a reader drops what it read if that word changed meanwhile. Nobody ever waits.

use std::io;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::memory::{Memory, prefetch};
use super::{Known, place, scramble, work};
use crate::game::RulesKey;

/// An entry's first word has, from the lowest bit: 8 bits for each bound, 4 of work, the tag, and the count.
const WORK_SHIFT: u32 = 16;
const TAG_SHIFT: u32 = 20;
/// A tag names the rules, and in two more bits the method of search.
const COUNT_SHIFT: u32 = TAG_SHIFT + RulesKey::TAG_BITS + 2;
const WRITING: u64 = 1 << COUNT_SHIFT;

pub(crate) struct KeyedTable {
    memory: Memory,
    entry_words: usize,
    buckets: usize,
}

impl KeyedTable {
    pub fn new(bytes: usize, key_words: usize) -> io::Result<Self> {
        let entry_words = 1 + key_words;
        let buckets = (bytes / (16 * entry_words)).max(1);
        Ok(Self {
            memory: Memory::new(buckets * 16 * entry_words)?,
            entry_words,
            buckets,
        })
    }

    pub(super) fn memory(&self) -> &Memory {
        &self.memory
    }

    #[inline(always)]
    fn bucket(&self, tag: u64, key: &[u64]) -> [&[AtomicU64]; 2] {
        debug_assert!(key.len() < self.entry_words);
        let scrambled = key
            .iter()
            .fold(tag, |sum, &word| scramble(sum.rotate_left(32) ^ word));
        let start = place(scrambled, self.buckets) * 2 * self.entry_words;
        self.memory[start..][..2 * self.entry_words]
            .split_at(self.entry_words)
            .into()
    }

    /// A bucket may lie across two cache lines.
    #[inline(always)]
    pub fn prefetch(&self, tag: u64, key: &[u64]) {
        let [costliest, newest] = self.bucket(tag, key);
        prefetch(costliest.as_ptr());
        prefetch(newest.as_ptr().wrapping_add(key.len()));
    }

    #[inline]
    pub fn probe(&self, tag: u64, key: &[u64]) -> Known {
        let head = self
            .bucket(tag, key)
            .into_iter()
            .find_map(|entry| read(entry, tag, key));
        head.map_or(Known::NOTHING, |head| Known {
            min: (head as i8).into(),
            max: ((head >> 8) as i8).into(),
        })
    }

    #[inline]
    pub fn store(&self, tag: u64, key: &[u64], known: Known, nodes: u64) {
        let work = work(nodes);
        let [costliest, newest] = self.bucket(tag, key);
        let kept = costliest[0].load(Relaxed) >> WORK_SHIFT & 15;
        // One store in 64 evicts the costliest entry anyway, or old searches would hold half the table for ever.
        let evicts_anyway = scramble(key[0] ^ nodes) < 1 << (u64::BITS - 6);
        let evicts = work >= kept || evicts_anyway;
        let (entry, work) = match read(costliest, tag, key) {
            Some(_) => (costliest, work.max(kept)),
            None => (if evicts { costliest } else { newest }, work),
        };
        let head = entry[0].load(Relaxed) & !WRITING;
        if entry[0]
            .compare_exchange(head, head | WRITING, Acquire, Relaxed)
            .is_ok()
        {
            fence(Release);
            entry[1..]
                .iter()
                .zip(key)
                .for_each(|(word, &part)| word.store(part, Relaxed));
            let count = (head >> COUNT_SHIFT).wrapping_add(2) << COUNT_SHIFT;
            let bounds = u64::from(known.min as u8) | u64::from(known.max as u8) << 8;
            entry[0].store(
                count | tag << TAG_SHIFT | work << WORK_SHIFT | bounds,
                Release,
            );
        }
    }
}

/// The entry's first word, if it is about this position.
#[inline(always)]
fn read(entry: &[AtomicU64], tag: u64, key: &[u64]) -> Option<u64> {
    let head = entry[0].load(Acquire);
    // The mask takes in the lowest bit of the count, so an entry that is being written has no tag.
    let same = (head & (2 * WRITING - 1)) >> TAG_SHIFT == tag
        && entry[1..]
            .iter()
            .zip(key)
            .all(|(word, &part)| word.load(Relaxed) == part);
    fence(Acquire);
    (same && entry[0].load(Relaxed) == head).then_some(head)
}

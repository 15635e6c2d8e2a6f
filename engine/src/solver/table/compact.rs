//! A shared table for one rule set whose keys fit 64 bits, with an entry in one atomic word.
//!
//! The top of the scrambled key chooses the bucket. With 2^16 buckets or more, the keys of one bucket lie within 2^48
//! of each other, so the low 48 bits tell them apart. An entry is those bits, 4 of work and 12 of bounds.

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::memory::{Memory, prefetch};
use super::{Known, place, scramble, work};

const WAYS: usize = 2;
const WORK_SHIFT: u32 = 12;
const WORK: u64 = 15 << WORK_SHIFT;
const TAG_SHIFT: u32 = 16;
/// Four bits of a tag. The one store in 16 that has none of them set ages its bucket.
const AGEING: u64 = 15 << 44;

pub(crate) struct CompactTable(Memory);

impl CompactTable {
    pub const LEAST_BYTES: usize = (1 << 16) * WAYS * 8;

    pub fn new(bytes: usize) -> io::Result<Self> {
        assert!(bytes >= Self::LEAST_BYTES, "keys would not be exact");
        Memory::new(bytes).map(Self)
    }

    pub(super) fn memory(&self) -> &Memory {
        &self.0
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> (&[AtomicU64; WAYS], u64) {
        let buckets = self.0.as_chunks().0;
        let scrambled = scramble(key);
        (
            &buckets[place(scrambled, buckets.len())],
            scrambled << TAG_SHIFT,
        )
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.bucket(key).0[0]);
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Known {
        let (bucket, tag) = self.bucket(key);
        let costliest = bucket[0].load(Relaxed) ^ tag;
        let newest = bucket[1].load(Relaxed) ^ tag;
        let entry = costliest.min(newest);
        Known::unpack(if entry >> TAG_SHIFT == 0 { entry } else { 0 })
    }

    #[inline(always)]
    pub fn store(&self, key: u64, known: Known, nodes: u64) {
        let (bucket, tag) = self.bucket(key);
        let costliest = bucket[0].load(Relaxed);
        let entry = tag | work(nodes) << WORK_SHIFT | known.pack();
        if (costliest ^ tag) >> TAG_SHIFT == 0 {
            bucket[0].store(
                entry & !WORK | (entry & WORK).max(costliest & WORK),
                Relaxed,
            );
        } else if entry & WORK >= costliest & WORK {
            bucket[0].store(entry, Relaxed);
            bucket[1].store(costliest, Relaxed);
        } else {
            bucket[1].store(entry, Relaxed);
            // The costliest entry must age, or old searches would hold half the table for ever.
            if tag & AGEING == 0 {
                bucket[0].store(costliest - (1 << WORK_SHIFT), Relaxed);
            }
        }
    }
}

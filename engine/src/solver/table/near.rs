//! A searcher's own table for nodes near the end of the game, small enough to stay in the processor's cache.
//!
//! A key is two words. The entry keeps the second whole, and so the scrambled mix of the two stands for the first: its
//! top 12 bits, or more, choose the entry, which keeps the other 52 beside its bounds.

use super::memory::prefetch;
use super::{Known, scramble};
use crate::Rules;

pub(crate) struct NearTable {
    entries: Box<[Entry]>,
    shift: u32,
    rules: Option<Rules>,
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Entry([u64; 2]);

/// Where a key belongs, and the entry that it would have with no bounds.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    place: usize,
    tag: [u64; 2],
}

impl NearTable {
    pub const LEAST_BYTES: usize = size_of::<Entry>() << 12;
    pub const BEST_BYTES: usize = 512 << 10;

    pub fn new(bytes: usize) -> Self {
        assert!(bytes.is_power_of_two() && bytes >= Self::LEAST_BYTES, "keys would not be exact");
        let count = bytes / size_of::<Entry>();
        Self { entries: vec![Entry::default(); count].into(), shift: 64 - count.ilog2(), rules: None }
    }

    /// Entries do not name their rules, so a change of rules forgets them.
    pub fn use_for(&mut self, rules: Rules) {
        if self.rules.replace(rules).is_some_and(|before| before != rules) {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        self.entries.fill(Entry::default());
    }

    /// Finds the key's entry, and starts loading it.
    #[inline(always)]
    pub fn locate(&self, key: [u64; 2]) -> Slot {
        let scrambled = scramble(key[0] ^ key[1].wrapping_mul(0xD6E8_FEB8_6659_FD93));
        let place = (scrambled >> self.shift) as usize;
        prefetch(self.entries.as_ptr().wrapping_add(place));
        Slot { place, tag: [scrambled << 12, key[1]] }
    }

    #[inline(always)]
    pub fn probe(&self, slot: Slot) -> Known {
        let Entry([head, rest]) = self.entries[slot.place];
        Known::unpack(if (head ^ slot.tag[0]) >> 12 | (rest ^ slot.tag[1]) == 0 { head } else { 0 })
    }

    #[inline(always)]
    pub fn store(&mut self, slot: Slot, known: Known) {
        self.entries[slot.place] = Entry([slot.tag[0] | known.pack(), slot.tag[1]]);
    }
}

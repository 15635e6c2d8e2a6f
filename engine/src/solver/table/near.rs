//! A searcher's own table for nodes near the end of the game, small enough to stay in the processor's cache.
//!
//! The top 12 bits of the scrambled key, or more, choose the entry, which keeps the other 52 beside its bounds.

use super::{Known, scramble};
use crate::Rules;

pub(crate) struct NearTable {
    entries: Box<[u64]>,
    shift: u32,
    rules: Option<Rules>,
}

impl NearTable {
    pub const LEAST_BYTES: usize = 8 << 12;
    pub const BEST_BYTES: usize = 512 << 10;

    pub fn new(bytes: usize) -> Self {
        assert!(bytes.is_power_of_two() && bytes >= Self::LEAST_BYTES, "keys would not be exact");
        Self { entries: vec![0; bytes / 8].into(), shift: 64 - (bytes / 8).ilog2(), rules: None }
    }

    /// Entries do not name their rules, so a change of rules forgets them.
    pub fn use_for(&mut self, rules: Rules) {
        if self.rules.replace(rules).is_some_and(|before| before != rules) {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        self.entries.fill(0);
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Known {
        let scrambled = scramble(key);
        let entry = self.entries[(scrambled >> self.shift) as usize] ^ scrambled << 12;
        Known::unpack(if entry >> 12 == 0 { entry } else { 0 })
    }

    #[inline(always)]
    pub fn store(&mut self, key: u64, known: Known) {
        let scrambled = scramble(key);
        self.entries[(scrambled >> self.shift) as usize] = scrambled << 12 | known.pack();
    }
}

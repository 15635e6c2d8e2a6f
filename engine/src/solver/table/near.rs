//! A searcher's own table for nodes near the end of the game, small enough to stay in the processor's cache.
//!
//! A key is two boards. The entry keeps every word but the first, and so the scrambled mix of them all stands for that:
//! its top 12 bits, or more, choose the entry, which keeps the other 52 beside its bounds.

use super::memory::prefetch;
use super::{Known, scramble};
use crate::Rules;
use crate::solver::method::Method;
use crate::word::Bits;

pub(crate) struct NearTable {
    /// An entry is a pair for each word of a board.
    pairs: Box<[Pair]>,
    shift: u32,
    /// What the entries are of.
    user: Option<(Rules, Method)>,
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Pair([u64; 2]);

/// Where a key belongs, and the entry that it would have with no bounds.
#[derive(Clone, Copy)]
pub(crate) struct Slot<B> {
    place: usize,
    tag: [B; 2],
}

impl NearTable {
    pub const LEAST_BYTES: usize = size_of::<Pair>() << 12;
    pub const BEST_BYTES: usize = 512 << 10;
    /// The most empty cells of a node whose bounds fit an entry.
    pub const MOST_LEFT: i32 = 62;

    pub fn new(bytes: usize) -> Self {
        assert!(
            bytes.is_power_of_two() && bytes >= Self::LEAST_BYTES,
            "keys would not be exact"
        );
        let count = bytes / size_of::<Pair>();
        Self {
            pairs: vec![Pair::default(); count].into(),
            shift: 64 - count.ilog2(),
            user: None,
        }
    }

    /// Entries name neither their rules nor their method of search, so a change of either forgets them.
    pub fn use_for(&mut self, rules: Rules, method: Method) {
        if self
            .user
            .replace((rules, method))
            .is_some_and(|before| before != (rules, method))
        {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        self.pairs.fill(Pair::default());
    }

    /// Whether there are enough entries for the keys of such a board to be exact.
    pub fn suits<B: Bits>(&self) -> bool {
        size_of_val(&*self.pairs) >= Self::LEAST_BYTES * B::WORDS
    }

    /// Finds the key's entry, and starts loading it.
    #[inline(always)]
    pub fn locate<B: Bits>(&self, key: [B; 2]) -> Slot<B> {
        let rest = (1..B::WORDS).fold(key[1].low(), |mix, word| {
            scramble(scramble(mix) ^ key[0].word(word)) ^ key[1].word(word)
        });
        let scrambled = scramble(key[0].low() ^ rest.wrapping_mul(0xD6E8_FEB8_6659_FD93));
        let place = (scrambled >> self.shift) as usize & !(B::WORDS - 1);
        prefetch(self.pairs.as_ptr().wrapping_add(place));
        Slot {
            place,
            tag: [
                B::from_words(|word| {
                    if word == 0 {
                        scrambled << 12
                    } else {
                        key[0].word(word)
                    }
                }),
                key[1],
            ],
        }
    }

    #[inline(always)]
    pub fn probe<B: Bits>(&self, Slot { place, tag }: Slot<B>) -> Known {
        let entry = &self.pairs[place..][..B::WORDS];
        let first = B::from_words(|word| entry[word].0[0]);
        let second = B::from_words(|word| entry[word].0[1]);
        let differences = (first ^ tag[0]) & !B::from(0xFFF) | (second ^ tag[1]);
        Known::unpack(if differences.any() { 0 } else { first.low() })
    }

    #[inline(always)]
    pub fn store<B: Bits>(&mut self, Slot { place, tag }: Slot<B>, known: Known) {
        let first = tag[0] | B::from(known.pack() as u16);
        for (word, pair) in self.pairs[place..][..B::WORDS].iter_mut().enumerate() {
            *pair = Pair([first.word(word), tag[1].word(word)]);
        }
    }
}

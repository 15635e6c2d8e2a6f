//! Integers of several words, and vectors of them.
//!
//! A search inlines these operations thousands of times, so they have no loop for the compiler to unroll each time.
//! Nor have they a closure, which would lack a vector kernel's instructions unless it were inlined.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::{Bits, Limb, Word};

/// Up to four words, the lowest first. Each is a `u64`, or a vector with a `u64` in each lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Words<L, const N: usize>(pub [L; N]);

/// A board of up to 64 cells with no spare bits between its columns.
pub(crate) type Packed = Words<u64, 1>;
pub(crate) type U128 = Words<u64, 2>;
/// Room for 15 columns of 16 bits.
pub(crate) type U256 = Words<u64, 4>;

/// Runs the body for each of the places that is below `N`.
macro_rules! each {
    ($word:ident in [$($place:literal),+] $body:block) => {$(
        if const { $place < N } {
            let $word: usize = $place;
            $body
        }
    )+};
}

macro_rules! bitwise {
    ($($name:ident $method:ident),*) => {$(
        impl<L: Limb, const N: usize> $name for Words<L, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                each!(word in [0, 1, 2, 3] {
                    self.0[word] = self.0[word].$method(other.0[word]);
                });
                self
            }
        }
    )*};
}

bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<L: Limb, const N: usize> Not for Words<L, N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([L::splat(u64::MAX); N])
    }
}

impl<L: Limb, const N: usize> Words<L, N> {
    /// Zero where all the words are.
    #[inline(always)]
    pub fn merged(self) -> L {
        let mut all = self.0[0];
        each!(word in [1, 2, 3] {
            all = all | self.0[word];
        });
        all
    }
}

#[expect(unused_assignments, reason = "the carry out of the last word")]
impl<L: Limb, const N: usize> Word for Words<L, N> {
    type Bits = Words<u64, N>;
    type Number = L;

    #[inline(always)]
    fn splat(bits: Self::Bits) -> Self {
        let mut all = [L::splat(bits.0[0]); N];
        each!(word in [1, 2, 3] {
            all[word] = L::splat(bits.0[word]);
        });
        Self(all)
    }

    #[inline(always)]
    fn up(mut self, places: u32) -> Self {
        each!(word in [3, 2, 1] {
            self.0[word] = self.0[word].up_from(self.0[word - 1], places);
        });
        self.0[0] = self.0[0].up(places);
        self
    }

    #[inline(always)]
    fn down(mut self, places: u32) -> Self {
        each!(word in [1, 2, 3] {
            self.0[word - 1] = self.0[word - 1].down_from(self.0[word], places);
        });
        self.0[N - 1] = self.0[N - 1].down(places);
        self
    }

    #[inline(always)]
    fn plus(mut self, other: Self) -> Self {
        let mut carry = L::splat(0);
        each!(word in [0, 1, 2, 3] {
            let sum = self.0[word].plus(other.0[word]);
            self.0[word] = sum.plus(carry);
            carry = sum.is_below(other.0[word]) | self.0[word].is_below(sum);
        });
        self
    }

    #[inline(always)]
    fn minus(mut self, other: Self) -> Self {
        let mut borrow = L::splat(0);
        each!(word in [0, 1, 2, 3] {
            let before = self.0[word];
            let difference = self.0[word].minus(other.0[word]);
            self.0[word] = difference.minus(borrow);
            borrow = before.is_below(other.0[word]) | difference.is_below(borrow);
        });
        self
    }

    #[inline(always)]
    fn if_zero(self) -> Self {
        Self([self.merged().if_zero(); N])
    }

    #[inline(always)]
    fn low(self) -> L {
        self.0[0]
    }

    #[inline(always)]
    fn count(self) -> L {
        let mut count = self.0[0].count();
        each!(word in [1, 2, 3] {
            count = count.plus(self.0[word].count());
        });
        count
    }
}

impl<const N: usize> Default for Words<u64, N> {
    fn default() -> Self {
        Self::ZERO
    }
}

impl<const N: usize> From<u16> for Words<u64, N> {
    fn from(low: u16) -> Self {
        Self::from_words(|word| if word == 0 { low.into() } else { 0 })
    }
}

impl<const N: usize> Bits for Words<u64, N> {
    const ZERO: Self = Self([0; N]);
    const ONE: Self = {
        let mut words = [0; N];
        words[0] = 1;
        Self(words)
    };
    const WORDS: usize = N;
    const PADDED: bool = N > 1;

    type PerWord<T: Copy> = [T; N];

    #[inline(always)]
    fn per_word<T: Copy>(each: T) -> [T; N] {
        [each; N]
    }

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let mut all = [0; N];
        each!(place in [0, 1, 2, 3] {
            all[place] = word(place);
        });
        Self(all)
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        self.0[index]
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.merged() != 0
    }

    #[inline(always)]
    fn lowest_index(self) -> u32 {
        self.0.iter().rev().fold(0, |above, &word| {
            if word == 0 {
                64 + above
            } else {
                word.trailing_zeros()
            }
        })
    }
}

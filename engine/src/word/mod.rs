//! The integers that hold a board, and the operations that they share with vectors of boards.

mod multi;

use std::ops::{BitAnd, BitOr, BitXor, Not};

pub(crate) use multi::{Packed, U128, U256, Words};

/// One board, or one in each lane of a vector. Arithmetic wraps, and a shift is by less than 64.
pub(crate) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// The board in each lane.
    type Bits: Bits;
    /// A 64-bit number for each lane.
    type Number: Limb;

    fn splat(bits: Self::Bits) -> Self;
    fn up(self, places: u32) -> Self;
    fn down(self, places: u32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// All ones where the lane is zero, else zero.
    fn if_zero(self) -> Self;
    /// The low 64 bits.
    fn low(self) -> Self::Number;
    fn count(self) -> Self::Number;

    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::splat(Self::Bits::ZERO).minus(self)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.minus(Self::splat(Self::Bits::ONE))
    }
}

/// One 64-bit word of a longer integer, or one in each lane of a vector.
pub(crate) trait Limb: Word<Bits = u64, Number = Self> {
    /// The low 16 bits times `factor`, modulo 2^16.
    fn times(self, factor: i16) -> Self;
    /// Shifts up, and fills in from the top of the word below.
    fn up_from(self, below: Self, places: u32) -> Self;
    /// Shifts down, and fills in from the bottom of the word above.
    fn down_from(self, above: Self, places: u32) -> Self;
    /// One where the lane is less than the other's, else zero.
    fn is_below(self, other: Self) -> Self;
}

/// One board.
pub(crate) trait Bits:
    Word<Bits = Self, Number = u64> + From<u16> + Ord + Send + Sync + 'static
{
    const ZERO: Self;
    const ONE: Self;
    const WORDS: usize;
    /// Whether each column has a spare bit on top.
    const PADDED: bool;
    /// Whether each column is a byte.
    const NARROW: bool = Self::WORDS == 1 && Self::PADDED;

    /// An array of [`WORDS`](Self::WORDS) items.
    type PerWord<T: Copy>: Copy + AsRef<[T]> + AsMut<[T]>;

    fn per_word<T: Copy>(each: T) -> Self::PerWord<T>;
    fn from_words(word: impl Fn(usize) -> u64) -> Self;
    fn word(self, index: usize) -> u64;
    fn lowest_index(self) -> u32;

    #[inline(always)]
    fn bit(index: u32) -> Self {
        Self::from_words(|word| {
            u64::from(Self::WORDS == 1 || word == index as usize / 64) << (index % 64)
        })
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    /// The places of the set bits, lowest first.
    #[inline(always)]
    fn indices(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.lowest_index());
            self = self.without_lowest();
            index
        })
    }
}

impl Word for u64 {
    type Bits = Self;
    type Number = Self;

    #[inline(always)]
    fn splat(bits: Self) -> Self {
        bits
    }

    #[inline(always)]
    fn up(self, places: u32) -> Self {
        self << (places & 63)
    }

    #[inline(always)]
    fn down(self, places: u32) -> Self {
        self >> (places & 63)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn if_zero(self) -> Self {
        Self::from(self == 0).wrapping_neg()
    }

    #[inline(always)]
    fn low(self) -> Self {
        self
    }

    #[inline(always)]
    fn count(self) -> Self {
        self.count_ones().into()
    }
}

impl Limb for u64 {
    #[inline(always)]
    fn times(self, factor: i16) -> Self {
        self.wrapping_mul(factor as Self)
    }

    #[inline(always)]
    fn up_from(self, below: Self, places: u32) -> Self {
        ((u128::from(self) << 64 | u128::from(below)) << (places & 63) >> 64) as Self
    }

    #[inline(always)]
    fn down_from(self, above: Self, places: u32) -> Self {
        ((u128::from(above) << 64 | u128::from(self)) >> (places & 63)) as Self
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> Self {
        (self < other).into()
    }
}

impl Bits for u64 {
    const ZERO: Self = 0;
    const ONE: Self = 1;
    const WORDS: usize = 1;
    const PADDED: bool = true;

    type PerWord<T: Copy> = [T; 1];

    #[inline(always)]
    fn per_word<T: Copy>(each: T) -> [T; 1] {
        [each]
    }

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        word(0)
    }

    #[inline(always)]
    fn word(self, _: usize) -> u64 {
        self
    }

    #[inline(always)]
    fn lowest_index(self) -> u32 {
        self.trailing_zeros()
    }
}

//! The integers that hold a board, and the operations that they share with vectors of boards.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// One board, or one in each lane of a vector. Arithmetic wraps, and a shift is by less than 64.
pub(crate) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// The board in each lane.
    type Bits: Bits;
    /// A 64-bit number for each lane.
    type Number: Word<Bits = u64, Number = Self::Number>;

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
    /// The low 16 bits times `factor`, modulo 2^16.
    fn times(self, factor: i16) -> Self::Number;

    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::splat(Self::Bits::ZERO).minus(self)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.minus(Self::splat(Self::Bits::ONE))
    }
}

/// One board.
pub(crate) trait Bits: Word<Bits = Self, Number = u64> + From<u16> + Ord {
    const ZERO: Self;
    const ONE: Self;
    const WORDS: usize;

    fn bit(index: u32) -> Self;
    fn lowest_index(self) -> u32;
    fn word(self, index: usize) -> u64;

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

macro_rules! primitive {
    ($type:ty) => {
        impl Word for $type {
            type Bits = Self;
            type Number = u64;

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
            fn low(self) -> u64 {
                self as u64
            }
            #[inline(always)]
            fn count(self) -> u64 {
                self.count_ones().into()
            }
            #[inline(always)]
            fn times(self, factor: i16) -> u64 {
                (self as u64).wrapping_mul(factor as u64)
            }
        }

        impl Bits for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const WORDS: usize = size_of::<Self>() / 8;

            #[inline(always)]
            fn bit(index: u32) -> Self {
                1 << index
            }
            #[inline(always)]
            fn lowest_index(self) -> u32 {
                self.trailing_zeros()
            }
            #[inline(always)]
            fn word(self, index: usize) -> u64 {
                (self >> (64 * index)) as u64
            }
        }
    };
}

primitive!(u64);
primitive!(u128);

/// Room for 15 columns of 16 bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct U256 {
    high: u128,
    low: u128,
}

macro_rules! bitwise {
    ($($name:ident $method:ident),*) => {$(
        impl $name for U256 {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self { high: self.high.$method(other.high), low: self.low.$method(other.low) }
            }
        }
    )*};
}

bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl From<u16> for U256 {
    fn from(low: u16) -> Self {
        Self { high: 0, low: low.into() }
    }
}

impl Not for U256 {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self { high: !self.high, low: !self.low }
    }
}

impl Word for U256 {
    type Bits = Self;
    type Number = u64;

    fn splat(bits: Self) -> Self {
        bits
    }

    fn up(self, places: u32) -> Self {
        Self { high: self.high.up(places) | (self.low >> 64).up(places) >> 64, low: self.low.up(places) }
    }

    fn down(self, places: u32) -> Self {
        Self { high: self.high.down(places), low: self.low.down(places) | (self.high << 64).down(places) << 64 }
    }

    fn plus(self, other: Self) -> Self {
        let (low, carry) = self.low.overflowing_add(other.low);
        Self { high: self.high.plus(other.high).plus(carry.into()), low }
    }

    fn minus(self, other: Self) -> Self {
        let (low, borrow) = self.low.overflowing_sub(other.low);
        Self { high: self.high.minus(other.high).minus(borrow.into()), low }
    }

    fn if_zero(self) -> Self {
        let half = (self.high | self.low).if_zero();
        Self { high: half, low: half }
    }

    fn low(self) -> u64 {
        self.low as u64
    }

    fn count(self) -> u64 {
        self.high.count() + self.low.count()
    }

    fn times(self, factor: i16) -> u64 {
        self.low.times(factor)
    }
}

impl Bits for U256 {
    const ZERO: Self = Self { high: 0, low: 0 };
    const ONE: Self = Self { high: 0, low: 1 };
    const WORDS: usize = 4;

    fn bit(index: u32) -> Self {
        if index < 128 { Self { high: 0, low: 1 << index } } else { Self { high: 1 << (index - 128), low: 0 } }
    }

    fn lowest_index(self) -> u32 {
        if self.low == 0 { 128 + self.high.trailing_zeros() } else { self.low.trailing_zeros() }
    }

    fn word(self, index: usize) -> u64 {
        if index < 2 { self.low.word(index) } else { self.high.word(index - 2) }
    }
}

//! AVX2 and AVX-512 vectors, with a board or a number in each 64-bit lane.
//!
//! Only a kernel makes one, so holding one proves that the processor has the instructions.

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use bytemuck::must_cast;

use crate::word::{Limb, Word};

pub(super) trait Vector: Limb {
    const LANES: usize;

    /// The `part`th run of [`LANES`](Self::LANES) numbers.
    fn load<const N: usize>(lanes: &[u64; N], part: usize) -> Self;
    fn store<const N: usize>(self, lanes: &mut [u64; N], part: usize);
    /// A bit for each lane that is zero.
    fn zero_lanes(self) -> u64;
}

/// Defines a method of a vector type by intrinsics.
macro_rules! method {
    ($name:ident($($argument:tt)*) $body:expr) => {
        #[inline(always)]
        fn $name($($argument)*) -> Self {
            // SAFETY: the processor has the instructions, as the top of this file explains, and none touches memory.
            Self(unsafe { $body })
        }
    };
}

macro_rules! vector {
    ($name:ident($inner:ty): $and:ident $or:ident $xor:ident $splat:ident $up:ident $down:ident $plus:ident $minus:ident
     $shuffle:ident $sum:ident $repeat:ident $times:ident $splat16:ident, $if_zero:ident $zero_lanes:ident) => {
        #[derive(Clone, Copy)]
        pub(super) struct $name($inner);

        impl Vector for $name {
            const LANES: usize = size_of::<Self>() / 8;

            #[inline(always)]
            fn load<const N: usize>(lanes: &[u64; N], part: usize) -> Self {
                Self(must_cast(lanes.as_chunks::<{ size_of::<$inner>() / 8 }>().0[part]))
            }

            #[inline(always)]
            fn store<const N: usize>(self, lanes: &mut [u64; N], part: usize) {
                lanes.as_chunks_mut::<{ size_of::<$inner>() / 8 }>().0[part] = must_cast(self.0);
            }

            #[inline(always)]
            fn zero_lanes(self) -> u64 {
                // SAFETY: the processor has the instructions, as the top of this file explains.
                unsafe { $zero_lanes(self.0) }
            }
        }

        impl BitAnd for $name {
            type Output = Self;
            method!(bitand(self, other: Self) $and(self.0, other.0));
        }

        impl BitOr for $name {
            type Output = Self;
            method!(bitor(self, other: Self) $or(self.0, other.0));
        }

        impl BitXor for $name {
            type Output = Self;
            method!(bitxor(self, other: Self) $xor(self.0, other.0));
        }

        impl Not for $name {
            type Output = Self;
            method!(not(self) $xor(self.0, $splat(-1)));
        }

        impl Word for $name {
            type Bits = u64;
            type Number = Self;

            method!(splat(bits: u64) $splat(bits as i64));
            method!(up(self, places: u32) $up(self.0, _mm_cvtsi32_si128(places as i32)));
            method!(down(self, places: u32) $down(self.0, _mm_cvtsi32_si128(places as i32)));
            method!(plus(self, other: Self) $plus(self.0, other.0));
            method!(minus(self, other: Self) $minus(self.0, other.0));
            method!(if_zero(self) $if_zero(self.0));
            method!(count(self) {
                let table = $repeat(must_cast(NIBBLE_COUNTS));
                let nibbles = Self::splat(0x0F0F_0F0F_0F0F_0F0F);
                let low = $shuffle(table, (self & nibbles).0);
                let high = $shuffle(table, (self.down(4) & nibbles).0);
                $sum($plus(low, high), $splat(0))
            });

            #[inline(always)]
            fn low(self) -> Self {
                self
            }
        }

        impl Limb for $name {
            method!(times(self, factor: i16) $times(self.0, $splat16(factor)));

            // A vector shift by 64 gives zero.
            #[inline(always)]
            fn up_from(self, below: Self, places: u32) -> Self {
                self.up(places) | below.down(64 - places)
            }

            #[inline(always)]
            fn down_from(self, above: Self, places: u32) -> Self {
                self.down(places) | above.up(64 - places)
            }

            #[inline(always)]
            fn is_below(self, other: Self) -> Self {
                (!self & other | !(self ^ other) & self.minus(other)).down(63)
            }
        }
    };
}

const NIBBLE_COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

#[inline(always)]
unsafe fn if_zero_256(lanes: __m256i) -> __m256i {
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_cmpeq_epi64(lanes, _mm256_setzero_si256()) }
}

#[inline(always)]
unsafe fn if_zero_512(lanes: __m512i) -> __m512i {
    // SAFETY: the caller has AVX-512.
    unsafe { _mm512_maskz_set1_epi64(_mm512_cmpeq_epi64_mask(lanes, _mm512_setzero_si512()), -1) }
}

#[inline(always)]
unsafe fn zero_lanes_256(lanes: __m256i) -> u64 {
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(if_zero_256(lanes))) as u64 }
}

#[inline(always)]
unsafe fn zero_lanes_512(lanes: __m512i) -> u64 {
    // SAFETY: the caller has AVX-512.
    unsafe { _mm512_testn_epi64_mask(lanes, lanes).into() }
}

vector!(Four(__m256i): _mm256_and_si256 _mm256_or_si256 _mm256_xor_si256 _mm256_set1_epi64x _mm256_sll_epi64
    _mm256_srl_epi64 _mm256_add_epi64 _mm256_sub_epi64 _mm256_shuffle_epi8 _mm256_sad_epu8 _mm256_broadcastsi128_si256
    _mm256_mullo_epi16 _mm256_set1_epi16, if_zero_256 zero_lanes_256);
vector!(Eight(__m512i): _mm512_and_si512 _mm512_or_si512 _mm512_xor_si512 _mm512_set1_epi64 _mm512_sll_epi64
    _mm512_srl_epi64 _mm512_add_epi64 _mm512_sub_epi64 _mm512_shuffle_epi8 _mm512_sad_epu8 _mm512_broadcast_i32x4
    _mm512_mullo_epi16 _mm512_set1_epi16, if_zero_512 zero_lanes_512);

/// Packs eight ranks into 16 bits each, and adds the numbers of their lanes, which start at `first`.
#[inline(always)]
pub(super) unsafe fn pack_ranks(ranks: [u64; 8], first: i16) -> [u16; 8] {
    // SAFETY: the caller has AVX2.
    unsafe {
        let [left, right] = must_cast(ranks);
        let halves = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi32(left, right));
        let ranks = _mm_packus_epi32(
            _mm256_castsi256_si128(halves),
            _mm256_extracti128_si256::<1>(halves),
        );
        must_cast(_mm_or_si128(
            ranks,
            _mm_add_epi16(
                _mm_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7),
                _mm_set1_epi16(first),
            ),
        ))
    }
}

/// For each of two sets, the cells that are in a line of four within it. Each direction has a lane, and is given by its
/// step and the cells where its lines may start.
#[inline(always)]
pub(super) unsafe fn line_cells(cells: [u64; 2], steps: [u64; 4], starts: [u64; 4]) -> [u64; 2] {
    // SAFETY: the caller has AVX2.
    unsafe {
        let steps = must_cast(steps);
        let starts = must_cast(starts);
        let first = by_direction(cells[0], steps, starts);
        let second = by_direction(cells[1], steps, starts);
        let both = _mm256_or_si256(
            _mm256_unpacklo_epi64(first, second),
            _mm256_unpackhi_epi64(first, second),
        );
        must_cast(_mm_or_si128(
            _mm256_castsi256_si128(both),
            _mm256_extracti128_si256::<1>(both),
        ))
    }
}

#[inline(always)]
unsafe fn by_direction(cells: u64, one: __m256i, starts: __m256i) -> __m256i {
    // SAFETY: the caller has AVX2.
    unsafe {
        let cells = _mm256_set1_epi64x(cells as i64);
        let two = _mm256_add_epi64(one, one);
        let pairs = _mm256_and_si256(cells, _mm256_srlv_epi64(cells, one));
        let starts = _mm256_and_si256(
            _mm256_and_si256(pairs, starts),
            _mm256_srlv_epi64(pairs, two),
        );
        let pairs = _mm256_or_si256(starts, _mm256_sllv_epi64(starts, one));
        _mm256_or_si256(pairs, _mm256_sllv_epi64(pairs, two))
    }
}

//! The kernels that look at a move in each 64-bit lane of an AVX2 or AVX-512 vector.
//!
//! The vector types are private to this file and are made only by a kernel, and a kernel only by `detect`. So holding
//! either proves that the processor has the instructions.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use bytemuck::must_cast;

use super::Node;
use super::expand::{self, Children, Effects};
use super::kernel::Kernel;
use super::order::{self, Weights};
use super::search::GravitySearch;
use crate::solver::geometry::Geometry;
use crate::solver::word::Word;

const COLUMNS: [u64; 8] = [0xFF, 0xFF << 8, 0xFF << 16, 0xFF << 24, 0xFF << 32, 0xFF << 40, 0xFF << 48, 0xFF << 56];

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
     $shuffle:ident $sum:ident $repeat:ident $times:ident $splat16:ident, $zero:expr) => {
        #[derive(Clone, Copy)]
        struct $name($inner);

        impl $name {
            const LANES: usize = size_of::<Self>() / 8;

            #[inline(always)]
            fn load(lanes: &[u64; 8], part: usize) -> Self {
                Self(must_cast(lanes.as_chunks::<{ Self::LANES }>().0[part]))
            }

            #[inline(always)]
            fn store(self, lanes: &mut [u64; 8], part: usize) {
                lanes.as_chunks_mut::<{ Self::LANES }>().0[part] = must_cast(self.0);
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
            method!(times(self, factor: i16) $times(self.0, $splat16(factor)));
            method!(if_zero(self) $zero(self.0));
            method!(count(self) {
                let (table, nibbles) = ($repeat(must_cast(NIBBLE_COUNTS)), Self::splat(0x0F0F_0F0F_0F0F_0F0F));
                let (low, high) = ($shuffle(table, (self & nibbles).0), $shuffle(table, (self.down(4) & nibbles).0));
                $sum($plus(low, high), $splat(0))
            });

            #[inline(always)]
            fn low(self) -> Self {
                self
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

vector!(Four(__m256i): _mm256_and_si256 _mm256_or_si256 _mm256_xor_si256 _mm256_set1_epi64x _mm256_sll_epi64
    _mm256_srl_epi64 _mm256_add_epi64 _mm256_sub_epi64 _mm256_shuffle_epi8 _mm256_sad_epu8 _mm256_broadcastsi128_si256
    _mm256_mullo_epi16 _mm256_set1_epi16, if_zero_256);
vector!(Eight(__m512i): _mm512_and_si512 _mm512_or_si512 _mm512_xor_si512 _mm512_set1_epi64 _mm512_sll_epi64
    _mm512_srl_epi64 _mm512_add_epi64 _mm512_sub_epi64 _mm512_shuffle_epi8 _mm512_sad_epu8 _mm512_broadcast_i32x4
    _mm512_mullo_epi16 _mm512_set1_epi16, if_zero_512);

impl Four {
    /// A bit for each lane that is zero.
    #[inline(always)]
    fn zero_lanes(self) -> u64 {
        // SAFETY: the processor has AVX2, as the top of this file explains.
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.if_zero().0)) as u64 }
    }
}

impl Eight {
    #[inline(always)]
    fn zero_lanes(self) -> u64 {
        // SAFETY: the processor has AVX-512, as the top of this file explains.
        unsafe { _mm512_testn_epi64_mask(self.0, self.0).into() }
    }
}

/// Defines a kernel's `detect` and `search` from one list of processor features.
macro_rules! kernel {
    ($name:ident, $vector:ident, $($feature:tt),*) => {
        #[derive(Clone, Copy)]
        pub(in crate::solver) struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }

            $(#[target_feature(enable = $feature)])*
            fn node(self, search: &mut GravitySearch<u64, true>, node: &Node<u64>, beta: i32) -> i32 {
                search.node(self, node, beta)
            }
        }

        impl Kernel<u64, true, 8> for $name {
            #[inline(always)]
            fn expand(self, geometry: &Geometry<u64, true>, node: &Node<u64>) -> Children<u64, 8> {
                let none = [0; 8];
                let mut all = Effects { cell: none, threats: none, replies: none, their_lines: none };
                let (mut wins, mut holds) = (0, 0);
                for part in 0..8 / $vector::LANES {
                    let cell = $vector::load(&COLUMNS, part) & $vector::splat(node.moves);
                    let Effects { threats, replies, their_lines, .. } = expand::effects(geometry, node, cell);
                    cell.store(&mut all.cell, part);
                    threats.store(&mut all.threats, part);
                    replies.store(&mut all.replies, part);
                    their_lines.store(&mut all.their_lines, part);
                    let moves = !cell.zero_lanes();
                    wins |= replies.zero_lanes() & moves;
                    holds |= (their_lines.zero_lanes() & moves) << (part * $vector::LANES);
                }
                Children { effects: all, wins: wins != 0, holds }
            }

            #[inline(always)]
            fn rank(self, geometry: &Geometry<u64, true>, node: &Node<u64>, weights: &Weights, children: &Children<u64, 8>) -> [u16; 8] {
                let (all, mut ranks) = (&children.effects, [0; 8]);
                for part in 0..8 / $vector::LANES {
                    let effects = Effects {
                        cell: $vector::load(&all.cell, part),
                        threats: $vector::load(&all.threats, part),
                        replies: $vector::load(&all.replies, part),
                        their_lines: $vector::load(&all.their_lines, part),
                    };
                    order::rank(geometry, node, weights, effects).store(&mut ranks, part);
                }
                // SAFETY: `detect` found AVX2.
                unsafe { narrow(ranks) }
            }

            #[inline(always)]
            fn live(self, _: &Geometry<u64, true>, cells: [u64; 2]) -> [u64; 2] {
                // SAFETY: `detect` found AVX2.
                unsafe { live(cells) }
            }

            #[inline(always)]
            fn search(self, search: &mut GravitySearch<u64, true>, node: &Node<u64>, beta: i32) -> i32 {
                // SAFETY: `detect` found every feature.
                unsafe { self.node(search, node, beta) }
            }
        }
    };
}

kernel!(Avx2, Four, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
kernel!(Avx512, Eight, "avx512f", "avx512bw", "avx512vl", "avx512dq", "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");

/// Packs eight ranks into 16 bits each, and adds their columns.
#[inline]
#[target_feature(enable = "avx2")]
fn narrow(ranks: [u64; 8]) -> [u16; 8] {
    let [left, right] = must_cast(ranks);
    let halves = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi32(left, right));
    let ranks = _mm_packus_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves));
    must_cast(_mm_or_si128(ranks, _mm_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7)))
}

/// [`Kernel::live`], with a direction in each lane.
#[inline(always)]
unsafe fn live(cells: [u64; 2]) -> [u64; 2] {
    // SAFETY: the caller has AVX2.
    unsafe {
        let (first, second) = (line_cells(cells[0]), line_cells(cells[1]));
        let both = _mm256_or_si256(_mm256_unpacklo_epi64(first, second), _mm256_unpackhi_epi64(first, second));
        must_cast(_mm_or_si128(_mm256_castsi256_si128(both), _mm256_extracti128_si256::<1>(both)))
    }
}

/// The cells that are in a line within `cells`, by direction.
#[inline(always)]
unsafe fn line_cells(cells: u64) -> __m256i {
    // SAFETY: the caller has AVX2.
    unsafe {
        let (one, two) = (_mm256_setr_epi64x(1, 7, 8, 9), _mm256_setr_epi64x(2, 14, 16, 18));
        let cells = _mm256_set1_epi64x(cells as i64);
        let pairs = _mm256_and_si256(cells, _mm256_srlv_epi64(cells, one));
        let starts = _mm256_and_si256(pairs, _mm256_srlv_epi64(pairs, two));
        let pairs = _mm256_or_si256(starts, _mm256_sllv_epi64(starts, one));
        _mm256_or_si256(pairs, _mm256_sllv_epi64(pairs, two))
    }
}

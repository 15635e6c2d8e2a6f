//! The kernels that look at a move in each 64-bit lane of an AVX2 or AVX-512 vector.
//!
//! The vector types are private to this file and are made only by a kernel, and a kernel only by `detect`. So holding
//! either proves that the processor has the instructions.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use bytemuck::must_cast;

use super::Node;
use super::expand::{self, Children};
use super::kernel::Kernel;
use super::search::Search;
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
     $shuffle:ident $sum:ident $repeat:ident, $zero:expr) => {
        #[derive(Clone, Copy)]
        struct $name($inner);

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
unsafe fn zero_lanes_256(lanes: __m256i) -> __m256i {
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_cmpeq_epi64(lanes, _mm256_setzero_si256()) }
}

#[inline(always)]
unsafe fn zero_lanes_512(lanes: __m512i) -> __m512i {
    // SAFETY: the caller has AVX-512.
    unsafe { _mm512_maskz_set1_epi64(_mm512_cmpeq_epi64_mask(lanes, _mm512_setzero_si512()), -1) }
}

vector!(Four(__m256i): _mm256_and_si256 _mm256_or_si256 _mm256_xor_si256 _mm256_set1_epi64x _mm256_sll_epi64
    _mm256_srl_epi64 _mm256_add_epi64 _mm256_sub_epi64 _mm256_shuffle_epi8 _mm256_sad_epu8 _mm256_broadcastsi128_si256,
    zero_lanes_256);
vector!(Eight(__m512i): _mm512_and_si512 _mm512_or_si512 _mm512_xor_si512 _mm512_set1_epi64 _mm512_sll_epi64
    _mm512_srl_epi64 _mm512_add_epi64 _mm512_sub_epi64 _mm512_shuffle_epi8 _mm512_sad_epu8 _mm512_broadcast_i32x4,
    zero_lanes_512);

/// Defines a kernel's `detect` and `search` from one list of processor features.
macro_rules! kernel {
    ($name:ident, $expand:ident, $($feature:tt),*) => {
        #[derive(Clone, Copy)]
        pub(in crate::solver) struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }

            $(#[target_feature(enable = $feature)])*
            fn node(self, search: &mut Search<u64, true>, node: &Node<u64>, beta: i32) -> i32 {
                search.node(self, node, beta)
            }
        }

        impl Kernel<u64, true, 8> for $name {
            #[inline(always)]
            fn expand(self, geometry: &Geometry<u64, true>, node: &Node<u64>) -> Children<u64, 8> {
                $expand(self, geometry, node)
            }

            #[inline(always)]
            fn search(self, search: &mut Search<u64, true>, node: &Node<u64>, beta: i32) -> i32 {
                // SAFETY: `detect` found every feature.
                unsafe { self.node(search, node, beta) }
            }
        }
    };
}

kernel!(Avx2, expand_256, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
kernel!(Avx512, expand_512, "avx512f", "avx512bw", "avx512vl", "avx512dq", "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");

#[inline(always)]
fn expand_256(_: Avx2, geometry: &Geometry<u64, true>, node: &Node<u64>) -> Children<u64, 8> {
    let [left, right]: [__m256i; 2] = must_cast(COLUMNS);
    let left = expand::child(geometry, node, Four(left) & Four::splat(node.moves));
    let right = expand::child(geometry, node, Four(right) & Four::splat(node.moves));
    // SAFETY: the kernel proves AVX2.
    let ranks = unsafe {
        let halves = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi32(left.rank.0, right.rank.0));
        _mm_packus_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves))
    };
    Children {
        threats: must_cast([left.threats.0, right.threats.0]),
        replies: must_cast([left.replies.0, right.replies.0]),
        ranks: with_columns(ranks),
    }
}

#[inline(always)]
fn expand_512(_: Avx512, geometry: &Geometry<u64, true>, node: &Node<u64>) -> Children<u64, 8> {
    let child = expand::child(geometry, node, Eight(must_cast(COLUMNS)) & Eight::splat(node.moves));
    // SAFETY: the kernel proves AVX-512.
    let ranks = unsafe { _mm512_cvtepi64_epi16(child.rank.0) };
    Children { threats: must_cast(child.threats.0), replies: must_cast(child.replies.0), ranks: with_columns(ranks) }
}

#[inline(always)]
fn with_columns(ranks: __m128i) -> [u16; 8] {
    // SAFETY: every x86-64 processor has SSE2.
    must_cast(unsafe { _mm_or_si128(ranks, _mm_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7)) })
}

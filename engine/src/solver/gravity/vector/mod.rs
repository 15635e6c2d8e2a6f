//! The kernels that look at a move in each 64-bit lane of an AVX2 or AVX-512 vector.
//!
//! The vector types are private to this module and are made only by a kernel, and a kernel only by `detect`. So holding
//! either proves that the processor has the instructions.
#![allow(unsafe_code)]

mod lanes;
mod moves;

use lanes::{Eight, Four};

use super::Node;
use super::expand::Children;
use super::kernel::Kernel;
use super::order::Weights;
use super::search::GravitySearch;
use crate::Direction;
use crate::solver::geometry::Geometry;
use crate::word::{Bits, Words};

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
            fn node<B: Bits, const N: usize>(self, search: &mut GravitySearch<B, true>, node: &Node<B>, beta: i32) -> i32
            where
                Self: Kernel<B, true, N>,
            {
                search.node(self, node, beta)
            }
        }

        kernel!(@impl $name [] u64, $vector, 8);
        kernel!(@impl $name [const K: usize] Words<u64, K>, Words<$vector, K>, 16);
    };
    (@impl $name:ident [$($generics:tt)*] $bits:ty, $boards:ty, $lanes:literal) => {
        impl<$($generics)*> Kernel<$bits, true, $lanes> for $name {
            #[inline(always)]
            fn expand<const FOLLOW_UP: bool>(
                self,
                geometry: &Geometry<$bits, true>,
                node: &Node<$bits>,
                children: &mut Children<$bits, $lanes>,
            ) {
                moves::expand::<$boards, _, FOLLOW_UP>(geometry, node, children)
            }

            #[inline(always)]
            fn winning_move(self, geometry: &Geometry<$bits, true>, node: &Node<$bits>) -> $bits {
                moves::winning_move::<$boards, $lanes>(geometry, node)
            }

            #[inline(always)]
            fn rank(
                self,
                geometry: &Geometry<$bits, true>,
                node: &Node<$bits>,
                weights: &Weights,
                children: &Children<$bits, $lanes>,
            ) -> [u16; $lanes] {
                moves::rank::<$boards, _>(geometry, node, weights, children)
            }

            #[inline(always)]
            fn promising(
                self,
                geometry: &Geometry<$bits, true>,
                node: &Node<$bits>,
                children: &Children<$bits, $lanes>,
            ) -> u64 {
                moves::promising::<$boards, _>(geometry, node, children)
            }

            #[inline(always)]
            fn live(self, geometry: &Geometry<$bits, true>, cells: [$bits; 2]) -> [$bits; 2] {
                // SAFETY: `detect` found AVX2.
                unsafe { live(geometry, cells) }
            }

            #[inline(always)]
            fn search(self, search: &mut GravitySearch<$bits, true>, node: &Node<$bits>, beta: i32) -> i32 {
                // SAFETY: `detect` found every feature.
                unsafe { self.node::<$bits, $lanes>(search, node, beta) }
            }
        }
    };
}

kernel!(Avx2, Four, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
kernel!(
    Avx512, Eight, "avx512f", "avx512bw", "avx512vl", "avx512dq", "avx2", "bmi1", "bmi2", "lzcnt",
    "popcnt"
);

/// [`Kernel::live`], with a direction in each lane where a board is one word.
#[inline(always)]
unsafe fn live<B: Bits>(geometry: &Geometry<B, true>, [mine, theirs]: [B; 2]) -> [B; 2] {
    if B::WORDS > 1 {
        return [geometry.line_cells(mine), geometry.line_cells(theirs)];
    }
    let mut steps = [0; 4];
    let mut starts = [0; 4];
    for (lane, direction) in Direction::ALL.into_iter().enumerate() {
        (steps[lane], starts[lane]) = (
            geometry.step(direction).into(),
            geometry.may_start(direction).low(),
        );
    }
    // SAFETY: the caller has AVX2.
    let [mine, theirs] = unsafe { lanes::line_cells([mine.low(), theirs.low()], steps, starts) };
    [B::from_words(|_| mine), B::from_words(|_| theirs)]
}

//! The part of the search that depends on the processor, and its portable form.

use super::expand::{self, Children, Effects};
use super::order::{self, Weights};
use super::search::GravitySearch;
use super::{Node, horizon};
use crate::solver::geometry::Geometry;
use crate::word::Bits;

/// A way to look at all the moves of a board that has at most `N` columns.
pub(super) trait Kernel<B: Bits, const FOUR: bool, const N: usize>: Copy {
    /// Fills in the consequences of the node's moves. If one of them wins, those to its right may be left out, and
    /// without `FOLLOW_UP` so may all that is about that.
    fn expand<const FOLLOW_UP: bool>(
        self,
        geometry: &Geometry<B, FOUR>,
        node: &Node<B>,
        children: &mut Children<B, N>,
    );

    /// The leftmost move that wins with the third disc from now, or zero.
    fn winning_move(self, geometry: &Geometry<B, FOUR>, node: &Node<B>) -> B;

    /// The [`order::rank`] of each of the node's moves, with the lane in its low bits.
    fn rank(
        self,
        geometry: &Geometry<B, FOUR>,
        node: &Node<B>,
        weights: &Weights,
        children: &Children<B, N>,
    ) -> [u16; N];

    /// A bit for each lane whose move has some [`horizon::promise`].
    fn promising(
        self,
        geometry: &Geometry<B, FOUR>,
        node: &Node<B>,
        children: &Children<B, N>,
    ) -> u64;

    /// For each of two sets of cells, those that are in a line within the set.
    fn live(self, geometry: &Geometry<B, FOUR>, cells: [B; 2]) -> [B; 2];

    /// Runs [`GravitySearch::node`], compiled for this kernel's instructions.
    fn search(self, search: &mut GravitySearch<B, FOUR>, node: &Node<B>, beta: i32) -> i32;
}

/// One move at a time.
#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl<B: Bits, const FOUR: bool, const N: usize> Kernel<B, FOUR, N> for Scalar {
    #[inline(always)]
    fn expand<const FOLLOW_UP: bool>(
        self,
        geometry: &Geometry<B, FOUR>,
        node: &Node<B>,
        children: &mut Children<B, N>,
    ) {
        let mut rest = node.moves;
        let mut lane = 0;
        while rest.any() && !children.wins {
            let one = expand::effects(geometry, node, rest.lowest());
            children.set(
                lane,
                if FOLLOW_UP {
                    one
                } else {
                    Effects {
                        their_lines: B::ONE,
                        ..one
                    }
                },
            );
            rest = rest.without_lowest();
            lane += 1;
        }
    }

    #[inline(always)]
    fn winning_move(self, geometry: &Geometry<B, FOUR>, node: &Node<B>) -> B {
        let mut rest = node.moves;
        while rest.any() && expand::effects(geometry, node, rest.lowest()).replies.any() {
            rest = rest.without_lowest();
        }
        rest.lowest()
    }

    #[inline(always)]
    fn rank(
        self,
        geometry: &Geometry<B, FOUR>,
        node: &Node<B>,
        weights: &Weights,
        children: &Children<B, N>,
    ) -> [u16; N] {
        let mut ranks = [0; N];
        for lane in children.lanes().indices() {
            ranks[lane as usize % N] =
                order::rank(geometry, node, weights, children.get(lane as usize)) as u16
                    | lane as u16;
        }
        ranks
    }

    #[inline(always)]
    fn promising(
        self,
        geometry: &Geometry<B, FOUR>,
        node: &Node<B>,
        children: &Children<B, N>,
    ) -> u64 {
        let has_promise = |lane: &u32| {
            !FOUR || horizon::promise(geometry, node, children.get(*lane as usize)).any()
        };
        children
            .lanes()
            .indices()
            .filter(has_promise)
            .fold(0, |lanes, lane| lanes | 1 << lane)
    }

    #[inline(always)]
    fn live(self, geometry: &Geometry<B, FOUR>, cells: [B; 2]) -> [B; 2] {
        [geometry.line_cells(cells[0]), geometry.line_cells(cells[1])]
    }

    #[inline(never)]
    fn search(self, search: &mut GravitySearch<B, FOUR>, node: &Node<B>, beta: i32) -> i32 {
        search.node::<N, Self>(self, node, beta)
    }
}

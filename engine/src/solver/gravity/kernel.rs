//! The part of the search that depends on the processor, and its portable form.

use super::expand::{self, Children};
use super::order::{self, Weights};
use super::search::GravitySearch;
use super::{Node, horizon};
use crate::solver::geometry::Geometry;
use crate::word::Bits;

/// A way to look at all the moves of a board that has at most `N` columns.
pub(super) trait Kernel<B: Bits, const FOUR: bool, const N: usize>: Copy {
    /// Fills in the consequences of the node's moves. If one of them wins, those to its right may be left out.
    fn expand(self, geometry: &Geometry<B, FOUR>, node: &Node<B>, children: &mut Children<B, N>);

    /// The [`order::rank`] of each of the node's moves, with the lane in its low bits.
    fn rank(
        self,
        geometry: &Geometry<B, FOUR>,
        node: &Node<B>,
        weights: &Weights,
        children: &Children<B, N>,
    ) -> [u16; N];

    /// A bit for each lane whose move has some [`horizon::promise`].
    fn promising(self, geometry: &Geometry<B, FOUR>, node: &Node<B>, children: &Children<B, N>) -> u64;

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
    fn expand(self, geometry: &Geometry<B, FOUR>, node: &Node<B>, children: &mut Children<B, N>) {
        let (mut rest, mut lane) = (node.moves, 0);
        while rest.any() && children.wins == 0 {
            children.set(lane, expand::effects(geometry, node, rest.lowest()));
            (rest, lane) = (rest.without_lowest(), lane + 1);
        }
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
        for lane in children.lanes.indices() {
            ranks[lane as usize % N] =
                order::rank(geometry, node, weights, children.get(lane as usize)) as u16 | lane as u16;
        }
        ranks
    }

    #[inline(always)]
    fn promising(self, geometry: &Geometry<B, FOUR>, node: &Node<B>, children: &Children<B, N>) -> u64 {
        let has_promise = |lane: &u32| !FOUR || horizon::promise(geometry, node, children.get(*lane as usize)).any();
        children.lanes.indices().filter(has_promise).fold(0, |lanes, lane| lanes | 1 << lane)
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

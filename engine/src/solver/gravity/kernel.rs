//! The part of the search that depends on the processor, and its portable form.

use super::Node;
use super::expand::{self, Children, Effects};
use super::order::{self, Weights};
use super::search::GravitySearch;
use crate::solver::geometry::Geometry;
use crate::solver::word::Bits;

/// A way to look at all the moves of a board that has at most `N` columns.
pub(super) trait Kernel<B: Bits, const FOUR: bool, const N: usize>: Copy {
    /// The consequences of the node's moves. If one of them wins, the others may be left out.
    fn expand(self, geometry: &Geometry<B, FOUR>, node: &Node<B>) -> Children<B, N>;

    /// The [`order::rank`] of each of the node's moves, with the column in its low bits.
    fn rank(
        self,
        geometry: &Geometry<B, FOUR>,
        node: &Node<B>,
        weights: &Weights,
        children: &Children<B, N>,
    ) -> [u16; N];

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
    fn expand(self, geometry: &Geometry<B, FOUR>, node: &Node<B>) -> Children<B, N> {
        let none = [B::ZERO; N];
        let (mut all, mut holds) = (Effects { cell: none, threats: none, replies: none, their_lines: none }, 0);
        for index in node.moves.indices() {
            let (one, column) =
                (expand::effects(geometry, node, B::bit(index)), (index / geometry.stride()) as usize % N);
            if !one.replies.any() {
                return Children { effects: all, wins: true, holds };
            }
            (all.cell[column], all.threats[column]) = (one.cell, one.threats);
            (all.replies[column], all.their_lines[column]) = (one.replies, one.their_lines);
            holds |= u64::from(!one.their_lines.any()) << column;
        }
        Children { effects: all, wins: false, holds }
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
        for index in node.moves.indices() {
            let column = (index / geometry.stride()) as usize % N;
            ranks[column] = order::rank(geometry, node, weights, children.get(column)) as u16 | column as u16;
        }
        ranks
    }

    #[inline(always)]
    fn live(self, geometry: &Geometry<B, FOUR>, cells: [B; 2]) -> [B; 2] {
        let mut live = [B::ZERO; 2];
        for step in geometry.steps() {
            live = [live[0] | geometry.line_cells(cells[0], step), live[1] | geometry.line_cells(cells[1], step)];
        }
        live
    }

    #[inline(never)]
    fn search(self, search: &mut GravitySearch<B, FOUR>, node: &Node<B>, beta: i32) -> i32 {
        search.node::<N, Self>(self, node, beta)
    }
}

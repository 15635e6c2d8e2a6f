//! The part of the search that depends on the processor, and its portable form.

use super::Node;
use super::expand::{self, Children};
use super::search::Search;
use crate::solver::geometry::Geometry;
use crate::solver::word::Bits;

/// A way to look at all the moves of a board that has at most `N` columns.
pub(super) trait Kernel<B: Bits, const FOUR: bool, const N: usize>: Copy {
    fn expand(self, geometry: &Geometry<B, FOUR>, node: &Node<B>) -> Children<B, N>;

    /// Runs [`Search::node`], compiled for this kernel's instructions.
    fn search(self, search: &mut Search<B, FOUR>, node: &Node<B>, beta: i32) -> i32;
}

/// One move at a time.
#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl<B: Bits, const FOUR: bool, const N: usize> Kernel<B, FOUR, N> for Scalar {
    #[inline(always)]
    fn expand(self, geometry: &Geometry<B, FOUR>, node: &Node<B>) -> Children<B, N> {
        let mut children = Children { threats: [B::ZERO; N], replies: [B::ZERO; N], ranks: [0; N] };
        for index in node.moves.indices() {
            let (child, column) = (expand::child(geometry, node, B::bit(index)), (index / geometry.stride()) as usize % N);
            children.threats[column] = child.threats;
            children.replies[column] = child.replies;
            children.ranks[column] = child.rank as u16 | column as u16;
        }
        children
    }

    #[inline(never)]
    fn search(self, search: &mut Search<B, FOUR>, node: &Node<B>, beta: i32) -> i32 {
        search.node::<N, Self>(self, node, beta)
    }
}

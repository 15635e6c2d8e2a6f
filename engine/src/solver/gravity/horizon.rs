//! Questions that the next five discs settle. They are half of all nodes, and too small to repay a table or an order.

use super::kernel::Kernel;
use super::{Node, expand};
use crate::solver::geometry::Geometry;
use crate::solver::word::Bits;

/// Whether the mover wins with the third disc from now.
#[inline(always)]
pub(super) fn wins_in_three<B: Bits, const FOUR: bool, const N: usize>(
    kernel: impl Kernel<B, FOUR, N>,
    geometry: &Geometry<B, FOUR>,
    node: &Node<B>,
) -> bool {
    kernel.expand(geometry, node).wins
}

/// Whether the opponent wins with the fourth disc from now, of which there must be as many left.
#[inline(always)]
pub(super) fn loses_in_four<B: Bits, const FOUR: bool, const N: usize>(
    kernel: impl Kernel<B, FOUR, N>,
    geometry: &Geometry<B, FOUR>,
    node: &Node<B>,
    nodes: &mut u64,
) -> bool {
    let mut moves = node.moves;
    while moves.any() {
        let effects = expand::effects(geometry, node, moves.lowest());
        *nodes += 1;
        if !effects.replies.any() || !wins_in_three(kernel, geometry, &node.after(geometry.board, effects)) {
            return false;
        }
        moves = moves.without_lowest();
    }
    true
}

/// The mover's score if that is a win with the third or fifth disc from now, of which there must be as many left.
#[inline(always)]
pub(super) fn win_in_five<B: Bits, const FOUR: bool, const N: usize>(
    kernel: impl Kernel<B, FOUR, N>,
    geometry: &Geometry<B, FOUR>,
    node: &Node<B>,
    nodes: &mut u64,
) -> Option<i32> {
    let children = kernel.expand(geometry, node);
    if children.wins {
        return Some((node.left - 1) >> 1);
    }
    for index in node.moves.indices() {
        let child = node.after(geometry.board, children.get((index / geometry.stride()) as usize));
        *nodes += 1;
        if loses_in_four(kernel, geometry, &child, nodes) {
            return Some((node.left - 3) >> 1);
        }
    }
    None
}

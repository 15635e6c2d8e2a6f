//! Table keys, which are shared by positions that must have the same score.

use super::Node;
use crate::solver::geometry::Geometry;
use crate::solver::word::Bits;

/// The mover's discs, and a bit above the top disc of each column.
#[inline(always)]
pub(super) fn plain<B: Bits, const FOUR: bool>(geometry: &Geometry<B, FOUR>, mine: B, empty: B) -> B {
    mine | (geometry.board ^ empty).plus(geometry.bottom)
}

/// The lesser of a one-word key and its mirror image.
#[inline(always)]
pub(super) fn unmirrored(key: u64, width: u8) -> u64 {
    key.min(key.swap_bytes() >> (64 - 8 * u32::from(width)))
}

/// A key that gives every buried disc to the opponent.
///
/// Walking along a line from an empty cell, a disc shows if all the discs before it have one colour. A line with an empty
/// cell that has discs of both colours side by side shows such a pair, and so stays blocked. In any other such line
/// every disc shows. So the key keeps which lines are open to whom, and nothing else bears on the score.
#[inline(always)]
pub(super) fn forgetful<B: Bits, const FOUR: bool>(geometry: &Geometry<B, FOUR>, node: &Node<B>) -> B {
    let discs = geometry.board ^ node.empty;
    let mut shown = B::ZERO;
    for (direction, step) in geometry.steps().into_iter().enumerate() {
        let start = node.empty & geometry.in_line[direction];
        let like_next = !(node.mine ^ node.mine.down(step));
        let (mut back, mut forth) = (start.down(step) & discs, start.up(step) & discs);
        if direction == 0 {
            forth = B::ZERO;
        }
        shown = shown | back | forth;
        for _ in 2..geometry.connect() {
            (back, forth) = (back.down(step) & discs, forth.up(step) & discs);
            shown = shown | back | forth;
            (back, forth) = (back & like_next, forth & like_next.up(step));
        }
    }
    plain(geometry, node.mine & shown, node.empty)
}

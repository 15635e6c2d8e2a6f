//! A quick guess at a move's merit: a weighted sum that fits the vector lanes.

use super::Node;
use super::expand::Effects;
use crate::solver::geometry::Geometry;
use crate::word::{Limb, Word};

pub(in crate::solver) const TERMS: usize = 13;

/// A weight for each of the [`terms`].
pub(in crate::solver) type Weights = [i16; TERMS];

/// The weights for each [`role`], as `tuning.rs` finds them.
pub(in crate::solver) const WEIGHTS: [Weights; 4] = [
    [
        671, -45, -38, 691, 45, -931, -150, -987, -168, 300, 407, 769, -368,
    ],
    [
        545, -376, -142, 434, -185, -822, 223, -704, -218, 195, 358, 637, -277,
    ],
    [
        772, 27, 11, 581, 458, -449, -101, -569, -130, 217, 254, 471, 61,
    ],
    [
        849, 207, -22, 389, 234, -647, 498, -1185, 43, 182, 358, 729, -424,
    ],
];

/// Whether the mover would get the top row by follow-up, and whether a draw is not enough.
#[inline(always)]
pub(super) fn role<B>(node: &Node<B>, beta: i32) -> usize {
    (node.left & 1) as usize + 2 * usize::from(beta > 0)
}

/// Each term is a count, or all ones (−1) where some set of cells is empty.
#[inline(always)]
pub(super) fn terms<W: Word, const FOUR: bool>(
    geometry: &Geometry<W::Bits, FOUR>,
    node: &Node<W::Bits>,
    effects: Effects<W>,
) -> [W::Number; TERMS] {
    let Effects {
        cell,
        threats,
        replies,
        their_lines,
    } = effects;
    let my_rows = W::splat(if node.left % 2 == 1 {
        geometry.top_rows
    } else {
        !geometry.top_rows
    });
    let lasting = threats & !replies & !W::splat(geometry.above(node.their_threats));
    [
        lasting.count(),
        (lasting & my_rows).count(),
        their_lines.count(),
        (threats & replies).if_zero().low(),
        (threats & geometry.below(threats)).if_zero().low(),
        replies.without_lowest().if_zero().low(),
        (cell & my_rows).if_zero().low(),
        off(cell, geometry.below(node.my_threats)),
        off(cell, geometry.below(geometry.below(node.their_threats))),
        off(cell, geometry.reach[0]),
        off(cell, geometry.reach[1]),
        off(cell, geometry.reach[2]),
        their_lines.if_zero().low(),
    ]
}

/// All ones where the cell is none of `cells`. A closure would lack the kernel's instructions unless it were inlined.
#[inline(always)]
fn off<W: Word>(cell: W, cells: W::Bits) -> W::Number {
    (cell & W::splat(cells)).if_zero().low()
}

/// A rank leaves its low bits for the lane. A lane with no move has nothing else.
pub(super) const LANE: u16 = 15;
/// The bits of a rank that hold the merit.
const MERIT: u16 = 0x7FF0;

/// The rank of a move, or zero for a cell that is none of the node's moves. Higher ranks are tried first.
#[inline(always)]
pub(super) fn rank<W: Word, const FOUR: bool>(
    geometry: &Geometry<W::Bits, FOUR>,
    node: &Node<W::Bits>,
    weights: &Weights,
    effects: Effects<W>,
) -> W::Number {
    let terms = terms(geometry, node, effects);
    let number = W::Number::splat;
    let mut merit = number(1 << 14);
    for place in 0..TERMS {
        merit = merit.plus(terms[place].times(weights[place]));
    }
    (merit & number(MERIT.into()) | number(1 << 15))
        & !(effects.cell & W::splat(node.moves)).if_zero().low()
}

/// A move's rank with more merit, or less.
pub(super) fn with_bonus(rank: u16, bonus: i32) -> u16 {
    rank & !MERIT | (i32::from(rank & MERIT) + bonus).clamp(0, MERIT.into()) as u16 & MERIT
}

/// The highest rank below `limit`, or with a limit of 0 the highest of all. At most [`LANE`] if no move is left.
#[inline(always)]
pub(super) fn highest_below<const N: usize>(ranks: &[u16; N], limit: u16) -> u16 {
    let top = limit.wrapping_sub(1);
    top.saturating_sub(
        ranks
            .iter()
            .fold(u16::MAX, |gap, &rank| gap.min(top.wrapping_sub(rank))),
    )
}

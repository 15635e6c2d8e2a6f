//! What a move leads to, worked out for one move or for one in each vector lane.

use super::{Node, follow_up};
use crate::solver::geometry::Geometry;
use crate::solver::word::{Bits, Word};

/// A move's consequences.
#[derive(Clone, Copy)]
pub(super) struct Effects<W> {
    pub cell: W,
    /// The mover's threats afterwards.
    pub threats: W,
    /// The replies that do not lose at once.
    pub replies: W,
    /// The opponent's lines that follow-up does not stop.
    pub their_lines: W,
}

/// Every move's consequences, by column.
pub(super) struct Children<B, const N: usize> {
    pub effects: Effects<[B; N]>,
    /// Whether every reply to some move loses at once.
    pub wins: bool,
    /// A bit for each column after whose move the opponent cannot win.
    pub holds: u64,
}

impl<B: Bits, const N: usize> Children<B, N> {
    #[inline(always)]
    pub fn get(&self, column: usize) -> Effects<B> {
        let (all, column) = (&self.effects, column % N);
        Effects {
            cell: all.cell[column],
            threats: all.threats[column],
            replies: all.replies[column],
            their_lines: all.their_lines[column],
        }
    }
}

/// The lowest empty cell of each column.
#[inline(always)]
pub(super) fn playable<W: Word>(empty: W) -> W {
    empty & !empty.up(1)
}

/// The moves after which the holder of `threats` cannot win at once.
#[inline(always)]
pub(super) fn safe_moves<W: Word>(playable: W, threats: W) -> W {
    let forced = playable & threats;
    (playable & forced.if_zero() | forced & forced.without_lowest().if_zero()) & !threats.down(1)
}

#[inline(always)]
pub(super) fn effects<W: Word, const FOUR: bool>(
    geometry: &Geometry<W::Bits, FOUR>,
    node: &Node<W::Bits>,
    cell: W,
) -> Effects<W> {
    let (mine, empty) = (W::splat(node.mine) | cell, W::splat(node.empty) ^ cell);
    let threats = geometry.threats::<W, true>(mine, empty);
    let theirs = W::splat(geometry.board ^ node.empty ^ node.mine);
    let their_lines = geometry.lines(theirs | follow_up::shares(geometry, empty, threats, node.left - 1).mover);
    Effects { cell, threats, replies: safe_moves(playable(empty), threats), their_lines }
}

impl<B: Bits> Node<B> {
    /// The position after a move, from the other side.
    #[inline(always)]
    pub(super) fn after(&self, board: B, effects: Effects<B>) -> Self {
        Self {
            mine: board ^ self.empty ^ self.mine,
            empty: self.empty ^ effects.cell,
            my_threats: self.their_threats & !effects.cell,
            their_threats: effects.threats,
            moves: effects.replies,
            left: self.left - 1,
        }
    }
}

//! What a move leads to, worked out for one move or for one in each vector lane.

use super::{Node, follow_up};
use crate::solver::geometry::Geometry;
use crate::word::{Bits, Word};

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

/// Every move's consequences. Each move has a lane, and the lanes run from the left of the board to its right.
///
/// It is aligned so that no vector lies across two cache lines.
#[repr(C, align(64))]
pub(super) struct Children<B: Bits, const N: usize> {
    pub effects: Effects<B::PerWord<[u64; N]>>,
    /// A bit for each lane that has a move.
    pub lanes: u16,
    /// Whether every reply to some move loses at once.
    pub wins: bool,
    /// A bit for each lane after whose move the opponent cannot win.
    pub holds: u64,
}

impl<B: Bits, const N: usize> Children<B, N> {
    #[inline(always)]
    pub fn none() -> Self {
        let none = B::per_word([0; N]);
        let effects = Effects {
            cell: none,
            threats: none,
            replies: none,
            their_lines: none,
        };
        Self {
            effects,
            lanes: 0,
            wins: false,
            holds: 0,
        }
    }

    #[inline(always)]
    pub fn lanes(&self) -> u64 {
        self.lanes.into()
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Effects<B> {
        let get =
            |words: &B::PerWord<[u64; N]>| B::from_words(|word| words.as_ref()[word][lane % N]);
        let Effects {
            cell,
            threats,
            replies,
            their_lines,
        } = &self.effects;
        Effects {
            cell: get(cell),
            threats: get(threats),
            replies: get(replies),
            their_lines: get(their_lines),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, one: Effects<B>) {
        let all = &mut self.effects;
        for word in 0..B::WORDS {
            all.cell.as_mut()[word][lane % N] = one.cell.word(word);
            all.threats.as_mut()[word][lane % N] = one.threats.word(word);
            all.replies.as_mut()[word][lane % N] = one.replies.word(word);
            all.their_lines.as_mut()[word][lane % N] = one.their_lines.word(word);
        }
        self.lanes |= 1 << lane;
        self.wins |= !one.replies.any();
        self.holds |= u64::from(!one.their_lines.any()) << lane;
    }
}

/// The lowest empty cell of each column.
#[inline(always)]
pub(super) fn playable<W: Word, const FOUR: bool>(
    geometry: &Geometry<W::Bits, FOUR>,
    empty: W,
) -> W {
    empty & !geometry.above(empty)
}

/// The moves after which the holder of `threats` cannot win at once.
#[inline(always)]
pub(super) fn safe_moves<W: Word, const FOUR: bool>(
    geometry: &Geometry<W::Bits, FOUR>,
    empty: W,
    threats: W,
) -> W {
    let playable = playable(geometry, empty);
    let forced = playable & threats;
    (playable & forced.if_zero() | forced & forced.without_lowest().if_zero())
        & !geometry.below(threats)
}

#[inline(always)]
pub(super) fn effects<W: Word, const FOUR: bool>(
    geometry: &Geometry<W::Bits, FOUR>,
    node: &Node<W::Bits>,
    cell: W,
) -> Effects<W> {
    let mine = W::splat(node.mine) | cell;
    let empty = W::splat(node.empty) ^ cell;
    let threats = geometry.threats::<W, true>(mine, empty);
    let theirs = W::splat(geometry.board ^ node.empty ^ node.mine);
    let their_lines =
        geometry.lines(theirs | follow_up::shares(geometry, empty, threats, node.left - 1).mover);
    Effects {
        cell,
        threats,
        replies: safe_moves(geometry, empty, threats),
        their_lines,
    }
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

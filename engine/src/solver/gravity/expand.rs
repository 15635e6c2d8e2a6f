//! What a move leads to, worked out for one move or for one in each vector lane.

use super::{Node, follow_up};
use crate::solver::geometry::Geometry;
use crate::solver::word::{Bits, Word};

/// A rank has the column in its low bits, a guess at the move's merit above them, and these facts on top.
pub(super) const COLUMN: u16 = 15;
/// The opponent cannot win after this move.
pub(super) const HOLDS: u16 = 1 << 14;
/// Every reply to this move loses at once.
pub(super) const WINS: u16 = 1 << 15;

/// One move's results.
pub(super) struct Child<W: Word> {
    /// The mover's threats afterwards.
    pub threats: W,
    /// The replies that do not lose at once.
    pub replies: W,
    /// The rank without the column, or zero where there is no move.
    pub rank: W::Number,
}

/// Every move's results, by column. Higher ranks are tried first.
pub(super) struct Children<B, const N: usize> {
    pub threats: [B; N],
    pub replies: [B; N],
    pub ranks: [u16; N],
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
pub(super) fn child<W: Word, const FOUR: bool>(geometry: &Geometry<W::Bits, FOUR>, node: &Node<W::Bits>, cell: W) -> Child<W> {
    let (mine, empty) = (W::splat(node.mine) | cell, W::splat(node.empty) ^ cell);
    let threats = geometry.threats::<W, true>(mine, empty);
    let playable = playable(empty);
    let replies = safe_moves(playable, threats);

    let theirs = W::splat(geometry.board ^ node.empty ^ node.mine);
    let shares = follow_up::shares(geometry, empty, threats, node.left - 1);
    let their_lines = geometry.lines(theirs | shares.mover);

    // The player who would get the top row by follow-up wants threats on its rows; the other player on the rest.
    let my_rows = if node.left % 2 == 1 { geometry.top_rows } else { !geometry.top_rows };
    let lasting = threats & !playable & !W::splat(node.their_threats.up(1));
    let number = |value: u16| W::Number::splat(value.into());
    let unless = |cells: W, value: u16| cells.if_zero().low() & number(value);
    let [low, middle, high] = geometry.reach;
    let merit = (lasting.count().plus((lasting & W::splat(my_rows)).count()).plus(threats.count())).up(6)
        .plus(number(7 << 4).minus(unless(cell & W::splat(low), 1 << 4) | unless(cell & W::splat(middle), 2 << 4) | unless(cell & W::splat(high), 4 << 4)))
        .plus(number(1 << 4));
    let rank = merit & number(HOLDS - 1) | number(1 << 13) | unless(their_lines, HOLDS) | unless(replies, WINS);
    Child { threats, replies, rank: rank & !cell.if_zero().low() }
}

impl<B: Bits> Node<B> {
    /// The position after `cell`, from the other side.
    #[inline(always)]
    pub(super) fn after(&self, board: B, cell: B, threats: B, replies: B) -> Self {
        Self {
            mine: board ^ self.empty ^ self.mine,
            empty: self.empty ^ cell,
            my_threats: self.their_threats & !cell,
            their_threats: threats,
            moves: replies,
            left: self.left - 1,
        }
    }
}

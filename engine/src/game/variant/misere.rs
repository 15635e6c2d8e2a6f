//! Misère: whoever completes a line loses. So a player's threats are the cells that the player cannot touch, and the
//! game is a race to leave the opponent without a safe move.

use super::{Choices, Soonest, Tree, Variant, for_mover};
use crate::game::{Board, Cells, Masks, Node, Player, Spot};
use crate::word::{Bits, Word};

/// The worth of a cell that only the opponent cannot touch.
const FORBIDDEN_CELL: i32 = 40;
/// What that is worth on top if it is the first forbidden cell of its column: a spare move, to be made at any time.
const SPARE_MOVE: i32 = 200;

/// The parts of a move's merit, in units of one line through its cell.
const OWN_FORBIDDEN_CELL: i32 = -12;
const USES_SPARE_MOVE: i32 = -30;
const SAFE_REPLY: i32 = -8;

pub(crate) struct Misere;

impl Variant for Misere {
    fn lines_win(&self) -> bool {
        false
    }

    fn soonest_end(&self) -> Soonest {
        Soonest { win: 2, loss: 1 }
    }

    fn soonest_end_after_choice(&self) -> Soonest {
        Soonest { win: 2, loss: 3 }
    }

    fn wins(&self, _: &Board, _: Player) -> Cells {
        Cells::ZERO
    }

    fn self_defeats(&self, board: &Board) -> Cells {
        board.playable_threats(board.mover())
    }

    fn lets_opponent_win(&self, _: &Board, _: Spot) -> bool {
        false
    }

    fn choices(&self, board: &Board) -> Choices {
        if board.playable().is_empty() {
            return Choices::Draw;
        }
        let safe = board.playable() & !self.self_defeats(board);
        match safe.spots().next() {
            None => Choices::LosesIn(1),
            Some(only) if safe.is_single() => Choices::Forced(only),
            Some(_) => Choices::Among(safe),
        }
    }

    fn judge(&self, board: &Board) -> i32 {
        let [first, second] = Player::BOTH.map(|player| board.threats(player));
        let forbidden = i32::from(second.len()) - i32::from(first.len());
        let mut spare_moves = 0;
        for column in 1..=board.rules().width() {
            let lowest = u64::from((first | second).column(column)).lowest() as u16;
            spare_moves += i32::from(second.column(column) & lowest != 0);
            spare_moves -= i32::from(first.column(column) & lowest != 0);
        }
        for_mover(
            board,
            board.balance() + FORBIDDEN_CELL * forbidden + SPARE_MOVE * spare_moves,
        )
    }
}

impl Tree for Misere {
    #[inline(always)]
    fn assess<B: Bits>(_: &Masks<B>, node: &mut Node<B>) {
        node.moves = node.playable & !node.my_threats;
        if node.moves.any() {
            node.min = -node.score_in(3);
            node.max = node.score_in(2);
        } else {
            node.settle(-node.score_in(1));
        }
    }

    /// The best moves forbid their player nothing, keep the spare moves for later, and leave the opponent few replies.
    #[inline(always)]
    fn merit<B: Bits>(masks: &Masks<B>, node: &Node<B>, index: u32, next: &Node<B>) -> i32 {
        let is_spare_move = (node.their_threats & B::bit(index)).any();
        OWN_FORBIDDEN_CELL * next.their_threats.count() as i32
            + USES_SPARE_MOVE * i32::from(is_spare_move)
            + SAFE_REPLY * next.moves.count() as i32
            - masks.lines_through(index).len() as i32
    }
}

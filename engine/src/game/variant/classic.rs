//! The plain way of playing: discs stay where they land, and the first line wins.

use super::standing_threats::standing_threats;
use super::{Choices, Soonest, TEMPO, Tree, Variant, for_mover};
use crate::game::{Board, Cells, Masks, Node, Player, Spot};
use crate::word::Bits;

/// The parts of a move's merit, in units of one line through its cell.
const WAITING_THREAT: i32 = 6;
const FORCING_MOVE: i32 = 6;
const SPOILS_OWN_THREAT: i32 = -10;

pub(crate) struct Classic;

impl Variant for Classic {
    fn soonest_end(&self) -> Soonest {
        Soonest { win: 1, loss: 2 }
    }

    fn soonest_end_after_choice(&self) -> Soonest {
        Soonest { win: 3, loss: 4 }
    }

    fn wins(&self, board: &Board, player: Player) -> Cells {
        board.playable_threats(player)
    }

    fn self_defeats(&self, _: &Board) -> Cells {
        Cells::ZERO
    }

    fn lets_opponent_win(&self, board: &Board, spot: Spot) -> bool {
        let their_wins = board.playable_threats(board.mover().opponent());
        their_wins.spots().any(|win| win != spot) || board.is_under_threat(spot)
    }

    fn choices(&self, board: &Board) -> Choices {
        if board.playable().is_empty() {
            return Choices::Draw;
        }
        if board.playable_threats(board.mover()).any() {
            return Choices::WinsIn(1);
        }
        let safe = safe_drops_on(board);
        let must_block = board.playable_threats(board.mover().opponent()).any();
        match safe.spots().next() {
            None => Choices::LosesIn(2),
            Some(block) if must_block => Choices::Forced(block),
            Some(_) => Choices::Among(safe),
        }
    }

    fn judge(&self, board: &Board) -> i32 {
        let threats = if board.rules().gravity() {
            standing_threats(board)
        } else {
            0
        };
        TEMPO + for_mover(board, board.balance() + threats)
    }
}

impl Tree for Classic {
    #[inline(always)]
    fn assess<B: Bits>(masks: &Masks<B>, node: &mut Node<B>) {
        if (node.my_threats & node.playable).any() {
            return node.settle(node.score_in(1));
        }
        node.moves = safe_drops(
            node.playable,
            node.their_threats,
            masks.below(node.their_threats),
        );
        if node.moves.any() {
            node.min = -node.score_in(4);
            node.max = node.score_in(3);
        } else {
            node.settle(-node.score_in(2));
        }
    }

    /// Threats come first, and then the cells that are in most lines.
    #[inline(always)]
    fn merit<B: Bits>(masks: &Masks<B>, node: &Node<B>, index: u32, next: &Node<B>) -> i32 {
        let waiting = next.their_threats & !next.playable;
        let is_forcing = (next.their_threats & next.playable).any();
        let spoils_own_threat = (node.my_threats & next.playable).any();
        WAITING_THREAT * waiting.count() as i32
            + FORCING_MOVE * i32::from(is_forcing)
            + SPOILS_OWN_THREAT * i32::from(spoils_own_threat)
            + masks.lines_through(index).len() as i32
    }
}

/// The drops after which the opponent cannot complete a line with a drop.
pub(super) fn safe_drops_on(board: &Board) -> Cells {
    let threats = board.threats(board.mover().opponent());
    safe_drops(board.playable(), threats, board.below(threats))
}

/// The playable cells that leave none of the opponent's threats playable, given the cells under those.
#[inline(always)]
pub(super) fn safe_drops<B: Bits>(playable: B, threats: B, under_threats: B) -> B {
    let to_block = playable & threats;
    if to_block.without_lowest().any() {
        return B::ZERO;
    }
    let candidates = if to_block.any() { to_block } else { playable };
    candidates & !under_threats
}

//! PopOut, by the rules of James D. Allen: in place of a drop, a player may take their own disc out of the bottom row,
//! and the rest of its column falls. On a full board the mover may claim a draw.
//!
//! A pop moves one column, and keeps the runs within it. So any line that it makes crosses that column in one cell,
//! and had all its other discs before. Such a cell is a *sideways gap*, whoever holds it now: a pop makes a line for a
//! player exactly if it lowers a disc of theirs onto one of their sideways gaps.

use super::classic::{safe_drops, safe_drops_on};
use super::{Choices, Classic, Soonest, Tree, Variant};
use crate::game::{Board, Cells, Masks, Node, Player, Rules, Spot};
use crate::word::Bits;

/// A game could go on for ever, so it is drawn at this ply.
const LENGTH: u8 = 200;

/// The parts of a move's merit, in units of one line through its cell.
const SIDEWAYS_GAP: i32 = 4;
const FORCING_MOVE: i32 = 6;
const POP: i32 = -8;

pub(crate) struct PopOut;

impl Variant for PopOut {
    fn discs_stay(&self) -> bool {
        false
    }

    fn length(&self, _: Rules) -> u8 {
        LENGTH
    }

    fn pops(&self, discs: Cells) -> Cells {
        discs.pops()
    }

    fn soonest_end(&self) -> Soonest {
        Soonest { win: 1, loss: 1 }
    }

    fn soonest_end_after_choice(&self) -> Soonest {
        Soonest { win: 3, loss: 2 }
    }

    fn wins(&self, board: &Board, player: Player) -> Cells {
        board.playable_threats(player) | pops_that_make_a_line(board, player, player)
    }

    fn self_defeats(&self, board: &Board) -> Cells {
        let mover = board.mover();
        pops_that_make_a_line(board, mover, mover.opponent())
            & !pops_that_make_a_line(board, mover, mover)
    }

    fn lets_opponent_win(&self, board: &Board, spot: Spot) -> bool {
        let mut after = board.clone();
        after.play(spot);
        matches!(self.choices(&after), Choices::WinsIn(_))
    }

    fn choices(&self, board: &Board) -> Choices {
        let mover = board.mover();
        if board.ply() >= LENGTH {
            return Choices::Draw;
        }
        if self.wins(board, mover).any() {
            return Choices::WinsIn(1);
        }
        let pops =
            board.discs(mover).pops() & !pops_that_make_a_line(board, mover, mover.opponent());
        let moves = safe_drops_on(board) | pops;
        if moves.any() {
            Choices::Among(moves)
        } else if board.playable().is_empty() || board.ply() + 1 == LENGTH {
            Choices::Draw
        } else {
            Choices::LosesIn(2)
        }
    }

    fn judge(&self, board: &Board) -> i32 {
        Classic.judge(board)
    }
}

/// The popper's pops after which `owner` has a line.
fn pops_that_make_a_line(board: &Board, popper: Player, owner: Player) -> Cells {
    let landings = board.sideways_gaps(owner) & board.discs(owner).below();
    let pops = board.discs(popper).pops().spots();
    pops.filter(|pop| landings.column(pop.column()) != 0)
        .collect()
}

/// A node's threats are its players' sideways gaps, and a move on a bottom disc's bit is a pop.
impl Tree for PopOut {
    const REPEATS: bool = true;

    #[inline(always)]
    fn threats<B: Bits>(masks: &Masks<B>, discs: B, _: B) -> B {
        masks.last_gaps(masks.sideways_lines(), discs)
    }

    #[inline(always)]
    fn play<B: Bits>(masks: &Masks<B>, node: &Node<B>, index: u32) -> Node<B> {
        let bit = B::bit(index);
        if (node.playable & bit).any() {
            let new_gaps = masks.last_gaps(masks.sideways_lines_through(index), node.mine | bit);
            let mut next = node.after_drop(masks, index);
            next.my_threats = node.their_threats;
            next.their_threats = node.my_threats | new_gaps;
            return next;
        }
        let column = masks.column(index);
        let lowered = |discs: B| discs & !column | (discs & column & !bit).down(1);
        let mine = lowered(node.theirs);
        let theirs = lowered(node.mine);
        let vacated = (node.mine | node.theirs) ^ (mine | theirs);
        Node {
            mine,
            theirs,
            playable: node.playable & !column | vacated,
            my_threats: Self::threats(masks, mine, theirs),
            their_threats: Self::threats(masks, theirs, mine),
            left: node.left - 1,
            ..*node
        }
    }

    #[inline(always)]
    fn assess<B: Bits>(masks: &Masks<B>, node: &mut Node<B>) {
        if node.left == 0 {
            return node.settle(0);
        }
        let pops = node.mine & masks.bottom_row;
        let pops_that_make_a_line =
            |discs: B, gaps: B| pops & masks.bottoms_of(masks.below(discs) & gaps);
        let my_drops = (node.my_threats | masks.atop_stacks(node.mine)) & node.playable;
        if (my_drops | pops_that_make_a_line(node.mine, node.my_threats)).any() {
            return node.settle(node.score_in(1));
        }

        let their_drops = node.their_threats | masks.atop_stacks(node.theirs);
        let drops = safe_drops(node.playable, their_drops, masks.below(node.their_threats));
        node.moves = drops | pops & !pops_that_make_a_line(node.theirs, node.their_threats);
        // Nobody has to hand the opponent a line, since there is always a drop to make or a draw to claim.
        node.min = if node.playable.any() {
            -node.score_in(2)
        } else {
            0
        };
        node.max = if node.moves.any() {
            node.score_in(3)
        } else {
            node.min
        };
    }

    #[inline(always)]
    fn merit<B: Bits>(masks: &Masks<B>, node: &Node<B>, index: u32, next: &Node<B>) -> i32 {
        let is_forcing = (next.their_threats & next.playable).any();
        let is_pop = (node.mine & B::bit(index)).any();
        let cell = if is_pop {
            POP
        } else {
            masks.lines_through(index).len() as i32
        };
        let gaps = next.their_threats.count() as i32 - next.my_threats.count() as i32;
        SIDEWAYS_GAP * gaps + FORCING_MOVE * i32::from(is_forcing) + cell
    }
}

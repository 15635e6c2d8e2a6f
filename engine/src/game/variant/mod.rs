//! The ways of playing: what the moves are, how a game ends, and how a position is judged. Each has one file.
//!
//! A joined edge and blocked cells change only the table of lines, and filled sides only the start, so each of them
//! combines with any variant that the rules allow.

mod classic;
mod misere;
mod pop_out;
mod standing_threats;

use classic::Classic;
use misere::Misere;
use pop_out::PopOut;

use super::{Board, Cells, Lines, Masks, Node, Player, Rules, Spot};
use crate::word::Bits;

/// The two functions that choose a rule set's variant. Nothing else names one.
impl Rules {
    pub(crate) fn variant(self) -> &'static dyn Variant {
        if self.pop_out {
            &PopOut
        } else if self.misere {
            &Misere
        } else {
            &Classic
        }
    }

    /// Runs a job as compiled for this rule set's variant, over the narrowest masks that hold its board.
    pub(crate) fn with_tree<J: TreeJob>(self, job: J) -> J::Output {
        fn run<T: Tree, J: TreeJob>(rules: Rules, job: J) -> J::Output {
            let lines = Lines::of(rules);
            if rules.fits_one_word() {
                job.run::<T, _>(lines.narrow_masks())
            } else {
                job.run::<T, _>(lines.wide_masks())
            }
        }
        if self.pop_out {
            run::<PopOut, J>(self, job)
        } else if self.misere {
            run::<Misere, J>(self, job)
        } else {
            run::<Classic, J>(self, job)
        }
    }
}

/// Work that can be done for any [`Tree`].
pub(crate) trait TreeJob {
    type Output;

    fn run<T: Tree, B: Bits>(self, masks: &Masks<B>) -> Self::Output;
}

/// The first plies at which the mover could win and could lose, where the next ply is 1.
#[derive(Clone, Copy)]
pub(crate) struct Soonest {
    pub win: u8,
    pub loss: u8,
}

/// What a look at the next plies leaves of a position. A number counts plies, and the next one is 1.
#[derive(Clone, Copy)]
pub(crate) enum Choices {
    Draw,
    WinsIn(u8),
    LosesIn(u8),
    /// Every other move loses at once.
    Forced(Spot),
    /// No move outside these is better than all of them.
    Among(Cells),
}

/// A way of playing, as positions, the lookahead and the levels see it.
pub(crate) trait Variant: Sync {
    /// Whether a line wins the game for its owner.
    fn lines_win(&self) -> bool {
        true
    }

    /// Whether a disc stays where it is played.
    fn discs_stay(&self) -> bool {
        true
    }

    /// The ply at which a game ends at the latest.
    fn length(&self, rules: Rules) -> u8 {
        rules.area() - rules.blocked.len()
    }

    /// The pops that the owner of these discs may make.
    fn pops(&self, _discs: Cells) -> Cells {
        Cells::ZERO
    }

    /// How soon a game can end, whatever is played.
    fn soonest_end(&self) -> Soonest;

    /// How soon a game can end if the mover has [`Choices::Among`] and takes one.
    fn soonest_end_after_choice(&self) -> Soonest;

    /// The moves that would win at once, were it the player's turn.
    fn wins(&self, board: &Board, player: Player) -> Cells;

    /// The mover's moves that lose the game on the spot.
    fn self_defeats(&self, board: &Board) -> Cells;

    /// Whether the opponent can win at once after this move, which does not end the game.
    fn lets_opponent_win(&self, board: &Board, spot: Spot) -> bool;

    /// The moves that are worth a search.
    fn choices(&self, board: &Board) -> Choices;

    /// A guess at what a quiet position is worth to the mover.
    fn judge(&self, board: &Board) -> i32;
}

/// A way of playing, as the general solver sees it: the same rules over bit masks, compiled into the search.
pub(crate) trait Tree {
    /// Whether the same discs can come about at different plies.
    const REPEATS: bool = false;

    /// The cells that the variant keeps as a player's threats, worked out from nothing.
    fn threats<B: Bits>(masks: &Masks<B>, discs: B, blockers: B) -> B {
        masks.last_gaps(masks.all_lines(), discs) & !blockers
    }

    /// The position after the move on this bit, which does not end the game with a line. It is yet to be assessed.
    #[inline(always)]
    fn play<B: Bits>(masks: &Masks<B>, node: &Node<B>, index: u32) -> Node<B> {
        let discs = node.mine | B::bit(index);
        let threats =
            node.my_threats | masks.last_gaps(masks.lines_through(index), discs) & !node.theirs;
        let mut next = node.after_drop(masks, index);
        next.my_threats = node.their_threats & !B::bit(index);
        next.their_threats = threats & !B::bit(index);
        next
    }

    /// Fills in the node's bounds and its moves, from a look at the next plies. Every move that is left out must score
    /// no more than the lower bound.
    fn assess<B: Bits>(masks: &Masks<B>, node: &mut Node<B>);

    /// How soon a move is worth trying: the higher, the sooner.
    fn merit<B: Bits>(masks: &Masks<B>, node: &Node<B>, index: u32, next: &Node<B>) -> i32;
}

/// The worth of having the move, where a line wins.
const TEMPO: i32 = 30;

/// Turns a worth to the first player into one to the mover.
fn for_mover(board: &Board, worth_to_first: i32) -> i32 {
    if board.mover() == Player::First {
        worth_to_first
    } else {
        -worth_to_first
    }
}

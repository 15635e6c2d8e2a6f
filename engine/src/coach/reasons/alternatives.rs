//! Reasons about the other moves: that there are none, or what is wrong with those that a player would think of.

use super::HintedMove;
use crate::coach::explanation::Fact;
use crate::coach::key::Key;
use crate::coach::tactics::{Effects, with_move};
use crate::coach::win_search::{WinSearch, loss_score, win_score};
use crate::{Bounds, Cell, Outcome, Score};

/// The longest loss, in the opponent's moves, that is held against another move.
const LONGEST_TRAP: u8 = 5;
/// The work for finding such a loss.
const TRAP_WORK: u64 = 3_000;

impl HintedMove<'_> {
    /// It is the only move that is legal, or the only one that is under no threat.
    pub(super) fn no_choice(&self) -> Option<Fact> {
        let others = self.position.legal_moves().len() - 1;
        if others == 0 {
            return self.fact(Key::OnlyLegalMove);
        }
        let can_win = !self.board.wins(self.me).is_empty();
        self.fact(Key::OnlySafeMove)
            .filter(|_| self.effects.closed.len() == others && !can_win)
    }

    /// The best that there is loses to the opponent's second move, so a word about lines would be beside the point.
    pub(super) fn last_try(&self, search: &mut WinSearch) -> Option<Fact> {
        let ceilings = self.proven.others.iter().map(|(_, bounds)| bounds.max);
        let best = ceilings.fold(self.proven.bounds.max, Score::max);
        if best >= Score::DRAW || best > loss_score(self.position, 2) {
            return None;
        }
        let reply = search
            .allow(TRAP_WORK)
            .winning_moves(&self.after, 2, 1)?
            .pop()?;
        Some(self.fact(Key::LastTry)?.cell("reply", reply))
    }

    /// A natural move that a player would think of before this one, or failing those the next, is a trap.
    pub(super) fn trap_among(&self, natural: &[Cell], search: &mut WinSearch) -> Option<Fact> {
        let rivals = match self.tempting_moves(natural) {
            [] => natural.get(1..2).unwrap_or_default(),
            tempting => tempting,
        };
        rivals.iter().find_map(|&other| self.trap(other, search))
    }

    /// The other move loses soon, though not at once, and this one does not.
    fn trap(&self, other: Cell, search: &mut WinSearch) -> Option<Fact> {
        self.bounds_of(other)
            .filter(|bounds| bounds.min < Score::DRAW)?;
        let there = self.position.after_unchecked(other);
        let moves = search
            .allow(TRAP_WORK)
            .fastest_win(&there, LONGEST_TRAP)
            .filter(|&moves| moves > 1)?;
        let loss = -win_score(&there, moves);
        let own = self.proven.bounds;
        let loses_as_soon =
            own.min <= loss && (own.max <= loss || search.wins_within(&self.after, moves)?);
        if loses_as_soon {
            return None;
        }
        let reply = search
            .allow(TRAP_WORK)
            .winning_moves(&there, moves, 1)?
            .pop()?;
        let place = if reply == self.cell {
            "here"
        } else {
            "elsewhere"
        };
        let fact = self.fact(Key::AvoidsForcedLoss)?.cell("other", other);
        Some(
            fact.cell("reply", reply)
                .number("moves", moves.into())
                .word("place", place),
        )
    }

    /// One of these other moves is proven to have a worse outcome.
    pub(super) fn worse_move(&mut self, others: &[Cell]) -> Option<Fact> {
        let own_outcome = self.proven.bounds.min.outcome();
        let (other, outcome) = others.iter().find_map(|&other| {
            let outcome = self.bounds_of(other)?.max.outcome();
            (outcome < own_outcome).then_some((other, outcome))
        })?;
        self.given_cell(other).or_else(|| {
            let cost = if outcome == Outcome::Loss {
                "loss"
            } else {
                "win"
            };
            let fact = self.fact(Key::AvoidsWorseMove)?;
            Some(fact.cell("other", other).word("cost", cost))
        })
    }

    /// The other move lets the opponent make a threat from on top of it.
    fn given_cell(&mut self, other: Cell) -> Option<Fact> {
        let fact = self.fact(Key::AvoidsGivingCell)?.cell("other", other);
        let above = self.rules.above(other)?;
        let theirs = with_move(self.board, other, |board| Effects::of(board, above));
        let &threat = theirs.later_threats.first()?;
        Some(fact.cell("above", above).cell("threat", threat))
    }

    fn bounds_of(&self, other: Cell) -> Option<Bounds> {
        let mut others = self.proven.others.iter();
        others.find_map(|&(cell, bounds)| (cell == other).then_some(bounds))
    }
}

//! Reasons about the end of the game: wins now, in two moves and by force, blocks, and losses that cannot be put off.

use super::HintedMove;
use crate::Cell;
use crate::coach::explanation::Fact;
use crate::coach::key::Key;
use crate::coach::language::{Phrase, Value};
use crate::coach::tactics::{Effects, forks, natural_moves, with_move};
use crate::game::Board;

/// How many exchanges of a forced win a sentence tells. The line has the rest.
const MOST_EXCHANGES_TOLD: usize = 4;

impl HintedMove<'_> {
    pub(super) fn win(&self) -> Option<Fact> {
        let line = self.after.winning_lines().into_iter().next()?.cells;
        let key = if self.cell.is_pop() {
            Key::PopWins
        } else {
            Key::Wins
        };
        let fact = self.fact(key)?.marking(&line);
        Some(
            fact.with("from", Value::Cell(*line.first()?))
                .with("to", Value::Cell(*line.last()?)),
        )
    }

    pub(super) fn block(&self) -> Option<Fact> {
        self.fact(Key::Blocks).filter(|_| self.effects.blocks)
    }

    /// A fork, two stacked threats or a zugzwang.
    pub(super) fn win_in_two(&self) -> Option<Fact> {
        if self.effects.is_fork {
            let fact = self.fact(Key::DoubleThreat)?;
            return Some(fact.any("wins", &self.effects.own_wins));
        }
        if let Some([lower, upper]) = self.effects.stacked {
            let fact = self.fact(Key::StackedThreat)?;
            return Some(fact.cell("lower", lower).cell("upper", upper));
        }
        let fact = self.fact(Key::Zugzwang)?;
        let win_on_top = |reply| {
            let above = self.rules.above(reply)?;
            self.after.completes_line(above, self.me).then_some(above)
        };
        let replies = self.after.legal_moves();
        let wins: Vec<Cell> = replies.into_iter().map(win_on_top).collect::<Option<_>>()?;
        (self.effects.own_wins.is_empty() && !wins.is_empty()).then(|| fact.any("wins", &wins))
    }

    pub(super) fn forced_win(&self) -> Option<Fact> {
        let line = self.proven.line;
        let mut position = *self.position;
        let mut exchanges = Vec::new();
        for &[attack, reply] in line.as_chunks().0.iter().take(MOST_EXCHANGES_TOLD) {
            position = position.after_unchecked(attack);
            // Where discs can move, a block is not the only way to stop a win.
            let id = match position.winning_moves(self.me).len() {
                _ if !self.rules.discs_stay() => "line_answered",
                0 => "line_answered",
                1 => "line_blocked",
                _ => "line_forked",
            };
            exchanges.push(Phrase::new(id).cell("move", attack).cell("reply", reply));
            position = position.after_unchecked(reply);
        }
        let told = if line.len() / 2 > MOST_EXCHANGES_TOLD {
            "part"
        } else {
            "all"
        };
        let fact = self.fact(Key::ForcedWin)?.marking(&line[1..]);
        Some(
            fact.with("last", Value::Cell(*line.last()?))
                .word("told", told)
                .with("play", Value::Sequence(exchanges)),
        )
    }

    pub(super) fn forcing(&self) -> Option<Fact> {
        let &[win] = &self.effects.own_wins[..] else {
            return None;
        };
        // A pop cannot be blocked, and may stop a win as well as a block does.
        let must_block = self.rules.discs_stay() || natural_moves(&self.after) == [win];
        let fact = self.fact(Key::ForcesReply)?;
        (must_block && !win.is_pop()).then(|| fact.cell("win", win))
    }

    pub(super) fn stopped_fork(&mut self) -> Option<Fact> {
        let fact = self.fact(Key::StopsDoubleThreat)?;
        let opponent = self.me.opponent();
        let stopped = forks(self.board, opponent);
        // A threat only puts a fork off, unless the fork is also gone once they have blocked it.
        let block = self.effects.own_wins.iter().find(|win| !win.is_pop());
        let is_safe_after_block = |board: &mut Board| {
            board.wins(opponent).is_empty() && forks(board, opponent).is_empty()
        };
        let is_gone = |board: &mut Board| {
            forks(board, opponent).is_empty()
                && block.is_none_or(|&block| with_move(board, block, is_safe_after_block))
        };
        if stopped.is_empty() || !with_move(self.board, self.cell, is_gone) {
            return None;
        }
        let place = if stopped == [self.cell] {
            "here"
        } else {
            "elsewhere"
        };
        Some(fact.any("forks", &stopped).word("place", place))
    }

    /// An open two, or else a fork to play next.
    pub(super) fn prepared_fork(&mut self) -> Option<Fact> {
        if !self.effects.own_wins.is_empty() {
            return None;
        }
        if let Some(fact) = self.open_two() {
            return Some(fact);
        }
        let fact = self.fact(Key::PreparesDoubleThreat)?;
        let me = self.me;
        let prepared = with_move(self.board, self.cell, |board| forks(board, me));
        let is_new = !prepared.is_empty() && forks(self.board, me).is_empty();
        is_new.then(|| fact.any("forks", &prepared))
    }

    pub(super) fn no_safe_move(&mut self) -> Option<Fact> {
        let fact = self.fact(Key::NoSafeMove)?;
        let loses = |cell| Effects::of(self.board, cell).loses_at_once();
        let is_hopeless = self.position.legal_moves().into_iter().all(loses);
        let wins = &self.effects.their_wins;
        (is_hopeless && !wins.is_empty()).then(|| fact.any("wins", wins))
    }
}

//! Reasons for rules in which whoever completes a line loses. A threat is then a cell that its player cannot touch, and
//! a safe move is one that completes no line.

use super::HintedMove;
use crate::Cell;
use crate::coach::explanation::Fact;
use crate::coach::key::Key;
use crate::coach::language::Value;
use crate::coach::tactics::with_move;
use crate::game::{Board, Cells};

/// With more safe moves than this, their count says little.
const FEW_SAFE_MOVES: u8 = 4;

fn safe_moves(board: &mut Board) -> Cells {
    board.playable() & !board.self_defeats()
}

impl HintedMove<'_> {
    pub(super) fn unavoidable_line(&mut self) -> Option<Fact> {
        self.fact(Key::MustCompleteLine)
            .filter(|_| safe_moves(self.board).is_empty())
    }

    pub(super) fn forced_line(&self) -> Option<Fact> {
        let line = self.proven.line;
        let fact = self.fact(Key::ForcesLine)?.marking(&line[1..]);
        Some(
            fact.number("moves", line.len() / 2)
                .with("last", Value::Cell(*line.last()?)),
        )
    }

    pub(super) fn avoided_line(&self) -> Option<Fact> {
        let forbidden = self.board.self_defeats().to_vec();
        let fact = self.fact(Key::AvoidsLine)?;
        (!forbidden.is_empty()).then(|| fact.any("cells", &forbidden))
    }

    pub(super) fn forbidden_cell(&self) -> Option<Fact> {
        let fact = self.fact(Key::ForbidsCell)?;
        let above = self.rules.above(self.cell)?;
        self.after
            .completes_line(above, self.me.opponent())
            .then(|| fact.cell("above", above))
    }

    /// `own_safe_moves` are those that the mover could have played.
    pub(super) fn limited_safe_moves(&mut self, own_safe_moves: &[Cell]) -> Option<Fact> {
        let fact = self.fact(Key::LimitsSafeMoves)?;
        let left = with_move(self.board, self.cell, safe_moves);
        let are_some_forbidden = usize::from(left.len()) < self.after.legal_moves().len();
        if !are_some_forbidden || !(1..=FEW_SAFE_MOVES).contains(&left.len()) {
            return None;
        }
        let is_fewest = own_safe_moves
            .iter()
            .all(|&other| with_move(self.board, other, safe_moves).len() >= left.len());
        is_fewest.then(|| {
            fact.all("safe", &left.to_vec())
                .number("count", left.len().into())
        })
    }

    pub(super) fn fewest_lines(&self, own_safe_moves: &[Cell]) -> Option<Fact> {
        let fact = self.fact(Key::FewestLines)?;
        let count = self.own_lines_through(self.cell);
        let is_fewest = own_safe_moves
            .iter()
            .all(|&other| self.own_lines_through(other) >= count);
        is_fewest.then(|| fact.number("count", count))
    }
}

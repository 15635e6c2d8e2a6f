//! Reasons for rules in which a player may pop a disc out of the bottom row.

use super::HintedMove;
use crate::Cell;
use crate::coach::explanation::Fact;
use crate::coach::key::Key;

impl HintedMove<'_> {
    /// The move is a pop that does not lose at once, where the opponent had a win.
    pub(super) fn defending_pop(&self) -> Option<Fact> {
        let fact = self.fact(Key::PopDefends)?;
        let stopped = self.position.winning_moves(self.me.opponent());
        (!stopped.is_empty()).then(|| fact.any("wins", &stopped))
    }

    pub(super) fn threatened_pop(&self) -> Option<Fact> {
        let fact = self.fact(Key::ThreatensPop)?;
        let wins = self.effects.own_wins.iter().copied();
        let pops: Vec<Cell> = wins.filter(|win| win.is_pop()).collect();
        let had_win = !self.board.wins(self.me).is_empty();
        (!pops.is_empty() && !had_win).then(|| fact.any("pops", &pops))
    }

    pub(super) fn shifted_column(&self) -> Option<Fact> {
        let fact = self.fact(Key::PopShifts).filter(|_| self.cell.is_pop())?;
        let column = self.cell.column();
        let discs = self.position.discs();
        let falling = discs.filter(|(cell, _)| cell.column() == column).count() - 1;
        Some(fact.number("count", falling))
    }
}

//! Reasons about threats that cannot be played yet, and about who gets which cells as the board fills up.

use super::HintedMove;
use crate::coach::explanation::Fact;
use crate::coach::follow_up::{self, Prize, parity};
use crate::coach::key::Key;
use crate::coach::shapes::open_lines;
use crate::coach::tactics::{Effects, is_own_row};
use crate::{Cell, Score};

impl HintedMove<'_> {
    /// What follow-up is sure of after the move.
    pub(super) fn plan(&self) -> Option<Fact> {
        let plan = follow_up::plan(&self.after)?;
        let fact = match plan.prize {
            Prize::Threat(threat) => self.fact(Key::FollowUp)?.cell("threat", threat),
            Prize::Line([from, to]) => self
                .fact(Key::FollowUpLine)?
                .cell("from", from)
                .cell("to", to),
            // A plan that only draws would mislead a player who may win, and needs a line of theirs to stop.
            Prize::Draw if self.proven.bounds.max > Score::DRAW => return None,
            Prize::Draw => {
                open_lines(&self.after, self.me.opponent()).next()?;
                self.fact(Key::FollowUpDraw)?
            }
        };
        Some(
            fact.any("loose", &plan.loose)
                .number("count", plan.loose.len())
                .word("rows", plan.rows),
        )
    }

    /// The best of the threats that it makes for later.
    pub(super) fn threat(&self) -> Option<Fact> {
        let kinds = [
            Self::undercutting_threat,
            Self::parity_threat,
            Self::closing_threat,
            Self::plain_threat,
        ];
        let threats = &self.effects.later_threats;
        kinds
            .into_iter()
            .find_map(|kind| threats.iter().find_map(|&threat| kind(self, threat)))
    }

    fn undercutting_threat(&self, threat: Cell) -> Option<Fact> {
        let fact = self.fact(Key::UndercutsThreat)?;
        let above = self.rules.above(threat)?;
        let is_theirs = |cell| self.after.completes_line(cell, self.me.opponent());
        (is_theirs(above) && !is_theirs(threat))
            .then(|| fact.cell("threat", threat).cell("above", above))
    }

    fn parity_threat(&self, threat: Cell) -> Option<Fact> {
        let fact = self.fact(Key::ParityThreat)?.cell("threat", threat);
        is_own_row(self.rules, self.me, threat).then(|| fact.word("rows", parity(threat.row())))
    }

    fn closing_threat(&self, threat: Cell) -> Option<Fact> {
        let fact = self.fact(Key::ClosesColumn)?.cell("threat", threat);
        let below = self.rules.below(threat)?;
        self.after
            .is_playable(below)
            .then(|| fact.cell("below", below))
    }

    fn plain_threat(&self, threat: Cell) -> Option<Fact> {
        Some(self.fact(Key::SetsThreat)?.cell("threat", threat))
    }

    pub(super) fn stopped_threat(&mut self) -> Option<Fact> {
        let fact = self.fact(Key::StopsThreat)?;
        let theirs = Effects::for_player(self.board, self.me.opponent(), self.cell);
        Some(fact.cell("threat", *theirs.later_threats.first()?))
    }

    pub(super) fn waiting(&self) -> Option<Fact> {
        let fact = self.fact(Key::WaitingMove)?;
        let &below = self.effects.closed.first()?;
        let threat = self.rules.above(below)?;
        self.effects
            .is_waiting()
            .then(|| fact.cell("below", below).cell("threat", threat))
    }

    /// One of these other moves would let the opponent block a threat.
    pub(super) fn kept_threat(&self, others: &[Cell]) -> Option<Fact> {
        let fact = self.fact(Key::KeepsThreat)?;
        let under_threats = self.board.below(self.board.threats(self.me));
        let &below = others
            .iter()
            .find(|&&other| other != self.cell && under_threats.contains(other.into()))?;
        Some(
            fact.cell("below", below)
                .cell("threat", self.rules.above(below)?),
        )
    }
}

//! Why a reviewed move was an error: what it allowed, what it passed over, and what that cost.

use super::explanation::{Fact, Key};
use super::follow_up::{self, Prize};
use super::language::Value;
use super::review::{Fault, ReviewedMove};
use super::shapes::{Partners, open_lines_through};
use super::tactics::{Effects, forks, is_own_row, with_move};
use super::win_search::short_win;
use crate::game::Board;
use crate::{Cell, Outcome, Position, Score};

pub(super) struct Mistake<'a> {
    pub reviewed: &'a ReviewedMove,
    pub after: Position,
    pub better: Cell,
    /// A reply that is proven best.
    pub best_reply: Option<Cell>,
    /// The opponent's forced win, if it is short.
    pub win: Option<&'a [Cell]>,
}

impl Mistake<'_> {
    /// At least one reason, the most important first. The board has the position before the move.
    pub fn reasons(&self, board: &mut Board) -> Vec<Fact> {
        let effects = Effects::of(board, self.reviewed.cell);
        let mut facts = self.oversights(&effects);
        if facts.is_empty() {
            let allowed = self.allowed_win(board);
            let missed = self.missed_win(board, &effects);
            facts.extend(allowed.into_iter().chain(missed));
        }
        if facts.is_empty() {
            facts.extend(
                [self.gift(board, &effects), self.omission(board, &effects)]
                    .into_iter()
                    .flatten(),
            );
        }
        facts.extend(self.cost());
        if facts.is_empty() {
            let basis = if self.is_proven_better() {
                "proof"
            } else {
                "chances"
            };
            facts.push(
                self.fact(Key::Weaker)
                    .cell("better", self.better)
                    .word("basis", basis),
            );
        }
        facts
    }

    fn fact(&self, key: Key) -> Fact {
        Fact::new(key, self.reviewed.cell)
    }

    fn is_proven_better(&self) -> bool {
        self.reviewed.best_moves.contains(&self.better)
            && self.reviewed.bounds.max < self.reviewed.best_bounds.min
    }

    /// The wins in one that it overlooked.
    fn oversights(&self, effects: &Effects) -> Vec<Fact> {
        let before = &self.reviewed.before;
        let above = self.reviewed.cell.offset(0, 1);
        let tell = |fault: &Fault| match fault {
            Fault::MissedWin => Some(
                self.fact(Key::MissedWin)
                    .any("wins", &before.winning_moves(before.mover())),
            ),
            Fault::MissedBlock => {
                let wins: Vec<Cell> = effects
                    .unstopped
                    .iter()
                    .copied()
                    .filter(|&win| before.is_playable(win))
                    .collect();
                Some(self.fact(Key::MissedBlock).any("wins", &wins))
            }
            Fault::PlayedUnderThreat => {
                Some(self.fact(Key::PlayedUnderThreat).cell("above", above))
            }
            Fault::AllowedDoubleThreat => None,
        };
        self.reviewed.faults.iter().filter_map(tell).collect()
    }

    fn allowed_win(&self, board: &mut Board) -> Option<Fact> {
        with_move(board, self.reviewed.cell, |board| {
            let first = self.win.map(|line| line[0]);
            let forks = forks(board, board.mover());
            if let Some(fork) = first
                .filter(|first| forks.contains(first))
                .or(forks.first().copied())
            {
                let wins = Effects::of(board, fork).winning_cells;
                return Some(
                    self.fact(Key::AllowedDoubleThreat)
                        .cell("reply", fork)
                        .all("wins", &wins),
                );
            }
            let reply = first?;
            let line = self.win?;
            Some(match Effects::of(board, reply).stacked {
                Some(lower) => {
                    let fact = self.fact(Key::AllowedStackedThreat).cell("reply", reply);
                    fact.cell("lower", lower).cell("upper", lower.offset(0, 1))
                }
                None => {
                    let fact = self
                        .fact(Key::AllowedForcedWin)
                        .marking(line)
                        .number("moves", line.len().div_ceil(2));
                    fact.with("reply", Value::Cell(reply))
                        .with("last", Value::Cell(line[line.len() - 1]))
                }
            })
        })
    }

    fn missed_win(&self, board: &mut Board, effects: &Effects) -> Option<Fact> {
        let instead = Effects::of(board, self.better);
        if instead.is_fork() && !effects.is_fork() {
            return Some(
                self.fact(Key::MissedDoubleThreat)
                    .cell("better", self.better)
                    .all("wins", &instead.winning_cells),
            );
        }
        let best = self
            .reviewed
            .best_bounds
            .score()
            .filter(|_| self.is_proven_better())?;
        let moves = short_win(&self.reviewed.before, best)?;
        Some(
            self.fact(Key::MissedForcedWin)
                .cell("better", self.better)
                .number("moves", moves.into()),
        )
    }

    /// What it gave the opponent that the better move would not have.
    fn gift(&self, board: &mut Board, effects: &Effects) -> Option<Fact> {
        let cell = self.reviewed.cell;
        let before = &self.reviewed.before;
        let above = Some(cell.offset(0, 1)).filter(|_| before.rules().gravity());
        if let &[win] = &effects.winning_cells[..]
            && Some(win) == above
            && before.completes_line(win, before.mover())
        {
            return Some(self.fact(Key::WastedThreat).cell("threat", win));
        }
        let reply = self.best_reply?;
        if let Some(Prize::Threat(threat)) =
            follow_up::plan(&self.after.after_unchecked(reply)).map(|plan| plan.prize)
        {
            return Some(
                self.fact(Key::AllowedFollowUp)
                    .cell("reply", reply)
                    .cell("threat", threat),
            );
        }
        let mut threats_after = |first: Cell| {
            let is_open = before.after_unchecked(first).is_playable(reply);
            with_move(board, first, |board| {
                if is_open {
                    Effects::of(board, reply).later_threats
                } else {
                    Vec::new()
                }
            })
        };
        let made = threats_after(cell);
        let anyway = threats_after(self.better);
        if let Some(&threat) = made.iter().find(|threat| !anyway.contains(threat)) {
            let is_own = is_own_row(before.rules(), self.after.mover(), threat);
            let fact = self
                .fact(Key::AllowedThreat)
                .cell("reply", reply)
                .cell("threat", threat);
            return Some(fact.word(
                "rows",
                if is_own {
                    follow_up::parity(threat.row())
                } else {
                    "mixed"
                },
            ));
        }
        if effects.winning_cells == [reply] {
            return Some(self.fact(Key::IdleThreat).cell("reply", reply));
        }
        (Some(reply) == above).then(|| self.fact(Key::GaveCell).cell("reply", reply))
    }

    /// What the better move would have done.
    fn omission(&self, board: &mut Board, effects: &Effects) -> Option<Fact> {
        let before = &self.reviewed.before;
        let me = self.reviewed.before.mover();
        let fact = |key| self.fact(key).cell("better", self.better);
        let threats = Effects::of(board, self.better).later_threats;
        if let Some(&threat) = threats
            .iter()
            .find(|threat| !effects.new_threats.contains(threat))
        {
            return Some(fact(Key::MissedThreat).cell("threat", threat));
        }
        let left = |least| {
            Some(Partners::of(&self.after, self.better, me.opponent(), least))
                .filter(|it| !it.discs.is_empty())
        };
        let left_line = |partners: Partners| fact(Key::LeftLine).all("discs", &partners.discs);
        let [count, most] = [self.reviewed.cell, self.better]
            .map(|cell| open_lines_through(before, cell, me).count());
        let fewer = (count < most).then(|| {
            fact(Key::FewerLines)
                .number("count", count)
                .number("most", most)
        });
        let (far_fewer, fewer) = if most >= count + 2 {
            (fewer, None)
        } else {
            (None, fewer)
        };
        left(2)
            .map(left_line)
            .or(far_fewer)
            .or_else(|| left(1).map(left_line))
            .or(fewer)
    }

    /// The change in the proven outcome.
    fn cost(&self) -> Option<Fact> {
        let was = self.reviewed.best_bounds.min;
        let is = self.reviewed.bounds;
        if was > Score::DRAW && is.max <= Score::DRAW {
            return Some(
                self.fact(Key::LostWin)
                    .word("now", is.outcome().map_or("unknown", Outcome::name)),
            );
        }
        (was == Score::DRAW && is.max < Score::DRAW).then(|| self.fact(Key::LostDraw))
    }
}

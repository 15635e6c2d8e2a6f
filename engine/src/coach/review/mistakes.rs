//! What was wrong with a reviewed move: what it overlooked, what it allowed, what it passed over, and what that changed.
//!
//! A cause is named only where it is proven, or where the chances fell with it. An error that shows only in a deep proof
//! is told as just that.

use super::Fault;
use super::cost::{Judgement, MoveCost};
use super::proofs::{ProvenMove, bounds_of, is_proven_best};
use crate::coach::explanation::Fact;
use crate::coach::follow_up::{self, Prize};
use crate::coach::key::Key;
use crate::coach::language::Value;
use crate::coach::shapes::{Partners, open_lines_through};
use crate::coach::tactics::{Effects, forks, is_opening, is_own_row, natural_moves, with_move};
use crate::coach::win_search::{LINE_WORK, WinSearch, short_win};
use crate::game::Board;
use crate::{Cell, Outcome, Score};

/// In the opening, a better move must be on so many more lines for that to be worth a word.
const TELLING_LINE_GAP: usize = 2;
/// With no more plies left in the game than this, nothing is far ahead.
const NEAR_END_PLIES: u8 = 13;
/// A line of the opponent's is worth getting in the way of once it holds so many discs.
const DISCS_WORTH_SPOILING: u8 = 2;

/// All that is said against a move. One that is no error has only its faults.
#[derive(Default)]
pub(super) struct Criticism {
    pub faults: Vec<Fault>,
    /// The most important first.
    pub reasons: Vec<Fact>,
    /// The opponent's win, if it is short.
    pub refutation: Vec<Cell>,
    /// Whether there is such a win, and it was not played out in time.
    pub lacks_refutation: bool,
}

pub(super) fn criticise(
    turn: &ProvenMove,
    judgement: &Judgement,
    search: &mut WinSearch,
) -> Criticism {
    let mut board = Board::new(&turn.before);
    let mut played = PlayedMove {
        turn,
        effects: Effects::of(&mut board, turn.cell),
        board,
    };
    let mut oversights = played.oversights();
    let is_fault = |fault: &Fault| oversights.iter().any(|fact| fact.key == fault.key());
    let faults = Fault::ALL.into_iter().filter(is_fault).collect();
    let Some(better) = judgement.correction() else {
        return Criticism {
            faults,
            ..Criticism::default()
        };
    };

    // Beside a win at once, a fork is beside the point.
    if played.effects.loses_at_once() {
        oversights.retain(|fact| fact.key != Key::AllowedDoubleThreat);
    }
    let fork = oversights
        .iter()
        .find(|fact| fact.key == Key::AllowedDoubleThreat);
    let best_reply = fork
        .map(|fact| fact.cells[1])
        .or_else(|| played.best_reply());
    let win_within = turn
        .next
        .and_then(|next| short_win(&turn.after, next.bounds.min));
    let refutation = win_within.and_then(|most| played.their_win(most, best_reply, search));

    let mut reasons = oversights;
    reasons.extend(played.completed_line(better));
    if reasons.is_empty() {
        reasons.extend(refutation.as_ref().and_then(|win| played.allowed_win(win)));
        reasons.extend(played.missed_win(better));
    }
    let is_near = !reasons.is_empty() || win_within.is_some();
    if reasons.is_empty() {
        reasons.extend(played.proven_cause(best_reply));
    }
    let shows_in_chances = judgement.shown_cost >= MoveCost::INACCURACY;
    if reasons.is_empty() && shows_in_chances {
        reasons.extend(played.gift(better, best_reply));
        reasons.extend(played.omission(better));
    }
    let has_cause = !reasons.is_empty();
    reasons.extend(played.changed_outcome(is_near));
    if reasons.is_empty() {
        reasons.extend(played.weaker(better));
    }
    if !has_cause {
        reasons.extend(played.fewer_lines(better));
    }
    Criticism {
        faults,
        reasons,
        lacks_refutation: win_within.is_some() && refutation.is_none(),
        refutation: refutation.unwrap_or_default(),
    }
}

/// A move, and all that its reasons are read from. A method named for a reason gives it if it holds.
struct PlayedMove<'a> {
    turn: &'a ProvenMove<'a>,
    /// The position before the move.
    board: Board,
    effects: Effects,
}

impl PlayedMove<'_> {
    /// The start of a reason, unless the key does not hold under the rules.
    fn fact(&self, key: Key) -> Option<Fact> {
        Fact::under(self.turn.before.rules(), key, self.turn.cell)
    }

    /// A reason that lists these moves as `name`, unless there are none.
    fn listing(&self, key: Key, name: &'static str, moves: &[Cell]) -> Option<Fact> {
        let fact = self.fact(key).filter(|_| !moves.is_empty())?;
        Some(fact.any(name, moves))
    }

    /// The cell on top of the move.
    fn above(&self) -> Option<Cell> {
        self.turn.before.rules().above(self.turn.cell)
    }

    /// The wins in one and the forks that it overlooked, which need no proof.
    fn oversights(&mut self) -> Vec<Fact> {
        if self.effects.wins {
            return Vec::new();
        }
        let mover = self.board.mover();
        let own_wins = self.board.wins(mover).to_vec();
        let earlier_wins = self.board.wins(mover.opponent());
        let their_wins = self.effects.their_wins.iter();
        let (unblocked, mut opened): (Vec<Cell>, Vec<Cell>) =
            their_wins.partition(|&&win| earlier_wins.contains(win.into()));
        let on_top = self.above().filter(|above| opened.contains(above));
        opened.retain(|&win| Some(win) != on_top);

        let facts = [
            self.listing(Key::MissedWin, "wins", &own_wins),
            self.listing(Key::MissedBlock, "wins", &unblocked),
            on_top.and_then(|above| Some(self.fact(Key::PlayedUnderThreat)?.cell("above", above))),
            self.pop_gave_win(&opened),
            self.allowed_fork(),
        ];
        facts.into_iter().flatten().collect()
    }

    fn pop_gave_win(&self, opened: &[Cell]) -> Option<Fact> {
        let fact = self
            .fact(Key::PopGaveWin)
            .filter(|_| self.turn.cell.is_pop())?;
        (self.effects.defeats_self || !opened.is_empty())
            .then(|| fact.any("wins", opened).number("count", opened.len()))
    }

    /// Of several forks it names the one that followed in the game.
    fn allowed_fork(&mut self) -> Option<Fact> {
        let fact = self
            .fact(Key::AllowedDoubleThreat)
            .filter(|_| !self.turn.after.is_over())?;
        let reply = self.turn.reply;
        with_move(&mut self.board, self.turn.cell, |board| {
            let forks = forks(board, board.mover());
            let fork = reply
                .filter(|reply| forks.contains(reply))
                .or(forks.first().copied())?;
            let wins = Effects::of(board, fork).own_wins;
            Some(fact.cell("reply", fork).all("wins", &wins))
        })
    }

    fn completed_line(&self, better: Cell) -> Option<Fact> {
        let fact = self.fact(Key::CompletedLine)?;
        self.effects
            .defeats_self
            .then(|| fact.cell("better", better))
    }

    /// A reply that is proven best: the one that followed in the game, or else the easiest to think of.
    fn best_reply(&self) -> Option<Cell> {
        let next = self.turn.next?;
        let mut replies = self
            .turn
            .reply
            .into_iter()
            .chain(natural_moves(&self.turn.after));
        replies.find(|&reply| is_proven_best(&self.turn.after, next, reply))
    }

    /// The opponent's win, which is proven to take no more than `most` moves.
    fn their_win(
        &self,
        most: u8,
        best_reply: Option<Cell>,
        search: &mut WinSearch,
    ) -> Option<Vec<Cell>> {
        let after = &self.turn.after;
        let search = search.allow(LINE_WORK).renew_grace();
        if self.turn.bounds.score().is_some() {
            return search.line(after, most, best_reply);
        }
        let moves = search.fastest_win(after, most)?;
        search.line(after, moves, None)
    }

    /// The opponent's win, which is no win in one and no fork.
    fn allowed_win(&mut self, win: &[Cell]) -> Option<Fact> {
        let (&reply, &last) = win.first().zip(win.last())?;
        let moves = win.len().div_ceil(2);
        if moves == 1 {
            return Some(self.fact(Key::AllowedZugzwang)?.cell("reply", reply));
        }
        let stacked = with_move(&mut self.board, self.turn.cell, |board| {
            Effects::of(board, reply).stacked
        });
        if let (Some(fact), Some([lower, upper])) = (self.fact(Key::AllowedStackedThreat), stacked)
        {
            let fact = fact.cell("reply", reply);
            return Some(fact.cell("lower", lower).cell("upper", upper));
        }
        let fact = self.fact(Key::AllowedForcedWin)?.marking(win);
        Some(
            fact.number("moves", moves)
                .with("reply", Value::Cell(reply))
                .with("last", Value::Cell(last)),
        )
    }

    /// The short win that the better move starts, which is no win in one.
    fn missed_win(&mut self, better: Cell) -> Option<Fact> {
        let instead = Effects::of(&mut self.board, better);
        if instead.is_fork && !self.effects.is_fork {
            let fact = self.fact(Key::MissedDoubleThreat)?.cell("better", better);
            return Some(fact.all("wins", &instead.own_wins));
        }
        let score = bounds_of(self.turn.solution, better)
            .score()
            .filter(|_| self.is_proven_behind(better))?;
        let moves = short_win(&self.turn.before, score)?;
        let key = if moves == 1 {
            Key::MissedZugzwang
        } else {
            Key::MissedForcedWin
        };
        let fact = self.fact(key)?.cell("better", better);
        Some(fact.number("moves", moves.into()))
    }

    /// A cause that holds however far off its result is: a threat thrown away, or a follow-up that cannot be stopped.
    fn proven_cause(&self, best_reply: Option<Cell>) -> Option<Fact> {
        let before = &self.turn.before;
        if let &[win] = &self.effects.own_wins[..]
            && Some(win) == self.above()
            && before.completes_line(win, before.mover())
        {
            return Some(self.fact(Key::WastedThreat)?.cell("threat", win));
        }
        let fact = self
            .fact(Key::AllowedFollowUp)
            .filter(|_| self.turn.changes_outcome())?;
        let reply = best_reply?;
        match follow_up::plan(&self.turn.after.after_unchecked(reply))?.prize {
            Prize::Threat(threat) => Some(fact.cell("reply", reply).cell("threat", threat)),
            Prize::Line(_) | Prize::Draw => None,
        }
    }

    /// What it gave the opponent that the better move would not have.
    fn gift(&mut self, better: Cell, best_reply: Option<Cell>) -> Option<Fact> {
        let reply = best_reply.or(self.turn.reply)?;
        if let Some(fact) = self.allowed_threat(better, reply) {
            return Some(fact);
        }
        let best_reply = best_reply?;
        let key = if self.effects.own_wins == [best_reply] {
            Key::IdleThreat
        } else if Some(best_reply) == self.above() {
            Key::GaveCell
        } else {
            return None;
        };
        Some(self.fact(key)?.cell("reply", best_reply))
    }

    fn allowed_threat(&mut self, better: Cell, reply: Cell) -> Option<Fact> {
        let fact = self.fact(Key::AllowedThreat)?;
        let before = &self.turn.before;
        let mut threats_after = |first: Cell| {
            if !before.after_unchecked(first).is_playable(reply) {
                return Vec::new();
            }
            with_move(&mut self.board, first, |board| {
                Effects::of(board, reply).later_threats
            })
        };
        let made_anyway = threats_after(better);
        let mut made = threats_after(self.turn.cell).into_iter();
        let threat = made.find(|threat| !made_anyway.contains(threat))?;
        let rows = if is_own_row(before.rules(), self.turn.after.mover(), threat) {
            follow_up::parity(threat.row())
        } else {
            "mixed"
        };
        let fact = fact.cell("reply", reply).cell("threat", threat);
        Some(fact.word("rows", rows))
    }

    /// What the better move would have done.
    fn omission(&mut self, better: Cell) -> Option<Fact> {
        let mut threats = Effects::of(&mut self.board, better)
            .later_threats
            .into_iter();
        if let Some(threat) = threats.find(|threat| !self.effects.new_threats.contains(threat)) {
            let fact = self.fact(Key::MissedThreat)?.cell("better", better);
            return Some(fact.cell("threat", threat));
        }
        let fact = self.fact(Key::LeftLine)?.cell("better", better);
        let after = &self.turn.after;
        let discs = Partners::of(after, better, after.mover(), DISCS_WORTH_SPOILING).discs;
        (!discs.is_empty()).then(|| fact.all("discs", &discs))
    }

    /// The change in the proven outcome. `is_near` says that a short win or loss shows it.
    fn changed_outcome(&self, is_near: bool) -> Option<Fact> {
        if !self.turn.changes_outcome() {
            return None;
        }
        let fact = if self.turn.best.min > Score::DRAW {
            let now = self.turn.bounds.outcome().map_or("unknown", Outcome::name);
            self.fact(Key::LostWin)?.word("now", now)
        } else {
            self.fact(Key::LostDraw)?
        };
        let ends_soon = self.turn.after.plies_left() <= NEAR_END_PLIES;
        let horizon = if is_near || ends_soon { "near" } else { "far" };
        Some(fact.word("horizon", horizon))
    }

    fn weaker(&self, better: Cell) -> Option<Fact> {
        let basis = if self.is_proven_behind(better) {
            "proof"
        } else {
            "chances"
        };
        let fact = self.fact(Key::Weaker)?.cell("better", better);
        Some(fact.word("basis", basis))
    }

    /// A rule of thumb for the opening, when there is little else to go by.
    fn fewer_lines(&self, better: Cell) -> Option<Fact> {
        let before = &self.turn.before;
        let are_drops = !self.turn.cell.is_pop() && !better.is_pop();
        let fact = self
            .fact(Key::FewerLines)
            .filter(|_| are_drops && is_opening(before))?;
        let lines_through = |cell| open_lines_through(before, cell, before.mover()).count();
        let count = lines_through(self.turn.cell);
        let most = lines_through(better);
        (most >= count + TELLING_LINE_GAP).then(|| {
            fact.cell("better", better)
                .number("count", count)
                .number("most", most)
        })
    }

    fn is_proven_behind(&self, better: Cell) -> bool {
        self.turn.bounds.max < bounds_of(self.turn.solution, better).min
    }
}

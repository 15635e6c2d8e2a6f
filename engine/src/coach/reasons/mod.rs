//! Why a hinted move is played: of all that is true of it, the few things that matter most.
//!
//! This file puts the reasons in order. The others find them: a method named for a reason gives it if it holds.

mod alternatives;
mod lines;
mod losing_lines;
mod pops;
mod threats;
mod wins;

use super::explanation::Fact;
use super::key::Key;
use super::tactics::{Effects, is_opening, natural_moves_on};
use super::win_search::WinSearch;
use crate::game::Board;
use crate::{Bounds, Cell, Player, Position, Rules};

const MOST_REASONS: usize = 3;
/// How many of the moves that a player would think of before the hint are examined.
const MOST_TEMPTING: usize = 2;
/// A win of more plies than this is easier to play with a plan than move by move.
const LONGEST_WIN_WITHOUT_PLAN_PLIES: usize = 5;

/// What is proven about a move and the others.
pub(super) struct Proven<'a> {
    pub bounds: Bounds,
    pub others: &'a [(Cell, Bounds)],
    /// Best play to the end, if the move wins soon.
    pub line: &'a [Cell],
}

/// At least one reason, the most important first.
pub(super) fn reasons(
    position: &Position,
    board: &mut Board,
    cell: Cell,
    proven: &Proven,
    search: &mut WinSearch,
) -> Vec<Fact> {
    let mut hinted = HintedMove {
        rules: position.rules(),
        position,
        after: position.after_unchecked(cell),
        me: position.mover(),
        cell,
        effects: Effects::of(board, cell),
        board,
        proven,
    };
    let mut facts = if hinted.effects.wins {
        present([hinted.win()])
    } else if !hinted.rules.lines_win() {
        hinted.where_lines_lose(search)
    } else if hinted.effects.loses_at_once() {
        present([
            hinted.block(),
            hinted.no_safe_move(),
            hinted.shifted_column(),
        ])
    } else if !proven.line.is_empty() {
        hinted.for_a_short_win()
    } else if hinted.effects.blocks {
        present([
            hinted.block(),
            hinted.win_in_two(),
            hinted.plan(),
            hinted.threat(),
        ])
    } else if cell.is_pop() {
        hinted.for_a_pop(search)
    } else {
        hinted.for_a_free_move(search)
    };
    facts.truncate(MOST_REASONS);
    if facts.is_empty() {
        facts.extend(hinted.fact(Key::Quiet));
    }
    facts
}

fn present<const N: usize>(facts: [Option<Fact>; N]) -> Vec<Fact> {
    facts.into_iter().flatten().collect()
}

/// A move, and all that its reasons are read from.
struct HintedMove<'a> {
    rules: Rules,
    position: &'a Position,
    after: Position,
    /// The position, as a board.
    board: &'a mut Board,
    me: Player,
    cell: Cell,
    effects: Effects,
    proven: &'a Proven<'a>,
}

impl HintedMove<'_> {
    /// The start of a reason, unless the key does not hold under the rules.
    fn fact(&self, key: Key) -> Option<Fact> {
        Fact::under(self.rules, key, self.cell)
    }

    /// The win, and what plays a part in it. Another threat would be beside the point.
    fn for_a_short_win(&mut self) -> Vec<Fact> {
        let win_in_two = self.win_in_two();
        let line = self.proven.line;
        let plays_a_part = |fact: &Fact| win_in_two.is_none() && line.contains(&fact.cells[1]);
        let threat = self.threat().filter(plays_a_part);
        let fork = self
            .prepared_fork()
            .filter(|fact| fact.key == Key::OpenTwo || plays_a_part(fact));
        let plan = self
            .plan()
            .filter(|_| line.len() > LONGEST_WIN_WITHOUT_PLAN_PLIES);
        present([
            win_in_two,
            self.forced_win(),
            self.open_three(),
            self.block(),
            plan,
            threat,
            fork,
        ])
    }

    /// The reasons for a drop that nothing forces, and that has no short win.
    fn for_a_free_move(&mut self, search: &mut WinSearch) -> Vec<Fact> {
        if let Some(fact) = self.win_in_two() {
            return present([Some(fact), self.open_three()]);
        }
        if let Some(fact) = self.no_choice().or_else(|| self.last_try(search)) {
            return present([Some(fact), self.plan(), self.threat(), self.waiting()]);
        }
        let natural = natural_moves_on(self.board);
        let tempting = self.tempting_moves(&natural);
        let stopped_fork = self.stopped_fork();
        let trap = match stopped_fork {
            Some(_) => None,
            None => self.trap_among(&natural, search),
        };
        let worse_move = self.worse_move(tempting).filter(|_| trap.is_none());
        let mut facts = present([
            stopped_fork,
            self.plan(),
            self.threat(),
            self.threatened_pop(),
            trap,
            self.kept_threat(tempting),
            self.stopped_threat(),
            self.forcing(),
            self.open_two_blocked(),
            self.prepared_fork(),
        ]);

        // A line with two discs says more than a bare result or a rule of thumb, and a line with one says less.
        let (lines, are_lines_strong) = self.lines();
        let (with_cause, bare_result): (Vec<Fact>, Vec<Fact>) = worse_move
            .into_iter()
            .partition(|fact| fact.key == Key::AvoidsGivingCell);
        facts.extend(with_cause);
        if are_lines_strong {
            facts.extend_from_slice(&lines);
        }
        if is_opening(self.position) {
            facts.extend(self.centre());
        }
        facts.extend(bare_result);
        facts.extend(self.waiting());
        if !are_lines_strong {
            facts.extend(lines);
        }
        if !is_opening(self.position) {
            facts.extend(self.centre());
        }
        if facts.is_empty() {
            facts.extend(
                self.kept_threat(&natural)
                    .or_else(|| self.worse_move(&natural))
                    .or_else(|| self.no_lines_left())
                    .or_else(|| self.most_lines()),
            );
        }
        facts
    }

    /// The reasons for a pop that has no short win.
    fn for_a_pop(&mut self, search: &mut WinSearch) -> Vec<Fact> {
        let natural = natural_moves_on(self.board);
        present([
            self.win_in_two(),
            self.defending_pop(),
            self.no_choice(),
            self.stopped_fork(),
            self.threatened_pop(),
            self.trap_among(&natural, search),
            self.shifted_column(),
        ])
    }

    /// The reasons under rules in which whoever completes a line loses.
    fn where_lines_lose(&mut self, search: &mut WinSearch) -> Vec<Fact> {
        if self.effects.defeats_self {
            return present([self.unavoidable_line()]);
        }
        if !self.proven.line.is_empty() {
            return present([
                self.forced_line(),
                self.forbidden_cell(),
                self.avoided_line(),
            ]);
        }
        let natural = natural_moves_on(self.board);
        let trap = self.trap_among(&natural, search);
        let worse_move = self
            .worse_move(self.tempting_moves(&natural))
            .filter(|_| trap.is_none());
        let mut facts = present([
            self.no_choice(),
            trap,
            self.forbidden_cell(),
            self.avoided_line(),
            self.limited_safe_moves(&natural),
            worse_move,
            self.no_lines_left().or_else(|| self.fewest_lines(&natural)),
        ]);
        if facts.is_empty() {
            facts.extend(self.worse_move(&natural));
        }
        facts
    }

    /// The first of the natural moves that a player would think of before this one.
    fn tempting_moves<'n>(&self, natural: &'n [Cell]) -> &'n [Cell] {
        let earlier = natural.iter().take_while(|&&other| other != self.cell);
        &natural[..earlier.count().min(MOST_TEMPTING)]
    }
}

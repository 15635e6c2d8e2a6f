//! Short forced wins, found by the solver with a table of the coach's own and within a fixed amount of work.
//!
//! A win is counted in the winner's moves. Where a line loses, the loser's last move follows those. Every search here
//! returns `None` when its work or the caller's time runs out.

use super::tactics::natural_moves;
use crate::solver::Searcher;
use crate::{Cell, Position, Rules, Score, Status};

/// The longest win that is played out, in the winner's moves.
pub(super) const LONGEST_WIN: u8 = 7;
/// The longest line that a hint or a review shows.
const LONGEST_LINE_PLIES: u8 = 13;
/// The work for playing out a win that is already proven. On 7×6 with gravity a small part of it is enough.
pub(super) const LINE_WORK: u64 = 6_000_000;
/// The work that is done even for a caller whose time has run out.
const GRACE_WORK: u64 = 4_000;

/// The plies that pass between the winner's last move and the end of the game: the loser's move, where a line loses.
fn plies_after_winners_move(rules: Rules) -> u8 {
    u8::from(!rules.lines_win())
}

/// The mover's score for a win in so many moves, one at least. It is a draw's if the game cannot last so long.
pub(super) fn win_score(position: &Position, moves: u8) -> Score {
    let plies = 2 * moves - 1 + plies_after_winners_move(position.rules());
    Score::of_win(position, plies - 1)
}

/// The mover's score for a loss in so many of the opponent's moves, one at least.
pub(super) fn loss_score(position: &Position, moves: u8) -> Score {
    let plies = 2 * moves + plies_after_winners_move(position.rules());
    -Score::of_win(position, plies - 1)
}

/// The moves that the winner still makes in a position of this score, which is not a draw's.
pub(super) fn winners_moves(position: &Position, score: Score) -> u8 {
    let plies = score.plies(position);
    if score > Score::DRAW {
        plies.div_ceil(2)
    } else {
        plies / 2
    }
}

/// The mover's moves to win, if a position of this score is won soon enough for its line to be shown.
pub(super) fn short_win(position: &Position, score: Score) -> Option<u8> {
    let is_short = score > Score::DRAW && score.plies(position) <= LONGEST_LINE_PLIES;
    is_short.then(|| winners_moves(position, score))
}

/// Roughly what a node of the solver's costs, where one of Standard's costs 1.
pub(super) fn node_cost(rules: Rules) -> u64 {
    let area = u64::from(rules.area());
    let is_at_most_large =
        rules.width() <= Rules::LARGE.width() && rules.height() <= Rules::LARGE.height();
    if !rules.plays_plainly() {
        let words = if rules.fits_one_word() { 1 } else { 4 };
        words * u64::from(rules.most_moves()).div_ceil(3)
    } else if !rules.gravity() {
        area.div_ceil(3)
    } else if is_at_most_large {
        1
    } else {
        area.div_ceil(12)
    }
}

pub(super) struct WinSearch<'a> {
    rules: Rules,
    table_bytes: usize,
    /// Made at the first search, since many answers need none.
    searcher: Option<Searcher>,
    stop: &'a mut dyn FnMut(u64) -> bool,
    /// The count of nodes at which the present allowance is spent.
    limit: u64,
    /// The work up to which searches go on although `stop` has fired.
    grace_until: u64,
    pub nodes: u64,
    /// Whether `stop` has fired.
    pub interrupted: bool,
}

impl<'a> WinSearch<'a> {
    pub fn new(rules: Rules, table_bytes: usize, stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self {
            rules,
            table_bytes,
            searcher: None,
            stop,
            limit: 0,
            grace_until: GRACE_WORK,
            nodes: 0,
            interrupted: false,
        }
    }

    /// Gives the searches that follow so much work together, in nodes of the Standard board.
    pub fn allow(&mut self, work: u64) -> &mut Self {
        self.limit = self.nodes + work / node_cost(self.rules);
        self
    }

    /// Lets the searches that follow do a little work even if the caller's time has run out.
    pub fn renew_grace(&mut self) -> &mut Self {
        self.grace_until = self.work() + GRACE_WORK;
        self
    }

    /// The work so far, in nodes of the Standard board.
    pub fn work(&self) -> u64 {
        self.nodes * node_cost(self.rules)
    }

    /// Asks whether the caller still has time for work that could be left out.
    pub fn has_time(&mut self) -> bool {
        let work = self.work();
        self.interrupted = self.interrupted || (self.stop)(work);
        !self.interrupted
    }

    /// Whether the position scores at least `beta`.
    fn reaches(&mut self, position: &Position, beta: Score) -> Option<bool> {
        let start = self.nodes;
        let cost = node_cost(self.rules);
        let mut is_spent = |more: u64| {
            let work = (start + more) * cost;
            let is_past_grace = work > self.grace_until;
            self.interrupted = self.interrupted || is_past_grace && (self.stop)(work);
            start + more >= self.limit || is_past_grace && self.interrupted
        };
        if is_spent(0) {
            return None;
        }
        if self.searcher.is_none() {
            self.searcher = Searcher::private(self.rules, self.table_bytes);
        }
        let (answer, nodes) = self
            .searcher
            .as_mut()?
            .reaches(position, beta, &mut is_spent);
        self.nodes += nodes.max(1);
        answer
    }

    /// Whether the mover has won, or wins within so many moves.
    pub fn wins_within(&mut self, position: &Position, moves: u8) -> Option<bool> {
        let mover = position.mover();
        match moves {
            _ if position.is_over() => Some(position.status() == Status::Won(mover)),
            0 => Some(false),
            1 if self.rules.lines_win() => Some(!position.winning_moves(mover).is_empty()),
            _ => self.reaches(position, win_score(position, moves).max(Score(1))),
        }
    }

    /// Whether the mover's opponent has won, or wins within so many moves.
    pub fn loses_within(&mut self, position: &Position, moves: u8) -> Option<bool> {
        let lost = Status::Won(position.mover().opponent());
        if position.is_over() {
            return Some(position.status() == lost);
        }
        if moves == 0 {
            let loses = |&cell: &Cell| position.after_unchecked(cell).status() == lost;
            return Some(!self.rules.lines_win() && position.legal_moves().iter().all(loses));
        }
        let loss = loss_score(position, moves).min(Score(-1));
        self.reaches(position, Score(loss.0 + 1))
            .map(|holds| !holds)
    }

    /// The length of the mover's fastest win, if one of at most `most` moves is found.
    pub fn fastest_win(&mut self, position: &Position, most: u8) -> Option<u8> {
        for moves in 1..=most {
            if self.wins_within(position, moves)? {
                return Some(moves);
            }
        }
        None
    }

    /// The moves that win within so many, one at least, in natural order, until `enough` are found.
    pub fn winning_moves(
        &mut self,
        position: &Position,
        moves: u8,
        enough: usize,
    ) -> Option<Vec<Cell>> {
        self.winning_among(&natural_moves(position), position, moves, enough)
    }

    /// Those of the `candidates` that win within so many moves, one at least, until `enough` are found.
    pub fn winning_among(
        &mut self,
        candidates: &[Cell],
        position: &Position,
        moves: u8,
        enough: usize,
    ) -> Option<Vec<Cell>> {
        let mut found = Vec::new();
        for &cell in candidates {
            if found.len() < enough
                && self.loses_within(&position.after_unchecked(cell), moves - 1)?
            {
                found.push(cell);
            }
        }
        Some(found)
    }

    /// Best play to the end, where the mover is known to win in exactly so many moves, by `first` if that is given.
    pub fn line(
        &mut self,
        start: &Position,
        moves: u8,
        mut first: Option<Cell>,
    ) -> Option<Vec<Cell>> {
        let mut position = *start;
        let mut line = Vec::new();
        for left in (1..=moves).rev() {
            let attack = first
                .take()
                .or_else(|| self.winning_moves(&position, left, 1)?.pop())?;
            position = position.after_unchecked(attack);
            line.push(attack);
            if position.is_over() {
                break;
            }
            let defence = self.longest_defences(&position, left - 1, 1)?.pop()?;
            position = position.after_unchecked(defence);
            line.push(defence);
        }
        Some(line)
    }

    /// Where the mover is known to lose in exactly so many of the opponent's moves: the defences that last so long, in
    /// natural order, until `enough` are found.
    pub fn longest_defences(
        &mut self,
        position: &Position,
        moves: u8,
        enough: usize,
    ) -> Option<Vec<Cell>> {
        let mut found = Vec::new();
        let natural = natural_moves(position);
        for (place, &cell) in natural.iter().enumerate() {
            if found.len() == enough {
                break;
            }
            let is_last_hope = found.is_empty() && place + 1 == natural.len();
            let after = position.after_unchecked(cell);
            if moves == 0 || is_last_hope || !self.wins_within(&after, moves - 1)? {
                found.push(cell);
            }
        }
        Some(found)
    }
}

//! Short forced wins, found by a solver of the coach's own within a fixed amount of work.
//!
//! A win is counted in the winner's moves. Every search here returns `None` when its work or the caller's time runs out.

use std::cmp::Reverse;

use crate::game::Board;
use crate::solver::Searcher;
use crate::{Cell, Position, Rules, Score};

/// The longest win that is played out: 13 plies.
pub(super) const LONGEST: u8 = 7;
/// The work for playing out a win that is already proven. On 7×6 with gravity a small part of it is enough.
pub(super) const LINE_WORK: u64 = 6_000_000;
/// The work that is done even for a caller whose time has run out.
const GRACE: u64 = 4_000;

pub(super) struct WinSearch<'a> {
    rules: Rules,
    table_bytes: usize,
    /// Made at the first search, since many answers need none.
    searcher: Option<Searcher>,
    stop: &'a mut dyn FnMut(u64) -> bool,
    /// The count of nodes at which the present allowance is spent.
    limit: u64,
    pub nodes: u64,
    /// Whether `stop` has fired.
    pub interrupted: bool,
}

/// Roughly what a node of the solver's costs, where one of Standard's costs 1.
pub(super) fn node_cost(rules: Rules) -> u64 {
    match (rules.gravity(), rules.width() <= 8 && rules.height() <= 7) {
        (true, true) => 1,
        (true, false) => u64::from(rules.area()).div_ceil(12),
        (false, _) => u64::from(rules.area()).div_ceil(3),
    }
}

impl<'a> WinSearch<'a> {
    pub fn new(rules: Rules, table_bytes: usize, stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self {
            rules,
            table_bytes,
            searcher: None,
            stop,
            limit: 0,
            nodes: 0,
            interrupted: false,
        }
    }

    /// Gives the searches that follow so much work together, in nodes of the Standard board.
    pub fn allow(&mut self, work: u64) -> &mut Self {
        self.limit = self.nodes + work / node_cost(self.rules);
        self
    }

    /// Asks whether the caller still has time for work that could be left out.
    pub fn has_time(&mut self) -> bool {
        self.interrupted = self.interrupted || (self.stop)(self.nodes * node_cost(self.rules));
        !self.interrupted
    }

    fn reaches(&mut self, position: &Position, beta: Score) -> Option<bool> {
        let start = self.nodes;
        let cost = node_cost(self.rules);
        let mut is_spent = |more: u64| {
            let work = (start + more) * cost;
            self.interrupted = self.interrupted || work > GRACE && (self.stop)(work);
            start + more >= self.limit || work > GRACE && self.interrupted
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

    /// Whether the mover wins within so many moves.
    pub fn wins_within(&mut self, position: &Position, moves: u8) -> Option<bool> {
        match moves {
            _ if position.is_over() => Some(false),
            0 => Some(false),
            1 => Some(!position.winning_moves(position.mover()).is_empty()),
            _ => self.reaches(
                position,
                Score::of_win(position, 2 * moves - 2).max(Score(1)),
            ),
        }
    }

    /// Whether the mover's opponent wins within so many moves, one at least.
    pub fn loses_within(&mut self, position: &Position, moves: u8) -> Option<bool> {
        if position.is_over() {
            return Some(false);
        }
        let loss = -Score::of_win(position, 2 * moves - 1).max(Score(1));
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

    /// The moves that win within so many, two at least, in natural order, until `enough` are found.
    pub fn winning_moves(
        &mut self,
        position: &Position,
        moves: u8,
        enough: usize,
    ) -> Option<Vec<Cell>> {
        self.winning_among(&natural_moves(position), position, moves, enough)
    }

    /// The same, of these moves only.
    pub fn winning_among(
        &mut self,
        cells: &[Cell],
        position: &Position,
        moves: u8,
        enough: usize,
    ) -> Option<Vec<Cell>> {
        let mut found = Vec::new();
        for &cell in cells {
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
        for left in (2..=moves).rev() {
            let attack = first
                .take()
                .or_else(|| self.winning_moves(&position, left, 1)?.pop())?;
            position = position.after_unchecked(attack);
            let defence = self.longest_defences(&position, left - 1, 1)?.pop()?;
            position = position.after_unchecked(defence);
            line.extend([attack, defence]);
        }
        line.push(first.or(natural_moves(&position).first().copied())?);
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
            let must_be = found.is_empty() && place + 1 == natural.len();
            if found.len() < enough
                && (must_be || !self.wins_within(&position.after_unchecked(cell), moves - 1)?)
            {
                found.push(cell);
            }
        }
        Some(found)
    }
}

/// The moves that a person would consider, the most obvious first: the wins, or else the blocks, or else the moves that
/// are under no threat, or else all. No move that is left out is better than all of these.
pub(super) fn natural_moves(position: &Position) -> Vec<Cell> {
    natural_moves_on(&Board::new(position))
}

pub(super) fn natural_moves_on(board: &Board) -> Vec<Cell> {
    let mover = board.mover();
    let playable = board.playable();
    let safe = playable
        .spots()
        .filter(|&spot| !board.is_under_threat(spot))
        .collect();
    let choices = [board.wins(mover), board.wins(mover.opponent()), safe];
    let mut moves = choices
        .into_iter()
        .find(|cells| !cells.is_empty())
        .unwrap_or(playable)
        .to_vec();
    moves.sort_by(|&a, &b| board.rules().tie_order(a, b));
    moves.sort_by_cached_key(|&cell| Reverse(board.urgency(cell.into())));
    moves
}

/// The winner's moves, if a position of this score is won within [`LONGEST`].
pub(super) fn short_win(position: &Position, score: Score) -> Option<u8> {
    Some(score.plies(position).div_ceil(2)).filter(|&moves| score > Score::DRAW && moves <= LONGEST)
}

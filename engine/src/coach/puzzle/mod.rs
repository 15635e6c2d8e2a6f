//! Puzzles: a position to win in so many moves, with its solution and hints.

mod finder;

use std::fmt;
use std::ops::RangeInclusive;

use super::explanation::Explanation;
use super::language::Language;
use super::reasons::{Proven, reasons};
use super::steps::{Step, steps};
use super::tactics::natural_moves;
use super::win_search::{LINE_WORK, WinSearch, win_score};
use crate::game::Board;
use crate::notation::Game;
use crate::{Bounds, Cell, Position, Rules};

/// The work for finding one puzzle, in the solver's nodes on Standard.
const WORK: u64 = 24_000_000;
/// The work for looking for a line with no second way, in a position that is given.
const ONLY_SOLUTION_WORK: u64 = 30_000;
/// Among how many of the most natural moves a solution's move is looked for.
const LIKELY_MOVES: usize = 15;
/// How many defences are tried for each move of a solution.
const DEFENCES: usize = 3;
const TABLE_BYTES: usize = 256 << 10;

/// A position to win, and the way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game so far.
    pub game: Game,
    /// The moves in which the player to move wins.
    pub win_in: u8,
    /// Best play to the end of the game. Its first move is the only one that wins in time.
    pub solution: Vec<Cell>,
    /// Why the first move wins.
    pub reasons: Vec<Explanation>,
    /// The idea, where to look, and the first move.
    pub steps: [Step; 3],
    /// The nodes that it took to find.
    pub nodes: u64,
}

/// What came of trying to make a puzzle of a given position.
pub(super) struct Attempt {
    pub puzzle: Option<Puzzle>,
    pub was_stopped: bool,
    pub nodes: u64,
    /// The nodes, counted as those of the Standard board.
    pub work: u64,
}

impl Puzzle {
    /// How many of the solver's moves a [`puzzle`] may take.
    pub const WIN_IN: RangeInclusive<u8> = 2..=7;

    /// Makes a puzzle of a game whose mover is proven to win in exactly so many moves, unless a second move is as fast.
    /// The solution has no second way at a later turn either, if such a line is found.
    pub(super) fn of_game(
        game: Game,
        win_in: u8,
        language: &Language,
        stop: &mut dyn FnMut(u64) -> bool,
    ) -> Attempt {
        let position = *game.position();
        let mut search = WinSearch::new(position.rules(), TABLE_BYTES, stop);
        let first_moves = search.allow(LINE_WORK).winning_moves(&position, win_in, 2);
        let solution = match first_moves.as_deref() {
            Some(&[first]) => only_solution(search.allow(ONLY_SOLUTION_WORK), &position, win_in)
                .or_else(|| search.allow(LINE_WORK).line(&position, win_in, Some(first))),
            _ => None,
        };
        let puzzle = solution.map(|line| Self::explained(game, line, language, &mut search));
        Attempt {
            puzzle,
            was_stopped: !search.has_time(),
            nodes: search.nodes,
            work: search.work(),
        }
    }

    fn explained(
        game: Game,
        solution: Vec<Cell>,
        language: &Language,
        search: &mut WinSearch,
    ) -> Self {
        let position = game.position();
        let win_in = solution.len().div_ceil(2) as u8;
        let proven = Proven {
            bounds: Bounds::exactly(win_score(position, win_in)),
            others: &[],
            line: &solution,
        };
        let mut board = Board::new(position);
        let facts = reasons(position, &mut board, solution[0], &proven, search);
        let steps = steps(position, &facts[0], language);
        let reasons = facts.into_iter().map(|fact| fact.explain(language));
        Self {
            game,
            win_in,
            solution,
            reasons: reasons.collect(),
            steps,
            nodes: search.nodes,
        }
    }
}

/// The rules hold no such puzzle, none was found within the work, or the search was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoPuzzle {
    /// The length that was asked for.
    pub win_in: u8,
    /// A length that has a puzzle for the same rules and seed.
    pub instead: Option<u8>,
    /// Whether the caller stopped the search, so that the rules may well hold such a puzzle.
    pub stopped: bool,
    /// The nodes that were searched.
    pub nodes: u64,
}

impl fmt::Display for NoPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.stopped {
            return write!(f, "The search for a puzzle was stopped before its end.");
        }
        write!(
            f,
            "No puzzle with win_in {} was found for these rules",
            self.win_in
        )?;
        match self.instead {
            Some(instead) => write!(f, "; win_in {instead} works."),
            None => write!(
                f,
                ", nor one of another length; try another size of board or length of line."
            ),
        }
    }
}

impl std::error::Error for NoPuzzle {}

/// The puzzle of these rules, length and seed. No other first move wins within two moves more, and each later move of
/// the solver's but the last is the only one that wins in time. It is bounded by work, and the same on every machine.
///
/// `stop` is polled with the work done so far. A search that it ends gives no puzzle, since what it has found by then
/// need not be the seed's.
///
/// ```
/// use fourcast_engine::Rules;
/// use fourcast_engine::coach::{Language, puzzle};
///
/// let daily = puzzle(Rules::STANDARD, 3, 20261225, Language::english(), &mut |_| false)?;
/// assert_eq!(daily.solution.len(), 5);
/// # Ok::<(), fourcast_engine::coach::NoPuzzle>(())
/// ```
pub fn puzzle(
    rules: Rules,
    win_in: u8,
    seed: u32,
    language: &Language,
    stop: &mut dyn FnMut(u64) -> bool,
) -> Result<Puzzle, NoPuzzle> {
    let mut search = WinSearch::new(rules, TABLE_BYTES, stop);
    let found = finder::find(&mut search, rules, win_in, seed, WORK);
    let puzzle =
        found.map(|(game, solution)| Puzzle::explained(game, solution, language, &mut search));
    let mut none = NoPuzzle {
        win_in,
        instead: None,
        stopped: search.interrupted,
        nodes: search.nodes,
    };
    if none.stopped {
        return Err(none);
    }
    if let Some(puzzle) = puzzle {
        return Ok(puzzle);
    }

    // A search with less work is the start of the full one, so what it finds the full one finds too.
    let mut others: Vec<u8> = Puzzle::WIN_IN.filter(|&other| other != win_in).collect();
    others.sort_by_key(|&other| (other > win_in, other.abs_diff(win_in)));
    for other in others {
        let is_likeliest = other == *Puzzle::WIN_IN.start();
        let work = if is_likeliest { WORK / 4 } else { WORK / 16 };
        let mut search = WinSearch::new(rules, TABLE_BYTES, stop);
        let found = finder::find(&mut search, rules, other, seed, work);
        none.nodes += search.nodes;
        none.stopped = search.interrupted;
        none.instead = found.filter(|_| !none.stopped).map(|_| other);
        if none.stopped || none.instead.is_some() {
            break;
        }
    }
    Err(none)
}

/// Where the mover wins in exactly so many moves, a line in which there is no second way at any turn but the last.
fn only_solution(search: &mut WinSearch, position: &Position, moves: u8) -> Option<Vec<Cell>> {
    if moves == 1 {
        return search.line(position, moves, None);
    }
    let natural = natural_moves(position);
    let (likely, unlikely) = natural.split_at(natural.len().min(LIKELY_MOVES));
    let &[attack] = &search.winning_among(likely, position, moves, 2)?[..] else {
        return None;
    };
    let after = position.after_unchecked(attack);
    let defences = search.longest_defences(&after, moves - 1, DEFENCES)?;
    let line = defences.into_iter().find_map(|defence| {
        let rest = only_solution(search, &after.after_unchecked(defence), moves - 1)?;
        Some([attack, defence].into_iter().chain(rest).collect())
    })?;
    // The unlikely moves are many without gravity, and dear to refute, so they wait until the rest has held.
    let second_ways = search.winning_among(unlikely, position, moves, 1)?;
    second_ways.is_empty().then_some(line)
}

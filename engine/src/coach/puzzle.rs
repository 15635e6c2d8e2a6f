//! Puzzles with one solution, found in games between two players who are careful but see only so far.
//!
//! Each move is drawn from the natural ones and put to the solver. One that loses by force is taken back, as a careful
//! player would, so games run long. If it loses in just the moves asked for, and in one way only, it is the puzzle.

use std::cmp::Reverse;
use std::fmt;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::explanation::Explanation;
use super::language::Language;
use super::reasons::{Proven, reasons};
use super::steps::{Step, steps};
use super::win_search::{WinSearch, natural_moves, natural_moves_on, node_cost};
use crate::lookahead::{Board, scatter};
use crate::notation::Game;
use crate::{Bounds, Cell, Position, Rules, Score};

/// A position to win, and the way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game so far. Its player to move wins in exactly the moves asked for.
    pub game: Game,
    /// Each of the solver's moves but the last is the only one that wins in time, and each reply is a longest defence.
    pub solution: Vec<Cell>,
    /// Why the first move wins.
    pub reasons: Vec<Explanation>,
    /// The idea, where to look, and the first move.
    pub steps: [Step; 3],
    /// The nodes that it took to find.
    pub nodes: u64,
}

impl Puzzle {
    /// How many of the solver's moves a puzzle may take.
    pub const WIN_IN: RangeInclusive<u8> = 2..=7;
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

/// Amounts of work, in the solver's nodes on Standard. For one puzzle:
const WORK: u64 = 12_000_000;
/// After this much, a puzzle whose first move is the obvious one will do.
const PATIENCE: u64 = 150_000;
/// For asking whether a move loses. A position that needs more is passed over, since another is soon found.
const TRY_WORK: u64 = 4_000;
/// For proving that a win is the only one.
const PROOF_WORK: u64 = 100_000;
/// For drawing a move, for each cell of the board.
const MOVE_WORK: u64 = 3;
/// How many moves a player considers before settling for one that loses.
const TRIES: usize = 8;
/// Among how many of the most natural moves a solution's move is looked for, and how many defences are tried for each.
const LIKELY: usize = 15;
const DEFENCES: usize = 3;
const TABLE_BYTES: usize = 256 << 10;

/// The puzzle of these rules, length and seed. It is bounded by work, and the same on every machine.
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
    let mut stopped = false;
    let found = search_and_explain(rules, win_in, seed, language, &mut |work| {
        stopped = stopped || stop(work);
        stopped
    });
    if !stopped {
        return found;
    }
    Err(NoPuzzle {
        win_in,
        instead: None,
        stopped,
        nodes: found.map_or_else(|none| none.nodes, |puzzle| puzzle.nodes),
    })
}

fn search_and_explain(
    rules: Rules,
    win_in: u8,
    seed: u32,
    language: &Language,
    stop: &mut dyn FnMut(u64) -> bool,
) -> Result<Puzzle, NoPuzzle> {
    let (found, mut nodes) = find(rules, win_in, seed, WORK, stop);
    let Some((game, solution)) = found else {
        // A search with less work is the start of the full one, so what it finds the full one finds too.
        let mut others: Vec<u8> = Puzzle::WIN_IN.filter(|&other| other != win_in).collect();
        others.sort_by_key(|&other| (other > win_in, other.abs_diff(win_in)));
        let instead = others.into_iter().find(|&other| {
            let work = if other == 2 { WORK / 2 } else { WORK / 8 };
            let (found, more) = find(rules, other, seed, work, stop);
            nodes += more;
            found.is_some()
        });
        return Err(NoPuzzle {
            win_in,
            instead,
            stopped: false,
            nodes,
        });
    };
    let position = game.position();
    let proven = Proven {
        bounds: Bounds::exactly(Score::of_win(position, 2 * win_in - 2)),
        others: &[],
        line: &solution,
    };
    let mut search = WinSearch::new(rules, TABLE_BYTES, stop);
    let facts = reasons(
        position,
        &mut Board::new(position),
        solution[0],
        &proven,
        &mut search,
    );
    let steps = steps(position, &facts[0], language);
    let reasons = facts
        .into_iter()
        .map(|fact| fact.explain(language))
        .collect();
    Ok(Puzzle {
        game,
        solution,
        reasons,
        steps,
        nodes,
    })
}

/// A game and its solution.
type Found = (Game, Vec<Cell>);

fn find(
    rules: Rules,
    win_in: u8,
    seed: u32,
    work: u64,
    stop: &mut dyn FnMut(u64) -> bool,
) -> (Option<Found>, u64) {
    if !Puzzle::WIN_IN.contains(&win_in) || 2 * win_in >= rules.area() {
        return (None, 0);
    }
    let search = WinSearch::new(rules, TABLE_BYTES, stop);
    let rng = Rng::with_seed(scatter(u64::from(seed) << 8 | u64::from(win_in)));
    let mut finder = Finder {
        rules,
        win_in,
        search,
        rng,
        work,
        draws: 0,
        obvious: None,
    };
    let mut found = None;
    while found.is_none() && !finder.is_done() {
        found = finder.play_game();
    }
    (found.or(finder.obvious), finder.search.nodes)
}

struct Finder<'a> {
    rules: Rules,
    win_in: u8,
    search: WinSearch<'a>,
    /// Draw only numbers of a fixed width from it: a `usize` would differ between platforms.
    rng: Rng,
    work: u64,
    /// The moves drawn so far.
    draws: u64,
    /// The first puzzle whose first move is the most natural one.
    obvious: Option<Found>,
}

impl Finder<'_> {
    fn is_done(&mut self) -> bool {
        let spent = self.search.nodes * node_cost(self.rules)
            + self.draws * MOVE_WORK * u64::from(self.rules.area());
        let allowed = if self.obvious.is_some() {
            PATIENCE.min(self.work)
        } else {
            self.work
        };
        spent >= allowed || !self.search.has_time()
    }

    fn play_game(&mut self) -> Option<Found> {
        // Puzzles are taken from some move on, or most would come from the first few positions that have one.
        // Without gravity a crowded board has only short wins.
        let most = if self.rules.gravity() {
            30
        } else {
            3 * self.rules.connect()
        };
        let latest = (self.rules.area() / 2)
            .min(self.rules.area() - 2 * self.win_in)
            .min(most);
        let earliest = self.rng.u8(latest / 3..=latest);
        let mut game = Game::new(self.rules);
        let mut board = Board::new(&Position::new(self.rules));
        while self.rules.area() - game.position().ply() >= 2 * self.win_in && !self.is_done() {
            let is_wanted = game.position().ply() >= earliest;
            let mut choice = None;
            for cell in self.draw_moves(&board) {
                let after = game.position().after_unchecked(cell);
                let loses_in = self.loses_in(&after, if is_wanted { self.win_in } else { 2 });
                if is_wanted && loses_in == Some(self.win_in) {
                    let mut game = game.clone();
                    game.play(cell).ok()?;
                    if let Some(found) = self.consider(game) {
                        return Some(found);
                    }
                }
                choice = choice.max(Some((loses_in.unwrap_or(u8::MAX), cell)));
                if loses_in.is_none() {
                    break;
                }
            }
            // A player may overlook a longer win, but the game is over when there is one in a single move.
            let (_, cell) = choice.filter(|&(loses_in, _)| loses_in > 1)?;
            game.play(cell).ok()?;
            board.play(cell.into());
        }
        None
    }

    /// A few of the natural moves, the more urgent more likely first.
    fn draw_moves(&mut self, board: &Board) -> Vec<Cell> {
        self.draws += 1;
        let mut moves = natural_moves_on(board);
        moves.sort_by_cached_key(|&cell| {
            Reverse((board.urgency(cell.into()) + 8) * self.rng.i32(10..100))
        });
        moves.truncate(TRIES);
        moves
    }

    /// Whether the mover is found to win within `most` moves: 1, `most` if it takes just so many, or else one less.
    fn loses_in(&mut self, position: &Position, most: u8) -> Option<u8> {
        let search = self.search.allow(TRY_WORK);
        if search.wins_within(position, 1)? {
            return Some(1);
        }
        search.wins_within(position, most).filter(|&wins| wins)?;
        Some(most - u8::from(search.allow(PROOF_WORK).wins_within(position, most - 1)?))
    }

    /// The game's puzzle, if it has one solution and that does not start with the obvious move.
    fn consider(&mut self, game: Game) -> Option<Found> {
        self.search.allow(PROOF_WORK);
        let solution = self.only_solution(game.position(), self.win_in)?;
        if natural_moves(game.position()).first() != solution.first() {
            return Some((game, solution));
        }
        self.obvious.get_or_insert((game, solution));
        None
    }

    /// Where the mover wins in exactly so many moves, a line in which there is no second way at any turn but the last.
    fn only_solution(&mut self, position: &Position, moves: u8) -> Option<Vec<Cell>> {
        if moves == 1 {
            return Some(vec![*natural_moves(position).first()?]);
        }
        let natural = natural_moves(position);
        let (likely, others) = natural.split_at(natural.len().min(LIKELY));
        let &[attack] = &self.search.winning_among(likely, position, moves, 2)?[..] else {
            return None;
        };
        let after = position.after_unchecked(attack);
        let defences = self.search.longest_defences(&after, moves - 1, DEFENCES)?;
        let line = defences.into_iter().find_map(|defence| {
            let rest = self.only_solution(&after.after_unchecked(defence), moves - 1)?;
            Some([attack, defence].into_iter().chain(rest).collect())
        })?;
        // The unlikely moves are many without gravity, and dear to refute, so they wait until the rest has held.
        self.search
            .winning_among(others, position, moves, 1)?
            .is_empty()
            .then_some(line)
    }
}

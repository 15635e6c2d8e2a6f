//! Finds puzzles in games between two players who are careful but see only so far.
//!
//! Each move is drawn from the natural ones and put to the solver. One that loses by force is taken back, as a careful
//! player would, so games run long. If it loses in just the moves asked for, and in one way only, it is the puzzle.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{Puzzle, only_solution};
use crate::coach::tactics::{natural_moves, natural_moves_on};
use crate::coach::win_search::{LONGEST_WIN, WinSearch};
use crate::game::{Board, scatter};
use crate::notation::Game;
use crate::{Cell, Position, Rules};

/// No other first move may win within so many moves more. A player who found one would be told that a win is wrong.
const MARGIN: u8 = 2;
/// With fewer legal moves than this, a puzzle can be solved by guessing.
const LEAST_CHOICES: usize = 4;
/// After this much work, a second-best puzzle will do.
const PATIENCE_WORK: u64 = 1_000_000;
/// The work for asking whether a move loses. A position that needs more is passed over, since another is soon found.
const TRY_WORK: u64 = 4_000;
/// The work for proving that a win is the only one.
const PROOF_WORK: u64 = 100_000;
/// The work of drawing a move, for each cell of the board.
const MOVE_WORK: u64 = 3;
/// How many moves a player considers before settling for one that loses.
const TRIES: usize = 8;
/// The wins, in moves, that the players guard against before puzzles are looked for.
const EARLY_CARE: u8 = 2;
/// With gravity, the latest move from which puzzles may start to be looked for.
const LATEST_START: u8 = 30;

/// A game and its solution.
type Found = (Game, Vec<Cell>);

/// The puzzle of these rules, length and seed, if the work is enough. `search` must be new.
pub(super) fn find(
    search: &mut WinSearch,
    rules: Rules,
    win_in: u8,
    seed: u32,
    work: u64,
) -> Option<Found> {
    let start = Position::new(rules);
    if !Puzzle::WIN_IN.contains(&win_in) || start.is_over() || 2 * win_in >= start.empty_cells() {
        return None;
    }
    let mut finder = Finder {
        start,
        win_in,
        search,
        rng: Rng::with_seed(scatter(u64::from(seed) << 8 | u64::from(win_in))),
        work,
        draws: 0,
        second_best: None,
    };
    let mut found = None;
    while found.is_none() && !finder.is_done() {
        found = finder.play_game();
    }
    found.or(finder.second_best)
}

struct Finder<'a, 'stop> {
    start: Position,
    win_in: u8,
    search: &'a mut WinSearch<'stop>,
    /// Draw only numbers of a fixed width from it: a `usize` would differ between platforms.
    rng: Rng,
    work: u64,
    /// The moves drawn so far.
    draws: u64,
    /// The first puzzle whose first move is the most natural one, or one of very few, or may not be the only win.
    second_best: Option<Found>,
}

/// How soon the opponent is found to win after a move. A better move compares higher.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Loss {
    AtOnce,
    /// In fewer moves than were asked about.
    Sooner,
    /// In just the moves that were asked about.
    OnTime,
    NotFound,
}

impl Finder<'_, '_> {
    fn is_done(&mut self) -> bool {
        let drawing = self.draws * MOVE_WORK * u64::from(self.start.rules().area());
        let allowed = if self.second_best.is_some() {
            PATIENCE_WORK.min(self.work)
        } else {
            self.work
        };
        self.search.work() + drawing >= allowed || !self.search.has_time()
    }

    /// The move of a game from which puzzles are taken. Without it most would come from the first positions that have
    /// one.
    fn draw_first_move(&mut self) -> u8 {
        let rules = self.start.rules();
        let cells = self.start.empty_cells();
        // Without gravity a crowded board has only short wins.
        let most = if rules.gravity() {
            LATEST_START
        } else {
            3 * rules.connect()
        };
        let latest = (cells / 2).min(cells - 2 * self.win_in).min(most);
        self.rng.u8(latest / 3..=latest)
    }

    fn play_game(&mut self) -> Option<Found> {
        let first_move = usize::from(self.draw_first_move());
        let mut game = Game::new(self.start.rules());
        let mut board = Board::new(&self.start);
        // Where discs can be popped a game can go on long after the board is crowded, which makes poor puzzles.
        let last_move = usize::from(self.start.empty_cells() - 2 * self.win_in);
        while game.history().len() <= last_move && !self.is_done() {
            let is_wanted = game.history().len() >= first_move;
            let care = if is_wanted { self.win_in } else { EARLY_CARE };
            let mut choice = None;
            for cell in self.draw_moves(&board) {
                let loss = self.loss(&game.position().after_unchecked(cell), care);
                if is_wanted && loss == Loss::OnTime {
                    let mut game = game.clone();
                    game.play(cell).ok()?;
                    if let Some(found) = self.consider(game) {
                        return Some(found);
                    }
                }
                choice = choice.max(Some((loss, cell)));
                if loss == Loss::NotFound {
                    break;
                }
            }
            // A player may overlook a longer win, but the game is over when there is one in a single move.
            let (_, cell) = choice.filter(|&(loss, _)| loss > Loss::AtOnce)?;
            game.play(cell).ok()?;
            if game.position().is_over() {
                break;
            }
            board.play(cell.into());
        }
        None
    }

    /// A few of the natural moves, the more urgent more likely first.
    fn draw_moves(&mut self, board: &Board) -> Vec<Cell> {
        /// Gives a move that is on no line a chance too.
        const LEAST_URGENCY: i32 = 8;
        self.draws += 1;
        let mut moves = natural_moves_on(board);
        moves.sort_by_cached_key(|&cell| {
            Reverse((board.urgency(cell.into()) + LEAST_URGENCY) * self.rng.i32(10..100))
        });
        moves.truncate(TRIES);
        moves
    }

    /// How the position's mover is found to win, if within `most` moves.
    fn loss(&mut self, position: &Position, most: u8) -> Loss {
        let search = self.search.allow(TRY_WORK);
        if search.wins_within(position, 1) == Some(true) {
            return Loss::AtOnce;
        }
        if search.wins_within(position, most) != Some(true) {
            return Loss::NotFound;
        }
        match search.allow(PROOF_WORK).wins_within(position, most - 1) {
            Some(false) => Loss::OnTime,
            Some(true) | None => Loss::Sooner,
        }
    }

    /// Without gravity a move that does not lose soon often wins in the end. So at each of the solver's turns but the
    /// last, the other moves should all lose.
    fn rules_out_slow_wins(&mut self, start: &Position, solution: &[Cell]) -> bool {
        if start.rules().gravity() {
            return true;
        }
        let search = self.search.allow(PROOF_WORK);
        let mut position = *start;
        let exchanges = solution.as_chunks().0.iter();
        for &[attack, defence] in exchanges.take(usize::from(self.win_in) - 1) {
            for other in natural_moves(&position) {
                let after = position.after_unchecked(other);
                if other != attack && search.fastest_win(&after, LONGEST_WIN).is_none() {
                    return false;
                }
            }
            position = position.after_unchecked(attack).after_unchecked(defence);
        }
        true
    }

    /// The game's puzzle, if it has one solution and is not easy.
    fn consider(&mut self, game: Game) -> Option<Found> {
        let position = game.position();
        let solution = only_solution(self.search.allow(PROOF_WORK), position, self.win_in)?;
        let mut others = natural_moves(position);
        let is_easy =
            others.first() == solution.first() || position.legal_moves().len() < LEAST_CHOICES;
        if is_easy && self.second_best.is_some() {
            return None;
        }
        others.retain(|&other| other != solution[0]);
        // A second win is far cheaper to find at the shorter length, and most positions have one.
        self.search.allow(PROOF_WORK);
        for moves in self.win_in + 1..=self.win_in + MARGIN {
            let slower_wins = self.search.winning_among(&others, position, moves, 1)?;
            if !slower_wins.is_empty() {
                return None;
            }
        }
        if is_easy || !self.rules_out_slow_wins(position, &solution) {
            self.second_best.get_or_insert((game, solution));
            return None;
        }
        Some((game, solution))
    }
}

//! The players, and games between them.

use fastrand::Rng;
use fourcast_engine::book::Book;
use fourcast_engine::levels::{self, Level, Strength};
use fourcast_engine::lookahead::{Lookahead, LookaheadTable};
use fourcast_engine::notation::Game;
use fourcast_engine::solver::{Goal, Searcher, Solution, Solver, SolverOptions};
use fourcast_engine::{Cell, Player, Position, Rules, Status};

/// Perfect's budgets stand in for the clock, so that games repeat. Together they take less than the default second.
const PROOF_NODES: u64 = 10_000_000;
const LOOKAHEAD_NODES: u64 = 600_000;

/// A level's move, or with `None` a random one.
pub fn level_move(position: &Position, level: Option<Level>, seed: u32) -> Cell {
    let Some(level) = level else {
        let moves = position.legal_moves();
        let mut rng = Rng::with_seed(u64::from(seed) << 8 | u64::from(position.ply()));
        return moves[rng.u32(..moves.len() as u32) as usize];
    };
    levels::choose(position, level, seed)
        .expect("the game is not over")
        .cell
}

pub fn play(rules: Rules, mut choose: impl FnMut(&Position) -> Cell) -> Game {
    let mut game = Game::new(rules);
    while !game.position().is_over() {
        game.play(choose(game.position()))
            .expect("a player's move is legal");
    }
    game
}

/// The unfinished positions of endless games between random play, Easy and Normal.
pub fn positions(rules: Rules) -> impl Iterator<Item = Position> {
    (0..).flat_map(move |seed: u32| {
        let levels = [
            None,
            Some(Level::Easy),
            Some(Level::Normal),
            Some(Level::Normal),
        ];
        let pair = [levels[seed as usize % 4], levels[seed as usize / 4 % 4]];
        let game = play(rules, |position| {
            level_move(position, pair[position.mover() as usize], !seed)
        });
        game.turns()
            .map(|(position, _)| position)
            .collect::<Vec<_>>()
    })
}

/// The solver with its books, on one thread.
pub struct Referee {
    solver: Solver,
    searcher: Searcher,
    table: LookaheadTable,
}

impl Referee {
    pub fn new() -> Self {
        let solver = Solver::new(SolverOptions {
            books: Book::embedded(),
            ..SolverOptions::default()
        })
        .expect("the defaults work");
        Self {
            searcher: solver.searcher(),
            solver,
            table: LookaheadTable::new(),
        }
    }

    pub fn solve(&mut self, position: &Position, goal: Goal, budget: u64) -> Solution {
        let proof = self
            .solver
            .proof(position, goal)
            .expect("the game is not over");
        self.searcher.prove(&proof, &mut |nodes| nodes >= budget);
        proof.solution()
    }

    /// Perfect's move, and whether the proof behind it was complete.
    pub fn perfect_move(&mut self, position: &Position, seed: u32) -> (Cell, bool) {
        let solution = self.solve(position, Goal::BestMoves, PROOF_NODES);
        let mut lookahead = Lookahead::new(position);
        if !solution.complete {
            lookahead.deepen(&mut self.table, &mut |nodes| nodes >= LOOKAHEAD_NODES);
        }
        (
            levels::perfect(position, &solution, &lookahead, seed)
                .expect("the game is not over")
                .cell,
            solution.complete,
        )
    }
}

fn monte_carlo_move(position: &Position, playouts: u32, seed: u32) -> Cell {
    let mut rng = Rng::with_seed(u64::from(seed) << 8 | u64::from(position.ply()));
    let mut playout = |cell: Cell| {
        let mut end = position.after(cell).expect("the move is legal");
        while let Some(next) = rng.choice(end.legal_moves()) {
            end.play(next).expect("the move is legal");
        }
        match end.status() {
            Status::Won(winner) => 2 * u32::from(winner == position.mover()),
            _ => 1,
        }
    };
    let moves = position.legal_moves().into_iter();
    moves
        .max_by_key(|&cell| (0..playouts).map(|_| playout(cell)).sum::<u32>())
        .expect("the game is not over")
}

/// Anyone who can play a match without the solver.
#[derive(Clone, Copy)]
pub enum Entrant {
    Random,
    Level(Level),
    Dial(u8),
    /// It plays the move after which so many random games end best for it.
    MonteCarlo {
        playouts: u32,
    },
}

impl Entrant {
    pub fn choose(self, position: &Position, seed: u32) -> Cell {
        match self {
            Self::Random => level_move(position, None, seed),
            Self::Level(level) => level_move(position, Some(level), seed),
            Self::MonteCarlo { playouts } => monte_carlo_move(position, playouts, seed),
            Self::Dial(number) => {
                let strength = Strength::new(number).expect("the setting is on the dial");
                levels::choose_at(position, strength, seed)
                    .expect("the game is not over")
                    .cell
            }
        }
    }

    /// A game in which it has the given side, and the first `opening` discs fall at random.
    pub fn play(self, other: Self, side: Player, rules: Rules, opening: u8, seed: u32) -> Game {
        play(rules, |position| match position.mover() == side {
            _ if position.ply() < opening => Self::Random.choose(position, seed),
            true => self.choose(position, seed),
            false => other.choose(position, seed),
        })
    }

    /// Its percentage of the points, from both sides of openings of two random discs.
    pub fn score(self, other: Self, rules: Rules, games: u32) -> f64 {
        let points = |game: u32| {
            let side = Player::BOTH[game as usize % 2];
            match self
                .play(other, side, rules, 2, game / 2)
                .position()
                .status()
            {
                Status::Won(winner) => 100 * u32::from(winner == side),
                _ => 50,
            }
        };
        f64::from((0..games).map(points).sum::<u32>()) / f64::from(games)
    }
}

/// The levels that have a setting of the dial as their match, each with that setting.
pub fn level_strengths() -> impl Iterator<Item = (Level, u8)> {
    Level::ALL
        .into_iter()
        .filter_map(|level| Some((level, Strength::of_level(level)?.get())))
}

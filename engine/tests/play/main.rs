//! The lookahead, the levels and the coach, checked against the solver and against plain definitions.

mod chances;
mod definitions;
mod dial;
mod engine;
mod explanations;
mod hints;
mod languages;
mod levels;
mod lookahead;
mod networks;
mod plain;
mod puzzles;
mod reports;
mod reviews;

use fastrand::Rng;
use fourcast_engine::notation::{Game, Setup};
use fourcast_engine::solver::{Goal, Searcher, Solution, Solver, SolverOptions};
use fourcast_engine::{Bounds, Cell, Position, Rules, Score};

const EVERY_SCORE: Goal = Goal::Moves { weak: false };

fn rules(width: u8, height: u8, connect: u8, gravity: bool) -> Rules {
    Rules::new(width, height, connect, gravity).unwrap()
}

/// The presets, the extremes and some odd sizes.
fn many_rules() -> Vec<Rules> {
    let others = [
        (3, 3, 3, false),
        (5, 5, 4, true),
        (15, 3, 4, true),
        (3, 15, 4, true),
        (10, 7, 5, true),
        (4, 4, 3, true),
    ];
    let others =
        others
            .into_iter()
            .chain([(15, 15, 8, true), (15, 15, 5, false), (5, 4, 4, false)]);
    let presets = [
        Rules::STANDARD,
        Rules::SMALL,
        Rules::LARGE,
        Rules::NO_GRAVITY,
    ];
    presets
        .into_iter()
        .chain(others.map(|(w, h, connect, gravity)| rules(w, h, connect, gravity)))
        .collect()
}

fn game(rules: Rules, moves: &str) -> Game {
    Setup::of_moves(moves).read(rules).unwrap()
}

fn standard(moves: &str) -> Position {
    *game(Rules::STANDARD, moves).position()
}

/// A finished game of random moves, in which the players mostly put off the end.
fn random_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while !game.position().is_over() {
        let position = *game.position();
        let mut moves = position.winning_moves(position.mover().opponent());
        if moves.is_empty() || rng.u8(..10) == 0 {
            moves = position.legal_moves();
        }
        game.play(moves[rng.u32(..moves.len() as u32) as usize])
            .unwrap();
    }
    game
}

/// The unfinished positions of endless random games.
fn positions(rules: Rules, seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        random_game(rules, &mut rng)
            .turns()
            .map(|turn| turn.0)
            .collect::<Vec<_>>()
    })
    .flatten()
}

/// A solution in which nothing is proven.
fn unproven(position: &Position) -> Solution {
    let bounds = Bounds::widest(position);
    let moves = position
        .legal_moves()
        .into_iter()
        .map(|cell| (cell, bounds))
        .collect();
    Solution {
        bounds,
        moves,
        line: Vec::new(),
        complete: false,
    }
}

/// What a proof that was stopped early might have shown of a full solution.
fn loosened(position: &Position, full: &Solution, rng: &mut Rng) -> Solution {
    let widest = Bounds::widest(position);
    let mut loosen = |Bounds { min, max }: Bounds| {
        let mut slack = || [0, 0, 1, 3, 100][rng.u32(..5) as usize];
        Bounds {
            min: Score(min.0.saturating_sub(slack())),
            max: Score(max.0.saturating_add(slack())),
        }
        .intersect(widest)
    };
    let moves = full
        .moves
        .iter()
        .map(|&(cell, bounds)| (cell, loosen(bounds)))
        .collect();
    Solution {
        bounds: loosen(full.bounds),
        moves,
        line: Vec::new(),
        complete: false,
    }
}

fn bounds_of(solution: &Solution, cell: Cell) -> Bounds {
    solution
        .moves
        .iter()
        .find(|(other, _)| *other == cell)
        .unwrap()
        .1
}

struct Oracle(Searcher);

impl Oracle {
    fn new() -> Self {
        Self(Solver::new(SolverOptions::default()).unwrap().searcher())
    }

    fn solve(&mut self, position: &Position, goal: Goal) -> Solution {
        self.0.solve(position, goal).unwrap().0
    }

    /// Positions that are quick to solve, under several rules, each with every move's score.
    fn samples(&mut self, each: usize, seed: u64) -> Vec<(Position, Solution)> {
        let sets = [
            (Rules::STANDARD, 18),
            (Rules::SMALL, 8),
            (rules(5, 5, 4, true), 4),
            (rules(5, 4, 4, false), 8),
            (rules(4, 4, 3, true), 0),
        ];
        let late = |(rules, ply): (Rules, u8)| {
            positions(rules, seed)
                .filter(move |position| position.ply() >= ply)
                .take(each)
        };
        sets.into_iter()
            .flat_map(late)
            .map(|position| (position, self.solve(&position, EVERY_SCORE)))
            .collect()
    }
}

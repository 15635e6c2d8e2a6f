//! The solver and its books, against a plain search that shares no code with them.

mod books;
mod false_books;
mod goals;
mod large_proof;
mod model;
mod plain;
mod scores;
mod signature;
mod sparse_books;
mod variants;
mod wide;

use fastrand::Rng;
use fourcast_engine::solver::{Goal, Searcher, Simd, Solver, SolverOptions};
use fourcast_engine::{Position, Rules, Score};

fn rules(width: u8, height: u8, connect: u8, gravity: bool) -> Rules {
    Rules::new(width, height, connect, gravity).unwrap()
}

fn solver(simd: Simd) -> Solver {
    Solver::new(SolverOptions {
        simd,
        ..SolverOptions::default()
    })
    .unwrap()
}

fn score(searcher: &mut Searcher, position: &Position) -> Score {
    searcher
        .solve(position, Goal::Position { weak: false })
        .unwrap()
        .0
        .bounds
        .score()
        .unwrap()
}

fn dropped(rules: Rules, columns: &str) -> Position {
    let drop = |position: Position, digit: u8| {
        position
            .after(position.free_cell(digit - b'0').unwrap())
            .unwrap()
    };
    columns.bytes().fold(Position::new(rules), drop)
}

/// A position from a random game in which nobody wins or lets the other win at once.
fn quiet(rules: Rules, ply: u8, rng: &mut Rng) -> Position {
    let mut path = vec![Position::new(rules)];
    while path.len() <= ply.into() {
        let position = path[path.len() - 1];
        let mut moves = position.legal_moves();
        rng.shuffle(&mut moves);
        let mut afters = moves.into_iter().map(|cell| position.after(cell).unwrap());
        match afters.find(|after| !after.is_over() && after.winning_moves(after.mover()).is_empty())
        {
            Some(after) => path.push(after),
            None => {
                path.truncate(path.len() - rng.usize(..path.len()).min(rng.usize(..path.len())))
            }
        }
    }
    path[path.len() - 1]
}

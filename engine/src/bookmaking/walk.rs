//! Walks a book's proof that the first player wins, as a service that has just started would have to play it.
//!
//! The walk makes the book's move for the winner and every reply for the defender. Where the book names no move, a
//! search with cold tables has to find one. A position in which that costs too much is a *gap* in the proof.

use std::collections::HashSet;

use crate::book::Book;
use crate::solver::{Goal, Solution, Solver, SolverError, SolverOptions};
use crate::{Cell, Player, Position, Score, Status};

/// The most that finding a winning move may cost: what a slow core searches in the default second.
pub const MOST_COLD_NODES: u64 = 2_000_000;
/// Most positions take far fewer nodes than it takes time to clear large tables, so each has a try with small ones.
const SMALL_TRY_NODES: u64 = 100_000;
const SMALL_TRY_TABLE_MB: usize = 2;

/// What a search with cold tables makes of a position at the end of a book's proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColdSearch {
    /// It finds a winning move in time.
    Wins,
    /// It runs out of nodes.
    Gap,
    /// The first player does not win there, so the proof is false.
    DoesNotWin,
}

/// The positions in which the book's proof leaves the first player to search, mirror images once.
///
/// It lists the games that the first player has failed to win too, and just the empty board if the book has no proof.
pub fn proof_ends(book: &Book) -> Result<Vec<Position>, SolverError> {
    let solver = Solver::new(SolverOptions {
        books: vec![book.clone()],
        table_mb: 1,
        ..SolverOptions::default()
    })?;
    let mut ends = Vec::new();
    let mut seen = HashSet::new();
    let mut to_visit = vec![Position::new(book.rules())];
    while let Some(position) = to_visit.pop() {
        let proof = solver.proof(&position, Goal::BestMoves).ok();
        let Some(cell) = proof.and_then(|proof| winning_move(&proof.solution())) else {
            ends.push(position);
            continue;
        };
        let next = position.after_unchecked(cell);
        let replies = next.legal_moves().into_iter();
        let afters = replies.map(|reply| next.after_unchecked(reply).canonical().0);
        let is_open = |after: &Position| after.status() != Status::Won(Player::First);
        to_visit.extend(afters.filter(is_open).filter(|&after| seen.insert(after)));
    }
    Ok(ends)
}

/// Seeks a winning move as Perfect does, with the books and the size of `options`, and with tables that hold nothing.
pub fn search_cold(
    position: &Position,
    options: &SolverOptions,
    most_nodes: u64,
) -> Result<ColdSearch, SolverError> {
    let small = SolverOptions {
        table_mb: options.table_mb.min(SMALL_TRY_TABLE_MB),
        ..options.clone()
    };
    match search_within(position, small, most_nodes.min(SMALL_TRY_NODES))? {
        ColdSearch::Gap => search_within(position, options.clone(), most_nodes),
        settled => Ok(settled),
    }
}

fn search_within(
    position: &Position,
    options: SolverOptions,
    most_nodes: u64,
) -> Result<ColdSearch, SolverError> {
    let solver = Solver::new(options)?;
    let Ok(proof) = solver.proof(position, Goal::BestMoves) else {
        return Ok(ColdSearch::DoesNotWin);
    };
    let so_far = || match proof.solution() {
        solution if winning_move(&solution).is_some() => ColdSearch::Wins,
        solution if solution.bounds.max <= Score::DRAW => ColdSearch::DoesNotWin,
        _ => ColdSearch::Gap,
    };
    solver.searcher().prove(&proof, &mut |nodes| {
        nodes >= most_nodes || so_far() != ColdSearch::Gap
    });
    Ok(so_far())
}

fn winning_move(solution: &Solution) -> Option<Cell> {
    let &(cell, bounds) = solution.moves.first()?;
    (bounds.min > Score::DRAW).then_some(cell)
}

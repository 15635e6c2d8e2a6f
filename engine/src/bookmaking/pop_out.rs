//! The entries of a proof that the first player wins PopOut.
//!
//! The solver finds such a win by itself, in a few million nodes from the empty board. So a book only has to keep the
//! first few positions, in which that takes too long for a request.

use crate::book::BookEntry;
use crate::solver::{Goal, Searcher, Solver, SolverError, SolverOptions};
use crate::{Bounds, Position, Score, Status};

/// A win that takes more nodes than this from cold tables is kept: a small part of the default second.
const COSTLY_NODES: u64 = 250_000;
/// A draw can seldom be proven, so a search for a win is given up after so many nodes.
const MOST_NODES: u64 = 200_000_000;

/// Why a position has no place in a proof.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NoWin {
    /// The mover does not win, or too slowly to find.
    #[error("no win was found within {MOST_NODES} nodes")]
    NotFound,
    /// The solver could not be set up.
    #[error(transparent)]
    Solver(#[from] SolverError),
}

/// Proves the mover's win with cold tables of the size in `options`, and returns its entry if that was costly.
pub fn costly_win(position: &Position, options: SolverOptions) -> Result<Option<BookEntry>, NoWin> {
    let solver = Solver::new(options)?;
    let proof = solver
        .proof(position, Goal::BestMoves)
        .map_err(|_| NoWin::NotFound)?;
    let winning_move = || {
        let &(cell, bounds) = proof.solution().moves.first()?;
        (bounds.min > Score::DRAW).then_some((cell, bounds.min))
    };
    let nodes = solver.searcher().prove(&proof, &mut |nodes| {
        nodes >= MOST_NODES || winning_move().is_some()
    });
    let (cell, min) = winning_move().ok_or(NoWin::NotFound)?;
    let bounds = Bounds {
        min,
        ..Bounds::widest(position)
    };
    Ok((nodes > COSTLY_NODES).then_some(BookEntry::new(bounds, Some(cell))))
}

/// Whether a search shows that the entry's move wins against every reply, and as soon as the entry says.
pub fn confirms_win(
    solver: &Solver,
    searcher: &mut Searcher,
    position: &Position,
    entry: BookEntry,
) -> bool {
    let Some(next) = entry.by.and_then(|cell| position.after(cell).ok()) else {
        return false;
    };
    let target = entry.bounds.min;
    let mut reaches_target = |position: &Position| {
        let Ok(proof) = solver.proof(position, Goal::Position { weak: false }) else {
            return Score::of_finished(position).is_some_and(|score| score >= target);
        };
        searcher.prove(&proof, &mut |nodes| {
            let Bounds { min, max } = proof.solution().bounds;
            nodes >= MOST_NODES || min >= target || max < target
        });
        proof.solution().bounds.min >= target
    };
    match next.status() {
        Status::InProgress => {
            let mut replies = next.legal_moves().into_iter();
            !next.can_claim_draw() && replies.all(|it| reaches_target(&next.after_unchecked(it)))
        }
        ended => ended == Status::Won(position.mover()),
    }
}

//! Makes [books](crate::book): finds the positions that are worth keeping, collects their entries, and checks them.

mod draft;
mod games;
mod layer;
mod pop_out;
mod walk;
mod win;

pub use draft::{BuildError, Draft};
pub use games::{hint_entries, most_met_first, positions_met};
pub use layer::layer;
pub use pop_out::{NoWin, confirms_win, costly_win};
pub use walk::{ColdSearch, MOST_COLD_NODES, proof_ends, search_cold};
pub use win::{WinProver, winners_positions};

use crate::book::BookEntry;
use crate::solver::{Goal, Searcher};
use crate::{Bounds, Position, Score};

/// What a search shows of the score that an entry bounds, as far as is needed to bear the entry out or not.
///
/// An entry that names a winning move is checked one step deep: the move must win against every reply. That may rest on
/// the deeper entries of the searcher's books. For any other entry, give it a searcher with no book.
pub fn search_again(
    searcher: &mut Searcher,
    position: &Position,
    entry: BookEntry,
) -> Option<Bounds> {
    let mut solve = |position: &Position, weak| {
        let (solution, _nodes) = searcher.solve(position, Goal::Position { weak }).ok()?;
        Some(solution.bounds)
    };
    let winning_move = entry.by.filter(|_| entry.bounds == won(position));
    let Some(cell) = winning_move else {
        let outcome_is_enough = entry.bounds == not_won(position);
        return solve(position, outcome_is_enough);
    };
    let next = position.after(cell).ok()?;
    let still_wins = |reply| {
        solve(&next.after_unchecked(reply), true).is_some_and(|bounds| bounds.min > Score::DRAW)
    };
    if next.legal_moves().into_iter().all(still_wins) {
        Some(won(position))
    } else {
        Some(not_won(position))
    }
}

/// The bounds that say only that the mover wins.
fn won(position: &Position) -> Bounds {
    Bounds {
        min: Score(1),
        ..Bounds::widest(position)
    }
}

/// The bounds that say only that the mover does not win.
fn not_won(position: &Position) -> Bounds {
    Bounds {
        max: Score::DRAW,
        ..Bounds::widest(position)
    }
}

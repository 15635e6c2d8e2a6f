//! Finds what is worth keeping in a sparse [book](crate::book), and checks what one holds.

mod games;
mod win;

pub use games::{hint_entries, positions_met};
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
        Some(
            searcher
                .solve(position, Goal::Position { weak })
                .ok()?
                .0
                .bounds,
        )
    };
    let widest = Bounds::widest(position);
    let Some(cell) = entry.by.filter(|_| {
        entry.bounds
            == Bounds {
                min: Score(1),
                ..widest
            }
    }) else {
        return solve(
            position,
            entry.bounds
                == Bounds {
                    max: Score::DRAW,
                    ..widest
                },
        );
    };
    let next = position.after(cell).ok()?;
    let wins = |reply| {
        solve(&next.after_unchecked(reply), true).is_some_and(|bounds| bounds.min > Score::DRAW)
    };
    Some(if next.legal_moves().into_iter().all(wins) {
        entry.bounds
    } else {
        Bounds {
            max: Score::DRAW,
            ..widest
        }
    })
}

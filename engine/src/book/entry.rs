//! What a book knows of one position.

use super::format::Record;
use super::key;
use crate::{Bounds, Cell, Position, Score};

/// Proven bounds on a position's score, and perhaps a move that reaches the lower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookEntry {
    /// The position's score, for the player to move.
    pub bounds: Bounds,
    /// A move that scores at least `bounds.min`. Books keep it only with gravity.
    pub by: Option<Cell>,
}

impl BookEntry {
    /// Bounds, and the move that reaches the lower one if that is known.
    pub const fn new(bounds: Bounds, by: Option<Cell>) -> Self {
        Self { bounds, by }
    }

    /// What two entries for one position show together.
    pub(super) fn and(self, other: Self) -> Self {
        let (bounds, by) = join((self.bounds, self.by), (other.bounds, other.by));
        Self { bounds, by }
    }

    pub(super) fn of_record(position: &Position, Record { bounds, column }: Record) -> Self {
        Self {
            bounds,
            by: column.and_then(|column| position.free_cell(as_keyed(position, column))),
        }
    }

    pub(super) fn to_record(self, position: &Position) -> Record {
        let by = self.by.filter(|_| position.rules().gravity());
        Record {
            bounds: self.bounds,
            column: by.map(|cell| as_keyed(position, cell.column())),
        }
    }
}

/// The tighter bounds, with the move that reaches the higher of the lower ones. The order of the two does not matter.
pub(super) fn join<M: Ord>(
    one: (Bounds, Option<M>),
    other: (Bounds, Option<M>),
) -> (Bounds, Option<M>) {
    (
        one.0.intersect(other.0),
        (one.0.min, one.1).max((other.0.min, other.1)).1,
    )
}

/// Turns a column of the position into the same column of the image that its key stands for, or back.
fn as_keyed(position: &Position, column: u8) -> u8 {
    let rules = position.rules();
    let is_keyed = key::position(rules, key::of_position(position)) == Some(*position);
    if is_keyed {
        column
    } else {
        rules.width() + 1 - column
    }
}

/// The score, if the next two discs settle it. Books leave such positions out.
pub(super) fn obvious(position: &Position) -> Option<Score> {
    let widest = Bounds::widest(position);
    let mover = position.mover();
    let moves = position.legal_moves();
    let is_safe = |&cell: &Cell| {
        position
            .after_unchecked(cell)
            .winning_moves(mover.opponent())
            .is_empty()
    };
    if moves.is_empty() {
        None
    } else if moves
        .iter()
        .any(|&cell| position.completes_line(cell, mover))
    {
        Some(widest.max)
    } else if moves.iter().any(is_safe) {
        Bounds {
            min: -Score::of_win(position, 3),
            max: Score::of_win(position, 2),
        }
        .score()
    } else {
        Some(widest.min)
    }
}

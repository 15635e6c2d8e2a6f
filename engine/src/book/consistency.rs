//! Whether books agree with each other, with themselves and with the rules. It takes no search.
//!
//! A position scores what its best move does. So a false entry usually shows against another book's entry for the same
//! position, or against the entries one disc before and after it.

use super::entry::obvious;
use super::{Book, BookEntry, key};
use crate::{Bounds, Cell, Position, Score};

/// Entries that cannot all be true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// The position that they disagree on, unless the entry at fault is for no position at all.
    pub position: Option<Box<Position>>,
    /// The place among the others of a book that is involved. `None` if the book contradicts itself or the rules.
    pub other: Option<usize>,
}

impl Book {
    /// Looks for entries that contradict the book itself, the rules, or the `others`, which are taken to agree.
    ///
    /// Every position that it shares with another book is compared. Comparing a position with those one disc away
    /// costs far more, so that is done for at most `most` entries, spread evenly over the book.
    pub fn check(&self, others: &[Book], most: usize) -> Result<(), Contradiction> {
        let related: Vec<(usize, &Book)> = others
            .iter()
            .enumerate()
            .filter(|(_, other)| other.rules() == self.rules())
            .collect();
        for &(place, other) in &related {
            if let Some(key) = disputed_key(self, other) {
                return Err(Contradiction {
                    position: key::position(self.rules(), key).map(Box::new),
                    other: Some(place),
                });
            }
        }

        let mut all = vec![self];
        all.extend(related.iter().map(|&(_, other)| other));
        let step = self.entry_count().div_ceil(most.max(1)).max(1);
        for (key, _) in self.records().step_by(step) {
            let position = key::position(self.rules(), key).ok_or(Contradiction {
                position: None,
                other: None,
            })?;
            let mut suspects = vec![position];
            if !related.is_empty() {
                // The book's own entries have their turn, but another book's are met only from here.
                let parents = parents(&position).map(|(parent, _)| parent);
                suspects.extend(parents.filter(|parent| self.stored(parent).is_none()));
            }
            if let Some(position) = suspects.into_iter().find(|it| !agrees_with_moves(&all, it)) {
                return Err(self.blame(&related, position));
            }
        }
        Ok(())
    }

    /// Finds whom the book disagrees with about a position. Where that takes several others, it names the first.
    fn blame(&self, related: &[(usize, &Book)], position: Position) -> Contradiction {
        let other = related
            .iter()
            .find(|(_, other)| !agrees_with_moves(&[self, other], &position))
            .or(related.first())
            .filter(|_| agrees_with_moves(&[self], &position));
        Contradiction {
            position: Some(position.into()),
            other: other.map(|&(place, _)| place),
        }
    }
}

/// A key under which two books have bounds that share no score.
fn disputed_key(one: &Book, other: &Book) -> Option<u128> {
    let (smaller, larger) = if one.as_bytes().len() <= other.as_bytes().len() {
        (one, other)
    } else {
        (other, one)
    };
    smaller.records().find_map(|(key, record)| {
        let rival = larger.find(key)?;
        (!overlap(record.bounds, rival.bounds)).then_some(key)
    })
}

/// Whether what the books say of a position fits what they, and the rules, say of its moves.
fn agrees_with_moves(books: &[&Book], position: &Position) -> bool {
    let Some(entry) = stored(books, position) else {
        return true;
    };
    let mut best = Bounds::exactly(Bounds::widest(position).min);
    for cell in position.legal_moves() {
        let bounds = move_bounds(books, position, cell);
        if entry.by == Some(cell) && bounds.max < entry.bounds.min {
            return false;
        }
        best.min = best.min.max(bounds.min);
        best.max = best.max.max(bounds.max);
    }
    overlap(entry.bounds, best)
}

fn move_bounds(books: &[&Book], position: &Position, cell: Cell) -> Bounds {
    let next = position.after_unchecked(cell);
    let for_opponent = Score::of_finished(&next)
        .map(Bounds::exactly)
        .or_else(|| Some(stored(books, &next)?.bounds))
        .or_else(|| obvious(&next).map(Bounds::exactly));
    -for_opponent.unwrap_or(Bounds::widest(&next))
}

fn stored(books: &[&Book], position: &Position) -> Option<BookEntry> {
    books
        .iter()
        .filter(|book| book.may_hold(position))
        .filter_map(|book| book.stored(position))
        .reduce(BookEntry::and)
}

/// The positions from which one move leads to this one, each with that move.
pub(super) fn parents(position: &Position) -> impl Iterator<Item = (Position, Cell)> {
    let rules = position.rules();
    let is_covered = move |cell: Cell| {
        let above = Cell::new(cell.column(), cell.row() + 1);
        rules.gravity() && position.at(above).is_some()
    };
    position
        .discs()
        .filter(move |&(cell, player)| player != position.mover() && !is_covered(cell))
        .map(move |last| {
            let others = position.discs().filter(|&disc| disc != last);
            (Position::from_discs_unchecked(rules, others), last.0)
        })
}

fn overlap(one: Bounds, other: Bounds) -> bool {
    let shared = one.intersect(other);
    shared.min <= shared.max
}

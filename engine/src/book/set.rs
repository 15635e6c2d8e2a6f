//! The books that a solver consults.

use super::consistency::parents;
use super::{Book, BookEntry, key};
use crate::{Bounds, Cell, Position, Rules};

/// Beyond its whole layers, a book is read only so many discs down a search. Further down it costs more than it saves.
const SPARSE_REACH: u8 = 6;

pub(crate) struct Books(Vec<Book>);

impl Books {
    pub fn new(books: Vec<Book>) -> Self {
        Self(books)
    }

    /// Whether any of them is for these rules.
    pub fn cover(&self, rules: Rules) -> bool {
        self.0.iter().any(|book| book.rules() == rules)
    }

    /// Whether these rules are plain and have books, but no whole layer, as where a book holds a proof.
    pub fn have_only_proof(&self, rules: Rules) -> bool {
        let mut theirs = self.0.iter().filter(|book| book.rules() == rules);
        rules.is_plain() && self.cover(rules) && theirs.all(|book| book.layer() == 0)
    }

    /// The most discs of the positions that a search from this one should look up.
    pub fn deepest(&self, position: &Position) -> Option<u8> {
        let deepest = |book: &Book| {
            position
                .ply()
                .saturating_add(SPARSE_REACH)
                .clamp(book.layer(), book.ply())
        };
        self.0
            .iter()
            .filter(|book| book.rules() == position.rules())
            .map(deepest)
            .max()
    }

    /// All that they have on the position.
    pub fn entry(&self, position: &Position) -> Option<BookEntry> {
        self.0
            .iter()
            .filter_map(|book| {
                book.entry(position)
                    .or_else(|| just_past_layer(book, position))
            })
            .reduce(BookEntry::and)
    }

    /// A lower bound of at least `beta`, or an upper bound below it, on the score of the mover's and the opponent's
    /// discs, each with a byte for a column.
    pub fn settles(&self, rules: Rules, [mine, theirs]: [u64; 2], beta: i32) -> Option<i32> {
        let key = key::of_discs(rules, mine, theirs);
        self.0
            .iter()
            .filter(|book| book.rules() == rules)
            .filter_map(|book| book.find(key))
            .find_map(|record| {
                let min = record.bounds.min.0.into();
                let max = record.bounds.max.0.into();
                if min >= beta {
                    Some(min)
                } else {
                    (max < beta).then_some(max)
                }
            })
    }
}

/// What a book's last whole layer shows of a position that has one disc more, whichever move is taken to have led there.
fn just_past_layer(book: &Book, position: &Position) -> Option<BookEntry> {
    let follows_layer = book.layer() > 0 && position.ply() == book.layer() + 1;
    if !follows_layer || book.rules() != position.rules() || position.is_over() {
        return None;
    }
    let from_parent = |(parent, cell): (Position, Cell)| {
        let best = book.score(&parent)?;
        let wins_at_once = best == Bounds::widest(&parent).max;
        let is_block = parent.completes_line(cell, position.mover());
        // No move scores more than the best one. A block is the best, unless there was a win, since all others lose at once.
        let of_move = if is_block && !wins_at_once {
            Bounds::exactly(best)
        } else {
            Bounds {
                max: best,
                ..Bounds::widest(&parent)
            }
        };
        Some(-of_move)
    };
    let bounds = parents(position)
        .filter_map(from_parent)
        .fold(Bounds::widest(position), Bounds::intersect);
    Some(BookEntry::new(bounds, None))
}

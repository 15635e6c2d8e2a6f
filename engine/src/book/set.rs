//! The books that a solver consults.

use super::{Book, BookEntry, key};
use crate::{Position, Rules};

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
            .filter_map(|book| book.entry(position))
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

//! The books that a solver consults.

use super::{Book, key};
use crate::{Position, Rules, Score};

pub(crate) struct Shelf(Vec<Book>);

impl Shelf {
    pub fn new(books: Vec<Book>) -> Self {
        Self(books)
    }

    /// The most discs of any position that the books have for these rules.
    pub fn deepest(&self, rules: Rules) -> Option<u8> {
        self.0.iter().filter(|book| book.rules == rules).map(Book::ply).max()
    }

    pub fn score(&self, position: &Position) -> Option<Score> {
        self.0.iter().find_map(|book| book.score(position))
    }

    /// The score of the mover's and the opponent's discs, each with a byte for a column.
    pub fn score_of_discs(&self, rules: Rules, mine: u64, theirs: u64) -> Option<Score> {
        let key = key::of_discs(rules, mine, theirs);
        self.0.iter().filter(|book| book.rules == rules).find_map(|book| book.find(key))
    }
}

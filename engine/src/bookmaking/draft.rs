//! A book in the making: the entries that have been proven, and the shallower scores that follow from them.

use std::collections::BTreeMap;

use super::layer::{MOST_POSITIONS, visit_all};
use crate::book::entry::{Record, obvious};
use crate::book::{Book, BookEntry, format, key};
use crate::{Bounds, Cell, Position, Rules, Score, Status};

/// Why a book cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The rules are a variant that no such book is for.
    #[error(
        "books are for plain rules, with no wrap, misère, blocked cells or filled sides; \
         PopOut can have only a proof"
    )]
    Variant,
    /// The board is too large for a book's keys.
    #[error("books are for boards of up to 8 columns and 7 rows")]
    BoardTooLarge,
    /// No unfinished game has so many discs.
    #[error("the ply must be below {0}, the number of cells")]
    PlyTooDeep(u8),
    /// The positions would not fit in memory.
    #[error("there are over {MOST_POSITIONS} positions up to that ply; choose a lower one")]
    TooManyPositions,
    /// Books of different rules cannot be joined.
    #[error("its rules differ from those of the other books")]
    OtherRules,
    /// One position has two scores, so one of them is wrong.
    #[error("one position gets two different scores; check each book with `fourcast book verify`")]
    Contradiction,
    /// The score is one that the board cannot have.
    #[error("it gives a position a score that the board cannot have")]
    ImpossibleScore,
}

/// Refuses rules, or a ply, that no book can be for.
pub(super) fn check(rules: Rules, ply: u8) -> Result<(), BuildError> {
    if !format::is_for(rules) {
        Err(BuildError::Variant)
    } else if !key::fits(rules) {
        Err(BuildError::BoardTooLarge)
    } else if ply >= rules.area() {
        Err(BuildError::PlyTooDeep(rules.area()))
    } else {
        Ok(())
    }
}

/// A book in the making.
#[derive(Clone, Debug)]
pub struct Draft {
    rules: Rules,
    ply: u8,
    layer: u8,
    records: BTreeMap<u128, Record>,
}

impl Draft {
    /// An empty book for the [layer](super::layer()) of `ply` discs, and all before it. Give 0 for a book of chosen positions.
    pub fn new(rules: Rules, ply: u8) -> Result<Self, BuildError> {
        check(rules, ply)?;
        if ply > 0 && !rules.is_plain() {
            return Err(BuildError::Variant);
        }
        Ok(Self {
            rules,
            ply,
            layer: ply,
            records: BTreeMap::new(),
        })
    }

    /// Whether it has no entry.
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// Whether it says all that the book does.
    pub fn covers(&self, book: &Book) -> bool {
        let is_covered = |(key, theirs): (u128, Record)| {
            self.records.get(&key).is_some_and(|ours| {
                let keeps_move = theirs.column.is_none() || ours.column.is_some();
                keeps_move && ours.bounds.intersect(theirs.bounds) == ours.bounds
            })
        };
        book.rules() == self.rules && book.records().all(is_covered)
    }

    /// Adds the exact score of an unfinished position of a layer.
    pub fn insert(&mut self, position: &Position, score: Score) -> Result<(), BuildError> {
        self.add(position, BookEntry::new(Bounds::exactly(score), None))?;
        self.layer = self.layer.max(position.ply());
        Ok(())
    }

    /// Adds what is proven about a chosen position, which may lie beyond the layers.
    pub fn add(&mut self, position: &Position, entry: BookEntry) -> Result<(), BuildError> {
        self.admit(position.rules(), key::discs(position))?;
        self.put(key::of_position(position), entry.to_record(position))
    }

    /// Adds all of another book.
    pub fn absorb(&mut self, book: &Book) -> Result<(), BuildError> {
        self.admit(book.rules(), book.ply())?;
        self.layer = self.layer.max(book.layer());
        book.records()
            .try_for_each(|(key, record)| self.put(key, record))
    }

    /// Adds every position before the last layer whose moves all have a known score.
    pub fn back_up(&mut self) -> Result<(), BuildError> {
        let Some(parents) = self.layer.checked_sub(1) else {
            return Ok(());
        };
        visit_all(self.rules, parents, &mut |position| {
            if obvious(position).is_none()
                && let Some(score) = self.best_score(position)
            {
                self.put(key::of_position(position), Record::exactly(score))?;
            }
            Ok(())
        })
    }

    /// The book as it stands. The same entries always give the same bytes.
    pub fn to_book(&self) -> Book {
        let bytes = format::write(self.rules, self.ply, self.layer, &self.records);
        Book::from_bytes(bytes).expect("every record was checked as it came in")
    }

    fn score(&self, position: &Position) -> Option<Score> {
        self.records
            .get(&key::of_position(position))?
            .bounds
            .score()
    }

    /// The score of a position in which no move wins at once, if every move's is known.
    fn best_score(&self, position: &Position) -> Option<Score> {
        let score_of = |cell: Cell| {
            let next = position.after_unchecked(cell);
            if next.status() == Status::Draw {
                return Some(Score::DRAW);
            }
            Some(-self.score(&next).or_else(|| obvious(&next))?)
        };
        let scores: Option<Vec<Score>> = position.legal_moves().into_iter().map(score_of).collect();
        scores?.into_iter().max()
    }

    fn admit(&mut self, rules: Rules, ply: u8) -> Result<(), BuildError> {
        if rules != self.rules {
            return Err(BuildError::OtherRules);
        }
        check(rules, ply)?;
        self.ply = self.ply.max(ply);
        Ok(())
    }

    fn put(&mut self, key: u128, new: Record) -> Result<(), BuildError> {
        if !new.fits(self.rules) {
            return Err(BuildError::ImpossibleScore);
        }
        let old = self.records.entry(key).or_insert(new);
        let both = old.and(new);
        if both.bounds.min > both.bounds.max {
            return Err(BuildError::Contradiction);
        }
        *old = both;
        Ok(())
    }
}

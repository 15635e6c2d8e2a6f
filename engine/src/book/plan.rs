//! Making a book: the positions to solve, and the shallower scores that follow from theirs.

use std::collections::{BTreeMap, HashSet};

use super::entry::{self, BookEntry, obvious};
use super::format::{self, Record};
use super::{Book, key};
use crate::{Bounds, Position, Rules, Score, Status};

/// Listing more positions than this would take over 4 GB of memory.
const MOST_POSITIONS: usize = 30_000_000;

/// Why a book cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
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
    #[error("it gives a position another score than the other books do; verify them")]
    Contradiction,
    /// The score is one that the board cannot have.
    #[error("it gives a position a score that the board cannot have")]
    ImpossibleScore,
}

fn check(rules: Rules, ply: u8) -> Result<(), BuildError> {
    if !key::fits(rules) {
        Err(BuildError::BoardTooLarge)
    } else if ply >= rules.area() {
        Err(BuildError::PlyTooDeep(rules.area()))
    } else {
        Ok(())
    }
}

/// Visits each unfinished position of up to `ply` discs, mirror images once, after all that follow from it.
fn walk(
    position: &Position,
    ply: u8,
    seen: &mut HashSet<u128>,
    visit: &mut impl FnMut(&Position),
) -> Result<(), BuildError> {
    if position.is_over() || !seen.insert(key::of_position(position)) {
        return Ok(());
    }
    if seen.len() > MOST_POSITIONS {
        return Err(BuildError::TooManyPositions);
    }
    if position.ply() < ply {
        let mut moves = position.legal_moves();
        moves.sort_by(|&a, &b| position.rules().tie_order(a, b));
        for cell in moves {
            walk(&position.after_unchecked(cell), ply, seen, visit)?;
        }
    }
    visit(position);
    Ok(())
}

/// The positions with `ply` discs that need a search, mirror images once.
///
/// The order is fixed, and keeps positions that share most of their discs together, so a table stays warm along it.
pub fn layer(rules: Rules, ply: u8) -> Result<Vec<Position>, BuildError> {
    check(rules, ply)?;
    let mut positions = Vec::new();
    walk(
        &Position::new(rules),
        ply,
        &mut HashSet::new(),
        &mut |position| {
            if position.ply() == ply && obvious(position).is_none() {
                positions.push(*position);
            }
        },
    )?;
    Ok(positions)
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
    /// An empty book for the [`layer`] of `ply` discs, and all before it.
    pub fn new(rules: Rules, ply: u8) -> Result<Self, BuildError> {
        check(rules, ply)?;
        Ok(Self {
            rules,
            ply,
            layer: ply,
            records: BTreeMap::new(),
        })
    }

    /// Whether it has the position's exact score.
    pub fn contains(&self, position: &Position) -> bool {
        position.rules() == self.rules && self.score(position).is_some()
    }

    /// Adds the exact score of an unfinished position of a layer.
    pub fn insert(&mut self, position: &Position, score: Score) -> Result<(), BuildError> {
        self.add(position, BookEntry::new(Bounds::exactly(score), None))?;
        self.layer = self.layer.max(position.ply());
        Ok(())
    }

    /// Adds what is proven about a chosen position, which may lie beyond the layers.
    pub fn add(&mut self, position: &Position, entry: BookEntry) -> Result<(), BuildError> {
        self.admit(position.rules(), position.ply())?;
        let record = Some(entry.to_record(position)).filter(|record| record.fits(self.rules));
        self.put(
            key::of_position(position),
            record.ok_or(BuildError::ImpossibleScore)?,
        )
    }

    /// Adds all of another book.
    pub fn absorb(&mut self, book: &Book) -> Result<(), BuildError> {
        self.admit(book.rules(), book.ply())?;
        self.layer = self.layer.max(book.layer());
        book.records(0)
            .try_for_each(|(key, record)| self.put(key, record))
    }

    /// Adds every position before the last layer whose moves all have a known score.
    pub fn back_up(&mut self) -> Result<(), BuildError> {
        let Some(parents) = self.layer.checked_sub(1) else {
            return Ok(());
        };
        walk(
            &Position::new(self.rules),
            parents,
            &mut HashSet::new(),
            &mut |position| {
                if obvious(position).is_none()
                    && let Some(score) = self.best_move(position)
                {
                    self.records.insert(
                        key::of_position(position),
                        Record {
                            bounds: Bounds::exactly(score),
                            column: None,
                        },
                    );
                }
            },
        )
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

    /// The score of a position in which no move wins at once.
    fn best_move(&self, position: &Position) -> Option<Score> {
        let scores =
            position
                .legal_moves()
                .into_iter()
                .map(|cell| match position.after_unchecked(cell) {
                    next if next.status() == Status::Draw => Some(Score::DRAW),
                    next => self
                        .score(&next)
                        .or_else(|| obvious(&next))
                        .map(|score| -score),
                });
        scores.collect::<Option<Vec<_>>>()?.into_iter().max()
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
        let old = self.records.entry(key).or_insert(new);
        let (bounds, column) = entry::join((old.bounds, old.column), (new.bounds, new.column));
        if bounds.min > bounds.max {
            return Err(BuildError::Contradiction);
        }
        *old = Record { bounds, column };
        Ok(())
    }
}

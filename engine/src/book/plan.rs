//! Making a book: the positions to solve, and the shallower scores that follow from theirs.

use std::collections::{BTreeMap, HashSet};

use super::{Book, key};
use crate::solver::glance;
use crate::{Position, Rules, Score};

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

/// The score, if the next two discs settle it. Books leave such positions out.
pub(super) fn obvious(position: &Position) -> Option<Score> {
    let moves = glance(position);
    let best = moves.iter().map(|(_, bounds)| bounds.min).max()?;
    moves.iter().all(|(_, bounds)| bounds.max <= best).then_some(best)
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
        for (cell, _) in glance(position) {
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
    walk(&Position::new(rules), ply, &mut HashSet::new(), &mut |position| {
        if position.ply() == ply && obvious(position).is_none() {
            positions.push(*position);
        }
    })?;
    Ok(positions)
}

/// A book in the making.
#[derive(Clone, Debug)]
pub struct Draft {
    rules: Rules,
    ply: u8,
    entries: BTreeMap<u128, Score>,
}

impl Draft {
    /// An empty book for positions of up to `ply` discs.
    pub fn new(rules: Rules, ply: u8) -> Result<Self, BuildError> {
        check(rules, ply)?;
        Ok(Self { rules, ply, entries: BTreeMap::new() })
    }

    /// Whether it has the position.
    pub fn contains(&self, position: &Position) -> bool {
        position.rules() == self.rules && self.entries.contains_key(&key::of_position(position))
    }

    /// Adds the exact score of an unfinished position.
    pub fn insert(&mut self, position: &Position, score: Score) -> Result<(), BuildError> {
        self.admit(position.rules(), position.ply())?;
        self.put(key::of_position(position), score)
    }

    /// Adds all of another book.
    pub fn absorb(&mut self, book: &Book) -> Result<(), BuildError> {
        self.admit(book.rules, book.ply)?;
        book.entries().try_for_each(|(key, score)| self.put(key, score))
    }

    /// Adds every shallower position whose moves all have a known score.
    pub fn back_up(&mut self) -> Result<(), BuildError> {
        let Some(parents) = self.ply.checked_sub(1) else { return Ok(()) };
        walk(&Position::new(self.rules), parents, &mut HashSet::new(), &mut |position| {
            if obvious(position).is_none()
                && let Some(score) = self.best_move(position)
            {
                self.entries.insert(key::of_position(position), score);
            }
        })
    }

    /// The book as it stands. The same entries always give the same bytes.
    pub fn to_book(&self) -> Book {
        Book::from_entries(self.rules, self.ply, &self.entries)
    }

    fn best_move(&self, position: &Position) -> Option<Score> {
        let score_of =
            |position: &Position| self.entries.get(&key::of_position(position)).copied().or_else(|| obvious(position));
        let scores = glance(position).into_iter().map(|(cell, bounds)| {
            bounds.score().or_else(|| score_of(&position.after_unchecked(cell)).map(|score| -score))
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

    fn put(&mut self, key: u128, score: Score) -> Result<(), BuildError> {
        if *self.entries.entry(key).or_insert(score) == score { Ok(()) } else { Err(BuildError::Contradiction) }
    }
}

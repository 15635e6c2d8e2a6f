//! Opening books: exact scores that this solver found ahead of time, for boards of up to 8×7.

mod format;
mod key;
mod plan;
mod shelf;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs, io};

pub use format::Damage;
pub use plan::{BuildError, Draft, layer};
pub(crate) use shelf::Shelf;

use crate::{Position, Rules, Score};

const EMBEDDED: [&[u8]; 3] = [
    include_bytes!("../../books/standard.book"),
    include_bytes!("../../books/small.book"),
    include_bytes!("../../books/no-gravity.book"),
];

/// Why a book file could not be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The file could not be read.
    #[error("cannot read the book {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    /// The file is not a sound book.
    #[error("cannot use the book {0}: {1}")]
    Damaged(PathBuf, Damage),
}

/// The exact scores of some positions of one rule set. A clone shares them.
#[derive(Clone, PartialEq, Eq)]
pub struct Book {
    rules: Rules,
    ply: u8,
    bytes: Arc<Cow<'static, [u8]>>,
}

impl Book {
    /// The books that come with this crate.
    pub fn embedded() -> Vec<Self> {
        let open = |bytes| Self::wrap(Cow::Borrowed(bytes)).expect("a test opens every embedded book");
        EMBEDDED.into_iter().map(open).collect()
    }

    /// Reads and checks a book file.
    pub fn open(path: &Path) -> Result<Self, BookError> {
        let unreadable = |error| BookError::Unreadable(path.into(), error);
        // A device or a pipe may never end.
        if !fs::metadata(path).map_err(unreadable)?.is_file() {
            return Err(BookError::Damaged(path.into(), Damage::NotABook));
        }
        Self::from_bytes(fs::read(path).map_err(unreadable)?).map_err(|damage| BookError::Damaged(path.into(), damage))
    }

    /// Checks the contents of a book file.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Damage> {
        let book = Self::wrap(bytes.into())?;
        let in_range = book.entries().all(|(_, score)| score.0.unsigned_abs() <= book.rules.area().div_ceil(2));
        let in_order = book.entries().is_sorted_by(|(a, _), (b, _)| a < b);
        (in_range && in_order).then_some(book).ok_or(Damage::Contents)
    }

    fn wrap(bytes: Cow<'static, [u8]>) -> Result<Self, Damage> {
        let (rules, ply) = format::read_header(&bytes)?;
        Ok(Self { rules, ply, bytes: Arc::new(bytes) })
    }

    fn from_entries(rules: Rules, ply: u8, entries: &BTreeMap<u128, Score>) -> Self {
        Self { rules, ply, bytes: Arc::new(format::write(rules, ply, entries).into()) }
    }

    /// The contents of its file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The rules that it is for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The most discs that one of its positions may have.
    pub fn ply(&self) -> u8 {
        self.ply
    }

    /// The number of positions, counting mirror images once.
    pub fn len(&self) -> usize {
        format::records(&self.bytes).len() / format::record_length(self.rules)
    }

    /// Whether it has no position.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The position's score, if the book has it or it is so obvious that books leave it out.
    pub fn score(&self, position: &Position) -> Option<Score> {
        if position.rules() != self.rules || position.ply() > self.ply {
            return None;
        }
        self.find(key::of_position(position)).or_else(|| plan::obvious(position))
    }

    /// One of its positions with its score, for each place below [`len`](Self::len).
    pub fn get(&self, place: usize) -> Option<(Position, Score)> {
        let (key, score) = (place < self.len()).then(|| self.entry(place))?;
        Some((key::position(self.rules, key)?, score))
    }

    fn entry(&self, place: usize) -> (u128, Score) {
        let length = format::record_length(self.rules);
        format::read_record(&format::records(&self.bytes)[place * length..][..length])
    }

    fn entries(&self) -> impl Iterator<Item = (u128, Score)> {
        (0..self.len()).map(|place| self.entry(place))
    }

    fn find(&self, key: u128) -> Option<Score> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.entry(middle) {
                (found, score) if found == key => return Some(score),
                (found, _) if found < key => low = middle + 1,
                _ => high = middle,
            }
        }
        None
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("rules", &self.rules).field("ply", &self.ply).field("len", &self.len()).finish()
    }
}

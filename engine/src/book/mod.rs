//! Opening books: scores and bounds that this solver proved ahead of time, for boards of up to 8×7.

mod entry;
mod format;
mod key;
mod plan;
mod set;

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::{fmt, fs, io, iter};

pub use entry::BookEntry;
pub use format::Damage;
use format::{Cursor, Header, Record};
pub(crate) use key::position_of_discs;
#[doc(hidden)]
pub use plan::{BuildError, Draft, layer};
pub(crate) use set::Books;

use crate::{Bounds, Position, Rules, Score};

const EMBEDDED: &[&[u8]] = &[
    #[cfg(feature = "books")]
    include_bytes!("../../books/standard.book"),
    #[cfg(feature = "books")]
    include_bytes!("../../books/standard-games.book"),
    #[cfg(feature = "books")]
    include_bytes!("../../books/small.book"),
    #[cfg(feature = "books")]
    include_bytes!("../../books/large.book"),
    #[cfg(feature = "books")]
    include_bytes!("../../books/no-gravity.book"),
];

/// The records from one place in the index to the next. Their lengths vary, so a look-up reads them in turn.
const BLOCK: usize = 16;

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

/// What is proven about some positions of one rule set. A clone shares it.
#[derive(Clone, PartialEq, Eq)]
pub struct Book(Arc<Contents>);

#[derive(PartialEq, Eq)]
struct Contents {
    header: Header,
    bytes: Cow<'static, [u8]>,
    /// The start of each block, and how many records before it have an exact score.
    index: Vec<(Cursor, usize)>,
    exact: usize,
    all: usize,
}

impl Book {
    /// The books that come with this crate: none without its `books` feature.
    pub fn embedded() -> Vec<Self> {
        static ALL: LazyLock<Vec<Book>> = LazyLock::new(|| {
            let open = |&bytes| {
                Book::read(Cow::Borrowed(bytes)).expect("a test opens every embedded book")
            };
            EMBEDDED.iter().map(open).collect()
        });
        ALL.clone()
    }

    /// Reads and checks a book file.
    pub fn open(path: &Path) -> Result<Self, BookError> {
        let unreadable = |error| BookError::Unreadable(path.into(), error);
        // A device or a pipe may never end.
        if !fs::metadata(path).map_err(unreadable)?.is_file() {
            return Err(BookError::Damaged(path.into(), Damage::NotABook));
        }
        Self::from_bytes(fs::read(path).map_err(unreadable)?)
            .map_err(|damage| BookError::Damaged(path.into(), damage))
    }

    /// Checks the contents of a book file.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Damage> {
        Self::read(bytes.into())
    }

    fn read(bytes: Cow<'static, [u8]>) -> Result<Self, Damage> {
        let header = Header::read(&bytes)?;
        let records = header.records(&bytes);
        let rules = header.rules;
        let mut cursor = Cursor::default();
        let mut index = Vec::new();
        let mut exact = 0;
        let mut all = 0;
        while !cursor.is_at_end(records) {
            let before = cursor;
            let record = cursor
                .next(header, records)
                .filter(|record| record.fits(rules));
            let record = record
                .filter(|_| all == 0 || cursor.key > before.key)
                .ok_or(Damage::Contents)?;
            if all % BLOCK == 0 {
                index.push((before, exact));
            }
            (exact, all) = (
                exact + usize::from(record.bounds.score().is_some()),
                all + 1,
            );
        }
        Ok(Self(Arc::new(Contents {
            header,
            bytes,
            index,
            exact,
            all,
        })))
    }

    /// The contents of its file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// The rules that it is for.
    pub fn rules(&self) -> Rules {
        self.0.header.rules
    }

    /// The most discs that one of its positions may have.
    pub fn ply(&self) -> u8 {
        self.0.header.ply
    }

    /// The most discs of the positions that were solved as a whole [`layer`]. Beyond that it has chosen ones.
    pub fn layer(&self) -> u8 {
        self.0.header.layer
    }

    /// The number of positions that have an exact score, counting mirror images once.
    pub fn len(&self) -> usize {
        self.0.exact
    }

    /// Whether no position has an exact score.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of all its positions, with those that have only bounds.
    pub fn entry_count(&self) -> usize {
        self.0.all
    }

    /// The position's score, if the book has it or it is so obvious that books leave it out.
    pub fn score(&self, position: &Position) -> Option<Score> {
        self.entry(position)?.bounds.score()
    }

    /// The same, where bounds will do.
    pub fn entry(&self, position: &Position) -> Option<BookEntry> {
        if position.rules() != self.rules() || position.ply() > self.ply() {
            return None;
        }
        let stored = self
            .find(key::of_position(position))
            .map(|record| BookEntry::of_record(position, record));
        stored.or_else(|| {
            Some(BookEntry::new(
                Bounds::exactly(entry::obvious(position)?),
                None,
            ))
        })
    }

    /// One of its positions with its exact score, for each place below [`len`](Self::len).
    pub fn get(&self, place: usize) -> Option<(Position, Score)> {
        let block = self
            .0
            .index
            .partition_point(|&(_, before)| before <= place)
            .checked_sub(1)?;
        let mut scores = self
            .records(block)
            .filter_map(|(key, record)| Some((key, record.bounds.score()?)));
        let (key, score) = scores.nth(place - self.0.index[block].1)?;
        Some((key::position(self.rules(), key)?, score))
    }

    /// One of its positions with its entry, for each place below [`entry_count`](Self::entry_count).
    pub fn get_entry(&self, place: usize) -> Option<(Position, BookEntry)> {
        let (key, record) = self.records(place / BLOCK).nth(place % BLOCK)?;
        let position = key::position(self.rules(), key)?;
        Some((position, BookEntry::of_record(&position, record)))
    }

    /// The records from the start of a block to the end of the book.
    fn records(&self, block: usize) -> impl Iterator<Item = (u128, Record)> {
        let header = self.0.header;
        let mut cursor = self.0.index.get(block).map(|&(cursor, _)| cursor);
        let records = header.records(&self.0.bytes);
        iter::from_fn(move || {
            let cursor = cursor.as_mut()?;
            cursor
                .next(header, records)
                .map(|record| (cursor.key, record))
        })
    }

    fn find(&self, key: u128) -> Option<Record> {
        let block = self
            .0
            .index
            .partition_point(|(cursor, _)| cursor.key < key)
            .saturating_sub(1);
        self.records(block)
            .find(|&(found, _)| found >= key)
            .filter(|&(found, _)| found == key)
            .map(|(_, record)| record)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book")
            .field("rules", &self.rules())
            .field("ply", &self.ply())
            .field("len", &self.len())
            .finish()
    }
}

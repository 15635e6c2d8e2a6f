//! Opening books: scores and bounds that this solver proved ahead of time, for boards of up to 8×7.

mod consistency;
mod dense;
pub(crate) mod entry;
pub(crate) mod format;
pub(crate) mod key;
mod set;
mod sparse;

use std::borrow::Cow;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, LazyLock};

pub use consistency::Contradiction;
pub use entry::BookEntry;
use entry::Record;
use format::{Header, Index};
pub(crate) use key::position_of_discs;
pub(crate) use set::Books;

pub use crate::file::Damage;
use crate::file::{FileError, FileKind};
use crate::{Bounds, Position, Rules, Score};

const EMBEDDED: &[&[u8]] = &[
    #[cfg(feature = "books")]
    include_bytes!("../../books/standard.book"),
    #[cfg(feature = "books")]
    include_bytes!("../../books/small.book"),
    #[cfg(feature = "books")]
    include_bytes!("../../books/large.book"),
    #[cfg(feature = "books")]
    include_bytes!("../../books/no-gravity.book"),
    #[cfg(feature = "books")]
    include_bytes!("../../books/pop-out.book"),
];

/// What is proven about some positions of one rule set. A clone shares it.
#[derive(Clone)]
pub struct Book(Arc<Contents>);

struct Contents {
    /// The whole file.
    bytes: Cow<'static, [u8]>,
    header: Header,
    index: Index,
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

    /// Reads a book file, and checks its form. [`check`](Self::check) looks at what it says.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        FileKind::Book.open(path, Self::from_bytes)
    }

    /// Takes the bytes of a book file, and checks their form.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Damage> {
        Self::read(bytes.into())
    }

    fn read(bytes: Cow<'static, [u8]>) -> Result<Self, Damage> {
        let (header, index) = format::read(&bytes)?;
        Ok(Self(Arc::new(Contents {
            bytes,
            header,
            index,
        })))
    }

    /// The bytes of its file.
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

    /// The most discs of the positions that were solved as a whole layer. Beyond that it has chosen ones.
    pub fn layer(&self) -> u8 {
        self.0.header.layer
    }

    /// Counts its positions, and mirror images once. That takes a pass over the whole book.
    pub fn entry_count(&self) -> usize {
        self.records().count()
    }

    /// The position's score, if the book has it or it is so obvious that books leave it out.
    pub fn score(&self, position: &Position) -> Option<Score> {
        self.entry(position)?.bounds.score()
    }

    /// The book's bounds on the position's score, or the score if it is so obvious that books leave it out.
    pub fn entry(&self, position: &Position) -> Option<BookEntry> {
        if !self.may_hold(position) {
            return None;
        }
        self.stored(position).or_else(|| {
            let score = entry::obvious(position)?;
            Some(BookEntry::new(Bounds::exactly(score), None))
        })
    }

    /// All its positions with their entries, and mirror images once.
    pub fn entries(&self) -> impl Iterator<Item = (Position, BookEntry)> {
        self.records()
            .filter_map(|(key, record)| self.decode(key, record))
    }

    /// So many of its [`entries`](Self::entries), drawn at random, or all if it has no more.
    pub fn sample(&self, count: usize, seed: u64) -> Vec<(Position, BookEntry)> {
        let count = count.min(self.entry_count());
        fastrand::Rng::with_seed(seed)
            .choose_multiple(self.records(), count)
            .into_iter()
            .filter_map(|(key, record)| self.decode(key, record))
            .collect()
    }

    /// Every record with its key.
    pub(crate) fn records(&self) -> Box<dyn Iterator<Item = (u128, Record)> + '_> {
        match &self.0.index {
            Index::Sparse(index) => Box::new(index.records(self.body())),
            Index::Dense(layout) => Box::new(layout.records(self.body())),
        }
    }

    fn find(&self, key: u128) -> Option<Record> {
        match &self.0.index {
            Index::Sparse(index) => index.find(self.body(), key),
            Index::Dense(layout) => layout.find(self.body(), key),
        }
    }

    fn may_hold(&self, position: &Position) -> bool {
        position.rules() == self.rules() && key::discs(position) <= self.ply()
    }

    /// The entry that its file has for a position of its rules.
    fn stored(&self, position: &Position) -> Option<BookEntry> {
        let record = self.find(key::of_position(position))?;
        BookEntry::of_record(position, record)
    }

    /// A record's position and entry, unless its key names no position.
    fn decode(&self, key: u128, record: Record) -> Option<(Position, BookEntry)> {
        let position = key::position(self.rules(), key)?;
        Some((position, BookEntry::of_record(&position, record)?))
    }

    fn body(&self) -> &[u8] {
        self.0.header.body(&self.0.bytes)
    }
}

impl PartialEq for Book {
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl Eq for Book {}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book")
            .field("rules", &self.rules())
            .field("ply", &self.ply())
            .field("bytes", &self.as_bytes().len())
            .finish()
    }
}

//! Refuses a book that contradicts itself or the books beside it.

use std::path::Path;

use fourcast_engine::book::{Book, Contradiction};

use super::grid;
use crate::cli::Failure;

/// The entries of a book that are compared with the positions one disc away when it is loaded. More would slow the
/// start.
pub const CHECKED_AT_START: usize = 10_000;

/// Books that agree with each other, and what to call each in a message.
#[derive(Default)]
pub struct NamedBooks {
    pub books: Vec<Book>,
    pub names: Vec<String>,
}

impl NamedBooks {
    /// The embedded books, which the tests have checked.
    pub fn embedded() -> Self {
        let books = Book::embedded();
        let name = |book: &Book| {
            let rules = book
                .rules()
                .preset()
                .map_or("custom", |preset| preset.name());
            format!("the embedded {rules} book to ply {}", book.ply())
        };
        Self {
            names: books.iter().map(name).collect(),
            books,
        }
    }

    /// Adds the book of a file, unless it is at odds with itself or the others. See [`Book::check`] for `most_checked`.
    pub fn load(&mut self, path: &Path, most_checked: usize) -> Result<(), Failure> {
        let book = Book::open(path)?;
        let name = path.display().to_string();
        if self.books.contains(&book) {
            return Ok(());
        }
        book.check(&self.books, most_checked)
            .map_err(|found| format!("cannot use the book {name}: {}", self.describe(found)))?;
        self.books.push(book);
        self.names.push(name);
        Ok(())
    }

    fn describe(&self, Contradiction { position, other }: Contradiction) -> String {
        let Some(board) = position.as_deref().map(grid) else {
            return "it has an entry that is no position; build it again".into();
        };
        match other.map(|place| &self.names[place]) {
            Some(other) => format!(
                "it contradicts {other} about {board}; `fourcast book verify` can show which is wrong"
            ),
            None => format!("it contradicts itself or the rules about {board}; build it again"),
        }
    }
}

//! `fourcast book`: building, merging and checking opening books.

mod build;
mod checkpoint;
pub mod consistency;
mod merge;
mod parallel;
mod verify;
mod walk;

use std::path::Path;

use fourcast_engine::book::Book;
use fourcast_engine::bookmaking::Draft;
use fourcast_engine::{Position, notation};

use super::Failure;
use super::files::{is_occupied, refuse_output, save};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve every position with so many discs, those that games meet, or those of a proof
    Build(build::Args),
    /// Join shards, or any books of the same rules, into one
    Merge(merge::Args),
    /// Solve a sample of a book's positions again, or walk its proof
    Verify(verify::Args),
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Build(args) => build::run(&args),
        Command::Merge(args) => merge::run(&args),
        Command::Verify(args) => verify::run(&args),
    }
}

/// The book at a path that a command is to write, if there is one. Anything else there is a failure.
fn open_output(path: &Path) -> Result<Option<Book>, Failure> {
    if !is_occupied(path) {
        return Ok(None);
    }
    Book::open(path).map(Some).map_err(refuse_output)
}

/// Writes the finished book, and says what it holds.
fn publish(draft: &Draft, path: &Path) -> Result<(), Failure> {
    let book = draft.to_book();
    save(book.as_bytes(), path)?;
    report!(
        "{}: {} positions up to ply {}, {} bytes",
        path.display(),
        book.entry_count(),
        book.ply(),
        book.as_bytes().len()
    );
    Ok(())
}

/// A position on one line, as `board` takes it.
fn grid(position: &Position) -> String {
    notation::rows(position).join("/")
}

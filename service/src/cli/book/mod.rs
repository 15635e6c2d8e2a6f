//! `fourcast book`: building, merging and checking opening books.

mod build;
mod checkpoint;
mod parallel;
mod verify;

use std::path::{Path, PathBuf};

use fourcast_engine::book::{Book, Draft};

use super::Failure;
use super::files::save;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve every position with so many discs, those that games meet, or those of a proof
    Build(build::Args),
    /// Join shards, or any books of the same rules, into one
    Merge(MergeArgs),
    /// Solve a sample of a book's positions again
    Verify(verify::Args),
}

#[derive(clap::Args)]
pub struct MergeArgs {
    /// The book to write
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// The books to join
    #[arg(required = true, value_name = "BOOK")]
    books: Vec<PathBuf>,
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Build(args) => build::run(args),
        Command::Merge(args) => merge(&args),
        Command::Verify(args) => verify::run(args),
    }
}

fn merge(args: &MergeArgs) -> Result<(), Failure> {
    let mut draft = Draft::new(Book::open(&args.books[0])?.rules(), 0)?;
    for path in &args.books {
        draft
            .absorb(&Book::open(path)?)
            .map_err(|error| format!("cannot merge {}: {error}", path.display()))?;
    }
    publish(&mut draft, &args.output)
}

/// Writes the finished book, and says what it holds.
fn publish(draft: &mut Draft, path: &Path) -> Result<(), Failure> {
    draft.back_up()?;
    let book = draft.to_book();
    let count = book.entry_count();
    let bytes = book.as_bytes();
    save(bytes, path)?;
    report!(
        "{}: {count} positions up to ply {}, {} bytes",
        path.display(),
        book.ply(),
        bytes.len()
    );
    Ok(())
}

//! `fourcast book`: building, merging and checking opening books.

mod build;
mod crew;
mod verify;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use fourcast_engine::book::{Book, Draft};

use super::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve every position with so many discs, and work the earlier ones out from them
    Build(build::Args),
    /// Join shards, or any books of the same rules, into one
    Merge(MergeArgs),
    /// Solve a sample of a book's positions again, without any book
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
        draft.absorb(&Book::open(path)?).map_err(|error| format!("cannot merge {}: {error}", path.display()))?;
    }
    publish(draft, &args.output)
}

/// Writes the finished book, and says what it holds.
fn publish(mut draft: Draft, path: &Path) -> Result<(), Failure> {
    draft.back_up()?;
    let book = draft.to_book();
    save(&book, path)?;
    eprintln!("{}: {} positions up to ply {}, {} bytes", path.display(), book.len(), book.ply(), book.as_bytes().len());
    Ok(())
}

/// Replaces the file in one step, so that a kill never leaves half a book.
fn save(book: &Book, path: &Path) -> Result<(), Failure> {
    let temporary = with_suffix(path, ".new");
    let written = File::create(&temporary).and_then(|mut file| {
        file.write_all(book.as_bytes())?;
        file.sync_all()?;
        fs::rename(&temporary, path)
    });
    Ok(written.map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}

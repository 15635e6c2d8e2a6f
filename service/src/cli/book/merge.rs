//! `fourcast book merge`.

use std::path::PathBuf;

use fourcast_engine::book::Book;
use fourcast_engine::bookmaking::Draft;

use super::{open_output, publish};
use crate::cli::Failure;
use crate::cli::files::{OutputLock, will_not_replace};

#[derive(clap::Args)]
pub struct Args {
    /// The book to write; one that is there is replaced only if the merged book has all of it
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// The books to join
    #[arg(required = true, value_name = "BOOK")]
    books: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let _lock = OutputLock::take(&args.output)?;
    let replaced = open_output(&args.output)?;
    let mut draft = Draft::new(Book::open(&args.books[0])?.rules(), 0)?;
    for path in &args.books {
        draft
            .absorb(&Book::open(path)?)
            .map_err(|error| format!("cannot merge {}: {error}", path.display()))?;
    }
    draft.back_up().map_err(|error| {
        let names: Vec<_> = args
            .books
            .iter()
            .map(|it| it.display().to_string())
            .collect();
        format!("cannot merge {}: {error}", names.join(", "))
    })?;
    if replaced.is_some_and(|book| !draft.covers(&book)) {
        let cause =
            "it has entries that the books to merge lack (list it among them to keep those)";
        return Err(will_not_replace(&args.output, cause));
    }
    publish(&draft, &args.output)
}

//! `fourcast book verify`.

use std::path::PathBuf;

use fourcast_engine::book::Book;
use fourcast_engine::notation;

use super::crew;
use crate::cli::Failure;
use crate::cli::engine::SolverArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The book to check [default: the embedded books]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// How many positions to solve again
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    sample: u32,
    /// Draw the same sample as an earlier run [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    #[command(flatten)]
    solver: SolverArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let seed = args.seed.unwrap_or_else(|| fastrand::u32(..));
    let books = match &args.file {
        Some(path) => vec![(path.display().to_string(), Book::open(path)?)],
        None => Book::embedded().into_iter().map(|book| (embedded_name(&book), book)).collect(),
    };
    for (name, book) in books {
        let places =
            fastrand::Rng::with_seed(seed.into()).choose_multiple(0..book.len(), book.len().min(args.sample as usize));
        let entries: Option<(Vec<_>, Vec<_>)> = places.into_iter().map(|place| book.get(place)).collect();
        let (positions, claimed) =
            entries.ok_or_else(|| format!("{name} has an entry that is no position; build it again"))?;
        crew::solve_all(&args.solver, &positions, |place, score| {
            let (board, claimed) = (notation::rows(&positions[place]).join("/"), claimed[place]);
            let wrong = || {
                format!(
                    "{name} is wrong: it scores {board} as {claimed}, but the search proves {score}; build it again"
                )
            };
            if score == claimed { Ok(()) } else { Err(wrong().into()) }
        })?;
        eprintln!("{name}: {} of {} positions solved again, and all agree (seed {seed})", positions.len(), book.len());
    }
    Ok(())
}

fn embedded_name(book: &Book) -> String {
    format!("the embedded {} book", book.rules().preset().map_or("custom", |preset| preset.name()))
}

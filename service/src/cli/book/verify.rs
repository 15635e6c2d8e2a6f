//! `fourcast book verify`.

use std::path::PathBuf;

use fourcast_engine::book::Book;
use fourcast_engine::bookmaking::search_again;
use fourcast_engine::solver::{Solver, SolverOptions};
use fourcast_engine::{Bounds, notation};

use super::parallel;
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
        None => Book::embedded()
            .into_iter()
            .map(|book| (embedded_name(&book), book))
            .collect(),
    };
    for (name, book) in books {
        let count = book.entry_count();
        let places = fastrand::Rng::with_seed(seed.into())
            .choose_multiple(0..count, count.min(args.sample as usize));
        let entries: Option<Vec<_>> = places
            .into_iter()
            .map(|place| book.get_entry(place))
            .collect();
        let entries = entries
            .ok_or_else(|| format!("{name} has an entry that is no position; build it again"))?;
        // An entry of a proof is too costly to search from nothing, so it may rest on the deeper ones.
        let (moves, scores): (Vec<_>, Vec<_>) =
            entries.iter().partition(|(_, entry)| entry.by.is_some());
        let kinds = [(scores, Vec::new()), (moves, vec![book.clone()])];
        for (entries, books) in kinds.into_iter().filter(|(entries, _)| !entries.is_empty()) {
            let options = SolverOptions {
                books,
                ..args.solver.options(args.solver.workers())
            };
            let solver = Solver::dedicated(book.rules(), options)?;
            parallel::for_each(
                &args.solver,
                &entries,
                1,
                || solver.searcher(),
                |searcher, &&(position, entry)| {
                    let found = search_again(searcher, &position, entry)
                        .ok_or("an entry is of a finished game")?;
                    if found.intersect(entry.bounds) == found {
                        return Ok(());
                    }
                    let board = notation::rows(&position).join("/");
                    let claimed = range(entry.bounds);
                    let found = range(found);
                    let by = entry
                        .by
                        .map(|cell| format!(" by {cell}"))
                        .unwrap_or_default();
                    Err(format!("{name} is wrong: it scores {board}{by} as {claimed}, but the search proves {found}; build it again").into())
                },
            )?;
        }
        report!(
            "{name}: {} of {count} positions solved again, and all agree (seed {seed})",
            entries.len()
        );
    }
    Ok(())
}

fn range(bounds: Bounds) -> String {
    bounds.score().map_or_else(
        || format!("{} to {}", bounds.min, bounds.max),
        |score| score.to_string(),
    )
}

fn embedded_name(book: &Book) -> String {
    let rules = book
        .rules()
        .preset()
        .map_or("custom", |preset| preset.name());
    format!("the embedded {rules} book to ply {}", book.ply())
}

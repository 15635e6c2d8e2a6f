//! `fourcast book verify`.

use std::path::PathBuf;

use fourcast_engine::book::{Book, BookEntry};
use fourcast_engine::bookmaking::{MOST_COLD_NODES, confirms_win, search_again};
use fourcast_engine::solver::{Searcher, Solver, SolverOptions};
use fourcast_engine::{Bounds, Position};

use super::consistency::{CHECKED_AT_START, NamedBooks};
use super::walk::Walker;
use super::{grid, parallel};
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
    /// In place of a sample, follow the proof that the first player wins against every reply, with cold tables
    #[arg(long, conflicts_with_all = ["sample", "seed"])]
    walk: bool,
    #[command(flatten)]
    solver: SolverArgs,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let seed = args.seed.unwrap_or_else(|| fastrand::u32(..));
    let NamedBooks { books, names } = match &args.file {
        Some(path) => {
            let mut alone = NamedBooks::default();
            alone.load(path, CHECKED_AT_START.max(args.sample as usize))?;
            alone
        }
        None => NamedBooks::embedded(),
    };
    for (name, book) in names.iter().zip(&books) {
        if !args.walk {
            solve_sample(name, book, seed, args)?;
        } else if args.file.is_some() || is_proof(book) {
            walk(name, book, &args.solver)?;
        }
    }
    Ok(())
}

fn solve_sample(name: &str, book: &Book, seed: u32, args: &Args) -> Result<(), Failure> {
    let sample = book.sample(args.sample as usize, seed.into());
    // An entry of a plain game's proof is too costly to search from nothing, so it may rest on the deeper ones.
    let (aided, unaided): (Vec<_>, Vec<_>) = sample
        .iter()
        .partition(|(_, entry)| entry.by.is_some() && book.rules().is_plain());
    for (entries, books) in [(unaided, Vec::new()), (aided, vec![book.clone()])] {
        if entries.is_empty() {
            continue;
        }
        let options = SolverOptions {
            books,
            ..args.solver.options(args.solver.workers())
        };
        let solver = Solver::dedicated(book.rules(), options)?;
        let check = |searcher: &mut Searcher, (position, entry): &(Position, BookEntry)| {
            check_entry(&solver, searcher, position, *entry)
                .map_err(|fault| format!("{name} is wrong: {fault}; build it again").into())
        };
        parallel::for_each(&args.solver, &entries, 1, || solver.searcher(), check)?;
    }
    report!(
        "{name}: {} of {} positions solved again, and all agree (seed {seed})",
        sample.len(),
        book.entry_count()
    );
    Ok(())
}

fn check_entry(
    solver: &Solver,
    searcher: &mut Searcher,
    position: &Position,
    entry: BookEntry,
) -> Result<(), String> {
    let board = grid(position);
    if !position.rules().discs_stay() {
        let is_true = confirms_win(solver, searcher, position, entry);
        let fault = || format!("no search bears out its win in {board}");
        return is_true.then_some(()).ok_or_else(fault);
    }
    let found = search_again(searcher, position, entry)
        .ok_or_else(|| format!("it has an entry for {board}, where the game is over"))?;
    if found.intersect(entry.bounds) == found {
        return Ok(());
    }
    let by = entry
        .by
        .map(|cell| format!(" by {cell}"))
        .unwrap_or_default();
    Err(format!(
        "it scores {board}{by} as {}, but the search proves {}",
        range(entry.bounds),
        range(found)
    ))
}

fn range(bounds: Bounds) -> String {
    match bounds.score() {
        Some(score) => score.to_string(),
        None => format!("{} to {}", bounds.min, bounds.max),
    }
}

/// Whether the book names a move for the empty board, as only a proof does.
fn is_proof(book: &Book) -> bool {
    let start = Position::new(book.rules());
    book.entry(&start).is_some_and(|entry| entry.by.is_some())
}

fn walk(name: &str, book: &Book, solver: &SolverArgs) -> Result<(), Failure> {
    let mut walker = Walker::default();
    let gaps = walker
        .find_gaps(book, solver)
        .map_err(|fault| format!("the walk of {name} failed: {fault}"))?;
    let ends = walker.searched();
    if gaps.is_empty() {
        report!(
            "{name}: the first player wins against every reply, within {MOST_COLD_NODES} nodes at each of the proof's {ends} ends"
        );
        return Ok(());
    }
    for gap in &gaps {
        report!("gap: {}", grid(gap));
    }
    Err(format!(
        "{name} has gaps: {} of its proof's {ends} ends take over {MOST_COLD_NODES} nodes; \
         run `fourcast book build --kind proof` with it as the --output to close them",
        gaps.len()
    )
    .into())
}

//! `fourcast book build`.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use fourcast_engine::book::{Book, Draft, layer};

use super::{crew, publish, save, with_suffix};
use crate::cli::Failure;
use crate::cli::engine::SolverArgs;
use crate::cli::rules::RulesArgs;

/// Progress is saved this often, or so that saving takes a fiftieth of the time if that is less often.
const SAVE_EVERY: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    /// The discs in the positions to solve; every move is then known one ply earlier
    #[arg(long, value_name = "N")]
    ply: u8,
    /// The book to write; progress is kept in FILE.partial, and a new run goes on from there
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// Solve only part I of N, for `book merge` to join
    #[arg(long, value_name = "I/N", value_parser = fraction)]
    shard: Option<(usize, usize)>,
    /// The number of the first shard; a Kubernetes Indexed Job counts from 0
    #[arg(long, value_name = "0|1", default_value_t = 1, value_parser = clap::value_parser!(u8).range(..=1))]
    shard_base: u8,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (rules, base) = (args.rules.rules()?, usize::from(args.shard_base));
    let (number, shards) = args.shard.unwrap_or((base, 1));
    let shard = number.checked_sub(base).filter(|&shard| shard < shards);
    let shard =
        shard.ok_or_else(|| format!("there is no shard {number}; they go from {base} to {}", shards - 1 + base))?;

    let mut draft = Draft::new(rules, args.ply)?;
    let partial = with_suffix(&args.output, ".partial");
    for path in [&args.output, &partial].into_iter().filter(|path| path.exists()) {
        let book = Book::open(path)?;
        if (book.rules(), book.ply()) != (rules, args.ply) {
            return Err(format!(
                "{} is for other rules or another ply; remove it or choose another --output",
                path.display()
            )
            .into());
        }
        draft.absorb(&book)?;
    }
    // A path that cannot be written should fail now, not after the first proofs.
    save(&draft.to_book(), &partial)?;

    let mut positions = layer(rules, args.ply)?;
    let [start, end] = [shard, shard + 1].map(|shard| positions.len() * shard / shards);
    positions.truncate(end);
    positions.drain(..start);
    positions.retain(|position| !draft.contains(position));
    let mut due = Instant::now() + SAVE_EVERY;
    crew::solve_all(&args.solver, &positions, |place, score| {
        draft.insert(&positions[place], score)?;
        let now = Instant::now();
        if now >= due {
            save(&draft.to_book(), &partial)?;
            due = now + SAVE_EVERY.max(50 * now.elapsed());
        }
        Ok(())
    })?;
    publish(draft, &args.output)?;
    Ok(fs::remove_file(partial)?)
}

fn fraction(text: &str) -> Result<(usize, usize), &'static str> {
    let number = |text: &str| text.trim().parse::<u16>().ok().map(usize::from);
    let parts = text.split_once('/').and_then(|(part, whole)| number(part).zip(number(whole)));
    parts.filter(|&(_, whole)| whole > 0).ok_or("expected a shard and the number of shards, such as 3/8")
}

//! Solves a list of positions on several threads, and shows how far it has got.

use std::io::{self, IsTerminal};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use fourcast_engine::solver::{Goal, Solver};
use fourcast_engine::{Position, Score};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::cli::Failure;
use crate::cli::engine::SolverArgs;

/// Neighbours in a list share much of their trees, so a thread takes this many at a time.
const RUN: usize = 16;
/// How often progress is logged where there is no terminal for a bar.
const REPORT_EVERY: Duration = Duration::from_secs(30);

/// Gives `found` the place and exact score of each of `positions`, which are unfinished and of one rule set.
pub fn solve_all(
    args: &SolverArgs,
    positions: &[Position],
    mut found: impl FnMut(usize, Score) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let Some(first) = positions.first() else { return Ok(()) };
    let solver = Solver::dedicated(first.rules(), args.options(args.workers()))?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} positions, {eta} left")?;
    let (progress, mut reported) = (ProgressBar::new(positions.len() as u64).with_style(style), Instant::now());
    let (next, (sender, scores)) = (AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in vec![sender; args.workers()] {
            let (mut searcher, next) = (solver.searcher(), &next);
            thread::Builder::new().spawn_scoped(scope, move || {
                let runs = std::iter::repeat_with(|| next.fetch_add(RUN, Relaxed)).flat_map(|start| start..start + RUN);
                for place in runs.take_while(|&place| place < positions.len()) {
                    let (solution, _) = searcher.solve(&positions[place], Goal::Position { weak: false }).ok()?;
                    sender.send((place, solution.bounds.score()?)).ok()?;
                }
                Some(())
            })?;
        }
        for (place, score) in scores {
            found(place, score)?;
            progress.inc(1);
            if !io::stderr().is_terminal() && reported.elapsed() > REPORT_EVERY {
                reported = Instant::now();
                eprintln!(
                    "{}/{} positions, {} left",
                    progress.position(),
                    positions.len(),
                    HumanDuration(progress.eta())
                );
            }
        }
        progress.finish_and_clear();
        Ok(())
    })
}

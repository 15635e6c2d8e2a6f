//! Counts the positions of each variant whose every move gets an exact score within a second.
//!
//! `cargo bench --profile dist -p fourcast-engine --bench variants -- [COUNT]`
//!
//! The positions come from seeded games of Normal against itself, and nobody is about to win in them. Each is solved by
//! one thread, in the service's default tables, and timed by the processor. The run fails if a share is under the target.

use std::error::Error;
use std::time::Duration;

use cpu_time::ProcessTime;
use fourcast_engine::solver::{Goal, Solver, SolverOptions};
use fourcast_engine::{Cell, Rules, Variations};

mod games;

const TIME_LIMIT: Duration = Duration::from_secs(1);
const TARGET_PERCENT: usize = 95;

fn main() -> Result<(), Box<dyn Error>> {
    let count = std::env::args()
        .find_map(|argument| argument.parse().ok())
        .unwrap_or(100);
    let blocked = Variations {
        blocked: vec![Cell::new(2, 3), Cell::new(4, 1)],
        ..Variations::default()
    };
    let sets = [
        ("cylinder, 14 discs", Rules::CYLINDER, 14),
        (
            "b3 and d1 blocked, 14 discs",
            Rules::STANDARD.varied(&blocked)?,
            14,
        ),
        ("misère, 22 empty cells", Rules::MISERE, 20),
        ("Five-in-a-Row, 22 empty cells", Rules::FIVE_IN_A_ROW, 32),
    ];
    let mut is_met = true;
    for (name, rules, ply) in sets {
        let solver = Solver::new(SolverOptions {
            table_mb: 256,
            ..SolverOptions::default()
        })?;
        solver.warm();
        let mut searcher = solver.searcher();
        let mut times = Vec::new();
        for game in games::of_normal(rules, ply).take(count) {
            let proof = solver.proof(game.position(), Goal::Moves { weak: false })?;
            let started = ProcessTime::now();
            searcher.prove(&proof, &mut |_| started.elapsed() > TIME_LIMIT);
            times.push(if proof.is_complete() {
                started.elapsed()
            } else {
                Duration::MAX
            });
        }
        times.sort_unstable();
        let solved = times.partition_point(|&time| time <= TIME_LIMIT);
        println!(
            "{name}: {solved} of {} in a second, median {:.1?}",
            times.len(),
            times[times.len() / 2]
        );
        is_met &= 100 * solved >= TARGET_PERCENT * times.len();
    }
    is_met
        .then_some(())
        .ok_or_else(|| format!("a share is under {TARGET_PERCENT}%").into())
}

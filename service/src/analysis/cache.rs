//! The result cache, which serves every protocol and keeps only complete solutions.

use std::sync::Arc;

use fourcast_engine::Position;
use fourcast_engine::solver::{Goal, Solution};

use crate::metrics::Metrics;

/// What an entry takes beside its lists: the key, the solution, the cache's own records and the allocator's.
const ENTRY_BYTES: usize = 640;

/// A position's exact score for every move, from which the other goals but a line follow.
const EVERY_MOVE: Goal = Goal::Moves { weak: false };

type Entries = quick_cache::sync::Cache<(Position, Goal), Arc<Solution>, ByBytes>;

/// Weighs an entry by the memory that it takes.
#[derive(Clone)]
struct ByBytes;

impl quick_cache::Weighter<(Position, Goal), Arc<Solution>> for ByBytes {
    fn weight(&self, _: &(Position, Goal), solution: &Arc<Solution>) -> u64 {
        (ENTRY_BYTES + size_of_val(&solution.moves[..]) + size_of_val(&solution.line[..])) as u64
    }
}

/// Complete solutions, shared with the mirror image wherever the order of ties allows.
pub struct Cache {
    entries: Option<Entries>,
    metrics: Arc<Metrics>,
}

impl Cache {
    /// A cache of so many bytes. With none it is off.
    pub fn new(bytes: u64, metrics: Arc<Metrics>) -> Self {
        let most_entries = bytes as usize / ENTRY_BYTES;
        let entries = (bytes > 0).then(|| Entries::with_weighter(most_entries, bytes, ByBytes));
        Self { entries, metrics }
    }

    /// Exactly the solution that proving the goal would give, if it follows from what is kept.
    pub fn get(&self, position: &Position, goal: Goal) -> Option<Solution> {
        let entries = self.entries.as_ref()?;
        let kept = |goal| {
            let (key, mirrored) = key(position, goal);
            entries
                .get(&key)
                .map(|solution| oriented(&solution, position, mirrored))
        };
        let found = kept(goal).or_else(|| match goal {
            EVERY_MOVE | Goal::Line { .. } => None,
            _ => kept(EVERY_MOVE)?.narrowed(position, goal),
        });
        if found.is_some() {
            &self.metrics.cache_hits
        } else {
            &self.metrics.cache_misses
        }
        .inc();
        found
    }

    /// Keeps the solution if it is complete.
    pub fn put(&self, position: &Position, goal: Goal, solution: &Solution) {
        if let Some(entries) = self.entries.as_ref().filter(|_| solution.complete) {
            let (key, mirrored) = key(position, goal);
            entries.insert(key, Arc::new(oriented(solution, position, mirrored)));
        }
    }

    /// Brings the gauges of the cache's size up to date.
    pub fn measure(&self) {
        if let Some(entries) = &self.entries {
            self.metrics.cache_bytes.set(entries.weight() as i64);
            self.metrics.cache_entries.set(entries.len() as i64);
        }
    }
}

/// The key of a question, and whether its entry speaks of the mirror image.
fn key(position: &Position, goal: Goal) -> ((Position, Goal), bool) {
    let (canonical, mirrored) = position.canonical();
    match goal {
        // These follow the first of several equal moves, which need not be the image of the mirror image's first.
        Goal::Hint | Goal::Line { .. } => ((*position, goal), false),
        Goal::Review { played } if mirrored => (
            (
                canonical,
                Goal::Review {
                    played: position.rules().mirror(played),
                },
            ),
            true,
        ),
        _ => ((canonical, goal), mirrored),
    }
}

fn oriented(solution: &Solution, position: &Position, mirrored: bool) -> Solution {
    if mirrored {
        solution.mirrored(position.rules())
    } else {
        solution.clone()
    }
}

#[cfg(test)]
mod tests {
    use fourcast_engine::solver::{Solver, SolverOptions};
    use fourcast_engine::{Cell, Rules};

    use super::*;

    fn cache(bytes: u64) -> Cache {
        Cache::new(bytes, Arc::new(Metrics::new("portable")))
    }

    fn solver() -> Solver {
        Solver::new(SolverOptions {
            table_mb: 8,
            searchers: 1,
            books: Vec::new(),
            ..SolverOptions::default()
        })
        .unwrap()
    }

    fn prove(solver: &Solver, position: &Position, goal: Goal) -> Solution {
        let proof = solver.proof(position, goal).unwrap();
        solver.searcher().prove(&proof, &mut |_| false);
        proof.solution()
    }

    /// Unfinished positions from seeded random games on 6×5.
    fn positions(count: usize) -> impl Iterator<Item = Position> {
        let mut rng = fastrand::Rng::with_seed(4);
        let play = move || {
            (0..14).try_fold(Position::new(Rules::SMALL), |position, _| {
                position
                    .after(rng.choice(position.legal_moves())?)
                    .ok()
                    .filter(|next| !next.is_over())
            })
        };
        std::iter::repeat_with(play).flatten().take(count)
    }

    fn goals(played: Cell) -> [Goal; 8] {
        [
            EVERY_MOVE,
            Goal::Moves { weak: true },
            Goal::Position { weak: false },
            Goal::Position { weak: true },
            Goal::Hint,
            Goal::BestMoves,
            Goal::Review { played },
            Goal::Line { weak: false },
        ]
    }

    #[test]
    fn a_hit_is_what_a_search_would_give_whichever_goal_or_image_was_kept() {
        let solver = solver();
        for position in positions(12) {
            let image = position.mirrored();
            let played = position.legal_moves()[0];
            let asked = goals(played).map(|goal| (position, goal)).into_iter();
            let asked = asked.chain(goals(Rules::SMALL.mirror(played)).map(|goal| (image, goal)));
            let truths: Vec<_> = asked
                .map(|(at, goal)| (at, goal, prove(&solver, &at, goal)))
                .collect();
            for (_, kept, solution) in &truths[..8] {
                let cache = cache(1 << 20);
                cache.put(&position, *kept, solution);
                assert_eq!(cache.get(&position, *kept).as_ref(), Some(solution));
                for (at, goal, truth) in &truths {
                    let found = cache.get(at, *goal);
                    assert!(
                        found.as_ref().is_none_or(|found| found == truth),
                        "{goal:?} from {kept:?} at {at:?}"
                    );
                    let follows = *kept == EVERY_MOVE && !matches!(goal, Goal::Line { .. });
                    assert!(found.is_some() || !follows, "{goal:?} missed at {at:?}");
                }
            }
        }
    }

    #[test]
    fn a_partial_solution_is_not_kept() {
        let cache = cache(1 << 20);
        let position = Position::new(Rules::LARGE);
        cache.put(
            &position,
            EVERY_MOVE,
            &solver().proof(&position, EVERY_MOVE).unwrap().solution(),
        );
        assert_eq!(cache.get(&position, EVERY_MOVE), None);
    }

    #[test]
    fn the_cache_keeps_to_its_size_and_is_off_at_zero() {
        let solver = solver();
        let small = cache(8000);
        let off = cache(0);
        for position in positions(60) {
            let solution = prove(&solver, &position, EVERY_MOVE);
            small.put(&position, EVERY_MOVE, &solution);
            off.put(&position, EVERY_MOVE, &solution);
            assert_eq!(off.get(&position, EVERY_MOVE), None);
        }
        small.measure();
        assert!((4000..=8000).contains(&small.metrics.cache_bytes.get()));
    }
}

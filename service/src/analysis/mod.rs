//! One typed question in, one typed answer out, for every protocol. This module decides where and for how long work
//! runs; what is true of the game is the engine's to decide.
//!
//! Dropping the future of a question stops the work done for it.

mod answer;
mod batch;
mod budget;
mod cache;
mod caller;
mod draw;
mod job;
mod play;
mod prover;
mod question;
mod review;
mod schedule;
mod solve;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use fourcast_engine::notation::Game;
use fourcast_engine::solver::Solver;
use tokio::sync::{Semaphore, watch};

pub use answer::*;
use budget::{Budget, Terms};
pub use caller::{Caller, Usage};
use prover::Prover;
pub use question::*;
use schedule::Pool;

use crate::metrics::{Metrics, Route};

/// The sizes of an [`Analysis`].
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The threads for long searches, and for each kind of short work.
    pub workers: usize,
    /// The callers that may have long searches at once.
    pub queue: usize,
    /// The size of the result cache.
    pub cache_bytes: u64,
}

impl Options {
    /// The threads that will each hold a searcher: one for long searches and one for first tries, for each worker.
    pub fn searchers(&self) -> usize {
        2 * self.workers
    }
}

/// Answers questions. Clones share the threads, which end with the last clone.
#[derive(Clone)]
pub struct Analysis(Arc<Parts>);

struct Parts {
    prover: Prover,
    /// Work of well under a millisecond: the easy and normal levels.
    light: Pool<()>,
    /// Fixed work of up to tens of milliseconds: the hard level and PNG files.
    heavy: Pool<()>,
    /// What is left to do after a search, and so must not wait behind the heavy work.
    finishing: Pool<()>,
    batch_memory: Arc<Semaphore>,
    draining: watch::Sender<bool>,
    metrics: Arc<Metrics>,
}

impl Analysis {
    /// Starts the threads. The solver must have been made for [`Options::searchers`].
    pub fn start(solver: Solver, options: Options) -> io::Result<Self> {
        let metrics = Arc::new(Metrics::new(&solver.simd().to_string()));
        let workers = options.workers;
        let pool = |name, waiting_per_thread| Pool::start(name, workers, workers * waiting_per_thread, &metrics, || ());
        Ok(Self(Arc::new(Parts {
            prover: Prover::start(solver, &options, &metrics)?,
            light: pool("light", 2048)?,
            heavy: pool("heavy", 256)?,
            finishing: pool("finishing", 512)?,
            batch_memory: Arc::new(Semaphore::new(batch::MEMORY_OF_ALL)),
            draining: watch::Sender::new(false),
            metrics,
        })))
    }

    /// Makes every search, now and later, return what it has.
    pub fn drain(&self) {
        self.0.draining.send_replace(true);
    }

    /// The metrics, for the edges to add to.
    pub fn metrics(&self) -> &Arc<Metrics> {
        &self.0.metrics
    }

    /// The metrics in the Prometheus text format.
    pub fn render_metrics(&self) -> String {
        self.0.prover.cache().measure();
        self.0.metrics.render()
    }

    fn budget(&self, caller: &Caller, limit: Option<Duration>) -> Budget {
        self.budget_on(Terms::single(caller, limit))
    }

    fn budget_on(&self, terms: Terms) -> Budget {
        Budget::new(terms, self.0.draining.subscribe(), self.0.metrics.clone())
    }

    fn count(&self, route: Route, complete: bool) {
        if !complete {
            self.0.metrics.count_partial_answer(route);
        }
    }
}

fn in_progress(game: Game) -> Result<Game, AnalysisError> {
    if game.position().is_over() { Err(AnalysisError::GameOver(Box::new(game))) } else { Ok(game) }
}

/// The most legal moves that a position of the game can have.
fn most_moves(game: &Game) -> u32 {
    let rules = game.position().rules();
    u32::from(if rules.gravity() { rules.width() } else { rules.area() })
}

/// No lock here is held across a search, so one that a panic has poisoned still guards sound data.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

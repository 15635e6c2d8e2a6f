//! Decides where and for how long a question's work runs. What is true of the game is the engine's to decide.
//!
//! Dropping the future of a question stops the work done for it.

mod budget;
mod cache;
mod caller;
mod job;
mod prover;
mod runner;
mod schedule;
#[cfg(test)]
mod tests;
mod watch;

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use budget::Budget;
pub use caller::{Caller, SearchKind, Source, Usage};
use fourcast_engine::solver::Solver;
use fourcast_questions::{Answer, Cost, Error, Question};
use prover::Prover;
use runner::ServiceRunner;
use schedule::Pool;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
pub use watch::Update;

use crate::metrics::Metrics;

/// The bytes that all batches in flight may take together.
const BATCH_MEMORY: usize = 36 << 20;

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
    light: Pool<()>,
    heavy: Pool<()>,
    long: Pool<()>,
    finishing: Pool<()>,
    batch_memory: Arc<Semaphore>,
    draining: tokio::sync::watch::Sender<bool>,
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
            long: pool("long", 16)?,
            finishing: pool("finishing", 512)?,
            batch_memory: Arc::new(Semaphore::new(BATCH_MEMORY)),
            draining: tokio::sync::watch::Sender::new(false),
            metrics,
        })))
    }

    /// Answers a question.
    pub async fn ask<Q: Question>(&self, question: Q, caller: &Caller) -> Result<Q::Answer, Error> {
        let runner = ServiceRunner { parts: &self.0, budget: self.budget(caller, &question.cost(), Q::ENDPOINT.bulk) };
        let answer = question.answer(&runner).await?;
        self.count(Q::ENDPOINT.name, answer.is_complete());
        Ok(answer)
    }

    /// Takes room for the answers of a batch. Keep it until they are written out.
    pub fn reserve(&self, cost: &Cost) -> Result<OwnedSemaphorePermit, Error> {
        let room = self.0.batch_memory.clone().try_acquire_many_owned(cost.bytes as u32);
        room.map_err(|_| Error::Overloaded).inspect_err(|_| self.0.metrics.refusals.inc())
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

    fn budget(&self, caller: &Caller, cost: &Cost, bulk: bool) -> Budget {
        Budget::new(caller, cost, bulk, self.0.draining.subscribe(), self.0.metrics.clone())
    }

    fn count(&self, question: &str, complete: bool) {
        if !complete {
            self.0.metrics.count_partial_answer(question);
        }
    }
}

/// No lock here is held across a search, so one that a panic has poisoned still guards sound data.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! Decides where and for how long a question's work runs. What is true of the game is the engine's to decide.
//!
//! Dropping the future of a question stops the work done for it.

mod budget;
mod cache;
mod context;
mod job;
mod meter;
mod prover;
mod queues;
mod runner;
mod schedule;
#[cfg(test)]
mod tests;
mod watch;

use std::io;
use std::sync::Arc;

use budget::Budget;
pub use context::{Payer, RequestContext, Usage};
use fourcast_engine::coach::Languages;
use fourcast_engine::network::Network;
use fourcast_engine::solver::Solver;
use fourcast_questions::{Answer, Cost, Error, Question};
use prover::Prover;
use queues::Queues;
use runner::ServiceRunner;
pub use watch::Update;

use crate::memory::MOST_FOR_ONE;
use crate::metrics::Metrics;
pub use crate::metrics::{SearchKind, Source};
use crate::sync::lock;

/// What a question takes while it is worked on, beside its answer.
const WORKING_BYTES: usize = 8 << 10;

/// The sizes of an [`Analysis`].
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The threads for long searches, and for each kind of short work.
    pub workers: usize,
    /// The requests that may have long searches at once.
    pub queue: usize,
    /// The size of the result cache.
    pub cache_bytes: u64,
    /// What the lookahead uses in place of the embedded networks.
    pub networks: &'static [Network],
    /// What explanations may be in.
    pub languages: &'static Languages,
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
    languages: &'static Languages,
    queues: Queues,
    draining: tokio::sync::watch::Sender<bool>,
    metrics: Arc<Metrics>,
}

impl Analysis {
    /// Starts the threads. The solver must have been made for [`Options::searchers`].
    pub fn start(solver: Solver, options: Options) -> io::Result<Self> {
        let metrics = Arc::new(Metrics::new(&solver.simd().to_string()));
        let queues = Queues::start(options.workers, &metrics)?;
        Ok(Self(Arc::new(Parts {
            prover: Prover::start(solver, queues.first_try.clone(), &options, &metrics)?,
            languages: options.languages,
            queues,
            draining: tokio::sync::watch::Sender::new(false),
            metrics,
        })))
    }

    /// Takes room for a question's answer, and answers it.
    pub async fn ask<Q: Question>(
        &self,
        question: Q,
        context: &RequestContext,
    ) -> Result<Q::Answer, Error> {
        let budget = self
            .budget(context, &question.cost(), Q::ENDPOINT.bulk)
            .await?;
        let runner = ServiceRunner {
            parts: &self.0,
            budget,
        };
        let answer = question.answer(&runner).await?;
        self.count(Q::ENDPOINT.name, answer.is_complete());
        Ok(answer)
    }

    /// Reads or writes a batch, which takes too long for an async thread.
    pub async fn off_thread<T: Send + 'static>(
        &self,
        context: &RequestContext,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let paying = context.clone();
        self.0
            .queues
            .bulk
            .run(context.caller, None, move |_| paying.paying_for(work))
            .await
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

    async fn budget(
        &self,
        context: &RequestContext,
        cost: &Cost,
        bulk: bool,
    ) -> Result<Budget, Error> {
        let bytes = WORKING_BYTES + cost.bytes;
        if bytes > MOST_FOR_ONE {
            return Err(Error::TooLarge(
                "The answer would be too large. Ask for less at once.".into(),
            ));
        }
        context
            .footprint
            .reserve(bytes)
            .await
            .map_err(|_| Error::Overloaded)
            .inspect_err(|_| self.0.metrics.refusals.inc())?;
        Ok(Budget::new(
            context,
            cost,
            bulk,
            self.0.draining.subscribe(),
            self.0.metrics.clone(),
        ))
    }

    fn count(&self, question: &str, complete: bool) {
        if !complete {
            self.0.metrics.count_partial_answer(question);
        }
    }
}

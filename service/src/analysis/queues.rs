//! The pools of threads for work that is not sliced, and the queues that feed each.
//!
//! Work shares a pool only with work of about its own length, so nothing waits behind a much slower kind.

use std::io;
use std::sync::Arc;

use fourcast_engine::solver::Searcher;
use fourcast_questions::Load;

use super::schedule::{Pool, PoolSize, Queue, QueueSize};
use crate::metrics::Metrics;

// The pieces of work that may wait in a queue, for each worker.
const FIRST_TRIES_WAITING: usize = 512;
const LIGHT_WAITING: usize = 2048;
const HEAVY_WAITING: usize = 256;
const LONG_WAITING: usize = 16;

/// What a thread of a pool keeps from one piece of work to the next.
#[derive(Default)]
pub struct Tools {
    /// Made by the thread's first proof, so only the threads of the quick pool have one.
    pub searcher: Option<Searcher>,
}

/// A queue for each kind of work. The pools' threads end when their queues have all been dropped.
pub struct Queues {
    /// The first few milliseconds of every proof.
    pub first_try: Queue<Tools>,
    /// Reading and writing batches.
    pub bulk: Queue<Tools>,
    light: Queue<Tools>,
    heavy: Queue<Tools>,
    finishing: Queue<Tools>,
    long: Queue<Tools>,
}

impl Queues {
    /// Starts the threads.
    pub fn start(workers: usize, metrics: &Arc<Metrics>) -> io::Result<Self> {
        let start = |name, threads_per_caller, spare_threads| {
            let size = PoolSize {
                threads_per_caller,
                spare_threads,
            };
            Pool::start(name, size, metrics)
        };
        let quick = start("quick", workers, 0)?;
        // A caller who fills one of this pool's queues still has a thread for the other two.
        let medium = start("medium", workers + 1, 1)?;
        let long = start("long", workers, 1)?;

        let bounded = |waiting_per_worker: usize| QueueSize {
            threads_per_caller: workers,
            places: Some(workers * waiting_per_worker),
        };
        // Refusing this work would throw away what was done for its request. The account of memory bounds it.
        let never_refused = |threads_per_caller| QueueSize {
            threads_per_caller,
            places: None,
        };
        Ok(Self {
            first_try: quick.queue("first try", bounded(FIRST_TRIES_WAITING)),
            light: quick.queue("light", bounded(LIGHT_WAITING)),
            heavy: medium.queue("heavy", bounded(HEAVY_WAITING)),
            finishing: medium.queue("finishing", never_refused(workers)),
            bulk: medium.queue("bulk", never_refused(1)),
            long: long.queue("long", bounded(LONG_WAITING)),
        })
    }

    /// The queue for fixed work of this size.
    pub fn of(&self, load: Load) -> &Queue<Tools> {
        match load {
            Load::Light => &self.light,
            Load::Heavy => &self.heavy,
            Load::Finishing => &self.finishing,
            Load::Long => &self.long,
        }
    }
}

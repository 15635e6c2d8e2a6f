//! One search in flight, shared by everyone who asks the same: a proof, and a lookahead in case the proof is too slow.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use fourcast_engine::Position;
use fourcast_engine::lookahead::{Lookahead, LookaheadTable};
use fourcast_engine::solver::{Goal, Proof, Searcher};
use fourcast_questions::{Effort, Error, Knowledge, is_in_reach};
use tokio::sync::watch;

use super::budget::{Budget, Place};
use super::cache::Cache;
use super::schedule::{Progress, Resumable, Slice};
use super::{SearchKind, lock};

/// A search in flight.
pub struct Job {
    pub id: u64,
    /// Its place in the queue, once it is a long job.
    pub place: Mutex<Option<Arc<Place>>>,
    position: Position,
    goal: Goal,
    proof: Proof,
    effort: Mutex<Effort>,
    end: watch::Sender<Option<Result<(), Error>>>,
    cache: Arc<Cache>,
}

impl Job {
    pub fn new(position: Position, goal: Goal, proof: Proof, cache: Arc<Cache>) -> Self {
        static JOBS: AtomicU64 = AtomicU64::new(0);
        let id = JOBS.fetch_add(1, Relaxed);
        let end = watch::Sender::new(None);
        Self {
            id,
            place: Mutex::default(),
            position,
            goal,
            proof,
            effort: Mutex::default(),
            end,
            cache,
        }
    }

    /// Whether a proof of this size usually fits the default time limit.
    pub fn is_in_reach(&self) -> bool {
        is_in_reach(&self.position)
    }

    pub fn has_ended(&self) -> bool {
        self.end.borrow().is_some()
    }

    pub fn has_failed(&self) -> bool {
        matches!(*self.end.borrow(), Some(Err(_)))
    }

    /// Waits until the proof is complete or has failed.
    pub async fn ended(&self) {
        let _ = self.end.subscribe().wait_for(Option::is_some).await;
    }

    /// Changes whenever the knowledge has grown.
    pub fn version(&self) -> (u64, u8) {
        (
            self.proof.version(),
            lock(&self.effort)
                .lookahead
                .as_ref()
                .map_or(0, Lookahead::depth),
        )
    }

    /// What is known so far. It needs no worker, so it is there at any deadline.
    pub fn knowledge(&self) -> Result<Knowledge, Error> {
        self.end.borrow().clone().transpose()?;
        let solution = self.proof.solution();
        Ok(lock(&self.effort).knowledge(solution))
    }

    /// Works on the proof until it is complete or `is_over` says so of the time elapsed.
    pub fn prove(
        &self,
        searcher: &mut Searcher,
        budget: &Budget,
        helper: bool,
        is_over: impl FnMut(Duration) -> bool,
    ) {
        let _guard = FailOnPanic(self);
        let took = budget.spend(SearchKind::Proof, helper, is_over, |stop| {
            searcher.prove(&self.proof, stop)
        });
        if !helper {
            lock(&self.effort).proving += took;
        }
        if self.proof.is_complete() && !self.has_ended() {
            self.cache
                .put(&self.position, self.goal, &self.proof.solution());
            self.end.send_replace(Some(Ok(())));
        }
    }

    /// Deepens a copy of the lookahead, so that a caller whose time is up never waits for it.
    fn look_ahead(
        &self,
        table: &mut LookaheadTable,
        budget: &Budget,
        mut is_over: impl FnMut(Duration) -> bool,
    ) {
        let _guard = FailOnPanic(self);
        let so_far = lock(&self.effort).lookahead.clone();
        let mut lookahead = so_far.unwrap_or_else(|| Lookahead::new(&self.position));
        let is_over = |elapsed| is_over(elapsed) || self.proof.is_complete();
        let took = budget.spend(SearchKind::Lookahead, false, is_over, |stop| {
            lookahead.deepen(table, stop)
        });
        let mut effort = lock(&self.effort);
        effort.looking += took;
        effort.lookahead = Some(lookahead);
    }
}

struct FailOnPanic<'a>(&'a Job);

impl Drop for FailOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.end.send_replace(Some(Err(Error::Panicked)));
        }
    }
}

/// A job as the workers see it: with the caller whose turns it spends.
pub struct LongJob {
    pub job: Arc<Job>,
    pub budget: Budget,
}

impl Resumable for LongJob {
    type Tools = (Searcher, LookaheadTable);

    fn work(&self, (searcher, table): &mut Self::Tools, slice: &Slice) -> Progress {
        let Self { job, budget } = self;
        if job.has_ended() {
            return Progress::Finished;
        }
        let owed = if slice.helping {
            None
        } else {
            lock(&job.effort).lookahead_owed(&job.position, job.goal)
        };
        if let Some(owed) = owed {
            job.look_ahead(table, budget, |elapsed| {
                elapsed >= owed || slice.is_over(elapsed)
            });
        } else {
            job.prove(searcher, budget, slice.helping, |elapsed| {
                slice.is_over(elapsed)
            });
        }
        if job.has_ended() {
            Progress::Finished
        } else {
            Progress::Unfinished
        }
    }
}

//! One search in flight, shared by everyone who asks the same: a proof, and a lookahead in case the proof is too slow.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use fourcast_engine::Position;
use fourcast_engine::lookahead::{Outlook, Scratch};
use fourcast_engine::solver::{Goal, Proof, Searcher, Solution};
use tokio::sync::watch;

use super::budget::{Budget, Place};
use super::cache::Cache;
use super::schedule::{Progress, Slice, Task};
use super::{AnalysisError, lock};
use crate::metrics::SearchKind;

/// With no more empty cells than the standard board has, a proof usually fits the default time limit.
const EMPTY_CELLS_IN_REACH: u8 = 42;
/// About the longest that the hard level thinks. The perfect level looks ahead for that long early on, so that a
/// failed proof leaves it no weaker.
const HARD_LEVEL_TIME: Duration = Duration::from_millis(25);
/// A shorter slice of lookahead is not worth interrupting the proof for.
const SHORTEST_LOOKAHEAD: Duration = Duration::from_micros(500);

/// What is known of a position when its search ends.
#[derive(Clone)]
pub struct Knowledge {
    pub solution: Solution,
    /// Absent if the solution is complete, which must not depend on it, or if no lookahead has run.
    pub outlook: Option<Box<Outlook>>,
}

impl Knowledge {
    /// The solution, and the best guess about what it leaves open: at least a glance at the board.
    pub fn with_outlook(self, position: &Position) -> (Solution, Outlook) {
        (self.solution, self.outlook.map_or_else(|| Outlook::new(position), |outlook| *outlook))
    }
}

impl From<Solution> for Knowledge {
    fn from(solution: Solution) -> Self {
        Self { solution, outlook: None }
    }
}

/// A search in flight.
pub struct Job {
    pub id: u64,
    /// Its place in the queue, once it is a long job.
    pub place: OnceLock<Place>,
    position: Position,
    goal: Goal,
    proof: Proof,
    effort: Mutex<Effort>,
    end: watch::Sender<Option<Result<(), AnalysisError>>>,
    cache: Arc<Cache>,
}

#[derive(Default)]
struct Effort {
    proving: Duration,
    looking: Duration,
    outlook: Option<Outlook>,
}

impl Job {
    pub fn new(position: Position, goal: Goal, proof: Proof, cache: Arc<Cache>) -> Self {
        static JOBS: AtomicU64 = AtomicU64::new(0);
        let (id, end) = (JOBS.fetch_add(1, Relaxed), watch::Sender::new(None));
        Self { id, place: OnceLock::new(), position, goal, proof, effort: Mutex::default(), end, cache }
    }

    /// Whether a proof of this size usually fits the default time limit.
    pub fn is_in_reach(&self) -> bool {
        self.position.rules().area() - self.position.ply() <= EMPTY_CELLS_IN_REACH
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
        (self.proof.version(), lock(&self.effort).outlook.as_ref().map_or(0, Outlook::depth))
    }

    /// What is known so far. It needs no worker, so it is there at any deadline.
    pub fn knowledge(&self) -> Result<Knowledge, AnalysisError> {
        self.end.borrow().clone().transpose()?;
        let solution = self.proof.solution();
        let outlook = if solution.complete { None } else { lock(&self.effort).outlook.clone().map(Box::new) };
        Ok(Knowledge { solution, outlook })
    }

    /// Works on the proof until it is complete or `is_over` says so of the time elapsed.
    pub fn prove(&self, searcher: &mut Searcher, budget: &Budget, helper: bool, is_over: impl FnMut(Duration) -> bool) {
        let _guard = FailOnPanic(self);
        let took = budget.spend(SearchKind::Proof, helper, is_over, |stop| searcher.prove(&self.proof, stop));
        if !helper {
            lock(&self.effort).proving += took;
        }
        if self.proof.is_complete() && !self.has_ended() {
            self.cache.put(&self.position, self.goal, &self.proof.solution());
            self.end.send_replace(Some(Ok(())));
        }
    }

    /// Deepens a copy of the outlook, so that a caller whose time is up never waits for it.
    fn look_ahead(&self, scratch: &mut Scratch, budget: &Budget, mut is_over: impl FnMut(Duration) -> bool) {
        let _guard = FailOnPanic(self);
        let so_far = lock(&self.effort).outlook.clone();
        let mut outlook = so_far.unwrap_or_else(|| Outlook::new(&self.position));
        let is_over = |elapsed| is_over(elapsed) || self.proof.is_complete();
        let took = budget.spend(SearchKind::Lookahead, false, is_over, |stop| outlook.deepen(scratch, stop));
        let mut effort = lock(&self.effort);
        effort.looking += took;
        effort.outlook = Some(outlook);
    }

    /// The time that the lookahead is owed. It follows the proof's time and no deadline, because each caller of a
    /// shared job has its own, and under load nobody knows how much of it the job will get.
    fn lookahead_owed(&self) -> Duration {
        let effort = lock(&self.effort);
        if effort.outlook.as_ref().is_some_and(Outlook::is_finished) {
            return Duration::ZERO;
        }
        let proving = effort.proving;
        let share = match self.goal {
            // These choose no move, so the lookahead only refines an estimate.
            Goal::Position { .. } | Goal::Review { .. } => proving / 32,
            _ if !self.is_in_reach() => (proving * 8).min(2 * HARD_LEVEL_TIME + proving / 3),
            Goal::BestMoves => (proving / 2).min(HARD_LEVEL_TIME + proving / 32),
            _ => proving / 20,
        };
        share.saturating_sub(effort.looking)
    }
}

struct FailOnPanic<'a>(&'a Job);

impl Drop for FailOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.end.send_replace(Some(Err(AnalysisError::Panicked)));
        }
    }
}

/// A job as the workers see it: with the caller whose turns it spends.
pub struct LongJob {
    pub job: Arc<Job>,
    pub budget: Budget,
}

impl Task for LongJob {
    type Tools = (Searcher, Scratch);

    fn work(&self, (searcher, scratch): &mut Self::Tools, slice: &Slice) -> Progress {
        let Self { job, budget } = self;
        if job.has_ended() {
            return Progress::Finished;
        }
        let owed = if slice.helping { Duration::ZERO } else { job.lookahead_owed() };
        if owed >= SHORTEST_LOOKAHEAD {
            job.look_ahead(scratch, budget, |elapsed| elapsed >= owed || slice.is_over(elapsed));
        } else {
            job.prove(searcher, budget, slice.helping, |elapsed| slice.is_over(elapsed));
        }
        if job.has_ended() { Progress::Finished } else { Progress::Unfinished }
    }
}

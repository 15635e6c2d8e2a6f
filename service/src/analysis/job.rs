//! One search in flight, shared by everyone who asks the same.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use fourcast_engine::driver::{Driver, Knowledge, Timer, is_in_reach};
use fourcast_engine::lookahead::LookaheadTable;
use fourcast_engine::notation;
use fourcast_engine::solver::Searcher;
use fourcast_questions::Error;
use tokio::sync::watch;

use super::budget::{Budget, Place};
use super::cache::Cache;
use super::meter::{Meter, Role};
use super::schedule::{Progress, Resumable, Slice};

/// A search in flight.
pub struct Job {
    pub id: u64,
    /// Its place in the queue, once it is a long job.
    pub place: Mutex<Option<Arc<Place>>>,
    driver: Driver,
    end: watch::Sender<Option<Result<(), Error>>>,
    cache: Arc<Cache>,
}

impl Job {
    pub fn new(driver: Driver, cache: Arc<Cache>) -> Self {
        static JOBS: AtomicU64 = AtomicU64::new(0);
        let id = JOBS.fetch_add(1, Relaxed);
        let end = watch::Sender::new(None);
        Self {
            id,
            place: Mutex::default(),
            driver,
            end,
            cache,
        }
    }

    /// Whether a proof of this size usually fits the default time limit.
    pub fn is_in_reach(&self) -> bool {
        is_in_reach(self.driver.position())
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
        self.driver.version()
    }

    /// What is known so far. It needs no worker, so it is there at any deadline.
    pub fn knowledge(&self) -> Result<Knowledge, Error> {
        self.end.borrow().clone().transpose()?;
        Ok(self.driver.knowledge())
    }

    /// Works on the proof alone, until it is complete or `is_over` says so of the time elapsed.
    pub fn prove(
        &self,
        searcher: &mut Searcher,
        budget: &Budget,
        is_over: impl FnMut(Duration) -> bool,
    ) {
        let meter = Meter::start(budget, Role::Leader, is_over);
        self.run_slice(meter, |timer| self.driver.prove(searcher, timer));
    }

    /// Runs one slice of the driver, and ends the job if that completes the proof or panics.
    fn run_slice(
        &self,
        mut meter: Meter<'_, impl FnMut(Duration) -> bool>,
        slice: impl FnOnce(&mut dyn Timer),
    ) {
        let _guard = FailOnPanic(self);
        let driver = &self.driver;
        slice(&mut meter);
        meter.record();
        if driver.is_complete() && !self.has_ended() {
            log_if_contradicted(driver);
            let solution = driver.knowledge().solution;
            self.cache.put(driver.position(), driver.goal(), &solution);
            self.end.send_replace(Some(Ok(())));
        }
    }
}

/// Tells the operator of a false book that the check at the start has missed. The caller gets a partial answer.
pub fn log_if_contradicted(driver: &Driver) {
    if driver.is_contradicted() {
        tracing::error!(
            board = notation::rows(driver.position()).join("/"),
            "a book of --book has a false score; find which with `fourcast book verify`"
        );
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
        let role = if slice.helping {
            Role::Helper
        } else {
            Role::Leader
        };
        let meter = Meter::start(budget, role, |elapsed| slice.is_over(elapsed));
        job.run_slice(meter, |timer| match role {
            Role::Leader => job.driver.advance(searcher, table, timer),
            Role::Helper => _ = job.driver.help(searcher, timer),
        });
        if job.has_ended() {
            Progress::Finished
        } else {
            Progress::Unfinished
        }
    }
}

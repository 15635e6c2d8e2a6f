//! Finds what can be proven about a position in time: from the cache, a book, a first try, or a long job.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use fourcast_engine::Position;
use fourcast_engine::driver::{Driver, Knowledge};
use fourcast_engine::lookahead::LookaheadTable;
use fourcast_engine::solver::{Goal, Solver};
use fourcast_questions::Error;
use tokio_util::sync::CancellationToken;

use super::budget::{Budget, Place};
use super::cache::Cache;
use super::job::{Job, LongJob, log_if_contradicted};
use super::queues::Tools;
use super::schedule::{Queue, Ticket, Workers};
use super::{Options, Source, lock};
use crate::metrics::{GaugeGuard, Metrics};
use crate::shares::Shares;

/// The time that every first try gets.
const SHORTEST_FIRST_TRY: Duration = Duration::from_micros(400);
/// The time that a first try may go on for, while no other waits.
const LONGEST_FIRST_TRY: Duration = Duration::from_millis(5);
/// The fewest new jobs between two sweeps for dead ones.
const SWEEP_EVERY: usize = 64;

/// The solver, and the threads that run it.
pub struct Prover {
    solver: Solver,
    cache: Arc<Cache>,
    in_flight: Mutex<InFlight>,
    first_tries: Queue<Tools>,
    workers: Workers<LongJob>,
    places: Arc<Shares>,
    metrics: Arc<Metrics>,
}

/// How far a search has come.
pub enum Search {
    /// No more will be learned.
    Ended(Knowledge),
    /// The workers can take it further.
    Open(Arc<Job>),
}

/// How long a first try may go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstTry {
    /// For [`SHORTEST_FIRST_TRY`], since it is one of many.
    Brief,
    /// For up to [`LONGEST_FIRST_TRY`], while no other work waits for its thread.
    Full,
}

impl Prover {
    /// Starts the workers.
    pub fn start(
        solver: Solver,
        first_tries: Queue<Tools>,
        options: &Options,
        metrics: &Arc<Metrics>,
    ) -> io::Result<Self> {
        let threads = options.workers;
        let for_workers = solver.clone();
        let networks = options.networks;
        let tools = move || {
            (
                for_workers.searcher(),
                LookaheadTable::with_networks(networks.to_vec()),
            )
        };
        metrics.workers.set(threads as i64);
        metrics.queue_capacity.set(options.queue as i64);
        Ok(Self {
            solver,
            cache: Arc::new(Cache::new(options.cache_bytes, metrics.clone())),
            in_flight: Mutex::default(),
            first_tries,
            workers: Workers::start(threads, metrics, tools)?,
            places: Shares::new(options.queue, 0),
            metrics: metrics.clone(),
        })
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// All that can be learned about an unfinished position within the budget.
    pub async fn learn(
        &self,
        position: &Position,
        goal: Goal,
        budget: &Budget,
    ) -> Result<Knowledge, Error> {
        let first_try = if budget.is_bulk() {
            FirstTry::Brief
        } else {
            FirstTry::Full
        };
        let search = self.begin(position, goal, first_try, budget).await?;
        self.finish(search, budget).await
    }

    /// Answers from the cache, a book or a first short search, if one of them is enough.
    pub async fn begin(
        &self,
        position: &Position,
        goal: Goal,
        first_try: FirstTry,
        budget: &Budget,
    ) -> Result<Search, Error> {
        budget.pace().await;
        if let Some(solution) = self.cache.get(position, goal) {
            budget.draws_on(Source::Cache);
            return Ok(Search::Ended(solution.into()));
        }
        let driver = Driver::new(&self.solver, position, goal).expect("the game goes on");
        if driver.is_complete() {
            log_if_contradicted(&driver);
            budget.draws_on(Source::Book);
            return Ok(Search::Ended(driver.knowledge()));
        }
        budget.draws_on(Source::Search);
        let job = self.share(driver);
        if lock(&job.place).is_none() && !budget.is_spent() {
            tokio::select! {
                biased;
                () = budget.spent() => {}
                tried = self.try_briefly(&job, first_try, budget) => tried?,
            }
        }
        if !job.has_ended() && !budget.is_spent() {
            return Ok(Search::Open(job));
        }
        budget.pace().await;
        job.knowledge().map(Search::Ended)
    }

    /// Has the workers go on with a search for as long as the budget lasts.
    pub async fn finish(&self, search: Search, budget: &Budget) -> Result<Knowledge, Error> {
        let job = match search {
            Search::Ended(knowledge) => return Ok(knowledge),
            Search::Open(job) => job,
        };
        let ticket = self.enqueue(&job, budget)?;
        self.wait(&job, budget).await;
        drop(ticket);
        budget.pace().await;
        job.knowledge()
    }

    /// Hands a job to the workers, who serve it until the ticket is dropped.
    pub fn enqueue(&self, job: &Arc<Job>, budget: &Budget) -> Result<Ticket<LongJob>, Error> {
        self.keep_place(job, budget)
            .ok_or(Error::Overloaded)
            .inspect_err(|_| self.metrics.refusals.inc())?;
        let task = LongJob {
            job: job.clone(),
            budget: budget.clone(),
        };
        Ok(self
            .workers
            .submit(budget.context().caller, budget.lane(job.id), job.id, task))
    }

    /// Waits until a long job has ended, the budget is spent, or the job has lost its place and can get no other.
    pub async fn wait(&self, job: &Job, budget: &Budget) {
        while let Some(given_up) = self.keep_place(job, budget) {
            tokio::select! {
                biased;
                () = job.ended() => return,
                () = budget.spent() => return,
                () = given_up.cancelled() => {}
            }
        }
    }

    /// Sees that a job has a place in the queue: the one that it had, else the request's. Returns the token that is
    /// cancelled when that place is lost, or `None` if there is no place.
    fn keep_place(&self, job: &Job, budget: &Budget) -> Option<CancellationToken> {
        let mut place = lock(&job.place);
        if place
            .as_ref()
            .is_none_or(|place| place.given_up.is_cancelled())
        {
            if budget.place().get().is_none() {
                let given_up = budget.context().footprint.hurry.clone();
                let lease = self
                    .places
                    .place(budget.context().caller, given_up.clone())
                    .ok()?;
                let _held = (lease, GaugeGuard::new(&self.metrics.queue_depth));
                budget
                    .place()
                    .get_or_init(|| Arc::new(Place { given_up, _held }));
            }
            *place = budget.place().get().cloned();
        }
        place.as_ref().map(|place| place.given_up.clone())
    }

    async fn try_briefly(
        &self,
        job: &Arc<Job>,
        first_try: FirstTry,
        budget: &Budget,
    ) -> Result<(), Error> {
        let may_go_on = first_try == FirstTry::Full && job.is_in_reach();
        let job = job.clone();
        let solver = self.solver.clone();
        let account = budget.clone();
        let others_wait = self.first_tries.backlog();
        let attempt = move |tools: &mut Tools| {
            let searcher = tools.searcher.get_or_insert_with(|| solver.searcher());
            let mut worked = Duration::ZERO;
            let mut last_poll = Duration::ZERO;
            job.prove(searcher, &account, |elapsed| {
                // One gap between polls counts for little, or a thread that lost its core would lose its try too.
                worked += (elapsed - last_poll).min(SHORTEST_FIRST_TRY / 2);
                last_poll = elapsed;
                worked >= SHORTEST_FIRST_TRY
                    && (!may_go_on || worked >= LONGEST_FIRST_TRY || others_wait())
            });
        };
        budget.run(&self.first_tries, attempt).await
    }

    /// The job that is already on this question, or else a new one that others can join.
    fn share(&self, driver: Driver) -> Arc<Job> {
        let question = (*driver.position(), driver.goal());
        let mut in_flight = lock(&self.in_flight);
        let running = in_flight.jobs.get(&question).and_then(Weak::upgrade);
        if let Some(job) = running.filter(|job| !job.has_failed()) {
            self.metrics.shared_searches.inc();
            return job;
        }
        if in_flight.jobs.len() >= in_flight.sweep_at {
            in_flight.jobs.retain(|_, job| job.strong_count() > 0);
            in_flight.sweep_at = 2 * in_flight.jobs.len() + SWEEP_EVERY;
        }
        let job = Arc::new(Job::new(driver, self.cache.clone()));
        in_flight.jobs.insert(question, Arc::downgrade(&job));
        job
    }
}

/// The jobs by their questions. A job lives only while somebody waits for it, and the dead are swept out in bulk.
#[derive(Default)]
struct InFlight {
    jobs: HashMap<(Position, Goal), Weak<Job>>,
    sweep_at: usize,
}

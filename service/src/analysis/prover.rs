//! Finds what can be proven about a position in time: from the cache, a book, a first try, or a long job.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use fourcast_engine::Position;
use fourcast_engine::lookahead::Scratch;
use fourcast_engine::solver::{GameOver, Goal, Proof, Searcher, Solver};
use fourcast_questions::{Error, Knowledge};
use tokio::sync::Semaphore;

use super::budget::Budget;
use super::cache::Cache;
use super::job::{Job, LongJob};
use super::schedule::{Pool, Ticket, Workers};
use super::{Options, Source, lock};
use crate::metrics::{Metrics, Raised};

/// The time that every first try gets.
const SHORTEST_FIRST_TRY: Duration = Duration::from_micros(400);
/// The time that a first try may go on for, while no other waits.
const LONGEST_FIRST_TRY: Duration = Duration::from_millis(5);
const FIRST_TRIES_WAITING_PER_THREAD: usize = 512;

/// The solver, and the threads that run it.
pub struct Prover {
    solver: Solver,
    cache: Arc<Cache>,
    in_flight: Mutex<InFlight>,
    first_tries: Pool<Searcher>,
    workers: Workers<LongJob>,
    places: Arc<Semaphore>,
    metrics: Arc<Metrics>,
}

/// How far a search has come.
pub enum Search {
    /// No more will be learned.
    Ended(Knowledge),
    /// The workers can take it further.
    Open(Arc<Job>),
}

/// How much a first try may take beyond its least.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstTry {
    /// Nothing, since it is one of many.
    Brief,
    /// What no other caller wants.
    Full,
}

impl Prover {
    /// Starts the threads, which hold two searchers for each worker.
    pub fn start(solver: Solver, options: &Options, metrics: &Arc<Metrics>) -> io::Result<Self> {
        let (threads, waiting) = (options.workers, options.workers * FIRST_TRIES_WAITING_PER_THREAD);
        let (for_tries, for_workers) = (solver.clone(), solver.clone());
        metrics.workers.set(threads as i64);
        metrics.queue_capacity.set(options.queue as i64);
        Ok(Self {
            solver,
            cache: Arc::new(Cache::new(options.cache_bytes, metrics.clone())),
            in_flight: Mutex::default(),
            first_tries: Pool::start("first-try", threads, waiting, metrics, move || for_tries.searcher())?,
            workers: Workers::start(threads, metrics, move || (for_workers.searcher(), Scratch::new()))?,
            places: Arc::new(Semaphore::new(options.queue)),
            metrics: metrics.clone(),
        })
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// All that can be learned about an unfinished position within the budget.
    pub async fn learn(&self, position: &Position, goal: Goal, budget: &Budget) -> Result<Knowledge, Error> {
        let first_try = if budget.is_bulk() { FirstTry::Brief } else { FirstTry::Full };
        let search = self.begin(position, goal, first_try, budget).await?;
        self.finish(search, budget).await
    }

    /// Tries all that never waits for a long search.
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
        let proof = self.solver.proof(position, goal).unwrap_or_else(|GameOver| unreachable!("the game goes on"));
        if proof.is_complete() {
            budget.draws_on(Source::Book);
            return Ok(Search::Ended(proof.solution().into()));
        }
        budget.draws_on(Source::Search);
        let job = self.share(position, goal, proof);
        if job.place.get().is_none() && !budget.is_spent() {
            tokio::select! {
                tried = self.try_briefly(&job, first_try, budget) => tried?,
                () = budget.spent() => {}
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
        tokio::select! {
            () = job.ended() => {}
            () = budget.spent() => {}
        }
        drop(ticket);
        budget.pace().await;
        job.knowledge()
    }

    /// Makes a long job of it. That takes a place in the queue, unless the job or the request has one already.
    pub fn enqueue(&self, job: &Arc<Job>, budget: &Budget) -> Result<Ticket<LongJob>, Error> {
        if job.place.get().is_none() {
            if budget.place().get().is_none() {
                let Ok(permit) = self.places.clone().try_acquire_owned() else {
                    self.metrics.refusals.inc();
                    return Err(Error::Overloaded);
                };
                let _ = budget.place().set(Arc::new((permit, Raised::new(&self.metrics.queue_depth))));
            }
            let _ = budget.place().get().map(|place| job.place.set(place.clone()));
        }
        Ok(self.workers.submit(budget.lane(), job.id, LongJob { job: job.clone(), budget: budget.clone() }))
    }

    async fn try_briefly(&self, job: &Arc<Job>, first_try: FirstTry, budget: &Budget) -> Result<(), Error> {
        let may_go_on = first_try == FirstTry::Full && job.is_in_reach();
        let (job, account, others_wait) = (job.clone(), budget.clone(), self.first_tries.backlog());
        let attempt = move |searcher: &mut Searcher| {
            // One gap between polls counts for little, or a thread that lost its core would lose its try too.
            let (mut worked, mut last_poll) = (Duration::ZERO, Duration::ZERO);
            job.prove(searcher, &account, false, |elapsed| {
                worked += (elapsed - std::mem::replace(&mut last_poll, elapsed)).min(SHORTEST_FIRST_TRY / 2);
                worked >= SHORTEST_FIRST_TRY && (!may_go_on || worked >= LONGEST_FIRST_TRY || others_wait())
            });
        };
        budget.run(&self.first_tries, attempt).await
    }

    /// The job that is already on this question, or else a new one that others can join.
    fn share(&self, position: &Position, goal: Goal, proof: Proof) -> Arc<Job> {
        let mut in_flight = lock(&self.in_flight);
        let running = in_flight.jobs.get(&(*position, goal)).and_then(Weak::upgrade);
        if let Some(job) = running.filter(|job| !job.has_failed()) {
            self.metrics.shared_searches.inc();
            return job;
        }
        if in_flight.jobs.len() >= in_flight.sweep_at {
            in_flight.jobs.retain(|_, job| job.strong_count() > 0);
            in_flight.sweep_at = 2 * in_flight.jobs.len() + 64;
        }
        let job = Arc::new(Job::new(*position, goal, proof, self.cache.clone()));
        in_flight.jobs.insert((*position, goal), Arc::downgrade(&job));
        job
    }
}

/// The jobs by their questions. A job lives only while somebody waits for it, and the dead are swept out in bulk.
#[derive(Default)]
struct InFlight {
    jobs: HashMap<(Position, Goal), Weak<Job>>,
    sweep_at: usize,
}

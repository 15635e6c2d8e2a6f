//! The service's way of running a question: on its threads, behind its cache, within one budget.

use std::time::{Duration, Instant};

use fourcast_engine::Position;
use fourcast_engine::coach::Languages;
use fourcast_engine::solver::Goal;
use fourcast_questions::request::SEED;
use fourcast_questions::{Error, Knowledge, Load, Runner, Stop};
use tokio_util::sync::CancellationToken;

use super::budget::Budget;
use super::meter::Role;
use super::prover::{FirstTry, Search};
use super::queues::Tools;
use super::{Parts, SearchKind};

pub struct ServiceRunner<'a> {
    pub parts: &'a Parts,
    pub budget: Budget,
}

impl Runner for ServiceRunner<'_> {
    async fn prove(&self, position: &Position, goal: Goal) -> Result<Knowledge, Error> {
        self.parts.prover.learn(position, goal, &self.budget).await
    }

    async fn prove_each(&self, goals: Vec<(Position, Goal)>) -> Result<Vec<Knowledge>, Error> {
        // Few at a time, so that a batch with too little time reviews some games rather than a part of each.
        let at_once = self.parts.queues.of(Load::Finishing).threads_per_caller();
        let first_pass = self.budget.gate("review", at_once).await;
        let mut known = Vec::with_capacity(goals.len());
        let mut open = Vec::new();
        for (position, goal) in goals {
            let prover = &self.parts.prover;
            let search = prover.begin(&position, goal, FirstTry::Brief, &self.budget);
            let knowledge = match search.await? {
                Search::Ended(knowledge) => knowledge,
                Search::Open(job) => {
                    open.push((known.len(), position, goal));
                    job.knowledge()?
                }
            };
            known.push(knowledge);
        }
        drop(first_pass);
        for (place, position, goal) in open.into_iter().take_while(|_| !self.budget.is_spent()) {
            known[place] = self.prove(&position, goal).await?;
        }
        Ok(known)
    }

    async fn run<T: Send + 'static>(
        &self,
        load: Load,
        work: impl FnOnce(Stop<'_>) -> (T, u64) + Send + 'static,
    ) -> Result<T, Error> {
        let abandoned = CancellationToken::new();
        let _cancel_when_dropped = abandoned.clone().drop_guard();
        let budget = self.budget.clone();
        let recorded = move |_: &mut Tools| {
            let started = Instant::now();
            let (result, nodes) = work(&mut |_| abandoned.is_cancelled());
            if nodes > 0 {
                budget.record(SearchKind::Level, Role::Leader, started.elapsed(), nodes);
            } else {
                budget.context().pay(started.elapsed());
            }
            result
        };
        self.budget.run(self.parts.queues.of(load), recorded).await
    }

    async fn unless_overdue<T>(
        &self,
        grace: Duration,
        work: impl Future<Output = T> + Send,
    ) -> Option<T> {
        tokio::select! {
            biased;
            result = work => Some(result),
            () = self.budget.overdue(grace) => None,
        }
    }

    fn overdue_check(&self, grace: Duration) -> impl Fn() -> bool + Send + 'static {
        let end = self.budget.deadline() + grace;
        move || Instant::now() >= end
    }

    fn for_item(&self, time_limit: Option<Duration>) -> Self {
        Self {
            parts: self.parts,
            budget: self.budget.for_item(time_limit),
        }
    }

    fn draw_seed(&self) -> u32 {
        fastrand::u32(SEED.min..=SEED.max)
    }

    fn languages(&self) -> &Languages {
        self.parts.languages
    }
}

//! The plain runner: it works on the thread that asks, with no queue and no cache.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::thread;
use std::time::Duration;

use fourcast_engine::Position;
use fourcast_engine::coach::Languages;
use fourcast_engine::lookahead::{Lookahead, LookaheadTable};
use fourcast_engine::network::Network;
use fourcast_engine::solver::{Goal, Proof, Searcher, Solver};

use crate::request::SEED;
use crate::{Cost, Effort, Error, Knowledge, Load, Runner, Stop};

/// An item's first slice. Each later one doubles its time, so that the easy items of a batch finish before the hard.
const SHORTEST_SLICE: Duration = Duration::from_millis(1);
const LONGEST_SLICE: Duration = Duration::from_millis(100);

/// A [`Runner`] for a command or a WebAssembly module. Keep one, and [`start`](Self::start) it for each question.
#[derive(Clone)]
pub struct Local {
    solver: Solver,
    tools: Arc<Mutex<(Vec<Searcher>, LookaheadTable, fastrand::Rng)>>,
    clock: Arc<dyn Fn() -> Duration + Send + Sync>,
    languages: &'static Languages,
    deadline: Duration,
    first_slice: Duration,
    /// The search time that an item of a batch has left.
    allowance: Arc<Mutex<Duration>>,
    /// When the work that [`Runner::unless_overdue`] is polling is given up. No other thread can drop that work's
    /// future, so fixed work has to watch the clock.
    give_up_at: Arc<Mutex<Option<Duration>>>,
}

impl Local {
    /// The stack that a thread needs to search the largest board, which is 225 calls deep.
    pub const STACK_BYTES: usize = 16 << 20;

    /// A runner whose longer proofs use so many `threads`; with one it starts none. `entropy` is where the seeds that
    /// it draws come from, and `clock` gives the time since any fixed moment.
    pub fn new(
        solver: Solver,
        threads: usize,
        entropy: u64,
        clock: impl Fn() -> Duration + Send + Sync + 'static,
    ) -> Self {
        let searchers = (0..threads.max(1)).map(|_| solver.searcher()).collect();
        let tools = Arc::new(Mutex::new((
            searchers,
            LookaheadTable::new(),
            fastrand::Rng::with_seed(entropy),
        )));
        Self {
            solver,
            tools,
            clock: Arc::new(clock),
            languages: Languages::embedded(),
            deadline: Duration::MAX,
            first_slice: SHORTEST_SLICE,
            allowance: Arc::new(Duration::MAX.into()),
            give_up_at: Arc::default(),
        }
    }

    /// The same runner, with these networks in place of the embedded ones for their rules.
    pub fn judging_by(self, networks: &[Network]) -> Self {
        lock(&self.tools).1 = LookaheadTable::with_networks(networks.to_vec());
        self
    }

    /// The same runner, with these languages in place of the embedded ones.
    pub fn speaking(self, languages: &'static Languages) -> Self {
        Self { languages, ..self }
    }

    /// The runner of a question that is asked now.
    pub fn start(&self, cost: &Cost) -> Self {
        let time = cost.search_time(Duration::MAX);
        // Each stop costs a short search much of its work, but the lookahead must have its turn well within the time.
        let first_slice = (time / 32).clamp(SHORTEST_SLICE, LONGEST_SLICE);
        Self {
            deadline: (self.clock)() + time,
            first_slice,
            give_up_at: Arc::default(),
            ..self.for_item(None)
        }
    }

    /// Proves, with the lookahead's share between, until the goal is met or the time is up.
    async fn search(&self, position: &Position, goal: Goal, most: Duration) -> Knowledge {
        let proof = self.solver.proof(position, goal).expect("the game goes on");
        let mut effort = Effort::default();
        while !proof.is_complete() {
            let started = (self.clock)();
            let spent = effort.proving + effort.looking;
            let left = self
                .deadline
                .saturating_sub(started)
                .min(*lock(&self.allowance))
                .min(most.saturating_sub(spent));
            if left.is_zero() {
                break;
            }
            let owed = effort.lookahead_owed(position, goal);
            let length = spent.clamp(self.first_slice, LONGEST_SLICE);
            let end = started + owed.unwrap_or(length).min(length).min(left);
            let stop = |_| (self.clock)() >= end;
            let account = if owed.is_some() {
                let lookahead = effort
                    .lookahead
                    .get_or_insert_with(|| Lookahead::new(position));
                lookahead.deepen(&mut lock(&self.tools).1, &mut { stop });
                &mut effort.looking
            } else {
                self.prove_until(&proof, end - started > SHORTEST_SLICE, stop);
                &mut effort.proving
            };
            let took = (self.clock)().saturating_sub(started);
            *account += took;
            let allowance = lock(&self.allowance).saturating_sub(took);
            *lock(&self.allowance) = allowance;
            yield_now().await;
        }
        effort.knowledge(proof.solution())
    }

    fn prove_until(
        &self,
        proof: &Proof,
        with_help: bool,
        mut stop: impl Fn(u64) -> bool + Copy + Send,
    ) {
        let searchers = &mut lock(&self.tools).0;
        let (own, others) = searchers
            .split_first_mut()
            .expect("there is at least one searcher");
        if others.is_empty() || !with_help {
            own.prove(proof, &mut stop);
            return;
        }
        thread::scope(|scope| {
            for other in others {
                // A thread that cannot be had only makes the proof slower.
                let helper = thread::Builder::new().stack_size(Self::STACK_BYTES);
                let _ = helper.spawn_scoped(scope, move || other.prove(proof, &mut stop));
            }
            own.prove(proof, &mut stop);
        });
    }
}

impl Runner for Local {
    async fn prove(&self, position: &Position, goal: Goal) -> Result<Knowledge, Error> {
        Ok(self.search(position, goal, Duration::MAX).await)
    }

    async fn prove_each(&self, goals: Vec<(Position, Goal)>) -> Result<Vec<Knowledge>, Error> {
        let mut known = Vec::new();
        for (position, goal) in &goals {
            known.push(self.search(position, *goal, SHORTEST_SLICE).await);
        }
        for ((position, goal), known) in goals.iter().zip(&mut known) {
            if !known.solution.complete
                && (self.clock)() < self.deadline
                && !lock(&self.allowance).is_zero()
            {
                *known = self.search(position, *goal, Duration::MAX).await;
            }
        }
        Ok(known)
    }

    async fn run<T: Send + 'static>(
        &self,
        load: Load,
        work: impl FnOnce(Stop<'_>) -> (T, u64) + Send + 'static,
    ) -> Result<T, Error> {
        if matches!(load, Load::Long) {
            // It may take the rest of a batch's time, so the other items go first.
            yield_now().await;
        }
        let give_up_at = *lock(&self.give_up_at);
        let mut stopped = false;
        let (result, _nodes) = work(&mut |_| {
            stopped = stopped || give_up_at.is_some_and(|end| (self.clock)() > end);
            stopped
        });
        if stopped {
            return Err(Error::OutOfTime);
        }
        Ok(result)
    }

    async fn unless_overdue<T>(
        &self,
        grace: Duration,
        work: impl Future<Output = T> + Send,
    ) -> Option<T> {
        let mut work = pin!(work);
        let end = self.deadline.saturating_add(grace);
        poll_fn(|context| {
            if (self.clock)() > end {
                return Poll::Ready(None);
            }
            let outer_end = *lock(&self.give_up_at);
            *lock(&self.give_up_at) = Some(outer_end.map_or(end, |outer| outer.min(end)));
            let progress = work.as_mut().poll(context);
            *lock(&self.give_up_at) = outer_end;
            progress.map(Some)
        })
        .await
    }

    fn overdue_check(&self, grace: Duration) -> impl Fn() -> bool + Send + 'static {
        let clock = self.clock.clone();
        let deadline = self.deadline;
        move || clock().saturating_sub(grace) > deadline
    }

    fn for_item(&self, time_limit: Option<Duration>) -> Self {
        Self {
            allowance: Arc::new(time_limit.unwrap_or(Duration::MAX).into()),
            first_slice: SHORTEST_SLICE,
            ..self.clone()
        }
    }

    fn draw_seed(&self) -> u32 {
        lock(&self.tools).2.u32(SEED.min..=SEED.max)
    }

    fn languages(&self) -> &Languages {
        self.languages
    }
}

/// Runs a question of a [`Local`] to its end. Such a question never waits for anything outside itself.
pub fn block_on<T>(question: impl Future<Output = T>) -> T {
    let mut question = pin!(question);
    loop {
        if let Poll::Ready(answer) = question
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            return answer;
        }
    }
}

/// Lets the other items of a batch have a turn.
async fn yield_now() {
    let mut has_yielded = false;
    poll_fn(|context| {
        if std::mem::replace(&mut has_yielded, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

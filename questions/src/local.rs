//! The plain runner: it works on the thread that asks, with no queue and no cache.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::thread;
use std::time::Duration;

use fourcast_engine::Position;
use fourcast_engine::coach::Languages;
use fourcast_engine::driver::{self, Driver, Phase, SHORTEST_SLICE, Timer};
use fourcast_engine::lookahead::LookaheadTable;
use fourcast_engine::network::Network;
use fourcast_engine::solver::{Goal, Searcher, Solver};

use crate::request::SEED;
use crate::{Cost, Error, Knowledge, Load, Runner, Stop};

/// The time since any fixed moment.
type Clock = dyn Fn() -> Duration + Send + Sync;

/// A [`Runner`] for a command or a WebAssembly module. Keep one, and [`start`](Self::start) it for each question.
#[derive(Clone)]
pub struct Local {
    solver: Solver,
    tools: Arc<Mutex<Tools>>,
    clock: Arc<Clock>,
    languages: &'static Languages,
    deadline: Duration,
    first_slice: Duration,
    /// The search time that an item of a batch has left.
    allowance: Arc<Mutex<Duration>>,
    /// When the work that [`Runner::unless_overdue`] is polling is given up. No other thread can drop that work's
    /// future, so fixed work has to watch the clock.
    give_up_at: Arc<Mutex<Option<Duration>>>,
}

/// What the clones of a runner share.
struct Tools {
    searcher: Searcher,
    /// A searcher for each further thread.
    helpers: Vec<Searcher>,
    table: LookaheadTable,
    seeds: fastrand::Rng,
}

/// Times a slice of a set length.
#[derive(Clone, Copy)]
struct SliceTimer<'a> {
    clock: &'a Clock,
    started: Duration,
    length: Duration,
}

impl Timer for SliceTimer<'_> {
    fn elapsed(&mut self, _: Phase, _nodes: u64) -> Duration {
        (self.clock)().saturating_sub(self.started)
    }

    fn is_over(&mut self, elapsed: Duration) -> bool {
        elapsed >= self.length
    }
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
        let tools = Arc::new(Mutex::new(Tools {
            searcher: solver.searcher(),
            helpers: (1..threads).map(|_| solver.searcher()).collect(),
            table: LookaheadTable::new(),
            seeds: fastrand::Rng::with_seed(entropy),
        }));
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

    /// Uses these networks in place of the embedded ones for their rules.
    pub fn judging_by(self, networks: &[Network]) -> Self {
        lock(&self.tools).table = LookaheadTable::with_networks(networks.to_vec());
        self
    }

    /// Uses these languages in place of the embedded ones.
    pub fn speaking(self, languages: &'static Languages) -> Self {
        Self { languages, ..self }
    }

    /// The runner of a question that is asked now.
    pub fn start(&self, cost: &Cost) -> Self {
        let time = cost.search_time(Duration::MAX);
        Self {
            deadline: (self.clock)() + time,
            first_slice: driver::first_slice(time),
            give_up_at: Arc::default(),
            ..self.for_item(None)
        }
    }

    /// The search time that the question, or the item of a batch, has left.
    fn time_left(&self) -> Duration {
        let until_deadline = self.deadline.saturating_sub((self.clock)());
        until_deadline.min(*lock(&self.allowance))
    }

    /// Searches until the goal is met, the time is up, or the search has had `most`.
    async fn search(&self, position: &Position, goal: Goal, most: Duration) -> Knowledge {
        let driver = Driver::new(&self.solver, position, goal).expect("the game goes on");
        while !driver.is_complete() {
            let spent = driver.spent();
            let left = self.time_left().min(most.saturating_sub(spent));
            if left.is_zero() {
                break;
            }
            self.run_slice(&driver, driver.next_slice(self.first_slice).min(left));
            let allowance = lock(&self.allowance).saturating_sub(driver.spent() - spent);
            *lock(&self.allowance) = allowance;
            yield_now().await;
        }
        driver.knowledge()
    }

    fn run_slice(&self, driver: &Driver, length: Duration) {
        let mut timer = SliceTimer {
            clock: &*self.clock,
            started: (self.clock)(),
            length,
        };
        let Tools {
            searcher,
            helpers,
            table,
            ..
        } = &mut *lock(&self.tools);
        let is_worth_threads = length > SHORTEST_SLICE && driver.next_phase() == Phase::Proof;
        if helpers.is_empty() || !is_worth_threads {
            driver.advance(searcher, table, &mut timer);
            return;
        }
        thread::scope(|scope| {
            for helper in helpers {
                // A thread that cannot be had only makes the proof slower.
                let thread = thread::Builder::new().stack_size(Self::STACK_BYTES);
                let _ = thread.spawn_scoped(scope, move || driver.help(helper, &mut timer));
            }
            driver.prove(searcher, &mut timer);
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
            if !known.solution.complete && !self.time_left().is_zero() {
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
        lock(&self.tools).seeds.u32(SEED.min..=SEED.max)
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

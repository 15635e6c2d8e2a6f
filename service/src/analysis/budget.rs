//! What one question may spend, and the record of what it does spend.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use fourcast_questions::{Cost, Error};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::meter::Role;
use super::schedule::{Lane, Queue};
use super::{RequestContext, SearchKind, Source, lock};
use crate::metrics::{GaugeGuard, Metrics};
use crate::shares::Lease;

/// How often a running search records its nodes and time.
pub const RECORD_EVERY: Duration = Duration::from_millis(5);
/// How long one request may keep an async thread.
const YIELD_EVERY: Duration = Duration::from_micros(250);
/// A request that has searched this long is refused nothing more, since that would throw its search away.
const WORTH_FINISHING: Duration = Duration::from_millis(10);

/// A place in the bounded queue of long searches. It is free again once its request and its jobs have all gone.
pub struct Place {
    /// Cancelled when the request that took it must give way.
    pub given_up: CancellationToken,
    pub _held: (Lease, GaugeGuard),
}

/// The time and the share of the threads that one question has. Clones share them.
#[derive(Clone)]
pub struct Budget {
    request: Arc<Request>,
    /// For an item of a batch with a limit of its own, which bounds the search time that it gets.
    allowance: Option<Arc<Allowance>>,
}

/// What all the items of a batch have in common.
struct Request {
    id: u64,
    context: RequestContext,
    deadline: Instant,
    draining: watch::Receiver<bool>,
    place: OnceLock<Arc<Place>>,
    /// For a batch, by the name of the work: how many more of its items may do that at once.
    gates: Option<Mutex<HashMap<&'static str, Arc<Semaphore>>>>,
    last_yield: tokio::sync::Mutex<Instant>,
    metrics: Arc<Metrics>,
}

struct Allowance {
    limit: Duration,
    spent_micros: AtomicU64,
}

impl Budget {
    pub fn new(
        context: &RequestContext,
        cost: &Cost,
        bulk: bool,
        draining: watch::Receiver<bool>,
        metrics: Arc<Metrics>,
    ) -> Self {
        static REQUESTS: AtomicU64 = AtomicU64::new(0);
        let request = Request {
            id: REQUESTS.fetch_add(1, Relaxed),
            context: context.clone(),
            deadline: context.arrived + cost.search_time(context.patience()),
            draining,
            place: OnceLock::new(),
            gates: bulk.then(Mutex::default),
            last_yield: Instant::now().into(),
            metrics,
        };
        Self {
            request: Arc::new(request),
            allowance: None,
        }
    }

    /// The budget of one item of a batch.
    pub fn for_item(&self, limit: Option<Duration>) -> Self {
        let allowance = limit.map(|limit| {
            Arc::new(Allowance {
                limit,
                spent_micros: AtomicU64::new(0),
            })
        });
        Self {
            request: self.request.clone(),
            allowance,
        }
    }

    pub fn context(&self) -> &RequestContext {
        &self.request.context
    }

    /// What the time for a job comes out of. All items of a batch have the same.
    pub fn lane(&self, job: u64) -> Lane {
        if self.is_bulk() {
            Lane::Batch(self.request.id)
        } else {
            Lane::Job(job)
        }
    }

    /// The request's place in the queue, once it has needed one.
    pub fn place(&self) -> &OnceLock<Arc<Place>> {
        &self.request.place
    }

    pub fn is_bulk(&self) -> bool {
        self.request.gates.is_some()
    }

    /// When the request's time for searching runs out.
    pub fn deadline(&self) -> Instant {
        self.request.deadline
    }

    /// Whether searching must end.
    pub fn is_spent(&self) -> bool {
        Instant::now() >= self.request.deadline
            || self
                .allowance
                .as_ref()
                .is_some_and(|allowance| allowance.left().is_zero())
            || *self.request.draining.borrow()
            || self.context().footprint.hurry.is_cancelled()
    }

    /// Waits until searching must end.
    pub async fn spent(&self) {
        let allowance_spent = async {
            let Some(allowance) = &self.allowance else {
                return std::future::pending().await;
            };
            // One worker at a time is charged, so the allowance lasts at least as long as what is left of it.
            while !allowance.left().is_zero() {
                sleep(allowance.left().max(RECORD_EVERY)).await;
            }
        };
        tokio::select! {
            () = allowance_spent => {}
            () = self.overdue(Duration::ZERO) => {}
        }
    }

    /// Waits until `grace` after the request's time has run out, or it must give way, or the service drains.
    pub async fn overdue(&self, grace: Duration) {
        let mut draining = self.request.draining.clone();
        tokio::select! {
            () = sleep_until(self.request.deadline.into()) => {}
            () = self.context().footprint.hurry.cancelled() => {}
            _ = draining.wait_for(|&draining| draining) => {}
        }
        if !grace.is_zero() {
            sleep(grace).await;
        }
    }

    /// Lets only `width` items of a batch hold the gate of this name at once. A single question passes freely.
    pub async fn gate(&self, name: &'static str, width: usize) -> Option<OwnedSemaphorePermit> {
        let gate = lock(self.request.gates.as_ref()?)
            .entry(name)
            .or_insert_with(|| Semaphore::new(width).into())
            .clone();
        gate.acquire_owned().await.ok()
    }

    /// Runs work through a queue. A batch puts in only a few items at a time, so that its caller's other work comes between.
    ///
    /// The rate limit is checked again when its turn comes, since a caller can queue far more than its allowance.
    pub async fn run<T: Default + 'static, R: Send + 'static>(
        &self,
        queue: &Queue<T>,
        work: impl FnOnce(&mut T) -> R + Send + 'static,
    ) -> Result<R, Error> {
        let _turn = self.gate(queue.name(), queue.threads_per_caller()).await;
        let context = self.context();
        let refusable = queue.is_bounded() && context.usage().search_time < WORTH_FINISHING;
        let to_check = refusable.then(|| context.clone());
        let checked_work = move |tools: &mut T| {
            to_check
                .as_ref()
                .map_or(Ok(()), RequestContext::check_rate)?;
            Ok(work(tools))
        };
        let hurry = refusable.then_some(&context.footprint.hurry);
        queue.run(context.caller, hurry, checked_work).await?
    }

    /// To be awaited before each step on an async thread, so that a request of many steps lets others run.
    pub async fn pace(&self) {
        let mut last_yield = self.request.last_yield.lock().await;
        if last_yield.elapsed() >= YIELD_EVERY {
            tokio::task::yield_now().await;
            *last_yield = Instant::now();
        }
    }

    /// Records what answered a position.
    pub fn draws_on(&self, source: Source) {
        self.context().draws_on(source);
        self.request.metrics.count_position(source);
    }

    /// Records a search, or a part of one.
    pub fn record(&self, kind: SearchKind, role: Role, time: Duration, nodes: u64) {
        self.request.metrics.count_search(kind, nodes, time);
        let charged = match role {
            Role::Leader => time,
            Role::Helper => Duration::ZERO,
        };
        self.context().searched(charged, nodes);
        if let Some(allowance) = &self.allowance {
            allowance
                .spent_micros
                .fetch_add(charged.as_micros() as u64, Relaxed);
        }
    }
}

impl Allowance {
    fn left(&self) -> Duration {
        self.limit
            .saturating_sub(Duration::from_micros(self.spent_micros.load(Relaxed)))
    }
}

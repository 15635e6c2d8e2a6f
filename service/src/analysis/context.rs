//! One request: whose it is, when it came, when it must end, and what it has cost.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fourcast_questions::Error;

use super::lock;
use crate::memory::{self, Footprint};
use crate::metrics::Source;
use crate::shares::Caller;

// An answer gets a tenth of its client's wait to travel back, within these limits.
const SHORTEST_WAY_BACK: Duration = Duration::from_millis(20);
const LONGEST_WAY_BACK: Duration = Duration::from_millis(250);

/// Who is charged for a request's work.
pub trait Payer: Send + Sync + 'static {
    /// Charges work, every few milliseconds as it is done, from any thread, even after the caller has left.
    fn pay(&self, work: Duration);

    /// The seconds until it is out of debt, if it would be in debt with so much work forgiven.
    fn retry_after(&self, forgiven: Duration) -> Option<u64>;
}

/// One request. Clones share it, and time limits count from its making.
#[derive(Clone)]
pub struct RequestContext {
    pub caller: Caller,
    pub footprint: Arc<Footprint>,
    pub arrived: Instant,
    deadline: Option<Instant>,
    usage: Arc<Mutex<Usage>>,
    payer: Option<Arc<dyn Payer>>,
}

/// What a request has cost so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    /// The time that it held a search thread. The help of idle workers is free.
    pub search_time: Duration,
    /// The positions visited for it.
    pub nodes: u64,
    /// The costliest source that it drew on.
    pub source: Source,
    /// All the time that its payer was charged.
    paid: Duration,
}

impl RequestContext {
    /// A request that has just come.
    pub fn new(caller: Caller, footprint: Arc<Footprint>) -> Self {
        let usage = Usage {
            search_time: Duration::ZERO,
            nodes: 0,
            source: Source::Rules,
            paid: Duration::ZERO,
        };
        Self {
            caller,
            footprint,
            arrived: Instant::now(),
            deadline: None,
            usage: Arc::new(usage.into()),
            payer: None,
        }
    }

    /// Shortens any time limit, so that the answer reaches a client that gives up at `deadline`.
    pub fn with_deadline(self, deadline: Instant) -> Self {
        let wait = deadline.saturating_duration_since(self.arrived);
        let way_back = (wait / 10)
            .clamp(SHORTEST_WAY_BACK, LONGEST_WAY_BACK)
            .min(wait / 2);
        Self {
            deadline: Some(self.arrived + (wait - way_back)),
            ..self
        }
    }

    /// Has all of its work charged.
    pub fn paid_by(self, payer: impl Payer) -> Self {
        Self {
            payer: Some(Arc::new(payer)),
            ..self
        }
    }

    /// Refuses a caller whom other requests have put in debt. No request is refused for its own work.
    pub fn check_rate(&self) -> Result<(), Error> {
        let retry_after = self
            .payer
            .as_ref()
            .and_then(|payer| payer.retry_after(self.usage().paid));
        retry_after.map_or(Ok(()), |retry_after| {
            Err(Error::RateLimited { retry_after })
        })
    }

    /// Does work that is no search, and charges the time that it takes.
    pub fn paying_for<T>(&self, work: impl FnOnce() -> T) -> T {
        let started = self.payer.as_ref().map(|_| Instant::now());
        let result = work();
        started.inspect(|started| self.pay(started.elapsed()));
        result
    }

    /// What the request has cost so far.
    pub fn usage(&self) -> Usage {
        *lock(&self.usage)
    }

    /// How long from its arrival its client will wait.
    pub(super) fn patience(&self) -> Duration {
        self.deadline
            .map_or(Duration::MAX, |deadline| deadline - self.arrived)
    }

    pub(super) fn draws_on(&self, source: Source) {
        let mut usage = lock(&self.usage);
        usage.source = usage.source.max(source);
    }

    pub(super) fn searched(&self, time: Duration, nodes: u64) {
        let mut usage = lock(&self.usage);
        usage.search_time += time;
        usage.nodes += nodes;
        drop(usage);
        self.pay(time);
    }

    pub(super) fn pay(&self, time: Duration) {
        if let Some(payer) = self.payer.as_ref().filter(|_| !time.is_zero()) {
            lock(&self.usage).paid += time;
            payer.pay(time);
        }
    }
}

/// A request from the command line, which shares its memory with no other.
impl Default for RequestContext {
    fn default() -> Self {
        let caller = Caller::Key(0);
        Self::new(
            caller,
            Footprint::new(&memory::account(), caller, Default::default(), 0).into(),
        )
    }
}

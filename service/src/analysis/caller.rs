//! Who asks: when the request came, when it must end, and what it has cost.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use strum::{IntoStaticStr, VariantArray};

/// Where knowledge of a position came from, cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    Rules,
    Book,
    Cache,
    Search,
}

/// What a search was for.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum SearchKind {
    Proof,
    Lookahead,
    Level,
}

/// The account of one request. Clones share it, and time limits count from its making.
#[derive(Clone)]
pub struct Caller {
    arrived: Instant,
    deadline: Option<Instant>,
    usage: Arc<Mutex<Usage>>,
    on_search: Option<Arc<dyn Fn(Duration) + Send + Sync>>,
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
}

impl Caller {
    /// A request that has just come.
    pub fn new() -> Self {
        let usage = Usage { search_time: Duration::ZERO, nodes: 0, source: Source::Rules };
        Self { arrived: Instant::now(), deadline: None, usage: Arc::new(Mutex::new(usage)), on_search: None }
    }

    /// Shortens any time limit, so that the answer reaches a client that gives up at `deadline`.
    pub fn with_deadline(self, deadline: Instant) -> Self {
        let wait = deadline.saturating_duration_since(self.arrived);
        let way_back = (wait / 10).clamp(Duration::from_millis(20), Duration::from_millis(250)).min(wait / 2);
        Self { deadline: Some(self.arrived + (wait - way_back)), ..self }
    }

    /// Reports search time every few milliseconds as it is spent, from the search threads, even after the caller left.
    pub fn charging(self, on_search: impl Fn(Duration) + Send + Sync + 'static) -> Self {
        Self { on_search: Some(Arc::new(on_search)), ..self }
    }

    /// What the request has cost so far.
    pub fn usage(&self) -> Usage {
        *self.account()
    }

    /// When the request came, and how long from then its client will wait.
    pub(super) fn patience(&self) -> (Instant, Duration) {
        (self.arrived, self.deadline.map_or(Duration::MAX, |deadline| deadline - self.arrived))
    }

    pub(super) fn draws_on(&self, source: Source) {
        let mut usage = self.account();
        usage.source = usage.source.max(source);
    }

    pub(super) fn charge(&self, time: Duration, nodes: u64) {
        let mut usage = self.account();
        *usage = Usage { search_time: usage.search_time + time, nodes: usage.nodes + nodes, source: Source::Search };
        drop(usage);
        if let Some(on_search) = self.on_search.as_ref().filter(|_| !time.is_zero()) {
            on_search(time);
        }
    }

    fn account(&self) -> MutexGuard<'_, Usage> {
        super::lock(&self.usage)
    }
}

impl Default for Caller {
    fn default() -> Self {
        Self::new()
    }
}

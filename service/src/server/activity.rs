//! What is happening on one connection, as its socket, its timers and its requests each need to know.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A count of one connection's requests.
pub struct Activity {
    opened: Instant,
    begun: AtomicU64,
    in_flight: AtomicUsize,
    /// When the latest request ended, in milliseconds since `opened`.
    last_end: AtomicU64,
}

/// Keeps a connection from counting as idle.
pub struct Busy(Arc<Activity>);

impl Activity {
    /// A connection that has just opened.
    pub fn new() -> Arc<Self> {
        Arc::new(Self { opened: Instant::now(), begun: 0.into(), in_flight: 0.into(), last_end: 0.into() })
    }

    /// Counts a request, which is in flight until the result is dropped.
    pub fn begin(self: &Arc<Self>) -> Busy {
        self.begun.fetch_add(1, Relaxed);
        self.in_flight.fetch_add(1, Relaxed);
        Busy(Arc::clone(self))
    }

    /// The number of requests so far.
    pub fn begun(&self) -> u64 {
        self.begun.load(Relaxed)
    }

    /// Whether a request is in flight.
    pub fn is_busy(&self) -> bool {
        self.in_flight.load(Relaxed) > 0
    }

    /// The time since the connection opened.
    pub fn age(&self) -> Duration {
        self.opened.elapsed()
    }

    /// Returns once no request has been in flight for `limit`.
    pub async fn idle_for(&self, limit: Duration) {
        let mut idle = Duration::ZERO;
        while idle < limit {
            tokio::time::sleep(limit - idle).await;
            let since_last = self.age().saturating_sub(Duration::from_millis(self.last_end.load(Relaxed)));
            idle = if self.is_busy() { Duration::ZERO } else { since_last };
        }
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.last_end.store(self.0.age().as_millis() as u64, Relaxed);
        self.0.in_flight.fetch_sub(1, Relaxed);
    }
}

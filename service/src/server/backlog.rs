//! Keeps HTTP/2's requests in their sockets while the process has not caught up with those that it has read.
//!
//! One read can bring hundreds of requests, each with a task. Without this, a burst on many connections would fill the
//! account of memory before any of them ran.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::timeout;

use crate::shares::Shares;

/// How many requests may have been read whose tasks have not yet run.
const MOST_UNSTARTED: usize = 128;
/// How much memory may wait for closed connections to let go of it.
const MOST_CLOSING_BYTES: usize = 1 << 20;
/// How often a waiting socket checks for itself, since one that was woken before it may never pass its turn on.
const CHECK_EVERY: Duration = Duration::from_millis(20);

static UNSTARTED: AtomicUsize = AtomicUsize::new(0);
static CAUGHT_UP: Notify = Notify::const_new();

/// A request whose task has not run yet.
pub struct Unstarted(());

impl Unstarted {
    /// Counts one until it is dropped.
    pub fn count() -> Self {
        UNSTARTED.fetch_add(1, Relaxed);
        Self(())
    }
}

impl Drop for Unstarted {
    fn drop(&mut self) {
        if UNSTARTED.fetch_sub(1, Relaxed) == MOST_UNSTARTED + 1 {
            CAUGHT_UP.notify_one();
        }
    }
}

/// Whether a socket must [`wait`] before it reads.
pub fn is_long(memory: &Shares) -> bool {
    UNSTARTED.load(Relaxed) > MOST_UNSTARTED || memory.closing() > MOST_CLOSING_BYTES
}

/// Waits for a turn to read, first come first served.
pub async fn wait(memory: Arc<Shares>) {
    let mut caught_up = pin!(CAUGHT_UP.notified());
    while timeout(CHECK_EVERY, &mut caught_up).await.is_err() && is_long(&memory) {}
    if !is_long(&memory) {
        CAUGHT_UP.notify_one();
    }
}

//! Has glibc's allocator give freed pages back to the system.
//!
//! By itself it keeps those that lie below one in use, for blocks that fit them. So a flood of small requests followed
//! by one of large bodies would leave the process holding both, though the account of memory never did.
//!
//! mimalloc is no substitute: it keeps to the account only with huge pages turned off for the whole process, and the
//! solver's tables want them.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, Thread};
use std::time::Duration;

use crate::shares::Release;

/// While the account holds less than this, what is freed is soon used again and is not worth giving back.
const HEAVY_USE_BYTES: usize = 4 << 20;
/// How much may be freed under heavy use between two trims.
const SLACK_BYTES: usize = 2 << 20;
/// The pause before a trim. It bounds their cost, and lets the requests that have left the account finish dropping.
const PAUSE: Duration = Duration::from_millis(20);

static FREED_BYTES: AtomicUsize = AtomicUsize::new(0);
static TRIMMER: OnceLock<Option<Thread>> = OnceLock::new();

/// Notes that the account of memory has fallen, and has the heap trimmed soon if enough has been freed.
pub fn note_release(Release { from, to }: Release) {
    if from < HEAVY_USE_BYTES {
        return;
    }
    let freed = FREED_BYTES.fetch_add(from - to, Relaxed) + (from - to);
    if freed >= SLACK_BYTES
        && let Some(trimmer) = TRIMMER.get_or_init(start_trimmer)
    {
        FREED_BYTES.store(0, Relaxed);
        trimmer.unpark();
    }
}

/// A trim can take milliseconds, so it has a thread of its own, which sleeps until it is wanted.
fn start_trimmer() -> Option<Thread> {
    let started = thread::Builder::new().name("trim".into()).spawn(|| {
        loop {
            thread::park();
            thread::sleep(PAUSE);
            trim();
        }
    });
    started
        .inspect_err(
            |error| tracing::warn!(%error, "cannot start the thread that gives memory back"),
        )
        .map(|handle| handle.thread().clone())
        .ok()
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn trim() {
    // SAFETY: this is its signature in malloc.h. It takes no pointer, and may be called from any thread at any time.
    #[expect(unsafe_code, reason = "the standard library has no call for it")]
    unsafe extern "C" {
        safe fn malloc_trim(pad: usize) -> i32;
    }
    malloc_trim(0);
}

/// Other systems' allocators decide for themselves.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn trim() {}

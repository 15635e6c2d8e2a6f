//! Threads that outlive the panics of their work.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::{io, thread};

use crate::metrics::Metrics;

/// A search of the largest board is 225 calls deep. Pages that it never reaches cost nothing.
const STACK_BYTES: usize = 16 << 20;

/// How a thread ranks against those that read requests and write answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    /// The same.
    Normal,
    /// Below them.
    Low,
}

/// Starts `count` threads that each run `work` until it returns. After a panic it runs afresh on the same thread.
pub fn spawn(
    name: &'static str,
    count: usize,
    priority: Priority,
    metrics: &Arc<Metrics>,
    work: impl Fn() + Send + Sync + 'static,
) -> io::Result<()> {
    let work = Arc::new(work);
    for _ in 0..count {
        let (work, metrics) = (work.clone(), metrics.clone());
        thread::Builder::new().name(name.into()).stack_size(STACK_BYTES).spawn(move || {
            if priority == Priority::Low {
                lower_priority();
            }
            while let Err(panic) = catch_unwind(AssertUnwindSafe(&*work)) {
                let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                tracing::error!(thread = name, cause, "a search panicked");
                metrics.panics.inc();
            }
        })?;
    }
    Ok(())
}

/// Only Linux gives each thread a niceness of its own. The step is small, so that other programs on a busy machine do
/// not starve the searches.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(5) {
        tracing::warn!(%error, "searches keep the normal priority");
    }
}

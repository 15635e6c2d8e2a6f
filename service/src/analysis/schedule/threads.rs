//! Threads that outlive the panics of their work.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::{io, thread};

use crate::metrics::Metrics;

/// A search of the largest board is 225 calls deep. Pages that it never reaches cost nothing.
const STACK_BYTES: usize = 16 << 20;

/// Starts `count` threads that each run `work` until it returns. After a panic it runs afresh on the same thread.
pub fn spawn(
    name: &'static str,
    count: usize,
    metrics: &Arc<Metrics>,
    work: impl Fn() + Send + Sync + 'static,
) -> io::Result<()> {
    let work = Arc::new(work);
    for _ in 0..count {
        let work = work.clone();
        let metrics = metrics.clone();
        thread::Builder::new()
            .name(name.into())
            .stack_size(STACK_BYTES)
            .spawn(move || {
                while let Err(panic) = catch_unwind(AssertUnwindSafe(&*work)) {
                    let cause = panic
                        .downcast_ref::<String>()
                        .map(String::as_str)
                        .or(panic.downcast_ref().copied());
                    tracing::error!(thread = name, cause, "a search panicked");
                    metrics.panics.inc();
                }
            })?;
    }
    Ok(())
}

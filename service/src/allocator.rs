//! Has glibc give back the memory that it frees.
//!
//! It keeps freed pages that lie below one in use, for blocks that fit them. So a flood of small requests followed by
//! one of large bodies would leave the process holding both, though the account of memory never did.

use std::sync::Arc;
use std::time::Duration;
use std::{fs, io, thread};

use crate::shares::Shares;

const LOOK_EVERY: Duration = Duration::from_millis(20);
/// How far the account may fall, or the process grow, between two trims.
const SLACK_BYTES: usize = 2 << 20;
/// With larger pages the process may grow further, and trims follow the account alone.
const PAGE_BYTES: usize = 4 << 10;

// SAFETY: this is its signature in malloc.h. It takes no pointer, and may be called from any thread at any time.
#[expect(unsafe_code, reason = "the standard library has no call for it")]
unsafe extern "C" {
    safe fn malloc_trim(pad: usize) -> i32;
}

/// Starts a thread that trims the heap whenever it may have much to give back.
pub fn start_trimming(account: Arc<Shares>) -> io::Result<()> {
    let trim = move || {
        let mut most_held = 0;
        let mut trimmed_to = resident_bytes();
        loop {
            thread::sleep(LOOK_EVERY);
            let held = account.in_use();
            most_held = held.max(most_held);
            if most_held > held + SLACK_BYTES || resident_bytes() > trimmed_to + SLACK_BYTES {
                malloc_trim(0);
                (most_held, trimmed_to) = (held, resident_bytes());
            }
        }
    };
    thread::Builder::new()
        .name("trim".into())
        .spawn(trim)
        .map(drop)
}

/// Zero where there is no /proc.
fn resident_bytes() -> usize {
    let sizes = fs::read_to_string("/proc/self/statm").unwrap_or_default();
    sizes
        .split(' ')
        .nth(1)
        .and_then(|pages| pages.parse().ok())
        .unwrap_or(0)
        * PAGE_BYTES
}

//! What the tests share: a running service, its answers, and some positions.

mod reply;
mod service;

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs, process};

pub use reply::{Reply, send};
use serde_json::{Value, json};
pub use service::{Service, binary};

/// How long a test waits for something that should take a moment. Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(20);

/// A 7×6 position so near its end that any search of it is complete at once.
pub const ENDGAME: &str = "4444471233112156666116733222376574";

/// A position that no search finishes in any time limit, as the fields of a question.
pub fn unsolvable(time_limit_ms: u32) -> Value {
    json!({"width": 15, "height": 15, "connect": 5, "time_limit_ms": time_limit_ms})
}

/// Polls until `check` gives something, and fails the test if it never does.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = check().await {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

/// A file with this text, under a name that no other test run uses.
pub fn scratch_file(name: &str, text: &str) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("{}-{name}", process::id()));
    fs::write(&path, text).unwrap();
    path.into_os_string().into_string().unwrap()
}

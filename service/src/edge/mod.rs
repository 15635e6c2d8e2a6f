//! The edges, which turn each protocol's requests into typed questions and typed answers back. They only convert.

pub mod grpc;
pub mod json;
pub mod openapi;
mod values;
mod view;

use std::time::Duration;

use crate::analysis::{Analysis, Answer, Caller, Question, Usage};
use crate::error::Error;
use crate::metrics::Source;

/// The largest request.
pub const MAX_BODY_BYTES: usize = 1 << 20;
/// The size from which an answer is worth compressing.
pub const COMPRESS_FROM_BYTES: u16 = 4096;

/// The refusal of a request over [`MAX_BODY_BYTES`].
pub fn body_too_large() -> Error {
    Error::TooLarge(format!("The body is over 1 MiB ({MAX_BODY_BYTES} bytes). Split it into smaller requests."))
}

/// The value of `Server-Timing` for an answer.
pub fn server_timing(total: Duration, usage: Usage) -> String {
    let cache = match usage.source {
        Source::Rules => "none",
        Source::Book => "book",
        Source::Cache => "hit",
        Source::Search => "miss",
    };
    let [total, search] = [total, usage.search_time].map(|time| time.as_micros() as u64);
    format!(
        "total;dur={}.{:03}, search;dur={}.{:03}, nodes;desc={}, cache;desc={cache}",
        total / 1000,
        total % 1000,
        search / 1000,
        search % 1000,
        usage.nodes
    )
}

/// A batch as it was read: each item is a question, or has already failed.
struct Batch {
    items: Vec<Result<Question, Error>>,
    time_limit: Option<Duration>,
}

/// The results of a batch, in the order of its items.
struct BatchResults {
    results: Vec<Result<Answer, Error>>,
    complete: bool,
}

impl Batch {
    /// Reads a batch, answers it and writes the results. Reading and writing can take many milliseconds, so they run
    /// off the async threads, where they would hold up other callers.
    async fn run<T: Send + 'static>(
        analysis: &Analysis,
        caller: &Caller,
        read: impl FnOnce() -> Result<Self, Error> + Send + 'static,
        write: impl FnOnce(&BatchResults) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let batch = off_thread(read).await??;
        let mut questions = Vec::new();
        let failures: Vec<_> = batch.items.into_iter().map(|item| item.map(|it| questions.push(it)).err()).collect();
        let mut answer = analysis.batch(questions, batch.time_limit, caller).await?;
        off_thread(move || {
            let mut answers = std::mem::take(&mut answer.results).into_iter().map(|result| Ok(result?));
            let results = failures.into_iter().filter_map(|failure| failure.map(Err).or_else(|| answers.next()));
            let written = write(&BatchResults { results: results.collect(), complete: answer.complete });
            // It holds the batch's share of memory, which must outlast the writing.
            drop(answer);
            written
        })
        .await
    }
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Error::Internal)
}

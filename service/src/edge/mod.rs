//! The edges, which turn each protocol's requests into questions and their answers back. They only convert.

pub mod grpc;
pub mod json;
pub mod mcp;
pub mod openapi;

use std::time::Duration;

use axum::routing::MethodRouter;
pub use fourcast_questions::request::MAX_BODY_BYTES;
use fourcast_questions::{ENDPOINTS, Endpoint, Question};

use crate::analysis::{Analysis, RequestContext, Source, Usage};
use crate::error::Error;

/// The size from which an answer is worth compressing.
pub const COMPRESS_FROM_BYTES: u16 = 4096;

/// The questions of the list, and the service's other ways of asking them.
pub fn endpoints() -> impl Iterator<Item = &'static Endpoint> {
    ENDPOINTS
        .iter()
        .copied()
        .chain([&json::STREAM, &json::LEGACY_SOLVE, &json::CONNECTX])
}

/// An endpoint in one protocol.
pub struct Route {
    pub endpoint: &'static Endpoint,
    pub path: String,
    pub handler: MethodRouter,
}

/// The refusal of a request over [`MAX_BODY_BYTES`].
pub fn body_too_large() -> Error {
    Error::TooLarge(format!(
        "The body is over 1 MiB ({MAX_BODY_BYTES} bytes). Split it into smaller requests."
    ))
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
    // Every answer has this header, and `format!` takes several times as long.
    let mut text = String::with_capacity(96);
    let mut digits = itoa::Buffer::new();
    for (name, micros) in [("total;dur=", total), (", search;dur=", search)] {
        text.extend([name, digits.format(micros / 1000), "."]);
        text.push_str(&digits.format(1000 + micros % 1000)[1..]);
    }
    text.extend([
        ", nodes;desc=",
        digits.format(usage.nodes),
        ", cache;desc=",
        cache,
    ]);
    text
}

/// Reads a question, asks it and writes the answer.
async fn answer<Q: Question, T: Send + 'static>(
    analysis: &Analysis,
    context: &RequestContext,
    read: impl FnOnce() -> Result<Q, fourcast_questions::Error> + Send + 'static,
    write: impl FnOnce(Q::Answer) -> T + Send + 'static,
) -> Result<T, Error> {
    if !Q::ENDPOINT.bulk {
        let question = read()?;
        return Ok(write(analysis.ask(question, context).await?));
    }
    let answer = analysis
        .ask(analysis.off_thread(context, read).await??, context)
        .await?;
    Ok(analysis.off_thread(context, move || write(answer)).await?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn timings_are_milliseconds_with_three_decimals() {
        let mut usage = RequestContext::default().usage();
        (usage.search_time, usage.nodes, usage.source) =
            (Duration::from_micros(50), 1234, Source::Search);
        assert_eq!(
            server_timing(Duration::from_micros(12_007), usage),
            "total;dur=12.007, search;dur=0.050, nodes;desc=1234, cache;desc=miss"
        );
    }
}

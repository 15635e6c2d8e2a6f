//! The edges, which turn each protocol's requests into questions and their answers back. They only convert.

mod asking;
pub mod grpc;
pub mod json;
pub mod mcp;
pub mod openapi;

use std::time::Duration;

use axum::routing::MethodRouter;
pub use fourcast_questions::request::MAX_BODY_BYTES;
use fourcast_questions::{ENDPOINTS, Endpoint};

use crate::analysis::{Source, Usage};
use crate::error::Error;

/// The size from which an answer is worth compressing.
pub const COMPRESS_FROM_BYTES: u16 = 4096;
/// Room for a `Server-Timing` header.
const USUAL_TIMING_BYTES: usize = 96;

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
    fourcast_questions::request::body_too_large().into()
}

/// The value of `Server-Timing` for an answer.
pub fn server_timing(total: Duration, usage: Usage) -> String {
    let cache = match usage.source {
        Source::Rules => "none",
        Source::Book => "book",
        Source::Cache => "hit",
        Source::Search => "miss",
    };
    // Every answer has this header, and `format!` takes several times as long.
    let mut text = String::with_capacity(USUAL_TIMING_BYTES);
    let mut digits = itoa::Buffer::new();
    for (name, time) in [("total;dur=", total), (", search;dur=", usage.search_time)] {
        let micros = time.as_micros() as u64;
        text.extend([name, digits.format(micros / 1000), "."]);
        // The leading 1, which is cut off, keeps the zeros of the three decimals.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::RequestContext;

    #[test]
    fn timings_are_milliseconds_with_three_decimals() {
        let mut usage = RequestContext::default().usage();
        usage.search_time = Duration::from_micros(50);
        usage.nodes = 1234;
        usage.source = Source::Search;
        assert_eq!(
            server_timing(Duration::from_micros(12_007), usage),
            "total;dur=12.007, search;dur=0.050, nodes;desc=1234, cache;desc=miss"
        );
    }
}

//! Errors and deadlines, as gRPC carries them.

use std::error::Error as _;
use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderMap;
use fourcast_proto::current as pb;
use prost::Message;
use prost_types::Any;
use tonic::{Code, Status};
use tonic_types::pb as rpc;

use super::codec::undecodable;
use super::write::Wire;
use crate::edge::body_too_large;
use crate::error::{Error, grpc_code};

/// The `domain` of every `ErrorInfo`.
const DOMAIN: &str = "fourcast";
/// The most bytes of a `Problem`. With the other details it makes under 3 KB in base64, which proxies' buffers take.
const MAX_PROBLEM_BYTES: usize = 1800;

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let code = grpc_code(error.code());
        let message = error.to_string();
        let problem = shortened(error.problem().wire());
        let facts = [
            ("field", problem.field.clone()),
            ("ply", problem.ply.map(|ply| ply.to_string())),
        ];
        let info = rpc::ErrorInfo {
            reason: error.code().name().to_ascii_uppercase(),
            domain: DOMAIN.into(),
            metadata: facts
                .into_iter()
                .filter_map(|(name, fact)| Some((name.into(), fact?)))
                .collect(),
        };
        let mut details = vec![
            any("google.rpc.ErrorInfo", &info),
            any("fourcast.v1.Problem", &problem),
        ];
        let mut metadata = tonic::metadata::MetadataMap::new();
        if let Some(seconds) = error.retry_after() {
            let retry_delay = Duration::from_secs(seconds).try_into().ok();
            details.push(any("google.rpc.RetryInfo", &rpc::RetryInfo { retry_delay }));
            metadata.insert("retry-after", seconds.into());
        }
        let details = rpc::Status {
            code: code.into(),
            message: message.clone(),
            details,
        }
        .encode_to_vec();
        let mut status = Self::with_details_and_metadata(code, message, details.into(), metadata);
        status.set_source(Arc::new(error));
        status
    }
}

/// Leaves out the moves of a long game, which the caller has anyway, and the whole state if that is not enough.
fn shortened(mut problem: pb::Problem) -> pb::Problem {
    if problem.encoded_len() > MAX_PROBLEM_BYTES
        && let Some(state) = &mut problem.state
    {
        state.history.clear();
        state.moves = None;
    }
    if problem.encoded_len() > MAX_PROBLEM_BYTES {
        problem.state = None;
    }
    problem
}

fn any(name: &str, message: &impl Message) -> Any {
    Any {
        type_url: format!("type.googleapis.com/{name}"),
        value: message.encode_to_vec(),
    }
}

/// The error that a status was made from.
pub fn error_of(status: &Status) -> Option<&Error> {
    status.source()?.downcast_ref()
}

/// The contract's error for a status that tonic made itself, on a message that never reached a method.
pub fn explain(status: &Status) -> Option<Error> {
    match status.code() {
        _ if error_of(status).is_some() => None,
        Code::OutOfRange | Code::ResourceExhausted => Some(body_too_large()),
        Code::Internal => Some(undecodable(status.message()).into()),
        _ => None,
    }
}

/// How long the client will wait, if its `grpc-timeout` says.
pub fn deadline(headers: &HeaderMap) -> Option<Duration> {
    let timeout = headers.get("grpc-timeout")?.to_str().ok()?;
    let (count, unit) = timeout.split_at_checked(timeout.len().checked_sub(1)?)?;
    let unit = match unit {
        "H" => Duration::from_secs(3600),
        "M" => Duration::from_secs(60),
        "S" => Duration::from_secs(1),
        "m" => Duration::from_millis(1),
        "u" => Duration::from_micros(1),
        "n" => Duration::from_nanos(1),
        _ => return None,
    };
    Some(unit * count.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timeout_is_a_count_and_a_unit() {
        let read = |text: &str| {
            deadline(&HeaderMap::from_iter([(
                "grpc-timeout".parse().unwrap(),
                text.parse().unwrap(),
            )]))
        };
        assert_eq!(read("250m"), Some(Duration::from_millis(250)));
        assert_eq!(read("1999999u"), Some(Duration::from_micros(1_999_999)));
        assert_eq!(
            read("99999999H"),
            Some(Duration::from_secs(99_999_999 * 3600))
        );
        for unreadable in ["", "m", "5", "-5S", "5s", "99999999999999999999S"] {
            assert_eq!(read(unreadable), None, "{unreadable}");
        }
    }
}

//! Why a call failed.

use std::time::Duration;

use prost::Message;
use tonic::Status;

use crate::current::{ErrorCode, Problem};

/// Why a call failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The service refused the question, and said why.
    #[error("{}", problem.detail)]
    Refused {
        /// The code, the message, and the field or ply at fault.
        problem: Box<Problem>,
        /// How long a busy service asked the caller to wait.
        retry_after: Option<Duration>,
    },
    /// The call failed on the way: a lost connection, a deadline or a proxy.
    #[error("the call failed: {0}")]
    Call(#[source] Status),
    /// The URL does not say whether to use TLS.
    #[error("the URL must start with https://, or with http:// for a service without TLS")]
    UnknownScheme,
    /// The URL is not valid, nothing answers at it, or its certificate is not trusted.
    #[error("cannot connect to the service")]
    Connect(#[from] tonic::transport::Error),
    /// The API key cannot be sent in a header.
    #[error("an API key cannot hold control characters")]
    InvalidKey,
}

impl Error {
    /// The service's code for the error, if the service refused the question.
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Refused { problem, .. } => Some(problem.code()),
            _ => None,
        }
    }
}

impl From<Status> for Error {
    fn from(status: Status) -> Self {
        let Some(problem) = problem_in(&status) else {
            return Self::Call(status);
        };
        let seconds = status
            .metadata()
            .get("retry-after")
            .and_then(|value| value.to_str().ok()?.parse().ok());
        Self::Refused {
            problem: Box::new(problem),
            retry_after: seconds.map(Duration::from_secs),
        }
    }
}

fn problem_in(status: &Status) -> Option<Problem> {
    let details = tonic_types::Status::decode(status.details()).ok()?.details;
    let detail = details
        .iter()
        .find(|detail| detail.type_url.ends_with("/fourcast.v1.Problem"))?;
    Problem::decode(detail.value.as_slice()).ok()
}

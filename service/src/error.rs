//! The service's one error, which knows its code, its status in each protocol and its log level.

use std::time::Duration;

use axum::http::Method;
use fourcast_engine::notation;
pub use fourcast_questions::ErrorCode;
use fourcast_questions::Problem;
use tracing::Level;

use crate::shares::Full;

/// Why a request has no answer. It displays as the `detail` that the caller reads.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Malformed(String),
    #[error(transparent)]
    Question(#[from] fourcast_questions::Error),
    #[error("This service needs an API key. Send it as the header \"Authorization: Bearer KEY\".")]
    MissingKey,
    #[error("The API key is not one that this service knows.")]
    WrongKey,
    #[error(
        "This API key opens only pictures. Send another, as the header \"Authorization: Bearer KEY\"."
    )]
    KeyOnlyForPictures,
    #[error(
        "Anyone who sees a picture can read its address, so \"key\" there must be one that the keys file marks as \
         \"picture: KEY\". Send any other key as the header \"Authorization: Bearer KEY\"."
    )]
    KeyNotForPictures,
    #[error("There is nothing at {}. The routes are listed at /docs.", notation::quote(.0))]
    NotFound(String),
    #[error("This route does not take {}. The Allow header lists the methods that it does.", notation::quote(.0.as_str()))]
    MethodNotAllowed(Method),
    #[error("The body did not arrive within {} s. Send the request again, without a pause.", .0.as_secs_f64())]
    SlowBody(Duration),
    #[error("{0}")]
    Overloaded(&'static str),
    #[error(
        "The service failed while answering. The fault is in its log, under this request's id."
    )]
    Internal,
}

impl Error {
    /// What went wrong, for programs.
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::Malformed(_) => ErrorCode::MalformedRequest,
            Self::Question(error) => error.code(),
            Self::MissingKey
            | Self::WrongKey
            | Self::KeyOnlyForPictures
            | Self::KeyNotForPictures => ErrorCode::Unauthenticated,
            Self::NotFound(_) => ErrorCode::NotFound,
            Self::MethodNotAllowed(_) => ErrorCode::MethodNotAllowed,
            Self::SlowBody(_) => ErrorCode::RequestTimeout,
            Self::Overloaded(_) => ErrorCode::Overloaded,
            Self::Internal => ErrorCode::Internal,
        }
    }

    /// What the caller is told.
    pub fn problem(&self) -> Problem {
        if let Self::Question(error) = self {
            error.into()
        } else {
            Problem::new(self.code(), self.to_string())
        }
    }

    /// The seconds after which the same request may succeed.
    pub fn retry_after(&self) -> Option<u64> {
        match self {
            Self::Question(fourcast_questions::Error::RateLimited { retry_after }) => {
                Some(*retry_after)
            }
            _ => (self.code() == ErrorCode::Overloaded).then_some(1),
        }
    }

    /// How much an operator should care.
    pub fn log_level(&self) -> Level {
        match self.code() {
            ErrorCode::Internal => Level::ERROR,
            ErrorCode::Overloaded => Level::WARN,
            _ => Level::INFO,
        }
    }
}

impl From<Full> for Error {
    fn from(Full: Full) -> Self {
        Self::Overloaded("Too many requests and answers are in transit. Try again in a moment.")
    }
}

/// The status in gRPC.
pub fn grpc_code(code: ErrorCode) -> tonic::Code {
    match code.status() {
        _ if code == ErrorCode::GameOver => tonic::Code::FailedPrecondition,
        400 | 422 => tonic::Code::InvalidArgument,
        401 => tonic::Code::Unauthenticated,
        404 | 405 => tonic::Code::Unimplemented,
        408 => tonic::Code::DeadlineExceeded,
        413 | 429 => tonic::Code::ResourceExhausted,
        503 => tonic::Code::Unavailable,
        _ => tonic::Code::Internal,
    }
}

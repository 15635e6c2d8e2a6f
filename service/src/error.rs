//! The service's one error, which knows its code, its status in each protocol and its log level.

use std::time::Duration;

use axum::http::{Method, StatusCode};
use fourcast_engine::notation::{self, Game, ReadError};
use fourcast_proto::v1 as pb;
use serde::Serialize;
use tracing::Level;
use utoipa::ToSchema;

use crate::analysis::AnalysisError;

/// Why a request has no answer. It displays as the `detail` that the caller reads.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Malformed(String),
    #[error("{detail}")]
    UnknownField { field: String, detail: String },
    #[error("{detail}")]
    InvalidValue { field: &'static str, detail: String },
    #[error("{}", .0.detail)]
    Position(#[from] ReadError),
    #[error(transparent)]
    Analysis(#[from] AnalysisError),
    #[error("This service needs an API key. Send it as the header \"Authorization: Bearer KEY\".")]
    MissingKey,
    #[error("The API key is not one that this service knows.")]
    WrongKey,
    #[error("There is nothing at {}. The routes are listed at /docs.", notation::quote(.0))]
    NotFound(String),
    #[error("This route does not take {}. The Allow header lists the methods that it does.", notation::quote(.0.as_str()))]
    MethodNotAllowed(Method),
    #[error("The {part} did not arrive within {} s. Send the request again, without a pause.", .limit.as_secs_f64())]
    Timeout { part: &'static str, limit: Duration },
    #[error("{0}")]
    TooLarge(String),
    #[error("You have used up your search time for now. Try again in {retry_after} s.")]
    RateLimited { retry_after: u64 },
    #[error("{0}")]
    Overloaded(&'static str),
    #[error("The service failed while answering. The fault is in its log, under this request's id.")]
    Internal,
}

impl Error {
    /// What went wrong, for programs.
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::Malformed(_) => ErrorCode::MalformedRequest,
            Self::UnknownField { .. } => ErrorCode::UnknownField,
            Self::InvalidValue { .. } => ErrorCode::InvalidValue,
            Self::Position(error) => error.code.into(),
            Self::Analysis(AnalysisError::GameOver(_)) => ErrorCode::GameOver,
            Self::MissingKey | Self::WrongKey => ErrorCode::Unauthenticated,
            Self::NotFound(_) => ErrorCode::NotFound,
            Self::MethodNotAllowed(_) => ErrorCode::MethodNotAllowed,
            Self::Timeout { .. } => ErrorCode::RequestTimeout,
            Self::TooLarge(_) | Self::Analysis(AnalysisError::TooLarge) => ErrorCode::TooLarge,
            Self::RateLimited { .. } => ErrorCode::RateLimited,
            Self::Overloaded(_) | Self::Analysis(AnalysisError::Overloaded | AnalysisError::OutOfTime) => {
                ErrorCode::Overloaded
            }
            Self::Internal | Self::Analysis(AnalysisError::Panicked) => ErrorCode::Internal,
        }
    }

    /// The field at fault.
    pub fn field(&self) -> Option<&str> {
        match self {
            Self::UnknownField { field, .. } => Some(field),
            Self::InvalidValue { field, .. } | Self::Position(ReadError { field, .. }) => Some(field),
            _ => None,
        }
    }

    /// The move at fault, counted from 1 within `moves`.
    pub fn ply(&self) -> Option<u32> {
        if let Self::Position(error) = self { error.ply } else { None }
    }

    /// The finished game, if that is what is wrong.
    pub fn finished_game(&self) -> Option<&Game> {
        if let Self::Analysis(AnalysisError::GameOver(game)) = self { Some(game) } else { None }
    }

    /// The seconds after which the same request may succeed.
    pub fn retry_after(&self) -> Option<u64> {
        match self {
            Self::RateLimited { retry_after } => Some(*retry_after),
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

/// Defines [`ErrorCode`] from one table, so that a code cannot lack a status or a title.
macro_rules! error_codes {
    ($($code:ident: $http:ident, $grpc:ident, $title:literal;)+) => {
        /// What went wrong, for programs.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum ErrorCode { $($code),+ }

        impl ErrorCode {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$code),+];

            /// The status in the JSON API.
            pub const fn http_status(self) -> StatusCode {
                match self { $(Self::$code => StatusCode::$http),+ }
            }

            /// The status in gRPC.
            pub const fn grpc_status(self) -> tonic::Code {
                match self { $(Self::$code => tonic::Code::$grpc),+ }
            }

            /// A fixed summary, for people.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$code => $title),+ }
            }
        }

        impl From<ErrorCode> for pb::ErrorCode {
            fn from(code: ErrorCode) -> Self {
                match code { $(ErrorCode::$code => Self::$code),+ }
            }
        }
    };
}

error_codes! {
    MalformedRequest: BAD_REQUEST, InvalidArgument, "Request is malformed";
    UnknownField: BAD_REQUEST, InvalidArgument, "Field is unknown";
    InvalidValue: BAD_REQUEST, InvalidArgument, "Value is invalid";
    UnreadableMoves: BAD_REQUEST, InvalidArgument, "Moves are unreadable";
    UnreadableBoard: BAD_REQUEST, InvalidArgument, "Board is unreadable";
    OutOfRange: UNPROCESSABLE_ENTITY, InvalidArgument, "Move is off the board";
    ColumnFull: UNPROCESSABLE_ENTITY, InvalidArgument, "Column is full";
    CellTaken: UNPROCESSABLE_ENTITY, InvalidArgument, "Cell is taken";
    FloatingDisc: UNPROCESSABLE_ENTITY, InvalidArgument, "Disc is floating";
    MoveAfterEnd: UNPROCESSABLE_ENTITY, InvalidArgument, "Move follows the end of the game";
    BoardSize: UNPROCESSABLE_ENTITY, InvalidArgument, "Board is the wrong size";
    DiscCount: UNPROCESSABLE_ENTITY, InvalidArgument, "Disc counts do not fit";
    ImpossibleBoard: UNPROCESSABLE_ENTITY, InvalidArgument, "Board is impossible";
    TurnAmbiguous: UNPROCESSABLE_ENTITY, InvalidArgument, "Turn is ambiguous";
    GameOver: UNPROCESSABLE_ENTITY, FailedPrecondition, "Game is over";
    Unauthenticated: UNAUTHORIZED, Unauthenticated, "API key is missing or wrong";
    NotFound: NOT_FOUND, Unimplemented, "Route is unknown";
    MethodNotAllowed: METHOD_NOT_ALLOWED, Unimplemented, "Method is not allowed";
    RequestTimeout: REQUEST_TIMEOUT, DeadlineExceeded, "Request is too slow";
    TooLarge: PAYLOAD_TOO_LARGE, ResourceExhausted, "Request is too large";
    RateLimited: TOO_MANY_REQUESTS, ResourceExhausted, "Search time is used up";
    Internal: INTERNAL_SERVER_ERROR, Internal, "Service failed";
    Overloaded: SERVICE_UNAVAILABLE, Unavailable, "Service is overloaded";
}

impl ErrorCode {
    /// The name in upper case, such as `COLUMN_FULL`.
    pub fn reason(self) -> &'static str {
        pb::ErrorCode::from(self).as_str_name().trim_start_matches("ERROR_CODE_")
    }

    /// The name in the JSON API, such as `column_full`.
    pub fn name(self) -> String {
        self.reason().to_ascii_lowercase()
    }
}

impl From<notation::ErrorCode> for ErrorCode {
    fn from(code: notation::ErrorCode) -> Self {
        match code {
            notation::ErrorCode::InvalidValue => Self::InvalidValue,
            notation::ErrorCode::UnreadableMoves => Self::UnreadableMoves,
            notation::ErrorCode::UnreadableBoard => Self::UnreadableBoard,
            notation::ErrorCode::OutOfRange => Self::OutOfRange,
            notation::ErrorCode::ColumnFull => Self::ColumnFull,
            notation::ErrorCode::CellTaken => Self::CellTaken,
            notation::ErrorCode::FloatingDisc => Self::FloatingDisc,
            notation::ErrorCode::MoveAfterEnd => Self::MoveAfterEnd,
            notation::ErrorCode::BoardSize => Self::BoardSize,
            notation::ErrorCode::DiscCount => Self::DiscCount,
            notation::ErrorCode::ImpossibleBoard => Self::ImpossibleBoard,
            notation::ErrorCode::TurnAmbiguous => Self::TurnAmbiguous,
        }
    }
}

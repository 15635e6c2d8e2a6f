//! Why a question has no answer, and the problem that the caller gets.

use fourcast_engine::notation::{Game, ReadError, quote};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use crate::model::StateResponse;

/// Why a question has no answer. It displays as the `detail` that the caller reads.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Malformed(String),
    #[error("{detail}")]
    UnknownField { field: String, detail: String },
    #[error("{detail}")]
    InvalidValue { field: &'static str, detail: String },
    #[error("{}", .0.detail)]
    Position(#[from] ReadError),
    /// The fault of one of several games, with its number from 1.
    #[error("Game {0}: {1}")]
    InGame(usize, Box<Self>),
    #[error("The game is over, so there is no move to make. Ask for its state or a review.")]
    GameOver(Box<Game>),
    #[error("There is no question at {}.", quote(.0))]
    NotFound(String),
    #[error("{0}")]
    TooLarge(String),
    #[error("The service has no room for another search. Try again in a moment.")]
    Overloaded,
    #[error("You have used up your search time for now. Try again in {retry_after} s.")]
    RateLimited { retry_after: u64 },
    #[error("The batch ran out of time before this item. Send it again, or raise time_limit_ms.")]
    OutOfTime,
    #[error("The search failed. The fault is in the service, and has been logged.")]
    Panicked,
}

impl Error {
    /// What went wrong, for programs.
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::Malformed(_) => ErrorCode::MalformedRequest,
            Self::UnknownField { .. } => ErrorCode::UnknownField,
            Self::InvalidValue { .. } => ErrorCode::InvalidValue,
            Self::Position(error) => error
                .code
                .name()
                .parse()
                .expect("the engine's codes are among the contract's"),
            Self::InGame(_, error) => error.code(),
            Self::GameOver(_) => ErrorCode::GameOver,
            Self::NotFound(_) => ErrorCode::NotFound,
            Self::TooLarge(_) => ErrorCode::TooLarge,
            Self::Overloaded | Self::OutOfTime => ErrorCode::Overloaded,
            Self::RateLimited { .. } => ErrorCode::RateLimited,
            Self::Panicked => ErrorCode::Internal,
        }
    }
}

/// Why a request has no answer, as RFC 9457 has it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Problem {
    /// The code as a URI, such as `urn:fourcast:problem:column_full`.
    pub r#type: String,
    /// A fixed summary of the code.
    pub title: &'static str,
    /// The HTTP status.
    pub status: u16,
    pub code: ErrorCode,
    /// The field at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// The move at fault, counted from 1 within `moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<u32>,
    /// What went wrong and how to mend it, for people.
    pub detail: String,
    /// The final state, when the code is `game_over`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<StateResponse>,
}

impl Problem {
    /// Its `Content-Type`.
    pub const MEDIA_TYPE: &str = "application/problem+json";

    /// A problem that names no field.
    pub fn new(code: ErrorCode, detail: String) -> Self {
        let r#type = format!("urn:fourcast:problem:{}", code.name());
        Self {
            r#type,
            title: code.title(),
            status: code.status(),
            code,
            field: None,
            ply: None,
            detail,
            state: None,
        }
    }
}

impl From<&Error> for Problem {
    fn from(error: &Error) -> Self {
        let problem = Self::new(error.code(), error.to_string());
        match error {
            Error::UnknownField { field, .. } => Self {
                field: Some(field.clone()),
                ..problem
            },
            Error::InvalidValue { field, .. } => Self {
                field: Some((*field).into()),
                ..problem
            },
            Error::Position(error) => Self {
                field: Some(error.field.into()),
                ply: error.ply,
                ..problem
            },
            Error::InGame(_, error) => Self {
                detail: problem.detail,
                ..Self::from(&**error)
            },
            Error::GameOver(game) => Self {
                state: Some(StateResponse::new(game)),
                ..problem
            },
            _ => problem,
        }
    }
}

/// Defines [`ErrorCode`] from one table, so that a code cannot lack a status or a title.
macro_rules! error_codes {
    ($($code:ident: $status:literal, $title:literal;)+) => {
        /// What went wrong, for programs.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, EnumString, IntoStaticStr, VariantArray)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum ErrorCode { $($code),+ }

        impl ErrorCode {
            /// The name in the JSON API, such as `column_full`.
            pub fn name(self) -> &'static str {
                self.into()
            }

            /// The HTTP status.
            pub const fn status(self) -> u16 {
                match self { $(Self::$code => $status),+ }
            }

            /// A fixed summary, for people.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$code => $title),+ }
            }
        }
    };
}

error_codes! {
    MalformedRequest: 400, "Request is malformed";
    UnknownField: 400, "Field is unknown";
    InvalidValue: 400, "Value is invalid";
    UnreadableMoves: 400, "Moves are unreadable";
    UnreadableBoard: 400, "Board is unreadable";
    OutOfRange: 422, "Move is off the board";
    ColumnFull: 422, "Column is full";
    CellTaken: 422, "Cell is taken";
    FloatingDisc: 422, "Disc is floating";
    MoveAfterEnd: 422, "Move follows the end of the game";
    BoardSize: 422, "Board is the wrong size";
    DiscCount: 422, "Disc counts do not fit";
    ImpossibleBoard: 422, "Board is impossible";
    TurnAmbiguous: 422, "Turn is ambiguous";
    GameOver: 422, "Game is over";
    Unauthenticated: 401, "API key is missing or wrong";
    NotFound: 404, "Route is unknown";
    MethodNotAllowed: 405, "Method is not allowed";
    RequestTimeout: 408, "Request is too slow";
    TooLarge: 413, "Request is too large";
    RateLimited: 429, "Search time is used up";
    Internal: 500, "Service failed";
    Overloaded: 503, "Service is overloaded";
}

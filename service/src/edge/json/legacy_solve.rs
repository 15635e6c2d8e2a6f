//! `GET /solve`: the format of the solver behind connect4.gamesolver.org, whose clients move over by changing a URL.

use axum::response::Response;
use fourcast_engine::Rules;
use fourcast_engine::notation::{ReadError, Setup};
use fourcast_questions::questions::{Scope, Solve};
use fourcast_questions::request::*;
use fourcast_questions::{Access, Docs, Endpoint, Error, Methods, Output, schema};
use serde::Serialize;
use utoipa::ToSchema;

use super::exchange::Exchange;
use crate::edge::asking::ask;
use crate::error;

/// The score that stands for a full column.
const FULL_COLUMN: i8 = 100;

const POS: Field = Field::new(
    "pos",
    Kind::Text,
    "The columns played so far on the 7×6 board, from 1. It must be given, and is empty for the empty board.",
)
.limit(Limit::LONG);

pub const LEGACY_SOLVE: Endpoint = Endpoint {
    name: "legacy_solve",
    path: "/solve",
    rpc: None,
    methods: Methods::Get,
    access: Access::KeyAndRateLimit,
    fields: Form(&[&[POS, KEY]]),
    output: Output::Json(schema::of::<LegacySolveResponse>),
    bulk: false,
    docs: Docs {
        tag: "compatibility",
        operation: "legacy_solve",
        summary: "Score every column",
        about: "The format of the solver behind connect4.gamesolver.org. It gives exact scores or an error.",
        request: "",
        example: r#"{"pos": "475"}"#,
    },
};

/// The exact score of each column.
#[derive(Serialize, ToSchema)]
struct LegacySolveResponse {
    /// The position, as it was sent.
    pos: String,
    /// From the left, with 100 for a full column.
    score: Vec<i8>,
}

pub async fn solve(exchange: Exchange) -> Result<Response, error::Error> {
    let pos = read_pos(exchange.query())?;
    let game = Setup::of_moves(&pos).read(Rules::STANDARD);
    let question = Solve {
        game: game.map_err(in_callers_words)?,
        scope: Scope::Moves,
        weak: false,
        time_limit: Some(MAX_TIME_LIMIT),
    };
    let answer = ask(exchange.analysis(), &exchange.context, question).await?;
    let mut score = vec![FULL_COLUMN; Rules::STANDARD.width().into()];
    for ranked in answer.ranked_moves {
        let unproven = error::Error::Overloaded(
            "The exact scores were not found in time. Try again in a moment.",
        );
        score[usize::from(ranked.r#move.column - 1)] = ranked.evaluation.score.ok_or(unproven)?;
    }
    Ok(exchange.json(&LegacySolveResponse { pos, score }, true))
}

/// Existing pages add parameters of their own, such as jQuery's `_`, so unknown ones are ignored. A misspelt `pos`
/// would then read as the empty board, which is why `pos` must be there.
fn read_pos(query: &str) -> Result<String, Error> {
    let mut entries = entries(query, b"")?;
    entries.retain(|(name, _)| name == POS.name);
    if entries.is_empty() {
        let wanted = "given: the columns played, such as pos=475, or pos= for the empty board";
        return Err(invalid(POS.name, "missing", wanted));
    }
    let pos = Fields::new(&entries, LEGACY_SOLVE.fields)?.text(POS.name)?;
    Ok(pos.unwrap_or_default().into_owned())
}

/// A refusal under the caller's field name, without advice about a field that the caller does not have.
fn in_callers_words(error: ReadError) -> Error {
    let detail = error
        .detail
        .replace("`moves`", "`pos`")
        .replace("set `base` to 0", "add 1 to each");
    Error::Position(ReadError {
        field: POS.name,
        detail,
        ..error
    })
}

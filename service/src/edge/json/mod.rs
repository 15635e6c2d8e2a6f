//! The JSON API. Each handler reads a question, asks it, and writes the answer.

mod compat;
mod exchange;
mod fields;
pub(super) mod forms;
mod read;
mod stream;
mod value;

use std::sync::Arc;

use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use serde::{Serialize, Serializer};

pub(super) use self::compat::{ConnectxResponse, LegacySolveResponse};
pub(super) use self::exchange::JSON_TYPE;
pub use self::exchange::{Audience, PROBLEM_TYPE, write_problem};
use self::exchange::{Edge, Exchange, to_json};
use super::{Batch, BatchResults, view};
use crate::analysis::{Analysis, Answer, Question};
use crate::error::Error;
use crate::picture::Format;

type Reply = Result<Response, Error>;

/// Every route that asks a question.
pub fn routes(analysis: Analysis, audience: Audience) -> Router {
    Router::new()
        .route("/v1/rules", get(rules))
        .route("/v1/state", get(state).post(state))
        .route("/v1/move", get(choose).post(choose))
        .route("/v1/hint", get(hint).post(hint))
        .route("/v1/solve", get(solve).post(solve))
        .route("/v1/solve/stream", get(stream::watch))
        .route("/v1/review", get(review).post(review))
        .route("/v1/batch", post(batch))
        .route("/v1/board.svg", get(|exchange| picture(exchange, Format::Svg, "image/svg+xml")))
        .route("/v1/board.png", get(|exchange| picture(exchange, Format::Png, "image/png")))
        .route("/solve", get(compat::solve))
        .route("/connectx", post(compat::connectx))
        .with_state(Arc::new(Edge { analysis, audience }))
}

/// Reads one batch item, such as `{"solve":{"moves":"44"}}`.
pub fn read_item(json: &[u8]) -> Result<Question, Error> {
    read::batch_item(&value::Value::parse(json)?)
}

/// Writes the result of one batch item, such as `{"solve":{…}}` or `{"error":{…}}`, on one line.
pub fn write_item(result: Result<Answer, Error>) -> Vec<u8> {
    to_json(&view::BatchResult::from(&result))
}

async fn rules(exchange: Exchange) -> Reply {
    exchange.sent.read(forms::NONE, |_| Ok(()))?;
    Ok(exchange.json(&view::ListRulesResponse::current(), true))
}

async fn state(exchange: Exchange) -> Reply {
    let game = exchange.sent.read(forms::STATE, read::game)?;
    Ok(exchange.json(&view::State::from(&game), true))
}

async fn choose(exchange: Exchange) -> Reply {
    let question = exchange.sent.read(forms::MOVE, read::move_question)?;
    let answer = exchange.analysis().choose(question, &exchange.caller).await?;
    Ok(exchange.json(&view::MoveResponse::from(&answer), Answer::Move(answer).is_repeatable()))
}

async fn hint(exchange: Exchange) -> Reply {
    let question = exchange.sent.read(forms::HINT, read::hint_question)?;
    let answer = exchange.analysis().hint(question, &exchange.caller).await?;
    Ok(exchange.json(&view::HintResponse::from(&answer), answer.complete))
}

async fn solve(exchange: Exchange) -> Reply {
    let question = exchange.sent.read(forms::SOLVE, read::solve_question)?;
    let answer = exchange.analysis().solve(question, &exchange.caller).await?;
    Ok(exchange.json(&view::SolveResponse::from(&answer), answer.complete))
}

async fn review(exchange: Exchange) -> Reply {
    let question = exchange.sent.read(forms::REVIEW, read::review_question)?;
    let answer = exchange.analysis().review(question, &exchange.caller).await?;
    Ok(exchange.json(&view::ReviewResponse::from(&answer), answer.complete))
}

async fn picture(exchange: Exchange, format: Format, media_type: &'static str) -> Reply {
    let question = exchange.sent.read(forms::PICTURE, |fields| read::picture_question(fields, format))?;
    let answer = exchange.analysis().draw(question, &exchange.caller).await?;
    Ok(exchange.reply(media_type, answer.bytes, answer.complete))
}

async fn batch(exchange: Exchange) -> Reply {
    let sent = exchange.sent.clone();
    let read = move || sent.read(forms::BATCH, read::batch);
    let (bytes, repeatable) = Batch::run(exchange.analysis(), &exchange.caller, read, write_batch).await?;
    Ok(exchange.reply(JSON_TYPE, bytes, repeatable))
}

/// The answer to a batch, and whether it is repeatable.
fn write_batch(BatchResults { results, complete }: &BatchResults) -> (Vec<u8>, bool) {
    #[derive(Serialize)]
    struct BatchResponse<'a> {
        #[serde(serialize_with = "one_at_a_time")]
        results: &'a [Result<Answer, Error>],
        complete: bool,
    }

    fn one_at_a_time<S: Serializer>(results: &[Result<Answer, Error>], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(results.iter().map(view::BatchResult::from))
    }

    let repeatable = *complete && results.iter().all(|result| result.as_ref().is_ok_and(Answer::is_repeatable));
    (to_json(&BatchResponse { results, complete: *complete }), repeatable)
}

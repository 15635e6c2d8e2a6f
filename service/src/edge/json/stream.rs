//! A solve as server-sent events.

use std::convert::Infallible;
use std::time::Duration;

use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderValue, StatusCode};
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::StreamExt;

use super::exchange::{Exchange, NO_STORE, to_json, write_problem};
use super::{Reply, forms, read};
use crate::analysis::{AnalysisError, Update};
use crate::edge::view::SolveResponse;

/// Proxies close a response that stays silent for long.
const KEEP_ALIVE: Duration = Duration::from_secs(10);

pub async fn watch(exchange: Exchange) -> Reply {
    // A browser reconnects whenever a stream ends, with the id of its last event, and only 204 makes it stop.
    let mut response = if exchange.headers.contains_key("last-event-id") {
        StatusCode::NO_CONTENT.into_response()
    } else {
        let question = exchange.sent.read(forms::STREAM, read::solve_question)?;
        let updates = exchange.analysis().watch(question, &exchange.caller).await?;
        let events = updates.map(|update| Ok::<_, Infallible>(event(update)));
        Sse::new(events).keep_alive(KeepAlive::new().interval(KEEP_ALIVE)).into_response()
    };
    response.headers_mut().insert(CACHE_CONTROL, NO_STORE);
    // Without this, nginx holds the events back until the stream ends.
    response.headers_mut().insert("x-accel-buffering", HeaderValue::from_static("no"));
    Ok(response)
}

fn event(update: Result<Update, AnalysisError>) -> Event {
    let last = |name| Event::default().event(name).id("end");
    let (event, json) = match update {
        Ok(Update::Progress(answer)) => (Event::default().event("progress"), to_json(&SolveResponse::from(&answer))),
        Ok(Update::Result(answer)) => (last("result"), to_json(&SolveResponse::from(&answer))),
        Err(error) => (last("error"), write_problem(&error.into())),
    };
    event.data(String::from_utf8_lossy(&json))
}

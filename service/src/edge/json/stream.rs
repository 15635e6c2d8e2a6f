//! A solve as server-sent events.

use std::convert::Infallible;
use std::time::Duration;

use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderValue, StatusCode};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use fourcast_questions::questions::{SCOPE, Solve};
use fourcast_questions::request::{DISCS, Fields, Form, KEY, RULES, TIME, entries};
use fourcast_questions::{Docs, Endpoint, Methods, Output, Question, to_json};
use futures_util::StreamExt;

use super::exchange::{Exchange, NO_STORE, write_problem};
use crate::analysis::Update;
use crate::error::Error;

/// Proxies close a response that stays silent for long.
const KEEP_ALIVE: Duration = Duration::from_secs(10);

/// A solve whose progress is sent as it is made.
pub const STREAM: Endpoint = Endpoint {
    name: "stream",
    path: "/v1/solve/stream",
    rpc: Some("WatchSolve"),
    methods: Methods::Get,
    fields: Form(&[RULES, DISCS, SCOPE, &[TIME, KEY]]),
    output: Output::Events,
    docs: Docs {
        operation: "watch_solve",
        summary: "Solve a position, as a stream",
        about: "Server-sent events whose data is a SolveResponse: `progress` whenever it improves, then one `result`. A \
                failure after the start is an `error` event whose data is a Problem.",
        ..Solve::ENDPOINT.docs
    },
    ..Solve::ENDPOINT
};

/// Answers with the stream of events.
pub async fn watch(exchange: Exchange) -> Result<Response, Error> {
    // A browser reconnects whenever a stream ends, with the id of its last event, and only 204 makes it stop.
    let mut response = if exchange.headers.contains_key("last-event-id") {
        StatusCode::NO_CONTENT.into_response()
    } else {
        let question = Solve::read(Fields::new(
            &entries(exchange.query(), b"")?,
            STREAM.fields,
        )?)?;
        let updates = exchange
            .analysis()
            .watch(question, &exchange.context)
            .await?;
        let events = updates.map(|update| Ok::<_, Infallible>(event(update)));
        Sse::new(events)
            .keep_alive(KeepAlive::new().interval(KEEP_ALIVE))
            .into_response()
    };
    response.headers_mut().insert(CACHE_CONTROL, NO_STORE);
    // Without this, nginx holds the events back until the stream ends.
    response
        .headers_mut()
        .insert("x-accel-buffering", HeaderValue::from_static("no"));
    Ok(response)
}

fn event(update: Result<Update, fourcast_questions::Error>) -> Event {
    let last = |name| Event::default().event(name).id("end");
    let (event, json) = match update {
        Ok(Update::Progress(answer)) => (Event::default().event("progress"), to_json(&answer)),
        Ok(Update::Result(answer)) => (last("result"), to_json(&answer)),
        Err(error) => (last("error"), write_problem(&error.into())),
    };
    event.data(String::from_utf8_lossy(&json))
}

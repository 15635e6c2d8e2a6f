//! The document's operations, each with an example that works as it stands.

use axum::http::StatusCode;
use fourcast_questions::request::{Field, Kind};
use fourcast_questions::schema::{self, Schemas};
use fourcast_questions::{Endpoint, ErrorCode, Methods, Output, Problem};
use serde_json::{Map, Value, json};
use strum::VariantArray;

use crate::edge::endpoints;
use crate::edge::json::PROBLEM_TYPE;

/// The statuses that a question can be refused with. The other two, 404 and 405, belong to no operation.
const REFUSALS: [u16; 8] = [400, 401, 408, 413, 422, 429, 500, 503];
/// The statuses that come with `Retry-After`.
const WORTH_RETRYING: [u16; 2] = [429, 503];
/// The statuses that a probe can be refused with.
const PROBE_REFUSALS: [u16; 2] = [408, 503];

/// The groups of operations.
pub fn tags() -> Value {
    json!([
        {"name": "game", "description": "What a front end needs to run a game."},
        {"name": "coaching", "description": "Hints, exact scores and reviews, one at a time or in bulk."},
        {"name": "compatibility", "description": "The formats of other services, for their existing clients."},
        {"name": "probes", "description": "Liveness and readiness."},
    ])
}

/// Every path, with its operations.
pub fn paths(schemas: &mut Schemas) -> Map<String, Value> {
    let probes = [
        (
            "/healthz",
            probe(
                "check_liveness",
                "Check that the process answers",
                "It passes through a shutdown too.",
            ),
        ),
        (
            "/readyz",
            probe(
                "check_readiness",
                "Check that the replica wants callers",
                "It fails from SIGTERM on.",
            ),
        ),
    ];
    let questions = endpoints().map(|endpoint| (endpoint.path, operations(endpoint, schemas)));
    questions
        .chain(probes)
        .map(|(path, operations)| (path.into(), operations))
        .collect()
}

/// A response for each status of a refusal, which lists its codes.
pub fn problems(schemas: &mut Schemas) -> Map<String, Value> {
    let problem = |status| {
        let codes = ErrorCode::VARIANTS
            .iter()
            .filter(|code| code.status() == status);
        let codes: Vec<_> = codes
            .map(|code| format!("- `{}`: {}.", code.name(), code.title()))
            .collect();
        let mut response = json!({
            "description": codes.join("\n"),
            "content": {PROBLEM_TYPE: {"schema": schema::of::<Problem>(schemas)}},
        });
        if WORTH_RETRYING.contains(&status) {
            response["headers"] = header_references(&["Retry-After"]);
        }
        (problem_name(status), response)
    };
    REFUSALS.into_iter().map(problem).collect()
}

/// The headers that responses refer to.
pub fn headers() -> Value {
    let header = |kind: &str, about: &str| json!({"description": about, "schema": {"type": kind}});
    json!({
        "ETag": header("string", "On an answer that is always the same. Send it back in `If-None-Match` with a GET."),
        "Cache-Control": header("string", "A day for an answer that is always the same, else `no-store`."),
        "Server-Timing": header("string", "The total and search time, the nodes searched, and the use of the cache."),
        "Retry-After": header("integer", "The seconds to wait before trying again."),
    })
}

/// The operations of one path.
fn operations(endpoint: &Endpoint, schemas: &mut Schemas) -> Value {
    let Endpoint { docs, fields, .. } = endpoint;
    let example: Value = serde_json::from_str(docs.example).expect("an example is JSON");
    let common = json!({
        "tags": [docs.tag],
        "operationId": docs.operation,
        "summary": docs.summary,
        "description": docs.about,
        "responses": responses(endpoint.output, schemas),
    });
    let mut by_query = common.clone();
    if fields.fields().next().is_some() {
        by_query["parameters"] = fields
            .fields()
            .map(|field| parameter(field, &example, schemas))
            .collect();
    }
    let mut get = by_query.clone();
    if !matches!(endpoint.output, Output::Events) {
        get["responses"]["304"] =
            json!({"description": "The answer is the one that `If-None-Match` names."});
    }
    let post = |mut operation: Value, body: Value| {
        operation["requestBody"] = json!({
            "required": true,
            "content": {"application/json": {"schema": body, "example": example}},
        });
        operation
    };
    match endpoint.methods {
        Methods::Get => json!({"get": get}),
        Methods::Post => json!({"post": post(common, endpoint.request_schema(schemas))}),
        Methods::PostForeign(body) => json!({"post": post(by_query, body(schemas))}),
        // A picture is mostly wanted by its address, so its GET has the plain name.
        Methods::GetAndPost if matches!(endpoint.output, Output::File(_)) => {
            let mut post = post(common, endpoint.request_schema(schemas));
            post["operationId"] = format!("{}_by_body", docs.operation).into();
            json!({"get": get, "post": post})
        }
        Methods::GetAndPost => {
            get["operationId"] = format!("{}_by_query", docs.operation).into();
            json!({"get": get, "post": post(common, endpoint.request_schema(schemas))})
        }
    }
}

fn responses(output: Output, schemas: &mut Schemas) -> Value {
    let mut responses: Value = REFUSALS.into_iter().map(problem_reference).collect();
    let media_type = output.media_type();
    let headers = header_references(&["ETag", "Cache-Control", "Server-Timing"]);
    let answer = |schema| {
        json!({
            "description": "The answer.",
            "headers": headers,
            "content": {media_type: {"schema": schema}},
        })
    };
    responses["200"] = match output {
        Output::Json(describe) => answer(describe(schemas)),
        Output::File(_) => answer(json!({"type": "string", "format": "binary"})),
        Output::Events => {
            responses["204"] = json!({"description": "The request had `Last-Event-ID`, so its stream has already ended."});
            json!({"description": "The events.", "content": {media_type: {"schema": {}}}})
        }
    };
    responses
}

fn parameter(field: &Field, example: &Value, schemas: &mut Schemas) -> Value {
    let schema = field.kind.schema(schemas);
    let mut parameter =
        json!({"name": field.name, "in": "query", "description": field.about, "schema": schema});
    if matches!(field.kind, Kind::Integers) {
        parameter["explode"] = false.into();
    }
    if let Some(example) = example.get(field.name) {
        parameter["example"] = example.clone();
    }
    parameter
}

fn probe(id: &str, summary: &str, about: &str) -> Value {
    let mut responses: Map<_, _> = PROBE_REFUSALS.into_iter().map(problem_reference).collect();
    responses.insert(
        "200".into(),
        json!({"description": "It does.", "content": {"text/plain": {"schema": {"type": "string"}}}}),
    );
    json!({"get": {
        "tags": ["probes"],
        "operationId": id,
        "summary": summary,
        "description": about,
        "security": [],
        "responses": responses,
    }})
}

fn problem_name(status: u16) -> String {
    StatusCode::from_u16(status)
        .ok()
        .and_then(|status| status.canonical_reason())
        .unwrap_or_default()
        .replace(' ', "")
}

fn problem_reference(status: u16) -> (String, Value) {
    (
        status.to_string(),
        json!({"$ref": format!("#/components/responses/{}", problem_name(status))}),
    )
}

fn header_references(names: &[&str]) -> Value {
    names
        .iter()
        .map(|&name| {
            (
                name,
                json!({"$ref": format!("#/components/headers/{name}")}),
            )
        })
        .collect()
}

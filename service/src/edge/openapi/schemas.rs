//! The document's schemas: answers from their types, and requests from their forms.

use fourcast_engine::notation::Layout;
use serde_json::{Map, Value, json};
use utoipa::OpenApi;

use crate::analysis::Scope;
use crate::edge::json::forms::{self, Field, Form, Kind};
use crate::edge::json::{ConnectxResponse, LegacySolveResponse};
use crate::edge::values;
use crate::edge::view::{self, Choice};

#[derive(OpenApi)]
#[openapi(components(schemas(
    view::ListRulesResponse,
    view::State,
    view::MoveResponse,
    view::HintResponse,
    view::SolveResponse,
    view::ReviewResponse,
    view::Problem,
    LegacySolveResponse,
    ConnectxResponse,
)))]
struct Answers;

/// Every schema, by name.
pub fn all() -> Map<String, Value> {
    let derived = Answers::openapi().components.unwrap_or_default().schemas;
    let mut schemas: Map<_, _> = derived.into_iter().map(|(name, schema)| (name, json!(schema))).collect();
    let properties = schemas.values_mut().filter_map(|schema| schema.get_mut("properties")?.as_object_mut());
    properties.flat_map(Map::values_mut).for_each(forbid_null);

    let written = [
        ("StateRequest", request(forms::STATE, "A position: the moves so far, a grid, or moves on top of a grid.")),
        ("MoveRequest", request(forms::MOVE, "A position, and how well to play in it.")),
        ("HintRequest", request(forms::HINT, "A position to give a hint for.")),
        ("SolveRequest", request(forms::SOLVE, "A position, and how much of it to solve.")),
        ("ReviewRequest", request(forms::REVIEW, "A game in `moves`, finished or not.")),
        ("BatchRequest", request(forms::BATCH, "Several questions.")),
        ("BatchItem", request(forms::BATCH_ITEM, "One question of a batch. It has exactly one of these fields.")),
        (
            "Layout",
            names::<Layout>(
                "The order of a grid's cells. With columns_bottom_first a column may stop at its top disc.",
            ),
        ),
        ("Scope", names::<Scope>("What to solve: the position alone, every move too, or also best play to the end.")),
    ];
    schemas.extend(written.into_iter().chain(batch_answers()).chain(connectx()).map(|(name, it)| (name.into(), it)));
    schemas
}

/// A reference to the schema of this name.
pub fn named(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// The type of a field.
pub fn of_kind(kind: &Kind) -> Value {
    match kind {
        Kind::Text => json!({"type": "string"}),
        Kind::Boolean => json!({"type": "boolean"}),
        Kind::Integer(range) => {
            json!({"type": "integer", "format": "int32", "minimum": range.min, "maximum": range.max})
        }
        Kind::Integers => json!({"type": "array", "items": {"type": "integer", "format": "int32"}}),
        Kind::Named(name) => named(name),
        Kind::List(name, most) => json!({"type": "array", "items": named(name), "maxItems": most}),
    }
}

/// utoipa lets every `Option` be null, but an answer leaves out what does not apply.
fn forbid_null(property: &mut Value) {
    if let Some(Value::Array(types)) = property.get("type") {
        property["type"] = types.iter().find(|name| *name != "null").cloned().unwrap_or_default();
    } else if let Some(Value::Array(options)) = property.get("oneOf") {
        *property = options.iter().find(|option| option["type"] != "null").cloned().unwrap_or_default();
    }
}

/// Numbers and booleans are nullable, so that a generated client can tell an absent one from zero or false.
fn request(form: Form, about: &str) -> Value {
    let property = |field: &Field| {
        let mut schema = of_kind(&field.kind);
        if matches!(field.kind, Kind::Boolean | Kind::Integer(_)) {
            schema["type"] = json!([schema["type"], "null"]);
        }
        schema["description"] = field.about.into();
        (field.name.to_owned(), schema)
    };
    let properties: Map<_, _> = form.fields().map(property).collect();
    json!({"type": "object", "description": about, "properties": properties, "additionalProperties": false})
}

fn names<T: Choice>(about: &str) -> Value {
    json!({"type": "string", "description": about, "enum": T::CHOICES.iter().map(|&(_, name, _)| name).collect::<Vec<_>>()})
}

fn batch_answers() -> [(&'static str, Value); 2] {
    let response = json!({
        "type": "object",
        "description": "The answers to a batch.",
        "required": ["results", "complete"],
        "properties": {
            "results": {"type": "array", "items": named("BatchResult"), "description": "In the order of the questions."},
            "complete": {"type": "boolean", "description": "False when any question ran out of time."},
        },
    });
    let result = json!({
        "type": "object",
        "description": "The answer to one question of a batch: the field named as the question was, or `error`.",
        "properties": {
            "state": named("State"),
            "move": named("MoveResponse"),
            "hint": named("HintResponse"),
            "solve": named("SolveResponse"),
            "review": named("ReviewResponse"),
            "error": named("Problem"),
        },
    });
    [("BatchResponse", response), ("BatchResult", result)]
}

fn connectx() -> [(&'static str, Value); 4] {
    let integer = |range: values::Range, about: &str| json!({"type": ["integer", "null"], "format": "int32", "minimum": range.min, "maximum": range.max, "description": about});
    let request = json!({
        "type": "object",
        "description": "What Kaggle's runner sends to an agent. Other fields are ignored, at every level.",
        "required": ["state"],
        "properties": {
            "action": {"type": "string", "description": "The runner sends `act`."},
            "configuration": named("ConnectxConfiguration"),
            "state": named("ConnectxState"),
        },
    });
    let configuration = json!({
        "type": "object",
        "description": "The rules of the episode.",
        "properties": {
            "rows": integer(values::HEIGHT, "6 if absent."),
            "columns": integer(values::WIDTH, "7 if absent."),
            "inarow": integer(values::CONNECT, "4 if absent."),
            "actTimeout": {"type": ["number", "null"], "minimum": 0, "description": "The seconds allowed for a move."},
        },
    });
    let state = json!({
        "type": "object",
        "description": "The agent's view of the episode.",
        "required": ["observation"],
        "properties": {"observation": named("ConnectxObservation")},
    });
    let observation = json!({
        "type": "object",
        "description": "The board in reading order, with 0 for an empty cell, and whose turn it is.",
        "required": ["board"],
        "properties": {
            "board": of_kind(&Kind::Integers),
            "mark": integer(values::Range { field: "mark", min: 1, max: 2 }, "The agent's mark."),
        },
    });
    [
        ("ConnectxRequest", request),
        ("ConnectxConfiguration", configuration),
        ("ConnectxState", state),
        ("ConnectxObservation", observation),
    ]
}

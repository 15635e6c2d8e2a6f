//! Every JSON answer and error against its gRPC twin. The messages are converted by reflection, so a field that only
//! one protocol has, or a zero that one of them loses, fails the comparison.

use std::sync::LazyLock;

use fourcast_proto::current::analysis_service_client::AnalysisServiceClient;
use prost::Message;
use prost_reflect::{
    DescriptorPool, DynamicMessage, Kind, MessageDescriptor, ReflectMessage, Value as Field,
};
use serde_json::{Value, json};
use tonic::transport::Channel;
use tonic::{Code, Status};
use tonic_types::StatusExt;

use crate::harness::{ENDGAME, Service};

static POOL: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(fourcast_proto::FILE_DESCRIPTOR_SET).unwrap());

fn descriptor(name: &str) -> MessageDescriptor {
    POOL.get_message_by_name(&format!("fourcast.v1.{name}"))
        .unwrap()
}

/// What each value of an enum starts with, such as `LEVEL_`.
fn prefix(kind: &Kind) -> String {
    kind.as_enum()
        .unwrap()
        .default_value()
        .name()
        .trim_end_matches("UNSPECIFIED")
        .into()
}

/// The fields that a message lacks go in its `position`.
fn to_message(descriptor: MessageDescriptor, json: &Value) -> DynamicMessage {
    let mut message = DynamicMessage::new(descriptor.clone());
    let (own, rest): (serde_json::Map<_, _>, _) = json
        .as_object()
        .unwrap()
        .clone()
        .into_iter()
        .partition(|(name, _)| descriptor.get_field_by_name(name).is_some());
    let position = (!rest.is_empty()).then(|| ("position".to_owned(), Value::Object(rest)));
    for (name, value) in own.into_iter().chain(position) {
        let field = descriptor.get_field_by_name(&name).unwrap();
        message.set_field(&field, to_field(&field.kind(), &value));
    }
    message
}

fn to_field(kind: &Kind, json: &Value) -> Field {
    match (kind, json) {
        (_, Value::Array(items)) => {
            Field::List(items.iter().map(|item| to_field(kind, item)).collect())
        }
        (Kind::Message(descriptor), _) => Field::Message(to_message(descriptor.clone(), json)),
        (Kind::Enum(names), Value::String(name)) => Field::EnumNumber(
            names
                .get_value_by_name(&(prefix(kind) + &name.to_uppercase()))
                .unwrap()
                .number(),
        ),
        (Kind::Enum(_), _) => Field::EnumNumber(json.as_i64().unwrap() as i32),
        (_, Value::String(text)) => Field::String(text.clone()),
        (_, Value::Bool(flag)) => Field::Bool(*flag),
        _ => Field::I32(json.as_i64().unwrap() as i32),
    }
}

fn from_bytes(name: &str, bytes: &[u8]) -> Value {
    from_message(&DynamicMessage::decode(descriptor(name), bytes).unwrap())
}

fn from_message(message: &DynamicMessage) -> Value {
    let descriptor = message.descriptor();
    let present = descriptor
        .fields()
        .filter(|field| !field.supports_presence() || message.has_field(field));
    present
        .map(|field| {
            (
                field.name().to_owned(),
                from_field(&field.kind(), &message.get_field(&field)),
            )
        })
        .collect()
}

fn from_field(kind: &Kind, field: &Field) -> Value {
    match field {
        Field::List(items) => items.iter().map(|item| from_field(kind, item)).collect(),
        Field::Message(message) => from_message(message),
        Field::EnumNumber(number) => kind.as_enum().unwrap().get_value(*number).unwrap().name()
            [prefix(kind).len()..]
            .to_lowercase()
            .into(),
        Field::String(text) => json!(text),
        Field::Bool(flag) => json!(flag),
        Field::I32(number) => json!(number),
        Field::F64(number) => json!(number),
        other => panic!("the contract has no such type: {other:?}"),
    }
}

async fn call(
    client: &mut AnalysisServiceClient<Channel>,
    question: &str,
    fields: &Value,
) -> Result<Value, Status> {
    macro_rules! call {
        ($method:ident, $name:literal) => {
            client
                .$method(
                    to_message(descriptor(concat!($name, "Request")), fields)
                        .transcode_to()
                        .map(tonic::Request::new)
                        .unwrap(),
                )
                .await?
                .into_inner()
        };
    }
    let (name, bytes) = match question {
        "rules" => ("ListRules", call!(list_rules, "ListRules").encode_to_vec()),
        "state" => ("GetState", call!(get_state, "GetState").encode_to_vec()),
        "move" => (
            "ChooseMove",
            call!(choose_move, "ChooseMove").encode_to_vec(),
        ),
        "hint" => ("GetHint", call!(get_hint, "GetHint").encode_to_vec()),
        "solve" => ("Solve", call!(solve, "Solve").encode_to_vec()),
        "review" => (
            "ReviewGame",
            call!(review_game, "ReviewGame").encode_to_vec(),
        ),
        "chances" => (
            "GetChances",
            call!(get_chances, "GetChances").encode_to_vec(),
        ),
        "strength" => (
            "EstimateStrength",
            call!(estimate_strength, "EstimateStrength").encode_to_vec(),
        ),
        "puzzle" => ("GetPuzzle", call!(get_puzzle, "GetPuzzle").encode_to_vec()),
        "report" => (
            "ReportGames",
            call!(report_games, "ReportGames").encode_to_vec(),
        ),
        "batch" => ("RunBatch", call!(run_batch, "RunBatch").encode_to_vec()),
        _ => {
            let mut updates = call!(watch_solve, "WatchSolve");
            let mut last = None;
            while let Some(update) = updates.message().await? {
                last = Some(update);
            }
            ("WatchSolve", last.unwrap().encode_to_vec())
        }
    };
    Ok(from_bytes(&format!("{name}Response"), &bytes))
}

fn merged(a: &Value, b: Value) -> Value {
    a.as_object()
        .unwrap()
        .clone()
        .into_iter()
        .chain(b.as_object().unwrap().clone())
        .collect()
}

#[tokio::test]
async fn every_answer_has_the_same_twin() {
    let service = Service::start(&[]).await;
    let mut client = AnalysisServiceClient::new(service.channel().await);
    let mut cases = vec![
        ("state", json!({})),
        ("state", json!({"moves": "112244553"})),
        (
            "state",
            json!({"rules": "no_gravity", "moves": "a1 g6 b2 g5 c3"}),
        ),
        (
            "state",
            json!({"width": 3, "height": 3, "connect": 3, "moves": "121233213"}),
        ),
        (
            "move",
            json!({"rules": "large", "level": "hard", "seed": 2_147_483_647}),
        ),
        (
            "puzzle",
            json!({"rules": "small", "win_in": 4, "seed": 0, "lang": "fr"}),
        ),
        (
            "state",
            json!({"rules": "five_in_a_row", "misere": true, "blocked": "c2 d1"}),
        ),
        (
            "state",
            json!({"wrap": true, "pop_out": true, "moves": "45"}),
        ),
        ("hint", json!({"moves": ENDGAME, "lang": "ja"})),
        (
            "report",
            json!({"lang": "de", "games": [
                {"width": 4, "height": 4, "moves": "12131421", "player": "second", "against": 30},
                {"width": 4, "height": 4, "moves": "1213142", "player": "first"},
                {"width": 4, "height": 4, "moves": "1213141", "player": "second"},
            ]}),
        ),
        (
            "review",
            json!({"width": 4, "height": 4, "moves": "1213141", "lang": "pt-BR", "player": "second", "time_limit_ms": 30_000}),
        ),
    ];
    for position in [
        json!({"moves": ENDGAME}),
        json!({"width": 4, "height": 4, "moves": "1223"}),
        json!({"width": 5, "height": 4, "connect": 3, "moves": "3315"}),
        json!({"width": 3, "height": 3, "connect": 3, "gravity": false, "moves": "b2 a2"}),
        json!({"width": 4, "height": 3, "board": "RY~~/~~~~/~~~~", "layout": "rows_bottom_first", "turn": "Y", "empty": "~", "moves": "3"}),
        json!({"width": 4, "height": 3, "cells": [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0]}),
    ] {
        // Only the small boards have openings that are quick to review.
        let review = position.get("width").map(|_| ("review", json!({})));
        let timed = merged(&position, json!({"time_limit_ms": 30_000}));
        let levels = ["easy", "normal", "hard", "perfect"]
            .map(|level| ("move", json!({"level": level, "seed": 0})));
        let scopes = ["position", "moves", "line"].map(|scope| ("solve", json!({"scope": scope})));
        let others = [
            ("hint", json!({})),
            ("solve", json!({"weak": true})),
            ("watch", json!({"scope": "line"})),
        ];
        let questions = levels.into_iter().chain(scopes).chain(others).chain(review);
        cases.extend(questions.map(|(question, options)| (question, merged(&timed, options))));
        cases.push((
            "move",
            merged(&position, json!({"strength": 37, "seed": 0})),
        ));
        cases.push((
            "strength",
            json!({"games": [merged(&position, json!({"player": "second"}))]}),
        ));
        cases.push(("chances", position.clone()));
        cases.push(("state", position));
    }
    let batchable = cases.iter().filter(|(question, _)| *question != "watch");
    let failing = [
        json!({}),
        json!({"state": {"moves": "8"}}),
        json!({"hint": {"moves": "1212121"}}),
    ];
    let requests: Value = batchable
        .map(|(question, fields)| json!({*question: fields}))
        .chain(failing)
        .collect();
    cases.push(("batch", json!({"requests": requests})));

    assert_eq!(
        call(&mut client, "rules", &json!({})).await.unwrap(),
        service.get("/v1/rules").await.answer()
    );
    for (question, fields) in cases {
        let wanted = service
            .post(
                &format!("/v1/{}", question.replace("watch", "solve")),
                &fields,
            )
            .await
            .answer();
        assert_eq!(
            call(&mut client, question, &fields).await.unwrap(),
            wanted,
            "{question} {fields}"
        );
    }
}

#[tokio::test]
async fn every_error_has_the_same_twin() {
    let service = Service::start(&[]).await;
    let mut client = AnalysisServiceClient::new(service.channel().await);
    let small = |board: &str| json!({"width": 3, "height": 3, "connect": 3, "board": board});
    for (question, fields, status, code) in [
        ("state", json!({"width": 16}), 400, "invalid_value"),
        (
            "state",
            json!({"width": 4, "height": 4, "connect": 5}),
            400,
            "invalid_value",
        ),
        ("state", json!({"rules": 99}), 400, "invalid_value"),
        ("state", json!({"blocked": "h1"}), 400, "invalid_value"),
        ("move", json!({"seed": -1}), 400, "invalid_value"),
        ("move", json!({"strength": 0}), 400, "invalid_value"),
        (
            "strength",
            json!({"games": vec![json!({"player": "first"}); 60]}),
            400,
            "invalid_value",
        ),
        (
            "strength",
            json!({"games": [{"moves": "4444444", "player": "first"}]}),
            422,
            "column_full",
        ),
        ("solve", json!({"time_limit_ms": 0}), 400, "invalid_value"),
        ("review", json!({"moves": "4@"}), 400, "unreadable_moves"),
        ("state", small(".../.../xoz"), 400, "unreadable_board"),
        ("state", json!({"moves": "40"}), 422, "out_of_range"),
        ("hint", json!({"moves": "4444444"}), 422, "column_full"),
        (
            "state",
            json!({"gravity": false, "moves": "d4 d4"}),
            422,
            "cell_taken",
        ),
        ("state", json!({"moves": "d2"}), 422, "floating_disc"),
        ("state", json!({"moves": "12121212"}), 422, "move_after_end"),
        ("state", small(".../..."), 422, "board_size"),
        ("state", small(".../.../xx."), 422, "disc_count"),
        ("state", small(".../ooo/xxx"), 422, "impossible_board"),
        ("state", small(".../.../RY."), 422, "turn_ambiguous"),
        ("move", json!({"moves": "1212121"}), 422, "game_over"),
        ("watch", json!({"moves": "1212121"}), 422, "game_over"),
        (
            "batch",
            json!({"requests": vec![json!({"state": {}}); 1001]}),
            413,
            "too_large",
        ),
    ] {
        let reply = service
            .post(
                &format!("/v1/{}", question.replace("watch", "solve")),
                &fields,
            )
            .await;
        let detail = reply.refusal(status, code);
        let twin = call(&mut client, question, &fields).await.unwrap_err();
        let wanted = match code {
            "game_over" => Code::FailedPrecondition,
            "too_large" => Code::ResourceExhausted,
            _ => Code::InvalidArgument,
        };
        assert_eq!((twin.code(), twin.message()), (wanted, detail.as_str()));
        assert_eq!(
            twin.get_details_error_info().unwrap().reason,
            code.to_uppercase()
        );
        let details = tonic_types::Status::decode(twin.details()).unwrap().details;
        let problem = details
            .iter()
            .find(|detail| detail.type_url.ends_with("/fourcast.v1.Problem"))
            .unwrap();
        assert_eq!(from_bytes("Problem", &problem.value), reply.json());
    }
}

//! How requests are read: the forms that mean the same, and the refusal of the rest.

use reqwest::Method;
use serde_json::json;

use crate::harness::{ENDGAME, Service, send};

#[tokio::test]
async fn a_won_game_has_every_field_of_its_state() {
    let service = Service::start(&[]).await;
    let state = service
        .get("/v1/state?width=3&height=3&connect=3&moves=12121")
        .await
        .answer();
    let [a1, b1, a2, b2, a3] = [("a1", 1, 1, 6), ("b1", 2, 1, 7), ("a2", 1, 2, 3), ("b2", 2, 2, 4), ("a3", 1, 3, 0)]
        .map(|(name, column, row, index)| json!({"name": name, "column": column, "row": row, "index": index}));
    let wanted = json!({
        "rules": {"name": "custom", "width": 3, "height": 3, "connect": 3, "gravity": true},
        "status": "won", "winner": "first", "ply": 5, "moves": "12121",
        "history": [a1, b1, a2, b2, a3], "board": ["x..", "xo.", "xo."], "last_move": a3, "legal_moves": [],
        "winning_lines": [{"direction": "vertical", "cells": [a1, a2, a3]}], "threats": [],
    });
    assert_eq!(state, wanted);
}

#[tokio::test]
async fn every_way_of_sending_a_position_gives_the_same_bytes() {
    let service = Service::start(&[]).await;
    let wanted = service.get("/v1/state?rules=small&moves=4453").await;
    let state = wanted.answer();
    for query in [
        "rules=SMALL&moves=4&moves=4&moves=5&moves=3",
        "width=6&height=5&gravity=True&connect=&moves=4+4+5+3",
        r#"rules={"name":"custom","width":6,"height":5}&moves=d1,d2,e1,c1"#,
    ] {
        assert_eq!(
            service.get(&format!("/v1/state?{query}")).await.text(),
            wanted.text(),
            "{query}"
        );
    }
    for body in [
        json!({"rules": "Small", "moves": 4453, "board": null}).to_string(),
        json!({"rules": state["rules"], "moves": state["history"]}).to_string(),
        json!({"rules": {"name": "no gravity", "width": 9}, "width": "6", "height": 5.0, "gravity": true, "moves": [4, "4", "e", "C1"]})
            .to_string(),
        "\u{feff}{\"rules\": \"small\",\r\n \"moves\": 4453.0}\r\n".into(),
    ] {
        assert_eq!(service.post("/v1/state", &body).await.text(), wanted.text(), "{body}");
    }
    assert_eq!(
        service
            .post("/v1/state?rules=small", json!({"moves": "4453"}))
            .await
            .text(),
        wanted.text()
    );
    assert_eq!(
        service
            .post("/v1/state?rules=small&moves=4453", "")
            .await
            .text(),
        wanted.text()
    );
}

#[tokio::test]
async fn a_body_is_json_whatever_its_content_type_says() {
    let service = Service::start(&[]).await;
    for content_type in [
        "application/x-www-form-urlencoded",
        "text/plain",
        "application/grpc",
    ] {
        let request = service
            .request(Method::POST, "/v1/state")
            .header("content-type", content_type);
        assert_eq!(
            send(request.body(r#"{"moves":"44"}"#)).await.answer()["ply"],
            2,
            "{content_type}"
        );
    }
}

#[tokio::test]
async fn every_answer_to_a_grid_says_how_it_was_read() {
    let service = Service::start(&[]).await;
    let grid = json!({"width": 4, "height": 3, "connect": 3, "board": [[null, null, null, null], [0, 0, 0, 0], ["R", "Y", "R", ""]]});
    for question in ["state", "move", "hint", "solve", "review"] {
        let answer = service
            .post(&format!("/v1/{question}"), &grid)
            .await
            .answer();
        assert_eq!(
            answer["marks"],
            json!({"first": "R", "second": "Y"}),
            "{question}"
        );
    }
    let state = service
        .get("/v1/state?width=3&height=3&connect=3&cells=0,0,0,0,0,0,2,1,2")
        .await
        .answer();
    assert_eq!(
        (
            &state["board"][2],
            &state["marks"]["first"],
            state.get("moves")
        ),
        (&json!("xox"), &json!("2"), None)
    );
}

#[tokio::test]
async fn a_refusal_names_its_cause() {
    let service = Service::start(&[]).await;
    for (body, status, code, mention) in [
        (r#"{"mvoes":"4"}"#, 400, "unknown_field", "\"moves\""),
        (
            r#"{"rules":{"widht":5}}"#,
            400,
            "unknown_field",
            "\"width\"",
        ),
        (r#"{"key":"k"}"#, 400, "unknown_field", "\"key\""),
        (
            r#"{"moves":"4","moves":"5"}"#,
            400,
            "invalid_value",
            "more than once",
        ),
        (
            r#"{"rules":"huge"}"#,
            400,
            "invalid_value",
            "standard, small, large, no_gravity, custom",
        ),
        (r#"{"width":7.5}"#, 400, "invalid_value", "from 3 to 15"),
        (r#"{"width":263}"#, 400, "invalid_value", "from 3 to 15"),
        (
            r#"{"gravity":"maybe"}"#,
            400,
            "invalid_value",
            "true or false",
        ),
        (r#"{"cells":[0,"x"]}"#, 400, "invalid_value", "integers"),
        (
            r#"{"time_limit_ms":0}"#,
            400,
            "invalid_value",
            "from 1 to 30000",
        ),
        (r#"{"moves":true}"#, 400, "unreadable_moves", "a string"),
        (r#"{"moves":[4,[4]]}"#, 400, "unreadable_moves", "Move 2"),
        (
            r#"{"moves":1234567123456712}"#,
            400,
            "unreadable_moves",
            "15 digits",
        ),
        (
            r#"{"moves":123456712345671234567123}"#,
            400,
            "unreadable_moves",
            "15 digits",
        ),
        (
            r#"{"board":[[0],0]}"#,
            400,
            "unreadable_board",
            "an array of marks",
        ),
        ("moves=44", 400, "malformed_request", "JSON"),
        ("\r\n", 400, "malformed_request", "empty"),
        ("[]", 400, "malformed_request", "object"),
        ("{\0}\0", 400, "malformed_request", "UTF-16"),
    ] {
        let detail = service.post("/v1/solve", body).await.refusal(status, code);
        assert!(detail.contains(mention), "{body}: {detail}");
    }
    service
        .get("/v1/state?width=7&width=7")
        .await
        .refusal(400, "invalid_value");
    service
        .get("/v1/rules?moves=4")
        .await
        .refusal(400, "unknown_field");
    service
        .get("/v1/board.svg?show=hint,all")
        .await
        .refusal(400, "invalid_value");
    send(
        service
            .request(Method::GET, "/v1/state")
            .body(r#"{"moves":"4"}"#),
    )
    .await
    .refusal(400, "malformed_request");
}

#[tokio::test]
async fn unknown_routes_and_methods_are_problems_too() {
    let service = Service::start(&[]).await;
    for path in [
        "/v1/nothing",
        "/docs/nothing",
        "/playground/nothing",
        "/fourcast.v1.AnalysisService/Solve",
    ] {
        service.get(path).await.refusal(404, "not_found");
    }
    for (path, allowed) in [
        ("/v1/state", "GET,HEAD,POST"),
        ("/v1/batch", "POST"),
        ("/healthz", "GET,HEAD"),
        ("/", "GET,HEAD"),
    ] {
        let reply = send(service.request(Method::DELETE, path)).await;
        reply.refusal(405, "method_not_allowed");
        assert_eq!(reply.header("allow"), allowed);
    }
}

#[tokio::test]
async fn any_value_in_any_field_gets_an_answer_or_a_short_refusal() {
    let service = Service::start(&[]).await;
    let long = "\u{1}é<".repeat(9000);
    let values = [
        json!(-1),
        json!(1e300),
        json!(u64::MAX),
        json!(""),
        json!(long),
        json!(vec![1; 9000]),
        json!([[[]]]),
        json!({&long: 1}),
    ];
    let fields = "rules width height connect gravity moves board cells layout turn empty level seed time_limit_ms";
    for field in fields.split(' ').chain([long.as_str()]) {
        for value in &values {
            let reply = service.post("/v1/move", json!({field: value})).await;
            assert!(
                reply.status == 200 || (reply.status < 500 && reply.body.len() < 1000),
                "{}",
                reply.text()
            );
        }
    }
}

#[tokio::test]
async fn a_bad_batch_item_fails_alone() {
    let service = Service::start(&[]).await;
    let requests = json!([
        {"solve": {"moves": ENDGAME}, "hint": null}, {}, {"state": {}, "hint": {}}, {"sovle": {}}, 4, {"state": "44"},
        {"state": {"moves": "44"}},
    ]);
    let answer = service
        .post("/v1/batch", json!({"requests": requests}))
        .await
        .answer();
    let results = answer["results"].as_array().unwrap();
    let codes: Vec<_> = results
        .iter()
        .map(|result| result["error"]["code"].as_str().unwrap_or("none"))
        .collect();
    let malformed = "malformed_request";
    assert_eq!(
        codes,
        [
            "none",
            malformed,
            malformed,
            "unknown_field",
            malformed,
            malformed,
            "none"
        ]
    );
    assert_eq!(
        (&results[6]["state"]["ply"], &answer["complete"]),
        (&json!(2), &json!(true))
    );
}

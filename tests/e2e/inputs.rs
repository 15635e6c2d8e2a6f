//! Positions as other programs keep them, and pictures in their colours.

use fourcast_proto::current::analysis_service_client::AnalysisServiceClient;
use fourcast_proto::current::{GetStateRequest, Position};
use serde_json::{Value, json};

use crate::cli::run;
use crate::harness::{ENDGAME, Service};

/// The answer with 1 added to every cell's column and row.
fn counted_from_one(answer: Value) -> Value {
    match answer {
        Value::Array(items) => items.into_iter().map(counted_from_one).collect(),
        Value::Object(fields) => {
            let shift = |(name, value): (String, Value)| match (name.as_str(), value) {
                ("column" | "row", number) => (name, json!(number.as_u64().unwrap() + 1)),
                ("moves", Value::String(digits)) => (
                    name,
                    digits
                        .bytes()
                        .map(|digit| char::from(digit + 1))
                        .collect::<String>()
                        .into(),
                ),
                (_, value) => (name, counted_from_one(value)),
            };
            fields.into_iter().map(shift).collect()
        }
        other => other,
    }
}

#[tokio::test]
async fn base_shifts_every_number_of_a_column_or_row_and_nothing_else() {
    let service = Service::start(&[]).await;
    for question in [
        "state?",
        "move?seed=1&",
        "hint?time_limit_ms=30000&",
        "solve?scope=line&time_limit_ms=30000&",
    ] {
        let from_zero: String = ENDGAME.bytes().map(|digit| char::from(digit - 1)).collect();
        let shifted = service
            .get(&format!("/v1/{question}moves={from_zero}&base=0"))
            .await
            .answer();
        assert_eq!(
            counted_from_one(shifted),
            service
                .get(&format!("/v1/{question}moves={ENDGAME}"))
                .await
                .answer()
        );
    }
    assert!(
        service
            .get("/v1/state?base=2")
            .await
            .refusal(400, "invalid_value")
            .contains("0 to 1")
    );

    let request =
        GetStateRequest::default().with_position(Position::default().with_moves("30").with_base(0));
    let state = AnalysisServiceClient::new(service.channel().await)
        .get_state(request)
        .await
        .unwrap()
        .into_inner();
    assert_eq!(
        state
            .last_move
            .map(|cell| (cell.name, cell.column, cell.row)),
        Some(("a1".into(), 0, 0))
    );
}

#[tokio::test]
async fn a_link_brings_its_moves_and_rules() {
    let service = Service::start(&[]).await;
    for (fields, moves, rules) in [
        (
            json!({"moves": "https://solver.example/en/?pos=4453"}),
            "4453",
            "standard",
        ),
        (
            json!({"moves": "https://solver.example/?pos=", "rules": "small"}),
            "",
            "small",
        ),
        (
            json!({"moves": "https://solver.example/?pos=4453", "base": 0}),
            "3342",
            "standard",
        ),
        (
            json!({"moves": "<http://game.example/?moves=3340&amp;base=0&utm_source=chat#top>\n"}),
            "4451",
            "standard",
        ),
        (
            json!({"moves": "/?width=8&height=7&moves=8", "rules": "large"}),
            "8",
            "large",
        ),
        (
            json!({"moves": "game.example/#/play?rules=no_gravity&moves=d4+c3%20a1"}),
            "d4 c3 a1",
            "no_gravity",
        ),
    ] {
        let state = service.post("/v1/state", fields).await.answer();
        assert_eq!(
            (&state["moves"], &state["rules"]["name"]),
            (&json!(moves), &json!(rules))
        );
    }
    for (fields, code, mention) in [
        (
            json!({"moves": "/?rules=large&moves=4", "rules": "standard"}),
            "invalid_value",
            "width 8",
        ),
        (
            json!({"moves": "/?connect=5&moves=4", "connect": 4}),
            "invalid_value",
            "connect 5",
        ),
        (
            json!({"moves": "/?pos=4&pos=5"}),
            "invalid_value",
            "more than once",
        ),
        (
            json!({"moves": "https://game.example/play"}),
            "unreadable_moves",
            "no `pos` or `moves`",
        ),
        (
            json!({"moves": "/?board=x&moves=4"}),
            "unreadable_moves",
            "grid",
        ),
    ] {
        assert!(
            service
                .post("/v1/state", fields)
                .await
                .refusal(400, code)
                .contains(mention),
            "{mention}"
        );
    }
    for (link, is_base_at_fault) in [("/?moves=3340&base=1", true), ("/?moves=39&base=1", false)] {
        let refused = service.post("/v1/state", json!({"moves": link})).await;
        let detail = refused.refusal(422, "out_of_range");
        assert_eq!(detail.contains("A link's own `base`"), is_base_at_fault);
    }
}

#[tokio::test]
async fn planes_are_read_from_json() {
    let service = Service::start(&[]).await;
    let board = json!([
        [[0, 0], [0, 0], [0, 0]],
        [[0, 0], [1, 0], [0, 0]],
        [[0, 0], [0.0, 1.0], [false, true]]
    ]);
    let state = service
        .post(
            "/v1/state",
            json!({"width": 3, "height": 3, "connect": 3, "board": board}),
        )
        .await
        .answer();
    assert_eq!(
        (&state["board"], &state["to_move"]),
        (&json!(["...", ".o.", ".xx"]), &json!("second"))
    );
}

#[tokio::test]
async fn a_picture_takes_its_colours_from_the_fields_or_the_marks() {
    let service = Service::start(&[]).await;
    let svg = async |fields: Value| service.post("/v1/board.svg", fields).await.text();
    let grid = |first: &str, second: &str| json!({"width": 4, "height": 3, "board": [[0, 0, 0, 0], [0, second, 0, 0], [0, first, first, 0]]});
    for (fields, [first, second]) in [
        (grid("x", "o"), ["e5383b", "ffd23f"]),
        (grid("🟡", "🔴"), ["ffd23f", "e5383b"]),
        (grid("Yellow", "x"), ["ffff00", "e5383b"]),
        (grid(":large_blue_circle:", "#12AB34"), ["0000ff", "12ab34"]),
        (
            json!({"moves": "445", "first_color": "Teal", "second_color": "#5600cd"}),
            ["008080", "5600cd"],
        ),
    ] {
        let svg = svg(fields).await;
        assert_eq!(
            [first, second].map(|colour| svg.matches(&format!("fill=\"#{colour}\"")).count()),
            [2, 1],
            "{first}"
        );
    }
    for colour in [
        "transparent",
        "#12345",
        "#1234567",
        "rgb(0,0,0)",
        "red\"/>",
        "",
        "ééé#",
    ] {
        service
            .post("/v1/board.svg", json!({"second_color": colour}))
            .await
            .refusal(400, "invalid_value");
    }
}

#[tokio::test]
async fn a_picture_has_the_labels_and_size_asked_for() {
    let service = Service::start(&[]).await;
    let svg = async |query: &str| service.get(&format!("/v1/board.svg?{query}")).await.text();
    for (query, characters) in [("", 13), ("labels=columns", 7), ("labels=none", 0)] {
        assert_eq!(
            svg(query).await.matches("<path").count(),
            characters,
            "{query}"
        );
    }
    assert_ne!(
        svg("labels=columns&base=0").await,
        svg("labels=columns").await
    );
    assert_eq!(svg("base=0").await, svg("").await);

    let width = async |columns: u8| {
        let png = service
            .post("/v1/board.png", json!({"width": columns, "cell_size": 16}))
            .await
            .body;
        u32::from_be_bytes(png[16..20].try_into().unwrap())
    };
    assert_eq!(width(8).await - width(7).await, 16);
    assert!(
        svg("cell_size=32&labels=none")
            .await
            .contains(r#"width="234" height="202" viewBox="0 0 468 404""#)
    );
    service
        .get("/v1/board.png?cell_size=129")
        .await
        .refusal(400, "invalid_value");
}

#[tokio::test]
async fn other_services_routes_keep_to_their_callers_fields() {
    let service = Service::start(&[]).await;
    let plain = service.get(&format!("/solve?pos={ENDGAME}")).await.answer();
    assert_eq!(
        service
            .get(&format!("/solve?_=17&pos={ENDGAME}&_=18"))
            .await
            .answer(),
        plain
    );

    for (board, mark, inarow, field) in [
        (json!([]), 1, 3, "board"),
        (json!([0, 0, 0, 0, 0, 0, 0, 0]), 1, 3, "board"),
        (json!([1, 0, 0, 0, 0, 0, 0, 0, 0]), 2, 3, "board"),
        (json!([0, 0, 0, 0, 0, 0, 1, 2, 3]), 2, 3, "board"),
        (json!([0, 0, 0, 0, 0, 0, 1, 1, 0]), 2, 3, "board"),
        (json!([0, 0, 0, 0, 0, 0, 1, 0, 0]), 1, 3, "mark"),
        (json!([0, 0, 0, 0, 0, 0, 0, 0, 0]), 1, 4, "inarow"),
    ] {
        let configuration = json!({"rows": 3, "columns": 3, "inarow": inarow});
        let body = json!({"configuration": configuration, "state": {"observation": {"board": board, "mark": mark}}});
        let problem = service.post("/connectx", body).await.json();
        let ours = [
            "`cells`",
            "`turn`",
            "`layout`",
            "`empty`",
            "`gravity`",
            "`width`",
            "connect",
        ];
        assert!(
            problem["field"] == field
                && !ours
                    .iter()
                    .any(|name| problem.to_string().replace("connectx", "").contains(name)),
            "{problem}"
        );
    }
}

#[test]
fn solve_analyzes_each_column_and_counts_the_scores_that_disagree() {
    let analyzed = run(&["solve", "--analyze"], ENDGAME);
    let fields: Vec<&str> = analyzed.lines[0].split(' ').collect();
    assert_eq!((fields.len(), fields[0], fields[1]), (8, ENDGAME, "-"));
    let again = run(&["solve", "--analyze"], &analyzed.lines[0]);
    assert_eq!((again.lines, again.errors), (analyzed.lines, String::new()));

    let ran = run(
        &["solve"],
        "121212 18\n44 55\n121212 -3\n121212 0 2 3 4 5 6 7\n",
    );
    assert_eq!(
        ran.scores(),
        ["121212 18", "4455 18", "121212 18", "121212 18"]
    );
    assert_eq!(
        ran.errors,
        "warning: 2 ignored scores disagree with the solver's, first on line 3\n"
    );
    assert_eq!(ran.status, Some(0));
}

#[test]
fn solve_names_both_readings_of_a_last_field_that_is_not_the_score() {
    let ran = run(
        &["solve"],
        "moves,score\n44 1\n44 5\n4 4\n4,4\n1,2\nOpenings, set 2\n",
    );
    assert_eq!(
        ran.scores(),
        [
            "44 1",
            "error: line 3: This may be the moves 445, or the position 44 with a wrong score (it scores 1). Write 445 or 44.",
            "error: line 4: This may be the moves 44, or the position 4 with a wrong score (it scores -1). Write 44 or 4.",
            "44 1",
            "error: line 6: This may be the moves 12, or the position 1 with its score (it scores 2). Write 12 or 1.",
            "error: line 7: \"Openings, set 2\" looks like a header or a title, not moves. Leave it out.",
        ]
    );
}

#[test]
fn the_commands_take_a_base() {
    assert_eq!(
        run(&["solve", "--base", "0"], "010101 18\n").scores(),
        ["010101 18"]
    );
    let hint = run(&["hint", "--base=0", "010101"], "");
    hint.shows("Hint: a4 (column 0)");
    hint.shows("  0  1  2  3  4  5  6\n");
}

//! The rule sets beyond the plain game, as requests give them and answers show them.

use std::fs::File;

use serde_json::{Value, json};

use crate::cli::run;
use crate::harness::{Service, binary, scratch_file};

async fn state(service: &Service, fields: Value) -> Value {
    service.post("/v1/state", fields).await.answer()
}

fn names(cells: &Value) -> Vec<&str> {
    let cells = cells.as_array().unwrap().iter();
    cells.map(|cell| cell["name"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn variants_are_listed_apart_and_have_only_the_fields_that_are_set() {
    let service = Service::start(&[]).await;
    let rules = service.get("/v1/rules").await.answer();
    assert_eq!(
        names(&rules["presets"]),
        ["standard", "small", "large", "no_gravity"]
    );
    assert_eq!(
        names(&rules["variants"]),
        ["cylinder", "misere", "five_in_a_row", "pop_out"]
    );
    assert_eq!(
        rules["variants"][0],
        json!({"name": "cylinder", "width": 7, "height": 6, "connect": 4, "gravity": true, "wrap": true})
    );
    for variant in rules["variants"].as_array().unwrap() {
        for sent in [variant, &variant["name"]] {
            assert_eq!(
                &state(&service, json!({"rules": sent})).await["rules"],
                variant
            );
        }
    }
    // A client that was generated before the variants must not get one of their names.
    let same_size = state(&service, json!({"width": 9, "connect": 5})).await;
    assert_eq!(same_size["rules"]["name"], "custom");
}

#[tokio::test]
async fn blocked_cells_read_the_same_in_every_form() {
    let service = Service::start(&[]).await;
    let wanted = state(&service, json!({"blocked": "b3 d1", "moves": "4"})).await;
    assert_eq!(wanted["rules"]["blocked"], "b3 d1");
    assert_eq!(wanted["last_move"]["name"], "d2");
    for fields in [
        json!({"blocked": "D1, B3", "moves": "4"}),
        json!({"blocked": ["d1", {"name": "b3"}], "moves": "4"}),
        json!({"rules": wanted["rules"], "moves": "4"}),
        json!({"moves": "https://fourcast.example/?blocked=b3+d1&moves=4"}),
        json!({"blocked": "d1 b3", "moves": "https://fourcast.example/?blocked=b3,d1&moves=4"}),
    ] {
        assert_eq!(state(&service, fields.clone()).await, wanted, "{fields}");
    }
}

#[tokio::test]
async fn rules_that_make_no_game_are_refused_by_field() {
    let service = Service::start(&[]).await;
    for (fields, field) in [
        (json!({"wrap": true, "width": 4}), "wrap"),
        (json!({"rules": "pop_out", "gravity": false}), "pop_out"),
        (json!({"rules": "misere", "pop_out": true}), "pop_out"),
        (
            json!({"rules": "five_in_a_row", "wrap": true}),
            "filled_sides",
        ),
        (
            json!({"rules": "five_in_a_row", "blocked": "a1"}),
            "blocked",
        ),
        (json!({"blocked": "h1"}), "blocked"),
        (json!({"blocked": "d1 d1"}), "blocked"),
        (json!({"blocked": "4"}), "blocked"),
        (json!({"blocked": [4, 1]}), "blocked"),
        (
            json!({"rules": "standard", "moves": "https://fourcast.example/?wrap=true&moves=4"}),
            "rules",
        ),
    ] {
        let reply = service.post("/v1/state", &fields).await;
        reply.refusal(400, "invalid_value");
        assert_eq!(reply.json()["field"], field, "{fields}");
    }
}

#[tokio::test]
async fn the_same_discs_have_each_rule_sets_own_answer() {
    let service = Service::start(&[]).await;
    for (rules, wins_at_once) in [("standard", false), ("cylinder", true), ("standard", false)] {
        let path = format!("/v1/solve?rules={rules}&moves=117722&time_limit_ms=50");
        let best = &service.get(&path).await.answer()["ranked_moves"][0];
        assert_eq!(best["evaluation"]["plies"] == 1, wins_at_once, "{rules}");
    }
    let lost = state(&service, json!({"rules": "misere", "moves": "1212121"})).await;
    assert_eq!(lost["winner"], "second");
    assert_eq!(
        names(&lost["winning_lines"][0]["cells"]),
        ["a1", "a2", "a3", "a4"]
    );
}

#[tokio::test]
async fn a_pop_is_a_cell_that_comes_before_its_columns_drop() {
    let service = Service::start(&[]).await;
    let moves = &state(&service, json!({"rules": "pop_out", "moves": "45"})).await["legal_moves"];
    assert_eq!(
        names(moves),
        ["a1", "b1", "c1", "pd1", "d2", "e2", "f1", "g1"]
    );
    assert_eq!(
        moves[3],
        json!({"name": "pd1", "column": 4, "row": 1, "index": 38, "pop": true})
    );
    assert_eq!(
        moves[4],
        json!({"name": "d2", "column": 4, "row": 2, "index": 31})
    );
}

#[test]
fn the_command_line_takes_each_rule_field() {
    let moves = scratch_file("variant-moves", "117722\n");
    // A blocked cell shortens the game, and so lowers the score of a win at once.
    for (flags, wanted) in [
        (&["--rules", "cylinder"][..], "117722 18 "),
        (&["--wrap", "true", "--blocked", "c1,d6"], "117722 17 "),
    ] {
        let input = File::open(&moves).unwrap();
        let output = binary()
            .arg("solve")
            .args(flags)
            .stdin(input)
            .output()
            .unwrap();
        assert!(output.stdout.starts_with(wanted.as_bytes()), "{output:?}");
    }
}

#[tokio::test]
async fn solve_analyzes_the_drops_and_then_the_pops() {
    let service = Service::start(&[]).await;
    let query = "rules=pop_out&width=4&height=3&connect=3&moves=23&time_limit_ms=30000";
    let solved = service.get(&format!("/v1/solve?{query}")).await.answer();
    let score_of = |name: &str| {
        let mut moves = solved["ranked_moves"].as_array().unwrap().iter();
        let found = moves.find(|ranked| ranked["move"]["name"] == name).unwrap();
        found["evaluation"]["score"].as_i64().unwrap()
    };
    let [a, b, c, d, pop] = ["a1", "b2", "c2", "d1", "pb1"].map(score_of);

    let command = "solve --analyze --rules pop_out --width 4 --height 3 --connect 3";
    let arguments: Vec<&str> = command.split(' ').collect();
    let analyzed = run(&arguments, "23");
    assert_eq!(analyzed.lines, [format!("23 {a} {b} {c} {d} - {pop} - -")]);
    let again = run(&arguments, &analyzed.lines[0]);
    assert_eq!((again.lines, again.errors), (analyzed.lines, String::new()));
}

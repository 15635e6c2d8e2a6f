//! The list of questions, asked through the plain runner.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use fourcast_engine::notation;
use fourcast_engine::solver::{Solver, SolverOptions};
use fourcast_questions::{ENDPOINTS, Error, ErrorCode, Local, Reply, ask, block_on};
use serde_json::{Value, json};

/// A 7×6 endgame that the rules alone do not settle.
const ENDGAME: &str = "454244253274341125565171133363";

/// A runner whose clock moves on by 100 µs whenever it is read, so that no test depends on the machine's speed.
fn local(threads: usize) -> Local {
    let solver = Solver::new(SolverOptions {
        table_mb: 8,
        searchers: threads,
        ..SolverOptions::default()
    })
    .unwrap();
    let readings = AtomicU64::new(0);
    Local::new(solver, threads, 1, move || {
        Duration::from_micros(100 * readings.fetch_add(1, Relaxed))
    })
}

fn reply(local: &Local, path: &str, fields: &Value) -> Result<Reply, Error> {
    let search = || {
        block_on(ask(path, "", fields.to_string().as_bytes(), |cost| {
            local.start(cost)
        }))
    };
    let thread = thread::Builder::new().stack_size(Local::STACK_BYTES);
    thread::scope(|scope| thread.spawn_scoped(scope, search).unwrap().join().unwrap())
}

fn answer(local: &Local, path: &str, fields: Value) -> Value {
    serde_json::from_slice(&reply(local, path, &fields).unwrap().body).unwrap()
}

#[test]
fn every_example_is_answered() {
    let local = local(1);
    for endpoint in ENDPOINTS {
        let mut example: Value = serde_json::from_str(endpoint.docs.example).unwrap();
        if endpoint
            .fields
            .fields()
            .any(|field| field.name == "time_limit_ms")
        {
            example["time_limit_ms"] = 10.into();
        }
        let reply = reply(&local, endpoint.path, &example).unwrap();
        assert_eq!(reply.media_type, endpoint.output.media_type());
        assert!(!reply.body.is_empty(), "{}", endpoint.path);
    }
    assert_eq!(
        reply(&local, "/v1/resign", &json!({})).unwrap_err().code(),
        ErrorCode::NotFound
    );
}

#[test]
fn a_complete_answer_is_the_same_with_any_number_of_threads() {
    let fields = json!({"moves": &ENDGAME[..20], "scope": "line", "time_limit_ms": 30_000});
    let [alone, helped] =
        [1, 3].map(|threads| answer(&local(threads), "/v1/solve", fields.clone()));
    assert_eq!((&alone["complete"], &alone), (&json!(true), &helped));
}

#[test]
fn a_search_ends_by_the_given_clock_with_a_guess() {
    let answer = answer(
        &local(1),
        "/v1/hint",
        json!({"width": 11, "height": 10, "time_limit_ms": 20}),
    );
    assert_eq!(
        (&answer["complete"], &answer["evaluation"]["outcome"]),
        (&json!(false), &json!("unknown"))
    );
    assert!(answer["evaluation"]["estimate"].is_number());
}

#[test]
fn a_hard_item_of_a_batch_does_not_starve_an_easy_one() {
    let requests = json!([{"solve": {"width": 11, "height": 10}}, {"solve": {"moves": ENDGAME}}, {"state": {"moves": "8"}}]);
    let batch = answer(
        &local(1),
        "/v1/batch",
        json!({"requests": requests, "time_limit_ms": 100}),
    );
    let results = &batch["results"];
    assert_eq!(
        [
            &batch["complete"],
            &results[0]["solve"]["complete"],
            &results[1]["solve"]["complete"]
        ],
        [false, false, true]
    );
    assert_eq!(results[2]["error"]["code"], "out_of_range");
}

#[test]
fn a_drawn_seed_is_not_repeatable_but_gives_the_move_again() {
    let local = local(1);
    let drawn = reply(&local, "/v1/move", &json!({"moves": "44"})).unwrap();
    let seed = serde_json::from_slice::<Value>(&drawn.body).unwrap()["seed"].clone();
    let again = reply(&local, "/v1/move", &json!({"moves": "44", "seed": seed})).unwrap();
    assert_eq!(
        (drawn.repeatable, again.repeatable, drawn.body),
        (false, true, again.body)
    );
}

#[test]
fn every_code_of_the_engine_is_one_of_the_contract() {
    for code in notation::ErrorCode::ALL {
        assert_eq!(code.name().parse().map(ErrorCode::name), Ok(code.name()));
    }
}

#[test]
fn a_puzzle_stops_when_its_batch_ends_and_starves_no_quick_item() {
    let barren = json!({"width": 4, "height": 4, "connect": 3, "gravity": false, "win_in": 7});
    let requests = json!([{"puzzle": barren}, {"move": {"moves": "44", "level": "easy"}}]);
    let batch = answer(
        &local(1),
        "/v1/batch",
        json!({"requests": requests, "time_limit_ms": 20}),
    );
    // A search that ran to its end would refuse the length, as `invalid_value`.
    assert_eq!(batch["results"][0]["error"]["code"], "overloaded");
    assert_eq!(batch["results"][1]["move"]["level"], "easy");
}

#[test]
fn a_lost_player_claims_a_draw_by_repetition_and_a_winning_one_does_not() {
    let local = local(1);
    let twice = "7 1 p7 p1 7 1 p7 p1";
    for level in ["hard", "perfect"] {
        let claim = |moves: String| {
            let fields =
                json!({"rules": "pop_out", "moves": moves, "level": level, "time_limit_ms": 20});
            answer(&local, "/v1/move", fields)["claim_draw"].clone()
        };
        assert_eq!(claim(format!("3 3 4 4 5 {twice}")), true, "{level}");
        assert_eq!(claim("3 3 4 4 5".into()), Value::Null, "{level}");
        assert_eq!(
            claim(format!("3 3 4 4 5 5 {twice}")),
            Value::Null,
            "{level}"
        );
    }
}

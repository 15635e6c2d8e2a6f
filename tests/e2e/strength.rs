//! The strength dial, its estimate and the chances.

use serde_json::{Value, json};

use crate::harness::Service;

#[tokio::test]
async fn a_move_at_a_strength_echoes_it_with_the_nearest_level() {
    let service = Service::start(&[]).await;
    let strengths = service.get("/v1/rules").await.answer()["level_strengths"].clone();
    for level in ["easy", "normal", "hard"] {
        let reply = service
            .get(&format!(
                "/v1/move?moves=44&seed=1&strength={}",
                strengths[level]
            ))
            .await;
        assert_eq!(
            (&reply.answer()["strength"], &reply.answer()["level"]),
            (&strengths[level], &json!(level))
        );
        assert!(reply.header("cache-control").starts_with("public"));
    }
    assert_eq!(
        service
            .get("/v1/move?strength=9")
            .await
            .header("cache-control"),
        "no-store"
    );
    assert_eq!(
        service
            .get("/v1/move?level=easy")
            .await
            .answer()
            .get("strength"),
        None
    );

    assert!(
        service
            .get("/v1/move?strength=0")
            .await
            .refusal(400, "invalid_value")
            .contains("from 1 to 100")
    );
    assert!(
        service
            .get("/v1/move?strength=5&level=easy")
            .await
            .refusal(400, "invalid_value")
            .contains("level")
    );
}

#[tokio::test]
async fn the_agent_plays_at_a_strength() {
    let service = Service::start(&[]).await;
    let act = json!({"state": {"observation": {"board": vec![0; 42], "mark": 1}}});
    for seed in 0..8 {
        let action = service
            .post(&format!("/connectx?strength=3&seed={seed}"), &act)
            .await
            .answer()["action"]
            .clone();
        let twin = service
            .get(&format!("/v1/move?strength=3&seed={seed}"))
            .await
            .answer();
        assert_eq!(twin["move"]["column"], action.as_u64().unwrap() + 1);
    }
    service
        .post("/connectx?strength=3&level=hard", &act)
        .await
        .refusal(400, "invalid_value");
}

#[tokio::test]
async fn the_estimate_tells_the_two_sides_of_a_game_apart() {
    let service = Service::start(&[]).await;
    let estimate = async |player: &str| {
        let games =
            ["4142434", "4737675", "31415"].map(|moves| json!({"moves": moves, "player": player}));
        service
            .post("/v1/strength", json!({"games": games}))
            .await
            .answer()
    };
    let [first, second] = [estimate("first").await, estimate("second").await];
    assert_eq!([&first["moves_judged"], &second["moves_judged"]], [11, 8]);
    assert!(
        second["strength"].as_u64() < first["strength"].as_u64(),
        "{first} {second}"
    );

    let unplayed = service
        .post("/v1/strength", json!({"games": [{"player": "first"}]}))
        .await
        .answer();
    assert_eq!(
        unplayed,
        json!({"strength": 50, "low": 1, "high": 100, "moves_judged": 0, "next": 40})
    );
}

#[tokio::test]
async fn the_next_strength_follows_the_last_result() {
    let service = Service::start(&[]).await;
    for (moves, player, against, next) in [
        ("4142434", "first", 70, 72),
        ("4142434", "second", 20, 18),
        ("4142434", "second", 70, 40),
        ("414243", "second", 20, 40),
    ] {
        let game = json!({"moves": moves, "player": player, "against": against});
        let reply = service.post("/v1/strength", json!({"games": [game]})).await;
        assert_eq!(reply.answer()["next"], next, "{game}");
    }
    let off_the_dial = json!({"games": [{"player": "first", "against": 101}]});
    let reply = service.post("/v1/strength", off_the_dial).await;
    assert!(
        reply
            .refusal(400, "invalid_value")
            .contains("from 1 to 100")
    );
}

#[tokio::test]
async fn a_refused_estimate_names_the_game_at_fault() {
    let service = Service::start(&[]).await;
    let ask = async |games: Value| service.post("/v1/strength", json!({"games": games})).await;
    let good = json!({"moves": "44", "player": "first"});
    for games in [
        json!(null),
        json!([]),
        json!("4453"),
        good.clone(),
        json!(vec![&good; 51]),
    ] {
        assert!(
            ask(games)
                .await
                .refusal(400, "invalid_value")
                .contains("1 to 50 games")
        );
    }
    let full = ask(json!([good, {"moves": "4444444", "player": "first"}])).await;
    assert!(
        full.refusal(422, "column_full")
            .starts_with("Game 2: Move 7")
    );
    assert_eq!(
        (&full.json()["field"], &full.json()["ply"]),
        (&json!("moves"), &json!(7))
    );
    assert!(
        ask(json!([{"moves": "44"}]))
            .await
            .refusal(400, "invalid_value")
            .contains("player is missing")
    );
    assert!(
        ask(json!(["44"]))
            .await
            .refusal(400, "malformed_request")
            .starts_with("Game 1: ")
    );
}

#[tokio::test]
async fn chances_add_up_and_a_finished_game_has_its_result() {
    let service = Service::start(&[]).await;
    let open = service.get("/v1/chances?moves=4").await.answer();
    let parts = ["first", "draw", "second"].map(|name| open[name].as_f64().unwrap());
    assert!(
        (parts.iter().sum::<f64>() - 1.0).abs() < 1e-9 && parts[2] > 0.2,
        "{open}"
    );
    let won = service.get("/v1/chances?moves=1212121").await.answer();
    assert_eq!(won, json!({"first": 1.0, "draw": 0.0, "second": 0.0}));
}

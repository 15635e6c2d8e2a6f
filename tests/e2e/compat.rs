//! The routes for existing clients.

use serde_json::json;

use crate::harness::{ENDGAME, Service, scratch_file};

#[tokio::test]
async fn the_legacy_solver_scores_each_column_as_solve_does() {
    let service = Service::start(&[]).await;
    let mut score = [100; 7];
    let solved = service
        .get(&format!("/v1/solve?moves={ENDGAME}&time_limit_ms=30000"))
        .await
        .answer();
    for ranked in solved["ranked_moves"].as_array().unwrap() {
        score[ranked["move"]["column"].as_u64().unwrap() as usize - 1] =
            ranked["evaluation"]["score"].as_i64().unwrap();
    }
    assert!(score.contains(&100) && score != [100; 7]);
    assert_eq!(
        service.get(&format!("/solve?pos={ENDGAME}")).await.answer(),
        json!({"pos": ENDGAME, "score": score})
    );

    let off_the_board = service.get("/solve?pos=48").await;
    off_the_board.refusal(422, "out_of_range");
    assert_eq!(off_the_board.json()["field"], "pos");
    service
        .get("/solve?pos=1212121")
        .await
        .refusal(422, "game_over");
}

#[tokio::test]
async fn the_legacy_solver_needs_pos_even_for_the_empty_board() {
    let service = Service::start(&[]).await;
    for query in ["", "?position=121212", "?moves=121212", "?Pos=121212"] {
        let reply = service.get(&format!("/solve{query}")).await;
        assert!(reply.refusal(400, "invalid_value").contains("pos="));
    }
    let empty_board = service.get("/solve?pos=").await.answer();
    assert_eq!(empty_board["score"], json!([-2, -1, 0, 1, 0, -1, -2]));
}

#[tokio::test]
async fn kaggles_runner_gets_each_refusal_as_an_exception() {
    let keys = scratch_file("agent-keys", "a-key-for-the-agent-tests");
    let service = Service::start(&["--api-keys-file", &keys]).await;
    let mut body = json!({"state": {"observation": {"board": vec![0; 42], "mark": 1}}});
    let reply = service.post("/connectx", &body).await;
    reply.refusal(401, "unauthenticated");

    body["environment"] = "connectx".into();
    for (query, cause) in [
        ("", "needs an API key"),
        ("?key=wrong", "key is not one"),
        (
            "?key=a-key-for-the-agent-tests&level=herd",
            "The field level",
        ),
    ] {
        let reply = service.post(&format!("/connectx{query}"), &body).await;
        let action = reply.answer()["action"].as_str().unwrap().to_owned();
        assert!(action.starts_with("BaseException::"), "{action}");
        assert!(action.contains(cause), "{action}");
    }
}

#[tokio::test]
async fn the_agent_plays_for_the_mark_that_it_is_given() {
    let service = Service::start(&[]).await;
    let act = |mark: u8, rows: u8| {
        let observation =
            json!({"board": [0, 0, 0, 0, 1, 0, 0, 2, 1, 0, 0, 2], "mark": mark, "step": 4});
        let configuration = json!({"rows": rows, "columns": 4, "inarow": 3, "actTimeout": 20, "episodeSteps": 1000});
        json!({"action": "act", "info": {}, "configuration": configuration, "state": {"observation": observation}})
    };
    assert_eq!(
        service.post("/connectx", act(1, 3)).await.answer(),
        json!({"action": 0})
    );
    assert_eq!(
        service
            .post("/connectx?level=Hard", act(2, 3))
            .await
            .answer(),
        json!({"action": 3})
    );
    assert!(
        service
            .post("/connectx", act(1, 16))
            .await
            .refusal(400, "invalid_value")
            .contains("rows")
    );
    service
        .post("/connectx", act(1, 4))
        .await
        .refusal(422, "board_size");
    assert!(
        service
            .post("/connectx", json!({}))
            .await
            .refusal(400, "invalid_value")
            .contains("state.observation")
    );
}

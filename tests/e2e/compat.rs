//! The routes for existing clients.

use serde_json::json;

use crate::harness::{ENDGAME, Service};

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

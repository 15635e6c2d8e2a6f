//! The solve stream.

use serde_json::Value;

use crate::harness::{ENDGAME, Service};

#[tokio::test]
async fn progress_comes_before_one_result_with_an_id() {
    let service = Service::start(&[]).await;
    let path = "/v1/solve/stream?width=15&height=15&connect=5&time_limit_ms=1000";
    let reply = service.get_with(path, "accept-encoding", "gzip").await;
    assert_eq!(
        (reply.header("content-type"), reply.header("cache-control")),
        ("text/event-stream".into(), "no-store".into())
    );
    let text = reply.text();
    let events: Vec<_> = text.split_terminator("\n\n").collect();
    let (result, progress) = events.split_last().unwrap();
    assert!(result.starts_with("event: result\nid: "), "{result}");
    assert!(
        !progress.is_empty()
            && progress
                .iter()
                .all(|event| event.starts_with("event: progress\ndata: "))
    );
    for event in events {
        let answer: Value = serde_json::from_str(event.split_once("data: ").unwrap().1).unwrap();
        assert_eq!(answer["ranked_moves"].as_array().unwrap().len(), 15);
    }
}

#[tokio::test]
async fn the_result_is_the_answer_of_a_solve() {
    let service = Service::start(&[]).await;
    let query = format!("moves={ENDGAME}&scope=line&time_limit_ms=30000");
    let events = service
        .get(&format!("/v1/solve/stream?{query}"))
        .await
        .text();
    let solved = service.get(&format!("/v1/solve?{query}")).await.text();
    assert!(events.ends_with(&format!("data: {solved}\n\n")), "{events}");
}

#[tokio::test]
async fn a_browser_that_reconnects_is_told_to_stop() {
    let service = Service::start(&[]).await;
    assert_eq!(
        service
            .get_with("/v1/solve/stream", "last-event-id", "end")
            .await
            .status,
        204
    );
    service
        .get("/v1/solve/stream?moves=1212121")
        .await
        .refusal(422, "game_over");
}

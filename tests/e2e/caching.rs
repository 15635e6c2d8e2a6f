//! What caches may keep, and how answers travel.

use std::io::Read;

use flate2::read::GzDecoder;
use reqwest::Method;
use serde_json::json;

use crate::harness::{ENDGAME, Service, send, unsolvable};

#[tokio::test]
async fn complete_answers_are_the_same_on_every_replica() {
    let one = Service::start(&[]).await;
    let other = Service::start(&["--cache-mb=0", "--no-book", "--workers=1"]).await;
    let timed = format!("moves={ENDGAME}&time_limit_ms=30000");
    for path in [
        "/v1/rules".into(),
        "/v1/state?moves=44".into(),
        "/v1/move?seed=0".into(),
        format!("/v1/move?level=perfect&seed=3&{timed}"),
        format!("/v1/hint?{timed}"),
        format!("/v1/solve?{timed}"),
        format!("/v1/board.png?show=scores&{timed}"),
        format!("/solve?pos={ENDGAME}"),
    ] {
        let first = one.get(&path).await;
        assert_eq!(
            first.header("cache-control"),
            "public, max-age=86400",
            "{path}"
        );
        for again in [one.get(&path).await, other.get(&path).await] {
            assert_eq!(
                (again.header("etag"), &again.body),
                (first.header("etag"), &first.body),
                "{path}"
            );
        }
        let unchanged = other
            .get_with(
                &path,
                "if-none-match",
                &format!("\"other\", W/{}", first.header("etag")),
            )
            .await;
        assert_eq!(
            (
                unchanged.status,
                unchanged.header("etag"),
                unchanged.body.len()
            ),
            (304, first.header("etag"), 0)
        );
        assert_eq!(
            other
                .get_with(&path, "if-none-match", "\"other\"")
                .await
                .status,
            200
        );
    }
}

#[tokio::test]
async fn partial_and_random_answers_must_not_be_kept() {
    let service = Service::start(&[]).await;
    for (path, body) in [
        ("/v1/move", json!({})),
        ("/v1/solve", unsolvable(5)),
        ("/v1/hint", unsolvable(5)),
        (
            "/v1/batch",
            json!({"requests": [{"state": {}}, {"move": {}}]}),
        ),
    ] {
        let reply = service.post(path, body).await;
        assert_eq!(
            (
                reply.status,
                reply.header("cache-control"),
                reply.header("etag")
            ),
            (200, "no-store".into(), "".into())
        );
    }
}

#[tokio::test]
async fn server_timing_tells_a_search_from_a_cache_hit() {
    let service = Service::start(&[]).await;
    let path = "/v1/solve?width=4&height=4&time_limit_ms=30000";
    let searched = service.get(path).await.header("server-timing");
    assert!(
        searched.starts_with("total;dur=") && searched.ends_with("cache;desc=miss"),
        "{searched}"
    );
    assert!(!searched.contains("nodes;desc=0,"), "{searched}");
    let cached = service.get(path).await.header("server-timing");
    assert!(
        cached.ends_with("search;dur=0.000, nodes;desc=0, cache;desc=hit"),
        "{cached}"
    );
}

#[tokio::test]
async fn only_large_answers_are_compressed() {
    let service = Service::start(&[]).await;
    assert_eq!(
        service
            .get_with("/v1/state", "accept-encoding", "gzip")
            .await
            .header("content-encoding"),
        ""
    );

    let batch = json!({"requests": vec![json!({"state": {}}); 100]}).to_string();
    let plain = service.post("/v1/batch", &batch).await;
    let packed = send(
        service
            .request(Method::POST, "/v1/batch")
            .header("accept-encoding", "gzip")
            .body(batch),
    )
    .await;
    let mut unpacked = String::new();
    GzDecoder::new(&packed.body[..])
        .read_to_string(&mut unpacked)
        .unwrap();
    assert_eq!(unpacked, plain.text());
    assert!(packed.body.len() < plain.body.len() / 5);
    assert_eq!(packed.header("etag"), format!("W/{}", plain.header("etag")));
    assert!(plain.header("vary").contains("accept-encoding"));
}

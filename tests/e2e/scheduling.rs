//! Long searches, as other callers see them.

use serde_json::json;

use crate::harness::{ENDGAME, Service, eventually, unsolvable};

#[tokio::test]
async fn a_full_queue_refuses_long_searches_alone_until_their_caller_leaves() {
    let service = Service::start(&["--queue=1"]).await;
    let other = json!({"width": 14, "height": 14, "time_limit_ms": 30_000});
    let while_full = async {
        service.searching().await;
        let refused = service.post("/v1/hint", &other).await;
        refused.refusal(503, "overloaded");
        assert_eq!(refused.header("retry-after"), "1");
        service
            .post("/v1/batch", json!({"requests": [{"solve": other}]}))
            .await
            .refusal(503, "overloaded");

        let quick = json!({"moves": ENDGAME, "time_limit_ms": 30_000});
        for question in ["hint", "solve"] {
            assert_eq!(
                service
                    .post(&format!("/v1/{question}"), &quick)
                    .await
                    .answer()["complete"],
                true
            );
        }
        assert_eq!(
            service.get("/v1/move?level=hard").await.answer()["state"]["ply"],
            1
        );
        assert_eq!(
            service.post("/v1/solve", unsolvable(50)).await.answer()["complete"],
            false,
            "it joins the search"
        );
    };
    tokio::select! {
        reply = service.post("/v1/solve", unsolvable(30_000)) => panic!("the search ended: {}", reply.text()),
        () = while_full => {}
    }

    let idle = async || {
        service.metric("fourcast_workers_busy").await + service.metric("fourcast_queue_depth").await
    };
    eventually("the search to stop", async || {
        (idle().await == 0.0).then_some(())
    })
    .await;
    assert_eq!(service.metric("fourcast_refusals_total").await, 2.0);
    assert_eq!(service.metric("fourcast_shared_searches_total").await, 1.0);
    assert!(service.metric("fourcast_search_nodes_total").await > 0.0);
}

#[tokio::test]
async fn a_complete_answer_is_the_same_bytes_whatever_the_cache_knows() {
    let warm = Service::start(&[]).await;
    let uncached = Service::start(&["--cache-mb=0"]).await;
    let moves = "33422451163452";
    let image = "44355326614325";
    let ask = async |service: &Service, question: &str, moves: &str| {
        let reply = service
            .get(&format!(
                "/v1/{question}rules=small&moves={moves}&time_limit_ms=30000"
            ))
            .await;
        assert_eq!(reply.answer()["complete"], true);
        reply.text()
    };
    ask(&warm, "solve?", moves).await;
    let questions = [
        "solve?",
        "solve?weak=true&",
        "solve?scope=position&",
        "hint?",
        "move?level=perfect&seed=1&",
    ];
    for question in questions {
        for moves in [moves, image] {
            assert_eq!(
                ask(&warm, question, moves).await,
                ask(&uncached, question, moves).await,
                "{question}{moves}"
            );
        }
    }
    assert_eq!(
        warm.metric(r#"fourcast_cache_lookups_total{result="hit"}"#)
            .await,
        10.0
    );
    assert_eq!(uncached.metric("fourcast_cache_entries").await, 0.0);
}

#[tokio::test]
async fn hard_items_do_not_starve_the_easy_ones_after_them() {
    let service = Service::start(&["--workers=1", "--cache-mb=0"]).await;
    let hard = (1..=15)
        .map(|column| json!({"solve": {"width": 15, "height": 15, "connect": 5, "moves": column}}));
    let easy = std::iter::repeat_n(json!({"hint": {"moves": ENDGAME}}), 30);
    let batch = json!({"requests": hard.chain(easy).collect::<Vec<_>>(), "time_limit_ms": 3000});
    let answer = service.post("/v1/batch", batch).await.answer();
    let results = answer["results"].as_array().unwrap();
    assert_eq!(answer["complete"], false);
    assert!(
        results[..15]
            .iter()
            .all(|result| result["solve"]["complete"] == false)
    );
    assert!(
        results[15..]
            .iter()
            .all(|result| result["hint"]["complete"] == true)
    );
}

//! A greedy or slow caller beside a polite one.

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::harness::{PATIENCE, Reply, Service, eventually, send, unsolvable};
use crate::http2::{END_HEADERS, END_STREAM, PING, RESET, frame, opening, request};
use crate::limits::{connect, read_until};

const PROXIED: &str = "--trusted-proxies=127.0.0.1";
const GREEDY: &str = "192.0.2.1";
const POLITE: &str = "192.0.2.2";

async fn post_as(service: &Service, caller: &str, path: &str, body: Value) -> Reply {
    send(
        service
            .request(Method::POST, path)
            .header("x-forwarded-for", caller)
            .body(body.to_string()),
    )
    .await
}

/// An HTTP/2 connection that lets no answer's body be sent.
async fn http2(service: &Service, frames: impl IntoIterator<Item = Vec<u8>>) -> TcpStream {
    let mut stream = connect(service, "").await;
    // Being turned away is a fair answer.
    let _ = stream.write_all(&opening(frames)).await;
    stream
}

async fn until_closed(mut stream: TcpStream) {
    let _ = timeout(PATIENCE, stream.read_to_end(&mut Vec::new()))
        .await
        .expect("the connection stayed open");
}

#[tokio::test]
async fn a_connection_that_stops_reading_or_never_ends_its_headers_is_closed() {
    let service = Service::start(&["--send-timeout=0.5", "--header-timeout=1"]).await;
    let unread = http2(
        &service,
        [request(0, "GET", "/v1/state", END_STREAM | END_HEADERS)],
    )
    .await;
    let unfinished = http2(&service, [request(0, "GET", "/v1/state", END_STREAM)]).await;
    let _piled_up = connect(
        &service,
        &"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nhost: test\r\n\r\n".repeat(50),
    )
    .await;
    assert_eq!(
        service.post("/v1/solve", unsolvable(1200)).await.status,
        200,
        "waiting for an answer is no fault"
    );
    tokio::join!(until_closed(unread), until_closed(unfinished));
    let both =
        async || (service.metric("fourcast_connections_dropped_total").await == 2.0).then_some(());
    eventually("both unread connections to be closed", both).await;
}

#[tokio::test]
async fn stalled_requests_stay_within_the_memory_and_give_way() {
    let service = Service::start(&[PROXIED, "--body-timeout=600", "--log-level=info"]).await;
    let mut connections = Vec::new();
    for _ in 0..30 {
        connections.push(
            http2(
                &service,
                (0..250).map(|n| request(n, "POST", "/v1/state", END_HEADERS)),
            )
            .await,
        );
    }
    let some_closed =
        async || (service.metric("fourcast_connections_dropped_total").await > 0.0).then_some(());
    eventually("a connection to give way", some_closed).await;
    let batch = json!({"requests": vec![json!({"state": {}}); 1000]});
    assert_eq!(
        post_as(&service, POLITE, "/v1/batch", batch).await.answer()["complete"],
        true
    );

    drop(connections);
    let freed =
        async || (service.metric("fourcast_memory_held_bytes").await < 100_000.0).then_some(());
    eventually("the memory to be given back", freed).await;
}

#[tokio::test]
async fn cancelled_calls_spare_their_connection() {
    let service = Service::start(&[]).await;
    let cancelled = |n| {
        [
            request(n, "GET", "/v1/state", END_STREAM | END_HEADERS),
            frame(RESET, 0, 2 * n + 1, &[0, 0, 0, 8]),
        ]
    };
    let ping = frame(PING, 0, 0, b"still-on");
    read_until(
        &mut http2(&service, (0..3000).flat_map(cancelled).chain([ping])).await,
        b"still-on",
    )
    .await;
}

#[tokio::test]
async fn whoever_fills_the_queue_gives_a_place_and_gets_what_was_found() {
    let service = Service::start(&[PROXIED, "--queue=2"]).await;
    let long = |width| json!({"width": width, "height": 15, "connect": 5, "time_limit_ms": 30_000});
    let mut greedy: FuturesUnordered<_> = [13, 14]
        .map(|width| post_as(&service, GREEDY, "/v1/solve", long(width)))
        .into_iter()
        .collect();
    let polite = async {
        eventually("a full queue", async || {
            (service.metric("fourcast_queue_depth").await == 2.0).then_some(())
        })
        .await;
        post_as(&service, GREEDY, "/v1/solve", long(12))
            .await
            .refusal(503, "overloaded");
        assert_eq!(
            post_as(&service, POLITE, "/v1/solve", unsolvable(2000))
                .await
                .status,
            200
        );
    };
    let (displaced, ()) = timeout(PATIENCE, async { tokio::join!(greedy.next(), polite) })
        .await
        .unwrap();
    assert_eq!(displaced.unwrap().answer()["complete"], false);
}

#[tokio::test]
async fn queued_pictures_are_charged_and_refused_once_their_caller_is_in_debt() {
    let service = Service::start(&["--rate-limit=0.001", "--workers=1"]).await;
    let pictures = (0..20).map(|_| service.get("/v1/board.png?width=15&height=15"));
    let statuses: Vec<_> = futures_util::future::join_all(pictures)
        .await
        .iter()
        .map(|reply| reply.status)
        .collect();
    assert!(
        statuses.iter().filter(|&&status| status == 429).count() >= 19,
        "{statuses:?}"
    );
    service
        .get("/v1/board.svg")
        .await
        .refusal(429, "rate_limited");
}

#[tokio::test]
async fn an_agent_gets_a_move_when_it_is_rate_limited_or_past_the_connections() {
    let board: Vec<_> = (0..42)
        .map(|cell| {
            [(35..38, 2), (28..30, 1), (41..42, 1)]
                .into_iter()
                .find(|(cells, _)| cells.contains(&cell))
                .map_or(0, |(_, mark)| mark)
        })
        .collect();
    let agent = json!({"state": {"observation": {"board": board, "mark": 2}}});

    let limited = Service::start(&["--rate-limit=0.001"]).await;
    assert_eq!(limited.post("/v1/solve", unsolvable(100)).await.status, 200);
    limited.get("/v1/move").await.refusal(429, "rate_limited");
    let full = Service::start(&["--max-connections=1"]).await;
    let mut holder = connect(&full, "GET /healthz HTTP/1.1\r\nhost: test\r\n\r\n").await;
    read_until(&mut holder, b"ok\n").await;
    for service in [&limited, &full] {
        assert_eq!(
            service
                .post("/connectx?level=hard&seed=1", &agent)
                .await
                .answer(),
            json!({"action": 3})
        );
        service
            .post("/connectx", "{}")
            .await
            .refusal(400, "invalid_value");
    }
    assert_eq!(
        limited
            .post("/connectx?seed=1", &agent)
            .await
            .header("cache-control"),
        "no-store"
    );
}

#[tokio::test]
async fn overdue_items_of_a_batch_fail_alone() {
    let service = Service::start(&["--workers=1"]).await;
    let hard = json!({"move": {"width": 15, "height": 15, "connect": 5, "gravity": false, "moves": "h8 g7", "level": "hard"}});
    let answer = service
        .post(
            "/v1/batch",
            json!({"requests": vec![hard; 1000], "time_limit_ms": 50}),
        )
        .await
        .answer();
    assert_eq!(
        (
            &answer["complete"],
            &answer["results"][999]["error"]["code"]
        ),
        (&json!(false), &json!("overloaded"))
    );
}

#[tokio::test]
async fn long_text_is_refused_by_its_length() {
    let service = Service::start(&[]).await;
    let long = "\u{301}".repeat(400_000);
    for (field, value) in [
        ("turn", json!(long)),
        ("rules", json!({"name": long})),
        ("moves", json!([long])),
    ] {
        let detail = service
            .post("/v1/state", json!({field: value}))
            .await
            .refusal(400, "invalid_value");
        assert!(
            detail.contains(field) && detail.contains("800000 bytes"),
            "{detail}"
        );
    }
}

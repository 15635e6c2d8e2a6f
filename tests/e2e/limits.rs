//! The limits on requests and connections.

use reqwest::Method;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Duration, sleep, timeout};

use crate::grpc;
use crate::harness::{PATIENCE, Service, eventually, send, unsolvable};

const PROBE: &str = "GET /healthz HTTP/1.1\r\nhost: test\r\n\r\n";
const HTTP2_HELLO: &str = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0";

pub async fn connect(service: &Service, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&service.address).await.unwrap();
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

/// Reads until the text has come.
pub async fn read_until(stream: &mut TcpStream, text: &[u8]) -> String {
    let mut bytes = Vec::new();
    while !bytes.windows(text.len()).any(|window| window == text) {
        let read = timeout(PATIENCE, stream.read_buf(&mut bytes))
            .await
            .unwrap()
            .unwrap();
        assert!(read > 0, "closed after {}", String::from_utf8_lossy(&bytes));
    }
    String::from_utf8_lossy(&bytes).into()
}

/// Reads until the service closes the connection.
async fn read_all(mut stream: TcpStream) -> String {
    let mut text = String::new();
    timeout(PATIENCE, stream.read_to_string(&mut text))
        .await
        .unwrap()
        .unwrap();
    text
}

#[tokio::test]
async fn a_body_may_be_one_mebibyte_and_no_more() {
    let service = Service::start(&[]).await;
    let padded = |bytes: usize| format!("{{}}{}", " ".repeat(bytes - 2));
    assert_eq!(service.post("/v1/state", padded(1 << 20)).await.status, 200);
    service
        .post("/v1/state", padded((1 << 20) + 1))
        .await
        .refusal(413, "too_large");

    let head = "POST /v1/state HTTP/1.1\r\nhost: test\r\n";
    for request in [
        format!("{head}content-length: 99999999999\r\n\r\n"),
        format!("{head}content-length: 2000000\r\nexpect: 100-continue\r\n\r\n"),
        format!(
            "{head}content-length: 12000000\r\n\r\n{}",
            padded(12_000_000)
        ),
        format!(
            "{head}transfer-encoding: chunked\r\n\r\n200000\r\n{}\r\n",
            padded(0x20_0000)
        ),
    ] {
        let response = read_until(&mut connect(&service, &request).await, b"too_large").await;
        assert!(response.starts_with("HTTP/1.1 413"), "{response}");
    }
}

#[tokio::test]
async fn nesting_and_headers_are_limited() {
    let service = Service::start(&[]).await;
    let nested = |levels: usize| {
        format!(
            r#"{{"board":{}{}}}"#,
            "[".repeat(levels - 1),
            "]".repeat(levels - 1)
        )
    };
    service
        .post("/v1/state", nested(32))
        .await
        .refusal(400, "unreadable_board");
    assert!(
        service
            .post("/v1/state", nested(33))
            .await
            .refusal(400, "malformed_request")
            .contains("32 levels")
    );
    assert_eq!(
        service
            .get_with("/v1/state", "cookie", &"c".repeat(60_000))
            .await
            .status,
        200
    );
    let endless = format!("GET /v1/state HTTP/1.1\r\ncookie: {}", "c".repeat(64 << 10));
    read_until(&mut connect(&service, &endless).await, b"HTTP/1.1 431").await;
}

#[tokio::test]
async fn slow_headers_close_the_connection_and_a_slow_body_is_refused_in_words() {
    let service = Service::start(&["--header-timeout=1", "--body-timeout=1"]).await;
    let mut kept_alive = connect(&service, PROBE).await;
    read_until(&mut kept_alive, b"ok\n").await;
    // The time between requests is not header time.
    sleep(Duration::from_millis(1500)).await;
    kept_alive.write_all(PROBE.as_bytes()).await.unwrap();
    read_until(&mut kept_alive, b"ok\n").await;
    kept_alive
        .write_all(b"GET /v1/state HTTP/1.1\r\nhost:")
        .await
        .unwrap();
    let silent = connect(&service, "").await;
    let first_request = connect(&service, "GET /v1/st").await;
    let slow_body = connect(
        &service,
        "POST /v1/state HTTP/1.1\r\nhost: test\r\ncontent-length: 9\r\n\r\n{",
    )
    .await;
    for stream in [kept_alive, silent, first_request] {
        assert_eq!(read_all(stream).await, "");
    }
    let response = read_all(slow_body).await;
    assert!(
        response.starts_with("HTTP/1.1 408") && response.contains("The body did not"),
        "{response}"
    );
}

#[tokio::test]
async fn an_idle_connection_is_closed_but_a_waiting_one_is_not() {
    let service = Service::start(&["--idle-timeout=1"]).await;
    let http1 = connect(&service, PROBE).await;
    let mut http2 = connect(&service, HTTP2_HELLO).await;
    let waited = service.post("/v1/solve", unsolvable(1500)).await;
    assert_eq!(
        (waited.status, waited.header("connection")),
        (200, String::new())
    );
    assert!(read_all(http1).await.ends_with("ok\n"));
    let goaway = b"\0\0\x08\x07";
    read_until(&mut http2, goaway).await;
}

#[tokio::test]
async fn an_old_connection_finishes_its_requests_and_is_replaced() {
    let service = Service::start(&["--max-connection-age=1"]).await;
    let mut client = service.grpc().await;
    let (http, twin) = tokio::join!(
        service.post("/v1/solve", unsolvable(1500)),
        client.solve(grpc::unsolvable(1500))
    );
    assert_eq!(
        (http.status, http.header("connection")),
        (200, "close".into())
    );
    assert!(!twin.unwrap().get_ref().complete);
    assert_eq!(
        client
            .get_state(grpc::state_of("4"))
            .await
            .unwrap()
            .get_ref()
            .ply,
        1
    );
}

#[tokio::test]
async fn a_connection_past_the_limit_is_told_so_and_may_still_probe() {
    let service = Service::start(&["--max-connections=1"]).await;
    let mut holder = connect(&service, PROBE).await;
    read_until(&mut holder, b"ok\n").await;
    let refused = send(service.request(Method::GET, "/v1/state")).await;
    refused.refusal(503, "overloaded");
    assert_eq!(
        (refused.header("retry-after"), refused.header("connection")),
        ("1".into(), "close".into())
    );
    assert_eq!(service.get("/healthz").await.status, 200);
    drop(holder);
    eventually("a free place", async || {
        (service.get("/v1/state").await.status == 200).then_some(())
    })
    .await;
}

#[tokio::test]
async fn http2_announces_its_limit_on_streams() {
    let service = Service::start(&[]).await;
    let max_concurrent_streams_256 = b"\0\x03\0\0\x01\0";
    read_until(
        &mut connect(&service, HTTP2_HELLO).await,
        max_concurrent_streams_256,
    )
    .await;
}

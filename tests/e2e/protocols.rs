//! The finer points of HTTP and gRPC, which proxies and caches rely on.

use fourcast_proto::current::{GetHintRequest, Position};
use prost::Message;
use reqwest::Method;
use tonic::Code;

use crate::grpc::state_of;
use crate::harness::{Service, send};
use crate::limits::{connect, read_until};

#[tokio::test]
async fn a_304_and_a_head_have_the_headers_of_their_200() {
    let service = Service::start(&[]).await;
    let vast = "/v1/state?width=15&height=15&gravity=false";
    for path in [
        "/v1/state",
        vast,
        "/v1/board.png",
        "/",
        "/openapi.json",
        "/docs/swagger-ui.css",
    ] {
        for coding in ["gzip", "identity", "br, identity;q=0"] {
            let ask = |method| {
                service
                    .request(method, path)
                    .header("accept-encoding", coding)
            };
            let whole = send(ask(Method::GET)).await;
            let head = send(ask(Method::HEAD)).await;
            assert_eq!(
                (whole.status, head.status),
                (200, 200),
                "{path} in {coding}"
            );
            assert_eq!(
                head.header("content-length"),
                whole.body.len().to_string(),
                "{path} in {coding}"
            );
            assert_eq!(
                head.header("content-encoding"),
                whole.header("content-encoding")
            );
            for method in [Method::GET, Method::HEAD] {
                let held = send(ask(method).header("if-none-match", whole.header("etag"))).await;
                assert_eq!(
                    (held.status, held.header("content-length")),
                    (304, String::new()),
                    "{path} in {coding}"
                );
                for name in ["etag", "vary", "cache-control"] {
                    assert_eq!(
                        [held.header(name), head.header(name)],
                        [whole.header(name), whole.header(name)]
                    );
                }
            }
        }
    }
}

#[tokio::test]
async fn finished_headers_over_the_limit_are_refused() {
    let service = Service::start(&[]).await;
    for bytes in [65_600, 70_000] {
        let request = format!(
            "GET /v1/state HTTP/1.1\r\nhost: test\r\ncookie: {}\r\n\r\n",
            "c".repeat(bytes)
        );
        read_until(&mut connect(&service, &request).await, b"HTTP/1.1 431").await;
    }
}

#[tokio::test]
async fn server_timing_names_the_book_and_no_cache_for_a_level() {
    let service = Service::start(&[]).await;
    for (level, source) in [("easy", "none"), ("hard", "none"), ("perfect", "book")] {
        let timing = service
            .get(&format!("/v1/move?level={level}&moves=4"))
            .await
            .header("server-timing");
        assert!(
            timing.ends_with(&format!("cache;desc={source}")),
            "{level}: {timing}"
        );
    }
}

#[tokio::test]
async fn the_details_of_a_long_finished_game_fit_a_proxys_buffer() {
    let service = Service::start(&[]).await;
    // Pairs of columns go to each player in turn, and the other way round in the next row, so there is no line of 8.
    let cells = (1..=14).flat_map(|row| (0..12).map(move |column| (column, row)));
    let (first, second): (Vec<_>, Vec<_>) =
        cells.partition(|(column, row)| (column / 2 + row) % 2 == 0);
    let filler = first.into_iter().zip(second).flat_map(<[_; 2]>::from);
    let line = (0..8)
        .flat_map(|column| [(column, 15), (14, 1 + column + column / 4)])
        .take(15);
    let moves: Vec<_> = filler
        .chain(line)
        .map(|(column, row)| format!("{}{row}", char::from(b'a' + column)))
        .collect();
    let position = Position::default()
        .with_width(15)
        .with_height(15)
        .with_connect(8)
        .with_gravity(false)
        .with_moves(moves.join(" "));

    let request = GetHintRequest::default().with_position(position);
    let status = service.grpc().await.get_hint(request).await.unwrap_err();
    assert_eq!(status.code(), Code::FailedPrecondition, "{status}");
    assert!(
        status.details().len() * 4 / 3 < 3000,
        "{} bytes",
        status.details().len()
    );
    assert!(
        String::from_utf8_lossy(status.details()).contains("xxxxxxxx"),
        "the board is still there"
    );
}

#[tokio::test]
async fn grpc_web_takes_a_charset_and_limits_the_message_rather_than_its_base64() {
    let service = Service::start(&[]).await;
    let call = async |content_type: &str, body: Vec<u8>| {
        let request = service.request(Method::POST, "/fourcast.v1.AnalysisService/GetState");
        send(request.header("content-type", content_type).body(body)).await
    };
    let message = state_of("44").encode_to_vec();
    let binary = call(
        "Application/grpc-web+proto; charset=utf-8",
        [&[0, 0, 0, 0, message.len() as u8][..], &message].concat(),
    );
    assert!(binary.await.text().ends_with("grpc-status:0\r\n"));

    // A message of 1 MiB, all of it an unknown field of zeros: 00 00100000, then 7a fcff3f.
    let text = format!("AAAQAAB6/P8/{}", "AAAA".repeat(((1 << 20) - 4) / 3));
    let reply = call("application/grpc-web-text;charset=UTF-8", text.into()).await;
    assert_eq!(
        reply.header("grpc-status"),
        "",
        "{}",
        reply.header("grpc-message")
    );
    assert!(reply.text().ends_with("grpc-status:0\r\n"));
}

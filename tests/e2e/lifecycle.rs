//! Starting and stopping.

use std::net::TcpListener;

use tokio::time::timeout;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use crate::grpc;
use crate::harness::{PATIENCE, Service, binary, eventually, scratch_file, unsolvable};

#[test]
fn a_bad_start_is_one_line_that_names_the_cause() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    for (flag, value) in [
        ("--listen", address.as_str()),
        ("--metrics-listen", &address),
        ("--listen", "8080"),
        ("--api-keys-file", "no-such-file"),
        (
            "--api-keys-file",
            &scratch_file("no-keys", "\n# none yet\n"),
        ),
        ("--rate-limit", "0"),
        ("--shutdown-delay", "NaN"),
        ("--trusted-proxies", "10.0.0.0/33"),
        ("--cors-origins", "game.example"),
    ] {
        let output = binary().args([flag, value]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && message.lines().count() == 1,
            "{message}"
        );
        assert!(
            message.contains(flag) && message.contains(value),
            "{message}"
        );
    }
}

#[cfg(unix)]
#[tokio::test]
async fn at_sigterm_long_searches_return_what_they_have() {
    let mut service = Service::start(&[]).await;
    let mut client = service.grpc().await;
    let stop = async {
        let all_asked =
            async || (service.metric("fourcast_requests_in_flight").await == 4.0).then_some(());
        eventually("three questions beside this one", all_asked).await;
        service.terminate();
    };
    let stream = service.get("/v1/solve/stream?width=15&height=15&time_limit_ms=30000");
    let calls = async {
        tokio::join!(
            service.post("/v1/solve", unsolvable(30_000)),
            stream,
            client.solve(grpc::unsolvable(30_000)),
            stop
        )
    };
    let (http, stream, twin, ()) = timeout(PATIENCE, calls).await.unwrap();
    assert_eq!(http.answer()["complete"], false);
    assert!(stream.text().contains("event: result"));
    assert!(!twin.unwrap().get_ref().complete);
    assert_eq!(service.exit().await.code(), Some(0));
    service.logged("message", "stopped").await;
}

#[cfg(unix)]
#[tokio::test]
async fn through_the_delay_readiness_fails_and_questions_are_answered() {
    let mut service = Service::start(&["--shutdown-delay=600"]).await;
    let watch = HealthClient::new(service.channel().await)
        .watch(HealthCheckRequest::default())
        .await;
    let mut health = watch.unwrap().into_inner();
    assert_eq!(
        health.message().await.unwrap().unwrap().status(),
        ServingStatus::Serving
    );
    assert_eq!(service.get("/readyz").await.status, 200);

    service.terminate();
    assert_eq!(
        health.message().await.unwrap().unwrap().status(),
        ServingStatus::NotServing
    );
    service.get("/readyz").await.refusal(503, "overloaded");
    assert_eq!(service.get("/healthz").await.status, 200);
    let answered = service.get("/v1/move?level=hard").await;
    assert_eq!(
        (answered.status, answered.header("connection")),
        (200, "close".into())
    );

    service.terminate();
    assert_eq!(health.message().await.unwrap(), None);
    assert_eq!(service.exit().await.code(), Some(0));
}

#[tokio::test]
async fn metrics_can_move_to_a_port_of_their_own() {
    let mut service = Service::start(&["--metrics-listen=127.0.0.1:0"]).await;
    service.get("/metrics").await.refusal(404, "not_found");
    service.address = service.logged("message", "listening").await["metrics_address"]
        .as_str()
        .unwrap()
        .into();
    assert_eq!(service.metric("fourcast_build_info").await, 1.0);
    assert_eq!(service.get("/readyz").await.status, 200);
    service.get("/v1/state").await.refusal(404, "not_found");
}

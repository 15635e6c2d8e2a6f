//! What only gRPC has: deadlines, health, reflection and gRPC-Web.

use std::time::Duration;

use fourcast_proto::current::{
    BatchItem, GetStateRequest, GetStateResponse, Position, RunBatchRequest, SolveRequest,
    batch_result,
};
use futures_util::stream;
use prost::Message;
use reqwest::Method;
use tonic::codec::CompressionEncoding;
use tonic::{Code, Request};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use tonic_types::StatusExt;

use crate::harness::{Reply, Service, send};

pub fn state_of(moves: &str) -> GetStateRequest {
    GetStateRequest::default().with_position(Position::default().with_moves(moves))
}

/// A solve that takes all the time it is given.
pub fn unsolvable(time_limit_ms: i32) -> SolveRequest {
    let position = Position::default()
        .with_width(15)
        .with_height(15)
        .with_connect(5);
    SolveRequest::default()
        .with_position(position)
        .with_time_limit_ms(time_limit_ms)
}

async fn web_call(service: &Service, method: &str, message: &[u8]) -> Reply {
    let body = [&[0][..], &(message.len() as u32).to_be_bytes(), message].concat();
    let request = service.request(Method::POST, &format!("/fourcast.v1.{method}"));
    send(
        request
            .header("content-type", "application/grpc-web+proto")
            .body(body),
    )
    .await
}

#[tokio::test]
async fn a_deadline_shortens_the_search() {
    let service = Service::start(&[]).await;
    // Sent by hand, since a tonic client would also enforce it, and so race the answer on a slow machine.
    let message = unsolvable(30_000).encode_to_vec();
    let request = service
        .request(Method::POST, "/fourcast.v1.AnalysisService/Solve")
        .timeout(Duration::from_secs(20));
    let request = request
        .header("content-type", "application/grpc-web")
        .header("grpc-timeout", "200m");
    let reply =
        send(request.body([&[0, 0, 0, 0, message.len() as u8][..], &message].concat())).await;
    assert!(
        reply.text().ends_with("grpc-status:0\r\n"),
        "{:?}",
        reply.headers
    );
    assert!(reply.header("server-timing").contains("cache;desc=miss"));
}

#[tokio::test]
async fn a_cancelled_call_stops_its_search() {
    let service = Service::start(&[]).await;
    let mut client = service.grpc().await;
    tokio::select! {
        _ = client.solve(unsolvable(30_000)) => panic!("the search ended by itself"),
        () = service.searching() => {}
    }
    let stopped = async || (service.metric("fourcast_queue_depth").await == 0.0).then_some(());
    crate::harness::eventually("the search to stop", stopped).await;
}

#[tokio::test]
async fn a_batch_item_has_the_limits_of_its_question() {
    let service = Service::start(&[]).await;
    let long = format!("4{}4", " ".repeat(2000));
    let item = BatchItem::default().with_state(state_of(&long));
    let request = RunBatchRequest::default().with_requests([item]);
    let answer = service.grpc().await.run_batch(request).await.unwrap();
    let result = &answer.get_ref().results[0].answer;
    assert!(
        matches!(result, Some(batch_result::Answer::State(state)) if state.ply == 2),
        "{result:?}"
    );
}

#[tokio::test]
async fn health_knows_the_server_and_its_service() {
    let service = Service::start(&[]).await;
    let mut client = HealthClient::new(service.channel().await);
    for name in ["", "fourcast.v1.AnalysisService"] {
        let health = client
            .check(HealthCheckRequest {
                service: name.into(),
            })
            .await
            .unwrap();
        assert_eq!(health.get_ref().status(), ServingStatus::Serving);
    }
}

#[tokio::test]
async fn both_versions_of_reflection_list_the_service() {
    let service = Service::start(&[]).await;
    macro_rules! listing {
        ($version:ident) => {{
            use tonic_reflection::pb::$version::{
                server_reflection_client::*, server_reflection_request::*, *,
            };
            let message_request = Some(MessageRequest::ListServices(String::new()));
            let requests = stream::iter([ServerReflectionRequest {
                host: String::new(),
                message_request,
            }]);
            let answers = ServerReflectionClient::new(service.channel().await)
                .server_reflection_info(requests)
                .await;
            format!(
                "{:?}",
                answers.unwrap().into_inner().message().await.unwrap()
            )
        }};
    }
    for listing in [listing!(v1), listing!(v1alpha)] {
        assert!(
            listing.contains("\"fourcast.v1.AnalysisService\"")
                && listing.contains("\"grpc.health.v1.Health\""),
            "{listing}"
        );
    }
}

#[tokio::test]
async fn grpc_web_works_over_http_1() {
    let service = Service::start(&[]).await;
    let reply = web_call(
        &service,
        "AnalysisService/GetState",
        &state_of("44").encode_to_vec(),
    )
    .await;
    let (prefix, rest) = reply.body.split_at(5);
    let (message, trailers) =
        rest.split_at(u32::from_be_bytes(prefix[1..].try_into().unwrap()) as usize);
    assert_eq!(GetStateResponse::decode(message).unwrap().ply, 2);
    assert!(trailers.ends_with(b"grpc-status:0\r\n"));
}

#[tokio::test]
async fn calls_that_reach_no_method_have_the_contracts_codes() {
    let service = Service::start(&[]).await;
    for (method, message, code, reason) in [
        (
            "AnalysisService/GetState",
            vec![0xff; 3],
            Code::InvalidArgument,
            "MALFORMED_REQUEST",
        ),
        (
            "AnalysisService/GetState",
            vec![0; 2 << 20],
            Code::ResourceExhausted,
            "TOO_LARGE",
        ),
        (
            "AnalysisService/Resign",
            vec![],
            Code::Unimplemented,
            "NOT_FOUND",
        ),
        (
            "OtherService/Solve",
            vec![],
            Code::Unimplemented,
            "NOT_FOUND",
        ),
    ] {
        let reply = web_call(&service, method, &message).await;
        assert_eq!(reply.header("content-type"), "application/grpc-web+proto");
        let status = tonic::Status::from_header_map(&reply.headers).unwrap();
        assert_eq!(
            (
                status.code(),
                status.get_details_error_info().unwrap().reason.as_str()
            ),
            (code, reason)
        );
    }
}

#[tokio::test]
async fn the_size_limit_holds_for_compressed_messages() {
    let service = Service::start(&[]).await;
    let mut client = service
        .grpc()
        .await
        .send_compressed(CompressionEncoding::Gzip);
    assert_eq!(
        client
            .get_state(Request::new(state_of("44")))
            .await
            .unwrap()
            .get_ref()
            .ply,
        2
    );
    let status = client
        .get_state(state_of(&" ".repeat(2 << 20)))
        .await
        .unwrap_err();
    assert_eq!(status.get_details_error_info().unwrap().reason, "TOO_LARGE");
}

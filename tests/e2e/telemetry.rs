//! Request ids, logs, request metrics and the export of traces.

use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::routing::post;
use opentelemetry_proto::tonic::collector::trace::v1::trace_service_server::{
    TraceService, TraceServiceServer,
};
use opentelemetry_proto::tonic::collector::trace::v1::{
    ExportTraceServiceRequest, ExportTraceServiceResponse,
};
use opentelemetry_proto::tonic::trace::v1::ResourceSpans;
use prost::Message;
use reqwest::Method;
use serde_json::json;
use tokio::net::TcpListener;
use tonic::{Request, Response, Status};

use crate::grpc::state_of;
use crate::harness::{Service, binary, eventually, send};

const TRACE_ID: u128 = 0x4bf9_2f35_77b3_4da6_a3ce_929d_0e0e_4736;
const TRACEPARENT: &str = "00-4bf92f3577b34da6a3ce929d0e0e4736-00000000000000b7-01";

#[tokio::test]
async fn a_refusal_is_logged_under_its_request_and_trace_ids() {
    let service = Service::start(&[]).await;
    let request = service
        .request(Method::GET, "/v1/state?moves=8")
        .header("traceparent", TRACEPARENT);
    assert_eq!(
        send(request.header("x-request-id", "game-17"))
            .await
            .header("x-request-id"),
        "game-17"
    );
    let line = service.logged("request_id", "game-17").await;
    let facts = ["trace_id", "question", "protocol", "status", "code"].map(|field| &line[field]);
    assert_eq!(
        json!(facts),
        json!([
            format!("{TRACE_ID:x}"),
            "state",
            "json",
            422,
            "out_of_range"
        ])
    );
}

#[tokio::test]
async fn a_request_without_a_plain_id_gets_a_new_one() {
    let service = Service::start(&[]).await;
    let twin = service.grpc().await.get_state(state_of("")).await.unwrap();
    let mut ids = vec![
        twin.metadata()
            .get("x-request-id")
            .unwrap()
            .to_str()
            .unwrap()
            .to_owned(),
    ];
    for offered in ["", "<b>\"x\"</b>", &"x".repeat(129)] {
        ids.push(
            service
                .get_with("/nothing", "x-request-id", offered)
                .await
                .header("x-request-id"),
        );
    }
    assert!(
        ids.iter()
            .all(|id| id.len() == 32 && ids.iter().filter(|other| *other == id).count() == 1),
        "{ids:?}"
    );
}

#[tokio::test]
async fn requests_are_counted_under_labels_that_no_caller_chose() {
    let service = Service::start(&[]).await;
    service.get("/v1/state").await;
    service.get("/invented-path").await;
    service
        .grpc()
        .await
        .get_state(state_of("8"))
        .await
        .unwrap_err();
    for labels in [
        r#"protocol="json",question="state",status="200""#,
        r#"protocol="json",question="other",status="404""#,
        r#"protocol="grpc",question="state",status="422""#,
    ] {
        let series = format!("fourcast_requests_total{{{labels}}}");
        eventually(&series, async || {
            (service.metric(&series).await == 1.0).then_some(())
        })
        .await;
    }
    assert!(!service.get("/metrics").await.text().contains("invented"));
}

#[tokio::test]
async fn forwarding_by_an_untrusted_peer_is_logged_once() {
    for (proxies, warnings) in [("10.0.0.0/8", 1), ("127.0.0.1", 0)] {
        let service = Service::start(&["--trusted-proxies", proxies]).await;
        for _ in 0..3 {
            service
                .get_with("/v1/state", "x-forwarded-for", "192.0.2.9")
                .await;
        }
        service.get_with("/nothing", "x-request-id", "last").await;
        service.logged("request_id", "last").await;
        assert_eq!(service.log().matches("--trusted-proxies").count(), warnings);
    }
}

/// A collector that takes spans over both of OTLP's transports.
#[derive(Clone, Default)]
struct Collector(Arc<Mutex<Vec<ResourceSpans>>>);

impl Collector {
    async fn start() -> (Self, String) {
        let collector = Self::default();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let spans = Arc::clone(&collector.0);
        let take = async move |body: Bytes| {
            spans.lock().unwrap().extend(
                ExportTraceServiceRequest::decode(body)
                    .unwrap()
                    .resource_spans,
            )
        };
        let routes = tonic::service::Routes::new(TraceServiceServer::new(collector.clone()))
            .into_axum_router();
        let routes = routes.route(
            "/v1/traces/wrong",
            post(async || axum::http::StatusCode::FORBIDDEN),
        );
        tokio::spawn(axum::serve(listener, routes.route("/v1/traces", post(take))).into_future());
        (collector, url)
    }
}

#[tonic::async_trait]
impl TraceService for Collector {
    async fn export(
        &self,
        request: Request<ExportTraceServiceRequest>,
    ) -> Result<Response<ExportTraceServiceResponse>, Status> {
        self.0
            .lock()
            .unwrap()
            .extend(request.into_inner().resource_spans);
        Ok(Response::new(ExportTraceServiceResponse::default()))
    }
}

#[cfg(unix)]
#[tokio::test]
async fn spans_join_the_callers_trace_and_are_flushed_at_exit() {
    for protocol in ["http/protobuf", "grpc"] {
        let (collector, url) = Collector::start().await;
        let settings = [
            ("OTEL_EXPORTER_OTLP_ENDPOINT", url.as_str()),
            ("OTEL_EXPORTER_OTLP_PROTOCOL", protocol),
        ];
        let mut service = Service::spawn(binary().envs(settings)).await;
        service.get("/healthz").await;
        service
            .get_with("/v1/board.svg?key=secret", "traceparent", TRACEPARENT)
            .await;
        service.grpc().await.get_state(state_of("4")).await.unwrap();
        service.terminate();
        assert!(service.exit().await.success());

        let batches = eventually("spans", async || {
            Some(collector.0.lock().unwrap().clone()).filter(|it| !it.is_empty())
        })
        .await;
        let mut spans: Vec<_> = batches
            .iter()
            .flat_map(|batch| &batch.scope_spans)
            .flat_map(|scope| &scope.spans)
            .collect();
        spans.sort_by_key(|span| &span.name);
        let names: Vec<_> = spans.iter().map(|span| span.name.as_str()).collect();
        assert_eq!(
            names,
            ["GET /v1/board.svg", "fourcast.v1.AnalysisService/GetState"],
            "{protocol}"
        );
        assert_eq!(spans[0].trace_id, TRACE_ID.to_be_bytes());
        assert_eq!(spans[0].parent_span_id, 0xb7_u64.to_be_bytes());
        assert!(format!("{:?}", batches[0].resource).contains("StringValue(\"fourcast\")"));
        assert!(!format!("{batches:?}").contains("secret"));
    }
}

#[cfg(unix)]
#[tokio::test]
async fn spans_have_the_attributes_of_the_current_conventions() {
    let (collector, url) = Collector::start().await;
    let mut service = Service::spawn(binary().env("OTEL_EXPORTER_OTLP_ENDPOINT", url)).await;
    service.get("/v1/state?moves=4").await;
    service
        .grpc()
        .await
        .get_state(state_of("8"))
        .await
        .unwrap_err();
    service.terminate();
    service.exit().await;

    let batches = collector.0.lock().unwrap().clone();
    let spans = batches
        .iter()
        .flat_map(|batch| &batch.scope_spans)
        .flat_map(|scope| &scope.spans);
    let attributes: Vec<_> = spans
        .flat_map(|span| &span.attributes)
        .map(|it| format!("{} {:?}", it.key, it.value))
        .collect();
    for (key, value) in [
        ("url.path", "\"/v1/state\""),
        ("server.address", "\"127.0.0.1\""),
        ("network.protocol.version", "\"1.1\""),
        ("rpc.system.name", "\"grpc\""),
        ("rpc.method", "\"fourcast.v1.AnalysisService/GetState\""),
        ("rpc.response.status_code", "\"INVALID_ARGUMENT\""),
    ] {
        assert!(
            attributes
                .iter()
                .any(|found| found.starts_with(key) && found.contains(value)),
            "{key}: {attributes:?}"
        );
    }
}

#[tokio::test]
async fn a_failing_export_and_unsupported_settings_are_logged() {
    let (_collector, url) = Collector::start().await;
    let settings = [
        ("OTEL_TRACES_SAMPLER", "xray"),
        ("OTEL_EXPORTER_OTLP_PROTOCOL", "http/json"),
        ("OTEL_PROPAGATORS", "tracecontext,b3"),
        ("OTEL_TRACES_EXPORTER", "otlp,zipkin"),
        ("OTEL_BSP_MAX_QUEUE_SIZE", "many"),
    ];
    let mut command = binary();
    command.envs(settings).env(
        "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT",
        format!("{url}/v1/traces/wrong"),
    );
    command.env("OTEL_BSP_SCHEDULE_DELAY", "10");
    let service = Service::spawn(&mut command).await;
    service.get("/v1/state").await;
    service
        .logged("name", "BatchSpanProcessor.ExportError")
        .await;
    for (name, _) in settings {
        assert!(service.log().contains(name), "{name}");
    }
}

//! The record of one request: its id, its metrics, its span and its line in the log.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, Response};
use opentelemetry::propagation::{Extractor, TextMapPropagator};
use opentelemetry::trace::{Span as _, SpanKind, Status, TraceContextExt, TraceId, Tracer};
use opentelemetry::{Context, KeyValue};
use opentelemetry_sdk::propagation::TraceContextPropagator;
use opentelemetry_sdk::trace::{SdkTracer, Span};
use tracing::Level;

use crate::edge::grpc;
use crate::error::{Error, ErrorCode, grpc_code};
use crate::metrics::{CALLER_LEFT, OTHER, Protocol, RequestTimer};

/// The header that carries a request's id, both ways.
pub const X_REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_ID_BYTES: usize = 128;
/// An answer that takes this long is logged at the default level.
const SLOW: Duration = Duration::from_millis(100);

/// One request. It is written down when dropped: after its answer is sent, or when its caller leaves.
pub struct RequestRecord {
    id: HeaderValue,
    question: &'static str,
    protocol: Protocol,
    started: Instant,
    timer: Option<RequestTimer>,
    trace_id: Option<TraceId>,
    span: Option<Box<Span>>,
    status: u16,
    error: Option<(ErrorCode, Level, String)>,
}

impl RequestRecord {
    /// Opens the record. A question gets a span if there is a tracer; probes and pages would only be noise.
    pub fn new(
        request: &Parts,
        question: &'static str,
        protocol: Protocol,
        timer: RequestTimer,
        tracer: Option<&SdkTracer>,
    ) -> Self {
        let parent = request
            .headers
            .contains_key("traceparent")
            .then(|| TraceContextPropagator::new().extract_with_context(&Context::new(), &Headers(&request.headers)));
        let span = tracer
            .filter(|_| question != OTHER)
            .map(|tracer| Box::new(start_span(tracer, request, protocol, parent.as_ref().unwrap_or(&Context::new()))));
        let own_trace = span.as_ref().map(|span| span.span_context().trace_id());
        let trace_id = own_trace.or_else(|| parent.map(|parent| parent.span().span_context().trace_id()));
        Self {
            id: request.headers.get(X_REQUEST_ID).filter(|id| is_plain(id)).cloned().unwrap_or_else(new_id),
            question,
            protocol,
            started: Instant::now(),
            timer: Some(timer),
            trace_id: trace_id.filter(|&id| id != TraceId::INVALID),
            span,
            status: CALLER_LEFT,
            error: None,
        }
    }

    /// The caller's id for the request if it gave a plain one, else a random one.
    pub fn id(&self) -> &HeaderValue {
        &self.id
    }

    /// Notes how the request was answered.
    pub fn answered<B>(&mut self, response: &Response<B>) {
        let extensions = response.extensions();
        let error =
            extensions.get::<Arc<Error>>().map(Arc::as_ref).or_else(|| extensions.get().and_then(grpc::error_of));
        self.status = error.map_or(response.status().as_u16(), |error| error.code().status());
        self.error = error.map(|error| (error.code(), error.log_level(), error.to_string()));
    }

    fn log(&self) {
        let elapsed = self.started.elapsed();
        let (code, level, detail) = match &self.error {
            Some((code, level, detail)) => (Some(code), *level, Some(detail.as_str())),
            None => (None, if elapsed >= SLOW { Level::INFO } else { Level::DEBUG }, None),
        };
        macro_rules! line {
            ($level:expr) => {
                tracing::event!(
                    $level,
                    request_id = self.id.to_str().unwrap_or_default(),
                    trace_id = self.trace_id.map(tracing::field::display),
                    question = self.question,
                    protocol = <&str>::from(self.protocol),
                    status = self.status,
                    code = code.map(|code| code.name()),
                    detail,
                    duration_ms = elapsed.as_micros() as f64 / 1000.0,
                    "request"
                )
            };
        }
        match level {
            Level::ERROR => line!(Level::ERROR),
            Level::WARN => line!(Level::WARN),
            Level::INFO => line!(Level::INFO),
            _ => line!(Level::DEBUG),
        }
    }

    fn end_span(&self, mut span: Span) {
        let code = self.error.as_ref().map(|&(code, ..)| code);
        span.set_attribute(KeyValue::new("fourcast.request_id", self.id.to_str().unwrap_or_default().to_owned()));
        span.set_attribute(KeyValue::new("fourcast.question", self.question));
        span.set_attribute(match self.protocol {
            Protocol::Json => KeyValue::new("http.response.status_code", i64::from(self.status)),
            _ if self.status == CALLER_LEFT => KeyValue::new("rpc.grpc.status_code", tonic::Code::Cancelled as i64),
            _ => KeyValue::new("rpc.grpc.status_code", code.map_or(tonic::Code::Ok, grpc_code) as i64),
        });
        if let Some(code) = code {
            span.set_attribute(KeyValue::new("error.type", code.name()));
            if code.status() >= 500 {
                span.set_status(Status::error(code.title()));
            }
        }
        span.end();
    }
}

impl Drop for RequestRecord {
    fn drop(&mut self) {
        if let Some(timer) = self.timer.take() {
            timer.finish(self.status);
        }
        if let Some(span) = self.span.take() {
            self.end_span(*span);
        }
        self.log();
    }
}

/// The path is one of the known routes. The query string is left out, since it may hold a key.
fn start_span(tracer: &SdkTracer, request: &Parts, protocol: Protocol, parent: &Context) -> Span {
    let path = request.uri.path();
    let (name, attributes) = if protocol == Protocol::Json {
        let is_usual = matches!(request.method, Method::GET | Method::HEAD | Method::POST | Method::OPTIONS);
        let method = if is_usual { request.method.as_str() } else { "_OTHER" };
        (format!("{method} {path}"), [("http.request.method", method), ("http.route", path), ("url.scheme", "http")])
    } else {
        let name = path.trim_start_matches('/');
        let (service, method) = name.split_once('/').unwrap_or_default();
        (name.to_owned(), [("rpc.system", "grpc"), ("rpc.service", service), ("rpc.method", method)])
    };
    let attributes = attributes.map(|(key, value)| KeyValue::new(key, value.to_owned()));
    tracer.span_builder(name).with_kind(SpanKind::Server).with_attributes(attributes).start_with_context(tracer, parent)
}

fn is_plain(id: &HeaderValue) -> bool {
    (1..=MAX_ID_BYTES).contains(&id.len())
        && id.as_bytes().iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:=+/".contains(byte))
}

fn new_id() -> HeaderValue {
    format!("{:032x}", fastrand::u128(..)).try_into().expect("hexadecimal digits are valid in a header")
}

struct Headers<'a>(&'a HeaderMap);

impl Extractor for Headers<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name)?.to_str().ok()
    }

    fn keys(&self) -> Vec<&str> {
        self.0.keys().map(HeaderName::as_str).collect()
    }
}

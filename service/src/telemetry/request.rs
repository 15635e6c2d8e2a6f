//! The record of one request: its id, its metrics, its span and its line in the log.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue};
use axum::response::Response;
use opentelemetry::trace::{Span as _, TraceContextExt, TraceId};
use opentelemetry_sdk::trace::{SdkTracer, Span};
use tracing::Level;

use super::span;
use crate::edge::grpc;
use crate::error::Error;
use crate::metrics::{CALLER_LEFT, Metrics, OTHER, Protocol, RequestTimer};

/// The header that carries a request's id, both ways.
const X_REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_ID_BYTES: usize = 128;
/// An answer that takes this long is logged at the default level.
const SLOW: Duration = Duration::from_millis(100);

/// Where requests are written down.
pub struct Recorder {
    pub metrics: Arc<Metrics>,
    pub tracer: Option<SdkTracer>,
}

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
    error: Option<Box<Error>>,
}

impl Recorder {
    /// Opens a record. A question gets a span if there is a tracer; probes and pages would only be noise.
    pub fn open(
        &self,
        request: &Request,
        peer: IpAddr,
        question: Option<&'static str>,
        protocol: Protocol,
    ) -> RequestRecord {
        let parent = span::parent(request.headers());
        let tracer = self.tracer.as_ref().filter(|_| question.is_some());
        let span = tracer.map(|tracer| {
            Box::new(span::start(
                tracer,
                request,
                peer,
                protocol,
                parent.as_ref(),
            ))
        });
        let own_trace = span.as_ref().map(|span| span.span_context().trace_id());
        let trace_id =
            own_trace.or_else(|| parent.map(|parent| parent.span().span_context().trace_id()));
        let question = question.unwrap_or(OTHER);
        RequestRecord {
            id: request
                .headers()
                .get(X_REQUEST_ID)
                .filter(|id| is_plain(id))
                .cloned()
                .unwrap_or_else(new_id),
            question,
            protocol,
            started: Instant::now(),
            timer: Some(self.metrics.request(question, protocol)),
            trace_id: trace_id.filter(|&id| id != TraceId::INVALID),
            span,
            status: CALLER_LEFT,
            error: None,
        }
    }
}

impl RequestRecord {
    /// Notes how the request was answered. The response gets its id.
    pub fn answered(&mut self, response: &mut Response) {
        let extensions = response.extensions();
        let error = extensions
            .get::<Error>()
            .or_else(|| extensions.get().and_then(grpc::error_of));
        self.status = error.map_or(response.status().as_u16(), |error| error.code().status());
        self.error = error.cloned().map(Box::new);
        response
            .headers_mut()
            .insert(X_REQUEST_ID, unindexed(self.id.clone()));
    }

    fn log(&self) {
        let elapsed = self.started.elapsed();
        let error = self.error.as_deref();
        let level = match error {
            Some(error) => error.log_level(),
            None if elapsed >= SLOW => Level::INFO,
            None => Level::DEBUG,
        };
        // A line's level must be a constant.
        macro_rules! line {
            ($level:expr) => {
                tracing::event!(
                    $level,
                    request_id = self.id.to_str().unwrap_or_default(),
                    trace_id = self.trace_id.map(tracing::field::display),
                    question = self.question,
                    protocol = <&str>::from(self.protocol),
                    status = self.status,
                    code = error.map(|error| error.code().name()),
                    detail = error.map(tracing::field::display),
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
}

impl Drop for RequestRecord {
    fn drop(&mut self) {
        if let Some(timer) = self.timer.take() {
            timer.finish(self.status);
        }
        if let Some(span) = self.span.take() {
            let id = self.id.to_str().unwrap_or_default();
            let code = self.error.as_ref().map(|error| error.code());
            span::end(*span, id, self.question, self.protocol, self.status, code);
        }
        self.log();
    }
}

/// Keeps a value that never repeats out of HTTP/2's header table, where it would only push out those that do.
pub fn unindexed(mut value: HeaderValue) -> HeaderValue {
    value.set_sensitive(true);
    value
}

fn is_plain(id: &HeaderValue) -> bool {
    (1..=MAX_ID_BYTES).contains(&id.len())
        && id
            .as_bytes()
            .iter()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-_.:=+/".contains(byte))
}

fn new_id() -> HeaderValue {
    let mut digits = [0; 32];
    hex::encode_to_slice(fastrand::u128(..).to_be_bytes(), &mut digits)
        .expect("each byte has room for two digits");
    HeaderValue::from_bytes(&digits).expect("hexadecimal digits are valid in a header")
}

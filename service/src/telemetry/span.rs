//! A question's span, with the attributes that OpenTelemetry's conventions name for HTTP and gRPC servers.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::header::{HOST, USER_AGENT};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Version};
use opentelemetry::propagation::{Extractor, TextMapPropagator};
use opentelemetry::trace::{Span as _, SpanKind, Status, Tracer};
use opentelemetry::{Context, KeyValue};
use opentelemetry_sdk::propagation::TraceContextPropagator;
use opentelemetry_sdk::trace::{SdkTracer, Span};
use tonic::Code;

use crate::error::{ErrorCode, grpc_code};
use crate::metrics::{CALLER_LEFT, Protocol};

/// A longer header is left out, since thousands of spans may wait for a collector.
const MAX_TEXT_BYTES: usize = 512;

/// The caller's trace, if it names one.
pub fn parent(headers: &HeaderMap) -> Option<Context> {
    let extract =
        || TraceContextPropagator::new().extract_with_context(&Context::new(), &Headers(headers));
    headers.contains_key("traceparent").then(extract)
}

/// Starts the span of a question. The path is one of the known routes. The query string is left out, since it may hold a key.
pub fn start(
    tracer: &SdkTracer,
    request: &Request,
    peer: IpAddr,
    protocol: Protocol,
    parent: Option<&Context>,
) -> Span {
    let path = request.uri().path();
    let headers = Headers(request.headers());
    let peer = peer.to_canonical().to_string();
    let authority = request
        .uri()
        .authority()
        .map(Authority::as_str)
        .or(headers.get(HOST.as_str()));
    let server = authority
        .filter(|text| text.len() <= MAX_TEXT_BYTES)
        .and_then(|text| text.parse::<Authority>().ok());
    let version = match request.version() {
        Version::HTTP_10 => "1.0",
        Version::HTTP_11 => "1.1",
        _ => "2",
    };
    let mut texts = vec![
        ("network.peer.address", &*peer),
        ("network.protocol.version", version),
    ];
    texts.extend(
        server
            .as_ref()
            .map(|server| ("server.address", server.host())),
    );
    texts.extend(
        headers
            .get(USER_AGENT.as_str())
            .map(|agent| ("user_agent.original", agent)),
    );
    let name = if protocol == Protocol::Json {
        let method = matches!(*request.method(), Method::GET | Method::HEAD | Method::POST)
            .then(|| request.method().as_str());
        texts.push(("http.request.method", method.unwrap_or("_OTHER")));
        texts.extend([
            ("http.route", path),
            ("url.path", path),
            ("url.scheme", "http"),
        ]);
        format!("{} {path}", method.unwrap_or("HTTP"))
    } else {
        let method = path.trim_start_matches('/');
        texts.extend([("rpc.system.name", "grpc"), ("rpc.method", method)]);
        method.to_owned()
    };
    let port = server
        .as_ref()
        .and_then(Authority::port_u16)
        .map(|port| KeyValue::new("server.port", i64::from(port)));
    let attributes = texts
        .into_iter()
        .map(|(key, text)| KeyValue::new(key, text.to_owned()))
        .chain(port);
    let span = tracer
        .span_builder(name)
        .with_kind(SpanKind::Server)
        .with_attributes(attributes);
    span.start_with_context(tracer, parent.unwrap_or(&Context::new()))
}

/// Ends the span of a request that had this HTTP status, or the gRPC status that stands for it.
pub fn end(
    mut span: Span,
    id: &str,
    question: &'static str,
    protocol: Protocol,
    status: u16,
    code: Option<ErrorCode>,
) {
    span.set_attribute(KeyValue::new("fourcast.request_id", id.to_owned()));
    span.set_attribute(KeyValue::new("fourcast.question", question));
    if protocol == Protocol::Json {
        span.set_attribute(KeyValue::new(
            "http.response.status_code",
            i64::from(status),
        ));
    } else {
        let code = if status == CALLER_LEFT {
            Code::Cancelled
        } else {
            code.map_or(Code::Ok, grpc_code)
        };
        span.set_attribute(KeyValue::new("rpc.response.status_code", grpc_name(code)));
    }
    if let Some(code) = code {
        span.set_attribute(KeyValue::new("error.type", code.name()));
        let is_server_error = code.status() >= StatusCode::INTERNAL_SERVER_ERROR.as_u16();
        if is_server_error {
            span.set_status(Status::error(code.title()));
        }
    }
    span.end();
}

/// A code as gRPC's specification writes it, such as `INVALID_ARGUMENT`.
fn grpc_name(code: Code) -> String {
    let mut name = String::new();
    for letter in format!("{code:?}").chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_uppercase());
    }
    name
}

struct Headers<'a>(&'a HeaderMap);

impl Extractor for Headers<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        self.0
            .get(name)
            .filter(|value| value.len() <= MAX_TEXT_BYTES)?
            .to_str()
            .ok()
    }

    fn keys(&self) -> Vec<&str> {
        self.0.keys().map(HeaderName::as_str).collect()
    }
}

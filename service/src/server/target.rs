//! What a request is for, as far as the server must know before it routes it.

use axum::http::Method;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use fourcast_questions::{Access, Endpoint};

use crate::edge::endpoints;
use crate::metrics::Protocol;

const ANALYSIS_SERVICE: &str = "/fourcast.v1.AnalysisService/";

/// A request's question and protocol.
#[derive(Clone, Copy)]
pub struct Target {
    pub endpoint: Option<&'static Endpoint>,
    pub protocol: Protocol,
}

impl Target {
    /// Tells from the path and the content type. A JSON route is JSON whatever its content type says.
    pub fn of(request: &Parts) -> Self {
        let path = request.uri.path();
        // A preflight asks no question, whatever its path.
        let endpoint = endpoints().find(|endpoint| endpoint.path == path).filter(|_| request.method != Method::OPTIONS);
        let content_type = request.headers.get(CONTENT_TYPE).map_or(&[][..], |value| value.as_bytes());
        if endpoint.is_some() || request.method != Method::POST || !content_type.starts_with(b"application/grpc") {
            return Self { endpoint, protocol: Protocol::Json };
        }
        let protocol =
            if content_type.starts_with(b"application/grpc-web") { Protocol::GrpcWeb } else { Protocol::Grpc };
        Self {
            endpoint: path.strip_prefix(ANALYSIS_SERVICE).and_then(|rpc| endpoints().find(|it| it.rpc == Some(rpc))),
            protocol,
        }
    }

    /// Whether it asks a question, and so needs a key when keys are on. Probes, metrics, pages and schemas do not.
    pub fn is_question(self) -> bool {
        self.endpoint.is_some()
    }

    /// Whether it can start a search, and so falls under the rate limit.
    pub fn can_search(self) -> bool {
        self.endpoint.is_some_and(|endpoint| endpoint.access == Access::KeyAndRateLimit)
    }

    /// Whether its callers cannot set a header, and so may put their key in the query string.
    pub fn takes_key_in_query(self) -> bool {
        self.protocol == Protocol::Json && self.endpoint.is_some_and(Endpoint::takes_key_in_query)
    }
}

/// Whether a path is that of a liveness or readiness probe.
pub fn is_probe(path: &str) -> bool {
    matches!(path, "/healthz" | "/readyz" | "/grpc.health.v1.Health/Check")
}

/// Whether a path is that of a call whose requests come one by one, so that its body cannot be read beforehand.
pub fn is_streaming(path: &str) -> bool {
    path.starts_with("/grpc.reflection.")
}

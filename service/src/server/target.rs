//! What a request is for, as far as the server must know before it routes it.

use axum::http::Method;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;

use crate::metrics::{Protocol, Route};

const ANALYSIS_SERVICE: &str = "/fourcast.v1.AnalysisService/";

/// A request's question and protocol.
#[derive(Clone, Copy)]
pub struct Target {
    pub route: Route,
    pub protocol: Protocol,
}

impl Target {
    /// Tells from the path and the content type. A JSON route is JSON whatever its content type says.
    pub fn of(request: &Parts) -> Self {
        let path = request.uri.path();
        // A preflight asks no question, whatever its path.
        let route = if request.method == Method::OPTIONS { Route::Other } else { json_route(path) };
        let content_type = request.headers.get(CONTENT_TYPE).map_or(&[][..], |value| value.as_bytes());
        if route != Route::Other || request.method != Method::POST || !content_type.starts_with(b"application/grpc") {
            return Self { route, protocol: Protocol::Json };
        }
        let protocol =
            if content_type.starts_with(b"application/grpc-web") { Protocol::GrpcWeb } else { Protocol::Grpc };
        Self { route: path.strip_prefix(ANALYSIS_SERVICE).map_or(Route::Other, grpc_route), protocol }
    }

    /// Whether it asks a question, and so needs a key when keys are on. Probes, metrics, pages and schemas do not.
    pub fn is_question(self) -> bool {
        self.route != Route::Other
    }

    /// Whether it can start a search, and so falls under the rate limit.
    pub fn can_search(self) -> bool {
        !matches!(self.route, Route::Rules | Route::State | Route::Other)
    }

    /// Whether its callers cannot set a header, and so may put their key in the query string.
    pub fn takes_key_in_query(self) -> bool {
        self.protocol == Protocol::Json
            && matches!(self.route, Route::Stream | Route::Picture | Route::LegacySolve | Route::Connectx)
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

fn json_route(path: &str) -> Route {
    match path {
        "/v1/rules" => Route::Rules,
        "/v1/state" => Route::State,
        "/v1/move" => Route::Move,
        "/v1/hint" => Route::Hint,
        "/v1/solve" => Route::Solve,
        "/v1/solve/stream" => Route::Stream,
        "/v1/review" => Route::Review,
        "/v1/batch" => Route::Batch,
        "/v1/board.svg" | "/v1/board.png" => Route::Picture,
        "/solve" => Route::LegacySolve,
        "/connectx" => Route::Connectx,
        _ => Route::Other,
    }
}

fn grpc_route(method: &str) -> Route {
    match method {
        "ListRules" => Route::Rules,
        "GetState" => Route::State,
        "ChooseMove" => Route::Move,
        "GetHint" => Route::Hint,
        "Solve" => Route::Solve,
        "WatchSolve" => Route::Stream,
        "ReviewGame" => Route::Review,
        "RunBatch" => Route::Batch,
        _ => Route::Other,
    }
}

//! What happens to every request, whatever its route: its record, CORS and compression.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{CONTENT_LENGTH, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::response::Response;
use futures_util::FutureExt;
use hyper::body::Incoming;
use opentelemetry_sdk::trace::SdkTracer;
use tower::{ServiceBuilder, ServiceExt};
use tower_http::cors::CorsLayer;

use super::activity::Activity;
use super::body::Holding;
use super::gate::Gate;
use super::target::Target;
use crate::analysis::Analysis;
use crate::metrics::{OTHER, Protocol};
use crate::telemetry::{RequestRecord, X_REQUEST_ID};

/// The connection that a request came on.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// Whether it is one too many, and is open only to be told so.
    pub past_limit: bool,
    pub activity: Arc<Activity>,
}

/// The entry to one port's routes.
pub struct Front {
    pub gate: Gate,
    pub cors: CorsLayer,
    pub analysis: Analysis,
    pub tracer: Option<SdkTracer>,
}

impl Front {
    /// Answers one request.
    pub async fn handle(&self, request: hyper::Request<Incoming>, peer: &Peer) -> Response {
        let busy = peer.activity.begin();
        let (parts, body) = request.into_parts();
        let target = Target::of(&parts);
        let question = target.endpoint.map_or(OTHER, |endpoint| endpoint.name);
        let timer = self.analysis.metrics().request(question, target.protocol);
        let mut record = RequestRecord::new(&parts, question, target.protocol, timer, self.tracer.as_ref());

        let request = Request::from_parts(parts, Body::new(body));
        let mut response = match target.protocol {
            Protocol::Grpc => self.gate.pass(request, target, peer).await,
            Protocol::Json | Protocol::GrpcWeb => self.pass_as_web(request, target, peer).await,
        };
        response.headers_mut().insert(X_REQUEST_ID, unindexed(record.id().clone()));
        record.answered(&response);
        response.map(|body| Body::new(Holding::new(body, (record, busy))))
    }

    /// Adds what browsers and web caches need, and native gRPC has no use for.
    async fn pass_as_web(&self, request: Request, target: Target, peer: &Peer) -> Response {
        let service = ServiceBuilder::new()
            .layer(&self.cors)
            .service_fn(move |request| self.gate.pass(request, target, peer).map(Ok::<_, Infallible>));
        let Ok(mut response) = service.oneshot(request).await;
        response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        if response.status() == StatusCode::NOT_MODIFIED {
            response.headers_mut().remove(CONTENT_LENGTH);
        }
        response
    }
}

/// Keeps a value that never repeats out of HTTP/2's header table, where it would only push out those that do.
pub fn unindexed(mut value: HeaderValue) -> HeaderValue {
    value.set_sensitive(true);
    value
}

//! One port's routes, each behind its layers. A route is a question, which needs a key, unless it is declared open.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{Method, Uri};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use fourcast_questions::Endpoint;
use tonic_web::GrpcWebLayer;
use tower::ServiceBuilder;
use tower_http::cors::CorsLayer;

use super::access::{self, Callers};
use super::{body, cors, representation, rpc};
use crate::edge::Route;
use crate::error::Error;
use crate::metrics::Protocol;
use crate::telemetry::Recorder;

/// What the layers need to know of a route.
#[derive(Clone, Copy)]
pub struct Policy {
    pub kind: Kind,
    pub is_rpc: bool,
}

/// What a route is for.
#[derive(Clone, Copy)]
pub enum Kind {
    Question(&'static Endpoint),
    /// It needs no key.
    Open,
    /// It needs no key, and is answered however full the service is.
    Probe,
    /// It needs no key, and its requests come one by one, so its body cannot be read beforehand.
    OpenStream,
}

impl Policy {
    /// The question that the route asks.
    pub fn endpoint(self) -> Option<&'static Endpoint> {
        if let Kind::Question(endpoint) = self.kind {
            Some(endpoint)
        } else {
            None
        }
    }

    /// A JSON route is JSON whatever its content type says.
    pub fn protocol(self, request: &Request) -> Protocol {
        if self.is_rpc {
            rpc::protocol(request)
        } else {
            Protocol::Json
        }
    }
}

/// The routes of one port, as they are put together.
#[derive(Clone)]
pub struct Routes {
    pub router: Router,
    pub recorder: Arc<Recorder>,
    pub cors: Arc<CorsLayer>,
    pub callers: Arc<Callers>,
    pub body_time: Duration,
}

impl Routes {
    /// Adds questions.
    pub fn questions(self, routes: Vec<Route>) -> Self {
        routes.into_iter().fold(
            self,
            |all,
             Route {
                 endpoint,
                 path,
                 handler,
             }| {
                let policy = Policy {
                    kind: Kind::Question(endpoint),
                    is_rpc: path != endpoint.path,
                };
                all.add(policy, Router::new().route(&path, handler))
            },
        )
    }

    /// Adds plain HTTP routes that ask no question.
    pub fn http(self, kind: Kind, routes: Router) -> Self {
        self.add(
            Policy {
                kind,
                is_rpc: false,
            },
            routes,
        )
    }

    /// Adds gRPC methods that ask no question.
    pub fn rpc(self, kind: Kind, routes: Router) -> Self {
        self.add(Policy { kind, is_rpc: true }, routes)
    }

    /// The router, which refuses other paths in the protocol of the request.
    pub fn finish(self) -> Router {
        let unknown = Router::new().fallback(async |uri: Uri| Error::NotFound(uri.path().into()));
        let unknown = self.outer_layers(
            Policy {
                kind: Kind::Open,
                is_rpc: true,
            },
            unknown,
        );
        // Giving the state now makes each route once, in place of once for every request.
        self.router
            .fallback_service(unknown.with_state::<()>(()))
            .with_state(())
    }

    fn add(self, policy: Policy, routes: Router) -> Self {
        let read_body =
            ServiceBuilder::new().layer(from_fn_with_state((self.body_time, policy), body::read));
        let routes = routes
            .method_not_allowed_fallback(async |method: Method| Error::MethodNotAllowed(method));
        let routes = match policy.is_rpc {
            true => routes.route_layer(read_body.layer(GrpcWebLayer::new())),
            false => routes.route_layer(read_body.layer(from_fn(representation::choose))),
        };
        let routes = self.outer_layers(policy, routes);
        Self {
            router: self.router.merge(routes),
            ..self
        }
    }

    fn outer_layers(&self, policy: Policy, routes: Router) -> Router {
        let admit = from_fn_with_state((Arc::clone(&self.callers), policy), access::admit);
        let layers = ServiceBuilder::new()
            .layer(from_fn_with_state(
                (Arc::clone(&self.recorder), policy),
                record,
            ))
            .layer(from_fn_with_state(
                (Arc::clone(&self.cors), policy),
                cors::serve_browsers,
            ));
        match policy.is_rpc {
            true => routes.layer(layers.layer(from_fn(rpc::translate)).layer(admit)),
            false => routes.layer(layers.layer(admit)),
        }
    }
}

async fn record(
    State((recorder, policy)): State<(Arc<Recorder>, Policy)>,
    request: Request,
    next: Next,
) -> axum::response::Response {
    let protocol = policy.protocol(&request);
    // A preflight asks no question, whatever its path, and nor does plain HTTP at the path of an RPC.
    let asks = request.method() != Method::OPTIONS && policy.is_rpc == (protocol != Protocol::Json);
    let question = policy
        .endpoint()
        .filter(|_| asks)
        .map(|endpoint| endpoint.name);
    let peer = super::transfer::Transfer::of(&request).connection().address;
    let record = recorder.open(&request, peer, question, protocol);
    record.answered(next.run(request).await)
}

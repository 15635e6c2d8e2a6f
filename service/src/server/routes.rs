//! The routers of both protocols, and the choice between them.

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderValue, Method, Uri, Version};
use axum::response::{IntoResponse, Response};
use fourcast_proto::v1::analysis_service_server::SERVICE_NAME;
use tonic::Status;
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};
use tonic_web::{GrpcWebLayer, GrpcWebService};
use tower::{Layer, ServiceExt};

use crate::analysis::Analysis;
use crate::edge::{self, grpc};
use crate::error::Error;
use crate::metrics::Protocol;

/// The largest message to health or reflection, whose requests hold one name.
const MAX_NAME_BYTES: usize = 16 << 10;

/// Every route of one port.
pub struct Routes {
    http: Router,
    grpc: GrpcWebService<Router>,
}

impl Routes {
    /// Gives both routers the contract's errors for what they do not know.
    pub fn new(http: Router, grpc: Router) -> Self {
        let not_found = |uri: Uri| Error::NotFound(uri.path().into());
        let http = http
            .fallback(async move |uri| not_found(uri))
            .method_not_allowed_fallback(async |method: Method| Error::MethodNotAllowed(method))
            .layer(axum::middleware::from_fn(super::representation::choose));
        let grpc = grpc.fallback(async move |uri| Status::from(not_found(uri)).into_http::<Body>());
        // Giving the state now makes each route once, in place of once for every request.
        Self { http: http.with_state(()), grpc: GrpcWebLayer::new().layer(grpc.with_state(())) }
    }

    /// Passes a request to its route.
    pub async fn call(&self, protocol: Protocol, request: Request) -> Result<Response, Error> {
        if protocol == Protocol::Json {
            let Ok(response) = self.http.clone().oneshot(request).await;
            return Ok(response);
        }
        if protocol == Protocol::Grpc && request.version() != Version::HTTP_2 {
            return Err(Error::Malformed("gRPC needs HTTP/2. Over HTTP/1.1, use gRPC-Web or JSON.".into()));
        }
        let uri = request.uri().clone();
        let Ok(response) = self.grpc.clone().oneshot(request).await;
        // A known service refuses an unknown method with a bare status.
        let is_bare = response.extensions().get::<Status>().is_none();
        if is_bare && response.headers().get(Status::GRPC_STATUS).is_some_and(|code| code == "12") {
            return Err(Error::NotFound(uri.path().into()));
        }
        response.extensions().get().and_then(grpc::explain).map_or_else(|| Ok(response.map(Body::new)), Err)
    }
}

/// An error as a response in the protocol of the request, whose content type is given.
pub fn refusal(protocol: Protocol, content_type: Option<HeaderValue>, error: Error) -> Response {
    if protocol == Protocol::Json {
        return error.into_response();
    }
    let mut response = Status::from(error).into_http();
    if let Some(content_type) = content_type {
        response.headers_mut().insert(CONTENT_TYPE, content_type);
    }
    response
}

/// The analysis service, with health and both versions of reflection.
pub fn grpc_services(analysis: Analysis, health: HealthReporter) -> Router {
    let reflection = || {
        [
            fourcast_proto::FILE_DESCRIPTOR_SET,
            tonic_health::pb::FILE_DESCRIPTOR_SET,
            tonic_types::pb::FILE_DESCRIPTOR_SET,
        ]
        .into_iter()
        .fold(tonic_reflection::server::Builder::configure(), |builder, set| {
            builder.register_encoded_file_descriptor_set(set)
        })
    };
    const EMBEDDED: &str = "the embedded descriptors are valid";
    let health = HealthServer::new(HealthService::from_health_reporter(health));
    tonic::service::Routes::from(edge::router(grpc::routes(&analysis)))
        .add_service(health.max_decoding_message_size(MAX_NAME_BYTES))
        .add_service(reflection().build_v1().expect(EMBEDDED).max_decoding_message_size(MAX_NAME_BYTES))
        .add_service(reflection().build_v1alpha().expect(EMBEDDED).max_decoding_message_size(MAX_NAME_BYTES))
        .into_axum_router()
}

/// The names that gRPC health answers for: the whole server, and its one service.
pub const HEALTH_NAMES: [&str; 2] = ["", SERVICE_NAME];

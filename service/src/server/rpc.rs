//! What only gRPC needs: the layer that speaks it, and its standard services.

use axum::Router;
use axum::extract::Request;
use axum::http::header::{ACCEPT, CONTENT_TYPE};
use axum::http::{HeaderValue, Method, Version};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use fourcast_proto::current::analysis_service_server::SERVICE_NAME;
use tonic::Status;
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};

use super::routes::{Kind, Routes};
use crate::edge::grpc;
use crate::error::Error;
use crate::metrics::Protocol;

/// The names that gRPC health answers for: the whole server, and its one service.
pub const HEALTH_NAMES: [&str; 2] = ["", SERVICE_NAME];
/// The largest message to health or reflection, whose requests hold one name.
const MAX_NAME_BYTES: usize = 16 << 10;

/// Whether a request's content type starts with this, in any letter case.
pub fn has_type(request: &Request, start: &str) -> bool {
    let named = request
        .headers()
        .get(CONTENT_TYPE)
        .and_then(|value| value.as_bytes().get(..start.len()));
    named.is_some_and(|named| named.eq_ignore_ascii_case(start.as_bytes()))
}

/// The protocol that a request says it is in.
pub fn protocol(request: &Request) -> Protocol {
    if request.method() != Method::POST || !has_type(request, "application/grpc") {
        Protocol::Json
    } else if has_type(request, "application/grpc-web") {
        Protocol::GrpcWeb
    } else {
        Protocol::Grpc
    }
}

/// The layer. It lets only gRPC through, and turns every refusal into a status with the contract's details.
pub async fn translate(mut request: Request, next: Next) -> Response {
    let protocol = protocol(&request);
    match protocol {
        Protocol::Json => return Error::NotFound(request.uri().path().into()).into_response(),
        // tonic-web knows its media types only in lower case and with no parameter, such as a charset.
        Protocol::GrpcWeb => [CONTENT_TYPE, ACCEPT].into_iter().for_each(|name| {
            if let Some(value) = request.headers_mut().get_mut(name) {
                let bare = value
                    .as_bytes()
                    .split(|&byte| byte == b';')
                    .next()
                    .unwrap_or_default()
                    .trim_ascii();
                *value = HeaderValue::from_bytes(&bare.to_ascii_lowercase())
                    .expect("the whole was valid");
            }
        }),
        Protocol::Grpc => {}
    }
    let content_type = request.headers()[CONTENT_TYPE].clone();
    let error = if protocol == Protocol::Grpc && request.version() != Version::HTTP_2 {
        Error::Malformed("gRPC needs HTTP/2. Over HTTP/1.1, use gRPC-Web or JSON.".into())
    } else {
        let mut response = next.run(request).await;
        match response
            .extensions_mut()
            .remove()
            .or_else(|| response.extensions().get().and_then(grpc::explain))
        {
            Some(error) => error,
            None => return response,
        }
    };
    let mut response = Status::from(error).into_http();
    response.headers_mut().insert(CONTENT_TYPE, content_type);
    response
}

/// Adds health and both versions of reflection.
pub fn standard_services(routes: Routes, health: HealthReporter) -> Routes {
    const EMBEDDED: &str = "the embedded descriptors are valid";
    let reflection = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(fourcast_proto::FILE_DESCRIPTOR_SET)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
            .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
    };
    let v1 = reflection()
        .build_v1()
        .expect(EMBEDDED)
        .max_decoding_message_size(MAX_NAME_BYTES);
    let v1alpha = reflection()
        .build_v1alpha()
        .expect(EMBEDDED)
        .max_decoding_message_size(MAX_NAME_BYTES);
    let reflection = Router::new()
        .route_service(
            "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo",
            v1,
        )
        .route_service(
            "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
            v1alpha,
        );
    let health = HealthServer::new(HealthService::from_health_reporter(health))
        .max_decoding_message_size(MAX_NAME_BYTES);
    routes
        .rpc(
            Kind::Probe,
            Router::new().route_service("/grpc.health.v1.Health/Check", health.clone()),
        )
        .rpc(
            Kind::Open,
            Router::new().route_service("/grpc.health.v1.Health/Watch", health),
        )
        .rpc(Kind::OpenStream, reflection)
}

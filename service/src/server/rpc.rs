//! What only gRPC needs: its content types, its refusals and its standard services.

use axum::extract::Request;
use axum::http::header::{ACCEPT, CONTENT_TYPE};
use axum::http::{HeaderValue, Method, Version};
use axum::response::Response;
use axum::routing::post_service;
use fourcast_proto::current::analysis_service_server::SERVICE_NAME;
use tonic::Status;
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};

use super::routes::{Purpose, Routes};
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

/// Readies a request in gRPC or gRPC-Web for its handler, and returns the content type for a refusal.
pub fn prepare(request: &mut Request, protocol: Protocol) -> Result<HeaderValue, Box<Response>> {
    if protocol == Protocol::GrpcWeb {
        // tonic-web knows its media types only in lower case and with no parameter, such as a charset.
        for name in [CONTENT_TYPE, ACCEPT] {
            if let Some(value) = request.headers_mut().get_mut(name) {
                *value = bare_media_type(value);
            }
        }
    }
    let content_type = request.headers()[CONTENT_TYPE].clone();
    if protocol == Protocol::Grpc && request.version() != Version::HTTP_2 {
        let error =
            Error::Malformed("gRPC needs HTTP/2. Over HTTP/1.1, use gRPC-Web or JSON.".into());
        return Err(Box::new(respond(Err(error), content_type)));
    }
    Ok(content_type)
}

fn bare_media_type(value: &HeaderValue) -> HeaderValue {
    let mut parts = value.as_bytes().split(|&byte| byte == b';');
    let bare = parts.next().unwrap_or_default().trim_ascii();
    HeaderValue::from_bytes(&bare.to_ascii_lowercase()).expect("the whole was valid")
}

/// Turns every refusal, tonic's own included, into a status with the contract's details.
pub fn respond(outcome: Result<Response, Error>, content_type: HeaderValue) -> Response {
    let error = match outcome {
        Ok(response) => match response.extensions().get().and_then(grpc::explain) {
            Some(error) => error,
            None => return response,
        },
        Err(error) => error,
    };
    let mut response = Status::from(error).into_http();
    response.headers_mut().insert(CONTENT_TYPE, content_type);
    response
}

/// Adds health and both versions of reflection.
pub fn add_standard_services(routes: &mut Routes, health: HealthReporter) {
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
    let health = HealthServer::new(HealthService::from_health_reporter(health))
        .max_decoding_message_size(MAX_NAME_BYTES);
    let health = post_service(health);
    routes.add_rpc(
        "/grpc.health.v1.Health/Check",
        Purpose::Probe,
        health.clone(),
    );
    routes.add_rpc("/grpc.health.v1.Health/Watch", Purpose::Open, health);
    for (version, handler) in [("v1", post_service(v1)), ("v1alpha", post_service(v1alpha))] {
        let path = format!("/grpc.reflection.{version}.ServerReflection/ServerReflectionInfo");
        routes.add_rpc(&path, Purpose::OpenStream, handler);
    }
}

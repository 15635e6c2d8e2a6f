//! Which pages may call the service from a browser.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::header::{ORIGIN, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, HeaderValue, Method, Uri};
use axum::middleware::Next;
use axum::response::Response;
use tower::{Layer, ServiceExt};
use tower_http::cors::{AllowOrigin, CorsLayer};

use super::routes::Policy;
use crate::metrics::Protocol;

/// Named one by one, because a wildcard never covers `Authorization`.
const ALLOWED_HEADERS: [&str; 19] = [
    "authorization",
    "baggage",
    "cache-control",
    "content-type",
    "grpc-accept-encoding",
    "grpc-encoding",
    "grpc-timeout",
    "if-none-match",
    "last-event-id",
    "mcp-method",
    "mcp-name",
    "mcp-protocol-version",
    "pragma",
    "traceparent",
    "tracestate",
    "x-grpc-web",
    "x-request-id",
    "x-requested-with",
    "x-user-agent",
];
const EXPOSED_HEADERS: [&str; 7] = [
    "retry-after",
    "server-timing",
    "etag",
    "x-request-id",
    "grpc-status",
    "grpc-message",
    "grpc-status-details-bin",
];
const PREFLIGHT_LIFE: Duration = Duration::from_secs(86_400);

/// One entry of `--cors-origins`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Any,
    Exactly(HeaderValue),
}

impl FromStr for Origin {
    type Err = &'static str;

    /// Puts an origin in the form that browsers send, since any other would silently never match.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str =
            "an origin is a scheme and a host with no path, such as https://game.example, or *";
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        if matches!(text.as_str(), "*" | "any") {
            return Ok(Self::Any);
        }
        let uri: Uri = text.parse().map_err(|_| FORM)?;
        let origin = match (uri.scheme_str(), uri.authority()) {
            _ if uri.path() != "/" || text.contains(['*', '?', '#', '@']) => return Err(FORM),
            (Some("http"), Some(_)) => text.trim_end_matches(":80"),
            (Some("https"), Some(_)) => text.trim_end_matches(":443"),
            (Some(_), Some(_)) => &text,
            _ => return Err(FORM),
        };
        origin.parse().map(Self::Exactly).map_err(|_| FORM)
    }
}

/// The layer that answers preflights and marks answers for these origins.
pub fn layer(origins: &[Origin]) -> CorsLayer {
    let listed = origins.iter().map(|origin| match origin {
        Origin::Any => None,
        Origin::Exactly(origin) => Some(origin.clone()),
    });
    CorsLayer::new()
        .allow_origin(
            listed
                .collect::<Option<Vec<_>>>()
                .map_or_else(AllowOrigin::any, AllowOrigin::list),
        )
        .allow_methods([Method::GET, Method::HEAD, Method::POST])
        .allow_headers(ALLOWED_HEADERS.map(HeaderName::from_static))
        .expose_headers(EXPOSED_HEADERS.map(HeaderName::from_static))
        .max_age(PREFLIGHT_LIFE)
        .vary([ORIGIN])
}

/// Adds what browsers need, and native gRPC has no use for.
pub async fn serve_browsers(
    State((cors, policy)): State<(Arc<CorsLayer>, Policy)>,
    request: Request,
    next: Next,
) -> Response {
    if policy.protocol(&request) == Protocol::Grpc {
        return next.run(request).await;
    }
    let Ok(mut response) = cors.layer(next).oneshot(request).await;
    response
        .headers_mut()
        .insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn origins_are_put_as_browsers_send_them() {
        for written in [
            "https://game.example",
            " HTTPS://Game.Example/ ",
            "https://game.example:443",
        ] {
            assert_eq!(
                written.parse(),
                Ok(Origin::Exactly(HeaderValue::from_static(
                    "https://game.example"
                )))
            );
        }
        for written in [
            "game.example",
            "https://game.example/play",
            "https://*.example",
            "",
        ] {
            assert!(written.parse::<Origin>().is_err(), "{written}");
        }
    }
}

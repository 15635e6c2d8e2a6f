//! Which pages may call the service from a browser.

use std::convert::Infallible;
use std::str::FromStr;
use std::time::Duration;

use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ORIGIN, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use tower::{Layer, Service, service_fn};
use tower_http::cors::{AllowOrigin, CorsLayer};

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

/// The origins that may call, and the headers that tell browsers so.
pub struct Cors {
    /// Absent if any may.
    listed: Option<Vec<HeaderValue>>,
    layer: CorsLayer,
}

impl Cors {
    /// Lets these origins call.
    pub fn new(origins: &[Origin]) -> Self {
        let listed: Option<Vec<_>> = origins
            .iter()
            .map(|origin| match origin {
                Origin::Any => None,
                Origin::Exactly(origin) => Some(origin.clone()),
            })
            .collect();
        let layer = CorsLayer::new()
            .allow_origin(
                listed
                    .clone()
                    .map_or_else(AllowOrigin::any, AllowOrigin::list),
            )
            .allow_methods([Method::GET, Method::HEAD, Method::POST])
            .allow_headers(ALLOWED_HEADERS.map(HeaderName::from_static))
            .expose_headers(EXPOSED_HEADERS.map(HeaderName::from_static))
            .max_age(PREFLIGHT_LIFE)
            .vary([ORIGIN]);
        Self { listed, layer }
    }

    /// Answers a preflight. Any other request goes to `next`, and its answer gets the headers that browsers need.
    pub fn serve<F: Future<Output = Response>>(
        &self,
        request: Request,
        next: impl Fn(Request) -> F,
    ) -> impl Future<Output = Response> {
        let next = service_fn(move |request| next(request).map(Ok::<_, Infallible>));
        self.layer
            .layer(next)
            .call(request)
            .map(|Ok(mut response)| {
                let nosniff = HeaderValue::from_static("nosniff");
                response
                    .headers_mut()
                    .insert(X_CONTENT_TYPE_OPTIONS, nosniff);
                response
            })
    }

    /// Whether a request names an origin that is not listed.
    pub fn forbids(&self, request: &Request) -> bool {
        let mut origins = request.headers().get_all(ORIGIN).iter();
        self.listed
            .as_ref()
            .is_some_and(|listed| origins.any(|origin| !listed.contains(origin)))
    }

    /// The refusal that MCP's specification requires for such a request: a 403, with a JSON-RPC error that has no id.
    pub fn mcp_refusal() -> Response {
        const BODY: &str = r#"{"jsonrpc":"2.0","error":{"code":-32600,"message":"Pages of this Origin may not call the service. Its operator can add the origin to --cors-origins."}}"#;
        let headers = [
            (CONTENT_TYPE, "application/json"),
            (CACHE_CONTROL, "no-store"),
        ];
        (StatusCode::FORBIDDEN, headers, BODY).into_response()
    }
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

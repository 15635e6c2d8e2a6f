//! One HTTP request and its answer: what a handler is given, and the headers that every answer carries.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{FromRequest, Request};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use fourcast_questions::{Reply, request, to_json};
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_128;

use crate::analysis::{Analysis, RequestContext};
use crate::edge::{MAX_BODY_BYTES, body_too_large};
use crate::error::{Error, ErrorCode};

/// The media type of an error.
pub const PROBLEM_TYPE: &str = "application/problem+json";
/// The media type of an answer.
pub const JSON_TYPE: &str = "application/json";
/// The `Cache-Control` of what must not be kept.
pub const NO_STORE: HeaderValue = HeaderValue::from_static("no-store");
/// The account of memory counts an answer by its length, and allows every request a buffer of this size.
const UNCOUNTED_CAPACITY: usize = 3 << 10;

/// Who may keep a complete answer.
#[derive(Clone, Copy)]
pub enum Audience {
    /// Any cache.
    Public,
    /// Only the caller's own, because answers need a key.
    Private,
}

/// What every handler shares.
pub struct Edge {
    pub analysis: Analysis,
    pub audience: Audience,
}

/// A request, with the means to answer it.
pub struct Exchange {
    edge: Arc<Edge>,
    pub context: RequestContext,
    pub headers: HeaderMap,
    pub uri: Uri,
    pub body: Bytes,
}

impl FromRequest<Arc<Edge>> for Exchange {
    type Rejection = Error;

    async fn from_request(request: Request, edge: &Arc<Edge>) -> Result<Self, Error> {
        let (mut parts, body) = request.into_parts();
        let body = to_bytes(body, MAX_BODY_BYTES)
            .await
            .map_err(|_| body_too_large())?;
        let is_get = parts.method != Method::POST;
        // Caches tell GETs apart by their URL alone, so an answer to a body would be served to other callers.
        if is_get && !body.is_empty() {
            return Err(Error::Malformed(
                "A GET has no body. Use POST, or put the fields in the query string.".into(),
            ));
        }
        // More likely a caller's slip than a question about the empty board.
        if !is_get && parts.uri.query().is_none() && request::is_blank(&body) {
            return Err(Error::Malformed(
                "The body is empty. Send a JSON object: {} is the empty board.".into(),
            ));
        }
        let context = parts.extensions.remove().unwrap_or_default();
        Ok(Self {
            edge: Arc::clone(edge),
            context,
            headers: parts.headers,
            uri: parts.uri,
            body,
        })
    }
}

impl Exchange {
    /// What answers questions.
    pub fn analysis(&self) -> &Analysis {
        &self.edge.analysis
    }

    /// The query string, which may be empty.
    pub fn query(&self) -> &str {
        self.uri.query().unwrap_or_default()
    }

    /// Answers with JSON.
    pub fn json(&self, answer: &impl Serialize, repeatable: bool) -> Response {
        self.reply(Reply {
            media_type: JSON_TYPE,
            body: to_json(answer),
            repeatable,
        })
    }

    /// Answers with bytes, which caches may keep if the same question always gets them.
    pub fn reply(&self, mut reply: Reply) -> Response {
        reply.body.shrink_to(UNCOUNTED_CAPACITY);
        let hash = reply.repeatable.then(|| xxh3_128(&reply.body));
        self.tagged(reply.media_type, reply.body.into(), hash)
    }

    /// Answers with a body, which caches may keep if it comes with its hash.
    pub fn tagged(&self, media_type: &'static str, body: Body, hash: Option<u128>) -> Response {
        let mut response = with_type(media_type, body);
        let cache_control = match (hash.is_some(), self.edge.audience) {
            (false, _) => NO_STORE,
            (true, Audience::Public) => HeaderValue::from_static("public, max-age=86400"),
            (true, Audience::Private) => HeaderValue::from_static("private, max-age=86400"),
        };
        response.headers_mut().insert(CACHE_CONTROL, cache_control);
        response
            .headers_mut()
            .extend(hash.map(|hash| (ETAG, entity_tag(hash))));
        response
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let mut response = with_type(PROBLEM_TYPE, write_problem(&self).into());
        *response.status_mut() =
            StatusCode::from_u16(self.code().status()).expect("each code has a valid status");
        let headers = response.headers_mut();
        headers.insert(CACHE_CONTROL, NO_STORE);
        headers.extend(
            self.retry_after()
                .map(|seconds| (RETRY_AFTER, seconds.into())),
        );
        if self.code() == ErrorCode::Unauthenticated {
            headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response.extensions_mut().insert(self);
        response
    }
}

/// An error as the body of a response.
pub fn write_problem(error: &Error) -> Vec<u8> {
    to_json(&error.problem())
}

fn with_type(media_type: &'static str, body: Body) -> Response {
    /// The server adds several more, and a map that grows is rehashed.
    const USUAL_HEADERS: usize = 12;
    let mut response = Response::new(body);
    response.headers_mut().reserve(USUAL_HEADERS);
    response
        .headers_mut()
        .insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    response
}

fn entity_tag(hash: u128) -> HeaderValue {
    let mut tag = [b'"'; 34];
    hex::encode_to_slice(hash.to_be_bytes(), &mut tag[1..33])
        .expect("each byte has room for two digits");
    HeaderValue::from_bytes(&tag).expect("hexadecimal digits are valid in a header")
}

//! Files that are built into the binary, and served with no key.

use std::sync::{Arc, LazyLock};

use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_TYPE, ETAG};
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use axum::response::Response;
use axum::routing::{MethodRouter, get};
use bytes::Bytes;
use tokio::sync::OnceCell;
use xxhash_rust::xxh3::xxh3_64;

/// One file at one path.
pub struct File {
    pub path: String,
    headers: HeaderMap,
    make: Box<dyn FnOnce() -> Bytes + Send>,
}

/// Marks a response whose bytes are a file's, which all callers share. It keeps their compressed form.
#[derive(Clone, Default)]
pub struct SharedBytes {
    pub gzipped: Arc<OnceCell<Bytes>>,
}

impl File {
    /// A file with these bytes. The path's extension gives its media type, and a path with none is a page.
    pub fn new(path: impl Into<String>, bytes: &'static [u8]) -> Self {
        Self::lazy(path, move || Bytes::from_static(bytes))
    }

    /// A file whose bytes are made when it is first asked for.
    pub fn lazy(path: impl Into<String>, make: impl FnOnce() -> Bytes + Send + 'static) -> Self {
        let path = path.into();
        let media_type = media_type(&path);
        let file = Self {
            path,
            headers: HeaderMap::new(),
            make: Box::new(make),
        };
        // Browsers ask again on every visit, so an upgrade never leaves them with a mix of old and new files.
        file.with_header(CONTENT_TYPE, media_type)
            .with_header(CACHE_CONTROL, "no-cache")
    }

    /// Adds a header to its responses.
    pub fn with_header(mut self, name: HeaderName, value: &'static str) -> Self {
        self.headers.insert(name, HeaderValue::from_static(value));
        self
    }

    /// Lets any page load it, whatever `--cors-origins` says.
    pub fn for_any_origin(self) -> Self {
        let resource_policy = HeaderName::from_static("cross-origin-resource-policy");
        self.with_header(ACCESS_CONTROL_ALLOW_ORIGIN, "*")
            .with_header(resource_policy, "cross-origin")
    }

    /// Its handler, which hashes the bytes once.
    pub fn into_handler(self) -> MethodRouter {
        let contents = Arc::new(LazyLock::new(move || {
            let bytes = (self.make)();
            let tag = format!("\"{:016x}\"", xxh3_64(&bytes));
            let mut headers = self.headers;
            headers.insert(ETAG, tag.try_into().expect("a tag is valid in a header"));
            (headers, bytes, SharedBytes::default())
        }));
        get(async move || {
            let (headers, bytes, shared) = (**contents).clone();
            let mut response = Response::new(axum::body::Body::from(bytes));
            *response.headers_mut() = headers;
            response.extensions_mut().insert(shared);
            response
        })
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit_once('.').map(|(_, extension)| extension) {
        None | Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some(_) => "application/octet-stream",
    }
}

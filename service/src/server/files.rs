//! Files in the binary.

use std::borrow::Cow;

use axum::Extension;
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG};
use axum::routing::{MethodRouter, get};
use bytes::Bytes;
use xxhash_rust::xxh3::xxh3_64;

use super::representation::SharedBytes;

/// The route of one file, which is hashed and compressed once. Browsers ask again on every visit, so an upgrade
/// never leaves them with a mix of old and new files.
pub fn file(media_type: &str, bytes: Cow<'static, [u8]>) -> MethodRouter {
    let charset = if media_type.starts_with("text/") {
        "; charset=utf-8"
    } else {
        ""
    };
    let headers = [
        (CONTENT_TYPE, format!("{media_type}{charset}")),
        (CACHE_CONTROL, "no-cache".into()),
        (ETAG, format!("\"{:016x}\"", xxh3_64(&bytes))),
    ]
    .map(|(name, value)| {
        (
            name,
            HeaderValue::try_from(value).expect("a media type is valid in a header"),
        )
    });
    let response = (
        headers,
        Extension(SharedBytes::default()),
        Bytes::from_owner(bytes),
    );
    get(async move || response)
}

//! The form in which a whole answer travels: compressed, as it is, or not at all because the caller holds it.

use std::io::Write;

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{
    ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::response::Response;
use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use http_body::Body as _;
use http_body_util::BodyExt;
use tokio::sync::Semaphore;

use crate::edge::COMPRESS_FROM_BYTES;
use crate::files::SharedBytes;

/// How much is compressed before other requests have a turn on the thread. Only an answer that took its room in the
/// account of memory beforehand is larger, so none waits here uncounted.
const STEP_BYTES: usize = 256 << 10;
/// A compressor takes a third of a megabyte, so only these few may wait between steps.
static COMPRESSORS: Semaphore = Semaphore::const_new(2);

/// What a request says about the form of its answer.
pub struct Preferences {
    takes_gzip: bool,
    /// The lines of `If-None-Match`.
    held_tags: Vec<HeaderValue>,
}

impl Preferences {
    /// Reads them from a request's headers.
    pub fn of(request: &Request) -> Self {
        let headers = request.headers();
        let held_tags = match *request.method() {
            Method::POST => Vec::new(),
            _ => headers.get_all(IF_NONE_MATCH).iter().cloned().collect(),
        };
        Self {
            takes_gzip: accepts_gzip(headers),
            held_tags,
        }
    }

    /// Puts an answer into that form. A 304 gets the `ETag` and `Vary` that a 200 would have.
    pub async fn apply(&self, response: &mut Response) {
        let is_compressible = is_compressible(response);
        let compresses = is_compressible && self.takes_gzip;
        let headers = response.headers_mut();
        if is_compressible {
            headers.append(VARY, HeaderValue::from_static("accept-encoding"));
        }
        // A strong tag promises the same bytes, which a compressed answer does not have.
        if compresses && let Some(tag) = headers.get_mut(ETAG) {
            let weak = [b"W/", tag.as_bytes()].concat();
            *tag = HeaderValue::from_bytes(&weak).expect("the tag was valid");
        }
        if headers
            .get(ETAG)
            .is_some_and(|tag| is_held(tag, &self.held_tags))
        {
            headers.remove(CONTENT_TYPE);
            *response.status_mut() = StatusCode::NOT_MODIFIED;
            *response.body_mut() = Body::empty();
        } else if compresses {
            // Boxed, so that other requests do not carry the compressor's state.
            Box::pin(compress(response)).await;
        }
    }
}

fn is_compressible(response: &Response) -> bool {
    let length = response.body().size_hint().exact();
    length.is_some_and(|bytes| bytes >= COMPRESS_FROM_BYTES.into())
        && response
            .headers()
            .get(CONTENT_TYPE)
            .is_none_or(|it| it != "image/png")
}

/// A file is compressed once and well, and an answer quickly.
async fn compress(response: &mut Response) {
    let body = std::mem::take(response.body_mut());
    let bytes = match response.extensions().get().cloned() {
        Some(SharedBytes { gzipped }) => gzipped
            .get_or_init(|| gzip(body, Compression::default()))
            .await
            .clone(),
        None => gzip(body, Compression::fast()).await,
    };
    let headers = response.headers_mut();
    headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    headers.insert(CONTENT_LENGTH, bytes.len().into());
    *response.body_mut() = bytes.into();
}

/// Whether the lines of `If-None-Match` name a tag. They are compared weakly, as RFC 9110 asks.
fn is_held(tag: &HeaderValue, lines: &[HeaderValue]) -> bool {
    fn opaque(tag: &[u8]) -> &[u8] {
        tag.strip_prefix(b"W/").unwrap_or(tag)
    }
    lines
        .iter()
        .flat_map(|line| line.as_bytes().split(|&byte| byte == b','))
        .map(<[u8]>::trim_ascii)
        .any(|held| held == b"*" || opaque(held) == opaque(tag.as_bytes()))
}

/// Whoever does not accept gzip gets the plain bytes, even with `identity;q=0`, as RFC 9110 allows.
fn accepts_gzip(headers: &HeaderMap) -> bool {
    let accepts = |coding: &str| {
        let lines = headers
            .get_all(ACCEPT_ENCODING)
            .into_iter()
            .filter_map(|line| line.to_str().ok());
        let mut offers = lines
            .flat_map(|line| line.split(','))
            .map(|offer| offer.split_once(';').unwrap_or((offer, "")));
        let (_, weight) = offers.find(|(name, _)| name.trim().eq_ignore_ascii_case(coding))?;
        Some(
            weight
                .split_once('=')
                .is_none_or(|(_, weight)| weight.trim().parse().is_ok_and(|q: f32| q > 0.0)),
        )
    };
    accepts("gzip").or_else(|| accepts("*")).unwrap_or(false)
}

/// Compresses a body that is already in memory, to its end, so that no compressor waits for a slow reader.
async fn gzip(mut body: Body, level: Compression) -> Bytes {
    const IN_MEMORY: &str = "reading and writing memory cannot fail";
    let has_steps = body.size_hint().lower() > STEP_BYTES as u64;
    let _turn = if has_steps {
        COMPRESSORS.acquire().await.ok()
    } else {
        None
    };
    let mut since_turn = 0;
    let mut encoder = GzEncoder::new(Vec::new(), level);
    while let Some(frame) = body.frame().await {
        for step in frame
            .expect(IN_MEMORY)
            .into_data()
            .unwrap_or_default()
            .chunks(STEP_BYTES)
        {
            encoder.write_all(step).expect(IN_MEMORY);
            since_turn += step.len();
            if has_steps && since_turn >= STEP_BYTES {
                since_turn = 0;
                tokio::task::yield_now().await;
            }
        }
    }
    encoder.finish().expect(IN_MEMORY).into_boxed_slice().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gzip_is_used_only_where_it_has_a_weight() {
        let accepts = |line: &str| {
            accepts_gzip(&HeaderMap::from_iter([(
                ACCEPT_ENCODING,
                line.parse().unwrap(),
            )]))
        };
        for line in [
            "gzip",
            "br, GZIP ; q=0.5",
            "*",
            "identity;q=0, gzip",
            "*;q=0,gzip",
        ] {
            assert!(accepts(line), "{line}");
        }
        for line in [
            "",
            "br",
            "br, identity;q=0",
            "gzip;q=0.000",
            "*, gzip;q=0",
            "*;q=0",
        ] {
            assert!(!accepts(line), "{line}");
        }
    }
}

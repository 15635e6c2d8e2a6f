//! The form in which a whole answer travels: compressed, as it is, or not at all because the caller holds it.

use std::io::Write;

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{
    ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::middleware::Next;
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

/// The layer. A 304 and the answer to a HEAD get the `ETag` and `Vary` that a 200 would have.
pub async fn choose(request: Request, next: Next) -> Response {
    let takes_gzip = accepts_gzip(request.headers());
    let held_tags: Vec<_> = match *request.method() {
        Method::POST => Vec::new(),
        _ => request
            .headers()
            .get_all(IF_NONE_MATCH)
            .iter()
            .cloned()
            .collect(),
    };
    let (mut head, mut body) = next.run(request).await.into_parts();

    let is_large = body
        .size_hint()
        .exact()
        .is_some_and(|bytes| bytes >= COMPRESS_FROM_BYTES.into());
    let varies = is_large
        && head
            .headers
            .get(CONTENT_TYPE)
            .is_none_or(|kind| kind != "image/png");
    if varies {
        head.headers
            .append(VARY, HeaderValue::from_static("accept-encoding"));
    }
    // A strong tag promises the same bytes, which a compressed answer does not have.
    if let Some(tag) = head.headers.get_mut(ETAG).filter(|_| varies && takes_gzip) {
        *tag =
            HeaderValue::from_bytes(&[b"W/", tag.as_bytes()].concat()).expect("the tag was valid");
    }
    if head
        .headers
        .get(ETAG)
        .is_some_and(|tag| is_held(tag, &held_tags))
    {
        head.headers.remove(CONTENT_TYPE);
        (head.status, body) = (StatusCode::NOT_MODIFIED, Body::empty());
    } else if varies && takes_gzip {
        head.headers
            .insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        body = Body::from(match head.extensions.get() {
            Some(SharedBytes { gzipped: kept }) => {
                Box::pin(kept.get_or_init(|| gzip(body, Compression::default())))
                    .await
                    .clone()
            }
            None => Box::pin(gzip(body, Compression::fast())).await,
        });
    }
    Response::from_parts(head, body)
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

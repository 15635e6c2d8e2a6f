//! Reads a request's whole body, within limits on its size, its time and its memory.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Instant;

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::EXPECT;
use bytes::Bytes;
use http_body::{Body as _, Frame, SizeHint};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use tokio::time::timeout_at;

use super::limits::{SEND_BUFFER_BYTES, STREAM_WINDOW};
use super::routes::{Purpose, Route};
use super::rpc;
use super::transfer::Transfer;
use crate::edge::{MAX_BODY_BYTES, body_too_large};
use crate::error::Error;
use crate::memory::{Footprint, MOST_FOR_ONE};

/// What a JSON value takes once it is parsed, with its share of a list that has grown by doubling.
const VALUE_BYTES: usize = 40;
/// What a smaller body is parsed into is gone again before another request has the thread, and is not counted.
const LARGE_BODY_BYTES: usize = 16 << 10;
/// The largest gRPC message, with the flag and the length before it.
const MAX_GRPC_BYTES: usize = MAX_BODY_BYTES + 5;
/// The largest gRPC message in base64.
const MAX_GRPC_TEXT_BYTES: usize = MAX_GRPC_BYTES.div_ceil(3) * 4;
/// How much of a refused body is read and thrown away before the connection is given up.
const MAX_DISCARDED_BYTES: usize = 16 << 20;

/// Replaces the request's body with its bytes. A stream is left to its handler, and only takes its room.
pub async fn read(request: &mut Request, route: &Route, transfer: &Transfer) -> Result<(), Error> {
    let footprint = &transfer.footprint;
    if let Purpose::OpenStream = route.purpose {
        let both_ways = STREAM_WINDOW as usize + SEND_BUFFER_BYTES;
        return Ok(footprint.reserve(both_ways).await?);
    }
    if request.body().is_end_stream() {
        return Ok(());
    }
    let max_bytes = if !route.is_rpc {
        MAX_BODY_BYTES
    } else if rpc::has_type(request, "application/grpc-web-text") {
        MAX_GRPC_TEXT_BYTES
    } else {
        MAX_GRPC_BYTES
    };
    let reading = collect(request.body_mut(), max_bytes, footprint);
    let bytes = timeout_at(transfer.body_due.into(), reading)
        .await
        .map_err(|_| Error::SlowBody(transfer.body_time))??;
    if bytes.len() > LARGE_BODY_BYTES && !route.is_rpc {
        footprint.reserve(size_once_parsed(&bytes)).await?;
    }
    *request.body_mut() = bytes.into();
    Ok(())
}

/// Room is taken as the bytes come, so a body that is announced and never sent has none.
async fn collect(
    body: &mut Body,
    max_bytes: usize,
    footprint: &Footprint,
) -> Result<Vec<u8>, Error> {
    if body.size_hint().lower() > max_bytes as u64 {
        return Err(body_too_large());
    }
    let mut bytes = Vec::new();
    let since = Instant::now();
    while let Some(frame) = body.frame().await {
        let frame =
            frame.map_err(|_| Error::Malformed("The body broke off before its end.".into()))?;
        let Some(data) = frame.data_ref() else {
            continue;
        };
        let length = bytes.len() + data.len();
        if length > max_bytes {
            return Err(body_too_large());
        } else if length > bytes.capacity() {
            let capacity = length.max(2 * bytes.capacity()).min(max_bytes);
            footprint.receive(capacity, since)?;
            bytes.reserve_exact(capacity - bytes.len());
        }
        bytes.extend_from_slice(data);
    }
    Ok(bytes)
}

/// Every JSON value but the outermost follows one of three marks, so their count bounds that of the values.
fn size_once_parsed(json: &[u8]) -> usize {
    let marks = json
        .iter()
        .filter(|byte| matches!(byte, b',' | b'[' | b':'));
    (json.len() + VALUE_BYTES * marks.count()).min(MOST_FOR_ONE)
}

/// Wraps a request's body so that, if the request is refused, the rest of the body is read and thrown away. Many
/// clients send a whole body before they read, and would otherwise see a broken connection in place of the refusal.
pub fn arriving(request: Request<Incoming>, transfer: &Arc<Transfer>) -> Request {
    if request.body().is_end_stream() {
        return request.map(|_| Body::empty());
    }
    // A client that expects to be told to go on has sent no body, and reading would tell it to.
    let is_coming = !request.headers().contains_key(EXPECT);
    request.map(|body| {
        Body::new(Arriving {
            body: Some(body),
            is_coming,
            transfer: Arc::clone(transfer),
        })
    })
}

struct Arriving {
    /// Taken only when dropped.
    body: Option<Incoming>,
    is_coming: bool,
    transfer: Arc<Transfer>,
}

impl http_body::Body for Arriving {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let Some(body) = &mut self.body else {
            return Poll::Ready(None);
        };
        let frame = Pin::new(body).poll_frame(context);
        self.is_coming = !matches!(frame, Poll::Ready(None | Some(Err(_))));
        frame
    }

    fn size_hint(&self) -> SizeHint {
        self.body
            .as_ref()
            .map(Incoming::size_hint)
            .unwrap_or_default()
    }
}

impl Drop for Arriving {
    fn drop(&mut self) {
        if self.is_coming
            && let Some(body) = self.body.take()
            && !body.is_end_stream()
        {
            let transfer = Arc::clone(&self.transfer);
            tokio::spawn(timeout_at(
                transfer.body_due.into(),
                discard(body, transfer),
            ));
        }
    }
}

async fn discard(mut body: Incoming, transfer: Arc<Transfer>) {
    transfer.footprint.only_awaits_peer();
    let mut discarded = 0;
    while discarded < MAX_DISCARDED_BYTES
        && let Some(Ok(frame)) = body.frame().await
    {
        discarded += frame.data_ref().map_or(0, Bytes::len);
    }
}

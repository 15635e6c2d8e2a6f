//! The layer that reads a request's whole body, within limits on its size, its time and its memory.

use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use http_body::Body as _;
use http_body_util::BodyExt;
use tokio::time::timeout_at;

use super::limits::STREAM_WINDOW;
use super::routes::{Kind, Policy};
use super::rpc;
use super::transfer::Transfer;
use crate::edge::{MAX_BODY_BYTES, body_too_large};
use crate::error::Error;
use crate::memory::{Footprint, MOST_FOR_ONE};

/// What a JSON value takes once it is parsed, with its share of a list that has grown by doubling.
const VALUE_BYTES: usize = 40;
/// What a smaller body is parsed into is gone again before another request has the thread, and is not counted.
const LARGE_BODY_BYTES: usize = 16 << 10;
/// The flag and the length before a gRPC message.
const GRPC_PREFIX_BYTES: usize = 5;

/// The layer.
pub async fn read(
    State((limit, policy)): State<(Duration, Policy)>,
    mut request: Request,
    next: Next,
) -> Result<Response, Error> {
    if let Kind::OpenStream = policy.kind {
        // What the client sends ahead waits in h2, beside the service's own buffers.
        Transfer::of(&request)
            .footprint
            .reserve(STREAM_WINDOW as usize + (64 << 10))
            .await?;
    } else if !request.body().is_end_stream() {
        let max_bytes = match policy.is_rpc {
            false => MAX_BODY_BYTES,
            true if !rpc::has_type(&request, "application/grpc-web-text") => {
                MAX_BODY_BYTES + GRPC_PREFIX_BYTES
            }
            true => (MAX_BODY_BYTES + GRPC_PREFIX_BYTES).div_ceil(3) * 4,
        };
        let transfer = Transfer::of(&request);
        let reading = timeout_at(
            transfer.body_due,
            collect(request.body_mut(), max_bytes, &transfer.footprint),
        );
        let bytes = reading.await.map_err(|_| Error::Timeout {
            part: "body",
            limit,
        })??;
        if bytes.len() > LARGE_BODY_BYTES && !policy.is_rpc {
            let values = bytes
                .iter()
                .filter(|byte| matches!(byte, b',' | b'[' | b':'))
                .count();
            transfer
                .footprint
                .reserve((bytes.len() + VALUE_BYTES * values).min(MOST_FOR_ONE))
                .await?;
        }
        *request.body_mut() = bytes.into();
    }
    Ok(next.run(request).await)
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

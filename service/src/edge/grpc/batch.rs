//! `RunBatch`, with a decoder that stops keeping items at the limit.
//!
//! An empty item is two bytes on the wire and about 200 in memory, so the generated decoder would turn a request of
//! 1 MiB into 100 MB before anything could count its items.

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use axum::routing::post;
use bytes::{Buf, BufMut};
use fourcast_proto::current as pb;
use fourcast_questions::Question;
use fourcast_questions::questions::{Batch, MAX_BATCH};
use http_body::Body as _;
use http_body_util::BodyExt;
use prost::encoding::{DecodeContext, WireType};
use prost::{DecodeError, Message};
use tokio::runtime::Handle;

use crate::analysis::Analysis;
use crate::edge::{Route, off_thread};
use crate::error::Error;

pub fn route(analysis: Analysis) -> Route {
    super::route(&Batch::ENDPOINT, post(async move |request: Request| serve(&analysis, request).await))
}

async fn serve(analysis: &Analysis, request: Request) -> Response {
    let method = tower::service_fn(|request: tonic::Request<Bounded>| async {
        Batch::check_size(request.get_ref().kept.requests.len() + request.get_ref().dropped).map_err(Error::from)?;
        super::answer::<Batch, _, pb::RunBatchResponse>(analysis, request.map(|batch| batch.kept)).await
    });
    let (head, body) = super::server().unary(method, request).await.into_parts();
    if body.is_end_stream() {
        return Response::from_parts(head, Body::empty());
    }
    // The answer is encoded and compressed as its body is read, which for a large one is too slow for an async thread.
    let encoded = off_thread(|| Handle::current().block_on(body.collect())).await;
    match encoded.unwrap_or_else(|error| Err(error.into())) {
        Ok(body) => Response::from_parts(head, Body::new(body)),
        Err(status) => status.into_http(),
    }
}

#[derive(Default)]
struct Bounded {
    kept: pb::RunBatchRequest,
    dropped: usize,
}

impl Message for Bounded {
    fn merge_field(
        &mut self,
        tag: u32,
        wire_type: WireType,
        bytes: &mut impl Buf,
        context: DecodeContext,
    ) -> Result<(), DecodeError> {
        self.kept.merge_field(tag, wire_type, bytes, context)?;
        self.dropped += self.kept.requests.len().saturating_sub(MAX_BATCH);
        self.kept.requests.truncate(MAX_BATCH);
        Ok(())
    }

    fn encode_raw(&self, bytes: &mut impl BufMut) {
        self.kept.encode_raw(bytes);
    }

    fn encoded_len(&self) -> usize {
        self.kept.encoded_len()
    }

    fn clear(&mut self) {
        *self = Self::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_past_the_limit_are_counted_and_not_kept() {
        let batch = Bounded::decode(&[0x0a, 0x00].repeat(50_000)[..]).unwrap();
        assert_eq!((batch.kept.requests.len(), batch.dropped), (MAX_BATCH, 50_000 - MAX_BATCH));
        assert!(batch.kept.requests.capacity() < 3 * MAX_BATCH);
    }
}

//! `RunBatch`, with a decoder that stops keeping items at the limit.
//!
//! An empty item is two bytes on the wire and about 200 in memory, so the generated decoder would turn a request of
//! 1 MiB into 100 MB before anything could count its items.

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use axum::routing::post;
use bytes::{Buf, BufMut, Bytes};
use fourcast_proto::current as pb;
use fourcast_questions::Question;
use fourcast_questions::questions::{Batch, BatchResponse, MAX_BATCH};
use futures_util::FutureExt;
use http_body::Body as _;
use http_body_util::BodyExt;
use prost::encoding::{DecodeContext, WireType};
use prost::{DecodeError, Message};
use tonic::Status;

use super::write::Wire;
use super::{codec, mapping, read, trim};
use crate::analysis::{Analysis, RequestContext};
use crate::edge::{Route, asking};
use crate::error::Error;

/// What an item or a game takes as a message and then as fields, beside its text and numbers.
const ITEM_BYTES: usize = 1 << 10;

pub fn route(analysis: Analysis) -> Route {
    super::route(
        &Batch::ENDPOINT,
        post(async move |request: Request| serve(&analysis, request).await),
    )
}

async fn serve(analysis: &Analysis, request: Request) -> Response {
    let context: RequestContext = request.extensions().get().cloned().unwrap_or_default();
    let method = tower::service_fn(|request: tonic::Request<Bytes>| async {
        let answer = answer(analysis, &context, request.into_inner()).await?;
        Ok(codec::respond(answer))
    });
    let (head, body) = codec::server().unary(method, request).await.into_parts();
    if body.is_end_stream() {
        return Response::from_parts(head, Body::empty());
    }
    // The answer is copied and compressed as its body is read, which for a large one is too slow for an async thread.
    match analysis
        .off_thread(&context, || body.collect().now_or_never())
        .await
    {
        Ok(Some(Ok(body))) => Response::from_parts(head, Body::new(body)),
        _ => Status::from(Error::Internal).into_http(),
    }
}

async fn answer(
    analysis: &Analysis,
    context: &RequestContext,
    bytes: Bytes,
) -> Result<Vec<u8>, Error> {
    let Bounded { kept, dropped } = codec::decode(bytes)?;
    Batch::check_size(kept.requests.len() + dropped)?;
    let games: usize = kept.requests.iter().map(mapping::games_in).sum();
    let decoded_bytes =
        (kept.requests.len() + games) * ITEM_BYTES + kept.encoded_len() * size_of::<i64>();
    context.footprint.reserve(decoded_bytes).await?;
    let read = || Ok(asking::pending(read::question::<Batch>(kept)?, encode));
    Ok(asking::answer(analysis, context, &Batch::ENDPOINT, read).await?)
}

/// Encodes one result at a time, since all of them as messages take five times the room. Messages that follow each
/// other are read as one.
fn encode(BatchResponse { results, complete }: BatchResponse) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut append = |part: BatchResponse| {
        let message: pb::RunBatchResponse = part.wire();
        bytes.extend(message.encode_to_vec());
    };
    for result in results {
        append(BatchResponse {
            results: vec![result],
            complete: false,
        });
    }
    append(BatchResponse {
        results: Vec::new(),
        complete,
    });
    bytes
}

/// The number of `requests` in a `RunBatchRequest`.
const REQUESTS_TAG: u32 = 1;

/// A `RunBatchRequest` whose items past the limit are only counted.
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
        match tag {
            REQUESTS_TAG => self
                .kept
                .requests
                .push(trim::field(wire_type, bytes, context)?),
            _ => self.kept.merge_field(tag, wire_type, bytes, context)?,
        }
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
        assert_eq!(
            (batch.kept.requests.len(), batch.dropped),
            (MAX_BATCH, 50_000 - MAX_BATCH)
        );
        assert!(batch.kept.requests.capacity() < 3 * MAX_BATCH);
    }
}

//! `RunBatch`, with a decoder that stops keeping items at the limit.
//!
//! An empty item is two bytes on the wire and about 200 in memory, so the generated decoder would turn a request of
//! 1 MiB into 100 MB before anything could count its items.

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use bytes::{Buf, BufMut};
use fourcast_proto::v1 as pb;
use fourcast_proto::v1::analysis_service_server::AnalysisService;
use prost::encoding::{DecodeContext, WireType};
use prost::{DecodeError, Message};
use tonic::codec::CompressionEncoding::Gzip;
use tonic_prost::ProstCodec;

use super::Grpc;
use crate::analysis::MAX_BATCH;
use crate::edge::{MAX_BODY_BYTES, values};

/// Does what the generated server would, but for the decoder.
pub async fn serve(service: &Grpc, request: Request) -> Response {
    let method = tower::service_fn(async |request: tonic::Request<Bounded>| {
        values::check_batch_size(request.get_ref().kept.requests.len() + request.get_ref().dropped)?;
        service.run_batch(request.map(|batch| batch.kept)).await
    });
    let server = tonic::server::Grpc::new(ProstCodec::default()).accept_compressed(Gzip).send_compressed(Gzip);
    server.max_decoding_message_size(MAX_BODY_BYTES).unary(method, request).await.map(Body::new)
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

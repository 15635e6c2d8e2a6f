//! Hands messages through tonic as bytes, so that its framing and compression are compiled once for all RPCs.

use bytes::{Buf, BufMut, Bytes};
use fourcast_questions::Error;
use prost::Message;
use tonic::codec::CompressionEncoding::Gzip;
use tonic::codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::server::Grpc;
use tonic::{Response, Status};

use crate::edge::{COMPRESS_FROM_BYTES, MAX_BODY_BYTES};

/// The server's side of one call.
pub fn server() -> Grpc<BytesCodec> {
    Grpc::new(BytesCodec)
        .accept_compressed(Gzip)
        .send_compressed(Gzip)
        .max_decoding_message_size(MAX_BODY_BYTES)
}

/// Decodes a caller's message.
pub fn decode<M: Message + Default>(bytes: Bytes) -> Result<M, Error> {
    M::decode(bytes).map_err(undecodable)
}

/// The refusal of bytes that are no message.
pub fn undecodable(cause: impl std::fmt::Display) -> Error {
    Error::Malformed(format!("The message cannot be decoded: {cause}"))
}

/// The response that holds an encoded message.
pub fn respond(message: Vec<u8>) -> Response<Vec<u8>> {
    let is_small = message.len() < COMPRESS_FROM_BYTES.into();
    let mut response = Response::new(message);
    // Most clients offer gzip unasked, and for a small answer it costs far more time than it saves.
    if is_small {
        response.disable_compression();
    }
    response
}

/// Leaves each message encoded.
pub struct BytesCodec;

impl Codec for BytesCodec {
    type Encode = Vec<u8>;
    type Decode = Bytes;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self
    }

    fn decoder(&mut self) -> Self {
        Self
    }
}

impl Encoder for BytesCodec {
    type Item = Vec<u8>;
    type Error = Status;

    fn encode(&mut self, message: Vec<u8>, frame: &mut EncodeBuf<'_>) -> Result<(), Status> {
        frame.put_slice(&message);
        Ok(())
    }
}

impl Decoder for BytesCodec {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, frame: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(frame.copy_to_bytes(frame.remaining())))
    }
}

//! A large answer, whose JSON is written as it is sent and so is never held whole.

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll};

use axum::body::Body;
use bytes::Bytes;
use fourcast_questions::Answer;
use http_body::{Frame, SizeHint};
use xxhash_rust::xxh3::Xxh3;

const FRAME_BYTES: usize = 32 << 10;

struct Pieces<A> {
    answer: Box<A>,
    next: usize,
    bytes_left: usize,
}

/// The body of an answer, and its hash if it is repeatable. This writes all of it once, to learn those.
pub fn body<A: Answer>(answer: A) -> (Body, Option<u128>) {
    let mut hash = Xxh3::new();
    let mut bytes_left = 0;
    for piece in (0..).map_while(|number| answer.piece(number)) {
        hash.update(&piece);
        bytes_left += piece.len();
    }
    let hash = answer.is_repeatable().then(|| hash.digest128());
    (
        Body::new(Pieces {
            answer: answer.into(),
            next: 0,
            bytes_left,
        }),
        hash,
    )
}

impl<A: Answer> http_body::Body for Pieces<A> {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let mut bytes = Vec::new();
        while bytes.len() < FRAME_BYTES
            && let Some(piece) = self.answer.piece(self.next)
        {
            bytes.extend(piece);
            self.next += 1;
        }
        self.bytes_left -= bytes.len();
        Poll::Ready((!bytes.is_empty()).then(|| Ok(Frame::data(bytes.into_boxed_slice().into()))))
    }

    fn is_end_stream(&self) -> bool {
        self.bytes_left == 0
    }

    fn size_hint(&self) -> SizeHint {
        SizeHint::with_exact(self.bytes_left as u64)
    }
}

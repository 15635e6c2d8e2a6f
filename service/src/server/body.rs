//! Bodies, within limits on their size, their time and the memory that they hold together.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::body::Body;
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use http_body::{Body as _, Frame, SizeHint};
use http_body_util::{BodyExt, BodyStream, StreamBody};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::activity::Busy;
use super::limits::{MAX_ARRIVING_BODIES, MAX_BUFFERED_BYTES};
use crate::edge;
use crate::error::Error;

/// Ordinary questions are smaller than this and need no share of the memory, so bulk callers cannot crowd them out.
const FREE_BYTES: usize = 16 << 10;
/// How much of a refused body is read and thrown away before the connection is given up.
const MAX_DISCARDED_BYTES: usize = 16 << 20;
const NO_ROOM: Error = Error::Overloaded("Too many requests and answers are in transit. Try again in a moment.");

/// Reads request bodies, and keeps account of the memory that large bodies hold.
pub struct Buffers {
    body_time: Duration,
    free_bytes: Arc<Semaphore>,
    arriving: Arc<Semaphore>,
}

/// Some of the memory for large bodies, given back when dropped.
#[derive(Default)]
pub struct Share(Option<OwnedSemaphorePermit>);

impl Buffers {
    /// Allows each request body `body_time` to arrive.
    pub fn new(body_time: Duration) -> Self {
        let [free_bytes, arriving] = [MAX_BUFFERED_BYTES, MAX_ARRIVING_BODIES].map(Semaphore::new).map(Arc::new);
        Self { body_time, free_bytes, arriving }
    }

    /// Reads a whole body of at most `max_bytes`.
    pub async fn read(&self, body: &mut Body, max_bytes: usize) -> Result<(Bytes, Share), Error> {
        if body.is_end_stream() {
            return Ok(Default::default());
        }
        if body.size_hint().lower() > max_bytes as u64 {
            return Err(edge::body_too_large());
        }
        let _arriving = self.arriving.try_acquire().map_err(|_| NO_ROOM)?;
        let reading = async {
            let (mut bytes, mut share) = (Vec::new(), Share::default());
            while let Some(frame) = body.frame().await {
                let frame = frame.map_err(|_| Error::Malformed("The body broke off before its end.".into()))?;
                let Some(data) = frame.data_ref() else { continue };
                if bytes.len() + data.len() > max_bytes {
                    return Err(edge::body_too_large());
                }
                self.grow(&mut share, bytes.len() + data.len())?;
                bytes.extend_from_slice(data);
            }
            Ok((bytes.into(), share))
        };
        timeout(self.body_time, reading).await.unwrap_or(Err(Error::Timeout { part: "body", limit: self.body_time }))
    }

    /// Reads the rest of a refused request in the background. Many clients send a whole body before they read, and
    /// would see a broken connection in place of the refusal.
    pub fn discard(&self, mut body: Body, busy: Busy) {
        let Ok(arriving) = Arc::clone(&self.arriving).try_acquire_owned() else { return };
        tokio::spawn(timeout(self.body_time, async move {
            let (_busy, _arriving, mut discarded) = (busy, arriving, 0);
            while discarded < MAX_DISCARDED_BYTES
                && let Some(Ok(frame)) = body.frame().await
            {
                discarded += frame.data_ref().map_or(0, Bytes::len);
            }
        }));
    }

    /// Counts an answer that comes in one piece against the memory until its last byte is sent, so that callers who
    /// do not read cannot pile answers up.
    pub async fn hold(&self, mut answer: Body) -> Result<Body, Error> {
        let Some(first) = answer.frame().await else { return Ok(Body::empty()) };
        let first = first.map_err(|_| Error::Internal)?;
        let mut share = Share::default();
        self.grow(&mut share, first.data_ref().map_or(0, Bytes::len).min(MAX_BUFFERED_BYTES))?;
        let first = first.map_data(|bytes| Bytes::from_owner(Holding::new(bytes, share)));
        Ok(match first.data_ref() {
            Some(bytes) if answer.is_end_stream() => bytes.clone().into(),
            _ => Body::new(StreamBody::new(stream::iter([Ok(first)]).chain(BodyStream::new(answer)))),
        })
    }

    fn grow(&self, share: &mut Share, bytes: usize) -> Result<(), Error> {
        let held = share.0.as_ref().map_or(0, OwnedSemaphorePermit::num_permits);
        let wanted = bytes.saturating_sub(FREE_BYTES + held);
        if wanted > 0 {
            let more = Arc::clone(&self.free_bytes).try_acquire_many_owned(wanted as u32).map_err(|_| NO_ROOM)?;
            match &mut share.0 {
                Some(permit) => permit.merge(more),
                None => share.0 = Some(more),
            }
        }
        Ok(())
    }
}

/// A body or some bytes, and something that must live as long.
pub struct Holding<T, G> {
    inner: T,
    _guard: G,
}

impl<T, G> Holding<T, G> {
    /// Ties `guard` to `inner`.
    pub fn new(inner: T, guard: G) -> Self {
        Self { inner, _guard: guard }
    }
}

impl<G> AsRef<[u8]> for Holding<Bytes, G> {
    fn as_ref(&self) -> &[u8] {
        &self.inner
    }
}

impl<G: Unpin> http_body::Body for Holding<Body, G> {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        Pin::new(&mut self.inner).poll_frame(context)
    }

    fn is_end_stream(&self) -> bool {
        self.inner.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.inner.size_hint()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn unsent_answers_crowd_out_large_bodies_but_not_small_ones() {
        let buffers = Buffers::new(Duration::from_secs(60));
        let read = async |bytes| buffers.read(&mut vec![0; bytes].into(), 1 << 20).await.map(|(body, _)| body.len());
        let unsent = buffers.hold(vec![0; 2 * MAX_BUFFERED_BYTES].into()).await.unwrap();
        assert!(matches!(read(1 << 20).await, Err(Error::Overloaded(_))));
        assert_eq!(read(FREE_BYTES).await.unwrap(), FREE_BYTES);
        drop(unsent);
        assert_eq!(read(1 << 20).await.unwrap(), 1 << 20);
    }
}

//! A request between hyper and the pipeline. It is in the account of memory from its headers until its answer has gone.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::http::header::CONTENT_LENGTH;
use axum::http::{Method, Request, Response, StatusCode};
use axum::response::IntoResponse;
use bytes::{Buf, Bytes};
use http_body::{Body as _, Frame, SizeHint};
use hyper::body::Incoming;

use super::body;
use super::connection::{Busy, Connection, Sending};
use super::limits::MAX_HEADER_BYTES;
use super::pipeline::Pipeline;
use crate::files::SharedBytes;
use crate::memory::Footprint;
use crate::shares::Caller;
use crate::telemetry::RequestRecord;

/// What any request takes: its task, its stream, its steps and the headers of its answer.
const REQUEST_BYTES: usize = 7 << 10;
/// What a header takes in a map, beside its text.
const HEADER_BYTES: usize = 150;
/// A piece of a gRPC answer or of a stream may keep a whole buffer of this size alive.
const PIECE_BUFFER_BYTES: usize = 8 << 10;

/// One request and its answer.
pub struct Transfer {
    pub footprint: Arc<Footprint>,
    /// How long its body may take, and when that time is up.
    pub body_time: Duration,
    pub body_due: Instant,
    /// The length of its line and headers.
    head_bytes: usize,
    busy: Busy,
}

impl Transfer {
    /// Counts a request whose headers have just come.
    pub fn begin(
        request: &Request<Incoming>,
        connection: &Arc<Connection>,
        body_time: Duration,
    ) -> Arc<Self> {
        let head_bytes = head_bytes(request);
        // The text stands once as it came, and once as it was read.
        let memory = REQUEST_BYTES + 2 * head_bytes + request.headers().len() * HEADER_BYTES;
        let caller = Caller::at(connection.address);
        let footprint =
            Footprint::new(&connection.memory, caller, connection.close.clone(), memory);
        Arc::new(Self {
            footprint: Arc::new(footprint),
            body_time,
            body_due: Instant::now() + body_time,
            head_bytes,
            busy: connection.begin_request(),
        })
    }

    /// The connection that it came on.
    pub fn connection(&self) -> &Arc<Connection> {
        self.busy.connection()
    }

    /// Has the pipeline answer the request.
    pub async fn answer(
        self: Arc<Self>,
        request: Request<Incoming>,
        pipeline: &Pipeline,
    ) -> Response<Outgoing> {
        let is_head = request.method() == Method::HEAD;
        let request = body::arriving(request, &self);
        // hyper checks this limit only while the headers are unfinished.
        let (mut response, record) = if self.head_bytes > MAX_HEADER_BYTES as usize {
            (
                StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE.into_response(),
                None,
            )
        } else {
            let (response, record) = pipeline.answer(request, &self).await;
            (response, Some(record))
        };
        if matches!(
            response.status(),
            StatusCode::NOT_MODIFIED | StatusCode::NO_CONTENT
        ) {
            response.headers_mut().remove(CONTENT_LENGTH);
        } else if is_head
            && let Some(length) = std::mem::take(response.body_mut()).size_hint().exact()
        {
            response.headers_mut().insert(CONTENT_LENGTH, length.into());
        }
        let is_shared = response.extensions().get::<SharedBytes>().is_some();
        response.map(|body| Outgoing {
            body,
            is_shared,
            transfer: self,
            _record: record,
        })
    }
}

/// The length of a request's line and headers, as HTTP/1.1 writes them.
fn head_bytes(request: &Request<Incoming>) -> usize {
    let target = request.uri().path_and_query();
    let line = request.method().as_str().len() + target.map_or(0, |it| it.as_str().len());
    let fields = request
        .headers()
        .iter()
        .map(|(name, value)| name.as_str().len() + value.len() + ": \r\n".len());
    line + "  HTTP/1.1\r\n\r\n".len() + fields.sum::<usize>()
}

/// An answer's body, each piece of which counts until the peer has taken it.
pub struct Outgoing {
    body: Body,
    /// Whether the bytes are a file's, which take no more memory for being sent.
    is_shared: bool,
    transfer: Arc<Transfer>,
    /// Written down when the body ends or its caller leaves.
    _record: Option<RequestRecord>,
}

impl Outgoing {
    fn count(&self, bytes: Bytes) -> Unsent {
        let is_last = self.body.is_end_stream();
        let counted = if self.is_shared {
            1
        } else if is_last {
            bytes.len()
        } else {
            bytes.len().max(PIECE_BUFFER_BYTES)
        };
        self.transfer.footprint.send(counted, is_last);
        Unsent {
            bytes,
            counted: (!is_last).then_some(counted),
            _sending: self.transfer.connection().sending(),
            transfer: Arc::clone(&self.transfer),
        }
    }
}

impl http_body::Body for Outgoing {
    type Data = Unsent;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Unsent>, axum::Error>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        Poll::Ready(frame.map(|frame| Ok(frame?.map_data(|bytes| self.count(bytes)))))
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

/// A piece of an answer, in hyper's hands.
pub struct Unsent {
    bytes: Bytes,
    /// The room to give back, unless all of the request's goes with this piece.
    counted: Option<usize>,
    _sending: Sending,
    transfer: Arc<Transfer>,
}

impl Buf for Unsent {
    fn remaining(&self) -> usize {
        self.bytes.len()
    }

    fn chunk(&self) -> &[u8] {
        &self.bytes
    }

    fn advance(&mut self, count: usize) {
        self.bytes.advance(count);
        self.transfer.connection().peer_read();
    }
}

impl Drop for Unsent {
    fn drop(&mut self) {
        if let Some(counted) = self.counted {
            self.transfer.footprint.sent(counted);
        }
    }
}

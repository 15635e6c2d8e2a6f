//! A request between hyper and the routes. It is in the account of memory from its headers until its answer has gone.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::header::{CONTENT_LENGTH, EXPECT};
use axum::http::{HeaderValue, Request, Response, StatusCode};
use bytes::{Buf, Bytes};
use http_body::{Body as _, Frame, SizeHint};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use tokio::time::{Instant, timeout_at};
use tower::ServiceExt;

use super::backlog::Unstarted;
use super::connection::{Busy, Connection, Sending};
use super::limits::MAX_HEADER_BYTES;
use crate::files::SharedBytes;
use crate::memory::Footprint;
use crate::shares::Caller;
use crate::telemetry::{X_REQUEST_ID, unindexed};

/// What any request takes: its task, its stream, its layers and the headers of its answer.
const REQUEST_BYTES: usize = 7 << 10;
/// What a header takes in a map, beside its text.
const HEADER_BYTES: usize = 150;
/// How much of a refused body is read and thrown away before the connection is given up.
const MAX_DISCARDED_BYTES: usize = 16 << 20;

/// One request and its answer. The layers find it in the request's extensions.
pub struct Transfer {
    pub footprint: Arc<Footprint>,
    /// When its body must have come.
    pub body_due: Instant,
    busy: Busy,
}

impl Transfer {
    /// The one of this request.
    pub fn of<B>(request: &Request<B>) -> Arc<Self> {
        request
            .extensions()
            .get()
            .cloned()
            .expect("every request comes through `answer`")
    }

    /// The connection that it came on.
    pub fn connection(&self) -> &Arc<Connection> {
        &self.busy.0
    }
}

/// Counts a request at once, since its task may wait behind thousands, and returns the future of its answer.
pub fn answer(
    routes: &Router,
    mut request: Request<Incoming>,
    connection: &Arc<Connection>,
    body_time: Duration,
) -> impl Future<Output = Result<Response<Outgoing>, Infallible>> + use<> {
    let line = request.method().as_str().len()
        + request
            .uri()
            .path_and_query()
            .map_or(0, |path| path.as_str().len());
    let fields = request
        .headers()
        .iter()
        .map(|(name, value)| name.as_str().len() + value.len() + ": \r\n".len());
    let text = line + "  HTTP/1.1\r\n\r\n".len() + fields.sum::<usize>();
    let head = REQUEST_BYTES + 2 * text + request.headers().len() * HEADER_BYTES;
    let footprint = Footprint::new(
        &connection.memory,
        Caller::at(connection.address),
        connection.close.clone(),
        head,
    );
    let footprint = Arc::new(footprint);
    let body_due = Instant::now() + body_time;
    let transfer = Arc::new(Transfer {
        footprint,
        body_due,
        busy: connection.begin(),
    });

    request.extensions_mut().insert(Arc::clone(&transfer));
    // A client that expects to be told to go on has sent no body, and reading would tell it to.
    let is_coming = !request.headers().contains_key(EXPECT);
    let request = request.map(|body| match body.is_end_stream() {
        true => Body::empty(),
        false => Body::new(Arriving {
            body: Some(body),
            is_coming,
            transfer: Arc::clone(&transfer),
        }),
    });
    // hyper checks the limit only while the headers are unfinished.
    let routed =
        (text <= MAX_HEADER_BYTES as usize).then(|| Box::pin(routes.clone().oneshot(request)));
    let unstarted = Unstarted::count();
    async move {
        drop(unstarted);
        let mut response = match routed {
            Some(routed) => routed.await?,
            None => axum::response::IntoResponse::into_response(
                StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE,
            ),
        };
        // The router gives every response the length of its body, but a 304's would stand for the 200's.
        if matches!(
            response.status(),
            StatusCode::NOT_MODIFIED | StatusCode::NO_CONTENT
        ) {
            response.headers_mut().remove(CONTENT_LENGTH);
        }
        if response.body().is_end_stream() {
            count_until_sent(&mut response, &transfer);
        }
        let is_shared = response.extensions().get::<SharedBytes>().is_some();
        Ok(response.map(|body| Outgoing {
            body,
            is_shared,
            transfer,
        }))
    }
}

/// h2 queues a response with no body and says no more of it, so one of its headers keeps it in the account.
fn count_until_sent(response: &mut Response<Body>, transfer: &Transfer) {
    struct Owner(
        HeaderValue,
        #[expect(dead_code, reason = "it counts until dropped")] Arc<Footprint>,
    );

    impl AsRef<[u8]> for Owner {
        fn as_ref(&self) -> &[u8] {
            self.0.as_bytes()
        }
    }

    transfer.footprint.send(
        response.headers().values().map(HeaderValue::len).sum(),
        true,
    );
    if let Some(id) = response.headers_mut().get_mut(X_REQUEST_ID) {
        let owner = Bytes::from_owner(Owner(id.clone(), Arc::clone(&transfer.footprint)));
        *id = unindexed(HeaderValue::from_maybe_shared(owner).expect("the id was valid"));
    }
}

/// A request's body. What is left of it when dropped is read in the background, because many clients send a whole
/// body before they read, and would see a broken connection in place of the refusal.
struct Arriving {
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
        let frame = self
            .body
            .as_mut()
            .map_or(Poll::Ready(None), |body| Pin::new(body).poll_frame(context));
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
        let Some(mut body) = self
            .body
            .take()
            .filter(|body| self.is_coming && !body.is_end_stream())
        else {
            return;
        };
        let transfer = Arc::clone(&self.transfer);
        let mut discarded = 0;
        tokio::spawn(timeout_at(transfer.body_due, async move {
            transfer.footprint.send(1, true);
            while discarded < MAX_DISCARDED_BYTES
                && let Some(Ok(frame)) = body.frame().await
            {
                discarded += frame.data_ref().map_or(0, Bytes::len);
            }
        }));
    }
}

/// An answer's body, each piece of which counts until the peer has taken it.
pub struct Outgoing {
    body: Body,
    is_shared: bool,
    transfer: Arc<Transfer>,
}

impl http_body::Body for Outgoing {
    type Data = Unsent;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Unsent>, axum::Error>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        let count = |bytes: Bytes| {
            let is_last = self.body.is_end_stream();
            let transfer = Arc::clone(&self.transfer);
            // A piece of a gRPC answer or a stream may be part of a buffer of 8 KiB.
            let counted = if self.is_shared {
                1
            } else {
                bytes.len().max(if is_last { 0 } else { 8 << 10 })
            };
            transfer.footprint.send(counted, is_last);
            Unsent {
                bytes,
                counted: (!is_last).then_some(counted),
                sending: transfer.connection().sending(),
                transfer,
            }
        };
        Poll::Ready(frame.map(|frame| Ok(frame?.map_data(count))))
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
    sending: Sending,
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
        self.sending.0.peer_read();
    }
}

impl Drop for Unsent {
    fn drop(&mut self) {
        if let Some(counted) = self.counted {
            self.transfer.footprint.sent(counted);
        }
    }
}

//! A socket that limits what hyper holds before there is a request: the time and the memory of unfinished headers.
//!
//! hyper's own timer for headers also runs between requests, where the longer idle limit should, and it closes the
//! connection without a word.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf, Take};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use super::backlog;
use super::connection::{Connection, Sending};
use super::frames::{self, Frames};
use crate::edge::json;
use crate::error::Error;

/// The most that is read at once. A read that filled hyper's 8 KiB would make it double its buffer.
const READ_BYTES: usize = (8 << 10) - 1;
/// What h2 can make of a header block within the limit: thousands of fields, each from one byte.
const OPEN_BLOCK_BYTES: usize = 320 << 10;

/// A client's connection.
pub struct Socket {
    stream: Take<TcpStream>,
    connection: Arc<Connection>,
    header_time: Duration,
    version: Version,
    awaited: Option<AwaitedHeaders>,
    blocked_write: Option<Sending>,
    turn: Option<BoxFuture<'static, ()>>,
}

enum Version {
    /// So many bytes have come, and they could begin HTTP/2's preface.
    Unknown(usize),
    Http1,
    Http2(Frames),
}

/// Headers that are due. They have come once the count of requests passes `begun`.
struct AwaitedHeaders {
    begun: u64,
    bytes: usize,
    /// Made only when a read has to wait, which for most requests none does.
    timer: Option<Pin<Box<Sleep>>>,
}

impl Socket {
    /// Wraps a new connection, whose first headers are due from now.
    pub fn new(stream: TcpStream, connection: Arc<Connection>, header_time: Duration) -> Self {
        // These fail only for a connection that is already broken, which the first read will show.
        let _ = stream.set_nodelay(true);
        // Else the kernel takes megabytes of an answer, and a slow reader seems not to read for minutes.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(64 << 10);
        let version = Version::Unknown(0);
        let awaited = Some(AwaitedHeaders {
            begun: 0,
            bytes: 0,
            timer: None,
        });
        Self {
            stream: stream.take(0),
            connection,
            header_time,
            version,
            awaited,
            blocked_write: None,
            turn: None,
        }
    }

    fn note_bytes(&mut self, mut bytes: &[u8]) {
        if let Version::Unknown(seen) = self.version {
            let rest = &frames::PREFACE[seen..];
            self.version = if let Some(frames) = bytes.strip_prefix(rest) {
                bytes = frames;
                Version::Http2(Frames::default())
            } else if rest.starts_with(bytes) {
                Version::Unknown(seen + bytes.len())
            } else {
                Version::Http1
            };
        }
        if let Version::Http2(frames) = &mut self.version {
            frames.pass(bytes);
            self.connection
                .read_this_turn
                .fetch_add(bytes.len(), Relaxed);
            self.connection.buffered(
                frames.longest,
                if frames.in_block { OPEN_BLOCK_BYTES } else { 0 },
            );
            self.awaited.take_if(|_| !frames.in_block);
        } else if self.awaited.is_some() || !self.connection.is_busy() {
            let awaited = self.await_headers();
            awaited.bytes += bytes.len();
            // The first reads may hold a body too, and fit the buffer that every connection has.
            let bytes = awaited.bytes;
            if bytes > frames::PREFACE.len() + READ_BYTES {
                self.connection.buffered(bytes, 0);
            }
        }
    }

    /// h2 reads all that it can before it hands a request on, and only then is the request counted. So it may read only
    /// a little each time that its task runs.
    fn poll_turn(&mut self, context: &mut Context<'_>) -> Poll<()> {
        if self.connection.read_this_turn.load(Relaxed) >= READ_BYTES {
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        let memory = &self.connection.memory;
        if self.turn.is_some()
            || backlog::is_long(memory) && self.stream.get_ref().poll_read_ready(context).is_ready()
        {
            ready!(
                self.turn
                    .get_or_insert_with(|| Box::pin(backlog::turn(Arc::clone(memory))))
                    .as_mut()
                    .poll(context)
            );
            self.turn = None;
        }
        Poll::Ready(())
    }

    fn await_headers(&mut self) -> &mut AwaitedHeaders {
        self.awaited.get_or_insert_with(|| AwaitedHeaders {
            begun: self.connection.begun(),
            bytes: 0,
            timer: None,
        })
    }

    fn poll_overdue(&mut self, context: &mut Context<'_>) -> Poll<io::Error> {
        if matches!(self.version, Version::Http2(Frames { in_block: true, .. })) {
            self.await_headers();
        }
        let Some(awaited) = &mut self.awaited else {
            return Poll::Pending;
        };
        ready!(
            awaited
                .timer
                .get_or_insert_with(|| Box::pin(sleep(self.header_time)))
                .as_mut()
                .poll(context)
        );
        if matches!(self.version, Version::Http1) {
            // The connection closes whether or not the refusal gets through.
            let _ = self
                .stream
                .get_ref()
                .try_write(&timeout_response(self.header_time));
        }
        Poll::Ready(io::ErrorKind::TimedOut.into())
    }
}

fn timeout_response(limit: Duration) -> Vec<u8> {
    let body = json::write_problem(&Error::Timeout {
        part: "headers",
        limit,
    });
    let head = format!(
        "HTTP/1.1 408 Request Timeout\r\ncontent-type: {}\r\ncontent-length: {}\r\n\
         cache-control: no-store\r\nconnection: close\r\n\r\n",
        json::PROBLEM_TYPE,
        body.len()
    );
    [head.into_bytes(), body].concat()
}

impl AsyncRead for Socket {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        let mut limit = READ_BYTES;
        match this.version {
            // HTTP/2's first requests must wait their turn like any others.
            Version::Unknown(seen) => limit = frames::PREFACE.len() - seen,
            Version::Http2(_) => ready!(this.poll_turn(context)),
            // hyper would pile up the answers to pipelined requests. The write wakes this task.
            Version::Http1 if this.blocked_write.is_some() => return Poll::Pending,
            Version::Http1 => {}
        }
        this.awaited
            .take_if(|awaited| awaited.begun != this.connection.begun());
        this.stream.set_limit(limit as u64);
        let start = buffer.filled().len();
        match Pin::new(&mut this.stream).poll_read(context, buffer) {
            Poll::Ready(result) => {
                Poll::Ready(result.map(|()| this.note_bytes(&buffer.filled()[start..])))
            }
            Poll::Pending => this.poll_overdue(context).map(Err),
        }
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(self.stream.get_mut()).poll_write_vectored(context, slices);
        if written.is_pending() {
            // With no body among them, these are headers in a buffer that has grown to hold them.
            if matches!(self.version, Version::Http1) && !self.connection.is_busy() {
                self.connection.buffered(slices[0].len(), 0);
            }
            self.blocked_write = Some(self.connection.sending());
        } else if self.blocked_write.take().is_some() {
            self.connection.peer_read();
            context.waker().wake_by_ref();
        }
        written
    }

    /// Given vectored writes, h2 makes a system call for every frame over 256 bytes, which most answers are. Without
    /// them it gathers frames of up to 1 KiB into one.
    fn is_write_vectored(&self) -> bool {
        !matches!(self.version, Version::Http2(_))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(self.stream.get_mut()).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(self.stream.get_mut()).poll_shutdown(context)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        // Else the kernel would go on holding what the peer does not read.
        if self.connection.close.is_cancelled() {
            let _ = self.stream.get_ref().set_zero_linger();
        }
    }
}

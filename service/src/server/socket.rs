//! A socket that limits the time for a request's headers.
//!
//! hyper's own timer for this also runs between requests, where the longer idle limit should, and it closes the
//! connection without a word.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use super::activity::Activity;
use crate::edge::json;
use crate::error::Error;

/// How every HTTP/2 connection starts.
const HTTP2_PREFACE: &[u8] = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";

/// A client's connection.
pub struct Socket {
    stream: TcpStream,
    activity: Arc<Activity>,
    header_time: Duration,
    version: Version,
    awaited: Option<AwaitedHeaders>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    /// So many bytes have come, and they could begin HTTP/2's preface.
    Unknown(usize),
    Http1,
    /// Its pings and settings come between requests, so only the idle limit applies.
    Http2,
}

/// Headers that are due. They have come once the count of requests passes `begun`.
struct AwaitedHeaders {
    begun: u64,
    /// Made only when a read has to wait, which for most requests none does.
    timer: Option<Pin<Box<Sleep>>>,
}

impl Socket {
    /// Wraps a new connection, whose first headers are due from now.
    pub fn new(stream: TcpStream, activity: Arc<Activity>, header_time: Duration) -> Self {
        let awaited = Some(AwaitedHeaders { begun: 0, timer: None });
        Self { stream, activity, header_time, version: Version::Unknown(0), awaited }
    }

    fn note_bytes(&mut self, bytes: &[u8]) {
        if let Version::Unknown(seen) = self.version {
            let rest = &HTTP2_PREFACE[seen..];
            self.version = match (bytes.starts_with(rest), rest.starts_with(bytes)) {
                (true, _) => Version::Http2,
                (_, true) => Version::Unknown(seen + bytes.len()),
                _ => Version::Http1,
            };
        }
        if self.version == Version::Http2 {
            self.awaited = None;
        } else if self.awaited.is_none() && !self.activity.is_busy() {
            self.awaited = Some(AwaitedHeaders { begun: self.activity.begun(), timer: None });
        }
    }

    fn poll_overdue(&mut self, context: &mut Context<'_>) -> Poll<io::Error> {
        let Some(awaited) = &mut self.awaited else { return Poll::Pending };
        ready!(awaited.timer.get_or_insert_with(|| Box::pin(sleep(self.header_time))).as_mut().poll(context));
        if self.version == Version::Http1 {
            // The connection closes whether or not the refusal gets through.
            let _ = self.stream.try_write(&timeout_response(self.header_time));
        }
        Poll::Ready(io::ErrorKind::TimedOut.into())
    }
}

fn timeout_response(limit: Duration) -> Vec<u8> {
    let body = json::write_problem(&Error::Timeout { part: "headers", limit });
    let head = format!(
        "HTTP/1.1 408 Request Timeout\r\ncontent-type: {}\r\ncontent-length: {}\r\n\
         cache-control: no-store\r\nconnection: close\r\n\r\n",
        json::PROBLEM_TYPE,
        body.len()
    );
    [head.into_bytes(), body].concat()
}

impl AsyncRead for Socket {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        this.awaited.take_if(|awaited| awaited.begun != this.activity.begun());
        let start = buffer.filled().len();
        match Pin::new(&mut this.stream).poll_read(context, buffer) {
            Poll::Ready(result) => Poll::Ready(result.map(|()| this.note_bytes(&buffer.filled()[start..]))),
            Poll::Pending => this.poll_overdue(context).map(Err),
        }
    }
}

impl AsyncWrite for Socket {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write_vectored(context, slices)
    }

    /// Given vectored writes, h2 makes a system call for every frame over 256 bytes, which most answers are. Without
    /// them it gathers frames of up to 1 KiB into one.
    fn is_write_vectored(&self) -> bool {
        self.version != Version::Http2 && self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

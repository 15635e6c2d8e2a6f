//! A socket that reads only as fast as the service and the peer keep up, and tells its [`Connection`] what passes.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};

use futures_util::future::BoxFuture;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf, Take};
use tokio::net::TcpStream;

use super::backlog;
use super::connection::{Connection, Sending};
use super::frames::{Frames, PREFACE};
use super::limits::READ_BYTES;

/// A client's connection.
pub struct Socket {
    stream: Take<TcpStream>,
    connection: Arc<Connection>,
    version: Version,
    /// Present while the kernel takes no more bytes.
    blocked_write: Option<Sending>,
    /// Present while it waits for the backlog to clear.
    backlog_wait: Option<BoxFuture<'static, ()>>,
}

enum Version {
    /// So many bytes have come, and they could begin HTTP/2's preface.
    Unknown(usize),
    Http1,
    Http2(Frames),
}

impl Socket {
    /// Wraps a new connection.
    pub fn new(stream: TcpStream, connection: Arc<Connection>) -> Self {
        // These fail only for a connection that is already broken, which the first read will show.
        let _ = stream.set_nodelay(true);
        // Else the kernel takes megabytes of an answer, and a slow reader seems not to read for minutes.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream)
            .set_tcp_notsent_lowat(super::limits::SEND_BUFFER_BYTES as u32);
        Self {
            stream: stream.take(0),
            connection,
            version: Version::Unknown(0),
            blocked_write: None,
            backlog_wait: None,
        }
    }

    fn note_read(&mut self, mut bytes: &[u8]) {
        if let Version::Unknown(seen) = self.version {
            let rest_of_preface = &PREFACE[seen..];
            self.version = if let Some(frames) = bytes.strip_prefix(rest_of_preface) {
                bytes = frames;
                Version::Http2(Frames::default())
            } else if rest_of_preface.starts_with(bytes) {
                Version::Unknown(seen + bytes.len())
            } else {
                Version::Http1
            };
        }
        if let Version::Http2(frames) = &mut self.version {
            frames.follow(bytes);
            self.connection
                .read_this_turn
                .fetch_add(bytes.len(), Relaxed);
            self.connection
                .received_http2(frames.longest, frames.in_header_block);
        } else {
            self.connection.received_http1(bytes.len());
        }
    }

    /// HTTP/2's requests are counted only once they are handed on, which happens after all that can be read has been.
    /// So a connection may read only a little each time that its task runs, and nothing while the backlog is long.
    fn poll_leave_to_read(&mut self, context: &mut Context<'_>) -> Poll<()> {
        if self.connection.read_this_turn.load(Relaxed) >= READ_BYTES {
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        let memory = &self.connection.memory;
        if self.backlog_wait.is_none()
            && backlog::is_long(memory)
            && self.stream.get_ref().poll_read_ready(context).is_ready()
        {
            self.backlog_wait = Some(Box::pin(backlog::wait(Arc::clone(memory))));
        }
        if let Some(wait) = &mut self.backlog_wait {
            ready!(wait.as_mut().poll(context));
            self.backlog_wait = None;
        }
        Poll::Ready(())
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        // A peer that reads no answers may ask nothing more. The write wakes this task when it can go on.
        if this.blocked_write.is_some() {
            return Poll::Pending;
        }
        let most_bytes = match this.version {
            // HTTP/2's first requests must wait like any others, so they are not read with the preface.
            Version::Unknown(seen) => PREFACE.len() - seen,
            Version::Http1 => READ_BYTES,
            Version::Http2(_) => {
                ready!(this.poll_leave_to_read(context));
                READ_BYTES
            }
        };
        this.stream.set_limit(most_bytes as u64);
        let start = buffer.filled().len();
        ready!(Pin::new(&mut this.stream).poll_read(context, buffer))?;
        this.note_read(&buffer.filled()[start..]);
        Poll::Ready(Ok(()))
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
            self.connection
                .write_blocked(slices.first().map_or(0, |slice| slice.len()));
            self.blocked_write = Some(self.connection.sending());
        } else if self.blocked_write.take().is_some() {
            self.connection.write_resumed();
            context.waker().wake_by_ref();
        }
        written
    }

    /// Without vectored writes, HTTP/2's small frames are gathered into one system call. Only speed depends on this.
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

//! Accepts connections, and ends each when it is idle, old or no longer wanted.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::http::header::CONNECTION;
use axum::http::{HeaderValue, Version};
use futures_util::FutureExt;
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::activity::Activity;
use super::front::{Front, Peer};
use super::lifecycle::Lifecycle;
use super::limits::{Limits, MAX_HEADER_BYTES, MAX_STREAMS, RETIREMENT_GRACE};
use super::socket::Socket;

const BACKLOG: u32 = 4096;
/// Connections past the limit that are kept just long enough to be told so, or to answer a probe.
const OVERFLOW_CONNECTIONS: usize = 256;
const OVERFLOW_LIFE: Duration = Duration::from_secs(2);
/// How long a connection stays open into the drain, for a request that was already on its way.
const LAST_CALL: Duration = Duration::from_millis(250);
/// The pause after a failed accept. A lack of file descriptors would otherwise make a busy loop.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// Binds a port, with room in its queue for a burst of callers.
pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves the connections of one port.
pub struct Acceptor {
    pub front: Front,
    pub limits: Limits,
    pub lifecycle: Lifecycle,
}

impl Acceptor {
    /// Serves until the drain begins and the last connection has closed.
    pub async fn run(self, listener: TcpListener) {
        let this = Arc::new(self);
        let [places, overflow] = [this.limits.connections, OVERFLOW_CONNECTIONS].map(Semaphore::new).map(Arc::new);
        let mut connections = JoinSet::new();
        let admit = |connections: &mut JoinSet<()>, stream, address: SocketAddr| {
            let place = Arc::clone(&places).try_acquire_owned();
            let peer = Peer { address: address.ip(), past_limit: place.is_err(), activity: Activity::new() };
            if let Ok(place) = place.or_else(|_| Arc::clone(&overflow).try_acquire_owned()) {
                connections.spawn(Arc::clone(&this).serve(stream, peer, place));
            }
        };

        let mut draining = pin!(this.lifecycle.draining());
        loop {
            tokio::select! {
                accepted = listener.accept() => match accepted {
                    Ok((stream, address)) => admit(&mut connections, stream, address),
                    Err(error) => {
                        tracing::warn!(%error, "cannot accept a connection");
                        sleep(ACCEPT_PAUSE).await;
                    }
                },
                Some(_) = connections.join_next() => {}
                () = &mut draining => break,
            }
        }
        // Closing the port would reset the connections that the kernel has already accepted.
        while let Some(Ok((stream, address))) = listener.accept().now_or_never() {
            admit(&mut connections, stream, address);
        }
        drop(listener);
        while connections.join_next().await.is_some() {}
    }

    async fn serve(self: Arc<Self>, stream: TcpStream, peer: Peer, _place: OwnedSemaphorePermit) {
        let _open = self.front.analysis.metrics().connection();
        // This fails only for a connection that is already broken, which the first read will show.
        let _ = stream.set_nodelay(true);
        let activity = Arc::clone(&peer.activity);
        let socket = Socket::new(stream, Arc::clone(&activity), self.limits.header_time);
        let (max_age, grace) = if peer.past_limit {
            (OVERFLOW_LIFE, OVERFLOW_LIFE)
        } else {
            // The jitter keeps clients that came together from coming back together.
            (self.limits.connection_age.mul_f64(1.0 - fastrand::f64() / 10.0), RETIREMENT_GRACE)
        };

        let (this, old_age) = (Arc::clone(&self), max_age.mul_f64(0.9));
        let service = service_fn(move |request: hyper::Request<_>| {
            let (this, peer) = (Arc::clone(&this), peer.clone());
            async move {
                let is_http1 = request.version() < Version::HTTP_2;
                let mut response = this.front.handle(request, &peer).await;
                // Closing between requests could cross with the next one, so an answer announces it where it can.
                if is_http1 && (peer.past_limit || peer.activity.age() >= old_age || !this.lifecycle.is_serving()) {
                    response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
                }
                Ok::<_, Infallible>(response)
            }
        });

        let protocols = protocols();
        let mut connection = pin!(protocols.serve_connection(TokioIo::new(socket), service));
        // A task of its own keeps the timers from being polled for every request.
        let mut retirement = JoinSet::new();
        retirement.spawn(async move {
            tokio::select! {
                () = activity.idle_for(self.limits.idle_time) => {}
                () = sleep(max_age) => {}
                () = self.lifecycle.draining().then(|()| sleep(LAST_CALL)) => {}
            }
        });
        let ended = tokio::select! {
            ended = &mut connection => ended,
            _ = retirement.join_next() => {
                connection.as_mut().graceful_shutdown();
                timeout(grace, connection).await.unwrap_or_else(|elapsed| Err(elapsed.into()))
            }
        };
        if let Err(error) = ended {
            tracing::debug!(%error, "connection broke");
        }
    }
}

fn protocols() -> Builder<TokioExecutor> {
    let mut builder = Builder::new(TokioExecutor::new());
    builder.http1().header_read_timeout(None).max_buf_size(MAX_HEADER_BYTES as usize);
    builder.http2().timer(TokioTimer::new()).max_concurrent_streams(MAX_STREAMS).max_header_list_size(MAX_HEADER_BYTES);
    builder
}

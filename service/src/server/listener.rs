//! Accepts connections, and ends each when it is idle, old, unread or no longer wanted.

use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::Router;
use axum::http::header::CONNECTION;
use axum::http::{HeaderValue, Version};
use futures_util::{FutureExt, TryFutureExt};
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::connection::Connection;
use super::lifecycle::Lifecycle;
use super::limits::{Limits, MAX_HEADER_BYTES, MAX_STREAMS, RETIREMENT_GRACE, STREAM_WINDOW};
use super::socket::Socket;
use super::transfer;
use crate::metrics::Metrics;
use crate::shares::{Awaits, Caller, GiveWay, Lease, Shares};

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
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    // On Windows this option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves the connections of one port.
pub struct Acceptor {
    pub routes: Router,
    pub limits: Limits,
    pub lifecycle: Lifecycle,
    pub memory: Arc<Shares>,
    pub metrics: Arc<Metrics>,
}

impl Acceptor {
    /// Serves until the drain begins and the last connection has closed.
    pub async fn run(self, listener: TcpListener) {
        let this = Arc::new(self);
        let [places, overflow] =
            [this.limits.connections, OVERFLOW_CONNECTIONS].map(|most| Shares::new(most, 0));
        let mut connections = JoinSet::new();
        let admit = |connections: &mut JoinSet<()>, stream, address: SocketAddr| {
            let caller = Caller::at(address.ip());
            let close = CancellationToken::new();
            let place = places.place(caller, close.clone());
            let connection = Connection::new(
                address.ip(),
                place.is_err(),
                close.clone(),
                Arc::clone(&this.memory),
            );
            // It may be a probe, so an older one makes room for it even if that is the same caller's.
            let place = place.unwrap_or_else(|_| {
                let place = overflow.lease(
                    caller,
                    GiveWay {
                        hurry: close,
                        ..GiveWay::default()
                    },
                );
                place.hold(1, Awaits::Work);
                place
            });
            connections.spawn(Arc::clone(&this).serve(stream, connection, place));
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

    async fn serve(self: Arc<Self>, stream: TcpStream, connection: Arc<Connection>, _place: Lease) {
        let _open = self.metrics.connection();
        let limits = self.limits;
        let socket = Socket::new(stream, Arc::clone(&connection), limits.header_time);
        let (max_age, grace) = if connection.past_limit {
            (OVERFLOW_LIFE, OVERFLOW_LIFE)
        } else {
            // The jitter keeps clients that came together from coming back together.
            (
                limits.connection_age.mul_f64(1.0 - fastrand::f64() / 10.0),
                RETIREMENT_GRACE,
            )
        };

        let service = service_fn(|request: hyper::Request<_>| {
            let http1 = (request.version() < Version::HTTP_2)
                .then(|| (Arc::clone(&self), Arc::clone(&connection)));
            transfer::answer(&self.routes, request, &connection, limits.body_time).map_ok(
                move |mut response| {
                    // Closing between requests could cross with the next one, so an answer announces it where it can.
                    if let Some((this, connection)) = http1
                        && (connection.past_limit
                            || connection.age() >= max_age.mul_f64(0.9)
                            || !this.lifecycle.is_serving())
                    {
                        response
                            .headers_mut()
                            .insert(CONNECTION, HeaderValue::from_static("close"));
                    }
                    response
                },
            )
        });
        let protocols = protocols();
        let mut serving = pin!(protocols.serve_connection(TokioIo::new(socket), service));

        // Tasks of their own keep the timers from being polled for every request.
        let mut retirement = JoinSet::new();
        let mut closure = JoinSet::new();
        let watched = Arc::clone(&connection);
        let lifecycle = self.lifecycle.clone();
        retirement.spawn(async move {
            tokio::select! {
                () = watched.idle_for(limits.idle_time) => {}
                () = sleep(max_age) => {}
                () = lifecycle.draining().then(|()| sleep(LAST_CALL)) => {}
            }
        });
        let watched = Arc::clone(&connection);
        closure.spawn(async move {
            watched.unread_for(limits.send_time).await;
            watched.close.cancel();
        });
        let mut ended = pin!(connection.close.run_until_cancelled(async {
            tokio::select! {
                ended = &mut serving => ended,
                _ = retirement.join_next() => {
                    serving.as_mut().graceful_shutdown();
                    timeout(grace, &mut serving).await.unwrap_or_else(|elapsed| Err(elapsed.into()))
                }
            }
        }));
        let ended = poll_fn(|context| {
            connection.read_this_turn.store(0, Relaxed);
            ended.as_mut().poll(context)
        });
        match ended.await {
            Some(Ok(())) => {}
            Some(Err(error)) => tracing::debug!(%error, "connection broke"),
            None => {
                self.metrics.connections_dropped.inc();
                tracing::info!(address = %connection.address, "closed a connection that did not read or held too much");
            }
        }
    }
}

fn protocols() -> Builder<TokioExecutor> {
    let mut builder = Builder::new(TokioExecutor::new());
    builder
        .http1()
        .header_read_timeout(None)
        .max_buf_size(MAX_HEADER_BYTES as usize);
    builder
        .http2()
        .timer(TokioTimer::new())
        .max_concurrent_streams(MAX_STREAMS)
        .max_header_list_size(MAX_HEADER_BYTES)
        .initial_stream_window_size(STREAM_WINDOW)
        .max_send_buf_size(64 << 10)
        // More than the socket reads at one turn, so that cancelling calls never closes their connection.
        .max_pending_accept_reset_streams(4 * MAX_STREAMS as usize);
    builder
}

//! Accepts connections, and ends each when it is idle, old, unread or no longer wanted.

use std::convert::Infallible;
use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::http::header::CONNECTION;
use axum::http::{HeaderValue, Request, Response, Version};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use hyper::body::Incoming;
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::backlog::Unstarted;
use super::connection::Connection;
use super::lifecycle::Lifecycle;
use super::limits::{
    Limits, MAX_HEADER_BYTES, MAX_STREAMS, RETIREMENT_GRACE, SEND_BUFFER_BYTES, STREAM_WINDOW,
};
use super::pipeline::Pipeline;
use super::socket::Socket;
use super::transfer::{Outgoing, Transfer};
use crate::metrics::Metrics;
use crate::shares::{Awaits, Caller, GiveWay, Lease, Shares};

/// How many connections the kernel may hold before they are accepted.
const ACCEPT_QUEUE: u32 = 4096;
/// Connections past the limit that are kept just long enough to be told so, or to answer a probe.
const OVERFLOW_CONNECTIONS: usize = 256;
const OVERFLOW_LIFE: Duration = Duration::from_secs(2);
/// How long a connection stays open into the drain, for a request that was already on its way.
const LAST_CALL: Duration = Duration::from_millis(250);
/// The pause after a failed accept. A lack of file descriptors would otherwise make a busy loop.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);
/// The most that is taken off a connection's life at random, so that clients that came together do not come back together.
const AGE_JITTER: f64 = 0.1;
/// The share of its life from which an HTTP/1 connection's next answer is its last.
const LAST_ANSWER_AGE: f64 = 0.9;
/// Why a connection ends when its headers or its last requests take too long.
const OUT_OF_TIME: &str = "its time was up";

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
    socket.listen(ACCEPT_QUEUE)
}

/// Serves the connections of one port.
pub struct Acceptor {
    pub pipeline: Pipeline,
    pub limits: Limits,
    pub lifecycle: Lifecycle,
    pub memory: Arc<Shares>,
    pub metrics: Arc<Metrics>,
}

/// The places for a port's connections.
struct Places {
    within_limit: Arc<Shares>,
    overflow: Arc<Shares>,
}

impl Acceptor {
    /// Serves until the drain begins and the last connection has closed.
    pub async fn run(self, listener: TcpListener) {
        let this = Arc::new(self);
        let places = Places {
            within_limit: Shares::new(this.limits.connections, 0),
            overflow: Shares::new(OVERFLOW_CONNECTIONS, 0),
        };
        let serve = |stream, address| {
            let (connection, place) = this.admit(address, &places);
            Arc::clone(&this).serve(stream, connection, place)
        };
        let mut connections = JoinSet::new();
        let mut draining = pin!(this.lifecycle.draining());
        loop {
            tokio::select! {
                accepted = listener.accept() => match accepted {
                    Ok((stream, address)) => _ = connections.spawn(serve(stream, address)),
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
            connections.spawn(serve(stream, address));
        }
        drop(listener);
        while connections.join_next().await.is_some() {}
    }

    /// Gives a new connection its place. One past the limit may be a probe, so it always gets a place in the overflow.
    fn admit(&self, address: SocketAddr, places: &Places) -> (Arc<Connection>, Lease) {
        let caller = Caller::at(address.ip());
        let close = CancellationToken::new();
        let place = places.within_limit.place(caller, close.clone());
        let memory = Arc::clone(&self.memory);
        let connection = Connection::new(address.ip(), place.is_err(), close.clone(), memory);
        let place = place.unwrap_or_else(|_| {
            let hurry = close.clone();
            let place = places.overflow.lease(caller, GiveWay { hurry, close });
            place.hold(1, Awaits::Work);
            place
        });
        (connection, place)
    }

    async fn serve(self: Arc<Self>, stream: TcpStream, connection: Arc<Connection>, _place: Lease) {
        let _open = self.metrics.connection();
        let max_age = if connection.past_limit {
            OVERFLOW_LIFE
        } else {
            self.limits
                .connection_age
                .mul_f64(1.0 - AGE_JITTER * fastrand::f64())
        };
        let last_answer_age = max_age.mul_f64(LAST_ANSWER_AGE);
        let socket = Socket::new(stream, Arc::clone(&connection));
        let service = service_fn(|request| self.answer(request, &connection, last_answer_age));
        let protocols = protocols();
        let mut serving = pin!(protocols.serve_connection(TokioIo::new(socket), service));

        // A task of their own keeps the timers from being polled for every request.
        let (retire, retired) = oneshot::channel();
        let mut timers = JoinSet::new();
        timers.spawn(Arc::clone(&self).watch(Arc::clone(&connection), max_age, retire));
        let mut ended = pin!(connection.close.run_until_cancelled(async {
            tokio::select! {
                biased;
                ended = &mut serving => return ended,
                // The signal's sender is dropped if the timers end before it is sent.
                retired = retired => retired.map_err(|_| OUT_OF_TIME)?,
            }
            serving.as_mut().graceful_shutdown();
            tokio::select! {
                ended = &mut serving => ended,
                _ = timers.join_next() => Err(OUT_OF_TIME.into()),
            }
        }));
        let ended = poll_fn(|context| {
            connection.read_this_turn.store(0, Relaxed);
            ended.as_mut().poll(context)
        });
        match ended.await {
            Some(Err(error)) if !connection.close.is_cancelled() => {
                tracing::debug!(%error, "connection broke")
            }
            Some(Ok(())) => {}
            _ => {
                self.metrics.connections_dropped.inc();
                tracing::info!(address = %connection.address, "closed a connection that did not read or held too much");
            }
        }
    }

    /// Signals `retire` when a connection should take no more requests, and returns when it must close at once.
    async fn watch(
        self: Arc<Self>,
        connection: Arc<Connection>,
        max_age: Duration,
        retire: oneshot::Sender<()>,
    ) {
        let retirement = async {
            tokio::select! {
                () = connection.idle_for(self.limits.idle_time) => {}
                () = sleep(max_age) => {}
                () = self.lifecycle.draining().then(|()| sleep(LAST_CALL)) => {}
            }
            let _ = retire.send(());
            let grace = if connection.past_limit {
                OVERFLOW_LIFE
            } else {
                RETIREMENT_GRACE
            };
            sleep(grace).await;
        };
        tokio::select! {
            () = retirement => {}
            () = connection.headers_unfinished_for(self.limits.header_time) => {}
            () = connection.unread_for(self.limits.send_time) => connection.close.cancel(),
        }
    }

    /// Counts a request at once, since its task may wait behind thousands, and returns the future of its answer.
    fn answer(
        self: &Arc<Self>,
        request: Request<Incoming>,
        connection: &Arc<Connection>,
        last_answer_age: Duration,
    ) -> BoxFuture<'static, Result<Response<Outgoing>, Infallible>> {
        let this = Arc::clone(self);
        let transfer = Transfer::begin(&request, connection, self.limits.body_time);
        let unstarted = Unstarted::count();
        let is_http1 = request.version() < Version::HTTP_2;
        let past_limit = connection.past_limit;
        let opened = connection.opened;
        Box::pin(async move {
            drop(unstarted);
            let mut response = transfer.answer(request, &this.pipeline).await;
            // Closing between requests could cross with the next one, so an answer announces it where it can.
            if is_http1
                && (past_limit
                    || opened.elapsed() >= last_answer_age
                    || !this.lifecycle.is_serving())
            {
                response
                    .headers_mut()
                    .insert(CONNECTION, HeaderValue::from_static("close"));
            }
            Ok(response)
        })
    }
}

fn protocols() -> Builder<TokioExecutor> {
    let mut builder = Builder::new(TokioExecutor::new());
    builder
        .http1()
        // hyper's timer for headers also runs between requests, where the longer idle limit should.
        .header_read_timeout(None)
        .max_buf_size(MAX_HEADER_BYTES as usize);
    builder
        .http2()
        .timer(TokioTimer::new())
        .max_concurrent_streams(MAX_STREAMS)
        .max_header_list_size(MAX_HEADER_BYTES)
        .initial_stream_window_size(STREAM_WINDOW)
        .max_send_buf_size(SEND_BUFFER_BYTES)
        // More than the socket reads at one turn, so that cancelling calls never closes their connection.
        .max_pending_accept_reset_streams(4 * MAX_STREAMS as usize);
    builder
}

//! The server: one port for both protocols, from start to drain.
//!
//! A request goes from [`listener`] (connections) and [`transfer`] (memory) to [`routes`], whose layers record it, serve
//! browsers, check its key and rate limit and read its body, and so to an edge.

mod access;
mod backlog;
mod body;
mod connection;
mod cors;
mod frames;
mod keys;
mod lifecycle;
mod limits;
mod listener;
mod operations;
mod rate_limit;
mod representation;
mod routes;
mod rpc;
mod socket;
mod transfer;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use opentelemetry_sdk::trace::SdkTracer;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;

pub use self::access::Callers;
pub use self::cors::Origin;
pub use self::keys::Keys;
use self::lifecycle::{Lifecycle, Phase, StopSignals};
use self::limits::DRAIN_GRACE;
pub use self::limits::Limits;
use self::listener::Acceptor;
pub use self::rate_limit::RateLimit;
use self::routes::{Kind, Routes};
use self::rpc::HEALTH_NAMES;
use crate::analysis::Analysis;
use crate::edge::json::{self, Audience};
use crate::edge::{grpc, openapi};
use crate::telemetry::Recorder;
use crate::{memory, playground};

/// The most connections to a port that has only metrics and probes.
const METRICS_CONNECTIONS: usize = 64;

/// A port that could not be had.
#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address}: {error}; choose another address with {flag}")]
pub struct BindError {
    address: SocketAddr,
    flag: &'static str,
    error: io::Error,
}

/// Binds the port that a flag names.
pub fn bind(address: SocketAddr, flag: &'static str) -> Result<TcpListener, BindError> {
    listener::bind(address).map_err(|error| BindError {
        address,
        flag,
        error,
    })
}

/// Everything that the server needs to run.
pub struct Server {
    pub listener: TcpListener,
    /// Where `/metrics` is, if not on the main port.
    pub metrics_listener: Option<TcpListener>,
    pub analysis: Analysis,
    pub origins: Vec<Origin>,
    pub callers: Callers,
    pub limits: Limits,
    pub shutdown_delay: Duration,
    pub tracer: Option<SdkTracer>,
}

impl Server {
    /// Serves until told to stop, then drains.
    pub async fn run(self) -> io::Result<()> {
        let mut signals = StopSignals::new()?;
        let (phase, lifecycle) = Lifecycle::new();
        let mut health = HealthReporter::new();
        report(&health, ServingStatus::Serving).await;
        let analysis = self.analysis.clone();
        let shutdown_delay = self.shutdown_delay;
        let ports = self.open_ports(lifecycle, health.clone())?;

        signals.next().await;
        tracing::info!(delay_s = shutdown_delay.as_secs_f64(), "shutting down");
        phase.send_replace(Phase::Leaving);
        report(&health, ServingStatus::NotServing).await;
        // A second signal cuts the delay short.
        let _ = timeout(shutdown_delay, signals.next()).await;

        phase.send_replace(Phase::Draining);
        analysis.drain();
        // This ends the calls that watch the health, which would otherwise never finish.
        for name in HEALTH_NAMES {
            health.clear_service_status(name).await;
        }
        match timeout(DRAIN_GRACE, ports.join_all()).await {
            Ok(_) => tracing::info!("stopped"),
            Err(_) => tracing::warn!("stopped with connections still open"),
        }
        Ok(())
    }

    fn open_ports(self, lifecycle: Lifecycle, health: HealthReporter) -> io::Result<JoinSet<()>> {
        let Self {
            analysis, limits, ..
        } = self;
        let address = self.listener.local_addr()?;
        let metrics_address = self
            .metrics_listener
            .as_ref()
            .map(TcpListener::local_addr)
            .transpose()?;
        let mut ports = JoinSet::new();
        let memory = memory::account();
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        crate::allocator::start_trimming(memory.clone())?;
        let mut open = |listener, routes: Routes, limits| {
            let lifecycle = lifecycle.clone();
            let memory = memory.clone();
            let metrics = analysis.metrics().clone();
            ports.spawn(
                Acceptor {
                    routes: routes.finish(),
                    limits,
                    lifecycle,
                    memory,
                    metrics,
                }
                .run(listener),
            );
        };

        let audience = if self.callers.keys.is_some() {
            Audience::Private
        } else {
            Audience::Public
        };
        let routes = Routes {
            router: Router::new(),
            recorder: Arc::new(Recorder {
                metrics: analysis.metrics().clone(),
                tracer: self.tracer,
            }),
            cors: Arc::new(cors::layer(&self.origins)),
            callers: Arc::new(self.callers),
            body_time: limits.body_time,
        };
        let mut routes = routes.http(Kind::Probe, operations::probes(lifecycle.clone()));
        let with_metrics = routes.clone().http(
            Kind::Open,
            operations::metrics(analysis.clone(), memory.clone()),
        );
        match self.metrics_listener {
            Some(listener) => open(
                listener,
                with_metrics,
                Limits {
                    connections: METRICS_CONNECTIONS,
                    ..limits
                },
            ),
            None => routes = with_metrics,
        }
        let to_docs = axum::routing::get(async || axum::response::Redirect::permanent("../docs"));
        let mut pages = Router::new().route("/docs/", to_docs);
        for file in openapi::files().into_iter().chain(playground::files()) {
            pages = pages.route(&file.path.clone(), file.into_handler());
        }
        let endpoints: Vec<_> = crate::edge::endpoints()
            .chain([&crate::edge::mcp::ENDPOINT])
            .collect();
        analysis.metrics().start_at_zero(&endpoints);
        let routes = rpc::standard_services(routes, health)
            .http(Kind::Open, pages)
            .questions(json::routes(&analysis, audience))
            .questions(grpc::routes(&analysis));
        open(self.listener, routes, limits);

        let metrics_address = metrics_address.map(tracing::field::display);
        tracing::info!(%address, metrics_address, url = format!("http://{address}/"), version = env!("CARGO_PKG_VERSION"), "listening");
        Ok(ports)
    }
}

async fn report(health: &HealthReporter, status: ServingStatus) {
    for name in HEALTH_NAMES {
        health.set_service_status(name, status).await;
    }
}

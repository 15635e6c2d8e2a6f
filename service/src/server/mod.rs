//! The server: one port for both protocols, from start to drain.
//!
//! A request goes from [`listener`] (connections) through [`front`] (records, CORS, compression) and [`gate`] (keys,
//! rate limit, body) to [`routes`], and so to an edge.

mod activity;
mod body;
mod cors;
mod files;
mod front;
mod gate;
mod keys;
mod lifecycle;
mod limits;
mod listener;
mod operations;
mod rate_limit;
mod representation;
mod routes;
mod socket;
mod target;

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use opentelemetry_sdk::trace::SdkTracer;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;

use self::body::Buffers;
pub use self::cors::Origin;
pub use self::files::file;
use self::front::Front;
use self::gate::Gate;
pub use self::keys::Keys;
use self::lifecycle::{Lifecycle, Phase, StopSignals};
use self::limits::DRAIN_GRACE;
pub use self::limits::Limits;
use self::listener::Acceptor;
pub use self::rate_limit::RateLimit;
use self::routes::{HEALTH_NAMES, Routes};
use crate::analysis::Analysis;
use crate::edge::json::{self, Audience};
use crate::edge::{self, openapi};
use crate::playground;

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
    listener::bind(address).map_err(|error| BindError { address, flag, error })
}

/// Everything that the server needs to run.
pub struct Server {
    pub listener: TcpListener,
    /// Where `/metrics` is, if not on the main port.
    pub metrics_listener: Option<TcpListener>,
    pub analysis: Analysis,
    pub origins: Vec<Origin>,
    pub keys: Option<Keys>,
    pub rate_limit: Option<RateLimit>,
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
        let (analysis, shutdown_delay) = (self.analysis.clone(), self.shutdown_delay);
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
        let Self { analysis, limits, .. } = self;
        let address = self.listener.local_addr()?;
        let metrics_address = self.metrics_listener.as_ref().map(TcpListener::local_addr).transpose()?;
        let mut ports = JoinSet::new();
        let mut open = |listener, routes, keys, rate_limit| {
            let gate = Gate { routes, keys, rate_limit, buffers: Buffers::new(limits.body_time) };
            let (cors, tracer) = (cors::layer(&self.origins), self.tracer.clone());
            let front = Front { gate, cors, analysis: analysis.clone(), tracer };
            ports.spawn(Acceptor { front, limits, lifecycle: lifecycle.clone() }.run(listener));
        };

        let (probes, metrics) = (operations::probes(lifecycle.clone()), operations::metrics(analysis.clone()));
        let audience = if self.keys.is_some() { Audience::Private } else { Audience::Public };
        let mut http =
            edge::router(json::routes(&analysis, audience)).merge(openapi::routes()).merge(playground::routes());
        match self.metrics_listener {
            Some(listener) => open(listener, Routes::new(metrics.merge(probes.clone()), Router::new()), None, None),
            None => http = http.merge(metrics),
        }
        let routes = Routes::new(http.merge(probes), routes::grpc_services(analysis.clone(), health));
        open(self.listener, routes, self.keys, self.rate_limit);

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

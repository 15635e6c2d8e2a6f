//! The server: one port for both protocols, from start to drain.
//!
//! A request goes from [`listener`] (connections) through [`transfer`] (memory) to the [`pipeline`], which records it,
//! serves browsers, checks its key and rate limit and reads its body, and so to an edge.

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
mod pipeline;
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

use axum::response::Redirect;
use axum::routing::get;
use opentelemetry_sdk::trace::SdkTracer;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;

pub use self::access::Callers;
use self::cors::Cors;
pub use self::cors::Origin;
pub use self::keys::Keys;
use self::lifecycle::{Lifecycle, Phase, StopSignals};
use self::limits::DRAIN_GRACE;
pub use self::limits::Limits;
use self::listener::Acceptor;
use self::pipeline::Pipeline;
pub use self::rate_limit::RateLimit;
use self::routes::{Purpose, Routes};
use self::rpc::HEALTH_NAMES;
use crate::analysis::Analysis;
use crate::edge::json::{self, Audience};
use crate::edge::{grpc, openapi};
use crate::shares::Shares;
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
        let address = self.listener.local_addr()?;
        let metrics_address = self
            .metrics_listener
            .as_ref()
            .map(TcpListener::local_addr)
            .transpose()?;
        let memory = memory::account();
        let metrics = self.analysis.metrics();
        let main_routes = self.main_routes(&lifecycle, health, &memory);
        metrics.start_at_zero(&main_routes.endpoints());

        let callers = Arc::new(self.callers);
        let acceptor = |routes, connections| Acceptor {
            pipeline: Pipeline {
                routes,
                recorder: Recorder {
                    metrics: Arc::clone(metrics),
                    tracer: self.tracer.clone(),
                },
                cors: Cors::new(&self.origins),
                callers: Arc::clone(&callers),
            },
            limits: Limits {
                connections,
                ..self.limits
            },
            lifecycle: lifecycle.clone(),
            memory: Arc::clone(&memory),
            metrics: Arc::clone(metrics),
        };
        let mut ports = JoinSet::new();
        ports.spawn(acceptor(main_routes, self.limits.connections).run(self.listener));
        if let Some(listener) = self.metrics_listener {
            let mut routes = Routes::default();
            operations::add_probes(&mut routes, lifecycle.clone());
            operations::add_metrics(
                &mut routes,
                Purpose::Open,
                self.analysis.clone(),
                Arc::clone(&memory),
            );
            ports.spawn(acceptor(routes, METRICS_CONNECTIONS).run(listener));
        }

        let metrics_address = metrics_address.map(tracing::field::display);
        let url = format!("http://{address}/");
        tracing::info!(%address, metrics_address, url, version = env!("CARGO_PKG_VERSION"), "listening");
        Ok(ports)
    }

    fn main_routes(
        &self,
        lifecycle: &Lifecycle,
        health: HealthReporter,
        memory: &Arc<Shares>,
    ) -> Routes {
        let audience = match self.callers.keys {
            Some(_) => Audience::Private,
            None => Audience::Public,
        };
        let mut routes = Routes::default();
        routes.add_questions(json::routes(&self.analysis, audience));
        routes.add_questions(grpc::routes(&self.analysis));
        routes.add_files(playground::files());
        routes.add_files(openapi::files());
        routes.add_http(
            "/docs/",
            Purpose::Open,
            get(async || Redirect::permanent("../docs")),
        );
        rpc::add_standard_services(&mut routes, health);
        operations::add_probes(&mut routes, lifecycle.clone());
        if self.metrics_listener.is_none() {
            operations::add_metrics(
                &mut routes,
                Purpose::Private,
                self.analysis.clone(),
                Arc::clone(memory),
            );
        }
        routes
    }
}

async fn report(health: &HealthReporter, status: ServingStatus) {
    for name in HEALTH_NAMES {
        health.set_service_status(name, status).await;
    }
}

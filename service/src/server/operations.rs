//! The routes for operators: probes and metrics.

use std::sync::Arc;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::routing::get;

use super::lifecycle::Lifecycle;
use crate::analysis::Analysis;
use crate::error::Error;
use crate::metrics;
use crate::shares::Shares;

/// `/healthz` and `/readyz`.
pub fn probes(lifecycle: Lifecycle) -> Router {
    let healthy = || ([(CACHE_CONTROL, "no-store")], "ok\n");
    let ready = async move || {
        lifecycle
            .is_serving()
            .then(healthy)
            .ok_or(Error::Overloaded(
                "This replica is shutting down. Ask another.",
            ))
    };
    Router::new()
        .route("/healthz", get(async move || healthy()))
        .route("/readyz", get(ready))
}

/// `/metrics`.
pub fn metrics(analysis: Analysis, memory: Arc<Shares>) -> Router {
    let headers = [
        (CONTENT_TYPE, metrics::CONTENT_TYPE),
        (CACHE_CONTROL, "no-store"),
    ];
    let render = async move || {
        analysis.metrics().memory_held.set(memory.in_use() as i64);
        (headers, analysis.render_metrics())
    };
    Router::new().route("/metrics", get(render))
}

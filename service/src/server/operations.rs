//! The routes for operators: probes and metrics.

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::routing::get;

use super::lifecycle::Lifecycle;
use crate::analysis::Analysis;
use crate::error::Error;
use crate::metrics;

/// `/healthz` and `/readyz`.
pub fn probes(lifecycle: Lifecycle) -> Router {
    let healthy = || ([(CACHE_CONTROL, "no-store")], "ok\n");
    let ready = async move || {
        lifecycle.is_serving().then(healthy).ok_or(Error::Overloaded("This replica is shutting down. Ask another."))
    };
    Router::new().route("/healthz", get(async move || healthy())).route("/readyz", get(ready))
}

/// `/metrics`.
pub fn metrics(analysis: Analysis) -> Router {
    let headers = [(CONTENT_TYPE, metrics::CONTENT_TYPE), (CACHE_CONTROL, "no-store")];
    Router::new().route("/metrics", get(async move || (headers, analysis.render_metrics())))
}

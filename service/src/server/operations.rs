//! The routes for operators: probes and metrics.

use std::sync::Arc;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::routing::get;

use super::lifecycle::Lifecycle;
use super::routes::{Purpose, Routes};
use crate::analysis::Analysis;
use crate::error::Error;
use crate::metrics;
use crate::shares::Shares;

/// Adds `/healthz` and `/readyz`.
pub fn add_probes(routes: &mut Routes, lifecycle: Lifecycle) {
    let healthy = || ([(CACHE_CONTROL, "no-store")], "ok\n");
    let ready = async move || {
        lifecycle
            .is_serving()
            .then(healthy)
            .ok_or(Error::Overloaded(
                "This replica is shutting down. Ask another.",
            ))
    };
    routes.add_http("/healthz", Purpose::Probe, get(async move || healthy()));
    routes.add_http("/readyz", Purpose::Probe, get(ready));
}

/// Adds `/metrics`.
pub fn add_metrics(routes: &mut Routes, purpose: Purpose, analysis: Analysis, memory: Arc<Shares>) {
    let headers = [
        (CONTENT_TYPE, metrics::CONTENT_TYPE),
        (CACHE_CONTROL, "no-store"),
    ];
    let render = async move || {
        analysis.metrics().memory_held.set(memory.in_use() as i64);
        (headers, analysis.render_metrics())
    };
    routes.add_http("/metrics", purpose, get(render));
}

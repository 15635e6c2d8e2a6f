//! The Prometheus metrics. Every label value comes from a set that is fixed in the code, never from a caller.

#[cfg(target_os = "linux")]
mod process;

use std::sync::Arc;
use std::time::{Duration, Instant};

use fourcast_questions::{Access, Endpoint};
use prometheus::core::Collector;
use prometheus::{
    Counter, CounterVec, HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge,
    IntGaugeVec, Opts, Registry, TextEncoder,
};
use strum::{IntoStaticStr, VariantArray};

/// The media type of [`Metrics::render`].
pub const CONTENT_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

/// Most answers take well under a millisecond, and the longest a little over 30 seconds.
const LATENCY_BUCKETS: [f64; 18] = [
    0.00005, 0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.1,
    2.5, 5.5, 11.0, 33.0,
];

/// The status of a request whose caller left before the answer, as nginx logs it.
pub const CALLER_LEFT: u16 = 499;

/// The `question` label of a request that asks none.
pub const OTHER: &str = "other";

/// How a request came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Protocol {
    Json,
    Grpc,
    GrpcWeb,
}

/// Where knowledge of a position came from, cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    Rules,
    Book,
    Cache,
    Search,
}

/// What a search was for.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum SearchKind {
    Proof,
    Lookahead,
    Level,
}

/// The metrics of one service.
pub struct Metrics {
    registry: Registry,
    #[cfg(target_os = "linux")]
    process: process::ProcessMetrics,
    requests: IntCounterVec,
    latency: HistogramVec,
    in_flight: IntGauge,
    connections: IntGauge,
    partial_answers: IntCounterVec,
    positions: Vec<IntCounter>,
    nodes: Vec<IntCounter>,
    search_seconds: Vec<Counter>,
    pub(crate) connections_dropped: IntCounter,
    pub(crate) memory_held: IntGauge,
    pub(crate) cache_hits: IntCounter,
    pub(crate) cache_misses: IntCounter,
    pub(crate) cache_bytes: IntGauge,
    pub(crate) cache_entries: IntGauge,
    pub(crate) queue_depth: IntGauge,
    pub(crate) queue_capacity: IntGauge,
    pub(crate) workers: IntGauge,
    pub(crate) workers_busy: IntGauge,
    pub(crate) refusals: IntCounter,
    pub(crate) shared_searches: IntCounter,
    pub(crate) panics: IntCounter,
}

impl Metrics {
    /// Registers every metric. `simd` names the vector path in use.
    pub fn new(simd: &str) -> Self {
        let registry = Registry::new();
        let gauge = |name, help| register(&registry, IntGauge::with_opts(opts(name, help)));
        let counter = |name, help| register(&registry, IntCounter::with_opts(opts(name, help)));
        let counters = |name, help, labels: &[&str]| {
            register(&registry, IntCounterVec::new(opts(name, help), labels))
        };

        let build = IntGaugeVec::new(
            opts("build_info", "The release and its vector path."),
            &["version", "simd"],
        );
        register(&registry, build)
            .with_label_values(&[env!("CARGO_PKG_VERSION"), simd])
            .set(1);

        let request_labels = ["question", "protocol", "status"];
        let latency = HistogramOpts::from(opts(
            "request_duration_seconds",
            "Time from a request to its answer.",
        ));
        let lookups = counters(
            "cache_lookups_total",
            "Lookups in the result cache.",
            &["result"],
        );
        let positions = counters(
            "answers_total",
            "Positions put to the solver, by what answered them.",
            &["source"],
        );
        let nodes = counters(
            "search_nodes_total",
            "Positions visited, counted as searches run.",
            &["kind"],
        );
        let seconds = CounterVec::new(
            opts("search_seconds_total", "Time that threads spent searching."),
            &["kind"],
        );
        let seconds = register(&registry, seconds);

        Self {
            #[cfg(target_os = "linux")]
            process: process::ProcessMetrics::new(&registry),
            requests: counters(
                "requests_total",
                "Requests that have ended.",
                &request_labels,
            ),
            latency: register(
                &registry,
                HistogramVec::new(latency.buckets(LATENCY_BUCKETS.into()), &request_labels),
            ),
            in_flight: gauge("requests_in_flight", "Requests that are being answered."),
            connections: gauge("connections_open", "Open connections."),
            connections_dropped: counter(
                "connections_dropped_total",
                "Connections closed as unread, or to make room.",
            ),
            memory_held: gauge(
                "memory_held_bytes",
                "Memory that callers' requests and connections hold.",
            ),
            partial_answers: counters(
                "partial_answers_total",
                "Answers that ran out of time.",
                &["question"],
            ),
            positions: Source::VARIANTS
                .iter()
                .map(|source| positions.with_label_values::<&str>(&[source.into()]))
                .collect(),
            nodes: SearchKind::VARIANTS
                .iter()
                .map(|kind| nodes.with_label_values::<&str>(&[kind.into()]))
                .collect(),
            search_seconds: SearchKind::VARIANTS
                .iter()
                .map(|kind| seconds.with_label_values::<&str>(&[kind.into()]))
                .collect(),
            cache_hits: lookups.with_label_values(&["hit"]),
            cache_misses: lookups.with_label_values(&["miss"]),
            cache_bytes: gauge("cache_bytes", "Memory that the result cache holds."),
            cache_entries: gauge("cache_entries", "Results in the cache."),
            queue_depth: gauge(
                "queue_depth",
                "Places taken in the queue of long searches, running ones included.",
            ),
            queue_capacity: gauge("queue_capacity", "Places in the queue of long searches."),
            workers: gauge("workers", "Threads for long searches."),
            workers_busy: gauge("workers_busy", "Threads that are running a long search."),
            refusals: counter(
                "refusals_total",
                "Work refused because a queue or the memory was full.",
            ),
            shared_searches: counter(
                "shared_searches_total",
                "Searches that joined an identical one in flight.",
            ),
            panics: counter("search_panics_total", "Panics on a search thread."),
            registry,
        }
    }

    /// A rate misses the first event of a series that appears with it, so the series that alerts read exist at once.
    pub fn start_at_zero(&self, endpoints: &[&Endpoint]) {
        let questions = endpoints.iter().map(|endpoint| endpoint.name);
        for question in questions.chain([OTHER]) {
            for protocol in Protocol::VARIANTS {
                for status in [200, 500, 503] {
                    self.requests.with_label_values(&[
                        question,
                        protocol.into(),
                        status_label(status),
                    ]);
                }
            }
        }
        for endpoint in endpoints.iter().filter(|it| it.access != Access::Key) {
            self.partial_answers.with_label_values(&[endpoint.name]);
        }
    }

    /// Starts to time a request.
    pub fn request(self: &Arc<Self>, question: &'static str, protocol: Protocol) -> RequestTimer {
        let _in_flight = GaugeGuard::new(&self.in_flight);
        RequestTimer {
            metrics: self.clone(),
            question,
            protocol,
            status: CALLER_LEFT,
            started: Instant::now(),
            _in_flight,
        }
    }

    /// Counts a connection as open until the guard is dropped.
    pub fn connection(&self) -> GaugeGuard {
        GaugeGuard::new(&self.connections)
    }

    /// Every metric in the Prometheus text format.
    pub fn render(&self) -> String {
        #[cfg(target_os = "linux")]
        self.process.measure();
        TextEncoder::new()
            .encode_to_string(&self.registry.gather())
            .expect("gathered families are never empty")
    }

    pub(crate) fn count_partial_answer(&self, question: &str) {
        self.partial_answers.with_label_values(&[question]).inc();
    }

    pub(crate) fn count_position(&self, source: Source) {
        self.positions[source as usize].inc();
    }

    pub(crate) fn count_search(&self, kind: SearchKind, nodes: u64, time: Duration) {
        self.nodes[kind as usize].inc_by(nodes);
        self.search_seconds[kind as usize].inc_by(time.as_secs_f64());
    }

    #[cfg(test)]
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.iter().map(IntCounter::get).sum()
    }
}

/// Counts and times one request. Dropped unfinished, it records that the caller left.
pub struct RequestTimer {
    metrics: Arc<Metrics>,
    question: &'static str,
    protocol: Protocol,
    status: u16,
    started: Instant,
    _in_flight: GaugeGuard,
}

impl RequestTimer {
    /// Records the request under its HTTP status, or the one that its gRPC status stands for.
    pub fn finish(mut self, status: u16) {
        self.status = status;
    }
}

impl Drop for RequestTimer {
    fn drop(&mut self) {
        let labels = [
            self.question,
            self.protocol.into(),
            status_label(self.status),
        ];
        self.metrics.requests.with_label_values(&labels).inc();
        self.metrics
            .latency
            .with_label_values(&labels)
            .observe(self.started.elapsed().as_secs_f64());
    }
}

/// Keeps a gauge one higher for as long as it lives.
pub struct GaugeGuard(IntGauge);

impl GaugeGuard {
    pub(crate) fn new(gauge: &IntGauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for GaugeGuard {
    fn drop(&mut self) {
        self.0.dec();
    }
}

fn status_label(status: u16) -> &'static str {
    match status {
        200 => "200",
        204 => "204",
        304 => "304",
        400 => "400",
        401 => "401",
        404 => "404",
        405 => "405",
        408 => "408",
        413 => "413",
        422 => "422",
        429 => "429",
        CALLER_LEFT => "499",
        500 => "500",
        503 => "503",
        _ => "other",
    }
}

fn opts(name: &str, help: &str) -> Opts {
    Opts::new(name, help).namespace("fourcast")
}

fn register<M: Collector + Clone + 'static>(
    registry: &Registry,
    metric: prometheus::Result<M>,
) -> M {
    let metric = metric.expect("the metric's names are valid");
    registry
        .register(Box::new(metric.clone()))
        .expect("each metric is registered once");
    metric
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_is_counted_under_its_status_or_as_left() {
        let metrics = Arc::new(Metrics::new("portable"));
        metrics.start_at_zero(fourcast_questions::ENDPOINTS);
        metrics.request("hint", Protocol::Grpc).finish(422);
        metrics.request("hint", Protocol::Grpc).finish(418);
        drop(metrics.request("solve", Protocol::Json));
        let text = metrics.render();
        for line in [
            r#"fourcast_requests_total{protocol="grpc",question="hint",status="422"} 1"#,
            r#"fourcast_requests_total{protocol="grpc",question="hint",status="other"} 1"#,
            r#"fourcast_request_duration_seconds_count{protocol="json",question="solve",status="499"} 1"#,
            r#"fourcast_requests_total{protocol="json",question="move",status="503"} 0"#,
            "fourcast_requests_in_flight 0",
        ] {
            assert!(
                text.lines().any(|found| found == line),
                "no {line} in\n{text}"
            );
        }
    }
}

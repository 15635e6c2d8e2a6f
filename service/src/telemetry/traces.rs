//! The export of spans over OTLP, set up by the standard `OTEL_*` variables.

use std::env;
use std::time::Duration;

use opentelemetry::trace::TracerProvider;
use opentelemetry::{Key, KeyValue};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::error::OTelSdkResult;
use opentelemetry_sdk::trace::{SdkTracer, SdkTracerProvider, SpanData, SpanExporter};
use tokio::runtime::Handle;

/// How long a collector that is down may hold up the exit.
const FLUSH_TIME: Duration = Duration::from_secs(1);
/// The variables that the SDK reads as numbers, and drops in silence if they are not. Times are in milliseconds.
const NUMBERS: [&str; 7] = [
    "OTEL_BSP_EXPORT_TIMEOUT",
    "OTEL_BSP_MAX_EXPORT_BATCH_SIZE",
    "OTEL_BSP_MAX_QUEUE_SIZE",
    "OTEL_BSP_SCHEDULE_DELAY",
    "OTEL_EXPORTER_OTLP_TIMEOUT",
    "OTEL_EXPORTER_OTLP_TRACES_TIMEOUT",
    "OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT",
];

/// The running exporter.
pub struct Traces(SdkTracerProvider);

/// Why the variables give no exporter.
#[derive(Debug, thiserror::Error)]
pub enum TracesError {
    #[error("cannot export traces to an https endpoint; use a collector that takes plain http")]
    Tls,
    #[error("cannot export traces as the OTEL_* variables ask: {0}")]
    Exporter(#[from] opentelemetry_otlp::ExporterBuildError),
}

impl Traces {
    /// Starts an exporter if the environment asks for one. A runtime must have been entered.
    pub fn from_env() -> Result<Option<Self>, TracesError> {
        warn_of_unsupported_values();
        let endpoint = variable("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
            .or_else(|| variable("OTEL_EXPORTER_OTLP_ENDPOINT"));
        let wanted = match variable("OTEL_TRACES_EXPORTER") {
            Some(exporters) => exporters
                .split(',')
                .any(|exporter| exporter.trim() == "otlp"),
            None => endpoint.is_some(),
        };
        if !wanted || variable("OTEL_SDK_DISABLED").as_deref() == Some("true") {
            return Ok(None);
        }
        if endpoint.is_some_and(|endpoint| endpoint.starts_with("https:")) {
            return Err(TracesError::Tls);
        }
        let exporter = ExporterOnRuntime {
            exporter: opentelemetry_otlp::SpanExporter::builder().build()?,
            runtime: Handle::current(),
        };
        let provider = SdkTracerProvider::builder().with_batch_exporter(exporter);
        Ok(Some(Self(provider.with_resource(resource()).build())))
    }

    /// The source of spans.
    pub fn tracer(&self) -> SdkTracer {
        self.0.tracer(env!("CARGO_PKG_NAME"))
    }

    /// Sends the spans that are still waiting.
    pub fn flush(self) {
        if let Err(error) = self.0.shutdown_with_timeout(FLUSH_TIME) {
            tracing::warn!(%error, "cannot send the last spans");
        }
    }
}

/// The SDK exports from a plain thread of its own, and hyper's client needs a runtime. This lends it the service's.
#[derive(Debug)]
struct ExporterOnRuntime {
    exporter: opentelemetry_otlp::SpanExporter,
    runtime: Handle,
}

impl SpanExporter for ExporterOnRuntime {
    async fn export(&self, batch: Vec<SpanData>) -> OTelSdkResult {
        self.runtime.block_on(self.exporter.export(batch))
    }

    fn shutdown_with_timeout(&self, timeout: Duration) -> OTelSdkResult {
        self.exporter.shutdown_with_timeout(timeout)
    }

    fn set_resource(&mut self, resource: &Resource) {
        self.exporter.set_resource(resource);
    }
}

/// The specification asks for a warning about a value that is ignored. The SDK gives its own for samplers and
/// protocols, and these are the variables that it does not read.
fn warn_of_unsupported_values() {
    let supported: [(&str, &[&str]); 5] = [
        ("OTEL_SDK_DISABLED", &["true", "false"]),
        ("OTEL_TRACES_EXPORTER", &["otlp", "none"]),
        ("OTEL_METRICS_EXPORTER", &["prometheus", "none"]),
        ("OTEL_LOGS_EXPORTER", &["none"]),
        ("OTEL_PROPAGATORS", &["tracecontext"]),
    ];
    for (name, supported) in supported {
        for value in variable(name)
            .iter()
            .flat_map(|values| values.split(','))
            .map(str::trim)
        {
            if !supported.contains(&value) {
                tracing::warn!(
                    "{name}={value} is not supported, and is ignored; use {}",
                    supported.join(" or ")
                );
            }
        }
    }
    for name in NUMBERS {
        if let Some(value) = variable(name).filter(|value| value.parse::<u32>().is_err()) {
            tracing::warn!("{name}={value} is not a whole number, and is ignored");
        }
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name)
        .ok()
        .map(|value| value.trim().to_ascii_lowercase())
        .filter(|value| !value.is_empty())
}

fn resource() -> Resource {
    let named_by_operator = Resource::builder()
        .build()
        .get(&Key::from_static_str("service.name"))
        .is_some_and(|name| !name.as_str().starts_with("unknown_service"));
    let resource = Resource::builder()
        .with_attribute(KeyValue::new("service.version", env!("CARGO_PKG_VERSION")));
    if named_by_operator {
        resource
    } else {
        resource.with_service_name(env!("CARGO_PKG_NAME"))
    }
    .build()
}

//! The export of spans over OTLP, set up by the standard `OTEL_*` variables.

use std::env;
use std::time::Duration;

use opentelemetry::trace::TracerProvider;
use opentelemetry::{Key, KeyValue};
use opentelemetry_otlp::SpanExporter;
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::trace::{SdkTracer, SdkTracerProvider};

/// How long a collector that is down may hold up the exit.
const FLUSH_TIME: Duration = Duration::from_secs(1);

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
    /// Starts an exporter if the environment asks for one. The gRPC exporter needs a runtime to have been entered.
    pub fn from_env() -> Result<Option<Self>, TracesError> {
        let endpoint =
            variable("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT").or_else(|| variable("OTEL_EXPORTER_OTLP_ENDPOINT"));
        let wanted = match variable("OTEL_TRACES_EXPORTER") {
            Some(exporters) => exporters.split(',').any(|exporter| exporter.trim() == "otlp"),
            None => endpoint.is_some(),
        };
        if !wanted || variable("OTEL_SDK_DISABLED").as_deref() == Some("true") {
            return Ok(None);
        }
        if endpoint.is_some_and(|endpoint| endpoint.starts_with("https:")) {
            return Err(TracesError::Tls);
        }
        let provider = SdkTracerProvider::builder().with_batch_exporter(SpanExporter::builder().build()?);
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

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_ascii_lowercase()).filter(|value| !value.is_empty())
}

fn resource() -> Resource {
    let named_by_operator = Resource::builder()
        .build()
        .get(&Key::from_static_str("service.name"))
        .is_some_and(|name| !name.as_str().starts_with("unknown_service"));
    let resource = Resource::builder().with_attribute(KeyValue::new("service.version", env!("CARGO_PKG_VERSION")));
    if named_by_operator { resource } else { resource.with_service_name(env!("CARGO_PKG_NAME")) }.build()
}

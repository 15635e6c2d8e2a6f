//! `fourcast` with no subcommand: the service.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use ipnet::IpNet;

use super::{EngineArgs, Failure};
use crate::server::{self, Callers, Keys, Limits, Origin, RateLimit, Server};
use crate::telemetry::{LogFormat, LogLevel, Logs, Traces};

/// Files that the process needs beside one for each connection that it serves.
const SPARE_FILES: u64 = 1024;
/// The longest time that a flag takes, which keeps every deadline far from overflowing.
const MAX_SECONDS: f64 = 1e7;

/// The flags of the service.
#[derive(clap::Args)]
#[group(id = "serve")]
pub struct Args {
    /// The address for JSON, gRPC and gRPC-Web
    #[arg(long, env = "FOURCAST_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = address)]
    listen: SocketAddr,

    /// Move /metrics to a port of its own
    #[arg(long, env = "FOURCAST_METRICS_LISTEN", value_name = "ADDRESS", value_parser = address)]
    metrics_listen: Option<SocketAddr>,

    /// The origins whose pages may call, split by commas
    #[arg(
        long,
        env = "FOURCAST_CORS_ORIGINS",
        value_name = "ORIGINS",
        value_delimiter = ',',
        default_value = "*"
    )]
    cors_origins: Vec<Origin>,

    /// Ask callers for one of the keys in this file, one a line; "picture: KEY" is a key for pictures alone
    #[arg(long, env = "FOURCAST_API_KEYS_FILE", value_name = "FILE")]
    api_keys_file: Option<PathBuf>,

    /// Seconds of work a minute for one caller: an API key, else an address
    #[arg(long, env = "FOURCAST_RATE_LIMIT", value_name = "SECONDS", value_parser = positive_seconds)]
    rate_limit: Option<Duration>,

    /// The addresses or networks whose X-Forwarded-For is believed, split by commas
    #[arg(long, env = "FOURCAST_TRUSTED_PROXIES", value_name = "NETWORKS", value_delimiter = ',', value_parser = network)]
    trusted_proxies: Vec<IpNet>,

    /// How long to go on serving after SIGTERM, with readiness failing
    #[arg(long, env = "FOURCAST_SHUTDOWN_DELAY", value_name = "SECONDS", default_value = "0", value_parser = seconds)]
    shutdown_delay: Duration,

    /// The least that is logged
    #[arg(
        long,
        env = "FOURCAST_LOG_LEVEL",
        value_name = "LEVEL",
        default_value = "info",
        ignore_case = true
    )]
    log_level: LogLevel,

    /// How the log on standard error is written
    #[arg(
        long,
        env = "FOURCAST_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "auto",
        ignore_case = true
    )]
    log_format: LogFormat,

    #[command(flatten)]
    limits: LimitArgs,

    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct LimitArgs {
    /// The most connections at once
    #[arg(
        long,
        env = "FOURCAST_MAX_CONNECTIONS",
        value_name = "N",
        default_value = "10000"
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_connections: u32,

    /// How long a request's headers may take to arrive
    #[arg(
        long,
        env = "FOURCAST_HEADER_TIMEOUT",
        value_name = "SECONDS",
        default_value = "10"
    )]
    #[arg(value_parser = positive_seconds)]
    header_timeout: Duration,

    /// How long a request's body may take to arrive
    #[arg(
        long,
        env = "FOURCAST_BODY_TIMEOUT",
        value_name = "SECONDS",
        default_value = "10"
    )]
    #[arg(value_parser = positive_seconds)]
    body_timeout: Duration,

    /// How long a client may leave an answer unread before its connection is closed
    #[arg(
        long,
        env = "FOURCAST_SEND_TIMEOUT",
        value_name = "SECONDS",
        default_value = "15"
    )]
    #[arg(value_parser = positive_seconds)]
    send_timeout: Duration,

    /// How long a connection may stay open with no request
    #[arg(
        long,
        env = "FOURCAST_IDLE_TIMEOUT",
        value_name = "SECONDS",
        default_value = "75"
    )]
    #[arg(value_parser = positive_seconds)]
    idle_timeout: Duration,

    /// The age at which a client is asked to reconnect, which spreads gRPC clients over new replicas
    #[arg(
        long,
        env = "FOURCAST_MAX_CONNECTION_AGE",
        value_name = "SECONDS",
        default_value = "300"
    )]
    #[arg(value_parser = positive_seconds)]
    max_connection_age: Duration,
}

impl From<LimitArgs> for Limits {
    fn from(args: LimitArgs) -> Self {
        Self {
            connections: args.max_connections as usize,
            header_time: args.header_timeout,
            body_time: args.body_timeout,
            send_time: args.send_timeout,
            idle_time: args.idle_timeout,
            connection_age: args.max_connection_age,
        }
    }
}

/// Serves until SIGTERM or Ctrl-C.
pub fn run(args: Args) -> Result<(), Failure> {
    let keys = args.api_keys_file.as_deref().map(Keys::load).transpose()?;
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(args.engine.workers())
        .enable_all()
        .build()?;
    let entered = runtime.enter();
    let listener = server::bind(args.listen, "--listen")?;
    let metrics_listener = args
        .metrics_listen
        .map(|address| server::bind(address, "--metrics-listen"))
        .transpose()?;
    let _logs = Logs::start(args.log_format, args.log_level)?;
    let traces = Traces::from_env()?;
    let analysis = args.engine.start()?;
    // Where the system allows fewer, accepting pauses until a connection closes, and logs why.
    let _ = rlimit::increase_nofile_limit(u64::from(args.limits.max_connections) + SPARE_FILES);

    let server = Server {
        listener,
        metrics_listener,
        analysis,
        origins: args.cors_origins,
        callers: Callers {
            keys,
            rate_limit: args.rate_limit.map(RateLimit::new),
            trusted_proxies: args.trusted_proxies,
        },
        limits: args.limits.into(),
        shutdown_delay: args.shutdown_delay,
        tracer: traces.as_ref().map(Traces::tracer),
    };
    runtime.block_on(server.run())?;
    if let Some(traces) = traces {
        traces.flush();
    }
    drop(entered);
    runtime.shutdown_background();
    Ok(())
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text
        .to_socket_addrs()
        .ok()
        .and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.ok_or(
        "give a host and a port, such as 127.0.0.1:8080, or 0.0.0.0:8080 for every interface",
    )
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text
        .parse()
        .or_else(|_| text.parse().map(|address: IpAddr| address.into()));
    network.map_err(|_| "give an address or a network, such as 10.0.0.0/8")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .trim()
        .trim_end_matches('s')
        .parse()
        .ok()
        .filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds, such as 5 or 0.5")
}

fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?)
        .filter(|&time| time >= Duration::from_millis(1))
        .ok_or("give at least 0.001 seconds")
}

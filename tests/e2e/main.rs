//! End-to-end tests. Each starts the real binary on a free loopback port.

mod harness;

mod access;
mod books;
mod browsers;
mod caching;
mod cli;
mod coach;
mod compat;
mod greedy;
mod grpc;
mod http2;
mod inputs;
mod keys;
mod lifecycle;
mod limits;
#[cfg(target_os = "linux")]
mod memory;
mod openapi;
mod parity;
mod protocols;
mod rate_limit;
mod requests;
mod scheduling;
mod stream;
mod strength;
mod telemetry;
mod variants;

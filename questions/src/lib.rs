//! The questions that Fourcast answers, each declared once. This crate knows no protocol, runtime or clock: a
//! [`Runner`] gives it a way of searching and the time.
//!
//! ```
//! use std::time::Instant;
//!
//! use fourcast_engine::solver::{Solver, SolverOptions};
//! use fourcast_questions::{Local, ask, block_on};
//!
//! let started = Instant::now();
//! let local = Local::new(Solver::new(SolverOptions::default())?, 1, 0, move || started.elapsed());
//! let reply = block_on(ask("/v1/hint", "", br#"{"moves":"121212"}"#, |cost| local.start(cost)))?;
//! assert!(reply.body.starts_with(br#"{"move":{"name":"a4""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod drawing;
mod error;
mod local;
pub mod model;
mod question;
pub mod questions;
pub mod request;
mod runner;
pub mod schema;
pub mod tool;

pub use error::{Error, ErrorCode, Problem};
pub use fourcast_engine::driver::{Knowledge, is_in_reach};
pub use local::{Local, block_on};
pub use question::{
    Access, Answer, Cost, Docs, Endpoint, Methods, Output, Question, Reply, Tool, read_json,
    to_json,
};
pub use questions::{ENDPOINTS, Item, ItemResult, Visitor, ask, visit_all};
pub use runner::{Load, Runner, Stop};

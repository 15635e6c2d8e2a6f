//! A program that uses every released public item of this crate and of fourcast-proto. The test is that it compiles.
#![allow(warnings, reason = "generated code, which is never run and may use what is now deprecated")]

include!("uses.rs");

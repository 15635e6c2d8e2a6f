//! The Fourcast service and its command line.

fn main() {}

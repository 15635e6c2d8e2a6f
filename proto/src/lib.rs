//! The gRPC contract of Fourcast.

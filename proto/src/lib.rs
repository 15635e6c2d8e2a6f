#![doc = include_str!("../README.md")]

/// The `fourcast.v1` package as it is today. Its types are non-exhaustive, so a new field breaks no caller.
#[allow(
    clippy::large_enum_variant,
    clippy::map_identity,
    reason = "generated code"
)]
pub mod current {
    pub use crate::v1::ErrorCode;

    include!(concat!(env!("OUT_DIR"), "/current/fourcast.v1.rs"));
    include!(concat!(env!("OUT_DIR"), "/current/setters.rs"));
}

/// The `fourcast.v1` package as version 0.1.0 had it. Callers write its structs as literals, so it gains no fields.
#[allow(clippy::large_enum_variant, reason = "generated code")]
pub mod v1 {
    include!(concat!(env!("OUT_DIR"), "/v1/fourcast.v1.rs"));
}

/// The encoded `FileDescriptorSet` of the `.proto` files, for reflection.
pub const FILE_DESCRIPTOR_SET: &[u8] = tonic::include_file_descriptor_set!("descriptors");

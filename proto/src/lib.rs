#![doc = include_str!("../README.md")]

/// The `fourcast.v1` package. Its types are non-exhaustive, so a new field breaks no caller.
#[allow(
    clippy::large_enum_variant,
    clippy::map_identity,
    reason = "generated code"
)]
pub mod current {
    include!("generated/fourcast.v1.rs");
    include!("generated/setters.rs");
}

/// The encoded `FileDescriptorSet` of the `.proto` files, for reflection.
pub const FILE_DESCRIPTOR_SET: &[u8] = include_bytes!("generated/descriptors.binpb");

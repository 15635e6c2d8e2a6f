//! The gRPC contract of Fourcast: messages, a client and a server trait, built from the `.proto` files.

/// The `fourcast.v1` package.
#[allow(clippy::large_enum_variant, reason = "generated code")]
pub mod v1 {
    tonic::include_proto!("fourcast.v1");
}

/// The encoded `FileDescriptorSet` of the `.proto` files, for reflection.
pub const FILE_DESCRIPTOR_SET: &[u8] = tonic::include_file_descriptor_set!("descriptors");

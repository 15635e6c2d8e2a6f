//! Generates the crate's two modules. protox compiles the `.proto` files, so that no `protoc` is needed.

mod setters;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use prost::Message;
use protox::prost_reflect::DescriptorPool;
use tonic_prost_build::Builder;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=fourcast");
    println!("cargo::rerun-if-changed=released.binpb");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let generator = |module: &str| -> std::io::Result<Builder> {
        fs::create_dir_all(out.join(module))?;
        Ok(tonic_prost_build::configure()
            .build_transport(false)
            .out_dir(out.join(module)))
    };

    generator("v1")?.compile_fds(Message::decode(fs::read("released.binpb")?.as_slice())?)?;

    let current = protox::compile(["fourcast/v1/analysis.proto"], ["."])?;
    fs::write(out.join("descriptors.bin"), current.encode_to_vec())?;
    generator("current")?
        .type_attribute(".", "#[non_exhaustive]")
        .extern_path(".fourcast.v1.ErrorCode", "crate::v1::ErrorCode")
        .compile_fds(current.clone())?;
    fs::write(
        out.join("current/setters.rs"),
        setters::of_all(&DescriptorPool::from_file_descriptor_set(current)?),
    )?;
    Ok(())
}

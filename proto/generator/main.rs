//! Writes `src/generated/` from the `.proto` files, which protox compiles so that no `protoc` is needed.
//! `proto/generate` runs it in `proto/`.

mod setters;

use std::error::Error;
use std::fs;
use std::path::Path;

use prost::Message;
use protox::prost_reflect::DescriptorPool;

fn main() -> Result<(), Box<dyn Error>> {
    let out = Path::new("src/generated");
    fs::create_dir_all(out)?;

    let descriptors = protox::compile(["fourcast/v1/analysis.proto"], ["."])?;
    fs::write(out.join("descriptors.binpb"), descriptors.encode_to_vec())?;
    tonic_prost_build::configure()
        .build_transport(false)
        .type_attribute(".", "#[non_exhaustive]")
        .out_dir(out)
        .compile_fds(descriptors.clone())?;
    let pool = DescriptorPool::from_file_descriptor_set(descriptors)?;
    fs::write(out.join("setters.rs"), setters::of_all(&pool))?;
    Ok(())
}

//! `fourcast mcp`: the tools for an AI assistant, on standard input and output.

use rmcp::ServiceExt;

use super::{EngineArgs, Failure};
use crate::edge::mcp::Server;

/// Serves the program that started this one, until it closes standard input.
pub fn run(engine: &EngineArgs) -> Result<(), Failure> {
    let server = Server {
        analysis: engine.start()?,
        context: None,
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let served = runtime.block_on(async {
        Ok(server
            .serve(rmcp::transport::stdio())
            .await?
            .waiting()
            .await?)
    });
    // A read of standard input cannot be cancelled, so the runtime is not waited for.
    runtime.shutdown_background();
    served.map(drop)
}

//! Works through a list of positions on several threads, and shows how far it has got.

use std::sync::Mutex;

use fourcast_questions::Local;
use rayon::prelude::*;

use crate::cli::Failure;
use crate::cli::engine::SolverArgs;
use crate::cli::progress::Progress;

/// Does `work` on each item, with the tools of the thread that it falls to, until it first fails.
///
/// Items are taken in order, `run` at a time: neighbours share much of their trees, and the first may matter most.
pub fn for_each<Item: Sync, Tools: Send>(
    args: &SolverArgs,
    items: &[Item],
    run: usize,
    tools: impl Fn() -> Tools,
    work: impl Fn(&mut Tools, &Item) -> Result<(), Failure> + Sync,
) -> Result<(), Failure> {
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(args.workers())
        .stack_size(Local::STACK_BYTES)
        .build()?;
    let tools: Vec<_> = (0..args.workers()).map(|_| Mutex::new(tools())).collect();
    let progress = Progress::new("positions", 0, items.len() as u64);
    threads.install(|| {
        items.chunks(run).par_bridge().try_for_each(|items| {
            let own =
                &tools[rayon::current_thread_index().expect("this is one of the pool's threads")];
            let mut own = own.lock().expect("a panic here ends the command");
            items
                .iter()
                .try_for_each(|item| work(&mut own, item).map(|()| progress.advance(1)))
        })
    })
}

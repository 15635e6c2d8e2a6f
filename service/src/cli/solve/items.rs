//! `--jsonl`: batch items in, their results out.

use std::{io, thread};

use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;

use super::input::{Line, Lines};
use super::output::Output;
use crate::analysis::{Analysis, Caller};
use crate::cli::{EngineArgs, Failure, block_on};
use crate::edge::json;
use crate::error::Error;

/// Few, since a line may be a megabyte long.
const LINES_READ_AHEAD: usize = 16;

pub fn run(engine: &EngineArgs) -> Result<(), Failure> {
    let (analysis, mut output) = (engine.start()?, Output::new());
    let ((sender, mut lines), read_up_to) = (mpsc::channel(LINES_READ_AHEAD), output.lengthener());
    thread::spawn(move || {
        let lines = Lines::new(io::stdin().lock());
        lines
            .inspect(|line| line.iter().for_each(|line| read_up_to(line.offset)))
            .try_for_each(|line| sender.blocking_send(line))
    });
    block_on(async {
        // With one item for each worker, none spends its time limit waiting for the others.
        let lines = stream::poll_fn(|context| lines.poll_recv(context));
        let answers = lines.map(async |line: io::Result<Line>| io::Result::Ok(answer(&analysis, line?).await));
        let mut answers = std::pin::pin!(answers.buffered(engine.workers()));
        while let Some((result, offset)) = answers.next().await.transpose()? {
            output.print(result, offset)?;
        }
        output.finish()
    })
}

/// Asks as a batch of one, so that an item means the same here as there, its default time limit included.
async fn answer(analysis: &Analysis, line: Line) -> (Result<String, String>, u64) {
    let result = async {
        let question = json::read_item(line.text.map_err(|why| Error::Malformed(why.into()))?.as_bytes())?;
        Ok(analysis.batch(vec![question], None, &Caller::new()).await?.results.remove(0)?)
    };
    let result = result.await;
    let as_before: fn(String) -> _ = if result.is_ok() { Ok } else { Err };
    (as_before(String::from_utf8_lossy(&json::write_item(result)).into()), line.offset)
}

//! `--jsonl`: batch items in, their results out.

use std::{io, thread};

use fourcast_questions::questions::Batch;
use fourcast_questions::request::Value;
use fourcast_questions::{Error, Item, ItemResult, Problem, to_json};
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;

use super::input::{Line, Lines};
use super::output::Output;
use crate::analysis::{Analysis, RequestContext};
use crate::cli::{EngineArgs, Failure, block_on};

/// Few, since a line may be a megabyte long.
const LINES_READ_AHEAD: usize = 16;

pub fn run(engine: &EngineArgs) -> Result<(), Failure> {
    let analysis = engine.start()?;
    let mut output = Output::new();
    let (sender, mut lines) = mpsc::channel(LINES_READ_AHEAD);
    let read_up_to = output.lengthener();
    thread::spawn(move || {
        let lines = Lines::new(io::stdin().lock());
        lines
            .inspect(|line| line.iter().for_each(|line| read_up_to(line.offset)))
            .try_for_each(|line| sender.blocking_send(line))
    });
    block_on(async {
        // With one item for each worker, none spends its time limit waiting for the others.
        let lines = stream::poll_fn(|context| lines.poll_recv(context));
        let answers = lines
            .map(async |line: io::Result<Line>| io::Result::Ok(answer(&analysis, line?).await));
        let mut answers = std::pin::pin!(answers.buffered(engine.workers()));
        while let Some((result, offset)) = answers.next().await.transpose()? {
            output.print(result, offset)?;
        }
        output.finish()
    })
}

/// Asks as a batch of one, so that an item means the same here as there, its default time limit included.
async fn answer(analysis: &Analysis, line: Line) -> (Result<String, String>, u64) {
    let text = line.text.map_err(|why| Error::Malformed(why.into()));
    let item = text.and_then(|text| Item::read(&Value::parse(text.as_bytes())?));
    let result = match analysis
        .ask(Batch::new([item], None), &RequestContext::default())
        .await
    {
        Ok(mut batch) => batch.results.remove(0),
        Err(error) => ItemResult::Error(Problem::from(&error).into()),
    };
    let json = String::from_utf8_lossy(&to_json(&result)).into();
    (
        if matches!(result, ItemResult::Error(_)) {
            Err(json)
        } else {
            Ok(json)
        },
        line.offset,
    )
}

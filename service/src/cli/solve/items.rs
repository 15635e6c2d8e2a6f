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
    let read_up_to = output.on_read();
    thread::spawn(move || {
        let mut lines = Lines::new(io::stdin().lock());
        let first = lines.next().map(|line| check_for_document(line?));
        for line in first.into_iter().chain(lines) {
            if let Ok(line) = &line {
                read_up_to(line.offset);
            }
            let is_last = line.is_err();
            if sender.blocking_send(line).is_err() || is_last {
                break;
            }
        }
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

/// Refuses input that starts as one JSON document does, which would otherwise fail on every line.
fn check_for_document(first: Line) -> io::Result<Line> {
    let problem = match first.text.as_deref() {
        Ok(text) if text.starts_with('[') => {
            "the input is a JSON array, but --jsonl takes one item on each line; convert it with jq -c '.[]'"
        }
        Ok("{") => {
            "the input is JSON spread over several lines, but --jsonl takes one item on each line; convert it with jq -c ."
        }
        _ => return Ok(first),
    };
    Err(io::Error::other(problem))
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
    match result {
        ItemResult::Error(_) => (Err(json), line.offset),
        _ => (Ok(json), line.offset),
    }
}

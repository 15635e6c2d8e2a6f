//! Exact scores with no time limit, in the form that solver benchmarks use.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use fourcast_engine::Rules;
use fourcast_engine::notation::Base;

use super::input::{Line, Lines};
use super::line::{self, Entry, as_field};
use super::output::Output;
use super::prover::Prover;
use crate::cli::{EngineArgs, Failure};

/// Enough that one hard line does not leave the other threads idle, and that a bar knows the length of most inputs.
const LINES_READ_AHEAD: usize = 10_000;

/// A line whose answer may still be on its way.
struct Pending {
    number: u64,
    offset: u64,
    answer: Receiver<Result<Answer, String>>,
}

struct Answer {
    text: String,
    /// How many of the scores on the line differ from the solver's.
    disagreements: usize,
}

pub fn run(rules: Rules, base: Base, analyze: bool, engine: &EngineArgs) -> Result<(), Failure> {
    let prover = Prover::start(rules, analyze, engine)?;
    let mut output = Output::new();
    let read_up_to = output.on_read();
    let (sender, pending_lines) = sync_channel(LINES_READ_AHEAD);
    let reader = thread::spawn(move || {
        for_each_line(|line| {
            read_up_to(line.offset);
            let entry = line.text.map_err(String::from);
            let entry = entry.and_then(|text| line::read(&text, rules, base));
            let (reply, answer) = sync_channel(1);
            start(entry, &prover, reply);
            _ = sender.send(Pending {
                number: line.number,
                offset: line.offset,
                answer,
            });
        })
    });

    let mut disagreements = 0;
    let mut first_disagreement = None;
    for line in pending_lines {
        let answer = line.answer.recv().map_err(|_| "the search failed")?;
        if let Ok(answer) = &answer
            && answer.disagreements > 0
        {
            disagreements += answer.disagreements;
            first_disagreement.get_or_insert(line.number);
        }
        let text = answer
            .map(|answer| answer.text)
            .map_err(|why| format!("error: line {}: {why}", line.number));
        output.print(text, line.offset)?;
    }
    reader.join().map_err(|_| "the input could not be read")??;
    let finished = output.finish();
    if let Some(line) = first_disagreement {
        warn_of_disagreements(disagreements, line);
    }
    finished
}

/// Blank lines and a header are skipped. Input of nothing but one blank line is the empty board, as from
/// `echo "$MOVES"`.
fn for_each_line(mut take: impl FnMut(Line)) -> io::Result<()> {
    let mut lines = Lines::new(io::stdin().lock());
    let mut is_all_blank = true;
    for line in &mut lines {
        let line = line?;
        is_all_blank = false;
        if !line.text.as_deref().is_ok_and(line::is_header) {
            take(line);
        }
    }
    if is_all_blank && lines.count_so_far() == 1 {
        take(Line {
            number: 1,
            text: Ok(String::new()),
            offset: 1,
        });
    }
    Ok(())
}

fn start(
    entry: Result<Entry, String>,
    prover: &Arc<Prover>,
    reply: SyncSender<Result<Answer, String>>,
) {
    match entry {
        Ok(entry) => prover.spawn(move |prover| _ = reply.send(answer(&entry, prover))),
        Err(why) => _ = reply.send(Err(why)),
    }
}

/// Solves the entry's game. Where its scores could be moves, whether they are right says which they are.
fn answer(entry: &Entry, prover: &Arc<Prover>) -> Result<Answer, String> {
    let (text, found) = prover.solve(&entry.game);
    let scores = entry.scores.as_ref();
    let disagreements = scores.map_or(0, |scores| scores.disagreements(&found));
    let are_right = disagreements == 0;
    match &entry.as_moves {
        Some(game) if entry.is_list && !are_right => {
            if game.position().is_over() {
                return Err(line::GAME_OVER.into());
            }
            let (text, _) = prover.solve(game);
            Ok(Answer {
                text,
                disagreements: 0,
            })
        }
        Some(game) if entry.is_list || !are_right => {
            let shorter = as_field(&entry.game);
            let longer = as_field(game);
            let kind = if are_right { "its" } else { "a wrong" };
            Err(format!(
                "This may be the moves {longer}, or the position {shorter} with {kind} score (it \
                 scores {}). Write {longer} or {shorter}.",
                found.score
            ))
        }
        _ => Ok(Answer {
            text,
            disagreements,
        }),
    }
}

/// A difference usually means that the columns count from another base.
fn warn_of_disagreements(count: usize, first_line: u64) {
    let scores = if count == 1 {
        "score disagrees"
    } else {
        "scores disagree"
    };
    report!("warning: {count} ignored {scores} with the solver's, first on line {first_line}");
}

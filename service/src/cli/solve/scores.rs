//! Exact scores with no time limit, in the form that solver benchmarks use.
//!
//! rayon's threads call the solver directly, so that the time printed is the search's alone. Each takes a line of its
//! own while there are any, and then helps with one that is still unsolved.

use std::io;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::sync_channel;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use fourcast_engine::notation::{Base, Game};
use fourcast_engine::solver::{Goal, Proof, Searcher, Solution, Solver};
use fourcast_engine::{Cell, Rules};
use fourcast_questions::Local;

use super::input::{Line, Lines};
use super::line;
use super::output::Output;
use super::warnings::{Found, Warnings};
use crate::cli::{EngineArgs, Failure};

/// Enough that one hard line does not leave the other threads idle, and that a bar knows the length of most inputs.
const LINES_READ_AHEAD: usize = 10_000;
/// How long a line is searched before it is worth helping with.
const ALONE_FOR: Duration = Duration::from_millis(5);

/// What the solving threads share.
struct Shared {
    solver: Solver,
    /// Whether every move is scored.
    analyze: bool,
    /// One for each thread.
    searchers: Vec<Mutex<Searcher>>,
    lines_waiting: AtomicUsize,
}

/// A line that is being solved. Each thread that works on it holds a clone of its `Arc`.
struct Attempt {
    proof: Proof,
    nodes: AtomicU64,
}

pub fn run(rules: Rules, base: Base, analyze: bool, engine: &EngineArgs) -> Result<(), Failure> {
    let solver = Solver::dedicated(rules, engine.solver_options(engine.workers())?)?;
    solver.warm();
    let searchers = (0..engine.workers())
        .map(|_| solver.searcher().into())
        .collect();
    let shared = Arc::new(Shared {
        solver,
        analyze,
        searchers,
        lines_waiting: AtomicUsize::new(0),
    });
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(engine.workers())
        .stack_size(Local::STACK_BYTES)
        .build()?;
    let (answer_sender, answers) = sync_channel(LINES_READ_AHEAD);

    let mut output = Output::new();
    let read_up_to = output.lengthener();
    let reader = thread::spawn(move || {
        for_each_line(
            |Line {
                 number,
                 text,
                 offset,
             }| {
                let (reply, answer) = sync_channel(1);
                match text
                    .map_err(String::from)
                    .and_then(|text| line::read(&text, rules, base))
                {
                    Ok((game, given)) => {
                        let shared = shared.clone();
                        shared.lines_waiting.fetch_add(1, Relaxed);
                        threads
                            .spawn_fifo(move || _ = reply.send(Ok((shared.solve(&game), given))));
                    }
                    Err(why) => _ = reply.send(Err(format!("error: line {number}: {why}"))),
                }
                read_up_to(offset);
                _ = answer_sender.send((answer, number, offset));
            },
        )
        // The threads end with their pool, so it must outlast the lines that they could help with.
        .map(|()| threads)
    });
    let mut warnings = Warnings::default();
    for (answer, number, offset) in answers {
        let text = answer
            .recv()
            .map_err(|_| "the search failed")?
            .map(|((text, found), given)| {
                warnings.compare(number, &given, &found);
                text
            });
        output.print(text, offset)?;
    }
    reader.join().map_err(|_| "the input could not be read")??;
    let finished = output.finish();
    warnings.print();
    finished
}

/// Blank lines are skipped, but input of nothing but one is the empty board, as from `echo "$MOVES"`.
fn for_each_line(mut take: impl FnMut(Line)) -> io::Result<()> {
    let mut lines = Lines::new(io::stdin().lock());
    let mut any = false;
    for line in &mut lines {
        take(line?);
        any = true;
    }
    if !any && lines.count_so_far() == 1 {
        take(Line {
            number: 1,
            text: Ok(String::new()),
            offset: 1,
        });
    }
    Ok(())
}

/// The score of each column, or without gravity of each cell in reading order.
fn move_scores(solution: &Solution, rules: Rules) -> Vec<Option<i8>> {
    let place = |cell: Cell| {
        if rules.gravity() {
            cell.column() - 1
        } else {
            rules.index(cell)
        }
    };
    let mut scores = vec![
        None;
        usize::from(if rules.gravity() {
            rules.width()
        } else {
            rules.area()
        })
    ];
    for &(cell, bounds) in &solution.moves {
        scores[usize::from(place(cell))] = bounds.score().map(|score| score.0);
    }
    scores
}

impl Shared {
    fn solve(self: &Arc<Self>, game: &Game) -> (String, Found) {
        self.lines_waiting.fetch_sub(1, Relaxed);
        let started = Instant::now();
        let goal = if self.analyze {
            Goal::Moves { weak: false }
        } else {
            Goal::Position { weak: false }
        };
        let proof = self
            .solver
            .proof(game.position(), goal)
            .expect("the game goes on");
        let attempt = Arc::new(Attempt {
            proof,
            nodes: AtomicU64::new(0),
        });
        self.advance(&attempt, || {
            if Arc::strong_count(&attempt) < self.searchers.len()
                && !self.has_lines()
                && started.elapsed() > ALONE_FOR
            {
                let shared = self.clone();
                let attempt = attempt.clone();
                rayon::spawn(move || shared.advance(&attempt, || shared.has_lines()));
            }
            false
        });
        let microseconds = started.elapsed().as_micros();

        let solution = attempt.proof.solution();
        let score = solution.bounds.score().expect("the proof ran to its end").0;
        let columns = self
            .analyze
            .then(|| move_scores(&solution, game.position().rules()));
        // One field, whatever the rules.
        let moves = game
            .moves_text()
            .filter(|text| !text.is_empty())
            .map_or("-".into(), |text| text.replace(' ', ","));
        let written = |score: &Option<i8>| score.map_or("-".into(), |score| score.to_string());
        let text = match &columns {
            Some(scores) => format!(
                "{moves} {}",
                scores.iter().map(written).collect::<Vec<_>>().join(" ")
            ),
            None => format!(
                "{moves} {score} {} {microseconds}",
                attempt.nodes.load(Relaxed)
            ),
        };
        (text, Found { score, columns })
    }

    fn has_lines(&self) -> bool {
        self.lines_waiting.load(Relaxed) > 0
    }

    /// Counts nodes as it goes, so that a helper's are in when the line's own thread prints them.
    fn advance(&self, attempt: &Attempt, leave: impl Fn() -> bool) {
        let searcher = &self.searchers
            [rayon::current_thread_index().expect("this is one of the pool's threads")];
        let mut counted = 0;
        let mut count = |nodes: u64| {
            attempt
                .nodes
                .fetch_add(nodes - std::mem::replace(&mut counted, nodes), Relaxed)
        };
        let nodes = searcher
            .lock()
            .expect("a panic here ends the process")
            .prove(&attempt.proof, &mut |nodes| {
                count(nodes);
                leave()
            });
        count(nodes);
    }
}

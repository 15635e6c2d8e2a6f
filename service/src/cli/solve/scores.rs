//! Exact scores with no time limit, in the form that solver benchmarks use.
//!
//! The threads here call the solver directly, so that the time printed is the search's alone. Each takes a line of its
//! own while there are any, and then helps with the oldest one unsolved.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};
use fourcast_engine::Rules;
use fourcast_engine::notation::Game;
use fourcast_engine::solver::{Goal, Proof, Searcher, Solver};

use super::input::{Line, Lines, read_game};
use super::output::Output;
use crate::cli::{EngineArgs, Failure};

/// Enough that one hard line does not leave the other threads idle, and that a bar knows the length of most inputs.
const LINES_READ_AHEAD: usize = 10_000;
/// How long an idle thread waits for a line before it looks for one to help with.
const IDLE_BEFORE_HELPING: Duration = Duration::from_millis(5);
const STACK_BYTES: usize = 16 << 20;

type Answer = Result<String, String>;

/// A line for a thread to solve, and where its answer goes.
type Task = (Game, Sender<Answer>);

/// A line that is being solved.
struct Attempt {
    proof: Proof,
    nodes: AtomicU64,
}

/// What the solving threads share.
struct Team {
    solver: Solver,
    tasks: Receiver<Task>,
    /// Oldest first.
    attempts: Mutex<Vec<Arc<Attempt>>>,
}

pub fn run(rules: Rules, engine: &EngineArgs) -> Result<(), Failure> {
    let solver = Solver::dedicated(rules, engine.solver_options(engine.workers())?)?;
    solver.warm();
    let ((task_sender, tasks), (answer_sender, answers)) = (bounded(LINES_READ_AHEAD), bounded(LINES_READ_AHEAD));
    let team = Arc::new(Team { solver, tasks, attempts: Mutex::default() });
    for _ in 0..engine.workers() {
        let team = team.clone();
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || team.work())?;
    }
    drop(team);

    let mut output = Output::new();
    let read_up_to = output.lengthener();
    let reader = thread::spawn(move || {
        for_each_line(|Line { number, text, offset }| {
            let (reply, answer) = bounded(1);
            match text.map_err(String::from).and_then(|text| read_game(&text, rules)) {
                Ok(game) => _ = task_sender.send((game, reply)),
                Err(why) => _ = reply.send(Err(format!("error: line {number}: {why}"))),
            }
            read_up_to(offset);
            _ = answer_sender.send((answer, offset));
        })
        // The threads end with the tasks' sender, so it must outlast the lines that they could help with.
        .map(|()| task_sender)
    });
    for (answer, offset) in answers {
        output.print(answer.recv().map_err(|_| "the search failed")?, offset)?;
    }
    reader.join().map_err(|_| "the input could not be read")??;
    output.finish()
}

/// Blank lines are skipped, but input of nothing but one is the empty board, as from `echo "$MOVES"`.
fn for_each_line(mut take: impl FnMut(Line)) -> io::Result<()> {
    let (mut lines, mut any) = (Lines::new(io::stdin().lock()), false);
    for line in &mut lines {
        take(line?);
        any = true;
    }
    if !any && lines.count_so_far() == 1 {
        take(Line { number: 1, text: Ok(String::new()), offset: 1 });
    }
    Ok(())
}

impl Team {
    fn work(&self) {
        let mut searcher = self.solver.searcher();
        loop {
            match self.tasks.recv_timeout(IDLE_BEFORE_HELPING) {
                Ok((game, reply)) => _ = reply.send(Ok(self.solve(&mut searcher, &game))),
                Err(RecvTimeoutError::Timeout) => {
                    let oldest = self.attempts().first().cloned();
                    oldest.inspect(|attempt| attempt.advance(&mut searcher, || !self.tasks.is_empty()));
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn solve(&self, searcher: &mut Searcher, game: &Game) -> String {
        let started = Instant::now();
        let proof = self.solver.proof(game.position(), Goal::Position { weak: false }).expect("the game goes on");
        let attempt = Arc::new(Attempt { proof, nodes: AtomicU64::new(0) });
        self.attempts().push(attempt.clone());
        attempt.advance(searcher, || false);
        let microseconds = started.elapsed().as_micros();
        self.attempts().retain(|other| !Arc::ptr_eq(other, &attempt));

        let score = attempt.proof.solution().bounds.score().expect("the proof ran to its end");
        // One field, whatever the rules.
        let moves = game.moves_text().filter(|text| !text.is_empty()).map_or("-".into(), |text| text.replace(' ', ","));
        format!("{moves} {score} {} {microseconds}", attempt.nodes.load(Relaxed))
    }

    fn attempts(&self) -> std::sync::MutexGuard<'_, Vec<Arc<Attempt>>> {
        self.attempts.lock().expect("nothing panics under this lock")
    }
}

impl Attempt {
    /// Counts nodes as it goes, so that a helper's are in when the line's own thread prints them.
    fn advance(&self, searcher: &mut Searcher, leave: impl Fn() -> bool) {
        let mut counted = 0;
        let mut count = |nodes: u64| self.nodes.fetch_add(nodes - std::mem::replace(&mut counted, nodes), Relaxed);
        let nodes = searcher.prove(&self.proof, &mut |nodes| {
            count(nodes);
            leave()
        });
        count(nodes);
    }
}

//! The threads that solve lines of input.
//!
//! They call the solver directly, so that the time printed is the search's alone. Each takes a line of its own while
//! there are any, and then helps with one that is still unsolved.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fourcast_engine::Rules;
use fourcast_engine::notation::Game;
use fourcast_engine::solver::{Goal, Proof, Searcher, Solution, Solver};
use fourcast_questions::Local;

use super::line::as_field;
use super::stated::Found;
use crate::cli::{EngineArgs, Failure};

/// How long a line is searched before it is worth helping with.
const ALONE_FOR: Duration = Duration::from_millis(5);

pub struct Prover {
    solver: Solver,
    /// Whether every move is scored.
    analyze: bool,
    threads: rayon::ThreadPool,
    /// One for each thread.
    searchers: Vec<Mutex<Searcher>>,
    lines_waiting: AtomicUsize,
}

/// A line that is being solved. Each thread that works on it holds a clone of its `Arc`.
struct Attempt {
    proof: Proof,
    nodes: AtomicU64,
}

impl Prover {
    pub fn start(rules: Rules, analyze: bool, engine: &EngineArgs) -> Result<Arc<Self>, Failure> {
        let solver = Solver::dedicated(rules, engine.solver_options(engine.workers())?)?;
        solver.warm();
        let searchers = (0..engine.workers())
            .map(|_| solver.searcher().into())
            .collect();
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(engine.workers())
            .stack_size(Local::STACK_BYTES)
            .build()?;
        Ok(Arc::new(Self {
            solver,
            analyze,
            threads,
            searchers,
            lines_waiting: AtomicUsize::new(0),
        }))
    }

    /// Runs one line's work on the next free thread.
    pub fn spawn(self: &Arc<Self>, work: impl FnOnce(&Arc<Self>) + Send + 'static) {
        let prover = self.clone();
        self.lines_waiting.fetch_add(1, Relaxed);
        self.threads.spawn_fifo(move || {
            prover.lines_waiting.fetch_sub(1, Relaxed);
            work(&prover);
        });
    }

    /// The line of output for an unfinished game, and its scores. Only work given to [`Self::spawn`] may call it.
    pub fn solve(self: &Arc<Self>, game: &Game) -> (String, Found) {
        let started = Instant::now();
        let goal = if self.analyze {
            Goal::Moves { weak: false }
        } else {
            Goal::Position { weak: false }
        };
        let proof = self.solver.proof(game.position(), goal);
        let attempt = Arc::new(Attempt {
            proof: proof.expect("the game goes on"),
            nodes: AtomicU64::new(0),
        });
        self.search(&attempt, || {
            if started.elapsed() > ALONE_FOR {
                self.call_idle_thread(&attempt);
            }
            false
        });
        let microseconds = started.elapsed().as_micros();

        let solution = attempt.proof.solution();
        let score = solution.bounds.score().expect("the proof ran to its end").0;
        let rules = game.position().rules();
        let columns = self.analyze.then(|| move_scores(&solution, rules));
        let figures = match &columns {
            Some(scores) => {
                let field = |score: &Option<i8>| score.map_or("-".into(), |it| it.to_string());
                scores.iter().map(field).collect::<Vec<_>>().join(" ")
            }
            None => format!("{score} {} {microseconds}", attempt.nodes.load(Relaxed)),
        };
        let text = format!("{} {figures}", as_field(game));
        (text, Found { score, columns })
    }

    /// Has one more thread join the attempt until a line needs it, if there is one to spare.
    fn call_idle_thread(self: &Arc<Self>, attempt: &Arc<Attempt>) {
        if Arc::strong_count(attempt) < self.searchers.len() && !self.has_lines_waiting() {
            let prover = self.clone();
            let attempt = attempt.clone();
            self.threads
                .spawn(move || prover.search(&attempt, || prover.has_lines_waiting()));
        }
    }

    fn has_lines_waiting(&self) -> bool {
        self.lines_waiting.load(Relaxed) > 0
    }

    /// Counts nodes as it goes, so that every thread's are in when the line's own thread prints them.
    fn search(&self, attempt: &Attempt, should_leave: impl Fn() -> bool) {
        let thread = rayon::current_thread_index().expect("this is one of the pool's threads");
        let mut searcher = self.searchers[thread]
            .lock()
            .expect("a panic here ends the process");
        let mut counted = 0;
        let mut count_up_to = |nodes: u64| {
            attempt.nodes.fetch_add(nodes - counted, Relaxed);
            counted = nodes;
        };
        let nodes = searcher.prove(&attempt.proof, &mut |nodes| {
            count_up_to(nodes);
            should_leave()
        });
        count_up_to(nodes);
    }
}

/// The score of each column's drop and then of its pop, or without gravity of each cell in reading order.
fn move_scores(solution: &Solution, rules: Rules) -> Vec<Option<i8>> {
    let mut scores = vec![None; usize::from(rules.most_moves())];
    for &(cell, bounds) in &solution.moves {
        let place = if !rules.gravity() {
            rules.index(cell)
        } else if cell.is_pop() {
            rules.width() + cell.column() - 1
        } else {
            cell.column() - 1
        };
        scores[usize::from(place)] = bounds.score().map(|score| score.0);
    }
    scores
}

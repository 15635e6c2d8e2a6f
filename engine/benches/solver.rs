//! Times the solver beside a peer.
//!
//! `cargo bench --profile dist -p fourcast-engine --bench solver -- [OPTION]... [WIDTHxHEIGHT=]SET[:COUNT]...`
//!
//! A set is a file with a game on each line, `moves` or `moves score`, or else `plyN`: positions of N discs from seeded
//! games of Normal against itself. The board is 7×6 unless it is named. Each solver has one thread, a 64 MB table that
//! starts each set empty but in memory, and no book. Times are the processor's, except with `--workers`.
//!
//! | option | meaning |
//! |---|---|
//! | `--beside=PROGRAM` | the peer is this benchmark, built with another engine, and not the connect-four-ai crate |
//! | `--workers` | sets two searchers against one instead, by the wall clock |
//! | `--general` | uses the search for any rules in place of the tuned one |
//! | `--paths` | adds every vector path |
//! | `--raw` | has no peer, and prints the seconds, nodes and scores for `--beside` to read |

use std::error::Error;
use std::process::Command;
use std::time::Instant;
use std::{fs, thread};

use cpu_time::ProcessTime;

use fourcast_engine::Rules;
use fourcast_engine::notation::{Game, Setup};
use fourcast_engine::solver::{Goal, Searcher, Simd, Solver, SolverOptions};

mod games;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// A position that takes connect-four-ai millions of nodes.
const WARM_UP: &str = "4444443";

struct Case {
    game: Game,
    score: Option<i8>,
}

/// One solver's pass over a set.
struct Run {
    name: String,
    seconds: f64,
    nodes: u64,
    scores: Vec<i8>,
}

fn main() -> Outcome {
    let (flags, sets): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|argument| argument.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let program = flags.iter().find_map(|flag| flag.strip_prefix("--beside="));
    let workers = has("--workers");
    if sets.is_empty() {
        eprintln!("name some sets of positions: [WIDTHxHEIGHT=]SET[:COUNT]...");
    }
    for set in sets {
        let cases = read(&set)?;
        if has("--raw") {
            let Run {
                seconds,
                nodes,
                scores,
                ..
            } = fourcast(&cases, Simd::Auto, None)?;
            println!(
                "{seconds} {nodes} {}",
                scores
                    .iter()
                    .map(i8::to_string)
                    .collect::<Vec<_>>()
                    .join(" ")
            );
            continue;
        }
        let mut runs = vec![match program {
            Some(program) => other_build(program, &set)?,
            None if workers => fourcast(&cases, Simd::Auto, Some(1))?,
            None => connect_four_ai(&cases)?,
        }];
        for simd in Simd::available().take(if has("--paths") { usize::MAX } else { 1 }) {
            runs.push(fourcast(&cases, simd, workers.then_some(2))?);
        }
        println!("{set}, {} positions", cases.len());
        report(&cases, &runs)?;
    }
    Ok(())
}

/// Prints each run beside the first, once its scores are seen to be right.
fn report(cases: &[Case], runs: &[Run]) -> Outcome {
    for Run {
        name,
        seconds,
        nodes,
        scores,
    } in runs
    {
        if scores.len() != cases.len() {
            return Err(format!(
                "{name} gave {} scores for {} positions",
                scores.len(),
                cases.len()
            )
            .into());
        }
        for ((case, &score), &first) in cases.iter().zip(scores).zip(&runs[0].scores) {
            let wanted = case.score.unwrap_or(first);
            if score != wanted {
                return Err(format!(
                    "{name} scores {:?} as {score}, not {wanted}",
                    case.game.history()
                )
                .into());
            }
        }
        let micros = seconds * 1e6 / cases.len() as f64;
        let nodes = nodes / cases.len() as u64;
        println!(
            "  {name:<24}{micros:>12.1} µs{nodes:>11} nodes{:>8.2}×",
            runs[0].seconds / seconds
        );
    }
    Ok(())
}

fn read(argument: &str) -> Outcome<Vec<Case>> {
    let sized = argument.split_once('=').and_then(|(size, set)| {
        let (width, height) = size.split_once('x')?;
        Some((
            Rules::new(width.parse().ok()?, height.parse().ok()?, 4, true),
            set,
        ))
    });
    let (rules, set) = sized.unwrap_or((Ok(Rules::STANDARD), argument));
    let counted = set
        .rsplit_once(':')
        .and_then(|(set, count)| Some((set, count.parse().ok()?)));
    let rules = rules?;
    let (set, count) = counted.unwrap_or((set, 1000));
    let cases = match set.strip_prefix("ply").and_then(|ply| ply.parse().ok()) {
        Some(ply) => games::of_normal(rules, ply)
            .map(|game| Case { game, score: None })
            .take(count)
            .collect(),
        None => read_file(rules, set, count)?,
    };
    if cases.is_empty() {
        Err(format!("{argument} has no position").into())
    } else {
        Ok(cases)
    }
}

fn read_file(rules: Rules, path: &str, count: usize) -> Outcome<Vec<Case>> {
    // Cargo runs a benchmark in its package, but a path is typed in the shell's directory.
    let path = std::path::Path::new(&std::env::var("PWD").unwrap_or_default()).join(path);
    let text = fs::read_to_string(&path)
        .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let case = |line: &str| {
        let mut fields = line.split_whitespace();
        let game = Setup::of_moves(fields.next().unwrap_or_default()).read(rules)?;
        Ok(Case {
            game,
            score: fields.next().map(str::parse).transpose()?,
        })
    };
    text.lines()
        .filter(|line| !line.trim().is_empty())
        .take(count)
        .map(case)
        .collect()
}

fn other_build(program: &str, set: &str) -> Outcome<Run> {
    let output = Command::new(program).args(["--raw", set]).output()?;
    let text = String::from_utf8(output.stdout)?;
    let [seconds, nodes, scores @ ..] = &text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(format!(
            "{program} failed: {}",
            String::from_utf8_lossy(&output.stderr)
        )
        .into());
    };
    let scores = scores
        .iter()
        .map(|score| score.parse())
        .collect::<Result<_, _>>()?;
    Ok(Run {
        name: "the other build".into(),
        seconds: seconds.parse()?,
        nodes: nodes.parse()?,
        scores,
    })
}

fn connect_four_ai(cases: &[Case]) -> Outcome<Run> {
    if cases[0].game.position().rules() != Rules::STANDARD {
        return Err("connect-four-ai plays only 7×6".into());
    }
    let position = |case: &Case| {
        connect_four_ai::Position::from_moves(&case.game.moves_text().unwrap_or_default())
    };
    let positions: Vec<_> = cases.iter().map(position).collect::<Result<_, _>>()?;
    let mut solver = connect_four_ai::Solver::empty();
    let mut nodes = 0;
    // The peer's table is in memory only once it has been written to, and a reset forgets what was written.
    solver.solve(&connect_four_ai::Position::from_moves(WARM_UP)?);
    solver.reset();
    let started = ProcessTime::now();
    let solve = |position| {
        let score = solver.solve(position);
        nodes += std::mem::take(&mut solver.explored_positions) as u64;
        score
    };
    let scores = positions.iter().map(solve).collect();
    Ok(Run {
        name: "connect-four-ai".into(),
        seconds: started.elapsed().as_secs_f64(),
        nodes,
        scores,
    })
}

/// With a number of `workers` it goes by the wall clock.
fn fourcast(cases: &[Case], simd: Simd, workers: Option<usize>) -> Outcome<Run> {
    let rules = cases[0].game.position().rules();
    let searchers = workers.unwrap_or(1);
    let solver = Solver::dedicated(
        rules,
        SolverOptions {
            simd,
            searchers,
            ..Default::default()
        },
    )?;
    solver.warm();
    let mut own = solver.searcher();
    if std::env::args().any(|argument| argument == "--general") {
        own = own.with_general_search();
    }
    let mut helpers = (1..searchers)
        .map(|_| solver.searcher())
        .collect::<Vec<_>>();
    let wall = Instant::now();
    let processor = ProcessTime::now();
    let mut nodes = 0;
    let mut scores = Vec::new();
    for case in cases {
        let proof = solver.proof(case.game.position(), Goal::Position { weak: false })?;
        let prove = |searcher: &mut Searcher| searcher.prove(&proof, &mut |_| false);
        nodes += thread::scope(|scope| {
            let helping: Vec<_> = helpers
                .iter_mut()
                .map(|helper| scope.spawn(|| prove(helper)))
                .collect();
            prove(&mut own)
                + helping
                    .into_iter()
                    .map(|helper| helper.join().expect("no search panics"))
                    .sum::<u64>()
        });
        scores.push(proof.solution().bounds.min.0);
    }
    let time = if workers.is_some() {
        wall.elapsed()
    } else {
        processor.elapsed()
    };
    Ok(Run {
        name: format!("fourcast {} ×{searchers}", solver.simd()),
        seconds: time.as_secs_f64(),
        nodes,
        scores,
    })
}

//! Times the solver beside a peer, on files with a 7×6 game on each line: `moves`, or `moves score`.
//!
//! `cargo bench -p fourcast-engine --bench solver -- [--paths] [--workers] FILE[:COUNT]...`
//!
//! Each solver has one thread, a 64 MB table that starts each file empty but in memory, and no book. The peer is the
//! connect-four-ai crate. `--paths` adds every vector path, and `--workers` sets two searchers against one instead.

use std::error::Error;
use std::time::Instant;
use std::{fs, thread};

use fourcast_engine::notation::Setup;
use fourcast_engine::solver::{Goal, Searcher, Simd, Solver, SolverOptions};
use fourcast_engine::{Position, Rules};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// A position that takes the peer millions of nodes.
const WARM_UP: &str = "4444443";

struct Case {
    position: Position,
    moves: String,
    score: Option<i8>,
}

/// One solver's pass over a file.
struct Run {
    name: String,
    seconds: f64,
    nodes: u64,
    scores: Vec<i8>,
}

fn main() -> Outcome {
    let (flags, files): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    if files.is_empty() {
        eprintln!("name some files of positions: FILE[:COUNT]...");
    }
    for file in files {
        let cases = read(&file)?;
        let mut runs = vec![if has("--workers") { fourcast(&cases, Simd::Auto, 1)? } else { peer(&cases)? }];
        for simd in Simd::available().take(if has("--paths") { usize::MAX } else { 1 }) {
            runs.push(fourcast(&cases, simd, if has("--workers") { 2 } else { 1 })?);
        }
        println!("{file}, {} positions", cases.len());
        for Run { name, seconds, nodes, scores } in &runs {
            for ((case, &score), &first) in cases.iter().zip(scores).zip(&runs[0].scores) {
                let wanted = case.score.unwrap_or(first);
                if score != wanted {
                    return Err(format!("{name} scores {} as {score}, not {wanted}", case.moves).into());
                }
            }
            let (micros, nodes) = (seconds * 1e6 / cases.len() as f64, nodes / cases.len() as u64);
            println!("  {name:<24}{micros:>12.1} µs{nodes:>11} nodes{:>8.2}×", runs[0].seconds / seconds);
        }
    }
    Ok(())
}

fn read(argument: &str) -> Outcome<Vec<Case>> {
    let counted = argument.rsplit_once(':').and_then(|(path, count)| Some((path, count.parse().ok()?)));
    let (path, count) = counted.unwrap_or((argument, usize::MAX));
    // Cargo runs a benchmark in its package, but a path is typed in the shell's directory.
    let path = std::path::Path::new(&std::env::var("PWD").unwrap_or_default()).join(path);
    let text = fs::read_to_string(&path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let case = |line: &str| {
        let mut fields = line.split_whitespace();
        let moves = fields.next().unwrap_or_default().to_owned();
        let position = *Setup::of_moves(&moves).read(Rules::STANDARD)?.position();
        Ok(Case { position, moves, score: fields.next().map(str::parse).transpose()? })
    };
    let cases: Vec<_> =
        text.lines().filter(|line| !line.trim().is_empty()).take(count).map(case).collect::<Outcome<_>>()?;
    if cases.is_empty() { Err(format!("{argument} has no position").into()) } else { Ok(cases) }
}

fn peer(cases: &[Case]) -> Outcome<Run> {
    let positions = cases.iter().map(|case| connect_four_ai::Position::from_moves(&case.moves));
    let positions: Vec<_> = positions.collect::<Result<_, _>>()?;
    let (mut solver, mut nodes) = (connect_four_ai::Solver::empty(), 0);
    // The peer's table is in memory only once it has been written to, and a reset forgets what was written.
    solver.solve(&connect_four_ai::Position::from_moves(WARM_UP)?);
    solver.reset();
    let started = Instant::now();
    let solve = |position| {
        let score = solver.solve(position);
        nodes += std::mem::take(&mut solver.explored_positions) as u64;
        score
    };
    let scores = positions.iter().map(solve).collect();
    Ok(Run { name: "connect-four-ai".into(), seconds: started.elapsed().as_secs_f64(), nodes, scores })
}

fn fourcast(cases: &[Case], simd: Simd, workers: usize) -> Outcome<Run> {
    let solver = Solver::dedicated(Rules::STANDARD, SolverOptions { simd, searchers: workers, ..Default::default() })?;
    solver.warm();
    let (mut own, mut helpers) = (solver.searcher(), (1..workers).map(|_| solver.searcher()).collect::<Vec<_>>());
    let (started, mut nodes, mut scores) = (Instant::now(), 0, Vec::new());
    for case in cases {
        let proof = solver.proof(&case.position, Goal::Position { weak: false })?;
        let prove = |searcher: &mut Searcher| searcher.prove(&proof, &mut |_| false);
        nodes += thread::scope(|scope| {
            let helping: Vec<_> = helpers.iter_mut().map(|helper| scope.spawn(|| prove(helper))).collect();
            prove(&mut own) + helping.into_iter().map(|helper| helper.join().expect("no search panics")).sum::<u64>()
        });
        scores.push(proof.solution().bounds.min.0);
    }
    let name = format!("fourcast {} ×{workers}", solver.simd());
    Ok(Run { name, seconds: started.elapsed().as_secs_f64(), nodes, scores })
}

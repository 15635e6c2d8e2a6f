//! Prints what the coach says, for reading, or measures puzzles.
//!
//! `cargo run --release -p fourcast-engine --example coach -- games|puzzles RULES COUNT [LANGUAGE]`

use std::error::Error;
use std::time::Instant;

use fourcast_engine::book::Book;
use fourcast_engine::coach::{Language, Languages, Puzzle, advise, comment, puzzle, review_goals};
use fourcast_engine::levels::{Level, choose};
use fourcast_engine::lookahead::{Lookahead, LookaheadTable};
use fourcast_engine::notation::{Game, rows};
use fourcast_engine::solver::{Goal, Solver, SolverOptions};
use fourcast_engine::{Position, Preset, Rules};

type Done = Result<(), Box<dyn Error>>;

/// Proofs that need more are left partial, as a time limit would leave them.
const PROOF_NODES: u64 = 1_000_000;

fn main() -> Done {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [task, rules, count, tag @ ..] = &arguments[..] else {
        return Err("expected games or puzzles, a preset, a count, and perhaps a language".into());
    };
    let rules = rules.parse::<Preset>()?.rules();
    let count = count.parse()?;
    let language = Languages::embedded()
        .get(tag.first().map_or("en", String::as_str))
        .ok_or("unknown language")?;
    match task.as_str() {
        "games" => (0..count).try_for_each(|seed| read_game(rules, seed, language)),
        "puzzles" => time_puzzles(rules, count, language),
        _ => Err("expected games or puzzles".into()),
    }
}

/// Every hint of a game between two levels, each with the review of the move that was played.
fn read_game(rules: Rules, seed: u32, language: &Language) -> Done {
    let mut game = Game::new(rules);
    while !game.position().is_over() {
        let level = [
            Level::Normal,
            Level::Normal,
            Level::Hard,
            Level::Easy,
            Level::Normal,
        ];
        game.play(
            choose(
                game.position(),
                level[(seed as usize + game.position().mover() as usize) % 5],
                seed,
            )?
            .cell,
        )?;
    }
    let solver = Solver::new(SolverOptions {
        books: Book::embedded(),
        ..SolverOptions::default()
    })?;
    let mut searcher = solver.searcher();
    let mut prove = |position: &Position, goal| {
        solver.proof(position, goal).map(|proof| {
            searcher.prove(&proof, &mut |nodes| nodes > PROOF_NODES);
            proof.solution()
        })
    };
    let mut solutions = review_goals(&game)
        .iter()
        .rev()
        .map(|(at, goal)| prove(at, *goal))
        .collect::<Result<Vec<_>, _>>()?;
    solutions.reverse();
    let review = comment(&game, &solutions, language, &mut |_| false);
    println!(
        "\n{}\n{}",
        game.moves_text().unwrap_or_default(),
        rows(game.position()).join("\n")
    );
    for (ply, ((position, played), said)) in (1..).zip(game.turns().zip(&review.comments)) {
        let mut outlook = Lookahead::new(&position);
        outlook.deepen(&mut LookaheadTable::new(), &mut |nodes| nodes > 10_000);
        let advice = advise(
            &position,
            &prove(&position, Goal::Hint)?,
            &outlook,
            language,
            &mut |_| false,
        )?;
        let others: Vec<&str> = advice.reasons[1..]
            .iter()
            .map(|reason| reason.key.name())
            .collect();
        println!(
            "{ply:2} {} {others:?} ({} nodes)",
            advice.hint.message, advice.nodes
        );
        let reasons: Vec<&str> = said
            .reasons
            .iter()
            .map(|reason| reason.text.as_str())
            .collect();
        if let Some(better) = said.better {
            println!(
                "     {played}: {}, better {better}. {} {:?}",
                said.verdict,
                reasons.join(" "),
                said.refutation
            );
        }
    }
    println!("{} ({} nodes)", review.summary, review.nodes);
    Ok(())
}

fn time_puzzles(rules: Rules, count: u32, language: &Language) -> Done {
    println!("win_in  mean ms  longest ms  mean nodes  mean discs  not found");
    for win_in in Puzzle::WIN_IN {
        let mut total = 0.0;
        let mut longest = 0.0;
        let mut nodes = 0;
        let mut discs = 0;
        let mut missing = 0;
        for seed in 0..count {
            let start = Instant::now();
            match puzzle(rules, win_in, seed, language, &mut |_| false) {
                Ok(found) => {
                    (nodes, discs) = (
                        nodes + found.nodes,
                        discs + u32::from(found.game.position().ply()),
                    )
                }
                Err(none) => (nodes, missing) = (nodes + none.nodes, missing + 1),
            }
            let taken = start.elapsed().as_secs_f64() * 1000.0;
            (total, longest) = (total + taken, taken.max(longest));
        }
        let mean = total / f64::from(count);
        let nodes = nodes / u64::from(count);
        let discs = discs / (count - missing).max(1);
        println!("{win_in:6} {mean:8.1} {longest:11.1} {nodes:11} {discs:11} {missing:10}");
    }
    Ok(())
}

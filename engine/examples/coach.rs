//! Prints what the coach says, for reading, or measures puzzles.
//!
//! `cargo run --release -p fourcast-engine --example coach -- games|puzzles RULES COUNT [LANGUAGE]`

use std::error::Error;
use std::time::Instant;

use fourcast_engine::coach::{Languages, Puzzle};
use fourcast_engine::levels::Level;
use fourcast_engine::notation::{Game, rows};
use fourcast_engine::{Engine, Rules};

type Done = Result<(), Box<dyn Error>>;

/// Proofs that need more steps are left partial, as a time limit would leave them.
const WORK: u64 = 2_000;
/// Each game is between two neighbours in this list.
const LEVELS: [Level; 5] = [
    Level::Normal,
    Level::Normal,
    Level::Hard,
    Level::Easy,
    Level::Normal,
];

fn main() -> Done {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [task, rules, count, tag @ ..] = &arguments[..] else {
        return Err("expected games or puzzles, rules, a count, and perhaps a language".into());
    };
    let rules: Rules = rules.parse()?;
    let count = count.parse()?;
    let language = Languages::embedded()
        .get(tag.first().map_or("en", String::as_str))
        .ok_or("unknown language")?;
    let mut engine = Engine::new()?.with_work(WORK).with_language(language);
    match task.as_str() {
        "games" => (0..count).try_for_each(|seed| read_game(&mut engine, rules, seed)),
        "puzzles" => {
            time_puzzles(&engine, rules, count);
            Ok(())
        }
        _ => Err("expected games or puzzles".into()),
    }
}

/// Every hint of a game between two levels, each with the review of the move that was played.
fn read_game(engine: &mut Engine, rules: Rules, seed: u32) -> Done {
    let mut game = Game::new(rules);
    while !game.position().is_over() {
        let level = LEVELS[(seed as usize + game.position().mover() as usize) % LEVELS.len()];
        game.play(engine.move_at_level(game.position(), level, seed)?)?;
    }
    let review = engine.review(&game);
    println!("\n{}", game.moves_text().unwrap_or_default());
    println!("{}", rows(game.position()).join("\n"));
    for reviewed in &review.moves {
        let hint = engine.hint(&reviewed.before)?;
        let other_keys: Vec<&str> = hint.reasons[1..].iter().map(|it| it.key.name()).collect();
        println!("{:2} {} {other_keys:?}", reviewed.ply, hint.message);
        if let Some(better) = reviewed.better {
            let reasons: Vec<&str> = reviewed.reasons.iter().map(|it| it.text.as_str()).collect();
            println!(
                "     {}: {}, better {better}. {} {:?}",
                reviewed.cell,
                reviewed.verdict,
                reasons.join(" "),
                reviewed.refutation
            );
        }
    }
    println!("{} ({} nodes)", review.summary, review.nodes);
    Ok(())
}

fn time_puzzles(engine: &Engine, rules: Rules, count: u32) {
    println!("win_in  mean ms  longest ms  mean nodes  mean discs  not found");
    for win_in in Puzzle::WIN_IN {
        let mut total_ms = 0.0;
        let mut longest_ms: f64 = 0.0;
        let mut nodes = 0;
        let mut discs = 0;
        let mut missing = 0;
        for seed in 0..count {
            let start = Instant::now();
            match engine.puzzle(rules, win_in, seed) {
                Ok(found) => {
                    nodes += found.nodes;
                    discs += found.game.position().discs().count() as u32;
                }
                Err(none) => {
                    nodes += none.nodes;
                    missing += 1;
                }
            }
            let taken_ms = start.elapsed().as_secs_f64() * 1000.0;
            total_ms += taken_ms;
            longest_ms = longest_ms.max(taken_ms);
        }
        let mean_ms = total_ms / f64::from(count);
        let nodes = nodes / u64::from(count.max(1));
        let discs = discs / (count - missing).max(1);
        println!("{win_in:6} {mean_ms:8.1} {longest_ms:11.1} {nodes:11} {discs:11} {missing:10}");
    }
}

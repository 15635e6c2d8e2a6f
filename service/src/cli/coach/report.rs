//! `fourcast report`. Games count from 1 here, as a person counts them.

use std::io::{self, Write};
use std::time::Duration;

use fourcast_questions::questions::{MAX_GAMES, PlayedGame, Report};
use fourcast_questions::request::MAX_TIME_LIMIT;

use super::board::list;
use super::{CommonArgs, Failure, OUT_OF_TIME, time_limit_parser};

#[derive(clap::Args)]
pub struct ReportArgs {
    /// The player's games, each as their side and the moves, such as first:4453
    #[arg(required = true, value_name = "SIDE:MOVES")]
    games: Vec<String>,
    /// The longest to search for, over all the games
    #[arg(long, env = "FOURCAST_TIME_LIMIT_MS", value_name = "MS")]
    #[arg(default_value_t = MAX_TIME_LIMIT.as_millis() as u64, value_parser = time_limit_parser())]
    time_limit_ms: u64,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn report(args: ReportArgs) -> Result<(), Failure> {
    if args.games.len() > MAX_GAMES {
        let given = args.games.len();
        return Err(format!("a report takes at most {MAX_GAMES} games, but got {given}").into());
    }
    let read = |(text, number): (&String, usize)| {
        read_game(text, &args.common).map_err(|error| format!("game {number}: {error}"))
    };
    let report = args.common.ask(Report {
        games: args
            .games
            .iter()
            .zip(1..)
            .map(read)
            .collect::<Result<_, _>>()?,
        time_limit: Some(Duration::from_millis(args.time_limit_ms)),
        lang: args.common.lang.clone(),
    })?;
    let mut out = io::stdout().lock();

    writeln!(
        out,
        "Won {}, drawn {}, lost {}.",
        report.wins, report.draws, report.losses
    )?;
    if let Some(accuracy) = report.accuracy {
        writeln!(out, "Accuracy: {accuracy:.0}%.")?;
    }
    for habit in &report.habits {
        let places = habit.moves.iter();
        let places: Vec<String> = places
            .map(|place| format!("game {} move {}", place.game + 1, place.ply))
            .collect();
        writeln!(out, "\n{}\n   See {}.", habit.text, places.join(", "))?;
    }
    if !report.puzzles.is_empty() {
        writeln!(out, "\nMissed wins:")?;
    }
    for puzzle in &report.puzzles {
        writeln!(
            out,
            "   Game {} move {}, a win in {}: {}.",
            puzzle.game + 1,
            puzzle.ply,
            puzzle.win_in,
            list(&puzzle.solution)
        )?;
    }
    if !report.complete {
        writeln!(out, "{OUT_OF_TIME}")?;
    }
    Ok(())
}

fn read_game(text: &str, common: &CommonArgs) -> Result<PlayedGame, Failure> {
    let (side, moves) = text
        .split_once(':')
        .ok_or("the player's side must come before the moves, as in first:4453")?;
    Ok(PlayedGame {
        player: side.trim().parse()?,
        game: common.game(moves)?,
        against: None,
    })
}

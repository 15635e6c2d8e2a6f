//! `fourcast puzzle`.

use std::io::{self, Write};

use fourcast_engine::notation::Game;
use fourcast_questions::questions::{Puzzle, WIN_IN};
use fourcast_questions::request::SEED;

use super::board::{list, write_board};
use super::{CommonArgs, Failure};

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// The number of moves to win in, from 2 to 7 [default: 3]
    #[arg(long, env = "FOURCAST_WIN_IN", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(i64::from(WIN_IN.min)..=WIN_IN.max.into()))]
    win_in: Option<u8>,
    /// The same seed gives the same puzzle [default: drawn at random]
    #[arg(long, env = "FOURCAST_SEED", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(SEED.max)))]
    seed: Option<u32>,
    /// Show the solution too
    #[arg(long, env = "FOURCAST_SOLUTION", value_parser = clap::builder::BoolishValueParser::new())]
    solution: bool,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn puzzle(
    PuzzleArgs {
        win_in,
        seed,
        solution,
        common,
    }: PuzzleArgs,
) -> Result<(), Failure> {
    let mut game = Game::new(common.rules.rules()?).with_base(common.base.base());
    let puzzle = common.ask(Puzzle {
        start: game.clone(),
        win_in,
        seed,
        lang: common.lang.clone(),
    })?;
    puzzle
        .state
        .history
        .iter()
        .try_for_each(|cell| game.play(cell.name.0))?;
    let mut out = io::stdout().lock();

    write_board(&mut out, game.position(), None, game.base())?;
    writeln!(out, "Moves: {}", puzzle.state.moves.unwrap_or_default())?;
    if solution {
        writeln!(out, "Solution: {}.", list(&puzzle.solution))?;
        writeln!(out, "{}", puzzle.reasons[0].text)?;
    } else {
        writeln!(
            out,
            "Win in {} moves. For the answer, add --seed {} --solution.",
            puzzle.win_in, puzzle.seed
        )?;
    }
    Ok(())
}

//! `fourcast review`. It shows each move's verdict, and leaves the proven grades to programs.

use std::io::{self, Write};

use fourcast_engine::Player;
use fourcast_questions::questions::{Review, ReviewedMove};

use super::board::{list, mark, side, write_board};
use super::{Failure, GameArgs, OUT_OF_TIME};

#[derive(clap::Args)]
pub struct ReviewArgs {
    /// The side that the sentences speak to as "you": first or second
    #[arg(long, env = "FOURCAST_PLAYER", value_name = "SIDE")]
    player: Option<Player>,
    #[command(flatten)]
    game: GameArgs,
}

pub fn review(ReviewArgs { player, game: args }: ReviewArgs) -> Result<(), Failure> {
    let game = args.game()?;
    if game.history().is_empty() {
        return Err(
            "there are no moves to review; give them as in `fourcast review 4455667`".into(),
        );
    }
    let position = *game.position();
    let review = args.common.ask(Review {
        game,
        time_limit: args.time_limit(),
        player,
        lang: args.common.lang.clone(),
    })?;
    let mut out = io::stdout().lock();

    write_board(&mut out, &position, None, args.common.base.base())?;
    writeln!(out, "\nply  move    verdict     x's chances")?;
    for reviewed in &review.reviewed_moves {
        write_row(&mut out, reviewed)?;
    }
    for reviewed in &review.reviewed_moves {
        write_criticism(&mut out, reviewed)?;
    }
    writeln!(out, "\n{}", review.summary)?;
    let accuracies = [review.accuracy.first, review.accuracy.second];
    for (player, accuracy) in Player::BOTH.into_iter().zip(accuracies) {
        if let Some(accuracy) = accuracy {
            writeln!(out, "Accuracy of {}: {accuracy:.0}%.", side(player))?;
        }
    }
    if !review.complete {
        writeln!(out, "{OUT_OF_TIME}")?;
    }
    Ok(())
}

fn write_row(out: &mut impl Write, reviewed: &ReviewedMove) -> io::Result<()> {
    let percent = 100.0 * (reviewed.chances.first + reviewed.chances.draw / 2.0);
    writeln!(
        out,
        "{:>3}  {} {:<5} {:<11} {percent:>3.0}%",
        reviewed.ply,
        mark(reviewed.player.into()),
        reviewed.r#move.name.as_str(),
        reviewed.verdict
    )
}

/// What was wrong with a move, if it was an error.
fn write_criticism(out: &mut impl Write, reviewed: &ReviewedMove) -> io::Result<()> {
    let Some(better) = &reviewed.better else {
        return Ok(());
    };
    write!(
        out,
        "\n{}. {}: {}. Better: {}.",
        reviewed.ply, reviewed.r#move.name.0, reviewed.verdict, better.name.0
    )?;
    if !reviewed.refutation.is_empty() {
        write!(out, " Refutation: {}.", list(&reviewed.refutation))?;
    }
    writeln!(out)?;
    for reason in &reviewed.reasons {
        writeln!(out, "   {}", reason.text)?;
    }
    Ok(())
}

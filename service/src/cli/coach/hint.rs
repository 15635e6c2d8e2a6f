//! `fourcast hint`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use fourcast_questions::model::{Evaluation, Outcome};
use fourcast_questions::questions::Hint;

use super::board::{list, write_board};
use super::{Failure, GameArgs, OUT_OF_TIME};

pub fn hint(args: GameArgs) -> Result<(), Failure> {
    let game = args.game()?;
    let position = *game.position();
    let hint = args.common.ask(Hint {
        game,
        time_limit: args.time_limit(),
        lang: args.common.lang.clone(),
    })?;
    let cell = hint.r#move.name.0;
    let mut out = io::stdout().lock();

    write_board(&mut out, &position, Some(cell), args.common.base.base())?;
    write!(out, "Hint: {cell}")?;
    if position.rules().gravity() {
        write!(out, " (column {})", hint.r#move.column)?;
    }
    writeln!(out, ", {}.\n{}", describe(hint.evaluation), hint.message)?;
    for reason in &hint.reasons[1..] {
        writeln!(out, "{}", reason.text)?;
    }
    if hint.line.len() > 1 {
        writeln!(out, "Line: {}.", list(&hint.line))?;
    }
    let mut avoided_by_reason: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for avoided in &hint.avoid {
        let reason = avoided.reason.to_string().replace('_', " ");
        avoided_by_reason
            .entry(reason)
            .or_default()
            .push(&avoided.r#move);
    }
    for (reason, cells) in avoided_by_reason {
        writeln!(out, "Avoid {}: {reason}.", list(cells))?;
    }
    if !hint.complete {
        writeln!(out, "{OUT_OF_TIME}")?;
    }
    Ok(())
}

/// What is proven, in a few words.
fn describe(
    Evaluation {
        outcome,
        plies,
        min_score,
        ..
    }: Evaluation,
) -> String {
    match (outcome, plies) {
        (Outcome::Unknown, _) => "not proven".into(),
        (Outcome::Draw, _) | (_, None) => outcome.to_string(),
        (Outcome::Win, Some(1)) => format!("win at once ({min_score:+})"),
        (_, Some(plies)) => format!("{outcome} in {plies} plies ({min_score:+})"),
    }
}

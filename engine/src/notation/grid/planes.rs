//! Reads height × width × 2 planes of 0 and 1, the observation that PettingZoo gives to the player to move.

use super::split::mark;
use crate::notation::text::quote;
use crate::notation::{ErrorCode, ReadError};
use crate::prose::counted;

/// The mark that the discs of plane 0 are given.
pub(super) const MOVER: &str = "plane 0";
const OPPONENT: &str = "plane 1";

/// Lines of marks, from lines in which each cell is the text of a pair.
pub(super) fn merge(lines: &[Vec<&str>]) -> Result<Vec<Vec<String>>, ReadError> {
    lines
        .iter()
        .map(|line| {
            line.iter()
                .map(|pair| merge_pair(pair).map(str::to_owned))
                .collect()
        })
        .collect()
}

fn merge_pair(pair: &str) -> Result<&'static str, ReadError> {
    let bit = |value| match mark(value) {
        "0" | "false" | "False" => Some(false),
        "1" | "true" | "True" => Some(true),
        _ => None,
    };
    let values = pair
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|value| !value.is_empty());
    let problem = match values.map(bit).collect::<Vec<_>>()[..] {
        [Some(false), Some(false)] => return Ok("."),
        [Some(true), Some(false)] => return Ok(MOVER),
        [Some(false), Some(true)] => return Ok(OPPONENT),
        [Some(true), Some(true)] => "a cell has a disc in both".to_owned(),
        [_, _] => format!("a cell has {}", quote(pair)),
        ref values => format!("an innermost array has {}", counted(values.len(), "value")),
    };
    let detail = format!(
        "`board` has three dimensions, so it must be height × width × 2 planes of 0 and 1, but \
         {problem}. Keep only the two players' planes, and put the planes last: a cell is [1,0] for \
         the player to move, [0,1] for the other and [0,0] if it is empty."
    );
    Err(ErrorCode::UnreadableBoard.in_field("board", detail))
}

/// The mark that moves next, which the caller's `turn` may only confirm.
pub(super) fn turn(sent: Option<&str>) -> Result<&'static str, ReadError> {
    match sent {
        None | Some("0" | MOVER) => Ok(MOVER),
        Some(turn) => {
            let detail = format!(
                "`turn` is {}, but in planes the player to move is plane 0. Leave it out.",
                quote(turn)
            );
            Err(ErrorCode::InvalidValue.in_field("turn", detail))
        }
    }
}

//! How the basic types are written as text, and read from it.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::levels::Strength;
use crate::notation::{Game, ReadError, Setup, rows};
use crate::{Bounds, Cell, Position, Preset, Rules, RulesError, Score, Status};

/// Why some text is no [`Cell`], [`Rules`] or [`Strength`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It is not a letter and a number.
    #[error("expected a column's letter and a row from 1, such as d1")]
    Cell,
    /// It is neither a preset nor a size.
    #[error(
        "expected standard, small, large, no_gravity, or a size such as 9x7 or 9x9, connect 5, no gravity"
    )]
    Rules,
    /// Its numbers make no rule set.
    #[error(transparent)]
    Range(#[from] RulesError),
    /// It is no number on the dial.
    #[error("expected a whole number from 1 to 100")]
    Strength,
}

/// Reads a name such as `d1`, in either case.
impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (letter, row) = text.trim().split_at_checked(1).ok_or(ParseError::Cell)?;
        match (letter.as_bytes()[0].to_ascii_lowercase(), row.parse()) {
            (letter @ b'a'..=b'z', Ok(row @ 1..)) => Ok(Self::new(letter - b'a' + 1, row)),
            _ => Err(ParseError::Cell),
        }
    }
}

/// Width by height, and whatever else is not as in Standard: `7x6`, or `9x9, connect 5, no gravity`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let connect = if self.connect() == 4 {
            String::new()
        } else {
            format!(", connect {}", self.connect())
        };
        let gravity = if self.gravity() { "" } else { ", no gravity" };
        f.pad(&format!(
            "{}x{}{connect}{gravity}",
            self.width(),
            self.height()
        ))
    }
}

/// Reads the name of a [`Preset`], or what `Display` writes.
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Ok(preset) = text.parse::<Preset>() {
            return Ok(preset.rules());
        }
        let text = text
            .to_lowercase()
            .replace(['x', '×'], " x ")
            .replace([',', '_'], " ")
            .replace("no-", "no ");
        let words: Vec<&str> = text.split_whitespace().collect();
        let (words, gravity) = words
            .strip_suffix(&["no", "gravity"])
            .map_or((&words[..], true), |rest| (rest, false));
        let number = |word: &str| word.parse().map_err(|_| ParseError::Rules);
        match *words {
            [width, "x", height] => Ok(Self::new(number(width)?, number(height)?, 4, gravity)?),
            [width, "x", height, "connect", connect] => Ok(Self::new(
                number(width)?,
                number(height)?,
                number(connect)?,
                gravity,
            )?),
            _ => Err(ParseError::Rules),
        }
    }
}

/// The board's [`rows`], a line each.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rows(self).join("\n"))
    }
}

/// The moves from the start, as cell names: `d1 d2 e1`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            &self
                .history()
                .iter()
                .map(Cell::to_string)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}

/// Reads moves on the Standard board, such as `445` or `d1 d2 e1`. [`Setup`] reads other rules, and grids.
impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Setup::of_moves(text).read(Rules::STANDARD)
    }
}

/// `in progress`, `won by the first player` or `drawn`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InProgress => f.pad("in progress"),
            Self::Won(player) => f.pad(&format!("won by the {player} player")),
            Self::Draw => f.pad("drawn"),
        }
    }
}

impl FromStr for Score {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.trim().parse().map(Self)
    }
}

impl FromStr for Strength {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.trim()
            .parse()
            .ok()
            .and_then(Self::new)
            .ok_or(ParseError::Strength)
    }
}

/// The score where the bounds meet, and else the range: `3`, or `-2..=5`.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.score() {
            Some(score) => score.fmt(f),
            None => f.pad(&format!("{}..={}", self.min, self.max)),
        }
    }
}

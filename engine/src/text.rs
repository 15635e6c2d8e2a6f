//! How the basic types are written as text, and read from it.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::levels::Strength;
use crate::notation::{Game, ReadError, Setup, rows};
use crate::{
    Bounds, Cell, Position, Preset, Rules, RulesError, Score, Status, VariationError, Variations,
};

/// Why some text is no [`Cell`], [`Rules`] or [`Strength`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It is not a letter and a number.
    #[error("expected a column's letter and a row from 1, such as d1")]
    Cell,
    /// It is neither a preset nor a size.
    #[error(
        "expected a preset such as standard, or a size such as 9x7 or 9x9, connect 5, no gravity"
    )]
    Rules,
    /// Its numbers make no rule set.
    #[error(transparent)]
    Range(#[from] RulesError),
    /// Its variations do not go together.
    #[error(transparent)]
    Variation(#[from] VariationError),
    /// It is no number on the dial.
    #[error("expected a whole number from 1 to 100")]
    Strength,
}

/// Reads a name such as `d1`, or a pop's such as `pd1`, in either case.
impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim().to_ascii_lowercase();
        match name.as_bytes() {
            [b'p', letter @ b'a'..=b'z', b'1'] => Ok(Self::pop(letter - b'a' + 1)),
            [letter @ b'a'..=b'z', b'0'..=b'9', ..] => match name[1..].parse() {
                Ok(row @ 1..) => Ok(Self::new(letter - b'a' + 1, row)),
                _ => Err(ParseError::Cell),
            },
            _ => Err(ParseError::Cell),
        }
    }
}

/// Width by height, and whatever else is not as in Standard: `7x6`, `9x9, connect 5, no gravity` or
/// `7x6, wrap, blocked b3 d1`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = format!("{}x{}", self.width(), self.height());
        if self.connect() != Self::STANDARD.connect() {
            text += &format!(", connect {}", self.connect());
        }
        let switches = [
            (!self.gravity(), ", no gravity"),
            (self.wrap(), ", wrap"),
            (self.misere(), ", misere"),
            (self.filled_sides(), ", filled sides"),
            (self.pop_out(), ", pop out"),
            (self.has_blocked_cells(), ", blocked"),
        ];
        for (is_set, words) in switches {
            if is_set {
                text += words;
            }
        }
        for cell in self.variations().blocked {
            text += &format!(" {cell}");
        }
        f.pad(&text)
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
        let number = |word: &str| word.parse().map_err(|_| ParseError::Rules);
        let [width, "x", height, ref others @ ..] = words[..] else {
            return Err(ParseError::Rules);
        };
        let mut connect = Self::STANDARD.connect();
        let mut gravity = true;
        let mut variations = Variations::default();
        let mut words = others.iter().copied().peekable();
        while let Some(word) = words.next() {
            match word {
                "connect" => connect = number(words.next().unwrap_or_default())?,
                "no" if words.next() == Some("gravity") => gravity = false,
                "wrap" => variations.wrap = true,
                "misere" => variations.misere = true,
                "filled" if words.next() == Some("sides") => variations.filled_sides = true,
                "pop" if words.next() == Some("out") => variations.pop_out = true,
                "blocked" => {
                    while let Some(cell) = words.peek().and_then(|name| name.parse().ok()) {
                        variations.blocked.push(cell);
                        words.next();
                    }
                }
                _ => return Err(ParseError::Rules),
            }
        }
        let plain = Self::new(number(width)?, number(height)?, connect, gravity)?;
        Ok(plain.varied(&variations)?)
    }
}

/// The board's [`rows`], a line each.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rows(self).join("\n"))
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

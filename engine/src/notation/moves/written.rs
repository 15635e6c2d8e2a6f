//! One move as it was written.

use smol_str::SmolStr;

use crate::Cell;
use crate::notation::Base;

/// What may follow a move in a game record, and says nothing about which move it is.
const ANNOTATIONS: [char; 3] = ['!', '?', '#'];

/// A move that has been read, but may be off the board.
#[derive(Debug)]
pub(in crate::notation) struct Written {
    pub place: Place,
    pub is_pop: bool,
    /// The move without its annotations.
    pub text: SmolStr,
}

/// Where a move is made. A number that is too large for any board is kept as `u8::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation) enum Place {
    /// A column, counted from the caller's base.
    Number(u8),
    /// A column, where `a` is 1.
    Letter(u8),
    Cell(Cell),
}

impl Written {
    /// Takes one move off the front of the text. A column's number has at most `column_digits` digits.
    pub(super) fn take(text: &str, column_digits: usize) -> Option<(Self, &str)> {
        // No board has a column `p`.
        let after_pop = text.strip_prefix(['p', 'P']);
        let body = after_pop.unwrap_or(text);
        let (place, rest) = match body.bytes().next()?.to_ascii_lowercase() {
            letter @ b'a'..=b'z' => {
                let column = letter - b'a' + 1;
                match take_number(&body[1..], usize::MAX) {
                    Some((row, rest)) => (Place::Cell(Cell::new(column, row)), rest),
                    None => (Place::Letter(column), &body[1..]),
                }
            }
            _ => {
                let (column, rest) = take_number(body, column_digits)?;
                (Place::Number(column), rest)
            }
        };
        let written = Self {
            place,
            is_pop: after_pop.is_some(),
            text: text[..text.len() - rest.len()].into(),
        };
        Some((written, rest.trim_start_matches(ANNOTATIONS)))
    }

    /// The move's column, from 1.
    pub fn column(&self, base: Base) -> u8 {
        let digits = self.text.trim_start_matches(['p', 'P']);
        let has_leading_zero = digits.len() > 1 && digits.starts_with('0');
        match (self.place, base) {
            // On a wide board `03` would pass for one column, where two were more likely meant.
            (Place::Number(_), Base::Zero) if has_leading_zero => u8::MAX,
            (Place::Number(number), Base::Zero) => number.saturating_add(1),
            (Place::Number(column), Base::One) | (Place::Letter(column), _) => column,
            (Place::Cell(cell), _) => cell.column(),
        }
    }

    /// Whether the move is a column's number, and so depends on the base.
    pub fn is_number(&self) -> bool {
        matches!(self.place, Place::Number(_))
    }
}

/// Takes a number of up to `most_digits` digits off the front of the text.
pub(super) fn take_number(text: &str, most_digits: usize) -> Option<(u8, &str)> {
    let length = text
        .bytes()
        .take(most_digits)
        .take_while(u8::is_ascii_digit)
        .count();
    let (digits, rest) = text.split_at(length);
    (length > 0).then(|| (digits.parse().unwrap_or(u8::MAX), rest))
}

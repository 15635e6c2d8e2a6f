//! Turns the text of `moves` into columns and cells. Whether they are legal is for `replay`.

use super::text::{fold, is_digits, plain_number, quote, unquote};
use super::{Base, ErrorCode, ReadError, repr};
use crate::Position;

/// One more move than the largest board holds. A game is certain to be refused by then, so reading stops.
const MOST_MOVES: usize = 15 * 15 + 1;
/// From here up, a number may have been rounded on its way through a double.
const ROUNDED: f64 = 1e15;
const HOW_TO_WRITE: &str = r#"Write columns ("4453", "4,4,5,3", "ddec") or cells ("d1 d2 e1 c1")."#;
/// The mark that makes a digit a keycap emoji.
const KEYCAP: char = '\u{20e3}';

/// The moves of a game, as a caller sent them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moves {
    /// Any number of moves in one string.
    Text(String),
    /// The text of a number whose digits are the moves. Unlike a string, it may have been rounded.
    Number(String),
    /// One move in each item.
    Items(Vec<String>),
}

/// A move that has been read, but may be off the board.
#[derive(Debug)]
pub(super) struct Written {
    /// 0 stands for anything below 1, and `u8::MAX` for anything too large.
    pub column: u8,
    pub row: Option<u8>,
    pub text: String,
}

impl Written {
    /// Whether the move is a column's number, and so depends on the base.
    pub fn is_number(&self) -> bool {
        is_digits(&self.text)
    }
}

impl Moves {
    /// Reads moves that are to be played from `start`.
    pub(super) fn parse(&self, start: &Position, base: Base) -> Result<Vec<Written>, ReadError> {
        let mut moves = match self {
            Self::Text(text) => parse_text(&fold(text), start),
            Self::Number(text) => parse_text(&digits_of(text)?, start),
            Self::Items(items) => parse_items(items.iter().map(|item| fold(item))),
        }?;
        for written in moves
            .iter_mut()
            .filter(|written| base == Base::Zero && written.is_number())
        {
            // On a wide board `03` would pass for one column, where two were more likely meant.
            let is_run = written.text.len() > 1 && written.text.starts_with('0');
            written.column = if is_run {
                u8::MAX
            } else {
                written.column.saturating_add(1)
            };
        }
        Ok(moves)
    }
}

fn unreadable(detail: String) -> ReadError {
    ErrorCode::UnreadableMoves.in_field("moves", detail)
}

fn digits_of(number: &str) -> Result<String, ReadError> {
    match number.parse::<f64>() {
        Ok(value) if value.abs() >= ROUNDED => Err(unreadable(
            "`moves` is a number of over 15 digits, so it may have been rounded. Send it as a string.".to_owned(),
        )),
        Ok(value) if value.fract() == 0.0 => Ok(format!("{value:.0}")),
        _ => Err(unreadable(format!("`moves` is {}, which is not a whole number. {HOW_TO_WRITE}", quote(number)))),
    }
}

fn parse_items(items: impl Iterator<Item = impl AsRef<str>>) -> Result<Vec<Written>, ReadError> {
    let parse = |(ply, item): (usize, &str)| {
        let text = plain_number(unquote(item).trim());
        match take_move(text, true) {
            Some((written, rest)) if rest.chars().all(is_annotation) => Ok(written),
            _ => Err(ErrorCode::UnreadableMoves.at_move(
                ply,
                &format!(
                    r#"is {}, but each item of an array must be one move, such as 4, "d" or "d1"."#,
                    quote(item)
                ),
            )),
        }
    };
    (1..=MOST_MOVES)
        .zip(items)
        .map(|(ply, item)| parse((ply, item.as_ref())))
        .collect()
}

fn parse_text(text: &str, start: &Position) -> Result<Vec<Written>, ReadError> {
    let text = unquote(text).trim();
    // A tuple is left to be refused, since `(4, 1)` may be one cell.
    let list = repr::as_lists(text).filter(|_| !text.starts_with('('));
    let mut text = list.as_deref().unwrap_or(text);
    // A query string or a gRPC field can hold an array only as its text.
    if let Some(inside) = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
    {
        let inside = inside.trim();
        return match inside.contains(',') {
            true => parse_items(inside.split_terminator(',')),
            false => parse_items(inside.split_whitespace()),
        };
    }
    if text.contains('.') && text.parse::<f64>().is_ok() {
        if !text.ends_with('0') || plain_number(text).contains('.') {
            let problem = format!(
                "`moves` is {}, a decimal number that may have lost digits.",
                quote(text)
            );
            return Err(unreadable(format!(
                "{problem} Keep moves as text. {HOW_TO_WRITE}"
            )));
        }
        text = plain_number(text);
    }
    Scanner {
        rest: text,
        start,
        moves: Vec::new(),
        numbered: None,
    }
    .run()
}

/// Takes one move off the front. With `whole_runs` a run of digits is one column; without, each digit is.
fn take_move(text: &str, whole_runs: bool) -> Option<(Written, &str)> {
    let digits_after_first = || text[1..].bytes().take_while(u8::is_ascii_digit).count();
    let number = |digits: &str| digits.parse().unwrap_or(u8::MAX);
    let (length, column, row) = match text.bytes().next()?.to_ascii_lowercase() {
        letter @ b'a'..=b'z' => {
            let length = 1 + digits_after_first();
            (
                length,
                letter - b'a' + 1,
                (length > 1).then(|| number(&text[1..length])),
            )
        }
        b'0'..=b'9' => {
            let length = if whole_runs {
                1 + digits_after_first()
            } else {
                1
            };
            (length, number(&text[..length]), None)
        }
        b'-' if digits_after_first() > 0 => (1 + digits_after_first(), 0, None),
        _ => return None,
    };
    Some((
        Written {
            column,
            row,
            text: text[..length].to_owned(),
        },
        &text[length..],
    ))
}

fn is_annotation(character: char) -> bool {
    matches!(character, '!' | '?' | '#' | KEYCAP)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|' | '-' | '>' | '→' | '"' | '\'')
}

/// Reads a string of moves from left to right.
struct Scanner<'a> {
    rest: &'a str,
    start: &'a Position,
    moves: Vec<Written>,
    /// The last move number, and how many moves came before it.
    numbered: Option<(u8, usize)>,
}

impl Scanner<'_> {
    fn run(mut self) -> Result<Vec<Written>, ReadError> {
        while let Some(next) = self
            .rest
            .chars()
            .next()
            .filter(|_| self.moves.len() < MOST_MOVES)
        {
            if self.skip_move_number()? {
                continue;
            }
            if let Some((written, rest)) = take_move(self.rest, self.start.rules().width() > 9) {
                self.moves.push(written);
                // A dash straight after a move joins it to the next. Any other dash before a digit is a minus sign.
                let rest = rest.trim_start_matches(is_annotation);
                self.rest = rest.strip_prefix('-').unwrap_or(rest);
            } else if is_separator(next) || is_annotation(next) && !self.moves.is_empty() {
                self.rest = &self.rest[next.len_utf8()..];
            } else {
                return Err(self.refuse(&format!("which is not a move. {HOW_TO_WRITE}")));
            }
        }
        Ok(self.moves)
    }

    /// Skips `2.`, `2...` or `2)`. Move numbers must count up, or the columns of `4.4.5.3` would vanish as numbers.
    fn skip_move_number(&mut self) -> Result<bool, ReadError> {
        let (digits, after) = self.rest.split_at(
            self.rest
                .bytes()
                .take(4)
                .take_while(u8::is_ascii_digit)
                .count(),
        );
        let rest = after.trim_start_matches(['.', ')', '…']);
        if !is_digits(digits) || rest.len() == after.len() {
            return Ok(false);
        }
        let is_reply = after.starts_with("..") || after.starts_with('…');
        let in_order = |&number: &u8| match self.numbered {
            None => {
                self.moves.is_empty()
                    && !rest.is_empty()
                    && (number == 1 && !is_reply || self.start.ply() > 0)
            }
            Some((last, before)) => {
                self.moves.len() > before && number.checked_sub(last) == Some(u8::from(!is_reply))
            }
        };
        let Some(number) = digits.parse().ok().filter(in_order) else {
            return Err(self.refuse(
                "which looks like a move number out of order. Count 1., 2., 3. from the start, or split moves by \
                 spaces or commas.",
            ));
        };
        (self.rest, self.numbered) = (rest, Some((number, self.moves.len())));
        Ok(true)
    }

    fn refuse(&self, why: &str) -> ReadError {
        ErrorCode::UnreadableMoves.at_move(
            self.moves.len() + 1,
            &format!("starts at {}, {why}", quote(self.rest)),
        )
    }
}

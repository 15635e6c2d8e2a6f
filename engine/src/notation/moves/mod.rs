//! Turns `moves` into columns and cells. Whether they are legal is for `replay`.
//!
//! ```text
//! moves      = array | record
//! array      = "[" move, move, … "]"
//! record     = { [move number] run separator } [result]
//! run        = move { move }
//! move       = ["p"] (digits | letter | letter digits) { "!" | "?" | "#" }
//! move number = digits ("." | ")" | "...")
//! separator  = white space and quotes, around at most one of  ,  ;  |  -  >  ->  →
//! result     = "1-0" | "0-1" | "1/2-1/2" | "½-½" | "*"
//! ```
//!
//! A `p` makes the move a pop. On a board up to 9 wide each digit of a run is a column, and on a wider one all of its
//! digits together are. Text that fits the grammar is still refused if another notation would give it another meaning:
//! `record` has those cases.

mod record;
mod separator;
mod written;

pub(super) use written::{Place, Written};

use super::text::{fold, plain_number, quote, unquote};
use super::{ErrorCode, Game, ReadError, repr};

/// One more move than the longest game has. A game is certain to be refused by then, so reading stops.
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

impl Moves {
    /// Reads moves that are to be added to `game`.
    pub(super) fn parse(&self, game: &Game) -> Result<Vec<Written>, ReadError> {
        let plain = |text: &str| fold(text).replace(KEYCAP, "");
        match self {
            Self::Text(text) => parse_text(&plain(text), game),
            Self::Number(text) => parse_text(&digits_of(text)?, game),
            Self::Items(items) => parse_items(items.iter().map(|item| plain(item))),
        }
    }
}

fn unreadable(detail: String) -> ReadError {
    ErrorCode::UnreadableMoves.in_field("moves", detail)
}

fn digits_of(number: &str) -> Result<String, ReadError> {
    match number.parse::<f64>() {
        Ok(value) if value.abs() >= ROUNDED => Err(unreadable(
            "`moves` is a number of over 15 digits, so it may have been rounded. \
             Send it as a string."
                .to_owned(),
        )),
        Ok(value) if value.fract() == 0.0 => Ok(format!("{value:.0}")),
        _ => Err(unreadable(format!(
            "`moves` is {}, which is not a whole number. {HOW_TO_WRITE}",
            quote(number)
        ))),
    }
}

fn parse_text(text: &str, game: &Game) -> Result<Vec<Written>, ReadError> {
    let text = unquote(text).trim();
    // A tuple is left to be refused, since `(4, 1)` may be one cell.
    let list = repr::as_lists(text).filter(|_| !text.starts_with('('));
    let text = list.as_deref().unwrap_or(text);
    // A query string or a gRPC field can hold an array only as its text.
    let array = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    match array.map(str::trim) {
        Some(items) if items.contains(',') => parse_items(items.split_terminator(',')),
        Some(items) => parse_items(items.split_whitespace()),
        None => record::parse(without_fraction(text)?, game),
    }
}

/// Takes the `.0` off a run of digits that has been through a spreadsheet, and refuses any other decimal number.
fn without_fraction(text: &str) -> Result<&str, ReadError> {
    if !text.contains('.') || text.parse::<f64>().is_err() {
        return Ok(text);
    }
    let whole = plain_number(text);
    if text.ends_with('0') && !whole.contains('.') {
        return Ok(whole);
    }
    Err(unreadable(format!(
        "`moves` is {}, a decimal number that may have lost digits. Keep moves as text. \
         {HOW_TO_WRITE}",
        quote(text)
    )))
}

fn parse_items(items: impl Iterator<Item = impl AsRef<str>>) -> Result<Vec<Written>, ReadError> {
    (1..=MOST_MOVES)
        .zip(items)
        .map(|(ply, item)| parse_item(item.as_ref(), ply))
        .collect()
}

fn parse_item(item: &str, ply: usize) -> Result<Written, ReadError> {
    let text = plain_number(unquote(item).trim());
    if let Some((written, "")) = Written::take(text, usize::MAX) {
        return Ok(written);
    }
    if text.starts_with('-') {
        return Err(signed(text, ply));
    }
    let predicate = format!(
        r#"is {}, but each item of an array must be one move, such as 4, "d" or "d1"."#,
        quote(item)
    );
    Err(ErrorCode::UnreadableMoves.at_move(ply, &predicate))
}

/// The refusal of a move that has a minus sign, with which other programs mark a player or a pop.
fn signed(text: &str, ply: usize) -> ReadError {
    let code = if text.parse::<i64>().is_ok() {
        ErrorCode::OutOfRange
    } else {
        ErrorCode::UnreadableMoves
    };
    let predicate = format!(
        "is {}, whose dash may be a sign or a separator. A move has no sign: split moves by spaces \
         or commas, and in PopOut write a pop as \"p4\".",
        quote(text)
    );
    code.at_move(ply, &predicate)
}

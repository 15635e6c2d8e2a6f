//! Reads a string of moves by the grammar, and refuses what another notation would read as another game.

use std::mem::discriminant;

use super::separator::{Kind, Separator};
use super::written::{Place, Written, take_number};
use super::{HOW_TO_WRITE, MOST_MOVES, signed, unreadable};
use crate::notation::text::{is_digits, quote};
use crate::notation::{ErrorCode, Game, ReadError, has_one_digit_columns};

const RESULTS: [&str; 7] = ["1-0", "0-1", "1 - 0", "0 - 1", "1/2-1/2", "½-½", "*"];
/// A cell may be written as a column and a row, or as those two and a player or a move number.
const NUMBERS_IN_A_CELL: [usize; 2] = [2, 3];

pub(super) fn parse(text: &str, game: &Game) -> Result<Vec<Written>, ReadError> {
    let mut record = Record {
        rest: text,
        is_wide: !has_one_digit_columns(game.start().rules()),
        follows_a_grid: game.marks().is_some(),
        moves: Vec::new(),
        runs: Vec::new(),
        last_number: None,
    };
    while record.moves.len() < MOST_MOVES && !record.rest.is_empty() {
        record.read_next()?;
    }
    record.check_for_pairs(text)?;
    Ok(record.moves)
}

/// A record that is being read from left to right.
struct Record<'a> {
    rest: &'a str,
    /// Whether a column's number may have two digits.
    is_wide: bool,
    /// Whether the moves are played on top of a grid, so that their numbers may start anywhere.
    follows_a_grid: bool,
    moves: Vec<Written>,
    runs: Vec<Run<'a>>,
    /// The last move number.
    last_number: Option<u8>,
}

/// Moves with nothing between them.
struct Run<'a> {
    text: &'a str,
    /// The separator before the run, or before its move number.
    separator: Separator<'a>,
    /// Whether it comes straight after the full stop of a move number, as in `1.4`.
    follows_full_stop: bool,
}

impl<'a> Record<'a> {
    /// Reads a separator, perhaps a move number, and then a run, the result or the end.
    fn read_next(&mut self) -> Result<(), ReadError> {
        let separator = self.take_separator(!self.runs.is_empty())?;
        if self.take_result(separator)? || self.rest.is_empty() {
            return Ok(());
        }
        let mut follows_full_stop = false;
        if let Some(number) = self.take_move_number()? {
            let after_number = self.take_separator(false)?;
            if self.take_result(after_number)? || self.rest.is_empty() {
                return Ok(());
            }
            if move_number(self.rest).is_some() {
                return Err(self.number_out_of_order());
            }
            follows_full_stop = number.ends_with('.') && after_number.0.is_empty();
        }
        let text = self.take_run()?;
        self.runs.push(Run {
            text,
            separator,
            follows_full_stop,
        });
        Ok(())
    }

    /// A dash separates moves if it touches both or neither. One that touches a single move is a sign.
    fn take_separator(&mut self, follows_a_run: bool) -> Result<Separator<'a>, ReadError> {
        let (separator, rest) = Separator::take(self.rest);
        self.rest = rest;
        let is_between_runs = follows_a_run && !rest.is_empty();
        if is_between_runs && separator.0 == "-" {
            return Ok(separator);
        }
        if separator.0.ends_with('-') && !rest.is_empty() {
            let word = rest.split(|c: char| !c.is_alphanumeric()).next();
            let text = format!("-{}", word.unwrap_or_default());
            return Err(signed(&text, self.moves.len() + 1));
        }
        // A list that is split by dashes may have one after its last move, or at the end of a line.
        if let Some(run) = self.runs.last()
            && follows_a_run
            && separator.0.starts_with('-')
            && !separator.0.contains('>')
            && !run.separator.is_dash()
        {
            return Err(signed(&format!("{}-", run.text), self.moves.len()));
        }
        if is_between_runs && separator.is_doubled() {
            let predicate = format!(
                "follows {}, where a move may be missing. Put one separator between moves.",
                quote(separator.0)
            );
            return Err(ErrorCode::UnreadableMoves.at_move(self.moves.len() + 1, &predicate));
        }
        Ok(separator)
    }

    /// Skips the game's result, if it comes next. Between dashes, `1-0` is two moves.
    fn take_result(&mut self, before: Separator<'_>) -> Result<bool, ReadError> {
        let Some(result) = RESULTS.iter().find(|result| self.rest.starts_with(*result)) else {
            return Ok(false);
        };
        let (after, rest) = Separator::take(&self.rest[result.len()..]);
        let is_inside_a_run = after.0.is_empty() && rest.starts_with(char::is_alphanumeric);
        if before.is_dash() || after.is_dash() || is_inside_a_run {
            return Ok(false);
        }
        let ends_the_record = !self.moves.is_empty() && before.has_white_space() && rest.is_empty();
        let has_dashes = self.runs.iter().skip(1).any(|run| run.separator.is_dash());
        let could_be_moves = result.starts_with(['0', '1']) && !result.contains('/');
        if ends_the_record && !(has_dashes && could_be_moves) {
            self.rest = rest;
            return Ok(true);
        }
        Err(self.refuse(if could_be_moves {
            "which may be the game's result or two moves. Leave out a result, or split the moves \
             by spaces."
        } else {
            "a result that does not follow the last move and a space. Leave it out."
        }))
    }

    /// Skips `2.`, `2...` or `2)`. Move numbers must count up, or the columns of `4.4.5.3` would vanish as numbers.
    fn take_move_number(&mut self) -> Result<Option<&'a str>, ReadError> {
        let Some((number, rest)) = move_number(self.rest) else {
            return Ok(None);
        };
        let text = &self.rest[..self.rest.len() - rest.len()];
        // `2...` repeats the number before the second player's move.
        let is_repeat = text.contains("..") || text.contains('…');
        let is_in_order = match self.last_number {
            Some(last) if is_repeat => number == last,
            Some(last) => last.checked_add(1) == Some(number),
            None => {
                let is_start = self.follows_a_grid || (number == 1 && !is_repeat);
                is_start && self.moves.is_empty() && !rest.is_empty()
            }
        };
        if !is_in_order {
            return Err(self.number_out_of_order());
        }
        self.rest = rest;
        self.last_number = Some(number);
        Ok(Some(text))
    }

    fn take_run(&mut self) -> Result<&'a str, ReadError> {
        let start = self.rest;
        let moves_before = self.moves.len();
        let column_digits = if self.is_wide { usize::MAX } else { 1 };
        while self.moves.len() < MOST_MOVES
            && let Some((written, rest)) = Written::take(self.rest, column_digits)
        {
            self.moves.push(written);
            self.rest = rest;
        }
        let text = &start[..start.len() - self.rest.len()];
        let Some((first, others)) = self.moves[moves_before..].split_first() else {
            return Err(self.not_a_move());
        };
        let differs = |other: &Written| discriminant(&other.place) != discriminant(&first.place);
        if self.is_wide && others.iter().any(differs) {
            let predicate = format!(
                "starts the run {}, which mixes digits with letters. Over 9 wide, \"a\" may be the \
                 first column or the number 10. Write the columns as numbers split by spaces.",
                quote(text)
            );
            return Err(ErrorCode::UnreadableMoves.at_move(moves_before + 1, &predicate));
        }
        Ok(text)
    }

    /// Refuses columns that may be the coordinates of cells: `4,1 4,2`, `d-1 d-2` or `1.1 2.1`.
    fn check_for_pairs(&self, text: &str) -> Result<(), ReadError> {
        let is_decimal = |run: &Run<'_>| run.follows_full_stop && is_digits(run.text);
        if !self.runs.is_empty() && self.runs.iter().all(is_decimal) {
            return Err(unreadable(format!(
                "`moves` is {}, which may be numbered moves or pairs of a column and a row. Put a \
                 space after each move number, or write cells as \"d1 d2\".",
                quote(text)
            )));
        }
        let is_cell = |written: &Written| matches!(written.place, Place::Cell(_));
        let is_grouped = NUMBERS_IN_A_CELL
            .into_iter()
            .any(|size| self.is_grouped_by(size));
        if is_grouped && !self.moves.iter().any(is_cell) {
            return Err(unreadable(format!(
                "`moves` is {}, whose groups may be cells, as pairs of a column and a row, or may \
                 be columns. Write cells as \"d1 d2\", or split columns by one kind of separator.",
                quote(text)
            )));
        }
        Ok(())
    }

    /// Whether the runs fall into groups of this size, each with a number, and no kind of separator stands both
    /// within a group and between two.
    fn is_grouped_by(&self, size: usize) -> bool {
        let kind = |run: &Run<'a>| match self.last_number {
            Some(_) => run.separator.kind_among_move_numbers(),
            None => run.separator.kind(),
        };
        let groups = || self.runs.chunks(size);
        let could_be_cell =
            |group: &[Run<'_>]| group.len() == size && group.iter().any(|run| is_digits(run.text));
        let within: Vec<Kind<'_>> = groups().flat_map(|group| &group[1..]).map(kind).collect();
        let mut between = groups().skip(1).map(|group| kind(&group[0]));
        groups().len() > 1
            && groups().all(could_be_cell)
            && between.all(|kind| !within.contains(&kind))
    }

    fn not_a_move(&self) -> ReadError {
        if self.rest.starts_with(['(', '[', '{']) {
            self.refuse(r#"which is not a move. Write pairs of numbers as cells, such as "d1 d2"."#)
        } else {
            self.refuse(&format!("which is not a move. {HOW_TO_WRITE}"))
        }
    }

    fn number_out_of_order(&self) -> ReadError {
        self.refuse(
            "which looks like a move number out of order. Count 1., 2., 3. from the start, or \
             split moves by spaces or commas.",
        )
    }

    fn refuse(&self, why: &str) -> ReadError {
        let predicate = format!("starts at {}, {why}", quote(self.rest));
        ErrorCode::UnreadableMoves.at_move(self.moves.len() + 1, &predicate)
    }
}

/// The move number that the text starts with, and the text after it.
fn move_number(text: &str) -> Option<(u8, &str)> {
    let (number, after_digits) = take_number(text, usize::MAX)?;
    let rest = after_digits.trim_start_matches(['.', ')', '…']);
    (rest.len() < after_digits.len()).then_some((number, rest))
}

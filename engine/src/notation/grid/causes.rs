//! Names what a refused grid has that is no cell: a title, a label, the counts of a FEN, or spaces.

use super::decoration::{self, Role};
use super::shape::Shape;
use super::sides::MARKS_IN_A_GRID;
use super::source::Source;
use super::split::{self, mark};
use super::{Reading, game};
use crate::Rules;
use crate::notation::ErrorCode;
use crate::notation::text::quote;

/// The most lines of prose that are looked for above a grid, and below it.
const MOST_TITLE_LINES: usize = 3;

/// A sentence that names text which is no part of the grid.
pub(super) fn foreign_text(source: &Source, reading: &Reading) -> Option<String> {
    fen(source)
        .or_else(|| title(source, reading))
        .or_else(|| label(source, reading))
}

/// Points out a FEN, in which a number stands for so many empty cells: `7/7/7/7/3y3/2yrr2 r 3`.
fn fen(source: &Source) -> Option<String> {
    let Source::Lines(lines) = source else {
        return None;
    };
    let rows: Vec<&str> = lines
        .iter()
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    let width = fen_width(rows.first()?)?;
    let is_fen = rows.len() >= usize::from(*Rules::SIDES.start())
        && Rules::SIDES.contains(&width)
        && rows.iter().all(|row| fen_width(row) == Some(width))
        && rows.iter().any(|row| row.len() < usize::from(width));
    is_fen.then(|| {
        " It looks like a FEN. Write a \".\" for each empty cell in place of their count, and give \
         the mark that moves next as `turn`."
            .to_owned()
    })
}

/// The number of cells in a row of a FEN.
fn fen_width(row: &str) -> Option<u8> {
    let discs = row.chars().filter(char::is_ascii_alphabetic).count();
    row.split(|c: char| c.is_ascii_alphabetic())
        .filter(|count| !count.is_empty())
        .try_fold(u8::try_from(discs).ok()?, |width, count| {
            width.checked_add(count.parse().ok()?)
        })
}

/// Points out one word too many at the end. One that is also a mark counts only if the rest is a position.
fn label(source: &Source, reading: &Reading) -> Option<String> {
    let (grid, last) = source.without_last()?;
    let shape = Shape::of(&grid, reading);
    let last = mark(&last);
    let is_position = || match game(&grid, reading) {
        Ok(_) => true,
        Err(error) => error.code == ErrorCode::TurnAmbiguous,
    };
    let is_label = shape.fits(reading) && (!shape.marks().contains(&last) || is_position());
    is_label.then(|| {
        format!(
            " After the last cell comes {}. A label, such as the game's result, is no part of a grid.",
            quote(last)
        )
    })
}

/// Points out prose above or below the rows. It is never skipped, since it may say whose turn it is.
fn title(source: &Source, reading: &Reading) -> Option<String> {
    let (Source::Lines(lines) | Source::Items(lines)) = source else {
        return None;
    };
    let is_near_an_end =
        |index: usize| index < MOST_TITLE_LINES || lines.len() - index <= MOST_TITLE_LINES;
    let mut prose = Vec::new();
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if is_near_an_end(index) && is_prose(line, reading) {
            prose.push(line.trim());
        } else {
            rows.push(line.clone());
        }
    }
    let first = prose.first()?;
    let rows = Source::Lines(rows);
    Shape::of(&rows, reading).fits(reading).then(|| {
        format!(
            " The line {} is not one of the grid's. Leave out any title, caption or label.",
            quote(first)
        )
    })
}

fn is_prose(line: &str, reading: &Reading) -> bool {
    let mut marks = split::marks(line, reading.line_length(), reading);
    let is_decoration = decoration::role(line, &marks, reading) != Role::Cells;
    let has_wrong_length = !reading.fits(marks.len());
    // A spreadsheet pads a title to the width of its table.
    let is_padded =
        matches!(&marks[..], [title, rest @ ..] if title.len() > 1 && rest.concat().is_empty());
    marks.sort_unstable();
    marks.dedup();
    line.contains(char::is_alphabetic)
        && !is_decoration
        && (has_wrong_length || is_padded || marks.len() > MARKS_IN_A_GRID)
}

/// Points out spaces in a grid that has too few marks, none of which shows an empty cell.
pub(super) fn spaces(source: &Source, reading: &Reading) -> Option<&'static str> {
    let marks = Shape::of(source, reading).marks();
    let shows_empty = marks
        .iter()
        .any(|mark| !mark.is_empty() && reading.is_empty(mark));
    (source.has_gaps() && !shows_empty && marks.len() < reading.area()).then_some(
        r#" A space is a cell only where `empty` is " ", and then every line needs all of its spaces."#,
    )
}

//! The parts of a printed board that are not cells: frames, headings and row numbers.

use super::sides::MARKS_IN_A_GRID;
use super::{Layout, Reading};
use crate::Rules;
use crate::notation::Base;

/// Column headings with their separators removed: from 1, from 0, each by its last digit only, and letters.
const HEADINGS: [&str; 5] = [
    "123456789101112131415",
    "01234567891011121314",
    "123456789012345",
    "012345678901234",
    "abcdefghijklmno",
];
const KEYCAP_NAMES: [&str; 11] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "keycap_ten",
];

/// What a line of the grid is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Cells,
    /// It looks like decoration but could be cells, and is taken as cells only if the grid is short without it.
    Doubtful,
    Decoration,
}

pub(super) fn role(text: &str, marks: &[&str], reading: &Reading) -> Role {
    let is_empty = |mark: &&str| reading.is_empty(mark);
    let doubtful_if = |could_be_cells: bool| {
        if could_be_cells && reading.fits(marks.len()) {
            Role::Doubtful
        } else {
            Role::Decoration
        }
    };
    if let Some(length) = heading_length(text) {
        // `0 1 2` may be an empty cell and a disc of each player.
        doubtful_if(length == MARKS_IN_A_GRID && marks.iter().any(is_empty))
    } else if marks.len() == reading.line_length() && marks.iter().all(is_empty) {
        Role::Cells
    } else if text.trim_start().starts_with("```") {
        Role::Decoration
    } else if text.chars().all(is_frame) {
        doubtful_if(true)
    } else {
        Role::Cells
    }
}

fn is_frame(character: char) -> bool {
    let is_box_drawing = ('\u{2500}'..='\u{257f}').contains(&character);
    character.is_whitespace() || is_box_drawing || "+-=_|:,;~\\‾¯▼↓".contains(character)
}

/// The number of digits or letters in the line, if they count the columns.
fn heading_length(text: &str) -> Option<usize> {
    let mut heading = String::new();
    for piece in text.split(':') {
        match KEYCAP_NAMES.iter().position(|&name| name == piece) {
            Some(number) => heading += &number.to_string(),
            None => piece
                .trim_start_matches("regional_indicator_")
                .chars()
                .for_each(|c| spell(c, &mut heading)),
        }
    }
    let is_long_enough = heading.len() >= usize::from(*Rules::SIDES.start());
    let counts_up = HEADINGS.iter().any(|whole| whole.starts_with(&heading));
    (is_long_enough && counts_up).then_some(heading.len())
}

/// Adds what a character stands for in a heading.
fn spell(character: char, heading: &mut String) {
    let after = |first: char| (u32::from(character) - u32::from(first)) as u8;
    match character {
        '|' | ',' | ';' | '"' | '\'' | '[' | ']' | '(' | ')' | '\u{20e3}' => {}
        '🔟' => *heading += "10",
        '①'..='⑮' => *heading += &(after('①') + 1).to_string(),
        '🇦'..='🇴' => heading.push(char::from(b'a' + after('🇦'))),
        _ if character.is_whitespace() => {}
        _ => heading.push(character.to_ascii_lowercase()),
    }
}

/// The lines without the row number that starts each row, if the numbers are all there and agree with the layout.
pub(super) fn without_row_numbers<'a>(
    lines: &[&'a str],
    reading: &Reading,
) -> Option<Vec<&'a str>> {
    // On three rows, 0, 1 and 2 could be a column of cells.
    let base = if usize::from(reading.rules.height()) > MARKS_IN_A_GRID {
        reading.base
    } else {
        Base::One
    };
    without_numbers_from(base, lines, reading)
        .or_else(|| without_numbers_from(Base::One, lines, reading))
}

fn without_numbers_from<'a>(
    base: Base,
    lines: &[&'a str],
    reading: &Reading,
) -> Option<Vec<&'a str>> {
    let mut numbers: Vec<u8> = (1..=reading.rules.height())
        .map(|row| base.number(row))
        .collect();
    match reading.layout {
        Layout::RowsTopFirst => {}
        Layout::RowsBottomFirst => numbers.reverse(),
        Layout::ColumnsBottomFirst | Layout::ColumnsTopFirst => return None,
    }
    let mut rows = Vec::new();
    for &line in lines {
        let row = numbers
            .last()
            .and_then(|&number| after_number(line, number));
        if row.is_some() {
            numbers.pop();
        }
        rows.push(row.unwrap_or(line));
    }
    numbers.is_empty().then_some(rows)
}

/// The rest of a row that starts with this number.
fn after_number(line: &str, number: u8) -> Option<&str> {
    if heading_length(line).is_some() {
        return None;
    }
    let rest = line.trim_start().strip_prefix(&number.to_string())?;
    rest.strip_prefix([' ', '\t', ',', ';', ':'])
        .or(rest.starts_with('|').then_some(rest))
}

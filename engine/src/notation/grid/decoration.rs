//! The parts of a printed board that are not cells: frames, headings and row numbers.

use super::{Layout, Reading};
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
    let could_be_cells = if let Some(length) = heading_length(text) {
        // Cells have three different marks at most, one of them empty.
        length == 3 && marks.iter().any(is_empty)
    } else if marks.len() == reading.size().1 && marks.iter().all(is_empty) {
        return Role::Cells;
    } else if text.trim_start().starts_with("```") {
        false
    } else if text.chars().all(is_frame) {
        true
    } else {
        return Role::Cells;
    };
    if could_be_cells && reading.fits(marks.len()) {
        Role::Doubtful
    } else {
        Role::Decoration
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
    (heading.len() >= 3 && HEADINGS.iter().any(|whole| whole.starts_with(&heading)))
        .then_some(heading.len())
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
    let base = if reading.rules.height() > 3 {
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
    let strip = |&line: &&'a str| {
        let row = numbers
            .last()
            .filter(|_| heading_length(line).is_none())
            .and_then(|number| {
                let rest = line.trim_start().strip_prefix(&number.to_string())?;
                rest.strip_prefix([' ', '\t', ',', ';', ':'])
                    .or(rest.starts_with('|').then_some(rest))
            });
        if row.is_some() {
            numbers.pop();
        }
        row.unwrap_or(line)
    };
    let stripped = lines.iter().map(strip).collect();
    numbers.is_empty().then_some(stripped)
}

//! Finds the lines of a grid, checks them against the size of the board, and puts each mark on its cell.

use super::Reading;
use super::decoration::{self, Role};
use super::source::Source;
use super::split::{self, mark};
use crate::notation::text::quote;
use crate::notation::{ErrorCode, ReadError};
use crate::prose::counted;
use crate::{Cell, Rules};

/// A grid's marks, without decoration.
pub(super) enum Shape<'a> {
    Flat(Vec<&'a str>),
    Lines(Vec<Vec<&'a str>>),
}

/// Each written mark with its cell, by column and then row.
pub(super) fn arrange<'a>(
    source: &'a Source,
    reading: &Reading,
) -> Result<Vec<(Cell, &'a str)>, ReadError> {
    let lines = Shape::of(source, reading).checked(reading)?;
    let mut cells = Vec::new();
    for (line, marks) in (0..).zip(lines) {
        cells.extend(
            (0..)
                .zip(marks)
                .map(|(place, mark)| (reading.cell(line, place), mark)),
        );
    }
    cells.sort_unstable();
    Ok(cells)
}

impl<'a> Shape<'a> {
    pub fn of(source: &'a Source, reading: &Reading) -> Self {
        let marks = |items: &'a [String]| items.iter().map(|item| mark(item)).collect::<Vec<_>>();
        match source {
            Source::Flat(items) => Self::Flat(marks(items)),
            Source::Items(items) if are_marks(items, reading) => Self::Flat(marks(items)),
            // In an array of columns, an empty one is a column and never a blank line to skip.
            Source::Items(columns) if reading.allows_short_lines() => Self::Lines(split_lines(
                &columns.iter().map(String::as_str).collect::<Vec<_>>(),
                reading,
            )),
            Source::Nested(columns) | Source::Planes(columns) if reading.allows_short_lines() => {
                Self::Lines(columns.iter().map(|column| marks(column)).collect())
            }
            Source::Items(lines) | Source::Lines(lines) => {
                let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
                let shape = Self::of_text(&lines, reading);
                let numbered = || {
                    Some(Self::of_text(
                        &decoration::without_row_numbers(&lines, reading)?,
                        reading,
                    ))
                };
                if shape.fits(reading) {
                    shape
                } else {
                    numbered().filter(|it| it.fits(reading)).unwrap_or(shape)
                }
            }
            Source::Nested(lines) | Source::Planes(lines) => {
                let lines = lines.iter().map(|line| {
                    (
                        decoration::role(&line.join("|"), &marks(line), reading),
                        marks(line),
                    )
                });
                Self::Lines(without_decoration(lines.collect(), reading))
            }
        }
    }

    fn of_text(texts: &[&'a str], reading: &Reading) -> Self {
        let (count, length) = reading.size();
        let mut written = texts.iter().filter(|text| !text.trim().is_empty());
        if let (Some(only), None) = (written.next(), written.next()) {
            let flat = split::marks(only, count * length, reading);
            if texts.len() < count || flat.len() > length {
                return Self::Flat(flat);
            }
        }
        let lines = split_lines(texts, reading);
        let lines = texts
            .iter()
            .zip(lines)
            .map(|(text, marks)| (decoration::role(text, &marks, reading), marks));
        Self::Lines(without_decoration(lines.collect(), reading))
    }

    pub fn marks(&self) -> Vec<&'a str> {
        match self {
            Self::Flat(marks) => marks.clone(),
            Self::Lines(lines) => lines.concat(),
        }
    }

    pub fn fits(&self, reading: &Reading) -> bool {
        let (count, length) = reading.size();
        match self {
            Self::Flat(marks) => marks.len() == count * length,
            Self::Lines(lines) => {
                lines.len() == count && lines.iter().all(|line| reading.fits(line.len()))
            }
        }
    }

    fn checked(self, reading: &Reading) -> Result<Vec<Vec<&'a str>>, ReadError> {
        match self {
            _ if !self.fits(reading) => {
                Err(reading.refuse(ErrorCode::BoardSize, self.misfit(reading)))
            }
            Self::Flat(marks) => Ok(marks.chunks(reading.size().1).map(<[_]>::to_vec).collect()),
            Self::Lines(lines) => Ok(lines),
        }
    }

    fn misfit(&self, reading: &Reading) -> String {
        let field = reading.field;
        let (count, length) = reading.size();
        let noun = if reading.by_rows() { "row" } else { "column" };
        let rules = format!(
            "the rules give a {}×{} board",
            reading.rules.width(),
            reading.rules.height()
        );
        let lines = match self {
            Self::Flat(marks) => {
                return format!(
                    "`{field}` has {}, but {rules}: {} cells.",
                    counted(marks.len(), "mark"),
                    count * length
                );
            }
            Self::Lines(lines) => lines,
        };
        let wanted = format!("but {rules}: {count} {noun}s of {length}.");
        let is_even = lines.iter().all(|line| line.len() == lines[0].len());
        match (usize::from(reading.base.number(1))..)
            .zip(lines)
            .find(|(_, line)| !reading.fits(line.len()))
        {
            Some((_, line)) if is_even => {
                format!(
                    "`{field}` has {} of {}, {wanted}",
                    counted(lines.len(), noun),
                    counted(line.len(), "mark")
                )
            }
            Some((number, line)) => {
                let marks = counted(line.len(), "mark");
                let piece = quote(&line.join(" "));
                format!("In `{field}`, {noun} {number} as sent ({piece}) has {marks}, {wanted}")
            }
            None => format!(
                "`{field}` has {}, {wanted}{}",
                counted(lines.len(), noun),
                frame_note(lines, reading)
            ),
        }
    }
}

fn split_lines<'a>(texts: &[&'a str], reading: &Reading) -> Vec<Vec<&'a str>> {
    let mut lines: Vec<Vec<&str>> = texts
        .iter()
        .map(|text| split::marks(text, reading.size().1, reading))
        .collect();
    if reading.allows_short_lines() {
        // A column of one disc has no separator, so only the other columns show that `-1` is a single mark.
        let words: Vec<&str> = lines
            .iter()
            .flatten()
            .copied()
            .filter(|word| word.len() > 1)
            .collect();
        for (line, text) in lines
            .iter_mut()
            .zip(texts)
            .filter(|(_, text)| words.contains(&mark(text)))
        {
            *line = vec![mark(text)];
        }
    }
    lines
}

/// Whether the items of a list are marks rather than lines.
fn are_marks(items: &[String], reading: &Reading) -> bool {
    let (count, length) = reading.size();
    let longest = || {
        items
            .iter()
            .map(|item| split::marks(item, length, reading).len())
            .max()
            .unwrap_or(0)
    };
    let is_short =
        || longest() < usize::from(*Rules::SIDES.start()) && !reading.allows_short_lines();
    // Even with a frame line between every two rows, and headings, no board has more lines than this.
    let most_lines = 2 * count + 4;
    items.len() == count * length
        || items.len() > most_lines.max(15)
        || items.len() != count && is_short()
}

fn without_decoration<'a>(
    mut lines: Vec<(Role, Vec<&'a str>)>,
    reading: &Reading,
) -> Vec<Vec<&'a str>> {
    let count = reading.size().0;
    lines.retain(|&(role, _)| role != Role::Decoration);
    // What follows the last line end is not one more empty column.
    if reading.allows_short_lines() && lines.len() == count + 1 && lines[count].1.is_empty() {
        lines.pop();
    }
    if lines.len() != count {
        // A line such as `+-+-` is no frame where a player's mark is `+`.
        let cells = lines
            .iter()
            .filter(|&&(role, _)| role == Role::Cells)
            .flat_map(|(_, marks)| marks.iter().copied());
        let discs: Vec<&str> = cells
            .filter(|mark| !reading.is_empty(mark) && !mark.starts_with(char::is_alphanumeric))
            .collect();
        lines.retain(|(role, marks)| {
            *role == Role::Cells || marks.iter().any(|mark| discs.contains(mark))
        });
    }
    lines.into_iter().map(|(_, marks)| marks).collect()
}

/// Explains a surplus line that may have been meant as a frame.
fn frame_note(lines: &[Vec<&str>], reading: &Reading) -> &'static str {
    let is_rule = |line: &&Vec<&str>| line.iter().all(|&mark| matches!(mark, "-" | "_"));
    let rules = lines.iter().filter(is_rule).count();
    if lines.len() > reading.size().0 && lines.len() - rules == reading.size().0 {
        " A line with one dash for each cell counts as empty cells: leave it out, or set `empty` to your own mark."
    } else {
        ""
    }
}

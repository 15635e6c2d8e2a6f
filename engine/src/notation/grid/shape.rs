//! Finds the lines of a grid, checks them against the size of the board, and puts each mark on its cell.

use super::Reading;
use super::decoration::{self, Role};
use super::source::Source;
use super::split::{self, mark};
use crate::notation::text::quote;
use crate::notation::{ErrorCode, ReadError};
use crate::prose::counted;
use crate::{Cell, Rules};

/// The mark with which answers show a blocked cell.
pub(super) const BLOCKED_MARK: &str = "#";
/// The headings and frames that a printed board may have, besides a frame after each row.
const MOST_LINES_AROUND: usize = 4;

/// A grid's marks, without decoration.
pub(super) enum Shape<'a> {
    Flat(Vec<&'a str>),
    Lines(Vec<Vec<&'a str>>),
}

/// Each written mark with its cell, by column and then row. Blocked cells are left out.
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
    check_blocked(&cells, reading)?;
    cells.retain(|&(cell, _)| !reading.rules.is_blocked(cell));
    Ok(cells)
}

/// A blocked cell may have any mark, unless ignoring it could lose a disc or hide a difference from the rules.
fn check_blocked(cells: &[(Cell, &str)], reading: &Reading) -> Result<(), ReadError> {
    let rules = reading.rules;
    if !rules.has_blocked_cells() {
        return Ok(());
    }
    let has_short_columns = cells.len() < reading.area();
    for &(cell, mark) in cells {
        let is_blocked = rules.is_blocked(cell);
        let is_blocked_mark = mark == BLOCKED_MARK;
        let detail = if is_blocked_mark && !is_blocked && !reading.is_empty(mark) {
            format!("Cell {cell} has \"#\", the mark of a blocked cell, but is not in `blocked`.")
        } else if has_short_columns && is_blocked && !is_blocked_mark && !reading.is_empty(mark) {
            format!(
                "The blocked cell {cell} has {}, which may be its mark or a disc that rests on it. \
                 In columns that stop at their top disc, write a blocked cell as \"#\".",
                quote(mark)
            )
        } else {
            continue;
        };
        return Err(reading.refuse(ErrorCode::UnreadableBoard, detail));
    }
    Ok(())
}

impl<'a> Shape<'a> {
    pub fn of(source: &'a Source, reading: &Reading) -> Self {
        let marks = |items: &'a [String]| items.iter().map(|item| mark(item)).collect::<Vec<_>>();
        let texts = |items: &'a [String]| items.iter().map(String::as_str).collect::<Vec<_>>();
        match source {
            Source::Flat(items) => Self::Flat(marks(items)),
            Source::Items(items) if are_marks(items, reading) => Self::Flat(marks(items)),
            // In an array of columns, an empty one is a column and never a blank line to skip.
            Source::Items(columns) if reading.allows_short_lines() => {
                Self::Lines(split_lines(&texts(columns), reading))
            }
            Source::Nested(columns) | Source::Planes(columns) if reading.allows_short_lines() => {
                Self::Lines(columns.iter().map(|column| marks(column)).collect())
            }
            Source::Items(lines) | Source::Lines(lines) => Self::of_printed(&texts(lines), reading),
            Source::Nested(lines) | Source::Planes(lines) => {
                let with_role = |line: &'a Vec<String>| {
                    let marks = marks(line);
                    (decoration::role(&line.join("|"), &marks, reading), marks)
                };
                let lines = lines.iter().map(with_role).collect();
                Self::Lines(without_decoration(lines, reading))
            }
        }
    }

    /// The shape of lines of text as they are, or without row numbers if only that fits.
    fn of_printed(lines: &[&'a str], reading: &Reading) -> Self {
        let shape = Self::of_text(lines, reading);
        if shape.fits(reading) {
            return shape;
        }
        decoration::without_row_numbers(lines, reading)
            .map(|rows| Self::of_text(&rows, reading))
            .filter(|unnumbered| unnumbered.fits(reading))
            .unwrap_or(shape)
    }

    fn of_text(texts: &[&'a str], reading: &Reading) -> Self {
        let written: Vec<_> = texts
            .iter()
            .filter(|text| !text.trim().is_empty())
            .collect();
        if let [only] = written[..] {
            // One line holds the whole grid, unless it is the only column with discs among blank ones.
            let flat = split::marks(only, reading.area(), reading);
            if texts.len() < reading.line_count() || flat.len() > reading.line_length() {
                return Self::Flat(flat);
            }
        }
        let lines = texts
            .iter()
            .zip(split_lines(texts, reading))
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
        match self {
            Self::Flat(marks) => marks.len() == reading.area(),
            Self::Lines(lines) => {
                lines.len() == reading.line_count()
                    && lines.iter().all(|line| reading.fits(line.len()))
            }
        }
    }

    /// The lines, if they are those of the board.
    fn checked(self, reading: &Reading) -> Result<Vec<Vec<&'a str>>, ReadError> {
        if !self.fits(reading) {
            return Err(reading.refuse(ErrorCode::BoardSize, self.misfit(reading)));
        }
        Ok(match self {
            Self::Flat(marks) => marks
                .chunks(reading.line_length())
                .map(<[_]>::to_vec)
                .collect(),
            Self::Lines(lines) => lines,
        })
    }

    /// Says how the shape differs from the board's.
    fn misfit(&self, reading: &Reading) -> String {
        let field = reading.field;
        let noun = if reading.by_rows() { "row" } else { "column" };
        let rules = format!(
            "the rules give a {}×{} board",
            reading.rules.width(),
            reading.rules.height()
        );
        let lines = match self {
            Self::Flat(marks) => {
                let marks = counted(marks.len(), "mark");
                let area = reading.area();
                return format!("`{field}` has {marks}, but {rules}: {area} cells.");
            }
            Self::Lines(lines) => lines,
        };
        let found = counted(lines.len(), noun);
        let wanted = format!(
            "but {rules}: {} {noun}s of {}.",
            reading.line_count(),
            reading.line_length()
        );
        let Some(index) = lines.iter().position(|line| !reading.fits(line.len())) else {
            let note = frame_note(lines, reading);
            return format!("`{field}` has {found}, {wanted}{note}");
        };
        let line = &lines[index];
        let marks = counted(line.len(), "mark");
        if lines.iter().all(|other| other.len() == line.len()) {
            return format!("`{field}` has {found} of {marks}, {wanted}");
        }
        let number = index + usize::from(reading.base.number(1));
        let piece = quote(&line.join(" "));
        format!("In `{field}`, {noun} {number} as sent ({piece}) has {marks}, {wanted}")
    }
}

fn split_lines<'a>(texts: &[&'a str], reading: &Reading) -> Vec<Vec<&'a str>> {
    let mut lines: Vec<Vec<&str>> = texts
        .iter()
        .map(|text| split::marks(text, reading.line_length(), reading))
        .collect();
    if reading.allows_short_lines() {
        // A column of one disc has no separator, so only the other columns show that `-1` is a single mark.
        let mut long_marks = lines.concat();
        long_marks.retain(|mark| mark.len() > 1);
        for (line, text) in lines.iter_mut().zip(texts) {
            if long_marks.contains(&mark(text)) {
                *line = vec![mark(text)];
            }
        }
    }
    lines
}

/// Whether the items of a list are marks rather than lines.
fn are_marks(items: &[String], reading: &Reading) -> bool {
    let count = reading.line_count();
    let with_frames = 2 * count + MOST_LINES_AROUND;
    let most_lines = with_frames.max(usize::from(*Rules::SIDES.end()));
    if items.len() == reading.area() || items.len() > most_lines {
        return true;
    }
    let is_too_short_for_a_line = |item: &String| {
        let marks = split::marks(item, reading.line_length(), reading);
        marks.len() < usize::from(*Rules::SIDES.start())
    };
    items.len() != count
        && !reading.allows_short_lines()
        && items.iter().all(is_too_short_for_a_line)
}

fn without_decoration<'a>(
    mut lines: Vec<(Role, Vec<&'a str>)>,
    reading: &Reading,
) -> Vec<Vec<&'a str>> {
    let count = reading.line_count();
    lines.retain(|&(role, _)| role != Role::Decoration);
    // What follows the last line end is not one more empty column.
    if reading.allows_short_lines() && lines.len() == count + 1 && lines[count].1.is_empty() {
        lines.pop();
    }
    // Where empty cells have a mark, a row of blanks is only a spreadsheet's unused row.
    let is_written_empty = |mark: &&str| !mark.is_empty() && reading.is_empty(mark);
    let shows_empty_cells = |(role, marks): &(Role, Vec<&str>)| {
        *role == Role::Cells && marks.iter().any(is_written_empty)
    };
    if !reading.allows_short_lines() && lines.len() > count && lines.iter().any(shows_empty_cells) {
        lines.retain(|(_, marks)| marks.iter().any(|mark| !mark.is_empty()));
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
    let is_dashes = |line: &&Vec<&str>| line.iter().all(|&mark| matches!(mark, "-" | "_"));
    let dashed = lines.iter().filter(is_dashes).count();
    if dashed > 0 && lines.len() - dashed == reading.line_count() {
        " A line with one dash for each cell counts as empty cells: leave it out, or set `empty` to your own mark."
    } else {
        ""
    }
}

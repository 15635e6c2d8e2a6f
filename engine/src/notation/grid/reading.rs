//! The fields that say how a grid is to be taken.

use super::Layout;
use crate::notation::{Base, ErrorCode, ReadError};
use crate::{Cell, Rules};

/// The marks of an empty cell, unless the caller names one. A null is `""`.
const USUAL_EMPTY_MARKS: [&str; 5] = [".", "0", "-", "_", ""];

/// One way to take a grid. When the caller's way fails, others are tried for the sake of the message.
///
/// A *line* of a grid is a row or a column, as the layout says.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    /// The field that holds the grid.
    pub field: &'static str,
    pub rules: Rules,
    pub layout: Layout,
    pub base: Base,
    pub turn: Option<&'a str>,
    pub empty: Option<&'a str>,
}

impl Reading<'_> {
    pub fn is_empty(&self, mark: &str) -> bool {
        match self.empty {
            Some(empty) => mark == empty,
            None => USUAL_EMPTY_MARKS.contains(&mark),
        }
    }

    pub fn by_rows(&self) -> bool {
        matches!(self.layout, Layout::RowsTopFirst | Layout::RowsBottomFirst)
    }

    /// How many lines the grid should have.
    pub fn line_count(&self) -> usize {
        self.area() / self.line_length()
    }

    /// How many marks a whole line has.
    pub fn line_length(&self) -> usize {
        usize::from(if self.by_rows() {
            self.rules.width()
        } else {
            self.rules.height()
        })
    }

    /// How many marks a whole grid has.
    pub fn area(&self) -> usize {
        usize::from(self.rules.width()) * usize::from(self.rules.height())
    }

    /// How many cells are not blocked.
    pub fn usable_cells(&self) -> usize {
        let cells = self.rules.cells();
        cells.filter(|&cell| self.rules.is_usable(cell)).count()
    }

    /// Whether a line may stop at its top disc.
    pub fn allows_short_lines(&self) -> bool {
        self.layout == Layout::ColumnsBottomFirst
    }

    /// Whether a line may have this many marks.
    pub fn fits(&self, marks: usize) -> bool {
        if self.allows_short_lines() {
            marks <= self.line_length()
        } else {
            marks == self.line_length()
        }
    }

    /// The cell of a mark, given its line and its place in the line, both from 0.
    pub fn cell(&self, line: u8, place: u8) -> Cell {
        match self.layout {
            Layout::RowsTopFirst => Cell::new(place + 1, self.rules.height() - line),
            Layout::RowsBottomFirst => Cell::new(place + 1, line + 1),
            Layout::ColumnsBottomFirst => Cell::new(line + 1, place + 1),
            Layout::ColumnsTopFirst => Cell::new(line + 1, self.rules.height() - place),
        }
    }

    pub fn refuse(&self, code: ErrorCode, detail: String) -> ReadError {
        code.in_field(self.field, detail)
    }
}

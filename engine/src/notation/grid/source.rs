//! A caller's grid cut down to a bounded size and a few plain forms, whatever the rules are.

use super::Grid;
use crate::notation::text::{fold, unquote};
use crate::notation::{ErrorCode, ReadError};

/// Room for the largest board in frames, or with a long emoji name in every cell.
const MOST_BYTES: usize = 16 * 1024;
/// Room for a flat list of the largest board, and for counting one that is somewhat too long.
const MOST_ITEMS: usize = 512;

pub(super) enum Source {
    /// Lines of text, or a single line with every mark.
    Lines(Vec<String>),
    /// Lines or marks: only the size of the board can tell.
    Items(Vec<String>),
    /// Marks, with no split into lines.
    Flat(Vec<String>),
    /// Lines that are already split into marks.
    Nested(Vec<Vec<String>>),
}

/// Whether the field was left unfilled, as forms and typed clients send it. Tabs are a spreadsheet's empty cells.
pub(super) fn is_blank(grid: &Grid) -> bool {
    match grid {
        Grid::Text(text) => text.chars().all(|c| c != '\t' && c.is_whitespace() || c == '\u{feff}') || text == "[]",
        Grid::List(items) => items.is_empty(),
        Grid::Nested(lines) => lines.is_empty(),
    }
}

impl Source {
    pub fn of_cells(cells: &[i64]) -> Result<Self, ReadError> {
        check_size("cells", cells.len(), 0)?;
        Ok(Self::Flat(cells.iter().map(i64::to_string).collect()))
    }

    pub fn of_grid(grid: &Grid) -> Result<Self, ReadError> {
        let bytes = |items: &[String]| items.iter().map(String::len).sum::<usize>();
        let folded = |items: &[String]| items.iter().map(|item| fold(item)).collect();
        match grid {
            Grid::Text(text) => Self::of_text(text),
            Grid::List(items) if items.len() == 1 => Self::of_text(&items[0]),
            Grid::List(items) => {
                check_size("board", items.len(), bytes(items))?;
                Ok(Self::Items(folded(items)))
            }
            Grid::Nested(lines) => {
                let items = lines.iter().map(|line| 1 + line.len()).sum();
                check_size("board", items, lines.iter().map(|line| bytes(line)).sum())?;
                Ok(Self::Nested(lines.iter().map(|line| folded(line)).collect()))
            }
        }
    }

    fn of_text(text: &str) -> Result<Self, ReadError> {
        check_size("board", 0, text.len())?;
        // A shell passes `\n` on as two characters.
        let text = unquote(&fold(text)).replace("\r\n", "\n").replace("\\n", "\n");
        let source = match bracketed(&text).as_deref() {
            Some([flat]) if flat.contains(',') => Self::Items(owned(flat.trim().split_terminator(','))),
            Some([flat]) => Self::Lines(vec![(*flat).to_owned()]),
            Some(lines) => Self::Items(owned(lines.iter().copied())),
            None => Self::Lines(owned(text.split(['\n', '\r', '/', '\u{85}', '\u{2028}', '\u{2029}']))),
        };
        if let Self::Items(items) | Self::Lines(items) = &source {
            check_size("board", items.len(), 0)?;
        }
        Ok(source)
    }
}

fn owned<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<String> {
    pieces.take(MOST_ITEMS + 1).map(str::to_owned).collect()
}

/// The innermost arrays of text such as `[[0,1],[2,0]]`, which is how an array gets into a query string.
fn bracketed(text: &str) -> Option<Vec<&str>> {
    let is_punctuation = |text: &str| text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ']'));
    // `[x][ ][o]` is a row of boxes, not three arrays.
    if !text.trim_start().starts_with('[') || text.contains("][") {
        return None;
    }
    let mut arrays = Vec::new();
    for piece in text.split('[') {
        let (array, after) = piece.split_once(']').map_or((None, piece), |(array, after)| (Some(array), after));
        if !is_punctuation(after) {
            return None;
        }
        arrays.extend(array);
    }
    Some(arrays)
}

fn check_size(field: &'static str, items: usize, bytes: usize) -> Result<(), ReadError> {
    let excess = if bytes > MOST_BYTES {
        format!("{MOST_BYTES} bytes")
    } else if items > MOST_ITEMS {
        format!("{MOST_ITEMS} lines or items")
    } else {
        return Ok(());
    };
    let detail = format!("`{field}` has over {excess}, but the largest board is 15×15. Send one mark for each cell.");
    Err(ErrorCode::BoardSize.in_field(field, detail))
}

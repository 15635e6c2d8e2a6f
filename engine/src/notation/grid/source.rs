//! A caller's grid cut down to a bounded size and a few plain forms, whatever the rules are.

use super::split::mark;
use super::{Grid, planes};
use crate::notation::text::{fold, plain, unquote};
use crate::notation::{ErrorCode, ReadError, repr};

/// Room for the largest board in frames, or with a long emoji name in every cell.
const MOST_BYTES: usize = 16 * 1024;
/// Room for a flat list of the largest board, and for counting one that is somewhat too long.
const MOST_ITEMS: usize = 512;
const ROW_ENDS: [char; 6] = ['/', '\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// The marks with which answers show a board.
const OWN_MARKS: &str = ".xo#";

pub(super) enum Source {
    /// Lines of text, or a single line with every mark.
    Lines(Vec<String>),
    /// Lines or marks: only the size of the board can tell.
    Items(Vec<String>),
    /// Marks, with no split into lines.
    Flat(Vec<String>),
    /// Lines that are already split into marks.
    Nested(Vec<Vec<String>>),
    /// Lines of marks that were made from a pair of planes, which settle the marks and the turn.
    Planes(Vec<Vec<String>>),
}

/// Whether the field was left unfilled, as forms and typed clients send it. Tabs are a spreadsheet's empty cells.
pub(super) fn is_blank(grid: &Grid) -> bool {
    let is_space = |character: char| character.is_whitespace() && character != '\t';
    match grid {
        Grid::Text(text) => text == "[]" || text.chars().filter_map(plain).all(is_space),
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
                Ok(Self::Nested(
                    lines.iter().map(|line| folded(line)).collect(),
                ))
            }
        }
    }

    fn of_text(text: &str) -> Result<Self, ReadError> {
        check_size("board", 0, text.len())?;
        // A shell passes `\n` on as two characters.
        let text = unquote(&fold(text))
            .replace("\r\n", "\n")
            .replace("\\n", "\n");
        let text = repr::as_lists(unfenced(&text)).unwrap_or(text);
        let groups = bracketed(&text);
        if let Some(lines @ [_, _, ..]) = groups.as_deref() {
            return planes::merge(lines).map(Self::Planes);
        }
        let source = match groups.map(|groups| groups.concat()).as_deref() {
            Some([array]) if splits_rows_by_semicolons(array) => Self::Lines(rows(array)),
            Some([array]) if array.contains(',') => Self::Items(owned(items(array.trim()))),
            Some([array]) => Self::Lines(vec![(*array).to_owned()]),
            Some(arrays) => Self::Items(owned(arrays.iter().copied())),
            None => Self::Lines(rows(&text)),
        };
        if let Self::Items(items) | Self::Lines(items) = &source {
            check_size("board", items.len(), 0)?;
        }
        Ok(source)
    }

    /// Whether the grid is written as answers write it: rows of nothing but their marks. Only then is it known that
    /// `x` moved first.
    pub fn is_own_grid(&self) -> bool {
        let is_own = |text: &String| mark(text).chars().all(|c| OWN_MARKS.contains(c));
        // The text of an array of arrays has been split into rows, but not yet into marks.
        let is_own_array = |array: &String| {
            items(array).all(|item| {
                let is_quoted = unquote(item) != item;
                is_quoted && mark(item).len() == 1 && OWN_MARKS.contains(mark(item))
            })
        };
        let has_rows = |rows: &[String]| rows.iter().filter(|row| mark(row).len() > 1).count() > 1;
        match self {
            Self::Lines(rows) => has_rows(rows) && rows.iter().all(is_own),
            Self::Items(rows) => {
                has_rows(rows) && (rows.iter().all(is_own) || rows.iter().all(is_own_array))
            }
            Self::Nested(rows) => {
                let mut marks = rows.iter().flatten();
                marks.all(|text| is_own(text) && mark(text).len() == 1)
            }
            Self::Flat(_) | Self::Planes(_) => false,
        }
    }

    /// The grid without its last word or item, and that word. In a data set it is often the position's label.
    pub fn without_last(&self) -> Option<(Self, String)> {
        match self {
            Self::Lines(lines) => {
                let text = lines.join("\n");
                let (grid, word) = split_last_word(&text);
                Some((Self::of_text(grid).ok()?, word.to_owned()))
            }
            Self::Items(items) => {
                let (last, others) = items.split_last()?;
                let (line, word) = split_last_word(last);
                let line = Some(line.to_owned()).filter(|line| !line.trim().is_empty());
                Some((
                    Self::Items(others.iter().cloned().chain(line).collect()),
                    word.to_owned(),
                ))
            }
            Self::Flat(marks) => marks
                .split_last()
                .map(|(last, others)| (Self::Flat(others.to_vec()), last.clone())),
            Self::Nested(lines) => {
                let mut lines = lines.clone();
                let last = lines.last_mut()?.pop()?;
                lines.pop_if(|line| line.is_empty());
                Some((Self::Nested(lines), last))
            }
            Self::Planes(_) => None,
        }
    }

    /// Whether some line of text starts or ends with a space, or has two together.
    pub fn has_gaps(&self) -> bool {
        let has_gap =
            |line: &String| line.starts_with(' ') || line.ends_with(' ') || line.contains("  ");
        matches!(self, Self::Lines(lines) | Self::Items(lines) if lines.iter().any(has_gap))
    }
}

/// Whether the text is like `0,0,0;0,1,2`, as MATLAB writes a matrix.
fn splits_rows_by_semicolons(text: &str) -> bool {
    text.contains(',') && text.contains(';')
}

fn rows(text: &str) -> Vec<String> {
    if !splits_rows_by_semicolons(text) {
        return owned(text.split(ROW_ENDS));
    }
    // A semicolon and a line end together end one row.
    let lines = text.split(ROW_ENDS).map(str::trim_end);
    owned(lines.flat_map(|line| line.split_terminator(';')))
}

fn owned<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<String> {
    pieces.take(MOST_ITEMS + 1).map(str::to_owned).collect()
}

/// The text inside a code fence, or else all of it.
fn unfenced(text: &str) -> &str {
    let inside = || {
        text.trim()
            .strip_prefix("```")?
            .strip_suffix("```")?
            .split_once('\n')
    };
    inside().map_or(text, |(_language, code)| code)
}

/// The pieces between commas. A quoted item, such as a row, keeps its own.
fn items(array: &str) -> impl Iterator<Item = &str> {
    let mut quote = None;
    array.split_terminator(move |character| {
        match (quote, character) {
            (None, '"' | '\'') => quote = Some(character),
            (Some(open), _) if open == character => quote = None,
            _ => {}
        }
        quote.is_none() && character == ','
    })
}

/// The innermost arrays of text such as `[[0,1],[2,0]]`, which is how an array gets into a query string. They are
/// grouped by the array that holds them.
fn bracketed(text: &str) -> Option<Vec<Vec<&str>>> {
    let is_punctuation = |text: &str| {
        text.chars()
            .all(|c| c.is_whitespace() || matches!(c, ',' | ']'))
    };
    // `[x][ ][o]` is a row of boxes, not three arrays.
    if !text.trim_start().starts_with('[') || text.contains("][") {
        return None;
    }
    let mut groups = vec![Vec::new()];
    for piece in text.split('[') {
        let (array, after) = piece
            .split_once(']')
            .map_or((None, piece), |(array, after)| (Some(array), after));
        if !is_punctuation(after) {
            return None;
        }
        groups.last_mut()?.extend(array);
        if after.contains(']') {
            groups.push(Vec::new());
        }
    }
    groups.retain(|group| !group.is_empty());
    Some(groups)
}

/// The text before its last word, and that word.
fn split_last_word(text: &str) -> (&str, &str) {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|');
    let text = text.trim_end_matches(is_separator);
    let (before, word) = text.rsplit_once(is_separator).unwrap_or(("", text));
    let without_comma = before.trim_end_matches([' ', '\n']).strip_suffix(',');
    (without_comma.unwrap_or(before), word)
}

fn check_size(field: &'static str, items: usize, bytes: usize) -> Result<(), ReadError> {
    let excess = if bytes > MOST_BYTES {
        format!("{MOST_BYTES} bytes")
    } else if items > MOST_ITEMS {
        format!("{MOST_ITEMS} lines or items")
    } else {
        return Ok(());
    };
    let detail = format!(
        "`{field}` has over {excess}, but the largest board is 15×15. Send one mark for each cell."
    );
    Err(ErrorCode::BoardSize.in_field(field, detail))
}

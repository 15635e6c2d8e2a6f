//! Splits one line of text into marks.
//!
//! Some lines can be split in two ways, and then the expected length decides. It decides only between ways that the
//! line itself allows, so that a grid of the wrong size is refused rather than stretched.

use unicode_segmentation::UnicodeSegmentation;

use super::Reading;
use crate::notation::text::{plain_number, unquote};

/// The one spelling of a mark: no quotes or padding, `1` for `1.0` or `1.0e+00`, and `""` for a null.
pub(super) fn mark(text: &str) -> &str {
    match unquote(text).trim() {
        "null" | "None" => "",
        text => match text.strip_suffix("e+00").or(text.strip_suffix("E+00")) {
            Some(number) if number.parse::<f32>().is_ok() => plain_number(number),
            _ => plain_number(text),
        },
    }
}

/// The marks of a line that should have `length` of them.
pub(super) fn marks<'a>(line: &'a str, length: usize, reading: &Reading) -> Vec<&'a str> {
    let line = unquote(line);
    if let Some(boxes) = line
        .trim()
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
    {
        return boxes.split("][").map(mark).collect();
    }
    match between_bars(line, length, reading).as_slice() {
        [inside] => without_bars(inside, length, line.contains('|'), reading),
        fields => fields.iter().copied().map(mark).collect(),
    }
}

/// Whether the text shows an empty cell by a visible mark. Where one does, a blank is only padding.
fn is_written_empty(text: &str, reading: &Reading) -> bool {
    !text.trim().is_empty() && reading.is_empty(mark(text))
}

/// The pieces between bars. A blank before the first bar or after the last is a cell only in a grid with no border.
fn between_bars<'a>(line: &'a str, length: usize, reading: &Reading) -> Vec<&'a str> {
    let fields: Vec<&str> = line.split('|').collect();
    let [first, inner @ .., last] = fields.as_slice() else {
        return fields;
    };
    let is_spaces = |field: &&str| !field.is_empty() && field.trim().is_empty();
    let pads_cells_but_not_ends =
        first.is_empty() && last.is_empty() && inner.iter().any(is_spaces);
    let blanks_may_be_cells =
        !pads_cells_but_not_ends && !fields.iter().any(|field| is_written_empty(field, reading));
    if blanks_may_be_cells && fields.len() == length {
        return fields;
    }
    let has_one_border =
        blanks_may_be_cells && fields.len() == length + 1 && first.is_empty() != last.is_empty();
    let is_outside = |field: &str| {
        if has_one_border {
            field.is_empty()
        } else {
            field.trim().is_empty()
        }
    };
    let start = usize::from(is_outside(first));
    let end = fields.len() - usize::from(is_outside(last));
    fields[start..end].to_vec()
}

/// The marks of a line that has no bars, or of the text inside its border.
fn without_bars<'a>(
    text: &'a str,
    length: usize,
    has_border: bool,
    reading: &Reading,
) -> Vec<&'a str> {
    if let Some(delimiter) = [',', ';']
        .into_iter()
        .find(|&delimiter| text.contains(delimiter))
    {
        return delimited(text, delimiter, length, reading);
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    let usual = match words.as_slice() {
        [run] => glyphs(run),
        _ => words.into_iter().map(mark).collect(),
    };
    if usual.len() == length || usual.iter().any(|mark| is_written_empty(mark, reading)) {
        return usual;
    }
    let with_blanks = if text.contains('\t') {
        Some(text.split('\t').map(mark).collect())
    } else if has_border || reading.empty == Some("") {
        by_place(glyphs(text), length)
    } else {
        None
    };
    with_blanks
        .filter(|marks| marks.len() == length)
        .unwrap_or(usual)
}

/// Fields as a spreadsheet writes them, where a blank is an empty cell unless it only follows a closing comma.
fn delimited<'a>(text: &'a str, delimiter: char, length: usize, reading: &Reading) -> Vec<&'a str> {
    let mut fields: Vec<&str> = text.split(delimiter).collect();
    if let [rest @ .., last] = fields.as_slice()
        && last.trim().is_empty()
        && rest.iter().all(|field| !field.trim().is_empty())
        && (rest.len() == length || rest.iter().any(|field| is_written_empty(field, reading)))
    {
        fields.pop();
    }
    fields.into_iter().map(mark).collect()
}

/// The cells of a line whose empty cells are spaces, with or without a further space between cells.
fn by_place(glyphs: Vec<&str>, length: usize) -> Option<Vec<&str>> {
    if glyphs.len() == length {
        return Some(glyphs);
    }
    let spaced_length = 2 * length - 1;
    let inside = match glyphs[..] {
        _ if glyphs.len() == spaced_length => &glyphs[..],
        ["", ref inside @ .., ""] if inside.len() == spaced_length => inside,
        _ => return None,
    };
    let mut gaps = inside.iter().skip(1).step_by(2);
    gaps.all(|gap| gap.is_empty())
        .then(|| inside.iter().copied().step_by(2).collect())
}

/// The graphemes and emoji names of a run with no separator. A space is a blank.
fn glyphs(mut run: &str) -> Vec<&str> {
    let mut glyphs = Vec::new();
    while let Some(length) = emoji_name(run).or_else(|| run.graphemes(true).next().map(str::len)) {
        glyphs.push(run[..length].trim());
        run = &run[length..];
    }
    glyphs
}

/// The length of the `:name:`, or of Discord's `<:name:id>`, that the text starts with.
fn emoji_name(text: &str) -> Option<usize> {
    let is_discords = text.starts_with("<:") || text.starts_with("<a:");
    let (open, close) = if is_discords { ('<', '>') } else { (':', ':') };
    let (name, _) = text.strip_prefix(open)?.split_once(close)?;
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_+-:".contains(c);
    let is_name = !name.is_empty() && name.chars().all(is_in_name);
    is_name.then_some(open.len_utf8() + name.len() + close.len_utf8())
}

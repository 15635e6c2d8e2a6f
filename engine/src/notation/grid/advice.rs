//! Adds to a refusal the other `layout`, size or `empty` under which the grid would be read.

use super::shape::{self, Shape};
use super::source::Source;
use super::{Layout, Reading, discs};
use crate::Rules;
use crate::notation::text::quote;
use crate::notation::{ErrorCode, ReadError};
use crate::prose::list;

/// More alternatives than this would be noise.
const MOST_NAMED: usize = 3;

pub(super) fn add(mut error: ReadError, source: &Source, reading: &Reading) -> ReadError {
    if error.code == ErrorCode::TurnAmbiguous {
        return error;
    }
    let layouts: Vec<Reading> = Layout::ALL.into_iter().map(|layout| Reading { layout, ..*reading }).collect();
    let sizes = sizes(source, reading).into_iter().map(|rules| Reading { rules, ..*reading });
    let shapes = layouts.iter().copied().chain(sizes).filter(|other| changes(reading, other).is_some());
    let shapes: Vec<Reading> = shapes.filter(|other| Shape::of(source, other).fits(other)).collect();

    let works = |other: &Reading| other.game(source).err().is_none_or(|error| error.code == ErrorCode::TurnAmbiguous);
    let mut fitting: Vec<Reading> = shapes.iter().copied().chain(empties(source, reading)).filter(works).collect();
    if fitting.is_empty() {
        fitting.extend(shapes.iter().flat_map(|other| empties(source, other).into_iter().take(1)).find(works));
    }
    if fitting.is_empty() && error.code == ErrorCode::BoardSize {
        fitting = shapes;
    }
    if !fitting.is_empty() {
        let named = fitting.iter().take(MOST_NAMED).filter_map(|other| changes(reading, other));
        error.detail += &format!(" It would fit with {}.", list(named, "or with"));
    }
    error
}

/// The reading with each of the grid's commonest marks as `empty`.
fn empties<'a>(source: &'a Source, reading: &Reading<'a>) -> Vec<Reading<'a>> {
    let sides = discs::group(shape::arrange(source, reading).unwrap_or_default().into_iter());
    let marks = sides.iter().take(3).map(|side| Some(side.mark)).filter(|&empty| empty != reading.empty);
    marks.map(|empty| Reading { empty, ..*reading }).collect()
}

/// The rules with each size that the grid's own shape suggests, presets first.
fn sizes(source: &Source, reading: &Reading) -> Vec<Rules> {
    let resized = |(count, length): (usize, usize)| {
        let (width, height) = if reading.by_rows() { (length, count) } else { (count, length) };
        let (width, height) = (u8::try_from(width).ok()?, u8::try_from(height).ok()?);
        Rules::new(width, height, reading.rules.connect().min(width.max(height)), reading.rules.gravity()).ok()
    };
    let measure = |reading: &Reading| match Shape::of(source, reading) {
        Shape::Flat(marks) => {
            let counts = Rules::SIDES.map(usize::from).filter(|count| marks.len() % count == 0);
            counts.map(|count| (count, marks.len() / count)).collect()
        }
        Shape::Lines(lines) => vec![(lines.len(), lines.iter().map(Vec::len).max().unwrap_or(0))],
    };
    let mut sizes: Vec<(usize, usize)> = measure(reading);
    // Empty rows of dashes or blanks pass for frames until the width is right, so count again with that width.
    if let [(_, length)] = sizes[..]
        && let Some(rules) = resized((reading.size().0, length))
    {
        sizes = measure(&Reading { rules, ..*reading });
    }
    let mut rules: Vec<Rules> = sizes.into_iter().filter_map(resized).collect();
    rules.sort_by_key(|rules| (rules.preset().is_none(), rules.width().abs_diff(rules.height())));
    rules
}

/// The fields that a caller would set to get from one reading to the other.
fn changes(from: &Reading, to: &Reading) -> Option<String> {
    let mut changes = Vec::new();
    if to.rules != from.rules {
        let preset = to.rules.preset().map(|preset| format!(" (`rules` \"{}\")", preset.name())).unwrap_or_default();
        changes.push(format!("`width` {} and `height` {}{preset}", to.rules.width(), to.rules.height()));
    }
    if to.layout != from.layout {
        changes.push(format!("`layout` \"{}\"", to.layout));
    }
    if to.empty != from.empty {
        changes.extend(to.empty.map(|empty| format!("`empty` {}", quote(empty))));
    }
    (!changes.is_empty()).then(|| changes.join(" and "))
}

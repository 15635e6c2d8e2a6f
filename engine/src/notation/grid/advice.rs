//! Adds to a refusal its likely cause, and the other `layout`, size or `empty` under which the grid would be read.

use super::shape::{self, Shape};
use super::source::Source;
use super::split::mark;
use super::{Layout, Reading, discs, doubt};
use crate::Rules;
use crate::notation::replay::replay;
use crate::notation::text::quote;
use crate::notation::{ErrorCode, Moves, ReadError};
use crate::prose::list;

/// More alternatives than this would be noise.
const MOST_NAMED: usize = 3;

pub(super) fn add(
    mut error: ReadError,
    source: &Source,
    reading: &Reading,
    moves: Option<&Moves>,
) -> ReadError {
    if error.code == ErrorCode::TurnAmbiguous {
        return error;
    }
    if error.code == ErrorCode::BoardSize {
        error
            .detail
            .extend(label(source, reading).or_else(|| spaces(source, reading)));
    }
    // A fix is named only once it has been tried.
    let fix = |other: &Reading| match other
        .game(source)
        .and_then(|game| replay(game.with_base(other.base), moves))
    {
        Ok(_) => changes(reading, other),
        Err(error) if error.code == ErrorCode::TurnAmbiguous => {
            Some(changes(reading, other)? + " and a `turn`")
        }
        Err(_) => None,
    };
    let fix_of_empty = |shape: &Reading| empties(source, reading, shape).iter().find_map(fix);

    let layouts = Layout::ALL
        .into_iter()
        .map(|layout| Reading { layout, ..*reading });
    let sizes = sizes(source, reading)
        .into_iter()
        .map(|rules| Reading { rules, ..*reading });
    let shapes = layouts
        .chain(sizes)
        .filter(|other| changes(reading, other).is_some());
    let shapes: Vec<Reading> = shapes
        .filter(|other| Shape::of(source, other).fits(other))
        .collect();

    let mut fixes: Vec<String> = shapes.iter().filter_map(fix).take(MOST_NAMED - 1).collect();
    fixes.extend(fix_of_empty(reading));
    if fixes.is_empty() {
        fixes.extend(shapes.iter().find_map(fix_of_empty));
    }
    if !fixes.is_empty() {
        error.detail += &format!(" It would fit with {}.", list(fixes, "or with"));
    }
    error
}

/// Points out one word too many at the end. One that is also a mark counts only if the rest is a position.
fn label(source: &Source, reading: &Reading) -> Option<String> {
    let (grid, last) = source.without_last()?;
    let shape = Shape::of(&grid, reading);
    let last = mark(&last);
    let is_position = || {
        reading
            .game(&grid)
            .err()
            .is_none_or(|error| error.code == ErrorCode::TurnAmbiguous)
    };
    (shape.fits(reading) && (!shape.marks().contains(&last) || is_position())).then(|| {
        format!(" After the last cell comes {}. A label, such as the game's result, is no part of a grid.", quote(last))
    })
}

/// Points out spaces in a grid that has too few marks, none of which shows an empty cell.
fn spaces(source: &Source, reading: &Reading) -> Option<String> {
    let marks = Shape::of(source, reading).marks();
    let shows_empty = marks
        .iter()
        .any(|mark| !mark.is_empty() && reading.is_empty(mark));
    (source.has_gaps() && !shows_empty && marks.len() < reading.rules.area().into()).then(|| {
        r#" A space is a cell only where `empty` is " ", and then every line needs all of its spaces."#.to_owned()
    })
}

/// `shape` with each value of `empty` that would turn no disc into an empty cell.
fn empties<'a>(source: &'a Source, sent: &Reading, shape: &Reading<'a>) -> Vec<Reading<'a>> {
    let sides = discs::group(
        shape::arrange(source, shape)
            .unwrap_or_default()
            .into_iter(),
    );
    // "." is for a grid that has no empty mark, and a blank for one whose empty cells are spaces.
    let marks = sides.iter().take(3).map(|side| side.mark).chain([".", ""]);
    let keeps_discs = |other: &Reading| {
        let (Ok(cells), Some(empty)) = (shape::arrange(source, other), other.empty) else {
            return false;
        };
        let usual = other.with_usual_empties();
        let area = usize::from(other.rules.area());
        if cells
            .iter()
            .any(|&(_, mark)| matches!(mark, "." | "_") && mark != empty)
        {
            false
        } else if usual.is_empty(empty) {
            doubt::find(&cells, &usual)
                .iter()
                .all(|doubt| doubt.mark != empty)
        } else {
            // No player has over half of the cells, and one player's discs hardly ever lie above all the others.
            let is_most = 2 * cells.iter().filter(|&&(_, mark)| mark == empty).count() > area;
            cells.len() == area
                && (is_most || other.rules.gravity() && changes(sent, shape).is_none())
        }
    };
    marks
        .map(|mark| Reading {
            empty: Some(mark),
            ..*shape
        })
        .filter(keeps_discs)
        .collect()
}

/// The rules with each size that the grid's own shape suggests, presets first.
fn sizes(source: &Source, reading: &Reading) -> Vec<Rules> {
    let resized = |(count, length): (usize, usize)| {
        let (width, height) = if reading.by_rows() {
            (length, count)
        } else {
            (count, length)
        };
        let width = u8::try_from(width).ok()?;
        let height = u8::try_from(height).ok()?;
        Rules::new(
            width,
            height,
            reading.rules.connect().min(width.max(height)),
            reading.rules.gravity(),
        )
        .ok()
    };
    let measure = |reading: &Reading| match Shape::of(source, reading) {
        Shape::Flat(marks) => {
            let counts = Rules::SIDES
                .map(usize::from)
                .filter(|count| marks.len() % count == 0);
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
    rules.sort_by_key(|rules| {
        (
            rules.preset().is_none(),
            rules.width().abs_diff(rules.height()),
        )
    });
    rules
}

/// The fields that a caller would set to get from one reading to the other.
fn changes(from: &Reading, to: &Reading) -> Option<String> {
    let mut changes = Vec::new();
    if to.rules != from.rules {
        let preset = to
            .rules
            .preset()
            .map(|preset| format!(" (`rules` \"{}\")", preset.name()))
            .unwrap_or_default();
        changes.push(format!(
            "`width` {} and `height` {}{preset}",
            to.rules.width(),
            to.rules.height()
        ));
    }
    if to.rules.connect() != from.rules.connect() {
        changes.push(format!("`connect` {}", to.rules.connect()));
    }
    if to.layout != from.layout {
        changes.push(format!("`layout` \"{}\"", to.layout));
    }
    if to.empty != from.empty {
        changes.extend(to.empty.map(|empty| {
            format!(
                "`empty` {}",
                quote(if empty.is_empty() { " " } else { empty })
            )
        }));
    }
    (!changes.is_empty()).then(|| changes.join(" and "))
}

//! Finds the other `layout`, size, `empty`, `blocked` or `gravity` under which a refused grid would be read. A fix is
//! named only once it has been tried, and only if it keeps every disc.

use super::shape::{self, BLOCKED_MARK, Shape};
use super::sides::{self, LONGEST_MARK, MARKS_IN_A_GRID};
use super::source::Source;
use super::{Layout, Reading, doubt, game};
use crate::notation::replay::replay;
use crate::notation::text::literal;
use crate::notation::{ErrorCode, Moves};
use crate::prose::list;
use crate::{Cell, Rules};

/// More other layouts and sizes than this would be noise.
const MOST_SHAPES_NAMED: usize = 2;

/// A request whose grid was refused.
pub(super) struct Refused<'a> {
    pub source: &'a Source,
    pub sent: Reading<'a>,
    pub moves: Option<&'a Moves>,
}

impl<'a> Refused<'a> {
    /// A sentence that names the fixes, if there are any.
    pub fn fixes(&self) -> Option<String> {
        let fixes = match self.with_marked_cells_blocked() {
            Some(fix) => vec![fix],
            None => self.other_readings(),
        };
        (!fixes.is_empty()).then(|| format!(" It would fit with {}.", list(fixes, "or with")))
    }

    /// The fix for a board from an answer that was sent back without its rules.
    fn with_marked_cells_blocked(&self) -> Option<String> {
        let mut variations = self.sent.rules.variations();
        variations.blocked.clear();
        let rules = self.sent.rules.varied(&variations).ok()?;
        let cells = shape::arrange(self.source, &Reading { rules, ..self.sent }).ok()?;
        let mut sides = sides::group(&cells).into_iter();
        let marked = sides.find(|side| side.mark == BLOCKED_MARK)?;
        // Beside any other marks, `#` may be a player's.
        variations.blocked = self.source.is_own_grid().then_some(marked.cells)?;
        let rules = rules.varied(&variations).ok()?;
        self.tried(&Reading { rules, ..self.sent })
    }

    fn other_readings(&self) -> Vec<String> {
        let shapes = self.other_shapes();
        let mut fixes: Vec<String> = shapes
            .iter()
            .filter_map(|shape| self.tried(shape))
            .take(MOST_SHAPES_NAMED)
            .collect();
        fixes.extend(self.with_other_empty(&self.sent));
        if fixes.is_empty() {
            fixes.extend(shapes.iter().find_map(|shape| self.with_other_empty(shape)));
        }
        // Any grid that is only upside down would fit without gravity, as another position. So this comes last.
        if fixes.is_empty() {
            fixes.extend(self.without_gravity());
        }
        fixes
    }

    /// The fields to change for this reading, if the whole request is accepted under it.
    fn tried(&self, other: &Reading<'a>) -> Option<String> {
        let read = |reading: &Reading| replay(game(self.source, reading)?, self.moves);
        match read(other) {
            Ok(_) => changes(&self.sent, other),
            Err(error) if error.code == ErrorCode::TurnAmbiguous => {
                let mut turns = self.commonest_marks(other).into_iter().map(Some);
                turns.find(|&turn| read(&Reading { turn, ..*other }).is_ok())?;
                Some(changes(&self.sent, other)? + " and a `turn`")
            }
            Err(_) => None,
        }
    }

    fn commonest_marks(&self, reading: &Reading) -> Vec<&'a str> {
        let cells = shape::arrange(self.source, reading).unwrap_or_default();
        let sides = sides::group(&cells).into_iter();
        sides.take(MARKS_IN_A_GRID).map(|side| side.mark).collect()
    }

    /// The readings with another layout or size whose shape the grid has.
    fn other_shapes(&self) -> Vec<Reading<'a>> {
        let sent = self.sent;
        let layouts = Layout::ALL.map(|layout| Reading { layout, ..sent });
        let sizes = self.sizes().into_iter();
        layouts
            .into_iter()
            .chain(sizes.map(|rules| Reading { rules, ..sent }))
            .filter(|other| changes(&sent, other).is_some())
            .filter(|other| Shape::of(self.source, other).fits(other))
            .collect()
    }

    /// The rules with each size that the grid's own shape suggests, presets first.
    fn sizes(&self) -> Vec<Rules> {
        let sent = &self.sent;
        let mut sizes: Vec<Rules> = match Shape::of(self.source, sent) {
            // The number of marks is right, so the only likely slip is to have swapped the sides.
            Shape::Flat(marks) if marks.len() == sent.area() => {
                Vec::from_iter(resized(sent, sent.line_length(), sent.line_count()))
            }
            Shape::Flat(marks) => Rules::SIDES
                .map(usize::from)
                .filter(|count| marks.len() % count == 0)
                .filter_map(|count| resized(sent, count, marks.len() / count))
                .collect(),
            Shape::Lines(lines) => {
                let length = lines.iter().map(Vec::len).max().unwrap_or(0);
                // Empty rows of dashes or blanks pass for frames until the length is right, so count them again.
                let recounted = resized(sent, sent.line_count(), length)
                    .map(|rules| Shape::of(self.source, &Reading { rules, ..*sent }));
                let count = match recounted {
                    Some(Shape::Lines(lines)) => lines.len(),
                    _ => lines.len(),
                };
                Vec::from_iter(resized(sent, count, length))
            }
        };
        sizes.sort_by_key(|rules| {
            let oblongness = rules.width().abs_diff(rules.height());
            (rules.preset().is_none(), oblongness)
        });
        sizes
    }

    /// The fix that is `shape` with another value of `empty`.
    fn with_other_empty(&self, shape: &Reading<'a>) -> Option<String> {
        // "." is for a grid that has no empty mark, and a blank for one whose empty cells are spaces.
        let marks = self.commonest_marks(shape).into_iter().chain([".", ""]);
        marks
            .filter(|mark| mark.len() <= LONGEST_MARK)
            .filter(|mark| self.is_no_disc(mark, shape))
            .find_map(|mark| {
                let empty = Some(mark);
                self.tried(&Reading { empty, ..*shape })
            })
    }

    /// Whether the mark can be taken for an empty cell's with no risk of losing a disc.
    fn is_no_disc(&self, mark: &str, shape: &Reading) -> bool {
        let empty = Some(mark);
        let Ok(cells) = shape::arrange(self.source, &Reading { empty, ..*shape }) else {
            return false;
        };
        let is_surely_empty = |other: &str| matches!(other, "." | "_");
        if cells
            .iter()
            .any(|&(_, other)| other != mark && is_surely_empty(other))
        {
            return false;
        }
        let usual = Reading {
            empty: None,
            ..*shape
        };
        if usual.is_empty(mark) {
            let doubts = doubt::find(&cells, &usual);
            return doubts.iter().all(|doubt| doubt.mark != mark);
        }
        // No player has over half of the cells, and one player's discs hardly ever lie above all the others.
        let count = cells.iter().filter(|&&(_, other)| other == mark).count();
        let is_most_cells = 2 * count > shape.usable_cells();
        let must_lie_on_top = shape.rules.gravity() && changes(&self.sent, shape).is_none();
        cells.len() == shape.usable_cells() && (is_most_cells || must_lie_on_top)
    }

    fn without_gravity(&self) -> Option<String> {
        let sent = self.sent.rules;
        let rules = Rules::new(sent.width(), sent.height(), sent.connect(), false).ok()?;
        let rules = rules.varied(&sent.variations()).ok()?;
        self.tried(&Reading { rules, ..self.sent })
    }
}

/// The reading's rules on a board of `count` lines of `length` cells.
fn resized(reading: &Reading, count: usize, length: usize) -> Option<Rules> {
    let count = u8::try_from(count).ok()?;
    let length = u8::try_from(length).ok()?;
    let connect = reading.rules.connect().min(count.max(length));
    let gravity = reading.rules.gravity();
    let plain = if reading.by_rows() {
        Rules::new(length, count, connect, gravity)
    } else {
        Rules::new(count, length, connect, gravity)
    };
    plain.ok()?.varied(&reading.rules.variations()).ok()
}

/// The fields that a caller would set to get from one reading to the other.
fn changes(from: &Reading, to: &Reading) -> Option<String> {
    let mut changes = Vec::new();
    let width = to.rules.width();
    let height = to.rules.height();
    if width != from.rules.width() || height != from.rules.height() {
        let preset = match to.rules.preset() {
            Some(preset) => format!(" (`rules` \"{preset}\")"),
            None => String::new(),
        };
        changes.push(format!("`width` {width} and `height` {height}{preset}"));
    }
    if to.rules.connect() != from.rules.connect() {
        changes.push(format!("`connect` {}", to.rules.connect()));
    }
    if to.rules.gravity() != from.rules.gravity() {
        changes.push(format!("`gravity` {}", to.rules.gravity()));
    }
    let blocked = to.rules.variations().blocked;
    if blocked != from.rules.variations().blocked {
        let names: Vec<String> = blocked.iter().map(Cell::to_string).collect();
        changes.push(format!("`blocked` \"{}\"", names.join(" ")));
    }
    if to.layout != from.layout {
        changes.push(format!("`layout` \"{}\"", to.layout));
    }
    if let Some(empty) = to.empty.filter(|_| to.empty != from.empty) {
        let mark = if empty.is_empty() { " " } else { empty };
        changes.push(format!("`empty` {}", literal(mark)));
    }
    (!changes.is_empty()).then(|| changes.join(" and "))
}

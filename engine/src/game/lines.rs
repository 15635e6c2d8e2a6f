//! The table of a rule set's lines. Everything but the bitboard solver learns from here what a line is.

use std::cell::RefCell;
use std::iter;
use std::sync::{Arc, OnceLock};

use strum::{Display, VariantArray, VariantNames};

use super::{Cell, Cells, Masks, Rules, Spot};
use crate::named::impl_names;
use crate::word::U256;

/// How many rule sets' tables a thread keeps. Callers can name rule sets without end, so older ones are let go.
const KEPT_TABLES: usize = 4;
const LONGEST_LINE: usize = *Rules::CONNECTS.end() as usize;

/// The way that a line runs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Direction {
    /// Along a row.
    Horizontal,
    /// Up a column.
    Vertical,
    /// Up to the right.
    Rising,
    /// Down to the right.
    Falling,
}

impl_names!(Direction);

impl Direction {
    /// One step along the line, to the right and up.
    pub const fn step(self) -> (i8, i8) {
        match self {
            Self::Horizontal => (1, 0),
            Self::Vertical => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

impl Rules {
    /// The cell next to this one, ahead in the direction or, with a `sign` of −1, behind. There is none past an edge
    /// that is not joined, or where that cell is blocked.
    pub(crate) fn neighbour(self, cell: Cell, direction: Direction, sign: i8) -> Option<Cell> {
        let (right, up) = direction.step();
        let next = cell.offset(sign * right, sign * up);
        let column = match next.column() {
            0 if self.wrap => self.width,
            column if self.wrap && column > self.width => 1,
            column => column,
        };
        Some(Cell::new(column, next.row())).filter(|&next| self.is_usable(next))
    }
}

/// Cells in a row. Those in the table have the length that ends a game.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub direction: Direction,
    /// Its cells as a set.
    pub mask: Cells,
    spots: [Spot; LONGEST_LINE],
    length: u8,
}

impl Line {
    /// So many different cells from `start` on, if the board has room for them.
    pub fn starting_at(
        rules: Rules,
        start: Cell,
        direction: Direction,
        length: u8,
    ) -> Option<Self> {
        let first = rules.is_usable(start).then_some(start);
        let mut cells = iter::successors(first, |&cell| rules.neighbour(cell, direction, 1));
        let mut line = Self {
            direction,
            mask: Cells::default(),
            spots: Default::default(),
            length,
        };
        for spot in &mut line.spots[..length.into()] {
            *spot = cells.next()?.into();
            line.mask.insert(*spot);
        }
        (line.mask.len() == length).then_some(line)
    }

    /// Its spots, in the order of its direction.
    pub fn spots(&self) -> &[Spot] {
        &self.spots[..self.length.into()]
    }

    /// Its cells, in the order of its direction.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.spots
            .into_iter()
            .take(self.length.into())
            .map(Cell::from)
    }

    pub fn ends(self) -> [Cell; 2] {
        [0, self.length - 1].map(|place| self.spots[usize::from(place)].into())
    }

    /// Its cells that are none of these.
    pub fn missing(&self, discs: Cells) -> Cells {
        self.mask & !discs
    }
}

/// A line's passing through one cell.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// The line's place in the table.
    pub line: u16,
    /// The cell's place in the line, as a single bit.
    pub bit: u8,
}

/// Every line of a rule set.
pub(crate) struct Lines {
    rules: Rules,
    all: Vec<Line>,
    /// The crossings of each spot.
    crossings: Vec<Vec<Crossing>>,
    narrow_masks: OnceLock<Masks<u64>>,
    wide_masks: OnceLock<Masks<U256>>,
}

impl Lines {
    /// The table of these rules, which is made again only if this thread has not used it lately.
    pub fn of(rules: Rules) -> Arc<Self> {
        thread_local! {
            static NEWEST_FIRST: RefCell<Vec<Arc<Lines>>> = const { RefCell::new(Vec::new()) };
        }
        NEWEST_FIRST.with_borrow_mut(|tables| {
            if let Some(table) = tables.iter().find(|table| table.rules == rules) {
                return table.clone();
            }
            tables.truncate(KEPT_TABLES - 1);
            tables.insert(0, Arc::new(Self::new(rules)));
            tables[0].clone()
        })
    }

    fn new(rules: Rules) -> Self {
        let mut all = Vec::new();
        for start in rules.cells() {
            let line = |direction| Line::starting_at(rules, start, direction, rules.connect());
            all.extend(Direction::ALL.into_iter().filter_map(line));
        }
        let mut crossings = vec![Vec::new(); Spot::COUNT];
        for (number, line) in (0..).zip(&all) {
            for (place, spot) in line.spots().iter().enumerate() {
                crossings[usize::from(spot.0)].push(Crossing {
                    line: number,
                    bit: 1 << place,
                });
            }
        }
        for through_one in &mut crossings {
            through_one
                .sort_by_key(|crossing| (all[usize::from(crossing.line)].direction, crossing.bit));
        }
        Self {
            rules,
            all,
            crossings,
            narrow_masks: OnceLock::new(),
            wide_masks: OnceLock::new(),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    /// Every line, by its first cell and then its direction. A network's inputs are numbered in this order.
    pub fn all(&self) -> &[Line] {
        &self.all
    }

    /// The lines through a cell, by direction.
    pub fn through(&self, spot: Spot) -> impl Iterator<Item = &Line> {
        self.crossings(spot)
            .iter()
            .map(|crossing| &self.all[usize::from(crossing.line)])
    }

    pub(super) fn crossings(&self, spot: Spot) -> &[Crossing] {
        &self.crossings[usize::from(spot.0)]
    }

    /// The table as masks of one word, for a board that fits one.
    pub(super) fn narrow_masks(&self) -> &Masks<u64> {
        self.narrow_masks.get_or_init(|| Masks::new(self))
    }

    /// The table as masks that fit any board.
    pub(super) fn wide_masks(&self) -> &Masks<U256> {
        self.wide_masks.get_or_init(|| Masks::new(self))
    }
}

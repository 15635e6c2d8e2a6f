//! The table of lines as bit masks, and a position in the same bits, for a search that must be quick under any rules.
//!
//! Columns follow each other from the lowest bit, each with its bottom cell first and with no spare bits between.

use super::variant::Tree;
use super::{Cell, Direction, Line, Lines, Position, Rules};
use crate::word::Bits;

pub(crate) struct Masks<B> {
    pub rules: Rules,
    pub bottom_row: B,
    pub blocked: B,
    /// The cells that have room for the rest of a line below them.
    high_rows: B,
    /// The lines that are not vertical come first.
    lines: Vec<B>,
    sideways_count: usize,
    cells: Vec<CellMasks<B>>,
}

struct CellMasks<B> {
    /// The lines through the cell. Those that are not vertical come first.
    lines: Vec<B>,
    sideways_count: usize,
    /// The cell that a disc here makes playable, if any.
    above: B,
    column: B,
}

impl<B: Bits> Masks<B> {
    pub(super) fn new(table: &Lines) -> Self {
        let rules = table.rules();
        let cells_where = |test: &dyn Fn(&Cell) -> bool| mask(rules, rules.cells().filter(test));
        let sideways_first = |lines: Vec<&Line>| {
            let (vertical, sideways): (Vec<_>, Vec<_>) = lines
                .into_iter()
                .partition(|line| line.direction == Direction::Vertical);
            let masks = sideways
                .iter()
                .chain(&vertical)
                .map(|line: &&Line| mask(rules, line.cells()));
            (masks.collect(), sideways.len())
        };
        let of_cell = |cell: Cell| {
            let (lines, sideways_count) = sideways_first(table.through(cell.into()).collect());
            let column = mask(
                rules,
                (1..=rules.height()).map(|row| Cell::new(cell.column(), row)),
            );
            CellMasks {
                lines,
                sideways_count,
                above: mask(rules, rules.above(cell)),
                column,
            }
        };
        let (lines, sideways_count) = sideways_first(table.all().iter().collect());
        Self {
            rules,
            bottom_row: cells_where(&|cell| cell.row() == 1),
            blocked: cells_where(&|&cell| rules.is_blocked(cell)),
            high_rows: cells_where(&|cell| cell.row() >= rules.connect()),
            lines,
            sideways_count,
            cells: rules.cells().map(of_cell).collect(),
        }
    }

    /// The bit of a cell, or of the disc that a pop takes out.
    pub fn index(&self, cell: Cell) -> u32 {
        index(self.rules, cell)
    }

    pub fn all_lines(&self) -> &[B] {
        &self.lines
    }

    pub fn sideways_lines(&self) -> &[B] {
        &self.lines[..self.sideways_count]
    }

    #[inline(always)]
    pub fn lines_through(&self, index: u32) -> &[B] {
        &self.cells[index as usize].lines
    }

    #[inline(always)]
    pub fn sideways_lines_through(&self, index: u32) -> &[B] {
        let cell = &self.cells[index as usize];
        &cell.lines[..cell.sideways_count]
    }

    /// All the cells of one cell's column.
    #[inline(always)]
    pub fn column(&self, index: u32) -> B {
        self.cells[index as usize].column
    }

    /// The missing cell of each of these lines that the discs fill but for one.
    #[inline(always)]
    pub fn last_gaps(&self, lines: &[B], discs: B) -> B {
        lines.iter().fold(B::ZERO, |found, &line| {
            let gaps = line & !discs;
            found | gaps & gaps.without_lowest().if_zero()
        })
    }

    /// The cells that discs on these would rest on. Without gravity there are none.
    #[inline(always)]
    pub fn below(&self, cells: B) -> B {
        if !self.rules.gravity() {
            return B::ZERO;
        }
        let step_down = |cells: B| (cells & !self.bottom_row).down(1);
        let mut lower = step_down(cells);
        while (lower & self.blocked).any() {
            lower = lower & !self.blocked | step_down(lower & self.blocked);
        }
        lower
    }

    /// The bottom cell of each column that has one of the cells.
    #[inline(always)]
    pub fn bottoms_of(&self, cells: B) -> B {
        cells
            .indices()
            .fold(B::ZERO, |columns, index| columns | self.column(index))
            & self.bottom_row
    }

    /// The cells that would complete a vertical line of the discs below them.
    #[inline(always)]
    pub fn atop_stacks(&self, discs: B) -> B {
        (1..self.rules.connect()).fold(self.high_rows, |cells, distance| {
            cells & discs.up(distance.into())
        })
    }
}

fn index(rules: Rules, cell: Cell) -> u32 {
    u32::from(cell.column() - 1) * u32::from(rules.height()) + u32::from(cell.row() - 1)
}

fn mask<B: Bits>(rules: Rules, cells: impl IntoIterator<Item = Cell>) -> B {
    cells
        .into_iter()
        .fold(B::ZERO, |mask, cell| mask | B::bit(index(rules, cell)))
}

/// A position in which nobody has a line, from the mover's side.
#[derive(Clone, Copy)]
pub(crate) struct Node<B> {
    pub mine: B,
    pub theirs: B,
    /// The cells that can get a disc now.
    pub playable: B,
    /// What [`Tree::threats`] gives for each side.
    pub my_threats: B,
    pub their_threats: B,
    /// The most plies that the game can still last.
    pub left: i32,
    /// The moves that need a search, and proven bounds on the score, as [`Tree::assess`] finds them.
    pub moves: B,
    pub min: i32,
    pub max: i32,
}

impl<B: Bits> Node<B> {
    /// The assessed node of an unfinished position.
    pub fn of<T: Tree>(masks: &Masks<B>, position: &Position) -> Self {
        let rules = masks.rules;
        let players = [position.mover(), position.mover().opponent()];
        let [mine, theirs] =
            players.map(|player| mask(rules, position.discs_of(player).spots().map(Cell::from)));
        let mut node = Self {
            mine,
            theirs,
            playable: mask(
                rules,
                position
                    .legal_moves()
                    .into_iter()
                    .filter(|cell| !cell.is_pop()),
            ),
            my_threats: T::threats(masks, mine, theirs),
            their_threats: T::threats(masks, theirs, mine),
            left: position.plies_left().into(),
            moves: B::ZERO,
            min: 0,
            max: 0,
        };
        T::assess(masks, &mut node);
        node
    }

    /// The assessed node after a move that makes no line.
    #[inline(always)]
    pub fn after<T: Tree>(&self, masks: &Masks<B>, index: u32) -> Self {
        let mut next = T::play(masks, self, index);
        T::assess(masks, &mut next);
        next
    }

    /// The discs and playable cells after a drop, from the other side. The threats are left for the variant to set.
    #[inline(always)]
    pub(super) fn after_drop(&self, masks: &Masks<B>, index: u32) -> Self {
        let bit = B::bit(index);
        Self {
            mine: self.theirs,
            theirs: self.mine | bit,
            playable: self.playable ^ bit | masks.cells[index as usize].above,
            left: self.left - 1,
            ..*self
        }
    }

    /// The winner's score if the game is decided by the ply so far from now, where the next one is 1.
    #[inline(always)]
    pub(super) fn score_in(&self, plies: i32) -> i32 {
        (self.left + 2 - plies).max(0) / 2
    }

    #[inline(always)]
    pub(super) fn settle(&mut self, score: i32) {
        self.min = score;
        self.max = score;
    }
}

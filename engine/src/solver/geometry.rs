//! Where a rule set's cells lie in an integer, and the lines that run through them.
//!
//! Columns follow each other from the lowest bit, each with its bottom cell first and at least one spare bit on top,
//! which keeps a line from wrapping into the next column. In a `u64` a column is a byte.

use super::word::{Bits, Word};
use crate::{Cell, Position, Rules};

/// The narrowest integer that holds a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    U64,
    U128,
    U256,
}

impl Size {
    pub fn of(rules: Rules) -> Self {
        if rules.width() <= 8 && rules.height() <= 7 {
            Self::U64
        } else if rules.area() + rules.width() <= 128 {
            Self::U128
        } else {
            Self::U256
        }
    }
}

/// The masks of a rule set. `FOUR` promises lines of four, which makes every shift of a `u64` a constant.
#[derive(Clone, Copy)]
pub(crate) struct Geometry<B, const FOUR: bool> {
    pub rules: Rules,
    pub board: B,
    pub bottom: B,
    /// The highest spare bit of each column.
    pub guard: B,
    /// The top row, and every second row below it.
    pub top_rows: B,
    /// The bits of a rough count of the lines through each cell, lowest first.
    pub reach: [B; 3],
}

impl<B: Bits, const FOUR: bool> Geometry<B, FOUR> {
    pub fn new(rules: Rules) -> Self {
        debug_assert!(!FOUR || rules.connect() == 4);
        let zero = B::ZERO;
        let mut this = Self { rules, board: zero, bottom: zero, guard: zero, top_rows: zero, reach: [zero; 3] };
        for column in 0..u32::from(rules.width()) {
            this.bottom = this.bottom | B::bit(column * this.stride());
        }
        this.guard = this.bottom.up(this.stride() - 1);
        this.board = this.bottom.up(rules.height().into()).minus(this.bottom);
        this.top_rows = (0..rules.height()).rev().step_by(2).fold(zero, |rows, row| rows | this.bottom.up(row.into()));
        let mut lines = [zero; 6];
        for step in this.steps() {
            let mut cells = this.line_starts(this.board, step);
            for _ in 0..this.connect() {
                lines.iter_mut().fold(cells, |carry, bit| {
                    *bit = *bit ^ carry;
                    carry & !*bit
                });
                cells = cells.up(step);
            }
        }
        let top = lines.iter().rposition(|bit| bit.any()).unwrap_or(0).max(2);
        this.reach = [lines[top - 2], lines[top - 1], lines[top]];
        this
    }

    #[inline(always)]
    pub fn stride(&self) -> u32 {
        if B::WORDS == 1 { 8 } else { u32::from(self.rules.height()) + 1 }
    }

    #[inline(always)]
    pub fn connect(&self) -> u32 {
        if FOUR { 4 } else { self.rules.connect().into() }
    }

    /// The shifts that go up, right, up to the right and down to the right.
    #[inline(always)]
    pub fn steps(&self) -> [u32; 4] {
        [1, self.stride(), self.stride() + 1, self.stride() - 1]
    }

    pub fn index(&self, cell: Cell) -> u32 {
        u32::from(cell.column() - 1) * self.stride() + u32::from(cell.row() - 1)
    }

    pub fn cell(&self, index: u32) -> Cell {
        Cell::new((index / self.stride()) as u8 + 1, (index % self.stride()) as u8 + 1)
    }

    /// The mover's discs, the opponent's, and the empty cells.
    pub fn cells(&self, position: &Position) -> [B; 3] {
        let [mine, theirs] = [position.mover(), position.mover().opponent()].map(|player| {
            let columns = position.columns(player).iter().rev();
            columns.fold(B::ZERO, |discs, &column| discs.up(self.stride()) | B::from(column))
        });
        [mine, theirs, self.board ^ mine ^ theirs]
    }

    /// The first cell of each line, in one direction, that lies wholly in `cells`.
    #[inline(always)]
    pub fn line_starts<W: Word>(&self, cells: W, step: u32) -> W {
        if FOUR {
            let pairs = cells & cells.down(step);
            return pairs & pairs.down(2 * step);
        }
        (1..self.connect()).fold(cells, |starts, _| cells & starts.down(step))
    }

    /// The cells of those lines.
    #[inline(always)]
    pub fn line_cells(&self, cells: B, step: u32) -> B {
        let starts = self.line_starts(cells, step);
        if FOUR {
            let pairs = starts | starts.up(step);
            return pairs | pairs.up(2 * step);
        }
        (1..self.connect()).fold(starts, |cells, _| starts | cells.up(step))
    }

    /// The whole of each column that has one of the cells.
    #[inline(always)]
    pub fn columns_of<W: Word<Bits = B>>(&self, cells: W) -> W {
        let guards = cells.plus(W::splat(self.guard.minus(self.bottom))) & W::splat(self.guard);
        guards.minus(guards.down(self.stride() - 1))
    }

    /// Not zero if `cells` hold a line.
    #[inline(always)]
    pub fn lines<W: Word>(&self, cells: W) -> W {
        let [a, b, c, d] = self.steps();
        self.line_starts(cells, a)
            | self.line_starts(cells, b)
            | self.line_starts(cells, c)
            | self.line_starts(cells, d)
    }

    /// The cells of `empty` that would complete a line of `discs`.
    #[inline(always)]
    pub fn threats<W: Word, const GRAVITY: bool>(&self, discs: W, empty: W) -> W {
        let [a, b, c, d] = self.steps();
        let vertical =
            if GRAVITY && FOUR { discs.up(1) & discs.up(2) & discs.up(3) } else { self.completions(discs, a) };
        (vertical | self.completions(discs, b) | self.completions(discs, c) | self.completions(discs, d)) & empty
    }

    #[inline(always)]
    fn completions<W: Word>(&self, discs: W, step: u32) -> W {
        let (behind, ahead) = (discs.up(step), discs.down(step));
        if FOUR {
            return behind & discs.up(2 * step) & (discs.up(3 * step) | ahead)
                | ahead & discs.down(2 * step) & (discs.down(3 * step) | behind);
        }
        // A cell completes a line if the run behind it and the run ahead of it are long enough together.
        let (mut run, mut found) = (behind, ahead);
        let mut runs_ahead = [ahead; 8];
        let most = self.connect() as usize - 1;
        for longer in &mut runs_ahead[2..=most] {
            found = (found & discs).down(step);
            *longer = found;
        }
        for length in 1..most {
            found = found | run & runs_ahead[most - length];
            run = (run & discs).up(step);
        }
        found | run
    }
}

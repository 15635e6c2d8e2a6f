//! Where a rule set's cells lie in an integer, and the lines that run through them.
//!
//! Columns follow each other from the lowest bit, each with its bottom cell first. Mostly a column has at least one
//! spare bit on top, which keeps a line from wrapping into the next column, and in a `u64` a column is a byte. A
//! [`Packed`](crate::word::Packed) board has no spare bits, and masks do their job: that is cheaper than a second word.

use std::any::Any;

use crate::Direction::{self, Falling, Horizontal, Rising, Vertical};
use crate::game::Cells;
use crate::word::{Bits, Word};
use crate::{Cell, Position, Rules};

/// The narrowest integer that holds a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    U64,
    /// Up to 64 cells, with gravity and lines of four.
    Packed,
    U128,
    U256,
}

impl Size {
    pub fn of(rules: Rules) -> Self {
        let fits_a_byte_a_column = rules.width() <= 8 && rules.height() < 8;
        let padded_bits = u32::from(rules.area() + rules.width());
        if fits_a_byte_a_column {
            Self::U64
        } else if rules.fits_one_word() && rules.gravity() && rules.connect() == 4 {
            Self::Packed
        } else if padded_bits <= u128::BITS {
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
    /// The highest bit of each column: a spare one, or on a packed board the top cell.
    pub guard: B,
    /// The top row, and every second row below it.
    pub top_rows: B,
    /// The cells that have three more above them, and those that have three more below.
    low_rows: B,
    high_rows: B,
    /// The bits of a rough count of the lines through each cell, lowest first, for the move order.
    pub reach: [B; 3],
}

/// The geometry of a searcher's last rules. Making one anew costs about as much as searching an easy endgame.
#[derive(Default)]
pub(crate) struct LastGeometry(Option<Box<dyn Any + Send + Sync>>);

impl LastGeometry {
    /// The geometry of these rules, with its `reach`.
    pub fn of<B: Bits, const FOUR: bool>(&mut self, rules: Rules) -> Geometry<B, FOUR> {
        if let Some(last) = &self.0
            && let Some(geometry) = last.downcast_ref::<Geometry<B, FOUR>>()
            && geometry.rules == rules
        {
            return *geometry;
        }
        let geometry = Geometry::new(rules).with_reach();
        self.0 = Some(Box::new(geometry));
        geometry
    }
}

impl<B: Bits, const FOUR: bool> Geometry<B, FOUR> {
    pub fn new(rules: Rules) -> Self {
        debug_assert!(if FOUR {
            rules.connect() == 4
        } else {
            B::PADDED
        });
        let zero = B::ZERO;
        let mut this = Self {
            rules,
            board: zero,
            bottom: zero,
            guard: zero,
            top_rows: zero,
            low_rows: zero,
            high_rows: zero,
            reach: [zero; 3],
        };
        for column in 0..u32::from(rules.width()) {
            this.bottom = this.bottom | B::bit(column * this.stride());
        }
        this.guard = this.bottom.up(this.stride() - 1);
        this.board = this.bottom.up(rules.height().into()).minus(this.bottom);
        this.top_rows = (0..rules.height())
            .rev()
            .step_by(2)
            .fold(zero, |rows, row| rows | this.bottom.up(row.into()));
        this.low_rows = this
            .bottom
            .up(u32::from(rules.height()) - 3)
            .minus(this.bottom);
        this.high_rows = this.low_rows.up(3);
        this
    }

    /// Fills in `reach`, which takes longer than all the rest.
    fn with_reach(mut self) -> Self {
        let mut lines = [B::ZERO; 6];
        for direction in Direction::ALL {
            let mut cells = self.line_starts(self.board, direction);
            for _ in 0..self.connect() {
                lines.iter_mut().fold(cells, |carry, bit| {
                    *bit = *bit ^ carry;
                    carry & !*bit
                });
                cells = cells.up(self.step(direction));
            }
        }
        let top = lines.iter().rposition(|bit| bit.any()).unwrap_or(0).max(2);
        self.reach = [lines[top - 2], lines[top - 1], lines[top]];
        self
    }

    #[inline(always)]
    pub fn stride(&self) -> u32 {
        if B::NARROW {
            8
        } else {
            u32::from(self.rules.height()) + u32::from(B::PADDED)
        }
    }

    #[inline(always)]
    pub fn connect(&self) -> u32 {
        if FOUR { 4 } else { self.rules.connect().into() }
    }

    /// The shift from one cell of a line to the next.
    #[inline(always)]
    pub fn step(&self, direction: Direction) -> u32 {
        match direction {
            Vertical => 1,
            Horizontal => self.stride(),
            Rising => self.stride() + 1,
            Falling => self.stride() - 1,
        }
    }

    /// The bits from which a line would not wrap into another column.
    #[inline(always)]
    pub fn may_start(&self, direction: Direction) -> B {
        match direction {
            Vertical | Rising if !B::PADDED => self.low_rows,
            Falling if !B::PADDED => self.high_rows,
            _ => !B::ZERO,
        }
    }

    /// The cell above each of these. Above a top cell is a spare bit, or nothing.
    #[inline(always)]
    pub fn above<W: Word<Bits = B>>(&self, cells: W) -> W {
        if B::PADDED {
            cells.up(1)
        } else {
            cells.up(1) & W::splat(!self.bottom)
        }
    }

    /// The cell below each of these. Below a bottom cell is a spare bit, or nothing.
    #[inline(always)]
    pub fn below<W: Word<Bits = B>>(&self, cells: W) -> W {
        if B::PADDED {
            cells.down(1)
        } else {
            cells.down(1) & W::splat(!self.guard)
        }
    }

    pub fn index(&self, cell: Cell) -> u32 {
        u32::from(cell.column() - 1) * self.stride() + u32::from(cell.row() - 1)
    }

    pub fn cell(&self, index: u32) -> Cell {
        Cell::new(
            (index / self.stride()) as u8 + 1,
            (index % self.stride()) as u8 + 1,
        )
    }

    /// The mover's discs, the opponent's, and the empty cells.
    pub fn cells(&self, position: &Position) -> [B; 3] {
        let mine = self.bits(position.discs_of(position.mover()));
        let theirs = self.bits(position.discs_of(position.mover().opponent()));
        [mine, theirs, self.board ^ mine ^ theirs]
    }

    fn bits(&self, cells: Cells) -> B {
        if B::NARROW {
            return B::from_words(|_| cells.to_column_bytes());
        }
        let from_the_right = (1..=self.rules.width()).rev();
        from_the_right.fold(B::ZERO, |bits, column| {
            bits.up(self.stride()) | B::from(cells.column(column))
        })
    }

    /// The first cell of each line, in one direction, that lies wholly in `cells`.
    #[inline(always)]
    pub fn line_starts<W: Word<Bits = B>>(&self, cells: W, direction: Direction) -> W {
        let step = self.step(direction);
        if FOUR {
            let pairs = cells & cells.down(step);
            return pairs & pairs.down(2 * step) & W::splat(self.may_start(direction));
        }
        (1..self.connect()).fold(cells, |starts, _| cells & starts.down(step))
    }

    /// The cells of every line that lies wholly in `cells`.
    #[inline(always)]
    pub fn line_cells(&self, cells: B) -> B {
        let mut all = B::ZERO;
        for direction in Direction::ALL {
            let starts = self.line_starts(cells, direction);
            let step = self.step(direction);
            let pairs = starts | starts.up(step);
            all = all
                | match FOUR {
                    true => pairs | pairs.up(2 * step),
                    false => (2..self.connect()).fold(pairs, |cells, _| starts | cells.up(step)),
                };
        }
        all
    }

    /// The whole of each column that has one of the cells.
    #[inline(always)]
    pub fn columns_of<W: Word<Bits = B>>(&self, cells: W) -> W {
        let guard = W::splat(self.guard);
        let under_guard = W::splat(self.guard.minus(self.bottom));
        let guards = guard
            & if B::PADDED {
                cells.plus(under_guard)
            } else {
                (cells & under_guard).plus(under_guard) | cells
            };
        let columns = guards.minus(guards.down(self.stride() - 1));
        if B::PADDED { columns } else { columns | guards }
    }

    /// Not zero if `cells` hold a line.
    #[inline(always)]
    pub fn lines<W: Word<Bits = B>>(&self, cells: W) -> W {
        self.line_starts(cells, Vertical)
            | self.line_starts(cells, Horizontal)
            | self.line_starts(cells, Rising)
            | self.line_starts(cells, Falling)
    }

    /// The cells of `empty` that would complete a line of `discs`.
    #[inline(always)]
    pub fn threats<W: Word<Bits = B>, const GRAVITY: bool>(&self, discs: W, empty: W) -> W {
        let across = self.step(Horizontal);
        let rising = self.step(Rising);
        let falling = self.step(Falling);
        let stacked = discs.up(1) & discs.up(2) & discs.up(3);
        if !B::PADDED {
            let may_rise = discs & W::splat(!self.guard);
            let may_fall = discs & W::splat(!self.bottom);
            let found = stacked & W::splat(self.high_rows)
                | packed_completions(discs, discs, across)
                | packed_completions(may_rise, may_fall, rising)
                | packed_completions(may_fall, may_rise, falling);
            return found & empty;
        }
        let vertical = if GRAVITY && FOUR {
            stacked
        } else {
            self.completions(discs, 1)
        };
        (vertical
            | self.completions(discs, across)
            | self.completions(discs, rising)
            | self.completions(discs, falling))
            & empty
    }

    #[inline(always)]
    fn completions<W: Word>(&self, discs: W, step: u32) -> W {
        let behind = discs.up(step);
        let ahead = discs.down(step);
        if FOUR {
            return behind & discs.up(2 * step) & (discs.up(3 * step) | ahead)
                | ahead & discs.down(2 * step) & (discs.down(3 * step) | behind);
        }
        // A cell completes a line if the run behind it and the run ahead of it are long enough together.
        let mut run = behind;
        let mut found = ahead;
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

/// The cells that complete a line of four, given the discs that can take a step forward, and back, without wrapping.
#[inline(always)]
fn packed_completions<W: Word>(forward: W, back: W, step: u32) -> W {
    let one_behind = forward.up(step);
    let one_ahead = back.down(step);
    let two_behind = (forward & one_behind).up(step);
    let two_ahead = (back & one_ahead).down(step);
    (forward & two_behind).up(step)
        | two_behind & one_ahead
        | one_behind & two_ahead
        | (back & two_ahead).down(step)
}

//! Rule sets: the size of the board, the length of a line, gravity, and the variations of the plain game.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use strum::{Display, VariantArray, VariantNames};

use super::{Cell, Cells, Player};
use crate::named::impl_names;
use crate::word::Bits;

/// A rule set with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Preset {
    /// 7×6.
    Standard,
    /// 6×5.
    Small,
    /// 8×7.
    Large,
    /// 7×6, where a disc may go on any empty cell.
    NoGravity,
    /// 7×6, where the left and right edges join.
    Cylinder,
    /// 7×6, where whoever completes a line loses.
    Misere,
    /// 9×6 with lines of five, where the outer columns start full.
    FiveInARow,
    /// 7×6, where a player may take their own disc out of the bottom row.
    PopOut,
}

impl_names!(Preset);

impl Preset {
    /// The rules that the name stands for.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Standard => Rules::STANDARD,
            Self::Small => Rules::SMALL,
            Self::Large => Rules::LARGE,
            Self::NoGravity => Rules::NO_GRAVITY,
            Self::Cylinder => Rules::CYLINDER,
            Self::Misere => Rules::MISERE,
            Self::FiveInARow => Rules::FIVE_IN_A_ROW,
            Self::PopOut => Rules::POP_OUT,
        }
    }
}

/// Why some numbers make no rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The width is outside [`Rules::SIDES`].
    #[error("width is {0}, but must be from 3 to 15")]
    Width(u8),
    /// The height is outside [`Rules::SIDES`].
    #[error("height is {0}, but must be from 3 to 15")]
    Height(u8),
    /// The length of a line is outside [`Rules::CONNECTS`], or does not fit the board.
    #[error("connect is {connect}, but must be from 3 to {most} on this board")]
    Connect {
        /// The length asked for.
        connect: u8,
        /// The longest that this board allows.
        most: u8,
    },
}

/// A valid rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) width: u8,
    pub(super) height: u8,
    pub(super) connect: u8,
    pub(super) gravity: bool,
    pub(super) wrap: bool,
    pub(super) misere: bool,
    pub(super) filled_sides: bool,
    pub(super) pop_out: bool,
    pub(super) blocked: Cells,
}

impl Rules {
    /// The widths and heights that a board may have.
    pub const SIDES: RangeInclusive<u8> = 3..=15;
    /// The lengths that a winning line may have.
    pub const CONNECTS: RangeInclusive<u8> = 3..=8;
    /// 7×6.
    pub const STANDARD: Self = Self {
        width: 7,
        height: 6,
        connect: 4,
        gravity: true,
        wrap: false,
        misere: false,
        filled_sides: false,
        pop_out: false,
        blocked: Cells::ZERO,
    };
    /// 6×5.
    pub const SMALL: Self = Self {
        width: 6,
        height: 5,
        ..Self::STANDARD
    };
    /// 8×7.
    pub const LARGE: Self = Self {
        width: 8,
        height: 7,
        ..Self::STANDARD
    };
    /// 7×6, where a disc may go on any empty cell.
    pub const NO_GRAVITY: Self = Self {
        gravity: false,
        ..Self::STANDARD
    };
    /// 7×6, where the left and right edges join.
    pub const CYLINDER: Self = Self {
        wrap: true,
        ..Self::STANDARD
    };
    /// 7×6, where whoever completes a line loses.
    pub const MISERE: Self = Self {
        misere: true,
        ..Self::STANDARD
    };
    /// 9×6 with lines of five, where the outer columns start full.
    pub const FIVE_IN_A_ROW: Self = Self {
        width: 9,
        connect: 5,
        filled_sides: true,
        ..Self::STANDARD
    };
    /// 7×6, where a player may take their own disc out of the bottom row.
    pub const POP_OUT: Self = Self {
        pop_out: true,
        ..Self::STANDARD
    };

    /// Checks the numbers and makes a plain rule set of them. [`varied`](Self::varied) makes the others.
    pub fn new(width: u8, height: u8, connect: u8, gravity: bool) -> Result<Self, RulesError> {
        if !Self::SIDES.contains(&width) {
            return Err(RulesError::Width(width));
        }
        if !Self::SIDES.contains(&height) {
            return Err(RulesError::Height(height));
        }
        let most = width.max(height).min(*Self::CONNECTS.end());
        if !(*Self::CONNECTS.start()..=most).contains(&connect) {
            return Err(RulesError::Connect { connect, most });
        }
        Ok(Self {
            width,
            height,
            connect,
            gravity,
            ..Self::STANDARD
        })
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The shortest run that ends the game.
    pub const fn connect(self) -> u8 {
        self.connect
    }

    /// Whether discs fall to the lowest empty cell of their column.
    pub const fn gravity(self) -> bool {
        self.gravity
    }

    /// Whether the left and right edges join.
    pub const fn wrap(self) -> bool {
        self.wrap
    }

    /// Whether whoever completes a line loses.
    pub const fn misere(self) -> bool {
        self.misere
    }

    /// Whether the outer columns start full.
    pub const fn filled_sides(self) -> bool {
        self.filled_sides
    }

    /// Whether a player may take their own disc out of the bottom row.
    pub const fn pop_out(self) -> bool {
        self.pop_out
    }

    /// Whether any cell is blocked.
    pub fn has_blocked_cells(self) -> bool {
        !self.blocked.is_empty()
    }

    /// Whether nobody may use the cell.
    pub fn is_blocked(self, cell: Cell) -> bool {
        self.contains(cell) && self.blocked.contains(cell.into())
    }

    /// Whether it has none of the [variations](Self::variations). Books and networks are for such rules alone.
    pub fn is_plain(self) -> bool {
        self.plays_plainly() && !self.filled_sides
    }

    /// Whether its lines, moves and endings are those of the plain game, whatever position it starts from.
    pub fn plays_plainly(self) -> bool {
        !(self.wrap || self.misere || self.pop_out || self.has_blocked_cells())
    }

    /// Whether a line wins the game for its owner.
    pub fn lines_win(self) -> bool {
        self.variant().lines_win()
    }

    /// Whether a disc stays where it is played, so that threats only accumulate and the board fills up.
    pub fn discs_stay(self) -> bool {
        self.variant().discs_stay()
    }

    /// Whether answering in the same column gives a player every second row, and that is worth having: the ground of
    /// claimeven, and of odd and even threats.
    pub fn has_row_parity(self) -> bool {
        self.gravity && self.lines_win() && self.discs_stay() && !self.has_blocked_cells()
    }

    /// Whether a bit for each cell fits a `u64`.
    pub(crate) fn fits_one_word(self) -> bool {
        u32::from(self.area()) <= u64::BITS
    }

    /// The number of cells, blocked ones included.
    pub const fn area(self) -> u8 {
        self.width * self.height
    }

    /// The ply at which a game ends at the latest, from which scores are counted.
    pub fn length(self) -> u8 {
        self.variant().length(self)
    }

    /// The most legal moves that a position can have.
    pub fn most_moves(self) -> u8 {
        let placements = if self.gravity {
            self.width
        } else {
            self.area()
        };
        if self.discs_stay() {
            placements
        } else {
            placements + self.width
        }
    }

    /// The discs that are on the board before the first move. In filled sides the first player has the odd rows on
    /// the left and the even rows on the right.
    pub fn starting_discs(self) -> impl Iterator<Item = (Cell, Player)> {
        let filled_rows = if self.filled_sides { self.height } else { 0 };
        (1..=filled_rows).flat_map(move |row| {
            let left = if row % 2 == 1 {
                Player::First
            } else {
                Player::Second
            };
            [
                (Cell::new(1, row), left),
                (Cell::new(self.width, row), left.opponent()),
            ]
        })
    }

    /// The preset that these values match.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL
            .into_iter()
            .find(|preset| preset.rules() == self)
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() >= 1
            && cell.column() <= self.width
            && cell.row() >= 1
            && cell.row() <= self.height
    }

    /// Whether the cell is on the board and not blocked.
    pub fn is_usable(self, cell: Cell) -> bool {
        self.contains(cell) && !self.blocked.contains(cell.into())
    }

    /// With gravity, the cell that a disc on this one makes playable: the next one up that is not blocked.
    pub fn above(self, cell: Cell) -> Option<Cell> {
        let mut higher = (cell.row() + 1..=self.height).map(|row| Cell::new(cell.column(), row));
        higher
            .find(|&above| self.is_usable(above))
            .filter(|_| self.gravity && !cell.is_pop())
    }

    /// With gravity, the cell that a disc on this one rests on: the next one down that is not blocked.
    pub fn below(self, cell: Cell) -> Option<Cell> {
        let mut lower = (1..cell.row())
            .rev()
            .map(|row| Cell::new(cell.column(), row));
        lower
            .find(|&below| self.is_usable(below))
            .filter(|_| self.gravity)
    }

    /// Every cell, blocked ones included, by column and then row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.width)
            .flat_map(move |column| (1..=self.height).map(move |row| Cell::new(column, row)))
    }

    /// The place of a cell of this board in reading order, top row first, from 0.
    pub const fn index(self, cell: Cell) -> u8 {
        (self.height - cell.row()) * self.width + cell.column() - 1
    }

    /// The place of a cell of this board in the mirror image.
    pub const fn mirror(self, cell: Cell) -> Cell {
        cell.in_column(self.width + 1 - cell.column())
    }

    /// The order of equally good moves: nearest the middle column (without gravity, the board's middle, as the crow
    /// flies), then the lower column, then the lower row. Every drop comes before every pop.
    pub fn tie_order(self, a: Cell, b: Cell) -> Ordering {
        let off_centre = |place: u8, side: u8| (2 * i32::from(place) - i32::from(side) - 1).pow(2);
        let distance = |cell: Cell| {
            off_centre(cell.column(), self.width)
                + if self.gravity {
                    0
                } else {
                    off_centre(cell.row(), self.height)
                }
        };
        (a.is_pop(), distance(a), a).cmp(&(b.is_pop(), distance(b), b))
    }

    /// Puts moves in [`Rules::tie_order`].
    pub(crate) fn sort_in_tie_order(self, moves: &mut [Cell]) {
        moves.sort_unstable_by(|&a, &b| self.tie_order(a, b));
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

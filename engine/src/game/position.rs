//! A position and the moves that the rules allow in it.

use std::array;

use super::{Cell, Cells, Player, Rules};

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// There are moves to make.
    InProgress,
    /// The player has won.
    Won(Player),
    /// No move is left, and nobody has a line.
    Draw,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The cell is not on the board.
    #[error("the cell is off the board")]
    OffBoard,
    /// The cell has a disc, or is blocked.
    #[error("the cell is taken")]
    Taken,
    /// With gravity, the cell below is empty.
    #[error("the cell below is empty")]
    Floating,
    /// The rules have no pops, or the column's bottom disc is not the mover's.
    #[error("the mover has no disc to pop there")]
    CannotPop,
}

/// The discs on a board, without the order that they came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    discs: [Cells; 2],
    ply: u8,
    /// [`Rules::length`], which every score needs.
    length: u8,
    status: Status,
}

impl Position {
    /// The start of a game: an empty board, but for any filled sides.
    pub fn new(rules: Rules) -> Self {
        let mut position = Self::with_discs(rules, rules.starting_discs());
        position.conclude(None);
        position
    }

    /// Sets up all the discs, on distinct usable cells. The caller has checked that a game can reach them.
    pub(crate) fn from_discs_unchecked(
        rules: Rules,
        discs: impl IntoIterator<Item = (Cell, Player)>,
    ) -> Self {
        let mut position = Self::with_discs(rules, discs);
        position.conclude(position.line_owner(position.mover().opponent()));
        position
    }

    fn with_discs(rules: Rules, discs: impl IntoIterator<Item = (Cell, Player)>) -> Self {
        let mut position = Self {
            rules,
            discs: Default::default(),
            ply: 0,
            length: rules.length(),
            status: Status::InProgress,
        };
        for (cell, player) in discs {
            position.discs[player as usize].insert(cell.into());
            position.ply += 1;
        }
        position
    }

    /// The rules of this game.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The discs that the game started with, plus the moves since. Without pops that is the number of discs.
    pub const fn ply(&self) -> u8 {
        self.ply
    }

    /// The most moves that the game can still last.
    pub const fn plies_left(&self) -> u8 {
        self.length.saturating_sub(self.ply)
    }

    /// The number of cells that have no disc and are not blocked.
    pub fn empty_cells(&self) -> u8 {
        self.rules.area() - self.taken().len()
    }

    /// Whether the game goes on, and how it ended.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.status != Status::InProgress
    }

    /// Whether the board is full and the game goes on, so that the mover may claim a draw. A repetition allows that
    /// too, but only a game knows its history.
    pub fn can_claim_draw(&self) -> bool {
        !self.is_over() && self.is_full_early()
    }

    /// Whether the board is full although the game has plies left.
    fn is_full_early(&self) -> bool {
        !self.rules.discs_stay() && self.empty_cells() == 0
    }

    /// Whether the other position has the same discs, whatever its ply. The same player is then to move.
    pub fn repeats(&self, other: &Self) -> bool {
        self.discs == other.discs
    }

    /// The player who moves next, or would if the game were not over.
    pub const fn mover(&self) -> Player {
        Player::BOTH[self.ply as usize % 2]
    }

    /// Whose disc is on the cell. A cell off the board has none.
    pub fn at(&self, cell: Cell) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| self.holds(player, cell))
    }

    /// Every disc, by column and then row.
    pub fn discs(&self) -> impl Iterator<Item = (Cell, Player)> {
        let [first, second] = self.discs;
        let owner = move |spot| {
            if first.contains(spot) {
                Player::First
            } else {
                Player::Second
            }
        };
        (first | second)
            .spots()
            .map(move |spot| (spot.into(), owner(spot)))
    }

    /// The lowest empty cell of a column, unless the column is full or off the board.
    #[inline]
    pub fn free_cell(&self, column: u8) -> Option<Cell> {
        if !(1..=self.rules.width()).contains(&column) {
            return None;
        }
        let row = self.taken().column(column).trailing_ones() as u8 + 1;
        Some(Cell::new(column, row)).filter(|&cell| self.rules.contains(cell))
    }

    /// Whether the mover could make the move now, were the game not over.
    pub fn is_playable(&self, cell: Cell) -> bool {
        self.check_move(cell).is_ok()
    }

    /// The legal moves, by column and then row, so that a pop comes before its column's drop. A finished game has none.
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.moves_of(self.mover())
    }

    /// The legal moves, were it the player's turn.
    pub(super) fn moves_of(&self, player: Player) -> Vec<Cell> {
        if self.is_over() {
            return Vec::new();
        }
        if !self.rules.gravity() {
            let taken = self.taken();
            return self
                .rules
                .cells()
                .filter(|&cell| !taken.contains(cell.into()))
                .collect();
        }
        let pops = self.pops_of(player);
        let mut moves = Vec::with_capacity(self.rules.width().into());
        for column in 1..=self.rules.width() {
            let pop = Cell::pop(column);
            if pops.contains(pop.into()) {
                moves.push(pop);
            }
            if let Some(drop) = self.free_cell(column) {
                moves.push(drop);
            }
        }
        moves
    }

    /// Makes the mover's move.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.check_move(cell)?;
        *self = self.after_unchecked(cell);
        Ok(())
    }

    /// The position after a move.
    pub fn after(&self, cell: Cell) -> Result<Self, IllegalMove> {
        let mut next = *self;
        next.play(cell)?;
        Ok(next)
    }

    /// The position after one of [`legal_moves`](Self::legal_moves).
    pub(crate) fn after_unchecked(&self, cell: Cell) -> Self {
        self.after_move_of(self.mover(), cell)
    }

    pub(super) fn after_move_of(&self, player: Player, cell: Cell) -> Self {
        let mut next = Self {
            ply: self.ply + 1,
            ..*self
        };
        let line_owner = if cell.is_pop() {
            next.discs = self
                .discs
                .map(|discs| discs.with_column_lowered(cell.column()));
            next.line_owner(player)
        } else {
            next.discs[player as usize].insert(cell.into());
            self.completes_line(cell, player).then_some(player)
        };
        next.conclude(line_owner);
        next
    }

    /// The position with left and right swapped, its blocked cells included.
    pub fn mirrored(&self) -> Self {
        let mirror = |cells: Cells| cells.mirrored(self.rules.width());
        let rules = Rules {
            blocked: mirror(self.rules.blocked),
            ..self.rules
        };
        Self {
            rules,
            discs: self.discs.map(mirror),
            ..*self
        }
    }

    /// Whether the position is its own mirror image.
    pub(crate) fn is_symmetric(&self) -> bool {
        let is_own_image = |cells: Cells| cells.mirrored(self.rules.width()) == cells;
        self.discs.into_iter().all(is_own_image) && is_own_image(self.rules.blocked)
    }

    /// The one position that stands for this one and its mirror image, and whether that is the image.
    pub fn canonical(&self) -> (Self, bool) {
        let order = |position: &Self| {
            (
                Player::BOTH.map(|player| position.columns(player)),
                position.rules.blocked,
            )
        };
        let image = self.mirrored();
        if order(&image) < order(self) {
            (image, true)
        } else {
            (*self, false)
        }
    }

    pub(crate) fn discs_of(&self, player: Player) -> Cells {
        self.discs[player as usize]
    }

    /// The player's discs: for each column a bit for each row, the lowest for row 1. Those past the board are zero.
    fn columns(&self, player: Player) -> [u16; 15] {
        array::from_fn(|place| self.discs_of(player).column(place as u8 + 1))
    }

    pub(crate) fn holds(&self, player: Player, cell: Cell) -> bool {
        self.rules.contains(cell)
            && self
                .discs_of(player)
                .contains(Cell::new(cell.column(), cell.row()).into())
    }

    /// The cells that have a disc or are blocked.
    fn taken(&self) -> Cells {
        self.discs[0] | self.discs[1] | self.rules.blocked
    }

    fn pops_of(&self, player: Player) -> Cells {
        self.rules.variant().pops(self.discs_of(player))
    }

    fn check_move(&self, cell: Cell) -> Result<(), IllegalMove> {
        if !self.rules.contains(cell) {
            Err(IllegalMove::OffBoard)
        } else if cell.is_pop() {
            let is_allowed = self.pops_of(self.mover()).contains(cell.into());
            is_allowed.then_some(()).ok_or(IllegalMove::CannotPop)
        } else if self.taken().contains(cell.into()) {
            Err(IllegalMove::Taken)
        } else if self.rules.gravity() && self.free_cell(cell.column()) != Some(cell) {
            Err(IllegalMove::Floating)
        } else {
            Ok(())
        }
    }

    /// Whose line ends the game. If a pop has made one for each player, the one that counts is the last mover's.
    fn line_owner(&self, last_mover: Player) -> Option<Player> {
        [last_mover, last_mover.opponent()]
            .into_iter()
            .find(|&player| self.has_line(player))
    }

    fn conclude(&mut self, line_owner: Option<Player>) {
        let has_no_move = self.is_full_early() && self.pops_of(self.mover()).is_empty();
        self.status = match line_owner {
            Some(owner) if self.rules.lines_win() => Status::Won(owner),
            Some(owner) => Status::Won(owner.opponent()),
            None if has_no_move || self.plies_left() == 0 => Status::Draw,
            None => Status::InProgress,
        };
    }
}

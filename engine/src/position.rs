//! A position and the moves that the rules allow in it.

use crate::{Cell, Player, Rules};

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// There are moves to make.
    InProgress,
    /// The player has a line.
    Won(Player),
    /// The board is full and has no line.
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
    /// The cell has a disc.
    #[error("the cell is taken")]
    Taken,
    /// With gravity, the cell below is empty.
    #[error("the cell below is empty")]
    Floating,
}

/// The discs on a board, without the order that they came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    /// For each player and column, a bit for each row, the lowest for row 1.
    columns: [[u16; 15]; 2],
    ply: u8,
    status: Status,
}

impl Position {
    /// The empty board.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            columns: [[0; 15]; 2],
            ply: 0,
            status: Status::InProgress,
        }
    }

    /// Sets up discs on distinct cells of the board. The caller has checked that a game can reach them.
    pub(crate) fn from_discs_unchecked(
        rules: Rules,
        discs: impl IntoIterator<Item = (Cell, Player)>,
    ) -> Self {
        let mut position = Self::new(rules);
        for (cell, player) in discs {
            position.put(cell, player);
        }
        let winner = position
            .discs()
            .find(|&(cell, player)| position.completes_line(cell, player));
        position.conclude(winner.map(|(_, player)| player));
        position
    }

    /// The rules of this game.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of discs on the board.
    pub const fn ply(&self) -> u8 {
        self.ply
    }

    /// Whether the game goes on, and how it ended.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.status != Status::InProgress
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
        self.rules
            .cells()
            .filter_map(|cell| Some((cell, self.at(cell)?)))
    }

    /// The lowest empty cell of a column, unless the column is full or off the board.
    pub fn free_cell(&self, column: u8) -> Option<Cell> {
        let place = usize::from(column.checked_sub(1)?);
        let taken = self.columns[0].get(place)? | self.columns[1][place];
        Some(Cell::new(column, taken.trailing_ones() as u8 + 1))
            .filter(|&cell| self.rules.contains(cell))
    }

    /// Whether a disc could rest on the cell now, were the game not over.
    pub fn is_playable(&self, cell: Cell) -> bool {
        self.check_cell(cell).is_ok()
    }

    /// The legal moves, by column and then row. A finished game has none.
    pub fn legal_moves(&self) -> Vec<Cell> {
        if self.is_over() {
            Vec::new()
        } else if self.rules.gravity() {
            (1..=self.rules.width())
                .filter_map(|column| self.free_cell(column))
                .collect()
        } else {
            self.rules
                .cells()
                .filter(|&cell| self.at(cell).is_none())
                .collect()
        }
    }

    /// Plays the mover's disc on the cell.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.check_cell(cell)?;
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
        let mut next = *self;
        let mover = self.mover();
        next.put(cell, mover);
        next.conclude(self.completes_line(cell, mover).then_some(mover));
        next
    }

    /// The same discs with left and right swapped.
    pub fn mirrored(&self) -> Self {
        let mut image = *self;
        for columns in &mut image.columns {
            columns[..usize::from(self.rules.width())].reverse();
        }
        image
    }

    /// The one position that stands for this one and its mirror image, and whether that is the image.
    pub fn canonical(&self) -> (Self, bool) {
        let image = self.mirrored();
        if image.columns < self.columns {
            (image, true)
        } else {
            (*self, false)
        }
    }

    /// The player's discs: for each column a bit for each row, the lowest for row 1.
    pub(crate) fn columns(&self, player: Player) -> &[u16] {
        &self.columns[player as usize][..usize::from(self.rules.width())]
    }

    pub(crate) fn holds(&self, player: Player, cell: Cell) -> bool {
        self.rules.contains(cell)
            && self.columns(player)[usize::from(cell.column() - 1)] >> (cell.row() - 1) & 1 == 1
    }

    fn check_cell(&self, cell: Cell) -> Result<(), IllegalMove> {
        if !self.rules.contains(cell) {
            Err(IllegalMove::OffBoard)
        } else if self.at(cell).is_some() {
            Err(IllegalMove::Taken)
        } else if self.rules.gravity() && self.free_cell(cell.column()) != Some(cell) {
            Err(IllegalMove::Floating)
        } else {
            Ok(())
        }
    }

    fn put(&mut self, cell: Cell, player: Player) {
        self.columns[player as usize][usize::from(cell.column() - 1)] |= 1 << (cell.row() - 1);
        self.ply += 1;
    }

    fn conclude(&mut self, winner: Option<Player>) {
        self.status = match winner {
            Some(player) => Status::Won(player),
            None if self.ply == self.rules.area() => Status::Draw,
            None => Status::InProgress,
        };
    }
}

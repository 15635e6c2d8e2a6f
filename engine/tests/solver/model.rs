//! The rules of every variant, written as plainly as possible and with no code of the engine's.

use std::collections::HashMap;

use fourcast_engine::{Cell, Player, Rules, Status};

const POP_OUT_LENGTH: i32 = 200;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Square {
    Empty,
    Blocked,
    Disc(Player),
}

#[derive(Clone)]
pub struct Model {
    rules: Rules,
    /// Each column from the bottom up.
    columns: Vec<Vec<Square>>,
    ply: i32,
}

/// The scores found so far, by the squares, the ply, and the ply at which the search stops.
pub type Memo = HashMap<(Vec<Vec<Square>>, i32, i32), i8>;

impl Model {
    pub fn new(rules: Rules) -> Self {
        let square = |column: u8, row: u8| {
            let is_side = rules.filled_sides() && (column == 1 || column == rules.width());
            match (is_side, (row % 2 == 1) == (column == 1)) {
                (true, true) => Square::Disc(Player::First),
                (true, false) => Square::Disc(Player::Second),
                _ if rules.is_blocked(Cell::new(column, row)) => Square::Blocked,
                _ => Square::Empty,
            }
        };
        let column = |column| {
            (1..=rules.height())
                .map(|row| square(column, row))
                .collect()
        };
        let ply = if rules.filled_sides() {
            2 * i32::from(rules.height())
        } else {
            0
        };
        Self {
            rules,
            columns: (1..=rules.width()).map(column).collect(),
            ply,
        }
    }

    fn mover(&self) -> Player {
        Player::BOTH[self.ply as usize % 2]
    }

    fn length(&self) -> i32 {
        let usable = self
            .columns
            .iter()
            .flatten()
            .filter(|&&square| square != Square::Blocked);
        if self.rules.pop_out() {
            POP_OUT_LENGTH
        } else {
            usable.count() as i32
        }
    }

    pub fn moves(&self) -> Vec<Cell> {
        let mut moves = Vec::new();
        for (column, squares) in (1..).zip(&self.columns) {
            if self.rules.pop_out() && squares[0] == Square::Disc(self.mover()) {
                moves.push(Cell::pop(column));
            }
            let empty = (1..)
                .zip(squares)
                .filter(|&(_, &square)| square == Square::Empty);
            let most = if self.rules.gravity() { 1 } else { usize::MAX };
            moves.extend(empty.take(most).map(|(row, _)| Cell::new(column, row)));
        }
        moves
    }

    pub fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        let squares = &mut next.columns[usize::from(cell.column() - 1)];
        if cell.is_pop() {
            squares.remove(0);
            squares.push(Square::Empty);
        } else {
            squares[usize::from(cell.row() - 1)] = Square::Disc(self.mover());
        }
        next.ply += 1;
        next
    }

    /// The player's discs that are in a line, by column and then row.
    pub fn discs_in_lines(&self, player: Player) -> Vec<Cell> {
        let own = |column: i32, row: i32| {
            let column = if self.rules.wrap() {
                column % i32::from(self.rules.width())
            } else {
                column
            };
            let square = self
                .columns
                .get(column as usize)?
                .get(usize::try_from(row).ok()?)?;
            (*square == Square::Disc(player)).then(|| Cell::new(column as u8 + 1, row as u8 + 1))
        };
        let mut found = Vec::new();
        for start in self.rules.cells() {
            let [column, row] = [start.column(), start.row()].map(|place| i32::from(place) - 1);
            for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let line = (0..self.rules.connect().into())
                    .map(|steps| own(column + steps * right, row + steps * up));
                if line.clone().all(|cell| cell.is_some()) {
                    found.extend(line.flatten());
                }
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    pub fn line_owner(&self) -> Option<Player> {
        let last_mover_first = [self.mover().opponent(), self.mover()];
        last_mover_first
            .into_iter()
            .find(|&player| !self.discs_in_lines(player).is_empty())
    }

    pub fn status(&self) -> Status {
        match self.line_owner() {
            Some(owner) if self.rules.misere() => Status::Won(owner.opponent()),
            Some(owner) => Status::Won(owner),
            None if self.ply == self.length() || self.moves().is_empty() => Status::Draw,
            None => Status::InProgress,
        }
    }

    /// The score by minimax, where a game that lasts over `plies` more counts as a draw.
    pub fn score(&self, plies: i32, memo: &mut Memo) -> i8 {
        let key = (
            self.columns.clone(),
            self.ply,
            self.length().min(self.ply + plies),
        );
        if let Some(&score) = memo.get(&key) {
            return score;
        }
        let winners_score = ((self.length() + 2 - self.ply) / 2) as i8;
        let score = match self.status() {
            Status::Won(winner) if winner == self.mover() => winners_score,
            Status::Won(_) => -winners_score,
            Status::InProgress if plies > 0 => {
                let moves = self.moves();
                let claim = moves.iter().all(|cell| cell.is_pop()).then_some(0);
                let scores = moves
                    .iter()
                    .map(|&cell| -self.after(cell).score(plies - 1, memo));
                scores.chain(claim).max().unwrap()
            }
            _ => 0,
        };
        memo.insert(key, score);
        score
    }
}

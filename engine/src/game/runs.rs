//! Runs of discs in a position: the lines that ended the game, and the cells that would complete one.

use std::iter;

use super::{Cell, Cells, Direction, Lines, Player, Position, Status};

/// A maximal run of one player's discs that is long enough to end the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WinningLine {
    /// The way that it runs.
    pub direction: Direction,
    /// Its cells, from left to right or up the column. A run across a joined edge goes on in column 1.
    pub cells: Vec<Cell>,
}

impl Position {
    /// Whether the player's disc on the cell would be part of a line.
    pub fn completes_line(&self, cell: Cell, player: Player) -> bool {
        if !self.rules().contains(cell) {
            return false;
        }
        let mut discs = self.discs_of(player);
        discs.insert(cell.into());
        Lines::of(self.rules())
            .through(cell.into())
            .any(|line| line.missing(discs).is_empty())
    }

    /// Whether the player's discs hold a line.
    pub fn has_line(&self, player: Player) -> bool {
        let discs = self.discs_of(player);
        Lines::of(self.rules())
            .all()
            .iter()
            .any(|line| line.missing(discs).is_empty())
    }

    /// The empty cells that would complete a line for the player, playable or not, by column and then row.
    pub fn threats(&self, player: Player) -> Vec<Cell> {
        let discs = self.discs_of(player);
        let lines = Lines::of(self.rules());
        let gaps = lines.all().iter().map(|line| line.missing(discs));
        let last_gaps = gaps
            .filter(|gap| gap.is_single())
            .fold(Cells::default(), |all, gap| all | gap);
        (last_gaps & !self.discs_of(player.opponent())).to_vec()
    }

    /// The moves that would win at once, were it the player's turn, by column and then row.
    pub fn winning_moves(&self, player: Player) -> Vec<Cell> {
        let mut moves = self.moves_of(player);
        moves.retain(|&cell| self.after_move_of(player, cell).status() == Status::Won(player));
        moves
    }

    /// Every run that ended the game, once each. In misère they are the loser's.
    pub fn winning_lines(&self) -> Vec<WinningLine> {
        let Status::Won(winner) = self.status() else {
            return Vec::new();
        };
        let rules = self.rules();
        let owner = if rules.lines_win() {
            winner
        } else {
            winner.opponent()
        };
        let mut runs = Vec::new();
        for line in Lines::of(rules)
            .all()
            .iter()
            .filter(|line| line.missing(self.discs_of(owner)).is_empty())
        {
            let direction = line.direction;
            let [start, _] = line.ends();
            let (behind, _) = self.run_around(start, owner, direction);
            // A row that goes all the way round a cylinder has no first cell, so it is listed from column 1.
            let is_ring = direction == Direction::Horizontal && behind + 1 == rules.width();
            if behind == 0 || is_ring && start.column() == 1 && rules.wrap() {
                let cells = iter::once(start)
                    .chain(self.run_beside(start, owner, direction, 1))
                    .collect();
                runs.push(WinningLine { direction, cells });
            }
        }
        runs
    }

    /// How many of the player's discs adjoin the cell without a gap, behind it and ahead of it.
    pub(crate) fn run_around(&self, cell: Cell, player: Player, direction: Direction) -> (u8, u8) {
        let count = |sign| self.run_beside(cell, player, direction, sign).count() as u8;
        (count(-1), count(1))
    }

    /// The player's discs that follow the cell without a gap, ahead of it or, with a `sign` of −1, behind it.
    fn run_beside(
        &self,
        cell: Cell,
        player: Player,
        direction: Direction,
        sign: i8,
    ) -> impl Iterator<Item = Cell> {
        let step = move |&from: &Cell| self.rules().neighbour(from, direction, sign);
        iter::successors(step(&cell), step)
            .take_while(move |&next| next != cell && self.holds(player, next))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rules, Variations};

    /// The winning runs of a cylinder on which the first player has these columns of the bottom row.
    fn runs(columns: &[u8]) -> Vec<Vec<u8>> {
        let wrap = Variations {
            wrap: true,
            ..Variations::default()
        };
        let discs = columns
            .iter()
            .map(|&column| (Cell::new(column, 1), Player::First));
        let position =
            Position::from_discs_unchecked(Rules::STANDARD.varied(&wrap).unwrap(), discs);
        let columns_of = |line: WinningLine| line.cells.iter().map(|cell| cell.column()).collect();
        position
            .winning_lines()
            .into_iter()
            .map(columns_of)
            .collect()
    }

    #[test]
    fn a_run_across_the_joined_edge_is_listed_once_and_in_order() {
        assert_eq!(runs(&[1, 2, 5, 6, 7]), [[5, 6, 7, 1, 2]]);
        assert_eq!(runs(&[1, 2, 3, 4, 5, 6, 7]), [[1, 2, 3, 4, 5, 6, 7]]);
    }
}

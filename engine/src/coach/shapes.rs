//! The lines that a player can still complete, and the discs in them.

use crate::{Cell, Direction, Player, Position};

/// `connect` cells in a row.
#[derive(Clone, Copy)]
pub(super) struct Line {
    start: Cell,
    direction: Direction,
    length: i8,
}

impl Line {
    fn at(self, steps: i8) -> Cell {
        let (right, up) = self.direction.step();
        self.start.offset(steps * right, steps * up)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |steps| self.at(steps))
    }

    pub fn ends(self) -> [Cell; 2] {
        [self.start, self.at(self.length - 1)]
    }

    fn is_open(self, position: &Position, player: Player) -> bool {
        self.ends()
            .into_iter()
            .all(|end| position.rules().contains(end))
            && !self
                .cells()
                .any(|cell| position.holds(player.opponent(), cell))
    }
}

/// Every line in which the player's opponent has no disc.
pub(super) fn open_lines(position: &Position, player: Player) -> impl Iterator<Item = Line> {
    let length = position.rules().connect() as i8;
    let from = move |start| {
        Direction::ALL.map(|direction| Line {
            start,
            direction,
            length,
        })
    };
    position
        .rules()
        .cells()
        .flat_map(from)
        .filter(move |line| line.is_open(position, player))
}

/// Those of them that run through the cell.
pub(super) fn open_lines_through(
    position: &Position,
    cell: Cell,
    player: Player,
) -> impl Iterator<Item = Line> {
    let length = position.rules().connect() as i8;
    let along = move |direction| {
        let from_cell = Line {
            start: cell,
            direction,
            length,
        };
        (0..length).map(move |back| Line {
            start: from_cell.at(-back),
            ..from_cell
        })
    };
    Direction::ALL
        .into_iter()
        .flat_map(along)
        .filter(move |line| line.is_open(position, player))
}

/// A player's discs in the open lines through an empty cell.
#[derive(Default)]
pub(super) struct Partners {
    /// By column and then row.
    pub discs: Vec<Cell>,
    /// The ways that those lines run.
    pub directions: Vec<Direction>,
}

impl Partners {
    /// In the lines that hold at least `least` of the player's discs, and at least one.
    pub fn of(position: &Position, cell: Cell, player: Player, least: u8) -> Self {
        let mut partners = Self::default();
        for line in open_lines_through(position, cell, player) {
            let discs = || line.cells().filter(|&cell| position.holds(player, cell));
            if discs().count() >= usize::from(least.max(1)) {
                partners.discs.extend(discs());
                partners.directions.push(line.direction);
            }
        }
        partners.discs.sort_unstable();
        partners.discs.dedup();
        partners.directions.dedup();
        partners
    }

    /// In the lines that hold the most of the player's discs, with that number.
    pub fn strongest(position: &Position, cell: Cell, player: Player) -> (Self, u8) {
        let count = |line: Line| {
            line.cells()
                .filter(|&cell| position.holds(player, cell))
                .count() as u8
        };
        let most = open_lines_through(position, cell, player)
            .map(count)
            .max()
            .unwrap_or(0);
        (Self::of(position, cell, player, most), most)
    }

    /// How a sentence calls the lines.
    pub fn shape(&self) -> &'static str {
        match self.directions[..] {
            [Direction::Horizontal] => "row",
            [Direction::Vertical] => "column",
            [_] => "diagonal",
            _ => "several",
        }
    }
}

/// With four to connect: each run of five through the cell whose ends are empty and whose middle three are open to the
/// player, as its ends and the player's discs in it. With three discs it is an open three, and with two an open two.
pub(super) fn open_runs(
    position: &Position,
    cell: Cell,
    player: Player,
) -> impl Iterator<Item = ([Cell; 2], Vec<Cell>)> {
    let along = move |direction| {
        let from_cell = Line {
            start: cell,
            direction,
            length: 5,
        };
        (0..5).map(move |back| Line {
            start: from_cell.at(-back),
            ..from_cell
        })
    };
    let is_open = move |run: &Line| {
        position.rules().connect() == 4
            && run.is_open(position, player)
            && run.ends().into_iter().all(|end| position.at(end).is_none())
    };
    let runs = Direction::ALL.into_iter().flat_map(along).filter(is_open);
    runs.map(move |run| {
        (
            run.ends(),
            run.cells()
                .filter(|&cell| position.holds(player, cell))
                .collect(),
        )
    })
}

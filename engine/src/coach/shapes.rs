//! The lines that a player can still complete, and the discs in them.

use std::iter;

use crate::game::{Line, Lines};
use crate::{Cell, Direction, Player, Position};

fn is_open(line: &Line, position: &Position, player: Player) -> bool {
    (line.mask & position.discs_of(player.opponent())).is_empty()
}

/// Every line in which the player's opponent has no disc.
pub(super) fn open_lines(position: &Position, player: Player) -> impl Iterator<Item = Line> {
    let mut lines = Lines::of(position.rules()).all().to_vec();
    lines.retain(|line| is_open(line, position, player));
    lines.into_iter()
}

/// Those of them that run through the cell.
pub(super) fn open_lines_through(
    position: &Position,
    cell: Cell,
    player: Player,
) -> impl Iterator<Item = Line> {
    let mut lines: Vec<Line> = Lines::of(position.rules())
        .through(cell.into())
        .copied()
        .collect();
    lines.retain(|line| is_open(line, position, player));
    lines.into_iter()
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
    let rules = position.rules();
    let along = move |direction| {
        let starts = iter::successors(Some(cell), move |&from| {
            rules.neighbour(from, direction, -1)
        });
        starts
            .take(5)
            .filter_map(move |start| Line::starting_at(rules, start, direction, 5))
    };
    let has_open_ends = move |run: &Line| {
        position.rules().connect() == 4
            && is_open(run, position, player)
            && run.ends().into_iter().all(|end| position.at(end).is_none())
    };
    let runs = Direction::ALL
        .into_iter()
        .flat_map(along)
        .filter(has_open_ends);
    runs.map(move |run| {
        (
            run.ends(),
            run.cells()
                .filter(|&cell| position.holds(player, cell))
                .collect(),
        )
    })
}

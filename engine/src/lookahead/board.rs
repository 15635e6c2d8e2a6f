//! A position that keeps its open lines, threats and hash up to date as discs come and go.

use super::cells::{Cells, Spot};
use super::evaluation::{self, LineValues};
use crate::{Cell, Direction, Player, Position, Rules};

/// The most lines through one cell: four directions, and up to eight places along each.
const MOST_LINES: usize = 32;

/// `connect` cells in a row.
#[derive(Clone, Copy)]
struct Line {
    /// The first player's discs in the low four bits, and the second's in the high four.
    discs: u8,
    /// The exclusive or of its empty cells, which is the cell itself when only one is left.
    gap: u8,
    weight: u8,
}

/// What [`Board::undo`] cannot work out for itself.
pub(crate) struct Played {
    spot: Spot,
    player: usize,
    threats: Cells,
    balance: i32,
}

pub(crate) struct Board {
    rules: Rules,
    values: &'static LineValues,
    lines: Vec<Line>,
    /// For each spot, the number of lines through it and their places in `lines`.
    crossings: Vec<(u8, [u16; MOST_LINES])>,
    empty: Cells,
    playable: Cells,
    /// For each player, the cells that would complete a line, or would have before they were filled.
    threats: [Cells; 2],
    /// The worth of the first player's open lines, less that of the second's.
    balance: i32,
    hash: u64,
    ply: u8,
}

/// Scatters the bits of a number (the finaliser of SplitMix64). It is the same on every platform.
pub(crate) const fn scatter(number: u64) -> u64 {
    let mixed = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

fn disc_hash(spot: Spot, player: usize) -> u64 {
    scatter(u64::from(spot.0) * 2 + player as u64)
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self::without_discs(position.rules());
        for (cell, player) in position.discs() {
            board.put(cell.into(), player as usize);
        }
        board
    }

    fn without_discs(rules: Rules) -> Self {
        let name = [rules.width(), rules.height(), rules.connect(), u8::from(rules.gravity())];
        let mut board = Self {
            rules,
            values: LineValues::of(rules.connect()),
            lines: Vec::with_capacity(4 * usize::from(rules.area())),
            crossings: vec![(0, [0; MOST_LINES]); 16 * usize::from(rules.width())],
            empty: Cells::default(),
            playable: Cells::default(),
            threats: Default::default(),
            balance: 0,
            hash: scatter(u32::from_le_bytes(name).into()),
            ply: 0,
        };
        for cell in rules.cells() {
            board.empty.insert(cell.into());
            if cell.row() == 1 || !rules.gravity() {
                board.playable.insert(cell.into());
            }
            for direction in Direction::ALL {
                board.add_line(cell, direction);
            }
        }
        board
    }

    fn add_line(&mut self, start: Cell, direction: Direction) {
        let ((right, up), length) = (direction.step(), self.rules.connect() as i8);
        let along = |steps: i8| start.offset(steps * right, steps * up);
        if !self.rules.contains(along(length - 1)) {
            return;
        }
        let mut line = Line { discs: 0, gap: 0, weight: evaluation::line_weight(self.rules, direction) };
        for spot in (0..length).map(|steps| Spot::from(along(steps))) {
            let (count, places) = &mut self.crossings[usize::from(spot.0)];
            places[usize::from(*count)] = self.lines.len() as u16;
            *count += 1;
            line.gap ^= spot.0;
        }
        self.lines.push(line);
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn ply(&self) -> u8 {
        self.ply
    }

    pub fn mover(&self) -> Player {
        Player::BOTH[usize::from(self.ply % 2)]
    }

    /// Stands for the rules and the discs, in whatever order they came.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub(super) fn balance(&self) -> i32 {
        self.balance
    }

    pub fn playable(&self) -> Cells {
        self.playable
    }

    /// The empty cells that would complete a line for the player.
    pub fn threats(&self, player: Player) -> Cells {
        self.threats[player as usize] & self.empty
    }

    /// The playable cells that would complete a line for the player.
    pub fn wins(&self, player: Player) -> Cells {
        self.threats[player as usize] & self.playable
    }

    /// Whether a disc here would let the mover's opponent win on top of it.
    pub fn is_under_threat(&self, spot: Spot) -> bool {
        self.rules.gravity() && self.threats(self.mover().opponent()).contains(spot.above())
    }

    /// How much a disc here would add to the mover's own lines.
    pub fn gain(&self, spot: Spot) -> i32 {
        self.sum(spot, &self.values.gain[self.mover() as usize])
    }

    /// How much the cell matters to both players, and so how soon it is worth trying.
    pub fn urgency(&self, spot: Spot) -> i32 {
        self.sum(spot, &self.values.urgency[self.mover() as usize])
    }

    fn sum(&self, spot: Spot, values: &[i16; 256]) -> i32 {
        let (count, places) = &self.crossings[usize::from(spot.0)];
        let lines = places[..usize::from(*count)].iter().map(|&place| self.lines[usize::from(place)]);
        lines.map(|line| i32::from(values[usize::from(line.discs)]) * i32::from(line.weight)).sum()
    }

    /// Plays the mover's disc on a playable cell.
    pub fn play(&mut self, spot: Spot) -> Played {
        self.play_as(self.mover(), spot)
    }

    /// Plays a disc on a playable cell, in turn or not.
    pub fn play_as(&mut self, player: Player, spot: Spot) -> Played {
        let player = player as usize;
        let played = Played { spot, player, threats: self.threats[player], balance: self.balance };
        self.put(spot, player);
        played
    }

    fn put(&mut self, spot: Spot, player: usize) {
        let (disc, worth) = (1 << (4 * player), &self.values.worth);
        let threat = (self.rules.connect() - 1) * disc;
        let (count, places) = &self.crossings[usize::from(spot.0)];
        for &place in &places[..usize::from(*count)] {
            let line = &mut self.lines[usize::from(place)];
            let before = worth[usize::from(line.discs)];
            line.discs += disc;
            line.gap ^= spot.0;
            self.balance += i32::from(worth[usize::from(line.discs)] - before) * i32::from(line.weight);
            if line.discs == threat {
                self.threats[player].insert(Spot(line.gap));
            }
        }
        self.empty.remove(spot);
        self.playable.remove(spot);
        if self.rules.gravity() && self.empty.contains(spot.above()) {
            self.playable.insert(spot.above());
        }
        self.hash ^= disc_hash(spot, player);
        self.ply += 1;
    }

    /// Takes back the last move.
    pub fn undo(&mut self, Played { spot, player, threats, balance }: Played) {
        self.ply -= 1;
        let (count, places) = &self.crossings[usize::from(spot.0)];
        for &place in &places[..usize::from(*count)] {
            let line = &mut self.lines[usize::from(place)];
            line.discs -= 1 << (4 * player);
            line.gap ^= spot.0;
        }
        self.empty.insert(spot);
        self.playable.insert(spot);
        if self.rules.gravity() {
            self.playable.remove(spot.above());
        }
        self.hash ^= disc_hash(spot, player);
        (self.threats[player], self.balance) = (threats, balance);
    }
}

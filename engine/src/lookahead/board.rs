//! A position that keeps its open lines, threats and hash up to date as discs come and go.

use super::cells::{Cells, Spot};
use super::evaluation::{self, LineValues};
use super::value::Value;
use crate::network::inputs::{self, Fact};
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
    /// A bit for each of its empty cells, by its place in the line.
    gaps: u8,
}

/// A line through a cell.
#[derive(Clone, Copy, Default)]
struct Crossing {
    line: u16,
    /// The cell's bit in the line's `gaps`.
    bit: u8,
}

/// What [`Board::undo`] cannot work out for itself.
pub(crate) struct Played {
    spot: Spot,
    player: usize,
    threats: Cells,
    balance: i32,
}

#[derive(Clone)]
pub(crate) struct Board {
    rules: Rules,
    values: &'static LineValues,
    lines: Vec<Line>,
    /// For each spot, the number of lines through it and those lines.
    crossings: Vec<(u8, [Crossing; MOST_LINES])>,
    empty: Cells,
    /// The network's input for each disc, in the order that they came.
    discs: Vec<u16>,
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

    pub fn without_discs(rules: Rules) -> Self {
        let name = [
            rules.width(),
            rules.height(),
            rules.connect(),
            u8::from(rules.gravity()),
        ];
        let mut board = Self {
            rules,
            values: LineValues::of(rules.connect()),
            lines: Vec::with_capacity(4 * usize::from(rules.area())),
            crossings: vec![
                (0, [Crossing::default(); MOST_LINES]);
                16 * usize::from(rules.width())
            ],
            empty: Cells::default(),
            discs: Vec::with_capacity(rules.area().into()),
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
        let (right, up) = direction.step();
        let length = self.rules.connect() as i8;
        let along = |steps: i8| start.offset(steps * right, steps * up);
        if !self.rules.contains(along(length - 1)) {
            return;
        }
        let mut line = Line {
            discs: 0,
            gap: 0,
            weight: evaluation::line_weight(self.rules, direction),
            gaps: 0,
        };
        for steps in 0..length {
            let spot = Spot::from(along(steps));
            let (count, crossings) = &mut self.crossings[usize::from(spot.0)];
            crossings[usize::from(*count)] = Crossing {
                line: self.lines.len() as u16,
                bit: 1 << steps,
            };
            *count += 1;
            line.gap ^= spot.0;
            line.gaps |= 1 << steps;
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

    /// The moves that do not lose at once, or the position's value if the next two discs settle that.
    #[inline]
    pub fn safe_moves(&self) -> Result<Cells, Value> {
        if self.playable.is_empty() {
            return Err(Value::DRAW);
        }
        if !self.wins(self.mover()).is_empty() {
            return Err(Value::win(self.ply + 1));
        }
        let theirs = self.threats(self.mover().opponent());
        let safe = if self.rules.gravity() {
            self.playable & !theirs.below()
        } else {
            self.playable
        };
        let mut blocks = (theirs & self.playable).spots();
        match (blocks.next(), blocks.next()) {
            (Some(block), None) if safe.contains(block) => Ok(theirs & self.playable),
            (None, _) if !safe.is_empty() => Ok(safe),
            _ => Err(-Value::win(self.ply + 2)),
        }
    }

    /// The network's inputs that hold, written into `buffer`.
    pub fn inputs<'a>(&self, buffer: &'a mut Vec<u16>) -> &'a [u16] {
        let rules = self.rules;
        buffer.clone_from(&self.discs);
        let threats = Player::BOTH.map(|player| (self.threats(player), Fact::Threat(player)));
        for (cells, fact) in [threats[0], threats[1], (self.playable, Fact::Playable)] {
            for spot in cells.spots() {
                buffer.push(inputs::of_cell(rules, spot.into(), fact));
            }
        }

        // Few lines lack just two discs, and which do is hard to predict, so they are picked out with no branch.
        let start = buffer.len();
        let discs = rules.connect() - 2;
        buffer.resize(start + self.lines.len(), 0);
        let buffer = &mut buffer[..];
        let mut end = start;
        for (place, line) in self.lines.iter().enumerate() {
            buffer[end] = place as u16;
            end += usize::from((line.discs == discs) | (line.discs == discs << 4));
        }
        for input in &mut buffer[start..end] {
            let line = self.lines[usize::from(*input)];
            *input = inputs::of_line(
                rules,
                *input,
                Player::BOTH[usize::from(line.discs != discs)],
                line.gaps,
            );
        }
        &buffer[..end]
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
        let (count, crossings) = &self.crossings[usize::from(spot.0)];
        let lines = crossings[..usize::from(*count)]
            .iter()
            .map(|crossing| self.lines[usize::from(crossing.line)]);
        lines
            .map(|line| i32::from(values[usize::from(line.discs)]) * i32::from(line.weight))
            .sum()
    }

    /// Plays the mover's disc on a playable cell.
    pub fn play(&mut self, spot: Spot) -> Played {
        self.play_as(self.mover(), spot)
    }

    /// Plays a disc on a playable cell, in turn or not.
    pub fn play_as(&mut self, player: Player, spot: Spot) -> Played {
        let player = player as usize;
        let played = Played {
            spot,
            player,
            threats: self.threats[player],
            balance: self.balance,
        };
        self.put(spot, player);
        played
    }

    fn put(&mut self, spot: Spot, player: usize) {
        let disc = 1 << (4 * player);
        let worth = &self.values.worth;
        let threat = (self.rules.connect() - 1) * disc;
        let (count, crossings) = &self.crossings[usize::from(spot.0)];
        for crossing in &crossings[..usize::from(*count)] {
            let line = &mut self.lines[usize::from(crossing.line)];
            line.gaps ^= crossing.bit;
            let before = worth[usize::from(line.discs)];
            line.discs += disc;
            line.gap ^= spot.0;
            self.balance +=
                i32::from(worth[usize::from(line.discs)] - before) * i32::from(line.weight);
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
        self.discs.push(inputs::of_cell(
            self.rules,
            spot.into(),
            Fact::Disc(Player::BOTH[player]),
        ));
        self.ply += 1;
    }

    /// Takes back the last move.
    pub fn undo(
        &mut self,
        Played {
            spot,
            player,
            threats,
            balance,
        }: Played,
    ) {
        self.ply -= 1;
        self.discs.pop();
        let (count, crossings) = &self.crossings[usize::from(spot.0)];
        for crossing in &crossings[..usize::from(*count)] {
            let line = &mut self.lines[usize::from(crossing.line)];
            line.gaps ^= crossing.bit;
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

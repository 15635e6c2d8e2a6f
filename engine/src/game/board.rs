//! A position that keeps its open lines, threats and hash up to date as moves are made and taken back.

use std::sync::Arc;

use super::line_values::{LineValues, line_weight};
use super::variant::{Choices, Variant};
use super::{Cell, Cells, Direction, Line, Lines, Player, Position, Rules, Spot};
use crate::word::Bits;

/// What a board knows of one line.
#[derive(Clone, Copy)]
pub(crate) struct Tally {
    /// The sum of [`Tally::one_disc`] over the discs in it.
    pub discs: u8,
    /// A bit for each of its empty cells, by its place in the line.
    pub gaps: u8,
    /// The exclusive or of its empty spots, which is the spot itself when only one is left.
    last_gap: u8,
    weight: i8,
}

impl Tally {
    fn empty(rules: Rules, line: &Line) -> Self {
        Self {
            discs: 0,
            gaps: u8::MAX >> (8 - rules.connect()),
            last_gap: line.spots().iter().fold(0, |all, spot| all ^ spot.0),
            weight: line_weight(rules, line.direction),
        }
    }

    /// The first player's discs are counted in the low four bits, and the second's in the high four.
    pub fn one_disc(player: Player) -> u8 {
        1 << (4 * player as u8)
    }

    fn count(self, player: Player) -> u8 {
        self.discs >> (4 * player as u8) & 15
    }
}

/// What [`Board::undo`] cannot work out for itself.
pub(crate) struct Played {
    spot: Spot,
    player: Player,
    threats: [Cells; 2],
    balance: i32,
}

#[derive(Clone)]
pub(crate) struct Board {
    rules: Rules,
    variant: &'static dyn Variant,
    lines: Arc<Lines>,
    values: &'static LineValues,
    /// One for each of the lines.
    tallies: Vec<Tally>,
    discs: [Cells; 2],
    empty: Cells,
    playable: Cells,
    /// For each player, the cells that would complete a line, or would have before they were filled.
    threats: [Cells; 2],
    /// The worth of the first player's open lines, less that of the second's.
    balance: i32,
    hash: u64,
    ply: u8,
    pops: u8,
}

/// Scatters the bits of a number (the finaliser of SplitMix64). It is the same on every platform.
pub(crate) const fn scatter(number: u64) -> u64 {
    let mixed = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

fn disc_hash(spot: Spot, player: Player) -> u64 {
    scatter(u64::from(spot.0) * 2 + player as u64)
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self::without_discs(position.rules());
        for (cell, player) in position.discs() {
            board.play_as(player, cell.into());
        }
        // A pop adds a ply and takes a disc away.
        board.pops = (position.ply() - board.ply) / 2;
        board.ply = position.ply();
        board
    }

    pub fn without_discs(rules: Rules) -> Self {
        let lines = Lines::of(rules);
        let usable = || rules.cells().filter(|&cell| rules.is_usable(cell));
        Self {
            rules,
            variant: rules.variant(),
            values: LineValues::of(rules.connect()),
            tallies: lines
                .all()
                .iter()
                .map(|line| Tally::empty(rules, line))
                .collect(),
            lines,
            discs: Default::default(),
            empty: usable().map(Spot::from).collect(),
            playable: usable()
                .filter(|&cell| rules.below(cell).is_none())
                .map(Spot::from)
                .collect(),
            threats: Default::default(),
            balance: 0,
            hash: rules.key().hash(),
            ply: 0,
            pops: 0,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn ply(&self) -> u8 {
        self.ply
    }

    pub fn mover(&self) -> Player {
        Player::BOTH[usize::from(self.ply % 2)]
    }

    /// Stands for the rules, the discs and the ply, in whatever order the moves came.
    pub fn hash(&self) -> u64 {
        self.hash.rotate_left(self.pops.into()) ^ u64::from(self.pops)
    }

    pub(super) fn balance(&self) -> i32 {
        self.balance
    }

    pub fn discs(&self, player: Player) -> Cells {
        self.discs[player as usize]
    }

    /// One for each of [`Lines::all`].
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// The cells that can get a disc now.
    pub fn playable(&self) -> Cells {
        self.playable
    }

    /// The empty cells that would complete a line for the player.
    pub fn threats(&self, player: Player) -> Cells {
        self.threats[player as usize] & self.empty
    }

    /// The playable cells that would complete a line for the player.
    pub fn playable_threats(&self, player: Player) -> Cells {
        self.threats[player as usize] & self.playable
    }

    /// The cells, empty or not, that are all that the player lacks of a line that is not vertical.
    pub(super) fn sideways_gaps(&self, player: Player) -> Cells {
        let lacks_one = self.rules.connect() - 1;
        let lines = self.tallies.iter().zip(self.lines.all());
        lines
            .filter(|(tally, line)| {
                tally.count(player) == lacks_one && line.direction != Direction::Vertical
            })
            .fold(Cells::ZERO, |gaps, (_, line)| {
                gaps | line.missing(self.discs(player))
            })
    }

    /// The cells that discs on these would rest on, and some places off the board. Without gravity there are none.
    pub fn below(&self, cells: Cells) -> Cells {
        if !self.rules.gravity() {
            return Cells::ZERO;
        }
        let blocked = self.rules.blocked;
        let mut lower = cells.below();
        while (lower & blocked).any() {
            lower = lower & !blocked | (lower & blocked).below();
        }
        lower
    }

    /// The next place up the column that is not blocked. It may be off the board.
    fn above(&self, spot: Spot) -> Spot {
        let mut above = spot.above();
        while self.rules.blocked.contains(above) {
            above = above.above();
        }
        above
    }

    /// Whether a disc here would let the mover's opponent win by a drop on top of it.
    pub fn is_under_threat(&self, spot: Spot) -> bool {
        self.rules.gravity()
            && !spot.is_pop()
            && self
                .threats(self.mover().opponent())
                .contains(self.above(spot))
            && self.variant.lines_win()
    }

    /// The moves that would win at once, were it the player's turn.
    pub fn wins(&self, player: Player) -> Cells {
        self.variant.wins(self, player)
    }

    /// The mover's moves that lose the game on the spot.
    pub fn self_defeats(&self) -> Cells {
        self.variant.self_defeats(self)
    }

    /// Whether the opponent can win at once after this move, which does not end the game.
    pub fn lets_opponent_win(&self, spot: Spot) -> bool {
        self.variant.lets_opponent_win(self, spot)
    }

    /// The moves that are worth a search, unless the next plies settle the game.
    pub fn choices(&self) -> Choices {
        self.variant.choices(self)
    }

    /// A guess at what the position is worth to the mover, if it is quiet.
    pub fn judge(&self) -> i32 {
        self.variant.judge(self)
    }

    /// How much a disc here would add to the worth of the mover's own lines. A pop counts as nothing.
    pub fn gain(&self, spot: Spot) -> i32 {
        self.sum(spot, &self.values.gain[self.mover() as usize])
    }

    /// What a disc here would gain the mover and deny the opponent, and so how soon it is worth trying.
    pub fn urgency(&self, spot: Spot) -> i32 {
        self.sum(spot, &self.values.urgency[self.mover() as usize])
    }

    fn sum(&self, spot: Spot, values: &[i16; 256]) -> i32 {
        let crossings = self.lines.crossings(spot).iter();
        let tallies = crossings.map(|crossing| self.tallies[usize::from(crossing.line)]);
        tallies
            .map(|tally| i32::from(values[usize::from(tally.discs)]) * i32::from(tally.weight))
            .sum()
    }

    /// Makes a legal move of the mover's.
    pub fn play(&mut self, spot: Spot) -> Played {
        self.play_as(self.mover(), spot)
    }

    /// Makes a move that would be legal, were it the player's turn.
    pub fn play_as(&mut self, player: Player, spot: Spot) -> Played {
        let played = Played {
            spot,
            player,
            threats: self.threats,
            balance: self.balance,
        };
        if spot.is_pop() {
            let stack = self.take_column(spot.column());
            self.fill_column(spot.column(), stack.into_iter().skip(1));
            self.recount();
            self.pops += 1;
        } else {
            self.put(spot, player);
        }
        self.ply += 1;
        played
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
        if spot.is_pop() {
            let stack = self.take_column(spot.column());
            self.fill_column(spot.column(), [player].into_iter().chain(stack));
            self.pops -= 1;
        } else {
            self.take(spot, player);
        }
        self.ply -= 1;
        self.threats = threats;
        self.balance = balance;
    }

    fn put(&mut self, spot: Spot, player: Player) {
        let disc = Tally::one_disc(player);
        let lacks_one = (self.rules.connect() - 1) * disc;
        let worth = &self.values.worth;
        for crossing in self.lines.crossings(spot) {
            let tally = &mut self.tallies[usize::from(crossing.line)];
            let before = worth[usize::from(tally.discs)];
            tally.discs += disc;
            tally.gaps ^= crossing.bit;
            tally.last_gap ^= spot.0;
            self.balance +=
                i32::from(worth[usize::from(tally.discs)] - before) * i32::from(tally.weight);
            if tally.discs == lacks_one {
                self.threats[player as usize].insert(Spot(tally.last_gap));
            }
        }
        self.discs[player as usize].insert(spot);
        self.empty.remove(spot);
        self.playable.remove(spot);
        let above = self.above(spot);
        if self.rules.gravity() && self.empty.contains(above) {
            self.playable.insert(above);
        }
        self.hash ^= disc_hash(spot, player);
    }

    /// Removes a disc that has none on top of it, and leaves the threats and the balance for the caller to set.
    fn take(&mut self, spot: Spot, player: Player) {
        for crossing in self.lines.crossings(spot) {
            let tally = &mut self.tallies[usize::from(crossing.line)];
            tally.discs -= Tally::one_disc(player);
            tally.gaps ^= crossing.bit;
            tally.last_gap ^= spot.0;
        }
        self.discs[player as usize].remove(spot);
        self.empty.insert(spot);
        self.playable.insert(spot);
        if self.rules.gravity() {
            self.playable.remove(self.above(spot));
        }
        self.hash ^= disc_hash(spot, player);
    }

    /// Empties a column, and returns whose discs it had, from the bottom up.
    fn take_column(&mut self, column: u8) -> Vec<Player> {
        let mut stack = Vec::new();
        for row in (1..=self.rules.height()).rev() {
            let spot = Cell::new(column, row).into();
            if let Some(owner) = Player::BOTH
                .into_iter()
                .find(|&player| self.discs(player).contains(spot))
            {
                self.take(spot, owner);
                stack.push(owner);
            }
        }
        stack.reverse();
        stack
    }

    fn fill_column(&mut self, column: u8, stack: impl Iterator<Item = Player>) {
        for (row, owner) in (1..).zip(stack) {
            self.put(Cell::new(column, row).into(), owner);
        }
    }

    /// Works the threats and the balance out anew, since a pop can undo any of them.
    fn recount(&mut self) {
        let lacks_one =
            Player::BOTH.map(|player| (self.rules.connect() - 1) * Tally::one_disc(player));
        self.threats = Default::default();
        self.balance = 0;
        for tally in &self.tallies {
            self.balance +=
                i32::from(self.values.worth[usize::from(tally.discs)]) * i32::from(tally.weight);
            if let Some(player) = lacks_one.iter().position(|&discs| discs == tally.discs) {
                self.threats[player].insert(Spot(tally.last_gap));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Status, Variations};

    /// All that a board keeps up to date.
    fn summary(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
        let threats = Player::BOTH.map(|player| board.threats(player));
        (
            threats,
            board.playable(),
            board.balance(),
            board.hash(),
            board.ply(),
        )
    }

    fn assert_agrees(board: &Board, position: &Position) {
        let mover = position.mover();
        let moves_where = |test: &dyn Fn(Position) -> bool| -> Cells {
            let moves = position.legal_moves().into_iter();
            moves
                .filter(|&cell| test(position.after_unchecked(cell)))
                .map(Spot::from)
                .collect()
        };
        assert_eq!(
            board.threats(mover).to_vec(),
            position.threats(mover),
            "{position:?}"
        );
        assert_eq!(
            board.wins(mover),
            moves_where(&|next| next.status() == Status::Won(mover)),
            "{position:?}"
        );
        let self_defeats = moves_where(&|next| next.status() == Status::Won(mover.opponent()));
        assert_eq!(board.self_defeats(), self_defeats, "{position:?}");
        for spot in moves_where(&|next| !next.is_over()).spots() {
            let wins = position
                .after_unchecked(spot.into())
                .winning_moves(mover.opponent());
            assert_eq!(
                board.lets_opponent_win(spot),
                !wins.is_empty(),
                "{spot:?} in {position:?}"
            );
        }
    }

    #[test]
    fn a_board_agrees_with_its_position_as_moves_come_and_go() {
        let blocked = vec![
            Cell::new(2, 2),
            Cell::new(2, 3),
            Cell::new(4, 1),
            Cell::new(5, 6),
        ];
        let with_holes = Variations {
            blocked,
            wrap: true,
            ..Variations::default()
        };
        let pop_out_on_a_cylinder = Variations {
            wrap: true,
            ..Rules::POP_OUT.variations()
        };
        let all = [
            Rules::STANDARD,
            Rules::MISERE,
            Rules::FIVE_IN_A_ROW,
            Rules::POP_OUT,
            Rules::STANDARD.varied(&with_holes).unwrap(),
            Rules::NO_GRAVITY.varied(&with_holes).unwrap(),
            Rules::SMALL.varied(&pop_out_on_a_cylinder).unwrap(),
        ];
        let mut rng = fastrand::Rng::with_seed(1);
        for rules in all.into_iter().cycle().take(20 * all.len()) {
            let mut position = Position::new(rules);
            let mut board = Board::new(&position);
            let mut history = Vec::new();
            while let Some(cell) = rng.choice(position.legal_moves()) {
                assert_eq!(
                    summary(&board),
                    summary(&Board::new(&position)),
                    "{position:?}"
                );
                assert_agrees(&board, &position);
                history.push((summary(&board), board.play(cell.into())));
                position = position.after_unchecked(cell);
            }
            for (before, played) in history.into_iter().rev() {
                board.undo(played);
                assert_eq!(summary(&board), before);
            }
        }
    }
}

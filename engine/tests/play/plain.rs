//! The rules and the coach's terms, defined once more on a map of discs, with no regard for speed.

use std::collections::BTreeMap;

use fourcast_engine::coach::{Fault, Reason, Theme};
use fourcast_engine::{Cell, Player, Position, Rules};

const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub struct Plain {
    pub rules: Rules,
    pub discs: BTreeMap<Cell, Player>,
    /// The moves that the game can still last.
    plies_left: u8,
}

impl Plain {
    pub fn of(position: &Position) -> Self {
        Self {
            rules: position.rules(),
            discs: position.discs().collect(),
            plies_left: position.plies_left(),
        }
    }

    /// After a drop or a pop, in turn or not.
    pub fn with(&self, cell: Cell, player: Player) -> Self {
        let mut next = self.clone();
        next.plies_left = self.plies_left.saturating_sub(1);
        if !cell.is_pop() {
            next.discs.insert(cell, player);
            return next;
        }
        next.discs.retain(|it, _| it.column() != cell.column());
        for (it, &owner) in &self.discs {
            if it.column() == cell.column() && it.row() > 1 {
                next.discs.insert(it.offset(0, -1), owner);
            }
        }
        next
    }

    fn is_usable(&self, cell: Cell) -> bool {
        self.rules.contains(cell) && !self.rules.is_blocked(cell)
    }

    /// The next cell up or down the column that is not blocked, which may be off the board.
    fn next_in_column(&self, cell: Cell, up: i8) -> Cell {
        let mut next = cell.offset(0, up);
        while self.rules.contains(next) && self.rules.is_blocked(next) {
            next = next.offset(0, up);
        }
        next
    }

    pub fn above(&self, cell: Cell) -> Cell {
        self.next_in_column(cell, 1)
    }

    pub fn below(&self, cell: Cell) -> Cell {
        self.next_in_column(cell, -1)
    }

    /// The cell so many steps along a direction, round the edge if that is joined.
    fn along(&self, cell: Cell, (right, up): (i8, i8), steps: i8) -> Cell {
        let mut column = cell.column() as i8 + steps * right;
        if self.rules.wrap() {
            column = (column - 1).rem_euclid(self.rules.width() as i8) + 1;
        }
        Cell::new(column as u8, (cell.row() as i8 + steps * up) as u8)
    }

    /// Every run of so many usable cells.
    pub fn runs(&self, length: u8) -> Vec<Vec<Cell>> {
        let starts = self.rules.cells();
        let ways = starts.flat_map(|start| DIRECTIONS.map(|way| (start, way)));
        let run = |(start, way)| (0..length as i8).map(move |steps| self.along(start, way, steps));
        ways.map(run)
            .filter(|run| run.clone().all(|cell| self.is_usable(cell)))
            .map(Iterator::collect)
            .collect()
    }

    /// Whether the player's disc on the cell is, or would be, in a line.
    fn is_in_line(&self, cell: Cell, player: Player) -> bool {
        let connect = self.rules.connect() as i8;
        let run = |way, sign: i8| {
            let holds = |steps: &i8| self.discs.get(&self.along(cell, way, sign * steps));
            (1..connect)
                .take_while(|steps| holds(steps) == Some(&player))
                .count() as i8
        };
        DIRECTIONS
            .into_iter()
            .any(|way| run(way, -1) + 1 + run(way, 1) >= connect)
    }

    fn has_line(&self, player: Player) -> bool {
        let mut discs = self.discs.iter();
        discs.any(|(&cell, &owner)| owner == player && self.is_in_line(cell, player))
    }

    pub fn is_threat(&self, cell: Cell, player: Player) -> bool {
        !cell.is_pop()
            && self.is_usable(cell)
            && !self.discs.contains_key(&cell)
            && self.is_in_line(cell, player)
    }

    /// The cells that can get a disc.
    pub fn free(&self) -> Vec<Cell> {
        let is_free = |&cell: &Cell| {
            let below = self.below(cell);
            let rests =
                !self.rules.gravity() || below.row() == 0 || self.discs.contains_key(&below);
            self.is_usable(cell) && !self.discs.contains_key(&cell) && rests
        };
        self.rules.cells().filter(is_free).collect()
    }

    /// The drops and pops, were it the player's turn.
    pub fn moves(&self, player: Player) -> Vec<Cell> {
        let can_pop = |&column: &u8| {
            self.rules.pop_out() && self.discs.get(&Cell::new(column, 1)) == Some(&player)
        };
        let mut moves = self.free();
        moves.extend((1..=self.rules.width()).filter(can_pop).map(Cell::pop));
        moves.retain(|_| self.plies_left > 0);
        moves.sort_unstable();
        moves
    }

    /// Who wins the game by this move of the player's.
    pub fn winner(&self, cell: Cell, player: Player) -> Option<Player> {
        if cell.is_pop() {
            let after = self.with(cell, player);
            return [player, player.opponent()]
                .into_iter()
                .find(|&owner| after.has_line(owner));
        }
        let winner = if self.rules.misere() {
            player.opponent()
        } else {
            player
        };
        self.is_threat(cell, player).then_some(winner)
    }

    pub fn wins(&self, player: Player) -> Vec<Cell> {
        let mut moves = self.moves(player);
        moves.retain(|&cell| self.winner(cell, player) == Some(player));
        moves
    }

    /// The moves that do not end the game with a line.
    pub fn quiet_moves(&self, player: Player) -> Vec<Cell> {
        let mut moves = self.moves(player);
        moves.retain(|&cell| self.winner(cell, player).is_none());
        moves
    }

    /// Whether the player loses with this move, or the opponent can win with the next.
    pub fn loses_at_once(&self, cell: Cell, player: Player) -> bool {
        match self.winner(cell, player) {
            Some(winner) => winner != player,
            None => !self.with(cell, player).wins(player.opponent()).is_empty(),
        }
    }

    /// Whether the move leaves two wins, after which every reply loses at once.
    pub fn is_fork(&self, cell: Cell, player: Player) -> bool {
        let after = self.with(cell, player);
        let you = player.opponent();
        after.wins(player).len() > 1
            && self.quiet_moves(player).contains(&cell)
            && !after.free().is_empty()
            && after
                .moves(you)
                .into_iter()
                .all(|reply| after.loses_at_once(reply, you))
    }

    pub fn forks(&self, player: Player) -> Vec<Cell> {
        let mut moves = self.moves(player);
        moves.retain(|&cell| self.is_fork(cell, player));
        moves
    }

    /// Whether the move is under a threat, leaves a win unblocked, and allows a fork.
    fn dangers(&self, cell: Cell, me: Player) -> [bool; 3] {
        if self.winner(cell, me).is_some() {
            return [false; 3];
        }
        let you = me.opponent();
        let after = self.with(cell, me);
        let your_wins = after.wins(you);
        [
            self.rules.gravity() && !cell.is_pop() && your_wins.contains(&self.above(cell)),
            self.wins(you).iter().any(|win| your_wins.contains(win)),
            !after.forks(you).is_empty(),
        ]
    }
}

fn held<T>(facts: impl IntoIterator<Item = (T, bool)>) -> Vec<T> {
    facts
        .into_iter()
        .filter(|(_, holds)| *holds)
        .map(|(fact, _)| fact)
        .collect()
}

pub fn themes(position: &Position, cell: Cell, is_only_move: bool) -> Vec<Theme> {
    let before = Plain::of(position);
    let me = position.mover();
    let you = position.mover().opponent();
    let rules = position.rules();
    match before.winner(cell, me) {
        Some(winner) if winner == me => return vec![Theme::Wins],
        Some(_) => return held([(Theme::OnlyMove, is_only_move)]),
        None => {}
    }
    let after = before.with(cell, me);
    let wins = after.wins(me);
    let made: Vec<Cell> = rules
        .cells()
        .filter(|&it| after.is_threat(it, me) && !before.is_threat(it, me))
        .collect();
    let my_rows = if me == Player::First { 1 } else { 0 };
    let is_parity_threat = |it: &Cell| {
        !wins.contains(it) && it.row() % 2 == my_rows && !after.is_threat(after.below(*it), you)
    };
    let is_closed =
        |&free: &Cell| free.column() != cell.column() && before.is_threat(before.above(free), you);
    let is_calm = !before.is_threat(cell, you) && after.wins(you).is_empty();
    let middle = [rules.width().div_ceil(2), rules.width() / 2 + 1];
    let mut themes = held([
        (Theme::Blocks, before.is_threat(cell, you)),
        (Theme::DoubleThreat, wins.len() >= 2),
        (
            Theme::StackedThreat,
            wins.iter()
                .any(|&win| after.is_threat(after.above(win), me)),
        ),
        (
            Theme::StopsDoubleThreat,
            !before.forks(you).is_empty() && after.forks(you).is_empty(),
        ),
        (Theme::ForcesReply, wins.len() == 1),
        (
            Theme::ParityThreat,
            rules.height().is_multiple_of(2) && made.iter().any(is_parity_threat),
        ),
        (
            Theme::WaitingMove,
            is_calm && made.is_empty() && before.free().iter().any(is_closed),
        ),
        (
            Theme::Centre,
            middle.contains(&cell.column()) && !cell.is_pop(),
        ),
        (Theme::OnlyMove, is_only_move),
    ]);
    themes.retain(|theme| theme.holds_under(rules));
    themes
}

pub fn reason(position: &Position, cell: Cell, loses: bool) -> Option<Reason> {
    let before = Plain::of(position);
    let [under, _, fork] = before.dangers(cell, position.mover());
    let facts = [
        (Reason::UnderThreat, under),
        (
            Reason::AllowsWin,
            before.loses_at_once(cell, position.mover()),
        ),
        (Reason::AllowsDoubleThreat, fork),
        (Reason::Loses, loses),
    ];
    held(facts).first().copied()
}

pub fn faults(position: &Position, cell: Cell) -> Vec<Fault> {
    let before = Plain::of(position);
    let wins = before.wins(position.mover());
    let [under, unblocked, fork] = before.dangers(cell, position.mover());
    held([
        (Fault::MissedWin, !wins.is_empty() && !wins.contains(&cell)),
        (Fault::MissedBlock, unblocked),
        (Fault::PlayedUnderThreat, under),
        (Fault::AllowedDoubleThreat, fork),
    ])
}

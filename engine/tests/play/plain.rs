//! The coach's terms, defined once more on a map of discs, with no regard for speed.

use std::collections::BTreeMap;

use fourcast_engine::coach::{Fault, Reason, Theme};
use fourcast_engine::{Cell, Player, Position, Rules};

#[derive(Clone)]
pub struct Plain {
    pub rules: Rules,
    pub discs: BTreeMap<Cell, Player>,
}

pub fn above(cell: Cell) -> Cell {
    cell.offset(0, 1)
}

impl Plain {
    pub fn of(position: &Position) -> Self {
        Self {
            rules: position.rules(),
            discs: position.discs().collect(),
        }
    }

    pub fn with(&self, cell: Cell, player: Player) -> Self {
        let mut next = self.clone();
        next.discs.insert(cell, player);
        next
    }

    pub fn is_threat(&self, cell: Cell, player: Player) -> bool {
        let run = |right: i8, up: i8| {
            (1..)
                .take_while(|n| self.discs.get(&cell.offset(n * right, n * up)) == Some(&player))
                .count()
        };
        let is_line = |(right, up): (i8, i8)| {
            run(right, up) + 1 + run(-right, -up) >= self.rules.connect().into()
        };
        self.rules.contains(cell)
            && !self.discs.contains_key(&cell)
            && [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(is_line)
    }

    pub fn free(&self) -> Vec<Cell> {
        let rests = |cell: &Cell| {
            !self.rules.gravity() || cell.row() == 1 || self.discs.contains_key(&cell.offset(0, -1))
        };
        self.rules
            .cells()
            .filter(|cell| !self.discs.contains_key(cell))
            .filter(rests)
            .collect()
    }

    pub fn wins(&self, player: Player) -> Vec<Cell> {
        self.free()
            .into_iter()
            .filter(|&cell| self.is_threat(cell, player))
            .collect()
    }

    /// The boards after each of the player's double threats.
    fn forks(&self, player: Player) -> impl Iterator<Item = Self> {
        let moves = self
            .free()
            .into_iter()
            .filter(move |&cell| !self.is_threat(cell, player));
        moves
            .map(move |cell| self.with(cell, player))
            .filter(move |next| next.wins(player).len() >= 2)
    }

    /// Whether the move is under a threat, leaves a win unblocked, and allows a double threat.
    fn dangers(&self, cell: Cell, me: Player) -> [bool; 3] {
        let you = me.opponent();
        let after = self.with(cell, me);
        [
            self.rules.gravity() && after.wins(you).contains(&above(cell)),
            self.wins(you).iter().any(|&win| win != cell),
            after.forks(you).any(|next| next.wins(me).is_empty()),
        ]
        .map(|holds| holds && !self.is_threat(cell, me))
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
    if before.is_threat(cell, me) {
        return vec![Theme::Wins];
    }
    let after = before.with(cell, me);
    let wins = after.wins(me);
    let made: Vec<Cell> = rules
        .cells()
        .filter(|&it| after.is_threat(it, me) && !before.is_threat(it, me))
        .collect();
    let my_rows = if me == Player::First { 1 } else { 0 };
    let is_closed =
        |free: &Cell| free.column() != cell.column() && before.is_threat(above(*free), you);
    let is_calm = !before.is_threat(cell, you) && after.wins(you).is_empty();
    held([
        (Theme::Blocks, before.is_threat(cell, you)),
        (Theme::DoubleThreat, wins.len() >= 2),
        (
            Theme::StackedThreat,
            rules.gravity() && wins.iter().any(|&win| after.is_threat(above(win), me)),
        ),
        (
            Theme::StopsDoubleThreat,
            before.forks(you).next().is_some() && after.forks(you).next().is_none(),
        ),
        (Theme::ForcesReply, wins.len() == 1),
        (
            Theme::ParityThreat,
            rules.height() % 2 == 0
                && made
                    .iter()
                    .any(|it| !wins.contains(it) && it.row() % 2 == my_rows),
        ),
        (
            Theme::WaitingMove,
            rules.gravity() && is_calm && made.is_empty() && before.free().iter().any(is_closed),
        ),
        (
            Theme::Centre,
            [rules.width().div_ceil(2), rules.width() / 2 + 1].contains(&cell.column()),
        ),
        (Theme::OnlyMove, is_only_move),
    ])
}

pub fn reason(position: &Position, cell: Cell, loses: bool) -> Option<Reason> {
    let [under, unblocked, fork] = Plain::of(position).dangers(cell, position.mover());
    let facts = [
        (Reason::UnderThreat, under),
        (Reason::AllowsWin, unblocked),
        (Reason::AllowsDoubleThreat, fork),
        (Reason::Loses, loses),
    ];
    held(facts).first().copied()
}

pub fn faults(position: &Position, cell: Cell) -> Vec<Fault> {
    let before = Plain::of(position);
    let me = position.mover();
    let [under, unblocked, fork] = before.dangers(cell, me);
    held([
        (
            Fault::MissedWin,
            !before.wins(me).is_empty() && !before.is_threat(cell, me),
        ),
        (Fault::MissedBlock, unblocked),
        (Fault::PlayedUnderThreat, under),
        (Fault::AllowedDoubleThreat, fork),
    ])
}

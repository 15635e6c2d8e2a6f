//! What the chances are worked out from. Each figure speaks for the player to move.

use crate::game::{Board, Line, Lines};
use crate::levels::fixed::{BIT, log2};
use crate::lookahead::{Lookahead, Plan, node_cost};
use crate::network::Network;
use crate::{Player, Position};

/// A feature's 1.
pub(super) const UNIT: i32 = BIT;
pub(super) const FEATURES: usize = 19 + 2 * HORIZONS;

/// A little beyond what a player of strength 50 sees.
const DEPTH: u8 = 4;
/// With so few plies left, the search goes on to the end.
pub(super) const ENDGAME: u8 = 10;
/// A win or a loss is told apart by the depth that first shows it: 0 to `DEPTH`, or more.
const HORIZONS: usize = DEPTH as usize + 2;
/// No further depth is begun after so many nodes of the Standard board, or given more.
const WORK: u64 = 1000;

pub(super) struct Features {
    pub values: [i32; FEATURES],
    /// Whether the mover, and the opponent, could still win by any line.
    pub has_room: [bool; 2],
    pub nodes: u64,
}

impl Features {
    /// Of a position that is not over.
    pub fn of(position: &Position) -> Self {
        let position = &position.canonical().0;
        let rules = position.rules();
        let mover = position.mover();
        let empty = position.empty_cells();
        let left = position.plies_left();
        let board = Board::new(position);
        let reading = Reading::of(position, &board, if left <= ENDGAME { left } else { DEPTH });
        // Where a line loses, a player needs the opponent to have room for one.
        let builders = if rules.lines_win() {
            [mover, mover.opponent()]
        } else {
            [mover.opponent(), mover]
        };
        let room = builders.map(|player| room(position, player));

        let filled = UNIT * i32::from(rules.area() - empty) / i32::from(rules.area());
        let side = if mover == Player::First { UNIT } else { -UNIT };
        let is_open = i32::from(reading.end.is_none());
        let guess = reading.guess;
        let (learned, learned_nodes) = if reading.end.is_none() {
            learned_guess(position, board)
        } else {
            (0, 0)
        };
        // A game that the network finds level is likely to be drawn, and the more so the later it is.
        let level = (UNIT - learned.abs()) * filled / UNIT * is_open;
        let room_bits = room.map(|room| log2(room) / 4 - 2 * UNIT);
        let general = [
            UNIT,
            UNIT * is_open,
            filled,
            filled * is_open,
            log2(empty.into()) / 4,
            side * is_open,
            side * filled / UNIT * is_open,
            guess,
            guess * filled / UNIT,
            guess * guess.abs() / UNIT,
            guess.abs(),
            learned,
            learned * filled / UNIT,
            room_bits[0],
            room_bits[1],
            UNIT * i32::from(reading.is_draw),
            level,
            level * (filled.pow(3) / UNIT.pow(2)) / UNIT,
            (room_bits[0] + room_bits[1]) * is_open,
        ];
        let mut values = [0; FEATURES];
        values[..general.len()].copy_from_slice(&general);
        if let Some((is_win, depth)) = reading.end {
            values
                [general.len() + 2 * usize::from(depth).min(HORIZONS - 1) + usize::from(is_win)] =
                UNIT;
        }
        Self {
            values,
            has_room: room.map(|room| room > 0 || !rules.discs_stay()),
            nodes: reading.nodes + learned_nodes,
        }
    }
}

/// What a shallow search finds.
struct Reading {
    /// Whether it is a win or a loss, and the first depth that shows it. Fallible players often miss a deep one.
    end: Option<(bool, u8)>,
    /// It reached the last cell, and found neither.
    is_draw: bool,
    /// The mean of the last two guesses, from −1 to 1. One alone would swing with whose disc the search ended on.
    guess: i32,
    nodes: u64,
}

impl Reading {
    fn of(position: &Position, board: &Board, last_depth: u8) -> Self {
        let mut lookahead = Lookahead::of_board(position, board);
        let mut guesses = [0; 2];
        let mut nodes = 0;
        let mut end = None;
        for depth in 0..=last_depth {
            if depth > 0 {
                nodes += lookahead.work(plan(depth), board.clone(), WORK);
            }
            let value = lookahead.moves()[0].1;
            if value.last_disc().is_some() {
                end = Some((value.worth() > 0, depth));
                break;
            }
            guesses = [guesses[1], value.estimate().thousandths()];
            if nodes * node_cost(position.rules()) >= WORK {
                break;
            }
        }
        let is_draw = end.is_none() && lookahead.is_finished();
        Self {
            end,
            is_draw,
            guess: (guesses[0] + guesses[1]) * UNIT / 2000,
            nodes,
        }
    }
}

/// The network's guess from −1 to 1, or 0 where the rules have none, and the nodes visited.
fn learned_guess(position: &Position, board: Board) -> (i32, u64) {
    if Network::embedded_for(position.rules()).is_none() {
        return (0, 0);
    }
    let mut lookahead = Lookahead::of_board(position, &board);
    let nodes = lookahead.work_learned(plan(2), board, WORK / 2);
    (
        lookahead.moves()[0].1.estimate().thousandths() * UNIT / 1000,
        nodes,
    )
}

fn plan(depth: u8) -> Plan {
    Plan {
        depth,
        full_depth: 0,
        margin: 0,
        breadth: 10,
    }
}

/// The lines that the player has the cells and the turns to complete, each counted double for every disc fewer that it
/// lacks (the potential of Erdős and Selfridge). The less of it both players have, the likelier a draw.
fn room(position: &Position, player: Player) -> u64 {
    let turns = (position.plies_left() + u8::from(player == position.mover())) / 2;
    let weight = |line: &Line| {
        let gaps = line.missing(position.discs_of(player));
        let is_open = (gaps & position.discs_of(player.opponent())).is_empty();
        if is_open && gaps.len() <= turns {
            256 >> gaps.len()
        } else {
            0
        }
    };
    Lines::of(position.rules()).all().iter().map(weight).sum()
}

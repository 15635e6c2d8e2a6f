//! What a book knows of one position.

use super::key;
use crate::{Bounds, Cell, Position, Rules, Score};

/// A file holds a score as a code of so many bits.
pub(super) const CODE_BITS: u64 = 6;
pub(super) const CODE_MASK: u8 = (1 << CODE_BITS) - 1;
/// The code of a draw.
const CODE_OFFSET: i8 = 32;
/// In PopOut a record counts scores down from this, which stands for a win at once. They then fit a code, and hold
/// whatever the ply at which the discs stand so.
const POP_OUT_TOP: Score = Score(31);
/// Added to a record's column if its move is a pop.
const POP: u8 = 0x80;

/// Proven bounds on a position's score, and perhaps a move that reaches the lower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookEntry {
    /// The position's score, for the player to move.
    pub bounds: Bounds,
    /// A move that scores at least `bounds.min`. Books keep it only with gravity.
    pub by: Option<Cell>,
}

impl BookEntry {
    /// Bounds, and the move that reaches the lower one if that is known.
    pub const fn new(bounds: Bounds, by: Option<Cell>) -> Self {
        Self { bounds, by }
    }

    /// What two entries for one position show together.
    pub(super) fn and(self, other: Self) -> Self {
        let (bounds, by) = join((self.bounds, self.by), (other.bounds, other.by));
        Self { bounds, by }
    }

    /// A record's entry for this position, unless it is of a win that would come after the game's last ply.
    pub(super) fn of_record(position: &Position, record: Record) -> Option<Self> {
        let bounds = shifted(record.bounds, shift(position));
        let by = record.column.and_then(|code| {
            let column = as_keyed(position, code & !POP);
            match code & POP {
                0 => position.free_cell(column),
                _ => Some(Cell::pop(column)),
            }
        });
        let holds = position.rules().discs_stay() || bounds.min > Score::DRAW;
        holds.then_some(Self { bounds, by })
    }

    pub(crate) fn to_record(self, position: &Position) -> Record {
        let by = self.by.filter(|_| position.rules().gravity());
        let code = |cell: Cell| {
            let flag = if cell.is_pop() { POP } else { 0 };
            as_keyed(position, cell.column()) | flag
        };
        Record {
            bounds: shifted(self.bounds, -shift(position)),
            column: by.map(code),
        }
    }
}

/// How much higher the position's scores are than those of its record.
fn shift(position: &Position) -> i8 {
    if position.rules().discs_stay() {
        0
    } else {
        Bounds::widest(position).max.0 - POP_OUT_TOP.0
    }
}

fn shifted(bounds: Bounds, by: i8) -> Bounds {
    Bounds {
        min: Score(bounds.min.0.saturating_add(by)),
        max: Score(bounds.max.0.saturating_add(by)),
    }
}

/// An entry as a file has it, under a key that stands for mirror images too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub bounds: Bounds,
    /// The column of a move that reaches the lower bound, in the position as its key has it.
    pub column: Option<u8>,
}

impl Record {
    pub fn exactly(score: Score) -> Self {
        Self {
            bounds: Bounds::exactly(score),
            column: None,
        }
    }

    /// What two records under one key show together.
    pub fn and(self, other: Self) -> Self {
        let (bounds, column) = join((self.bounds, self.column), (other.bounds, other.column));
        Self { bounds, column }
    }

    /// Whether a book of these rules could have it. One of PopOut has only wins, each with its move.
    pub fn fits(self, rules: Rules) -> bool {
        let Bounds { min, max } = self.bounds;
        let is_column = |column| rules.gravity() && (1..=rules.width()).contains(&column);
        if !rules.discs_stay() {
            let has_move = self.column.is_some_and(|code| is_column(code & !POP));
            return has_move && Score::DRAW < min && min <= max && max == POP_OUT_TOP;
        }
        let highest = Score(rules.area().div_ceil(2) as i8);
        -highest <= min && min <= max && max <= highest && self.column.is_none_or(is_column)
    }
}

pub(super) fn score_to_code(score: Score) -> u8 {
    (score.0 + CODE_OFFSET) as u8
}

/// The score whose code is in the low bits of a byte.
pub(super) fn score_of_code(byte: u8) -> Score {
    Score((byte & CODE_MASK) as i8 - CODE_OFFSET)
}

/// The tighter bounds, with the move that reaches the higher of the lower ones. The order of the two does not matter.
fn join<M: Ord>(one: (Bounds, Option<M>), other: (Bounds, Option<M>)) -> (Bounds, Option<M>) {
    let bounds = one.0.intersect(other.0);
    let (_, by) = (one.0.min, one.1).max((other.0.min, other.1));
    (bounds, by)
}

/// Turns a column of the position into the same column of the image that its key stands for, or back.
fn as_keyed(position: &Position, column: u8) -> u8 {
    let rules = position.rules();
    let keyed = key::position(rules, key::of_position(position));
    if keyed.is_some_and(|keyed| keyed.repeats(position)) {
        column
    } else {
        rules.width() + 1 - column
    }
}

/// The score, if the next two discs settle it under plain rules. Books leave such positions out.
pub(crate) fn obvious(position: &Position) -> Option<Score> {
    let widest = Bounds::widest(position);
    let mover = position.mover();
    let moves = position.legal_moves();
    let is_safe = |&cell: &Cell| {
        position
            .after_unchecked(cell)
            .winning_moves(mover.opponent())
            .is_empty()
    };
    if moves.is_empty() || !position.rules().is_plain() {
        None
    } else if moves
        .iter()
        .any(|&cell| position.completes_line(cell, mover))
    {
        Some(widest.max)
    } else if moves.iter().any(is_safe) {
        // These meet only when the board fills up before anybody can win.
        Bounds {
            min: -Score::of_win(position, 3),
            max: Score::of_win(position, 2),
        }
        .score()
    } else {
        Some(widest.min)
    }
}

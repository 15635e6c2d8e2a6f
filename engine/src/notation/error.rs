//! Why a position was refused.

use strum::{Display, VariantArray, VariantNames};

use crate::named::impl_names;

/// The kind of fault in a position.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum ErrorCode {
    /// A field has a value that cannot go with the others.
    InvalidValue,
    /// Something in `moves` is not a move.
    UnreadableMoves,
    /// The grid's marks are not those of two players and an empty cell.
    UnreadableBoard,
    /// A move is off the board.
    OutOfRange,
    /// A move drops into a full column.
    ColumnFull,
    /// A move names a cell that has a disc.
    CellTaken,
    /// A disc has an empty cell below it.
    FloatingDisc,
    /// A move follows the end of the game.
    MoveAfterEnd,
    /// The grid is not the size that the rules give.
    BoardSize,
    /// The numbers of discs do not come from taking turns.
    DiscCount,
    /// The game would have ended before it reached the grid.
    ImpossibleBoard,
    /// The grid does not show who moves next.
    TurnAmbiguous,
}

impl_names!(ErrorCode);

/// A refusal, ready to show to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct ReadError {
    /// The kind of fault.
    pub code: ErrorCode,
    /// The field of the [`Setup`](super::Setup) at fault.
    pub field: &'static str,
    /// The move at fault, counted from 1 within `moves`.
    pub ply: Option<u32>,
    /// What is wrong and how to mend it. It quotes only short, escaped pieces of the input.
    pub detail: String,
}

impl ErrorCode {
    pub(super) fn in_field(self, field: &'static str, detail: String) -> ReadError {
        ReadError {
            code: self,
            field,
            ply: None,
            detail,
        }
    }

    /// A refusal of one move, whose message goes on from "Move 7".
    pub(super) fn at_move(self, ply: usize, predicate: &str) -> ReadError {
        ReadError {
            ply: u32::try_from(ply).ok(),
            ..self.in_field("moves", format!("Move {ply} {predicate}"))
        }
    }
}

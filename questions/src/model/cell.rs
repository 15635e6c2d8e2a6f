//! Cells, and the marks of a caller's grid.

use std::sync::LazyLock;

use fourcast_engine::notation::Game;
use fourcast_engine::{self as engine, Rules};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

/// A place on the board. Every move in an answer is a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Cell {
    /// The column's letter and the row, such as `d1`.
    #[schema(value_type = String)]
    pub name: CellName,
    /// From the left. The first is the request's `base`, 1 by default.
    pub column: u8,
    /// From the bottom, likewise.
    pub row: u8,
    /// From 0 in reading order, top row first: an index into a flat array.
    pub index: u8,
}

impl Cell {
    /// A cell of this game's board.
    pub fn new(game: &Game, cell: engine::Cell) -> Self {
        Self {
            name: CellName(cell),
            column: game.base().number(cell.column()),
            row: game.base().number(cell.row()),
            index: game.position().rules().index(cell),
        }
    }

    /// Several.
    pub fn list(game: &Game, cells: &[engine::Cell]) -> Vec<Self> {
        cells.iter().map(|&cell| Self::new(game, cell)).collect()
    }
}

/// The engine's cell, which is written as its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellName(pub engine::Cell);

impl CellName {
    /// The name, such as `d1`.
    pub fn as_str(self) -> &'static str {
        // An answer holds dozens of cells, too many to format a name for each.
        static NAMES: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
            let places = || 1..=*Rules::SIDES.end();
            places()
                .map(|column| {
                    places()
                        .map(|row| engine::Cell::new(column, row).to_string())
                        .collect()
                })
                .collect()
        });
        &NAMES[usize::from(self.0.column() - 1)][usize::from(self.0.row() - 1)]
    }
}

impl Serialize for CellName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// How the marks of a grid were read. It is there only when the position came from a grid.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Marks {
    /// The mark of the player who started, once it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<String>,
    /// The other player's mark, once it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<String>,
}

impl Marks {
    /// The marks of a game that came from a grid.
    pub fn of(game: &Game) -> Option<Self> {
        game.marks().map(|marks| Self {
            first: marks.first.clone(),
            second: marks.second.clone(),
        })
    }
}

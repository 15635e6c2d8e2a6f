//! Cells, and the marks of a caller's grid.

use std::iter;
use std::sync::LazyLock;

use fourcast_engine::notation::Game;
use fourcast_engine::{self as engine, Rules};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::only_if_true;

/// A place on the board. Every move in an answer is a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Cell {
    /// The column's letter and the row, such as `d1`.
    #[schema(value_type = String)]
    pub name: CellName,
    /// From the left. The first is the request's `base`, 1 by default.
    pub column: u8,
    /// From the bottom. The first is the request's `base` too.
    pub row: u8,
    /// From 0 in reading order, top row first: an index into a flat array.
    pub index: u8,
    /// True for the move that takes this cell's disc out, whose name is such as `pd1`. Else absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pop: Option<bool>,
}

impl Cell {
    /// A cell of this game's board.
    pub fn new(game: &Game, cell: engine::Cell) -> Self {
        Self {
            name: CellName(cell),
            column: game.base().number(cell.column()),
            row: game.base().number(cell.row()),
            index: game.position().rules().index(cell),
            pop: only_if_true(cell.is_pop()),
        }
    }

    /// Several cells of this game's board.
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
        // Each column has the name of its pop, and then that of each row.
        static NAMES: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
            let places = || 1..=*Rules::SIDES.end();
            let names_in = |column| {
                let drops = places().map(|row| engine::Cell::new(column, row));
                let moves = iter::once(engine::Cell::pop(column)).chain(drops);
                moves.map(|cell| cell.to_string()).collect()
            };
            places().map(names_in).collect()
        });
        let Self(cell) = self;
        let place = if cell.is_pop() { 0 } else { cell.row() };
        &NAMES[usize::from(cell.column() - 1)][usize::from(place)]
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

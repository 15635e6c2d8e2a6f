//! A checked game, and the ways in which answers write it.

use super::Base;
use crate::{Cell, IllegalMove, Player, Position, Rules};

/// Which of a grid's marks was read as which player. A player whom neither the grid nor `turn` shows has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    /// The mark of the player who started.
    pub first: Option<String>,
    /// The other player's mark.
    pub second: Option<String>,
}

/// A starting position and legal moves from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    history: Vec<Cell>,
    position: Position,
    marks: Option<Marks>,
    base: Base,
}

impl Game {
    /// A game in which nobody has moved.
    pub fn new(rules: Rules) -> Self {
        let start = Position::new(rules);
        Self {
            start,
            history: Vec::new(),
            position: start,
            marks: None,
            base: Base::One,
        }
    }

    pub(super) fn from_grid(start: Position, marks: Marks) -> Self {
        Self {
            start,
            history: Vec::new(),
            position: start,
            marks: Some(marks),
            base: Base::One,
        }
    }

    /// The same game, for a caller who counts columns and rows from `base`.
    #[must_use]
    pub fn with_base(self, base: Base) -> Self {
        Self { base, ..self }
    }

    /// How the game's caller counts columns and rows.
    pub fn base(&self) -> Base {
        self.base
    }

    /// The position before the first of the moves: the caller's grid, or the empty board.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves from the start.
    pub fn history(&self) -> &[Cell] {
        &self.history
    }

    /// How the grid was read, if the game came from one.
    pub fn marks(&self) -> Option<&Marks> {
        self.marks.as_ref()
    }

    /// Adds a move.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.position.play(cell)?;
        self.history.push(cell);
        Ok(())
    }

    /// Each move, with the position that it was played in.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Cell)> {
        self.history.iter().scan(self.start, |position, &cell| {
            let before = *position;
            *position = before.after_unchecked(cell);
            Some((before, cell))
        })
    }

    /// The moves as digits in the game's base, or as cell names where digits would not do. A game from a grid has no
    /// such text.
    pub fn moves_text(&self) -> Option<String> {
        let rules = self.start.rules();
        self.marks.is_none().then(|| {
            if rules.gravity() && rules.width() <= 9 {
                self.history
                    .iter()
                    .map(|cell| char::from(b'0' + self.base.number(cell.column())))
                    .collect()
            } else {
                self.history
                    .iter()
                    .map(Cell::to_string)
                    .collect::<Vec<_>>()
                    .join(" ")
            }
        })
    }
}

/// The board's rows, top first, with `x` for the first player, `o` for the second and `.` for an empty cell.
pub fn rows(position: &Position) -> Vec<String> {
    let rules = position.rules();
    let mark = |cell| match position.at(cell) {
        Some(Player::First) => 'x',
        Some(Player::Second) => 'o',
        None => '.',
    };
    let line = |row| {
        (1..=rules.width())
            .map(|column| mark(Cell::new(column, row)))
            .collect()
    };
    (1..=rules.height()).rev().map(line).collect()
}

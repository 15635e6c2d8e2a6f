//! A checked game, and the ways in which answers write it.

use std::fmt;

use super::{Base, has_one_digit_columns};
use crate::{Cell, IllegalMove, Player, Position, Rules};

/// How often a position must have come about before a draw may be claimed.
const TIMES_FOR_A_CLAIM: usize = 3;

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

    /// This game, for a caller who counts columns and rows from `base`.
    #[must_use]
    pub fn with_base(self, base: Base) -> Self {
        Self { base, ..self }
    }

    /// How the game's caller counts columns and rows.
    pub fn base(&self) -> Base {
        self.base
    }

    /// The position before the first of the moves: the caller's grid, or the rules' own start.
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

    /// The game as it stood after so many of its moves.
    #[must_use]
    pub fn truncated(&self, moves: usize) -> Self {
        let mut game = self.clone();
        if let Some((position, _)) = self.turns().nth(moves) {
            game.history.truncate(moves);
            game.position = position;
        }
        game
    }

    /// Each move, with the position that it was played in.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Cell)> {
        self.history.iter().scan(self.start, |position, &cell| {
            let before = *position;
            *position = before.after_unchecked(cell);
            Some((before, cell))
        })
    }

    /// Whether the mover may claim a draw, as PopOut allows on a full board and from a position's third time.
    pub fn can_claim_draw(&self) -> bool {
        let position = &self.position;
        if position.is_over() || position.rules().discs_stay() {
            return false;
        }
        let earlier = self
            .turns()
            .filter(|(earlier, _)| earlier.repeats(position));
        position.can_claim_draw() || earlier.count() + 1 >= TIMES_FOR_A_CLAIM
    }

    /// The moves as digits in the game's base, such as `4453p5`, or as cell names where digits would not do. A game
    /// from a grid has no such text.
    pub fn moves_text(&self) -> Option<String> {
        let rules = self.start.rules();
        if self.marks.is_some() {
            return None;
        }
        if !rules.gravity() || !has_one_digit_columns(rules) {
            return Some(self.to_string());
        }
        let mut text = String::with_capacity(self.history.len());
        for cell in &self.history {
            if cell.is_pop() {
                text.push('p');
            }
            text.push(char::from(b'0' + self.base.number(cell.column())));
        }
        Some(text)
    }
}

/// The moves from the start, as cell names: `d1 d2 e1`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.history.iter().map(Cell::to_string).collect();
        f.pad(&names.join(" "))
    }
}

/// The board's rows, top first, with `x` for the first player, `o` for the second, `.` for an empty cell and `#` for a
/// blocked one.
pub fn rows(position: &Position) -> Vec<String> {
    let rules = position.rules();
    let mark = |cell| match position.at(cell) {
        Some(Player::First) => 'x',
        Some(Player::Second) => 'o',
        None if rules.is_blocked(cell) => '#',
        None => '.',
    };
    let line = |row| {
        (1..=rules.width())
            .map(|column| mark(Cell::new(column, row)))
            .collect()
    };
    (1..=rules.height()).rev().map(line).collect()
}

//! Reasons as data. The cells of each start with the move that it is about.

use super::key::Key;
use super::language::{Language, Phrase, Value};
use crate::{Cell, Rules};

/// A reason for or against a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// What it says.
    pub key: Key,
    /// The move, then the cells that the key lists.
    pub cells: Vec<Cell>,
    /// One sentence, which names no other cells.
    pub text: String,
}

/// An explanation in no language yet.
#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub key: Key,
    pub cells: Vec<Cell>,
    phrase: Phrase,
}

impl Fact {
    /// A fact about a move, unless its key does not hold under the rules.
    pub fn under(rules: Rules, key: Key, played: Cell) -> Option<Self> {
        key.holds_under(rules).then(|| Self {
            key,
            cells: vec![played],
            phrase: Phrase::new(key.name()).cell("move", played),
        })
    }

    /// Adds a cell, which the sentence knows by this name.
    pub fn cell(self, name: &'static str, cell: Cell) -> Self {
        self.marking(&[cell]).with(name, Value::Cell(cell))
    }

    /// Adds cells, which the sentence lists with "and".
    pub fn all(self, name: &'static str, cells: &[Cell]) -> Self {
        self.marking(cells).with(name, Value::All(cells.to_vec()))
    }

    /// Adds cells, which the sentence lists with "or".
    pub fn any(self, name: &'static str, cells: &[Cell]) -> Self {
        self.marking(cells).with(name, Value::Any(cells.to_vec()))
    }

    /// Adds cells that the sentence need not name.
    pub fn marking(mut self, cells: &[Cell]) -> Self {
        self.cells.extend(cells);
        self
    }

    /// Adds a count, which the sentence knows by this name.
    pub fn number(self, name: &'static str, number: usize) -> Self {
        self.with(name, Value::Number(number))
    }

    /// Adds a word that the sentence selects its form by.
    pub fn word(self, name: &'static str, word: &'static str) -> Self {
        self.with(name, Value::Word(word))
    }

    /// Gives the sentence a variable, which must name only cells that the fact has.
    pub fn with(self, name: &'static str, value: Value) -> Self {
        Self {
            phrase: self.phrase.with(name, value),
            ..self
        }
    }

    pub fn explain(self, language: &Language) -> Explanation {
        Explanation {
            key: self.key,
            cells: self.cells,
            text: language.say(&self.phrase),
        }
    }
}

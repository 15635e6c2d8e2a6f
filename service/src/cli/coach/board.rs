//! Boards, sides and cells as the coach's commands print them.

use std::io::{self, Write};

use fourcast_engine::notation::{self, Base};
use fourcast_engine::{Cell, Player, Position, Status};
use fourcast_questions::model;

/// The discs with a `*` on the hint, the names of rows and columns, and whose turn it is.
pub fn write_board(
    out: &mut impl Write,
    position: &Position,
    hint: Option<Cell>,
    base: Base,
) -> io::Result<()> {
    let rules = position.rules();
    // A pop is shown on the disc that it takes out.
    let hint = hint.map(|cell| Cell::new(cell.column(), cell.row()));
    for (row, marks) in (1..=rules.height()).rev().zip(notation::rows(position)) {
        let shown = |(column, mark)| {
            if hint == Some(Cell::new(column, row)) {
                '*'
            } else {
                mark
            }
        };
        writeln!(
            out,
            "{row:>2}{}",
            spaced((1..).zip(marks.chars()).map(shown))
        )?;
    }
    writeln!(out, "  {}", spaced(('a'..='z').take(rules.width().into())))?;
    if rules.gravity() {
        writeln!(
            out,
            "  {}",
            spaced(base.number(1)..=base.number(rules.width()))
        )?;
    }
    match position.status() {
        Status::InProgress => writeln!(out, "\nTo move: {}.", side(position.mover())),
        Status::Won(player) => writeln!(out, "\nWon by {}.", side(player)),
        Status::Draw => writeln!(out, "\nDrawn."),
    }
}

pub fn mark(player: Player) -> char {
    if player == Player::First { 'x' } else { 'o' }
}

pub fn side(player: Player) -> String {
    format!("{} ({})", player.name(), mark(player))
}

fn spaced(items: impl Iterator<Item = impl std::fmt::Display>) -> String {
    items.map(|item| format!("{item:>3}")).collect()
}

pub fn list<'a>(cells: impl IntoIterator<Item = &'a model::Cell>) -> String {
    let names: Vec<&str> = cells.into_iter().map(|cell| cell.name.as_str()).collect();
    names.join(", ")
}

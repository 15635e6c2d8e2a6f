//! Searches too simple to be wrong.

use std::collections::HashMap;

use fourcast_engine::{Cell, Position, Status};

fn win_now(position: &Position) -> i8 {
    position.plies_left().div_ceil(2) as i8
}

fn finished(position: &Position) -> Option<i8> {
    match position.status() {
        Status::InProgress => None,
        Status::Draw => Some(0),
        Status::Won(_) => Some(-((position.plies_left() / 2 + 1) as i8)),
    }
}

/// Minimax over every move, which leaves the score of every unfinished position that follows in `scores`.
pub fn minimax(position: &Position, scores: &mut HashMap<Position, i8>) -> i8 {
    if let Some(score) = finished(position).or_else(|| scores.get(position).copied()) {
        return score;
    }
    let moves = position.legal_moves().into_iter();
    let score = moves
        .map(|cell| -minimax(&position.after(cell).unwrap(), scores))
        .max()
        .unwrap();
    scores.insert(*position, score);
    score
}

/// The score, where a game that lasts over `depth` more discs counts as a draw.
pub fn within(position: &Position, depth: u8) -> i8 {
    alpha_beta(position, depth, -127, 127)
}

pub fn score(position: &Position) -> i8 {
    within(position, u8::MAX)
}

pub fn score_of_move(position: &Position, cell: Cell) -> i8 {
    -score(&position.after(cell).unwrap())
}

fn alpha_beta(position: &Position, depth: u8, mut alpha: i8, beta: i8) -> i8 {
    if let Some(score) = finished(position).or((depth == 0).then_some(0)) {
        return score;
    }
    let moves = position.legal_moves();
    if moves
        .iter()
        .any(|&cell| position.completes_line(cell, position.mover()))
    {
        return win_now(position);
    }
    for cell in moves {
        if depth > 1 && alpha < beta {
            alpha = alpha.max(-alpha_beta(
                &position.after(cell).unwrap(),
                depth - 1,
                -beta,
                -alpha,
            ));
        }
    }
    if depth == 1 { 0 } else { alpha }
}

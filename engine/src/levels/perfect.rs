//! Perfect's choice among the moves that the solver allows.

use super::Choice;
use super::chooser::Chooser;
use crate::game::Board;
use crate::lookahead::{Lookahead, Plan};
use crate::solver::{GameOver, Solution};
use crate::{Bounds, Cell, Position};

/// The most moves that are compared.
const MOST_COMPARED: usize = 8;
/// The work for the whole comparison, in nodes of the Standard board. Where a book has the proof, this is all that a
/// move costs.
const WORK: u64 = 16_000;
/// Every reply needs a value of its own, since the opponent may choose any.
const REPLIES: Plan = Plan {
    depth: 12,
    full_depth: 12,
    margin: 0,
    breadth: 8,
};
/// How far the seed can tilt the comparison, in thousandths of an estimate.
const NOISE: i32 = 100;
/// The reply that looks best weighs a half of this, the next a third, and so on.
const REPLY_WEIGHT: i32 = 120;
/// The trouble of a player whose every reply loses at once, in thousandths of an estimate.
const CERTAIN_LOSS: i32 = 1000;

/// Perfect's move, given a solution for [`Goal::BestMoves`](crate::solver::Goal::BestMoves).
///
/// Of a complete solution's best moves it plays one that gives a fallible opponent most trouble, whatever the lookahead
/// is. With a partial solution it chooses in the same way among the moves that the proof and the lookahead put first.
pub fn perfect(
    position: &Position,
    solution: &Solution,
    lookahead: &Lookahead,
    seed: u32,
) -> Result<Choice, GameOver> {
    let mut chooser = Chooser::new(position, seed)?;
    let mut allowed: Vec<Cell> = if solution.complete {
        let best_score = solution.best(position).max;
        let is_best = |&(cell, bounds): &(Cell, Bounds)| (bounds.min >= best_score).then_some(cell);
        solution.moves.iter().filter_map(is_best).collect()
    } else {
        lookahead.contenders(solution)
    };
    let wins = chooser.board.wins(position.mover()).to_vec();
    // When every move loses at once they all score the same, but not to block would look like a fault. Where discs can
    // be popped, a block need not be the best defence.
    let mut blocks = chooser.board.wins(position.mover().opponent()).to_vec();
    blocks.retain(|cell| position.rules().discs_stay() || allowed.contains(cell));
    if let Some(urgent) = [wins, blocks].into_iter().find(|cells| !cells.is_empty()) {
        return chooser.draw(&urgent, |_, _| 1).ok_or(GameOver);
    }
    if let [cell] = allowed[..] {
        return Ok(Choice { cell, nodes: 0 });
    }

    allowed.sort_by_cached_key(|&cell| {
        (
            -chooser.board.urgency(cell.into()) - chooser.rng.i32(0..NOISE),
            cell,
        )
    });
    allowed.truncate(MOST_COMPARED);
    let work = WORK / allowed.len().max(1) as u64;
    let mut nodes = 0;
    let troubles = allowed.into_iter().map(|cell| {
        let (trouble, visited) = trouble(&position.after_unchecked(cell), work);
        nodes += visited;
        (trouble + chooser.rng.i32(0..NOISE), cell)
    });
    let (_, cell) = troubles.max().ok_or(GameOver)?;
    Ok(Choice { cell, nodes })
}

/// How badly the mover is likely to do, in thousandths of an estimate, and the nodes spent on finding out.
///
/// The mover is taken to see the next move but no further, and to prefer the replies that look best at a glance. So a
/// position is troublesome when the natural replies turn out badly under a deeper search.
fn trouble(position: &Position, work: u64) -> (i32, u64) {
    let board = Board::new(position);
    let mut lookahead = Lookahead::of_board(position, &board);
    let natural = lookahead
        .moves()
        .iter()
        .take(REPLIES.breadth)
        .filter(|(_, value)| value.last_disc().is_none());
    let natural: Vec<Cell> = natural.map(|&(cell, _)| cell).collect();
    let nodes = lookahead.work(REPLIES, board, work);

    let mut total = 0;
    let mut weights = 0;
    for (cell, value) in lookahead.moves() {
        if let Some(place) = natural.iter().position(|reply| reply == cell) {
            let weight = REPLY_WEIGHT / (place as i32 + 2);
            total -= weight * value.estimate().thousandths();
            weights += weight;
        }
    }
    (total.checked_div(weights).unwrap_or(CERTAIN_LOSS), nodes)
}

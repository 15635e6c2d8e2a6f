//! A whole game, move by move.

use strum::{Display, VariantArray, VariantNames};

use super::tactics::Watch;
use crate::game::Board;
use crate::named::impl_names;
use crate::notation::Game;
use crate::solver::Solution;
use crate::{Bounds, Cell, Outcome, Player, Position};

/// How a move compares with the best.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Grade {
    /// It has the top score.
    Best,
    /// It has a lower score with the same outcome.
    Good,
    /// It turned a win into a draw.
    Mistake,
    /// It turned a win or a draw into a loss.
    Blunder,
    /// None of those is proven.
    Unknown,
}

impl_names!(Grade);

/// An oversight that can be seen on the board. A move that wins has none.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Fault {
    /// Another move would have completed a line.
    MissedWin,
    /// It left a win of the opponent's unblocked.
    MissedBlock,
    /// With gravity, it let the opponent win on top of it.
    PlayedUnderThreat,
    /// It let the opponent make a double threat that leaves the player no win.
    AllowedDoubleThreat,
}

impl_names!(Fault);

/// One move of a reviewed game. Both bounds speak for the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// Its place among the game's moves, from 1.
    pub ply: u32,
    /// The position that it was played in.
    pub before: Position,
    /// The move.
    pub cell: Cell,
    /// What is proven about its score.
    pub bounds: Bounds,
    /// The moves that are proven to have the top score, in tie order.
    pub best_moves: Vec<Cell>,
    /// What is proven about the top score.
    pub best_bounds: Bounds,
    /// How it compares with the best.
    pub grade: Grade,
    /// Every fault that holds, in the order of [`Fault::ALL`].
    pub faults: Vec<Fault>,
}

/// The verdict on a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The moves, in the order of play.
    pub moves: Vec<ReviewedMove>,
    /// The ply of the last mistake or blunder.
    pub turning_point: Option<u32>,
    /// For each player, the percentage of graded moves that kept the outcome, leaving out those in lost positions.
    pub accuracy: [Option<f64>; 2],
    /// Whether every solution was complete.
    pub complete: bool,
}

/// Grades a game, given a solution for [`Goal::Review`](crate::solver::Goal::Review) at each of its
/// [turns](Game::turns). They may be partial.
pub fn review(game: &Game, solutions: &[Solution]) -> Review {
    let mut board = Board::new(game.start());
    let turns = (1..).zip(game.turns()).zip(solutions);
    let mut moves: Vec<ReviewedMove> = turns
        .map(|((ply, (before, cell)), solution)| {
            let played = solution.moves.iter().find(|&&(other, _)| other == cell);
            let bounds = played.map_or(Bounds::widest(&before), |played| played.1);
            let best_bounds = solution.bounds;
            let faults = faults(&mut board, cell);
            board.play(cell.into());
            ReviewedMove {
                ply,
                before,
                cell,
                bounds,
                best_moves: Vec::new(),
                best_bounds,
                grade: Grade::Unknown,
                faults,
            }
        })
        .collect();

    // A move is worth what the next position is worth to the opponent, so late proofs fill gaps in early ones.
    let mut next: Option<Bounds> = None;
    for (reviewed, solution) in moves.iter_mut().zip(solutions).rev() {
        if let Some(next) = next {
            reviewed.bounds = reviewed.bounds.intersect(-next);
        }
        reviewed.conclude(solution);
        next = Some(reviewed.best_bounds);
    }

    let mut errors = moves
        .iter()
        .filter(|reviewed| matches!(reviewed.grade, Grade::Mistake | Grade::Blunder));
    Review {
        turning_point: errors.next_back().map(|reviewed| reviewed.ply),
        accuracy: Player::BOTH.map(|player| accuracy(&moves, player)),
        complete: solutions.len() == game.history().len()
            && solutions.iter().all(|solution| solution.complete),
        moves,
    }
}

fn faults(board: &mut Board, cell: Cell) -> Vec<Fault> {
    let wins = board.wins(board.mover());
    let dangers = Watch::new(board).dangers(cell);
    let missed_win = !wins.is_empty() && !wins.contains(cell.into());
    let held = [
        missed_win,
        dangers.unblocked,
        dangers.under_threat,
        dangers.double_threat,
    ];
    Fault::ALL
        .into_iter()
        .zip(held)
        .filter_map(|(fault, holds)| holds.then_some(fault))
        .collect()
}

impl ReviewedMove {
    /// Fills in all that follows from the bounds.
    fn conclude(&mut self, solution: &Solution) {
        let moves = solution.moves.iter().map(|&(cell, bounds)| {
            (
                cell,
                if cell == self.cell {
                    self.bounds
                } else {
                    bounds
                },
            )
        });
        let moves: Vec<(Cell, Bounds)> = moves.collect();
        let ceiling = moves
            .iter()
            .map(|(_, bounds)| bounds.max)
            .max()
            .unwrap_or(self.best_bounds.max);
        let best = self.best_bounds.intersect(Bounds {
            min: self.bounds.min,
            max: ceiling,
        });
        self.best_bounds = best;
        self.best_moves = moves
            .iter()
            .filter(|(_, bounds)| bounds.min >= best.max)
            .map(|&(cell, _)| cell)
            .collect();
        self.best_moves
            .sort_unstable_by(|&a, &b| self.before.rules().tie_order(a, b));

        self.grade = match (self.bounds.outcome(), best.min.outcome()) {
            _ if self.bounds.min >= best.max => Grade::Best,
            (Some(Outcome::Loss), Outcome::Win | Outcome::Draw) => Grade::Blunder,
            (Some(Outcome::Draw), Outcome::Win) => Grade::Mistake,
            (Some(outcome), _) if best.outcome() == Some(outcome) && self.bounds.max < best.min => {
                Grade::Good
            }
            _ => Grade::Unknown,
        };
    }
}

/// To one decimal.
fn accuracy(moves: &[ReviewedMove], player: Player) -> Option<f64> {
    let counts = |reviewed: &&ReviewedMove| {
        let was_lost = reviewed.best_bounds.outcome() == Some(Outcome::Loss);
        reviewed.before.mover() == player && reviewed.grade != Grade::Unknown && !was_lost
    };
    let graded = moves.iter().filter(counts).count();
    let kept = moves
        .iter()
        .filter(counts)
        .filter(|reviewed| matches!(reviewed.grade, Grade::Best | Grade::Good))
        .count();
    (graded > 0).then(|| (1000.0 * kept as f64 / graded as f64).round() / 10.0)
}

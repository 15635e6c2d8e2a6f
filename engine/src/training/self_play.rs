//! Games of the network against itself, turned into TD(λ) targets.

use fastrand::Rng;

use crate::game::{Board, Spot};
use crate::lookahead::Value;
use crate::network::{Network, inputs};
use crate::solver::{Goal, Searcher, Solver, SolverError, SolverOptions};
use crate::{Outcome, Player, Position, Rules};

/// How much of a position's target comes from the rest of its game, and not from one move of lookahead.
const LAMBDA: f32 = 0.75;
/// The most discs of an opening, which are dropped at random.
const OPENING: u8 = 8;
/// The share of later moves that are dropped at random too. A search meets such positions at most of its leaves.
const RANDOM_MOVES: f32 = 0.04;
/// The share of moves that go to the runner-up, so that a wrong opinion of it is found out.
const SECOND_BEST_MOVES: f32 = 0.08;
/// With so few empty cells, the solver gives the outcome for less than it costs to play on.
const SOLVED_FROM: u8 = 22;
/// One game in so many is played out all the same, so that the network learns endings too.
const PLAYED_OUT: u8 = 6;
/// An ending that the solver does not settle within so many nodes is played on.
const SOLVING_NODES: u64 = 2_000;

/// A position's inputs, and the result to expect for its mover, from −1 to 1.
pub(super) struct Sample {
    pub inputs: Box<[u16]>,
    pub mover: Player,
    pub target: f32,
}

/// One move of a game.
struct PlayedMove {
    /// The inputs of the position and of its mirror image, unless a forced move keeps the network from being asked.
    inputs: Option<[Box<[u16]>; 2]>,
    mover: Player,
    /// The result to expect from the best move.
    best_value: f32,
    /// How far the rest of the game speaks for this position.
    lambda: f32,
}

pub(super) struct SelfPlay {
    solver: Solver,
    searcher: Searcher,
    /// A draw counts as a win for the second player, and the first does not open at random.
    pub for_proof: bool,
}

impl SelfPlay {
    pub fn new(rules: Rules) -> Result<Self, SolverError> {
        let solver = Solver::dedicated(
            rules,
            SolverOptions {
                table_mb: 4,
                ..SolverOptions::default()
            },
        )?;
        Ok(Self {
            searcher: solver.searcher(),
            solver,
            for_proof: false,
        })
    }

    /// Plays one game, and adds its positions to `samples`.
    pub fn play(&mut self, network: &Network, rng: &mut Rng, samples: &mut Vec<Sample>) {
        let rules = network.rules();
        let mut position = Position::new(rules);
        let opening = rng.u8(..=OPENING);
        let solved_from = if rng.u8(..PLAYED_OUT) == 0 {
            1
        } else {
            SOLVED_FROM.min(rules.area() / 2)
        };
        // The position and its mirror image.
        let mut boards = [(); 2].map(|()| Board::new(&position));
        let mut turns = Vec::new();
        let mut inputs = Vec::new();
        let mut result = loop {
            if position.plies_left() <= solved_from
                && let Some(result) = self.solve(&position)
            {
                break result;
            }
            let mut moves = match Value::or_safe_moves(&boards[0]) {
                Ok(moves) => moves
                    .spots()
                    .map(|spot| (spot, Value::DRAW))
                    .collect::<Vec<_>>(),
                Err(value) => break expected(value),
            };
            let mover = position.mover();
            let mut turn = PlayedMove {
                inputs: None,
                mover,
                best_value: 0.0,
                lambda: 1.0,
            };
            let mut chosen = 0;
            if boards[0].wins(mover.opponent()).is_empty() {
                for (spot, value) in &mut moves {
                    *value = value_of(&mut boards[0], *spot, network, &mut inputs);
                }
                rng.shuffle(&mut moves);
                moves.sort_by_key(|&(_, value)| -value);
                let is_opening =
                    position.ply() < opening && !(self.for_proof && mover == Player::First);
                chosen = match rng.f32() {
                    draw if is_opening || draw < RANDOM_MOVES => rng.usize(..moves.len()),
                    draw if draw < RANDOM_MOVES + SECOND_BEST_MOVES => 1 % moves.len(),
                    _ => 0,
                };
                turn.best_value = expected(moves[0].1);
                turn.lambda = if chosen == 0 { LAMBDA } else { 0.0 };
                turn.inputs = Some(
                    boards
                        .each_ref()
                        .map(|board| inputs::of_board(board, &mut inputs).into()),
                );
            }
            let cell = moves[chosen].0.into();
            turns.push(turn);
            position = position.after_unchecked(cell);
            boards[0].play(cell.into());
            boards[1].play(rules.mirror(cell).into());
        };
        if self.for_proof && result == 0.0 {
            result = if position.mover() == Player::First {
                -1.0
            } else {
                1.0
            };
        }
        for PlayedMove {
            inputs,
            mover,
            best_value,
            lambda,
        } in turns.into_iter().rev()
        {
            result = (1.0 - lambda) * best_value - lambda * result;
            samples.extend(inputs.into_iter().flatten().map(|inputs| Sample {
                inputs,
                mover,
                target: result,
            }));
        }
    }

    /// The mover's result, if a short search proves it.
    fn solve(&mut self, position: &Position) -> Option<f32> {
        let proof = self
            .solver
            .proof(position, Goal::Position { weak: true })
            .ok()?;
        self.searcher
            .prove(&proof, &mut |nodes| nodes > SOLVING_NODES);
        Some(match proof.solution().bounds.outcome()? {
            Outcome::Loss => -1.0,
            Outcome::Draw => 0.0,
            Outcome::Win => 1.0,
        })
    }
}

/// The value of a move, once the forced replies are played.
fn value_of(board: &mut Board, spot: Spot, network: &Network, inputs: &mut Vec<u16>) -> Value {
    let played = board.play(spot);
    let value = match (
        Value::or_safe_moves(board),
        board.wins(board.mover().opponent()).spots().next(),
    ) {
        (Err(value), _) => value,
        (_, Some(block)) => value_of(board, block, network, inputs),
        (_, None) => {
            Value::of_log_odds(network.log_odds(inputs::of_board(board, inputs), board.mover()))
        }
    };
    board.undo(played);
    -value
}

fn expected(value: Value) -> f32 {
    value.estimate().value() as f32
}

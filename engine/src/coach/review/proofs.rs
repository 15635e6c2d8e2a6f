//! What is proven about each position of a game: by a look at the board, by short searches, by the caller's deep proofs,
//! and by the positions before and after it.

use super::{Grade, TABLE_BYTES};
use crate::coach::tactics::{Danger, DangerFinder, forks};
use crate::coach::win_search::{LONGEST_WIN, WinSearch, loss_score, win_score};
use crate::game::Board;
use crate::notation::Game;
use crate::solver::{Goal, Solution};
use crate::{Bounds, Cell, Outcome, Position, Rules, Score};

/// The wins, in the winner's moves, that are looked for in every position. They decide what is a blunder.
const ALWAYS_SOUGHT_WIN: u8 = 4;
/// The work for those, in each position.
const SHORT_WORK: u64 = 20_000;
/// The work for longer wins, in each position that has too many empty cells for a deep proof to be likely.
const LONGER_WORK: u64 = 8_000;

/// What [`review`](super::review) needs proven: each turn, and the end of an unfinished game, for the reply to its last
/// move.
pub fn review_goals(game: &Game) -> Vec<(Position, Goal)> {
    let turns = game
        .turns()
        .map(|(position, played)| (position, Goal::Review { played }));
    let has_reply = !game.position().is_over() && !game.history().is_empty();
    turns
        .chain(has_reply.then(|| (*game.position(), Goal::BestMoves)))
        .collect()
}

/// The short wins and losses in a game. Find them before any time goes to deep proofs: people need them most, and on a
/// large board nothing else gets proven.
#[derive(Clone, Debug)]
pub struct ShortProofs {
    /// One for each of the [`review_goals`].
    solutions: Vec<Solution>,
    nodes: u64,
}

impl ShortProofs {
    /// Searches within a fixed amount of work, from the last move back. `stop` is given the work so far, in nodes of
    /// the Standard board. Wins in one and forks are found even if it fires at once.
    pub fn find(game: &Game, stop: &mut dyn FnMut(u64) -> bool) -> Self {
        let goals = review_goals(game);
        let positions = goals.iter().map(|(position, _)| position);
        let mut solutions: Vec<Solution> = positions.clone().map(at_a_glance).collect();
        let mut search = WinSearch::new(game.start().rules(), TABLE_BYTES, stop);
        for (position, solution) in positions.clone().zip(&mut solutions).rev() {
            deepen(
                search.allow(SHORT_WORK),
                position,
                solution,
                ALWAYS_SOUGHT_WIN,
            );
        }
        for (position, solution) in positions.zip(&mut solutions).rev() {
            if position.plies_left() > Rules::STANDARD.area() {
                deepen(search.allow(LONGER_WORK), position, solution, LONGEST_WIN);
            }
        }
        Self {
            solutions,
            nodes: search.nodes,
        }
    }

    /// The nodes that were searched.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// What wins in one and forks prove, with no search.
fn at_a_glance(position: &Position) -> Solution {
    let mut board = Board::new(position);
    let wins = board.wins(position.mover());
    let own_forks = forks(&mut board, position.mover());
    // Where a line loses, a move that does nothing at once can still leave the next player without a safe move.
    let soonest = if position.rules().lines_win() { 2 } else { 1 };
    let mut dangers = DangerFinder::new(&mut board);
    let mut bounds_of = |cell: Cell| match dangers.danger(cell) {
        Some(Danger::DefeatsSelf) => Bounds::exactly(-Score::of_win(position, 0)),
        Some(Danger::AllowsWin) => Bounds::exactly(loss_score(position, 1)),
        Some(Danger::AllowsFork) => Bounds::exactly(loss_score(position, 2)),
        None if wins.contains(cell.into()) => Bounds::exactly(win_score(position, 1)),
        None if own_forks.contains(&cell) => Bounds::exactly(win_score(position, 2)),
        None => Bounds {
            min: loss_score(position, soonest),
            max: win_score(position, soonest),
        },
    };
    let moves = position.legal_moves().into_iter();
    let mut solution = Solution {
        bounds: Bounds::widest(position),
        moves: moves.map(|cell| (cell, bounds_of(cell))).collect(),
        line: Vec::new(),
        complete: false,
    };
    deduce(position, &mut solution);
    solution
}

/// Looks for ever longer wins for either player, up to `most` moves. It returns `None` if the work runs out first.
fn deepen(
    search: &mut WinSearch,
    position: &Position,
    solution: &mut Solution,
    most: u8,
) -> Option<()> {
    for moves in 1..=most {
        let win = win_score(position, moves);
        if win > Score::DRAW && solution.bounds.min < win && win <= solution.bounds.max {
            if search.wins_within(position, moves)? {
                solution.bounds.min = win;
                let first = search.winning_moves(position, moves, 1)?.pop()?;
                narrow_move(solution, first, Bounds::exactly(win));
            } else {
                solution.bounds.max = Score(win.0 - 1);
            }
        }
        let loss = loss_score(position, moves);
        if loss < Score::DRAW && solution.bounds.min <= loss && loss < solution.bounds.max {
            if search.loses_within(position, moves)? {
                solution.bounds.max = loss;
                let defence = search.longest_defences(position, moves, 1)?.pop()?;
                narrow_move(solution, defence, Bounds::exactly(loss));
            } else {
                solution.bounds.min = Score(loss.0 + 1);
            }
        }
    }
    Some(())
}

/// All that is known of each of the game's [`review_goals`], given the caller's `deep` solutions of them.
pub(super) fn combine(game: &Game, short: &ShortProofs, deep: &[Solution]) -> Vec<Solution> {
    let goals = review_goals(game);
    let mut known = short.solutions.clone();
    for (solution, deep) in known.iter_mut().zip(deep) {
        solution.bounds = solution.bounds.intersect(deep.bounds);
        solution.complete = deep.complete;
        for &(cell, bounds) in &deep.moves {
            narrow_move(solution, cell, bounds);
        }
    }
    // A move is worth what the next position is worth to the opponent. So late proofs fill gaps in early ones, and then
    // early ones in late ones.
    let history = game.history();
    for place in (0..known.len()).rev() {
        if let Some(next) = known.get(place + 1).map(|next| next.bounds) {
            narrow_move(&mut known[place], history[place], -next);
        }
        deduce(&goals[place].0, &mut known[place]);
    }
    for place in 1..known.len() {
        let played = bounds_of(&known[place - 1], history[place - 1]);
        known[place].bounds = known[place].bounds.intersect(-played);
        deduce(&goals[place].0, &mut known[place]);
    }
    known
}

/// A position scores what its best move does, or a draw if that is better and can be claimed.
fn deduce(position: &Position, solution: &mut Solution) {
    let claim = position.can_claim_draw().then_some(Score::DRAW);
    let best_of = |side: fn(&Bounds) -> Score| {
        let scores = solution.moves.iter().map(|(_, bounds)| side(bounds));
        scores.chain(claim).max()
    };
    if let (Some(min), Some(max)) = (best_of(|it| it.min), best_of(|it| it.max)) {
        solution.bounds = solution.bounds.intersect(Bounds { min, max });
    }
    for (_, bounds) in &mut solution.moves {
        bounds.max = bounds.max.min(solution.bounds.max);
    }
}

fn narrow_move(solution: &mut Solution, cell: Cell, proven: Bounds) {
    if let Some((_, bounds)) = solution.moves.iter_mut().find(|(it, _)| *it == cell) {
        *bounds = bounds.intersect(proven);
    }
}

/// What is proven about a legal move.
pub(super) fn bounds_of(solution: &Solution, cell: Cell) -> Bounds {
    let mut moves = solution.moves.iter();
    moves
        .find_map(|&(it, bounds)| (it == cell).then_some(bounds))
        .unwrap_or(solution.bounds)
}

/// Whether a legal move is proven to have the top score.
pub(super) fn is_proven_best(position: &Position, solution: &Solution, cell: Cell) -> bool {
    bounds_of(solution, cell).min >= solution.best(position).max
}

/// A move of the game, with all that is proven around it.
pub(super) struct ProvenMove<'a> {
    pub ply: u32,
    pub before: Position,
    pub cell: Cell,
    pub after: Position,
    /// What is proven about the move's score.
    pub bounds: Bounds,
    /// What is proven about the best move's score.
    pub best: Bounds,
    /// What is proven about the position before it.
    pub solution: &'a Solution,
    /// What is proven about the position after it, unless the game is over.
    pub next: Option<&'a Solution>,
    /// The move that followed in the game.
    pub reply: Option<Cell>,
}

/// The game's moves, given what [`combine`] knows.
pub(super) fn turns<'a>(game: &Game, known: &'a [Solution]) -> Vec<ProvenMove<'a>> {
    let turns = game.turns().zip(known).enumerate();
    turns
        .map(|(place, ((before, cell), solution))| ProvenMove {
            ply: place as u32 + 1,
            before,
            cell,
            after: before.after_unchecked(cell),
            bounds: bounds_of(solution, cell),
            best: solution.best(&before),
            solution,
            next: known.get(place + 1),
            reply: game.history().get(place + 1).copied(),
        })
        .collect()
}

impl ProvenMove<'_> {
    /// The moves that are proven to have the top score, in tie order.
    pub fn best_moves(&self) -> Vec<Cell> {
        let moves = self.solution.moves.iter();
        let mut best: Vec<Cell> = moves
            .filter(|(_, bounds)| bounds.min >= self.best.max)
            .map(|&(cell, _)| cell)
            .collect();
        self.before.rules().sort_in_tie_order(&mut best);
        best
    }

    pub fn grade(&self) -> Grade {
        let best = self.best;
        match (self.bounds.outcome(), best.min.outcome()) {
            _ if self.bounds.min >= best.max => Grade::Best,
            (Some(Outcome::Loss), Outcome::Win | Outcome::Draw) => Grade::Blunder,
            (Some(Outcome::Draw), Outcome::Win) => Grade::Mistake,
            (Some(outcome), _) if best.outcome() == Some(outcome) && self.is_proven_worse() => {
                Grade::Good
            }
            _ => Grade::Unknown,
        }
    }

    /// Whether it is proven to score less than the best move.
    pub fn is_proven_worse(&self) -> bool {
        self.bounds.max < self.best.min
    }

    /// Whether it is proven to have a worse outcome than the best move.
    pub fn changes_outcome(&self) -> bool {
        self.bounds.max.outcome() < self.best.min.outcome()
    }
}

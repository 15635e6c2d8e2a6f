//! A review for people: a verdict on every move, what was better and why, and the story of the game.

use strum::{Display, IntoStaticStr};

use super::explanation::Explanation;
use super::language::Language;
use super::mistakes::Mistake;
use super::review::{Fault, Grade, Review, ReviewedMove, review};
use super::summary::{key_moment, summary};
use super::tactics::Effects;
use super::win_search::{LINE_WORK, LONGEST, WinSearch, natural_moves, short_win};
use crate::game::Board;
use crate::levels::{Chances, chances};
use crate::lookahead::{Lookahead, LookaheadTable, node_cost};
use crate::notation::Game;
use crate::solver::{Goal, Solution};
use crate::{Cell, Position, Score};

/// What a teacher would say of a move: from the proof where there is one, and from the chances elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// No move is better.
    Best,
    /// It gives nothing away that matters.
    Good,
    /// It was the only move that was legal or did not lose at once.
    Forced,
    /// It kept the outcome, but passed over a quick win, hastened a loss, or lowered the chances a little.
    Inaccuracy,
    /// It changed the outcome in a way that is hard to see, or lowered the chances.
    Mistake,
    /// It threw the game away, soon or by a wide margin.
    Blunder,
}

impl Verdict {
    /// The name in snake case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it is an inaccuracy, a mistake or a blunder.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }
}

/// What is said of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comment {
    /// How good it was.
    pub verdict: Verdict,
    /// The chances after it.
    pub chances: Chances,
    /// For an error, the move to have played.
    pub better: Option<Cell>,
    /// For an error, at least one reason, the most important first.
    pub reasons: Vec<Explanation>,
    /// For an error, the play that punishes it, from the opponent's reply on. It ends with their win if that is proven
    /// within 13 plies, and otherwise with the last move that is forced.
    pub refutation: Vec<Cell>,
}

/// A review with its explanation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Commentary {
    /// The proven facts.
    pub review: Review,
    /// One for each of the review's moves.
    pub comments: Vec<Comment>,
    /// In a game that was won, the ply of the loser's move with the largest fall in their chances.
    pub key_moment: Option<u32>,
    /// A sentence or two about how the game went.
    pub summary: String,
    /// Whether every solution was complete, and nothing is missing here for lack of time.
    pub complete: bool,
    /// The nodes that the explanation searched.
    pub nodes: u64,
}

/// One table serves the whole game, whose lines have much in common.
const TABLE_BYTES: usize = 256 << 10;
/// Where the proof is silent: the work for finding the lookahead's move, and for finding a short loss.
const GUESS_WORK: u64 = 1_500;
const LOSS_WORK: u64 = 20_000;
/// The falls in a player's points, out of 2,000, that make a move without a proof an error.
const FALLS: [(u16, Verdict); 3] = [
    (700, Verdict::Blunder),
    (400, Verdict::Mistake),
    (200, Verdict::Inaccuracy),
];

/// What [`comment`] needs proven: each turn, and the end of an unfinished game, for the reply to its last move.
pub fn review_goals(game: &Game) -> Vec<(Position, Goal)> {
    let turns = game
        .turns()
        .map(|(position, played)| (position, Goal::Review { played }));
    let has_reply = !game.position().is_over() && !game.history().is_empty();
    turns
        .chain(has_reply.then(|| (*game.position(), Goal::BestMoves)))
        .collect()
}

/// Reviews a game, given a solution for each of its [goals](review_goals). They may be partial.
///
/// The work is bounded. `stop` is given the work so far, in nodes of the Standard board, and if it fires the remaining
/// moves are judged at a glance.
pub fn comment(
    game: &Game,
    solutions: &[Solution],
    language: &Language,
    stop: &mut dyn FnMut(u64) -> bool,
) -> Commentary {
    let review = review(
        game,
        &solutions[..solutions.len().min(game.history().len())],
    );
    let search = WinSearch::new(game.start().rules(), TABLE_BYTES, stop);
    let mut judge = Judge {
        search,
        language,
        complete: true,
    };
    let start = judge.chances(game.start());
    let mut comments: Vec<Comment> = Vec::with_capacity(review.moves.len());
    for (place, reviewed) in review.moves.iter().enumerate() {
        let before = comments.last().map_or(start, |comment| comment.chances);
        comments.push(judge.comment(
            reviewed,
            before,
            &solutions[place],
            solutions.get(place + 1),
        ));
    }
    let key_moment = key_moment(game, &review, start, &comments);
    let summary = summary(game, &review, &comments, key_moment, language);
    let is_proven = solutions.len() == review_goals(game).len()
        && solutions.iter().all(|solution| solution.complete);
    let complete = is_proven && judge.complete && !judge.search.interrupted;
    Commentary {
        review,
        comments,
        key_moment,
        summary,
        complete,
        nodes: judge.search.nodes,
    }
}

struct Judge<'a> {
    search: WinSearch<'a>,
    language: &'a Language,
    /// Whether every proven win was played out.
    complete: bool,
}

impl Judge<'_> {
    fn comment(
        &mut self,
        reviewed: &ReviewedMove,
        before: Chances,
        solution: &Solution,
        next: Option<&Solution>,
    ) -> Comment {
        let after = reviewed.before.after_unchecked(reviewed.cell);
        let chances = self.chances(&after);
        let mut board = Board::new(&reviewed.before);
        let mover = reviewed.before.mover();
        let fall = before.points(mover).saturating_sub(chances.points(mover));
        let (verdict, better) = match proven_verdict(reviewed, &mut board, fall) {
            Some(verdict) if verdict.is_error() => (verdict, self.better(reviewed, solution)),
            Some(verdict) => (verdict, None),
            None => self.guessed_verdict(reviewed, chances, solution),
        };
        let Some(better) = better else {
            return Comment {
                verdict,
                chances,
                better: None,
                reasons: Vec::new(),
                refutation: Vec::new(),
            };
        };
        let best_reply = next.and_then(|next| {
            let is_best = |cell: &Cell| {
                next.moves
                    .iter()
                    .any(|(it, bounds)| it == cell && bounds.min >= next.bounds.max)
            };
            natural_moves(&after).into_iter().find(is_best)
        });
        let win = self.their_win(reviewed, &after, best_reply);
        let mistake = Mistake {
            reviewed,
            after,
            better,
            best_reply,
            win: win.as_deref(),
        };
        let reasons = mistake
            .reasons(&mut board)
            .into_iter()
            .map(|fact| fact.explain(self.language))
            .collect();
        let refutation = win.unwrap_or_else(|| {
            let reply = best_reply.or_else(|| self.guesses(&after, next).first().copied());
            forced_play(&after, reply)
        });
        Comment {
            verdict,
            chances,
            better: Some(better),
            reasons,
            refutation,
        }
    }

    fn chances(&mut self, position: &Position) -> Chances {
        let chances = chances(position);
        self.search.nodes += chances.nodes();
        chances
    }

    /// The moves, best first, by the proof and then by the lookahead.
    fn guesses(&mut self, position: &Position, solution: Option<&Solution>) -> Vec<Cell> {
        let mut lookahead = Lookahead::new(position);
        let budget = GUESS_WORK / node_cost(position.rules());
        if self.search.has_time() {
            self.search.nodes += lookahead
                .deepen(&mut LookaheadTable::for_nodes(budget), &mut |nodes| {
                    nodes >= budget
                });
        }
        match solution {
            Some(solution) => lookahead
                .rank(solution)
                .into_iter()
                .map(|(cell, _)| cell)
                .collect(),
            None => lookahead.moves().iter().map(|&(cell, _)| cell).collect(),
        }
    }

    /// Of the best moves, the one that is easiest to think of.
    fn better(&mut self, reviewed: &ReviewedMove, solution: &Solution) -> Option<Cell> {
        let mut natural = natural_moves(&reviewed.before);
        natural.retain(|&cell| cell != reviewed.cell);
        let proven = natural
            .iter()
            .find(|cell| reviewed.best_moves.contains(cell))
            .copied();
        proven.or_else(|| {
            self.guesses(&reviewed.before, Some(solution))
                .into_iter()
                .find(|cell| natural.contains(cell))
        })
    }

    fn guessed_verdict(
        &mut self,
        reviewed: &ReviewedMove,
        chances: Chances,
        solution: &Solution,
    ) -> (Verdict, Option<Cell>) {
        let before = &reviewed.before;
        let mover = reviewed.before.mover();
        let Some(&best) = self
            .guesses(before, Some(solution))
            .first()
            .filter(|&&best| best != reviewed.cell)
        else {
            return (
                if reviewed.bounds.max < reviewed.best_bounds.min {
                    Verdict::Good
                } else {
                    Verdict::Best
                },
                None,
            );
        };
        if reviewed.bounds.min.outcome() >= reviewed.best_bounds.max.outcome()
            || !self.search.has_time()
        {
            return (Verdict::Good, None);
        }
        let fall = self
            .chances(&before.after_unchecked(best))
            .points(mover)
            .saturating_sub(chances.points(mover));
        FALLS
            .into_iter()
            .find(|&(least, _)| fall >= least)
            .map_or((Verdict::Good, None), |it| (it.1, Some(best)))
    }

    /// The opponent's win after the move, if it takes at most 13 plies.
    fn their_win(
        &mut self,
        reviewed: &ReviewedMove,
        after: &Position,
        best_reply: Option<Cell>,
    ) -> Option<Vec<Cell>> {
        let Some(score) = reviewed.bounds.score() else {
            let work = if short_win(after, -reviewed.bounds.max).is_some() {
                LINE_WORK
            } else {
                LOSS_WORK
            };
            let moves = self.search.allow(work).fastest_win(after, LONGEST)?;
            return self.search.allow(work).line(after, moves, None);
        };
        let line = self
            .search
            .allow(LINE_WORK)
            .line(after, short_win(after, -score)?, best_reply);
        self.complete &= line.is_some();
        line
    }
}

/// The verdict, if the board or the proof gives one. `fall` is in the player's points.
fn proven_verdict(reviewed: &ReviewedMove, board: &mut Board, fall: u16) -> Option<Verdict> {
    let ReviewedMove {
        before,
        cell,
        bounds,
        best_bounds: best,
        ..
    } = reviewed;
    let mut safe = before.legal_moves();
    let is_only_legal = safe.len() == 1;
    safe.retain(|&cell| Effects::of(board, cell).unstopped.is_empty());
    if is_only_legal || safe == [*cell] {
        return Some(Verdict::Forced);
    }
    // The plies by which a win or a loss is proven to be over at the latest.
    let won_in = |least: Score| (least > Score::DRAW).then(|| least.plies(before));
    let lost_in = |most: Score| (most < Score::DRAW).then(|| most.plies(before));
    let is_soon = |plies: Option<u8>, most: u8| plies.is_some_and(|plies| plies <= most);
    let gap = best.min.0.saturating_sub(bounds.max.0);

    let verdict = if !safe.contains(cell) && !safe.is_empty() {
        if is_soon(lost_in(best.max), 4) {
            Verdict::Mistake
        } else {
            Verdict::Blunder
        }
    } else if reviewed.faults.contains(&Fault::MissedWin) {
        if won_in(bounds.min).is_some() {
            Verdict::Mistake
        } else {
            Verdict::Blunder
        }
    } else if bounds.max.outcome() < best.min.outcome() {
        let is_plain = is_soon(lost_in(bounds.max), 2 * LONGEST) || fall >= FALLS[0].0;
        if is_plain && bounds.max < Score::DRAW {
            Verdict::Blunder
        } else {
            Verdict::Mistake
        }
    } else if reviewed.grade == Grade::Best {
        Verdict::Best
    } else if reviewed.grade != Grade::Good {
        return None;
    } else if gap >= 4 && is_soon(lost_in(bounds.max), 4) {
        Verdict::Mistake
    } else if is_soon(lost_in(bounds.max), if gap >= 3 { 8 } else { 4 })
        || gap >= 2 && is_soon(won_in(best.min), 5)
    {
        Verdict::Inaccuracy
    } else {
        Verdict::Good
    };
    Some(verdict)
}

/// The reply, and then the moves that are forced: wins and blocks.
fn forced_play(start: &Position, reply: Option<Cell>) -> Vec<Cell> {
    let mut position = *start;
    let mut line = Vec::new();
    let mut next = reply;
    while let Some(cell) = next.filter(|_| line.len() < usize::from(2 * LONGEST - 1)) {
        line.push(cell);
        position = position.after_unchecked(cell);
        let players = [position.mover(), position.mover().opponent()];
        next = players
            .into_iter()
            .find_map(|player| position.winning_moves(player).first().copied());
    }
    line
}

//! A whole game, move by move.
//!
//! `proofs` gathers what is proven, from which the grades follow. `cost` measures what each move cost its player. The
//! verdicts, the accuracy, and the key moment and summary in `story`, all follow from that one measure. `mistakes` says
//! what was wrong with each error.

mod cost;
mod mistakes;
mod proofs;
mod story;

use strum::{Display, VariantArray, VariantNames};

pub(super) use cost::accuracy;
pub use cost::{MoveCost, Verdict};
pub use proofs::{ShortProofs, review_goals};

use super::explanation::Explanation;
use super::key::Key;
use super::language::Language;
use super::win_search::WinSearch;
use crate::levels::Chances;
use crate::named::impl_names;
use crate::notation::Game;
use crate::solver::Solution;
use crate::{Bounds, Cell, Player, Position, Rules};

/// One table serves the whole game, whose lines have much in common.
const TABLE_BYTES: usize = 256 << 10;

/// How a move compares with the best under perfect play.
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
    /// Another move would have won.
    MissedWin,
    /// It left a win of the opponent's unblocked.
    MissedBlock,
    /// With gravity, it let the opponent win on top of it.
    PlayedUnderThreat,
    /// It let the opponent fork.
    AllowedDoubleThreat,
}

impl_names!(Fault);

impl Fault {
    /// The reason that tells of the fault.
    pub fn key(self) -> Key {
        match self {
            Self::MissedWin => Key::MissedWin,
            Self::MissedBlock => Key::MissedBlock,
            Self::PlayedUnderThreat => Key::PlayedUnderThreat,
            Self::AllowedDoubleThreat => Key::AllowedDoubleThreat,
        }
    }

    /// Whether a move can have the fault under these rules.
    pub fn holds_under(self, rules: Rules) -> bool {
        self.key().holds_under(rules)
    }
}

/// One move of a reviewed game. Both bounds speak for the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// How it compares with the best under perfect play.
    pub grade: Grade,
    /// Every fault that holds, in the order of [`Fault::ALL`].
    pub faults: Vec<Fault>,
    /// What it cost its player.
    pub cost: MoveCost,
    /// The word for that cost.
    pub verdict: Verdict,
    /// The chances after it, with proven short wins taken into account.
    pub chances: Chances,
    /// For an error, the move to have played.
    pub better: Option<Cell>,
    /// For an error, at least one reason, the most important first.
    pub reasons: Vec<Explanation>,
    /// For an error after which the opponent is proven to win within 13 plies, that win from their reply on.
    pub refutation: Vec<Cell>,
}

/// The judgement of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The moves, in the order of play.
    pub moves: Vec<ReviewedMove>,
    /// The ply of the last move that is graded a mistake or a blunder.
    pub turning_point: Option<u32>,
    /// In a game that was won, the ply of the loser's error that decided it.
    pub key_moment: Option<u32>,
    /// For each player who had a choice, a figure from 0 to 100 that falls with the mean cost of their moves.
    pub accuracy: [Option<f64>; 2],
    /// A sentence or two about how the game went.
    pub summary: String,
    /// Whether every solution was complete, and nothing is missing here for lack of time.
    pub complete: bool,
    /// The nodes that the judgement and the explanations searched.
    pub nodes: u64,
}

/// Reviews a game, given its short proofs and a solution for each of its [goals](review_goals). Both may be partial.
/// With a `reader`, every sentence speaks to that player as "you".
///
/// The work is bounded. `stop` is given the work so far, in nodes of the Standard board, and if it fires the remaining
/// moves are judged at a glance.
pub fn review(
    game: &Game,
    short_proofs: &ShortProofs,
    solutions: &[Solution],
    language: &Language,
    reader: Option<Player>,
    stop: &mut dyn FnMut(u64) -> bool,
) -> Review {
    let known = proofs::combine(game, short_proofs, solutions);
    let turns = proofs::turns(game, &known);
    let mut search = WinSearch::new(game.start().rules(), TABLE_BYTES, stop);
    let mut judgements = cost::judge(&turns, &mut search);
    let key_moment = story::key_moment(game, &turns, &mut judgements);

    let mut complete = known.iter().all(|solution| solution.complete);
    let mut moves = Vec::with_capacity(turns.len());
    for (turn, judgement) in turns.iter().zip(&judgements) {
        let criticism = mistakes::criticise(turn, judgement, &mut search);
        complete &= !criticism.lacks_refutation;
        let voice = story::voice(reader, turn.before.mover());
        let reasons = criticism.reasons.into_iter();
        moves.push(ReviewedMove {
            ply: turn.ply,
            before: turn.before,
            cell: turn.cell,
            bounds: turn.bounds,
            best_moves: turn.best_moves(),
            best_bounds: turn.best,
            grade: turn.grade(),
            faults: criticism.faults,
            cost: judgement.cost,
            verdict: judgement.verdict(),
            chances: judgement.chances_after,
            better: judgement.correction(),
            reasons: reasons
                .map(|fact| fact.word("voice", voice).explain(language))
                .collect(),
            refutation: criticism.refutation,
        });
    }
    let changes_outcome =
        |reviewed: &&ReviewedMove| matches!(reviewed.grade, Grade::Mistake | Grade::Blunder);
    Review {
        turning_point: moves.iter().rfind(changes_outcome).map(|last| last.ply),
        key_moment,
        accuracy: Player::BOTH.map(|player| accuracy(moves_of(&moves, player))),
        summary: story::summary(game, &moves, key_moment, language, reader),
        complete: complete && !search.interrupted,
        nodes: search.nodes,
        moves,
    }
}

/// Those of a game's moves that the player made.
pub(super) fn moves_of(
    moves: &[ReviewedMove],
    player: Player,
) -> impl DoubleEndedIterator<Item = &ReviewedMove> {
    moves
        .iter()
        .filter(move |reviewed| reviewed.before.mover() == player)
}

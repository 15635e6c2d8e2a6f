//! Hints, reviews, reports and puzzles: the solver's results put in terms of the game's ideas.
//!
//! A reason is data first, a [`Key`] and its cells, and a [`Language`] makes the sentence. Every reason is a fact of the
//! board or of a proof. The coach's own searches share no table, so the same solution gives the same words everywhere.
//!
//! ```
//! use fourcast_engine::Rules;
//! use fourcast_engine::coach::{Key, Languages, hint};
//! use fourcast_engine::lookahead::Lookahead;
//! use fourcast_engine::notation::Setup;
//! use fourcast_engine::solver::{Goal, Solver, SolverOptions};
//!
//! let position = *Setup::of_moves("1212127").read(Rules::STANDARD)?.position();
//! let (solution, _) = Solver::new(SolverOptions::default())?.searcher().solve(&position, Goal::BestMoves)?;
//! let french = Languages::embedded().get("fr-CA").unwrap();
//! let hint = hint(&position, &solution, &Lookahead::new(&position), french, &mut |_| false)?;
//! assert_eq!(hint.reasons[0].key, Key::Wins);
//! assert_eq!(hint.steps[2].text, "Jouez b4.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explanation;
mod follow_up;
mod hint;
mod key;
mod language;
mod outlook;
mod puzzle;
mod reasons;
mod report;
mod review;
mod shapes;
mod steps;
mod tactics;
mod win_search;

pub use explanation::Explanation;
pub use hint::{Hint, Reason, Theme, hint};
pub use key::Key;
pub use language::{Language, LanguageError, Languages};
pub use puzzle::{NoPuzzle, Puzzle, puzzle};
pub use report::{Habit, MissedWin, MovePlace, Report, report};
pub use review::{
    Fault, Grade, MoveCost, Review, ReviewedMove, ShortProofs, Verdict, review, review_goals,
};
pub use steps::Step;

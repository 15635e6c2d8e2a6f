//! Hints, reviews and puzzles: the solver's results put in terms of the game's ideas.
//!
//! A reason is data first, a [`Key`] and its cells, and a [`Language`] makes the sentence. Every reason is a fact of the
//! board or of a proof. The coach's own searches share no table, so the same solution gives the same words everywhere.
//!
//! ```
//! use fourcast_engine::Rules;
//! use fourcast_engine::coach::{Key, Languages, advise};
//! use fourcast_engine::lookahead::Lookahead;
//! use fourcast_engine::notation::Setup;
//! use fourcast_engine::solver::{Goal, Solver, SolverOptions};
//!
//! let position = *Setup::of_moves("1212127").read(Rules::STANDARD)?.position();
//! let (solution, _) = Solver::new(SolverOptions::default())?.searcher().solve(&position, Goal::BestMoves)?;
//! let french = Languages::embedded().get("fr-CA").unwrap();
//! let advice = advise(&position, &solution, &Lookahead::new(&position), french, &mut |_| false)?;
//! assert_eq!(advice.reasons[0].key, Key::Wins);
//! assert_eq!(advice.steps[2].text, "Jouez b4.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod commentary;
mod explanation;
mod follow_up;
mod hint;
mod language;
mod mistakes;
mod outlook;
mod puzzle;
mod reasons;
mod review;
mod shapes;
mod steps;
mod summary;
mod tactics;
mod win_search;

pub use commentary::{Comment, Commentary, Verdict, comment, review_goals};
pub use explanation::{Explanation, Key};
pub use hint::{Advice, Hint, Reason, Theme, advise, hint};
pub use language::{Language, LanguageError, Languages};
pub use puzzle::{NoPuzzle, Puzzle, puzzle};
pub use review::{Fault, Grade, Review, ReviewedMove, review};
pub use steps::Step;

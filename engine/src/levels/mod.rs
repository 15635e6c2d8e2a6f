//! The computer's move at each level of difficulty or [`Strength`], and the [`chances()`] between fallible players.
//!
//! Every level is bounded by work, not by time, and keeps nothing between calls. So the same position, level and seed
//! give the same move on any machine.
//!
//! ```
//! use fourcast_engine::Rules;
//! use fourcast_engine::levels::{Level, choose};
//! use fourcast_engine::notation::Setup;
//!
//! let game = Setup::of_moves("12121").read(Rules::STANDARD)?;
//! assert_eq!(choose(game.position(), Level::Hard, 7)?.cell.to_string(), "a4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod casual;
mod chances;
mod chooser;
mod dial;
mod fixed;
mod perfect;
mod visibility;

use strum::{Display, VariantArray, VariantNames};

#[cfg(feature = "tuning")]
pub use chances::tuning;
pub use chances::{Chances, chances};
use chooser::{Chooser, Style};
pub use dial::{Strength, StrengthEstimate, choose_at, estimate_strength};
pub use perfect::perfect;

use crate::lookahead::Plan;
use crate::named::impl_names;
use crate::solver::GameOver;
use crate::{Cell, Position, Rules};

/// How well the computer plays.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    /// Often forgets to block, and sometimes drops a disc almost anywhere.
    Easy,
    /// Takes a win, usually blocks, builds its own lines, and overlooks things now and then.
    #[default]
    Normal,
    /// Reads at least eight discs ahead on 7×6, and never misses a win or a block.
    Hard,
    /// Plays one of the solver's best moves: see [`perfect`].
    Perfect,
}

impl_names!(Level);

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Where its disc goes.
    pub cell: Cell,
    /// How many positions it visited.
    pub nodes: u64,
}

/// A depth of 6 sees eight discs ahead, and on 7×6 takes a small part of the work allowed.
const HARD: Style = Style {
    plan: Plan {
        depth: 7,
        full_depth: 0,
        margin: 70,
        breadth: 48,
    },
    work: 180_000,
    safe_for: Some(8),
};

/// In misère the second player wins by force, and the moves that look best seldom let that go. So Hard chooses among
/// more moves there, or hardly anybody who started could beat it.
const HARD_WHERE_LINES_LOSE: Style = Style {
    plan: Plan {
        margin: 2 * HARD.plan.margin,
        ..HARD.plan
    },
    ..HARD
};

/// Why [`choose`] has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoChoice {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The level is Perfect, which plays from what the solver proves.
    #[error("the perfect level needs a proof; use Engine::move_at_level or levels::perfect")]
    NeedsProof,
}

/// The move of Easy, Normal or Hard. Perfect needs a solver: see [`perfect`].
pub fn choose(position: &Position, level: Level, seed: u32) -> Result<Choice, NoChoice> {
    let mut chooser = Chooser::new(position, seed).map_err(|GameOver| NoChoice::GameOver)?;
    match level {
        Level::Easy => casual::easy(chooser),
        Level::Normal => casual::normal(chooser),
        // Every inner cell wins this game by force, so a Hard that always opened there could never be beaten.
        Level::Hard if *position == Position::new(Rules::NO_GRAVITY) => chooser
            .draw(&position.legal_moves(), |board, cell| {
                board.gain(cell.into()).unsigned_abs().into()
            }),
        Level::Hard if !position.rules().lines_win() => chooser.search(HARD_WHERE_LINES_LOSE),
        Level::Hard => chooser.search(HARD),
        Level::Perfect => return Err(NoChoice::NeedsProof),
    }
    .ok_or(NoChoice::GameOver)
}

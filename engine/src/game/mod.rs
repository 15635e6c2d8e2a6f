//! The game itself: rules, cells, lines, positions, scores and the incremental board. Every other part of the engine
//! builds on this one, and it imports none of them.

mod board;
mod cell;
mod cells;
mod key;
mod line_values;
mod lines;
mod masks;
mod position;
mod rules;
mod runs;
mod score;
pub(crate) mod variant;
mod variations;

pub(crate) use board::{Board, Played, Tally, scatter};
pub use cell::{Cell, Player};
pub(crate) use cells::{Cells, Spot};
pub(crate) use key::RulesKey;
pub use lines::Direction;
pub(crate) use lines::{Line, Lines};
pub(crate) use masks::{Masks, Node};
pub use position::{IllegalMove, Position, Status};
pub use rules::{Preset, Rules, RulesError};
pub use runs::WinningLine;
pub use score::{Bounds, Outcome, Score};
pub use variations::{VariationError, Variations};

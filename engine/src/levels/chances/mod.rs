//! How a game is likely to end between two fallible players: a logistic model, fitted to games of the dial.

mod features;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;

use features::{ENDGAME, FEATURES, Features, UNIT};

use super::fixed::halved;
use crate::{Player, Position, Rules, Status};

/// For the mover's win and then the opponent's, what each feature adds to the logarithm of its odds against a draw.
type Weights = [[i32; FEATURES]; 2];

/// A guess at how a game would end between two players of [strength 50](super::Strength::MIDDLE).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances {
    wins: [u16; 2],
    nodes: u64,
}

impl Chances {
    /// The chance that the player wins, in thousandths.
    pub fn win(self, player: Player) -> u16 {
        self.wins[player as usize]
    }

    /// The chance of a draw, in thousandths. With those of the wins it makes 1,000.
    pub fn draw(self) -> u16 {
        1000 - self.wins[0] - self.wins[1]
    }

    /// The points that the player can expect, out of 2,000, where a draw counts half.
    pub fn points(self, player: Player) -> u16 {
        2 * self.win(player) + self.draw()
    }

    /// These chances, moved so many percent of the way toward a sure win for the player.
    pub(crate) fn leaning_toward(mut self, player: Player, percent: u16) -> Self {
        let shrunk = |chance: u16| (u32::from(chance) * u32::from(100 - percent) / 100) as u16;
        let loss = shrunk(self.win(player.opponent()));
        let draw = shrunk(self.draw());
        self.wins[player.opponent() as usize] = loss;
        self.wins[player as usize] = 1000 - loss - draw;
        self
    }

    /// How many positions it visited.
    pub fn nodes(self) -> u64 {
        self.nodes
    }
}

/// The chances in a position, from a small and fixed amount of work. A finished game has its result, and a position
/// has the same chances as its mirror image.
///
/// ```
/// use fourcast_engine::levels::chances;
/// use fourcast_engine::notation::Setup;
/// use fourcast_engine::{Player, Rules};
///
/// let fork = Setup::of_moves("44553").read(Rules::STANDARD)?;
/// assert!(chances(fork.position()).win(Player::First) > 950);
/// # Ok::<(), fourcast_engine::notation::ReadError>(())
/// ```
pub fn chances(position: &Position) -> Chances {
    if position.is_over() {
        let wins = Player::BOTH.map(|player| {
            if position.status() == Status::Won(player) {
                1000
            } else {
                0
            }
        });
        return Chances { wins, nodes: 0 };
    }
    let Features {
        values,
        has_room,
        nodes,
    } = Features::of(position);
    let [win, loss] = weights::BY_FAMILY[Family::of(position) as usize].map(|weights| {
        weights
            .iter()
            .zip(values)
            .map(|(weight, value)| weight * value)
            .sum::<i32>()
            / UNIT
    });

    let odds = [
        has_room[0].then_some(win),
        has_room[1].then_some(loss),
        Some(0),
    ];
    let highest = odds.into_iter().flatten().fold(0, i32::max);
    let [win, loss, draw] = odds.map(|odds| odds.map_or(0, |odds| halved(highest - odds)));
    // Rounding the running total keeps the sum at 1,000, and a chance of nothing at 0.
    let total = win + loss + draw;
    let [win, decided] = [win, win + loss].map(|part| ((1000 * part + total / 2) / total) as u16);
    let mut wins = [win, decided - win];
    wins.rotate_left(position.mover() as usize);
    Chances { wins, nodes }
}

/// Positions that share their weights, in the order of [`weights::BY_FAMILY`].
#[derive(Clone, Copy, strum::EnumCount)]
enum Family {
    Standard,
    Large,
    WithGravity,
    WithoutGravity,
    /// The preset alone, since which player misère favours depends on the board's size.
    Misere,
    LinesLose,
    DiscsMove,
}

impl Family {
    fn of(position: &Position) -> Self {
        let rules = position.rules();
        // No game of the fit comes near PopOut's last ply, where time runs out as it does on a board that fills.
        let has_time = position.plies_left() > ENDGAME;
        match rules {
            Rules::STANDARD => Self::Standard,
            Rules::LARGE => Self::Large,
            Rules::MISERE => Self::Misere,
            _ if !rules.lines_win() => Self::LinesLose,
            _ if !rules.discs_stay() && has_time => Self::DiscsMove,
            _ if rules.gravity() => Self::WithGravity,
            _ => Self::WithoutGravity,
        }
    }
}

//! Trains a [`Network`] on its own games, whose endings the solver settles.
//!
//! ```
//! use fourcast_engine::Rules;
//! use fourcast_engine::training::Trainer;
//!
//! let mut trainer = Trainer::new(Rules::SMALL, 1)?;
//! while trainer.network().games() < 200 {
//!     trainer.step(200);
//! }
//! # Ok::<(), fourcast_engine::training::TrainError>(())
//! ```

mod model;
mod self_play;

use std::sync::Arc;

use fastrand::Rng;
use model::Model;
use self_play::{Sample, SelfPlay};

use crate::Rules;
use crate::network::{Network, inputs};
use crate::solver::SolverError;

/// The games between two updates of the network that plays them.
const GAMES_A_STEP: u32 = 100;
/// How many of the latest positions are kept to learn from, so that a batch mixes many games.
const REPLAY: usize = 400_000;
/// With fewer positions than this in the replay buffer, the steps are smaller in proportion.
const WARM_REPLAY: usize = REPLAY / 8;
const BATCH: usize = 256;
/// Adam's step size at the start. It falls in a straight line, to [`LEAST_RATE_SHARE`] of that.
const RATE: f32 = 0.002;
const LEAST_RATE_SHARE: f32 = 0.02;

/// Why training cannot start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TrainError {
    /// The rules have no gravity.
    #[error("networks are for boards with gravity")]
    NoGravity,
    /// The rules have more to them than a network's file can say.
    #[error(
        "networks are for plain rules, with no wrap, misère, blocked cells, filled sides or PopOut"
    )]
    Variant,
    /// The solver could not be set up.
    #[error(transparent)]
    Solver(#[from] SolverError),
}

/// A network in training.
pub struct Trainer {
    network: Network,
    model: Model,
    games: SelfPlay,
    replay: Vec<Sample>,
    rng: Rng,
}

impl Trainer {
    /// Starts from random weights.
    pub fn new(rules: Rules, seed: u32) -> Result<Self, TrainError> {
        if !rules.is_plain() {
            return Err(TrainError::Variant);
        }
        if !rules.gravity() {
            return Err(TrainError::NoGravity);
        }
        let layers =
            Model::random(inputs::count(rules), &mut Rng::with_seed(seed.into())).rounded();
        Self::resume(
            Network {
                rules,
                games: 0,
                layers: Arc::new(layers),
            },
            seed,
        )
    }

    /// Goes on from a network's weights.
    pub fn resume(network: Network, seed: u32) -> Result<Self, TrainError> {
        Ok(Self {
            model: Model::of(&network.layers),
            games: SelfPlay::new(network.rules)?,
            replay: Vec::new(),
            rng: Rng::with_seed(u64::from(seed) << 32 | u64::from(network.games)),
            network,
        })
    }

    /// Learns only whether the first player wins, from openings in which only the second errs. Such a network guides
    /// [a proof](crate::bookmaking::WinProver) better, and plays worse.
    #[must_use]
    pub fn for_proof(mut self) -> Self {
        self.games.for_proof = true;
        self
    }

    /// The network as it stands.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Plays a hundred games, or as many as the network lacks of the `planned` number, and learns from them. The
    /// learning rate falls as that number nears.
    pub fn step(&mut self, planned: u32) {
        let games = GAMES_A_STEP.min(planned.saturating_sub(self.network.games));
        let mut fresh = Vec::new();
        for _ in 0..games {
            self.games.play(&self.network, &mut self.rng, &mut fresh);
        }
        let batches = fresh.len().div_ceil(BATCH);
        for sample in fresh {
            match self.replay.len() {
                REPLAY => self.replay[self.rng.usize(..REPLAY)] = sample,
                _ => self.replay.push(sample),
            }
        }
        // After a restart the replay holds a few games, and full steps would fit the weights to those alone.
        let warm_up = (self.replay.len() as f32 / WARM_REPLAY as f32).min(1.0);
        let games_left = 1.0 - self.network.games as f32 / planned as f32;
        let rate = RATE * warm_up * games_left.max(LEAST_RATE_SHARE);
        for _ in 0..batches {
            let batch: Vec<&Sample> = (0..BATCH)
                .map(|_| &self.replay[self.rng.usize(..self.replay.len())])
                .collect();
            self.model.learn(&batch, rate);
        }
        self.network.layers = Arc::new(self.model.rounded());
        self.network.games += games;
    }
}

//! Small neural networks that judge a quiet position for the [lookahead](crate::lookahead). None of it is a proof.
//!
//! ```
//! use fourcast_engine::Rules;
//! use fourcast_engine::network::Network;
//!
//! let network = Network::embedded_for(Rules::LARGE).unwrap();
//! assert_eq!(&Network::from_bytes(&network.to_bytes())?, network);
//! # Ok::<(), fourcast_engine::network::Damage>(())
//! ```

mod format;
pub(crate) mod inputs;
pub(crate) mod layers;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use layers::Layers;

pub use crate::file::Damage;
use crate::file::{FileError, FileKind};
use crate::{Player, Rules};

const EMBEDDED: [&[u8]; 5] = [
    include_bytes!("../../networks/7x6.net"),
    include_bytes!("../../networks/8x7.net"),
    include_bytes!("../../networks/9x7.net"),
    include_bytes!("../../networks/8x8.net"),
    include_bytes!("../../networks/9x9.net"),
];

/// The trained weights for one rule set with gravity. A clone shares them.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    pub(crate) rules: Rules,
    pub(crate) games: u32,
    pub(crate) layers: Arc<Layers>,
}

impl Network {
    /// The network that comes with this crate for these rules: there is one each for 7×6, 8×7, 9×7, 8×8 and 9×9.
    pub fn embedded_for(rules: Rules) -> Option<&'static Self> {
        static ALL: LazyLock<[Network; EMBEDDED.len()]> = LazyLock::new(|| {
            EMBEDDED.map(|bytes| format::read(bytes).expect("a test opens every embedded network"))
        });
        ALL.iter().find(|network| network.rules == rules)
    }

    /// Reads and checks a network file.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        FileKind::Network.open(path, |bytes| Self::from_bytes(&bytes))
    }

    /// Checks the contents of a network file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        format::read(bytes)
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        format::write(self)
    }

    /// The rules that it is for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many games it has learned from.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// The log-odds that the mover wins, a draw counting half, in units of 1 / [`layers::ONE`].
    pub(crate) fn log_odds(&self, inputs: &[u16], mover: Player) -> i32 {
        layers::log_odds(&self.layers, inputs, mover as usize)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network")
            .field("rules", &self.rules)
            .field("games", &self.games)
            .finish()
    }
}

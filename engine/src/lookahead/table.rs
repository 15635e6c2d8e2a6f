//! The lookahead's table of positions that it has already valued.

use super::value::Value;
use crate::Rules;
use crate::game::Spot;
use crate::network::Network;

/// How a stored value relates to the one that a full search to its depth would give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    pub value: Value,
    pub bound: Bound,
    pub depth: u8,
    pub best: Spot,
}

/// A thread's working memory for [`Lookahead::deepen`](super::Lookahead::deepen), good for any position and rules.
pub struct LookaheadTable {
    /// Each entry with the half of its hash that its place does not give. A rare clash spoils only a guess.
    slots: Box<[Option<(u32, TableEntry)>]>,
    networks: Vec<Network>,
}

const _: () = assert!(size_of::<Option<(u32, TableEntry)>>() == 12);

impl LookaheadTable {
    /// Takes 768 KB.
    pub fn new() -> Self {
        Self::for_nodes(u64::MAX)
    }

    /// Like [`new`](Self::new), with networks that take the place of the embedded ones. Of two for the same rules the later counts.
    pub fn with_networks(networks: Vec<Network>) -> Self {
        Self {
            networks,
            ..Self::new()
        }
    }

    pub(super) fn network(&self, rules: Rules) -> Option<Network> {
        self.networks
            .iter()
            .rfind(|network| network.rules() == rules)
            .or(Network::embedded_for(rules))
            .cloned()
    }

    /// No larger than a search of so many nodes needs.
    pub(crate) fn for_nodes(nodes: u64) -> Self {
        Self {
            slots: vec![None; (nodes / 8).clamp(1, 1 << 16).next_power_of_two() as usize].into(),
            networks: Vec::new(),
        }
    }

    pub(super) fn get(&self, hash: u64) -> Option<TableEntry> {
        self.slots[self.place(hash)]
            .filter(|&(check, _)| check == (hash >> 32) as u32)
            .map(|(_, entry)| entry)
    }

    pub(super) fn put(&mut self, hash: u64, entry: TableEntry) {
        self.slots[self.place(hash)] = Some(((hash >> 32) as u32, entry));
    }

    fn place(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }
}

impl Default for LookaheadTable {
    fn default() -> Self {
        Self::new()
    }
}

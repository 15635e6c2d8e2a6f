//! The one key by which tables, hashes and files tell rule sets apart.

use super::{Cells, Rules, Variations, scatter};

/// Every field of a rule set. Two rule sets that differ in anything have different keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RulesKey {
    /// The width, the height, the length of a line, and a bit for each switch with gravity's the lowest. Book and
    /// network files store these bytes, and the seeded moves of the levels follow from them.
    bytes: [u8; 4],
    blocked: Cells,
}

const SWITCHES: usize = 6;

impl Rules {
    pub(crate) fn key(self) -> RulesKey {
        // With no `..` in the pattern, a new field does not compile until it has its place in the key.
        let Self {
            width,
            height,
            connect,
            gravity,
            wrap,
            misere,
            filled_sides,
            pop_out,
            blocked,
        } = self;
        let switches: [bool; SWITCHES] = [
            gravity,
            wrap,
            misere,
            filled_sides,
            pop_out,
            !blocked.is_empty(),
        ];
        let switches = switches
            .into_iter()
            .rev()
            .fold(0, |bits, is_on| bits << 1 | u8::from(is_on));
        RulesKey {
            bytes: [width, height, connect, switches],
            blocked,
        }
    }
}

impl RulesKey {
    /// How many bits a [`tag`](Self::tag) has.
    pub const TAG_BITS: u32 = 11 + SWITCHES as u32;

    /// The bytes that stand for the rules in a file. They do not say which cells are blocked.
    pub fn to_bytes(self) -> [u8; 4] {
        self.bytes
    }

    /// The rules with no blocked cells that a file's bytes stand for, if they stand for any.
    pub fn read(bytes: [u8; 4]) -> Option<Rules> {
        let [width, height, connect, switches] = bytes;
        let [gravity, wrap, misere, filled_sides, pop_out] =
            std::array::from_fn(|bit| switches >> bit & 1 == 1);
        let variations = Variations {
            wrap,
            misere,
            filled_sides,
            pop_out,
            blocked: Vec::new(),
        };
        let plain = Rules::new(width, height, connect, gravity).ok()?;
        let rules = plain.varied(&variations).ok()?;
        (rules.key().bytes == bytes).then_some(rules)
    }

    /// The key's part in a table's entry, which is never zero. It says whether cells are blocked but not which: a
    /// position's own key has those, as cells that both players hold.
    pub fn tag(self) -> u64 {
        let [width, height, connect, switches] = self.bytes.map(u64::from);
        width | height << 4 | (connect - 1) << 8 | switches << 11
    }

    /// A hash that is the same on every platform.
    pub fn hash(self) -> u64 {
        let start = scatter(u32::from_le_bytes(self.bytes).into());
        self.blocked
            .spots()
            .fold(start, |hash, spot| scatter(hash ^ u64::from(spot.0)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::Cell;

    #[test]
    fn rule_sets_that_differ_in_one_field_share_no_tag_and_no_hash() {
        let blocked = |column| {
            let variations = Variations {
                blocked: vec![Cell::new(column, 1)],
                ..Variations::default()
            };
            Rules::STANDARD.varied(&variations).unwrap()
        };
        let filled_sides = Variations {
            filled_sides: true,
            ..Variations::default()
        };
        let all = [
            Rules::STANDARD,
            Rules::new(8, 6, 4, true).unwrap(),
            Rules::new(7, 7, 4, true).unwrap(),
            Rules::new(7, 6, 5, true).unwrap(),
            Rules::NO_GRAVITY,
            Rules::CYLINDER,
            Rules::MISERE,
            Rules::POP_OUT,
            Rules::STANDARD.varied(&filled_sides).unwrap(),
            blocked(1),
        ];
        let distinct = |part: fn(RulesKey) -> u64| {
            all.iter()
                .map(|rules| part(rules.key()))
                .collect::<HashSet<_>>()
        };
        assert_eq!(distinct(RulesKey::tag).len(), all.len());
        assert_eq!(distinct(RulesKey::hash).len(), all.len());
        assert_ne!(blocked(1).key().hash(), blocked(2).key().hash());
        for rules in all {
            let read_back = RulesKey::read(rules.key().to_bytes());
            assert_eq!(read_back, (rules != blocked(1)).then_some(rules));
        }
    }
}

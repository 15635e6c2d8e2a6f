//! The rule by which time on the threads is shared, free of threads and clocks.
//!
//! The next turn goes to the member whose clock is earliest, and a clock runs while its member is served. A newcomer
//! has a *head start*: its first 25 ms come before the others' turns, so short work does not wait for long. Head starts
//! together get at most half of the time, so a stream of newcomers starves nobody.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

const HEAD_START: Duration = Duration::from_millis(25);

/// Members that take turns, each with work of type `V`.
pub struct Turns<K, V> {
    members: HashMap<K, Member<V>>,
    joined: u64,
    /// The latest clock that has had a turn. No clock counts as earlier.
    floor: Duration,
    /// How much more time head starts have had of late than other turns.
    ahead: Duration,
}

struct Member<V> {
    work: V,
    number: u64,
    threads: usize,
    served: Duration,
    clock: Duration,
}

/// A turn, to be handed back to [`Turns::end`].
#[derive(Clone, Copy)]
pub struct Turn<K> {
    pub key: K,
    is_head_start: bool,
}

impl<K, V> Default for Turns<K, V> {
    fn default() -> Self {
        Self {
            members: HashMap::new(),
            joined: 0,
            floor: Duration::ZERO,
            ahead: Duration::ZERO,
        }
    }
}

impl<K: Copy + Eq + Hash, V: Default> Turns<K, V> {
    /// The work of a member, who joins if need be.
    pub fn work_of(&mut self, key: K) -> &mut V {
        self.joined += 1;
        let number = self.joined;
        let clock = self.floor + HEAD_START;
        let newcomer = || Member {
            work: V::default(),
            number,
            threads: 0,
            served: Duration::ZERO,
            clock,
        };
        &mut self.members.entry(key).or_insert_with(newcomer).work
    }

    /// The work of every member.
    pub fn all(&self) -> impl Iterator<Item = &V> {
        self.members.values().map(|member| &member.work)
    }

    /// Whether `holds` says so of some member, given its work and its threads.
    pub fn any(&self, holds: impl Fn(&V, usize) -> bool) -> bool {
        self.members
            .values()
            .any(|member| holds(&member.work, member.threads))
    }

    /// Begins a turn of one of the members that `rank` puts first, given their work and their threads.
    pub fn begin<R: Ord>(
        &mut self,
        rank: impl Fn(&V, usize) -> Option<R>,
    ) -> Option<(Turn<K>, &mut V)> {
        let candidates = self.members.iter_mut().filter_map(|(&key, member)| {
            let is_head_start = member.served < HEAD_START && self.ahead < HEAD_START;
            let time = if is_head_start {
                member.served
            } else {
                member.clock.max(self.floor)
            };
            let order = (
                rank(&member.work, member.threads)?,
                member.threads,
                !is_head_start,
                time,
                member.number,
            );
            Some((order, Turn { key, is_head_start }, member))
        });
        let (_, turn, member) = candidates.min_by(|one, other| one.0.cmp(&other.0))?;
        member.threads += 1;
        if !turn.is_head_start {
            self.floor = self.floor.max(member.clock);
            member.clock = self.floor;
        }
        Some((turn, &mut member.work))
    }

    /// Records what a turn took.
    pub fn end(&mut self, turn: Turn<K>, took: Duration) -> &mut V {
        let member = self
            .members
            .get_mut(&turn.key)
            .expect("a member stays until its last turn has ended");
        member.threads -= 1;
        member.served += took;
        if turn.is_head_start {
            self.ahead += took;
        } else {
            self.ahead = self.ahead.saturating_sub(took);
            member.clock += took;
        }
        &mut member.work
    }

    /// Forgets a member if it has no turn, and `is_done` says so of its work.
    pub fn leave_if(&mut self, key: K, is_done: impl FnOnce(&mut V) -> bool) {
        if self
            .members
            .get_mut(&key)
            .is_some_and(|member| is_done(&mut member.work) && member.threads == 0)
        {
            self.members.remove(&key);
        }
        if self.is_empty() {
            self.ahead = Duration::ZERO;
        }
    }

    /// Whether it has no members.
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }
}

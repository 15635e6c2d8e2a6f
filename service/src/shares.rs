//! The one rule for everything that callers share and that can run out: memory, connections and places in queues.
//!
//! A lone caller may have all of it. Once it is full, whoever holds most gives way to anyone who would hold less.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use foldhash::HashMap;
use slab::Slab;
use tokio_util::sync::CancellationToken;

use crate::sync::lock;

/// How long work that was asked to give way has to send what it has, before its connection is closed.
const GRACE: Duration = Duration::from_secs(2);
/// The longest wait for promised room: the grace, and time for the closed connections to end.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
/// How long a lease must have waited for its peer before it gives way to its own caller. A proxy's callers are one
/// caller here, and those that stall must not shut out the rest.
const STALLED: Duration = Duration::from_millis(750);
/// How often a lease checks whether the room that it was promised is free.
const CHECK_EVERY: Duration = Duration::from_millis(5);
/// The bits of an IPv6 address that one subscriber cannot choose.
const SUBSCRIBER_PREFIX: u128 = u128::MAX << 64;

/// Who a request belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Caller {
    /// The holder of the key at this place in the file.
    Key(u32),
    /// Whoever is at an address, and shows no key.
    Address(IpAddr),
}

impl Caller {
    /// The caller at an address. One IPv6 subscriber holds a whole /64.
    pub fn at(address: IpAddr) -> Self {
        Self::Address(match address.to_canonical() {
            IpAddr::V6(address) => {
                Ipv6Addr::from_bits(address.to_bits() & SUBSCRIBER_PREFIX).into()
            }
            address => address,
        })
    }
}

/// What a lease is waiting for. A caller's leases give way in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Awaits {
    /// For its peer to send or to read, since this time. It gives way by closing its connection.
    Peer(Instant),
    /// For the service. It gives way by ending its work early.
    Work,
}

/// How a lease is told to give way.
#[derive(Clone, Default)]
pub struct GiveWay {
    /// Ends its work early.
    pub hurry: CancellationToken,
    /// Closes its connection.
    pub close: CancellationToken,
}

/// There is no room, and nobody holds more than the caller would.
#[derive(Debug, PartialEq, Eq)]
pub struct Full;

/// A fall in the amount that is in use.
pub struct Release {
    pub from: usize,
    pub to: usize,
}

/// A limited amount of something, and who holds how much of it.
pub struct Shares {
    limit: usize,
    /// Beyond the limit, for what cannot be refused.
    headroom: usize,
    ledger: Mutex<Ledger>,
    /// A copy of the ledger's `closing`, which sockets read without taking its lock.
    closing: AtomicUsize,
    on_release: fn(Release),
}

/// Every lease, and their sums. The leases are searched only once the limit is reached.
#[derive(Default)]
struct Ledger {
    leases: Slab<LeaseRecord>,
    leases_made: u64,
    /// What each caller holds in leases that have not been told to give way.
    by_caller: HashMap<Caller, usize>,
    /// The sum of the leases in each [`Standing`].
    staying: usize,
    hurrying: usize,
    closing: usize,
}

struct LeaseRecord {
    /// Its place in the order of making. Of two equal leases, the older gives way.
    number: u64,
    caller: Caller,
    amount: usize,
    awaits: Awaits,
    standing: Standing,
    give_way: GiveWay,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Staying,
    /// It was told at this time to end its work.
    Hurrying(Instant),
    /// Its connection is being closed.
    Closing,
}

/// Whether a lease can do without the room that it asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Refusable,
    AlreadyThere,
}

/// A part of the [`Shares`], given back when dropped.
pub struct Lease {
    shares: Arc<Shares>,
    id: usize,
}

impl Shares {
    /// So much to share, with `headroom` more for what cannot be refused.
    pub fn new(limit: usize, headroom: usize) -> Arc<Self> {
        Self::observed(limit, headroom, drop)
    }

    /// Shares that call `on_release`, under their lock, whenever some of the amount is given back.
    pub fn observed(limit: usize, headroom: usize, on_release: fn(Release)) -> Arc<Self> {
        Arc::new(Self {
            limit,
            headroom,
            ledger: Mutex::default(),
            closing: 0.into(),
            on_release,
        })
    }

    /// A lease of nothing as yet.
    pub fn lease(self: &Arc<Self>, caller: Caller, give_way: GiveWay) -> Lease {
        let mut ledger = lock(&self.ledger);
        ledger.leases_made += 1;
        let record = LeaseRecord {
            number: ledger.leases_made,
            caller,
            amount: 0,
            awaits: Awaits::Work,
            standing: Standing::Staying,
            give_way,
        };
        Lease {
            shares: Arc::clone(self),
            id: ledger.leases.insert(record),
        }
    }

    /// One place, for work that gives way when `hurry` is cancelled.
    pub fn place(
        self: &Arc<Self>,
        caller: Caller,
        hurry: CancellationToken,
    ) -> Result<Lease, Full> {
        let close = CancellationToken::new();
        let lease = self.lease(caller, GiveWay { hurry, close });
        lease.reserve(1, Awaits::Work).map(|()| lease)
    }

    /// All that is held, by leases that are giving way too.
    pub fn in_use(&self) -> usize {
        lock(&self.ledger).in_use()
    }

    /// What will be free as soon as the tasks of some closed connections have run.
    pub fn closing(&self) -> usize {
        self.closing.load(Relaxed)
    }

    /// Changes a lease, and the sums with it.
    fn update(&self, ledger: &mut Ledger, id: usize, change: impl FnOnce(&mut LeaseRecord)) {
        let from = ledger.in_use();
        ledger.count(id, usize::saturating_sub);
        change(&mut ledger.leases[id]);
        ledger.count(id, usize::saturating_add);
        self.closing.store(ledger.closing, Relaxed);
        let to = ledger.in_use();
        if to < from {
            (self.on_release)(Release { from, to });
        }
    }

    /// Has others give way until a lease can grow to `amount`. If that is not possible, none does.
    fn make_room(
        &self,
        ledger: &mut Ledger,
        id: usize,
        amount: usize,
        need: Need,
    ) -> Result<(), Full> {
        let asker = &ledger.leases[id];
        let growth = amount.saturating_sub(asker.amount);
        if growth > 0 && asker.standing != Standing::Staying {
            return Err(Full);
        }
        let limit = match need {
            Need::Refusable => self.limit,
            Need::AlreadyThere => self.limit + self.headroom,
        };
        let mut missing = (ledger.staying + growth).saturating_sub(limit).min(growth);
        if missing == 0 {
            return Ok(());
        }
        ledger.close_the_slow();

        let mut candidates = ledger.candidates(id, growth, need);
        let mut chosen = Vec::new();
        while missing > 0 {
            let Reverse(candidate) = candidates.pop().ok_or(Full)?;
            missing = missing.saturating_sub(candidate.amount.0);
            chosen.push(candidate.id);
        }
        for other in chosen {
            self.update(ledger, other, LeaseRecord::give_way);
        }
        Ok(())
    }
}

/// A lease that could give way. The least goes first: the longest stalled, then the largest work, then the oldest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    awaits: Awaits,
    amount: Reverse<usize>,
    number: u64,
    id: usize,
}

impl Ledger {
    fn in_use(&self) -> usize {
        self.staying + self.hurrying + self.closing
    }

    /// Adds a lease's amount to the sums that it belongs to, or takes it from them.
    fn count(&mut self, id: usize, apply: impl Fn(usize, usize) -> usize) {
        let lease = &self.leases[id];
        match lease.standing {
            _ if lease.amount == 0 => {}
            Standing::Staying => {
                self.staying = apply(self.staying, lease.amount);
                let held = self.by_caller.entry(lease.caller).or_default();
                *held = apply(*held, lease.amount);
                if *held == 0 {
                    self.by_caller.remove(&lease.caller);
                }
            }
            Standing::Hurrying(_) => self.hurrying = apply(self.hurrying, lease.amount),
            Standing::Closing => self.closing = apply(self.closing, lease.amount),
        }
    }

    /// The leases that may give way so that one can grow: those of the caller who holds most, if that is more than the
    /// asker would hold, and else the asker's own. For what can be refused, its own give way only if they have stalled.
    fn candidates(
        &self,
        asker: usize,
        growth: usize,
        need: Need,
    ) -> BinaryHeap<Reverse<Candidate>> {
        let own = self.leases[asker].caller;
        let would_hold = self.by_caller.get(&own).unwrap_or(&0) + growth;
        let giver = match self.by_caller.iter().max_by_key(|&(_, held)| held) {
            Some((&caller, &held)) if held > would_hold => caller,
            _ => own,
        };
        let only_stalled = giver == own && need == Need::Refusable;
        let now = Instant::now();
        let may_give_way = |lease: &LeaseRecord| {
            lease.caller == giver
                && lease.amount > 0
                && lease.standing == Standing::Staying
                && (!only_stalled || lease.has_stalled(now))
        };
        self.leases
            .iter()
            .filter(|&(id, lease)| id != asker && may_give_way(lease))
            .map(|(id, lease)| {
                Reverse(Candidate {
                    awaits: lease.awaits,
                    amount: Reverse(lease.amount),
                    number: lease.number,
                    id,
                })
            })
            .collect()
    }

    /// Closes the connections of work that was told to end and has used up its grace.
    fn close_the_slow(&self) {
        if self.hurrying == 0 {
            return;
        }
        let now = Instant::now();
        for (_, lease) in &self.leases {
            if matches!(lease.standing, Standing::Hurrying(since) if since + GRACE <= now) {
                lease.give_way.close.cancel();
            }
        }
    }
}

impl LeaseRecord {
    fn has_stalled(&self, now: Instant) -> bool {
        matches!(self.awaits, Awaits::Peer(since) if since + STALLED <= now)
    }

    fn give_way(&mut self) {
        self.give_way.hurry.cancel();
        self.standing = match self.awaits {
            Awaits::Work => Standing::Hurrying(Instant::now()),
            Awaits::Peer(_) => {
                self.give_way.close.cancel();
                Standing::Closing
            }
        };
    }
}

impl Lease {
    /// Holds `amount` in all, for something that has yet to be made and so can be refused.
    pub fn reserve(&self, amount: usize, awaits: Awaits) -> Result<(), Full> {
        let shares = &self.shares;
        let mut ledger = lock(&shares.ledger);
        shares.make_room(&mut ledger, self.id, amount, Need::Refusable)?;
        shares.update(&mut ledger, self.id, |lease| {
            lease.amount = amount;
            lease.awaits = awaits;
        });
        Ok(())
    }

    /// Holds `amount` in all, for something that is already there. If nobody else makes room, this lease gives way.
    pub fn hold(&self, amount: usize, awaits: Awaits) {
        let shares = &self.shares;
        let mut ledger = lock(&shares.ledger);
        let room = shares.make_room(&mut ledger, self.id, amount, Need::AlreadyThere);
        shares.update(&mut ledger, self.id, |lease| {
            lease.amount = amount;
            lease.awaits = awaits;
            if room.is_err() && lease.standing == Standing::Staying {
                lease.give_way();
            }
        });
    }

    /// Counts the lease as another caller's.
    pub fn move_to(&self, caller: Caller) {
        let mut ledger = lock(&self.shares.ledger);
        self.shares
            .update(&mut ledger, self.id, |lease| lease.caller = caller);
    }

    /// Waits until those who were told to give way have gone, or far enough for all that is held to fit.
    pub async fn room_is_free(&self) {
        let shares = &self.shares;
        let started = Instant::now();
        while shares.in_use() > shares.limit + shares.headroom && started.elapsed() < LONGEST_WAIT {
            tokio::time::sleep(CHECK_EVERY).await;
            lock(&shares.ledger).close_the_slow();
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut ledger = lock(&self.shares.ledger);
        self.shares
            .update(&mut ledger, self.id, |lease| lease.amount = 0);
        ledger.leases.remove(self.id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take(
        shares: &Arc<Shares>,
        key: u32,
        amount: usize,
        awaits: Awaits,
    ) -> Result<(Lease, GiveWay), Full> {
        let give_way = GiveWay::default();
        let lease = shares.lease(Caller::Key(key), give_way.clone());
        lease.reserve(amount, awaits).map(|()| (lease, give_way))
    }

    /// Whether it was told to hurry, and whether to close.
    fn signals((_, give_way): &(Lease, GiveWay)) -> (bool, bool) {
        (give_way.hurry.is_cancelled(), give_way.close.is_cancelled())
    }

    fn stalled() -> Awaits {
        Awaits::Peer(Instant::now() - STALLED)
    }

    #[test]
    fn a_lone_caller_may_have_everything_until_others_come() {
        let shares = Shares::new(6, 0);
        let greedy: Vec<_> =
            std::iter::from_fn(|| take(&shares, 1, 1, Awaits::Work).ok()).collect();
        assert_eq!(greedy.len(), 6);
        let polite: Vec<_> =
            std::iter::from_fn(|| take(&shares, 2, 1, Awaits::Work).ok()).collect();
        assert_eq!(polite.len(), 3);
        let hurried: Vec<_> = greedy
            .iter()
            .map(|lease| signals(lease) == (true, false))
            .collect();
        assert_eq!(hurried, [true, true, true, false, false, false]);
        assert!(take(&shares, 1, 1, Awaits::Work).is_err());

        drop((greedy, polite));
        let ledger = lock(&shares.ledger);
        assert!(ledger.leases.is_empty() && ledger.by_caller.is_empty());
        assert_eq!(ledger.in_use(), 0);
    }

    #[test]
    fn nobody_gives_way_to_a_caller_who_would_hold_as_much() {
        let shares = Shares::new(10, 0);
        let held = [1, 2].map(|key| take(&shares, key, 5, stalled()).unwrap());
        assert!(take(&shares, 3, 5, Awaits::Work).is_err());
        assert!(held.iter().all(|lease| signals(lease) == (false, false)));
    }

    #[test]
    fn what_waits_for_its_peer_gives_way_before_work_and_is_closed() {
        let shares = Shares::new(10, 0);
        let work = take(&shares, 1, 7, Awaits::Work).unwrap();
        let unread = take(&shares, 1, 3, stalled()).unwrap();
        let _polite = take(&shares, 2, 2, Awaits::Work).unwrap();
        assert_eq!(
            (signals(&work), signals(&unread), shares.closing()),
            ((false, false), (true, true), 3)
        );
        drop(unread);
        assert_eq!(shares.in_use(), 9);
    }

    #[test]
    fn a_caller_displaces_its_own_leases_only_once_they_have_stalled() {
        let shares = Shares::new(10, 0);
        let far_ahead = Awaits::Peer(Instant::now() + Duration::from_secs(3600));
        let sending = take(&shares, 1, 6, far_ahead).unwrap();
        let stuck = take(&shares, 1, 4, stalled()).unwrap();
        assert!(take(&shares, 1, 5, Awaits::Work).is_err());
        assert_eq!(
            signals(&stuck),
            (false, false),
            "closing it would not have been enough"
        );
        assert!(take(&shares, 1, 4, Awaits::Work).is_ok());
        assert_eq!(
            (signals(&sending), signals(&stuck)),
            ((false, false), (true, true))
        );
    }

    #[test]
    fn what_cannot_be_refused_has_headroom_and_then_gives_way_itself() {
        let shares = Shares::new(10, 2);
        let work = take(&shares, 1, 10, Awaits::Work).unwrap();
        let answer = take(&shares, 2, 0, Awaits::Work).unwrap();
        answer.0.hold(2, stalled());
        assert_eq!(
            (signals(&work), signals(&answer)),
            ((false, false), (false, false))
        );
        answer.0.hold(11, stalled());
        assert_eq!(
            (signals(&work), signals(&answer)),
            ((false, false), (true, true))
        );
    }

    #[tokio::test]
    async fn work_that_does_not_leave_in_time_is_closed() {
        let shares = Shares::new(10, 0);
        let (slow, give_way) = take(&shares, 1, 10, Awaits::Work).unwrap();
        let (polite, _) = take(&shares, 2, 5, Awaits::Work).unwrap();
        let closer = tokio::spawn(async move { (give_way.close.cancelled().await, drop(slow)) });
        polite.room_is_free().await;
        tokio::time::timeout(10 * GRACE, closer)
            .await
            .unwrap()
            .unwrap();
        assert_eq!(shares.in_use(), 5);
    }

    #[test]
    fn an_ipv6_network_is_one_caller() {
        let at = |address: &str| Caller::at(address.parse().unwrap());
        assert_eq!(at("2001:db8:0:1::5"), at("2001:db8:0:1:ffff::6"));
        assert_ne!(at("2001:db8:0:1::5"), at("2001:db8:0:2::5"));
        assert_eq!(at("::ffff:192.0.2.1"), at("192.0.2.1"));
    }
}

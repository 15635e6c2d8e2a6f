//! The one rule for everything that callers share and that can run out: memory, connections and places in queues.
//!
//! A lone caller may have all of it. Once it is full, whoever holds most gives way to anyone who would hold less.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use foldhash::HashMap;
use tokio_util::sync::CancellationToken;

/// How long work that was asked to give way has to send what it has, before its connection is closed.
const GRACE: Duration = Duration::from_secs(2);
/// How long a lease must have waited for its peer before it gives way to its own caller. A proxy's callers are one
/// caller here, and those that stall must not shut out the rest.
const STALLED: Duration = Duration::from_millis(750);
/// How often a lease looks whether the room that it was promised is free.
const LOOK_EVERY: Duration = Duration::from_millis(5);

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
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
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

/// A limited amount of something, and who holds how much of it.
pub struct Shares {
    limit: usize,
    /// Beyond the limit, for what cannot be refused.
    headroom: usize,
    ledger: Mutex<Ledger>,
    /// What is held for connections that are being closed.
    closing: AtomicUsize,
}

#[derive(Default)]
struct Ledger {
    leases_made: u64,
    entries: HashMap<u64, LeaseRecord>,
    /// The leases that have not been told to give way, and their sum.
    holders: HashMap<Caller, Holder>,
    held: usize,
    /// The leases that have been told to hurry, by when they were told, and their sum.
    hurrying: BTreeSet<(Instant, u64)>,
    leaving: usize,
}

#[derive(Default)]
struct Holder {
    held: usize,
    leases: BTreeSet<(Awaits, Reverse<usize>, u64)>,
}

struct LeaseRecord {
    caller: Caller,
    amount: usize,
    awaits: Awaits,
    standing: Standing,
    give_way: GiveWay,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Staying,
    Hurrying(Instant),
    Closing,
}

/// A part of the [`Shares`], given back when dropped.
pub struct Lease {
    shares: Arc<Shares>,
    id: u64,
}

impl Shares {
    pub fn new(limit: usize, headroom: usize) -> Arc<Self> {
        Arc::new(Self {
            limit,
            headroom,
            ledger: Mutex::default(),
            closing: 0.into(),
        })
    }

    /// A lease of nothing as yet.
    pub fn lease(self: &Arc<Self>, caller: Caller, give_way: GiveWay) -> Lease {
        let mut ledger = self.ledger();
        ledger.leases_made += 1;
        let id = ledger.leases_made;
        ledger.entries.insert(
            id,
            LeaseRecord {
                caller,
                amount: 0,
                awaits: Awaits::Work,
                standing: Standing::Staying,
                give_way,
            },
        );
        Lease {
            shares: Arc::clone(self),
            id,
        }
    }

    /// One place, for work that gives way when `hurry` is cancelled.
    pub fn place(
        self: &Arc<Self>,
        caller: Caller,
        hurry: CancellationToken,
    ) -> Result<Lease, Full> {
        let lease = self.lease(
            caller,
            GiveWay {
                hurry,
                ..GiveWay::default()
            },
        );
        lease.reserve(1, Awaits::Work).map(|()| lease)
    }

    /// All that is held, by leases that are giving way too.
    pub fn in_use(&self) -> usize {
        let ledger = self.ledger();
        ledger.held + ledger.leaving + self.closing()
    }

    /// What will be free as soon as the tasks of some closed connections have run.
    pub fn closing(&self) -> usize {
        self.closing.load(Relaxed)
    }

    /// No code under the lock panics while the sums are apart from the entries.
    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes an entry, and the sums with it.
    fn update(&self, ledger: &mut Ledger, id: u64, change: impl FnOnce(&mut LeaseRecord)) {
        let Ledger {
            entries,
            holders,
            held,
            hurrying,
            leaving,
            ..
        } = ledger;
        let entry = entries
            .get_mut(&id)
            .expect("an entry lasts as long as its lease");
        let mut count = |&LeaseRecord {
                             caller,
                             amount,
                             awaits,
                             standing,
                             ..
                         }: &LeaseRecord,
                         is_added: bool| {
            let change = if is_added {
                amount
            } else {
                amount.wrapping_neg()
            };
            match standing {
                _ if amount == 0 => {}
                Standing::Staying => {
                    let holder = holders.entry(caller).or_default();
                    let key = (awaits, Reverse(amount), id);
                    (holder.held, *held) =
                        (holder.held.wrapping_add(change), held.wrapping_add(change));
                    _ = if is_added {
                        holder.leases.insert(key)
                    } else {
                        holder.leases.remove(&key)
                    };
                }
                Standing::Hurrying(since) => {
                    *leaving = leaving.wrapping_add(change);
                    _ = if is_added {
                        hurrying.insert((since, id))
                    } else {
                        hurrying.remove(&(since, id))
                    };
                }
                Standing::Closing => _ = self.closing.fetch_add(change, Relaxed),
            }
        };
        let caller = entry.caller;
        count(entry, false);
        change(entry);
        count(entry, true);
        if holders.get(&caller).is_some_and(|holder| holder.held == 0) {
            holders.remove(&caller);
        }
    }

    /// Has others give way until a lease can grow to `amount`. Only what is `refusable` may fail to get its room.
    fn make_room(
        &self,
        ledger: &mut Ledger,
        id: u64,
        amount: usize,
        refusable: bool,
    ) -> Result<(), Full> {
        let LeaseRecord {
            caller,
            amount: had,
            standing,
            ..
        } = ledger.entries[&id];
        let more = amount.saturating_sub(had);
        let limit = if refusable {
            self.limit
        } else {
            self.limit + self.headroom
        };
        let mut needed = (ledger.held + more).saturating_sub(limit).min(more);
        if standing != Standing::Staying && more > 0 {
            return Err(Full);
        } else if needed == 0 {
            return Ok(());
        }
        self.close_the_slow(ledger);

        let own = ledger.holders.get(&caller);
        let would_hold = own.map_or(0, |own| own.held) + more;
        let greater = ledger
            .holders
            .values()
            .max_by_key(|holder| holder.held)
            .filter(|top| top.held > would_hold);
        let mut chosen = Vec::new();
        for &(awaits, Reverse(amount), other) in
            greater.or(own).into_iter().flat_map(|giver| &giver.leases)
        {
            let has_stalled = matches!(awaits, Awaits::Peer(since) if since.elapsed() >= STALLED);
            if needed == 0 || greater.is_none() && refusable && !has_stalled {
                break;
            } else if other != id {
                needed = needed.saturating_sub(amount);
                chosen.push(other);
            }
        }
        if needed > 0 {
            return Err(Full);
        }
        chosen
            .into_iter()
            .for_each(|other| self.update(ledger, other, LeaseRecord::give_way));
        Ok(())
    }

    fn close_the_slow(&self, ledger: &mut Ledger) {
        while let Some(&(_, id)) = ledger
            .hurrying
            .first()
            .filter(|(since, _)| since.elapsed() >= GRACE)
        {
            ledger.hurrying.pop_first();
            ledger.entries[&id].give_way.close.cancel();
        }
    }
}

impl LeaseRecord {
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
        let mut ledger = self.shares.ledger();
        self.shares.make_room(&mut ledger, self.id, amount, true)?;
        self.shares.update(&mut ledger, self.id, |entry| {
            (entry.amount, entry.awaits) = (amount, awaits)
        });
        Ok(())
    }

    /// Holds `amount` in all, for something that is already there. If nobody else makes room, this lease gives way.
    pub fn hold(&self, amount: usize, awaits: Awaits) {
        let mut ledger = self.shares.ledger();
        let room = self.shares.make_room(&mut ledger, self.id, amount, false);
        self.shares.update(&mut ledger, self.id, |entry| {
            (entry.amount, entry.awaits) = (amount, awaits);
            if room.is_err() && entry.standing == Standing::Staying {
                entry.give_way();
            }
        });
    }

    /// Counts the lease as another caller's.
    pub fn move_to(&self, caller: Caller) {
        self.shares
            .update(&mut self.shares.ledger(), self.id, |entry| {
                entry.caller = caller
            });
    }

    /// Waits until those who were told to give way have gone, or far enough for all that is held to fit.
    pub async fn room_is_free(&self) {
        let shares = &self.shares;
        let started = Instant::now();
        while shares.in_use() > shares.limit + shares.headroom
            && started.elapsed() < GRACE + GRACE / 2
        {
            tokio::time::sleep(LOOK_EVERY).await;
            shares.close_the_slow(&mut shares.ledger());
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut ledger = self.shares.ledger();
        self.shares
            .update(&mut ledger, self.id, |entry| entry.amount = 0);
        ledger.entries.remove(&self.id);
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
    fn told((_, give_way): &(Lease, GiveWay)) -> (bool, bool) {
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
            .map(|lease| told(lease) == (true, false))
            .collect();
        assert_eq!(hurried, [true, true, true, false, false, false]);
        assert!(take(&shares, 1, 1, Awaits::Work).is_err());

        drop((greedy, polite));
        let ledger = shares.ledger();
        assert!(
            ledger.entries.is_empty() && ledger.holders.is_empty() && ledger.hurrying.is_empty()
        );
        assert_eq!((ledger.held, ledger.leaving), (0, 0));
    }

    #[test]
    fn nobody_gives_way_to_a_caller_who_would_hold_as_much() {
        let shares = Shares::new(10, 0);
        let held = [1, 2].map(|key| take(&shares, key, 5, stalled()).unwrap());
        assert!(take(&shares, 3, 5, Awaits::Work).is_err());
        assert!(held.iter().all(|lease| told(lease) == (false, false)));
    }

    #[test]
    fn what_waits_for_its_peer_gives_way_before_work_and_is_closed() {
        let shares = Shares::new(10, 0);
        let work = take(&shares, 1, 7, Awaits::Work).unwrap();
        let unread = take(&shares, 1, 3, stalled()).unwrap();
        let _polite = take(&shares, 2, 2, Awaits::Work).unwrap();
        assert_eq!(
            (told(&work), told(&unread), shares.closing()),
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
            told(&stuck),
            (false, false),
            "closing it would not have been enough"
        );
        assert!(take(&shares, 1, 4, Awaits::Work).is_ok());
        assert_eq!(
            (told(&sending), told(&stuck)),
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
            (told(&work), told(&answer)),
            ((false, false), (false, false))
        );
        answer.0.hold(11, stalled());
        assert_eq!((told(&work), told(&answer)), ((false, false), (true, true)));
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

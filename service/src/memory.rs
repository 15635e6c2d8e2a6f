//! The one account of the memory that callers make the service hold, and what each request has in it.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use tokio_util::sync::CancellationToken;

use crate::allocator;
use crate::shares::{Awaits, Caller, Full, GiveWay, Lease, Shares};
use crate::sync::lock;

/// What all callers together may reserve. With [`HEADROOM`], the books, the program and its threads it makes 64 MB.
const LIMIT: usize = 23 << 20;
/// The room for what cannot be refused: requests as they arrive, refusals and probes.
const HEADROOM: usize = 3 << 20;
/// What large reservations leave free, so that a caller's batches do not shut out its ordinary questions.
const KEPT_FOR_SMALL: usize = 1 << 20;
/// The size from which a reservation is large.
const LARGE: usize = 256 << 10;
/// What is left for the head and the body of the largest request, and for its connection.
const KEPT_FOR_INPUT: usize = 2 << 20;
/// The most that one request can ever have.
pub const MOST_FOR_ONE: usize = LIMIT - KEPT_FOR_SMALL - KEPT_FOR_INPUT;
/// A body this small is read whatever the load, like the headers before it.
const SMALL_BODY: usize = 4 << 10;

/// An empty account.
pub fn account() -> Arc<Shares> {
    Shares::observed(LIMIT, HEADROOM, allocator::note_release)
}

/// The memory of one request, from its headers to the last byte of its answer.
pub struct Footprint {
    lease: Lease,
    /// Cancelled when the request must end its work early.
    pub hurry: CancellationToken,
    head: usize,
    parts: Mutex<Parts>,
}

#[derive(Default)]
struct Parts {
    body: usize,
    /// For the work and its answer, which turns into `unsent`. So only the greater of the two counts.
    reserved: usize,
    unsent: usize,
}

impl Footprint {
    /// Counts a request that takes `head` bytes before its body. It came on the connection that `close` closes.
    pub fn new(
        account: &Arc<Shares>,
        caller: Caller,
        close: CancellationToken,
        head: usize,
    ) -> Self {
        let hurry = CancellationToken::new();
        let lease = account.lease(
            caller,
            GiveWay {
                hurry: hurry.clone(),
                close,
            },
        );
        lease.hold(head, Awaits::Peer(Instant::now()));
        Self {
            lease,
            hurry,
            head,
            parts: Mutex::default(),
        }
    }

    /// Counts it as another caller's, once a key or a proxy has said whose it is.
    pub fn move_to(&self, caller: Caller) {
        self.lease.move_to(caller);
    }

    /// Takes room for a body of this size, which began to arrive at `since`.
    pub fn receive(&self, body: usize, since: Instant) -> Result<(), Full> {
        if body <= SMALL_BODY {
            self.lease.hold(self.head + body, Awaits::Peer(since));
        } else {
            self.lease.reserve(self.head + body, Awaits::Peer(since))?;
        }
        lock(&self.parts).body = body;
        Ok(())
    }

    /// Takes room for work that is about to be done, in place of what earlier work had.
    pub async fn reserve(&self, bytes: usize) -> Result<(), Full> {
        let total = self.head + lock(&self.parts).body + bytes;
        if bytes < LARGE {
            self.lease.reserve(total, Awaits::Work)?;
        } else {
            self.lease.reserve(total + KEPT_FOR_SMALL, Awaits::Work)?;
            self.lease.hold(total, Awaits::Work);
            Box::pin(self.lease.room_is_free()).await;
        }
        lock(&self.parts).reserved = bytes;
        Ok(())
    }

    /// Counts a piece of the answer that waits to be sent. After the last, the work needs no room.
    pub fn send(&self, bytes: usize, is_last: bool) {
        let mut parts = lock(&self.parts);
        *parts = Parts {
            body: 0,
            reserved: if is_last { 0 } else { parts.reserved },
            unsent: parts.unsent + bytes,
        };
        self.lease.hold(
            self.head + parts.reserved.max(parts.unsent),
            Awaits::Peer(Instant::now()),
        );
    }

    /// Gives back all but the room of its head, while the rest of a refused body is thrown away.
    pub fn only_awaits_peer(&self) {
        self.send(0, true);
    }

    /// Gives back the room of a piece that has gone.
    pub fn sent(&self, bytes: usize) {
        let mut parts = lock(&self.parts);
        parts.unsent -= bytes;
        let awaits = if parts.unsent == 0 {
            Awaits::Work
        } else {
            Awaits::Peer(Instant::now())
        };
        self.lease
            .hold(self.head + parts.reserved.max(parts.unsent), awaits);
    }
}

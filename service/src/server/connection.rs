//! What is happening on one connection: what its timers measure, and what it holds in the account of memory.

use std::net::IpAddr;
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::limits::READ_BYTES;
use crate::shares::{Awaits, Caller, GiveWay, Lease, Shares};
use crate::sync::lock;

// hyper does not tell what it holds, so these are allowances. `tests/e2e/memory.rs` measures the process under a flood
// of each kind, and fails if one of them has become too small.

/// The buffers and streams that fit the 24 KB which every connection has outside the account of memory.
const FREE_BYTES: usize = 6 << 10;
/// What a connection keeps for good for each stream that was open at the same time.
const STREAM_SLOT_BYTES: usize = 768;
/// What the headers of an answer take while they wait for the peer to read.
const QUEUED_HEADERS_BYTES: usize = 4 << 10;
/// What an unfinished header block can grow to within the limit: thousands of fields, each sent as one byte.
const OPEN_BLOCK_BYTES: usize = 320 << 10;

/// One client's connection.
pub struct Connection {
    pub address: IpAddr,
    /// Whether it is one too many, and is open only to be told so.
    pub past_limit: bool,
    /// Closes it at once.
    pub close: CancellationToken,
    pub memory: Arc<Shares>,
    /// The bytes read since its task was last polled.
    pub read_this_turn: AtomicUsize,
    pub opened: Instant,
    activity: Mutex<Activity>,
}

#[derive(Default)]
struct Activity {
    in_flight: usize,
    most_in_flight: usize,
    /// When the latest request ended, unless one is in flight.
    idle_since: Option<Instant>,
    /// When an HTTP/1 request's line and headers began to arrive, and their bytes so far.
    head_since: Option<Instant>,
    head_bytes: usize,
    /// When an HTTP/2 header block that is still open began.
    block_since: Option<Instant>,
    /// How many things wait for the peer to read, and when it last read any.
    unsent: usize,
    unread_since: Option<Instant>,
    is_write_blocked: bool,
    /// The most that one buffer has had to hold. Buffers grow to fit, and never shrink.
    largest_buffer: usize,
    /// What the account of memory was last told, and the lease that holds it. Most connections never need one.
    charge: Charge,
    lease: Option<Lease>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Charge {
    bytes: usize,
    /// Whether it waits for the service, and not for its peer.
    is_working: bool,
}

/// Keeps a connection from counting as idle.
pub struct Busy(Arc<Connection>);

/// Keeps a connection's peer expected to read.
pub struct Sending(Arc<Connection>);

impl Connection {
    /// A connection that has just opened. Its first headers are due from now.
    pub fn new(
        address: IpAddr,
        past_limit: bool,
        close: CancellationToken,
        memory: Arc<Shares>,
    ) -> Arc<Self> {
        let opened = Instant::now();
        let activity = Activity {
            idle_since: Some(opened),
            head_since: Some(opened),
            ..Activity::default()
        };
        Arc::new(Self {
            address,
            past_limit,
            close,
            memory,
            read_this_turn: AtomicUsize::new(0),
            opened,
            activity: Mutex::new(activity),
        })
    }

    /// Counts a request, which is in flight until the result is dropped.
    pub fn begin_request(self: &Arc<Self>) -> Busy {
        self.update(|activity| {
            activity.in_flight += 1;
            activity.most_in_flight = activity.most_in_flight.max(activity.in_flight);
            activity.idle_since = None;
            activity.head_since = None;
            activity.head_bytes = 0;
        });
        Busy(Arc::clone(self))
    }

    /// Notes bytes of HTTP/1. Those that come while no request is in flight are the headers of the next.
    pub fn received_http1(&self, bytes: usize) {
        self.update(|activity| {
            if activity.in_flight > 0 {
                return;
            }
            activity.head_since.get_or_insert_with(Instant::now);
            // A first read may hold a body too, and fits the buffer that every connection has.
            if activity.head_bytes >= READ_BYTES {
                activity.buffer_holds(activity.head_bytes + bytes);
            }
            activity.head_bytes += bytes;
        });
    }

    /// Notes the state of HTTP/2's frames after a read.
    pub fn received_http2(&self, longest_frame: usize, in_header_block: bool) {
        self.update(|activity| {
            activity.head_since = None;
            activity.buffer_holds(longest_frame);
            activity.block_since =
                in_header_block.then(|| activity.block_since.unwrap_or_else(Instant::now));
        });
    }

    /// Notes that the socket takes no more, while a buffer of so many bytes waits.
    pub fn write_blocked(&self, waiting_bytes: usize) {
        self.update(|activity| {
            activity.is_write_blocked = true;
            // While a request is in flight these may be its body, which is counted with the request.
            if activity.in_flight == 0 {
                activity.buffer_holds(waiting_bytes);
            }
        });
    }

    /// Notes that the socket takes bytes again.
    pub fn write_resumed(&self) {
        self.update(|activity| activity.is_write_blocked = false);
        self.peer_read();
    }

    /// Counts something that waits for the peer to read, until the result is dropped.
    pub fn sending(self: &Arc<Self>) -> Sending {
        let mut activity = lock(&self.activity);
        activity.unsent += 1;
        activity.unread_since.get_or_insert_with(Instant::now);
        Sending(Arc::clone(self))
    }

    /// Notes that some of an answer has gone.
    pub fn peer_read(&self) {
        if let Some(since) = &mut lock(&self.activity).unread_since {
            *since = Instant::now();
        }
    }

    /// Returns once no request has been in flight for `limit`.
    pub async fn idle_for(&self, limit: Duration) {
        self.lasts(limit, |activity| activity.idle_since).await;
    }

    /// Returns once the headers of a request have been unfinished for `limit`.
    pub async fn headers_unfinished_for(&self, limit: Duration) {
        self.lasts(limit, |activity| {
            activity.head_since.or(activity.block_since)
        })
        .await;
    }

    /// Returns once the peer has left what waits for it unread for `limit`.
    pub async fn unread_for(&self, limit: Duration) {
        self.lasts(limit, |activity| activity.unread_since).await;
    }

    /// Returns once a state has lasted for `limit`. It sleeps until that could first be so, and no request sets a timer.
    async fn lasts(&self, limit: Duration, since: fn(&Activity) -> Option<Instant>) {
        let mut lasted = Duration::ZERO;
        while lasted < limit {
            sleep(limit - lasted).await;
            lasted = since(&lock(&self.activity)).map_or(Duration::ZERO, |it| it.elapsed());
        }
    }

    /// Changes the activity, and the account of memory with it.
    fn update(&self, change: impl FnOnce(&mut Activity)) {
        let mut activity = lock(&self.activity);
        change(&mut activity);
        let charge = activity.charge_now();
        if charge == activity.charge {
            return;
        }
        activity.charge = charge;
        let lease = activity.lease.get_or_insert_with(|| {
            let give_way = GiveWay {
                hurry: CancellationToken::new(),
                close: self.close.clone(),
            };
            self.memory.lease(Caller::at(self.address), give_way)
        });
        if charge.is_working {
            lease.hold(charge.bytes, Awaits::Work);
        } else {
            lease.hold(charge.bytes, Awaits::Peer(Instant::now()));
        }
    }
}

impl Activity {
    fn buffer_holds(&mut self, bytes: usize) {
        self.largest_buffer = self.largest_buffer.max(bytes);
    }

    fn charge_now(&self) -> Charge {
        // A buffer grows by doubling.
        let mut bytes = 2 * self.largest_buffer + self.most_in_flight * STREAM_SLOT_BYTES;
        if self.block_since.is_some() {
            bytes += OPEN_BLOCK_BYTES;
        }
        // An answer with no body has left the account by the time that it is queued. A blocked socket is not read, so
        // no more of them can wait than there were requests in flight.
        if self.is_write_blocked {
            bytes += self.most_in_flight * QUEUED_HEADERS_BYTES;
        }
        let bytes = bytes.saturating_sub(FREE_BYTES);
        let awaits_peer =
            self.in_flight == 0 || self.block_since.is_some() || self.is_write_blocked;
        Charge {
            bytes,
            is_working: bytes > 0 && !awaits_peer,
        }
    }
}

impl Busy {
    /// The connection that is busy.
    pub fn connection(&self) -> &Arc<Connection> {
        &self.0
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.update(|activity| {
            activity.in_flight -= 1;
            activity.idle_since = (activity.in_flight == 0).then(Instant::now);
        });
    }
}

impl Drop for Sending {
    fn drop(&mut self) {
        let mut activity = lock(&self.0.activity);
        activity.unsent -= 1;
        if activity.unsent == 0 {
            activity.unread_since = None;
        }
    }
}

//! What is happening on one connection, as its socket, its timers and its requests each need to know.

use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::shares::{Awaits, Caller, GiveWay, Lease, Shares};
use crate::sync::lock;

/// The buffers and streams that fit the 24 KB which every connection has outside the account of memory.
const FREE_BYTES: usize = 6 << 10;
/// What h2 keeps for good for each stream that was open at the same time.
const STREAM_SLOT_BYTES: usize = 768;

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
    opened: Instant,
    begun: AtomicU64,
    /// The pieces of answers that wait for the peer to read.
    unsent: AtomicUsize,
    /// When the latest request ended, and when the peer last read, in milliseconds since `opened`.
    last_end: AtomicU64,
    last_read: AtomicU64,
    usage: Mutex<Usage>,
}

/// What the protocol's libraries hold for a connection. Their buffers grow to fit, and never shrink.
#[derive(Default)]
struct Usage {
    in_flight: usize,
    most_in_flight: usize,
    largest_buffer: usize,
    unfinished_headers: usize,
    /// What it has in the account of memory: the lease, its bytes, and whether requests were being answered.
    counted: Option<(Lease, usize, bool)>,
}

/// Keeps a connection from counting as idle.
pub struct Busy(pub Arc<Connection>);

/// Keeps a connection's peer expected to read.
pub struct Sending(pub Arc<Connection>);

impl Connection {
    /// A connection that has just opened.
    pub fn new(
        address: IpAddr,
        past_limit: bool,
        close: CancellationToken,
        memory: Arc<Shares>,
    ) -> Arc<Self> {
        let ([begun, last_end, last_read], [unsent, read_this_turn], usage) = Default::default();
        let opened = Instant::now();
        Arc::new(Self {
            address,
            past_limit,
            close,
            memory,
            read_this_turn,
            opened,
            begun,
            unsent,
            last_end,
            last_read,
            usage,
        })
    }

    /// Counts a request, which is in flight until the result is dropped.
    pub fn begin(self: &Arc<Self>) -> Busy {
        self.begun.fetch_add(1, Relaxed);
        self.update(|usage| {
            usage.in_flight += 1;
            usage.most_in_flight = usage.most_in_flight.max(usage.in_flight);
        });
        Busy(Arc::clone(self))
    }

    /// The number of requests so far.
    pub fn begun(&self) -> u64 {
        self.begun.load(Relaxed)
    }

    /// Whether a request is in flight.
    pub fn is_busy(&self) -> bool {
        lock(&self.usage).in_flight > 0
    }

    /// The time since the connection opened.
    pub fn age(&self) -> Duration {
        self.opened.elapsed()
    }

    /// Notes that a buffer has had to hold so many bytes, and what a header block that is still open may take.
    pub fn buffered(&self, bytes: usize, unfinished_headers: usize) {
        self.update(|usage| {
            usage.largest_buffer = usage.largest_buffer.max(bytes);
            usage.unfinished_headers = unfinished_headers;
        });
    }

    /// Counts something that waits for the peer to read, until the result is dropped.
    pub fn sending(self: &Arc<Self>) -> Sending {
        if self.unsent.fetch_add(1, Relaxed) == 0 {
            self.peer_read();
        }
        Sending(Arc::clone(self))
    }

    /// Notes that some of an answer has gone.
    pub fn peer_read(&self) {
        self.last_read.store(self.age().as_millis() as u64, Relaxed);
    }

    /// Returns once no request has been in flight for `limit`.
    pub async fn idle_for(&self, limit: Duration) {
        self.quiet_for(limit, &self.last_end, || !self.is_busy())
            .await;
    }

    /// Returns once the peer has left what waits for it unread for `limit`.
    pub async fn unread_for(&self, limit: Duration) {
        self.quiet_for(limit, &self.last_read, || self.unsent.load(Relaxed) > 0)
            .await;
    }

    async fn quiet_for(&self, limit: Duration, since: &AtomicU64, counts: impl Fn() -> bool) {
        let mut quiet = Duration::ZERO;
        while quiet < limit {
            sleep(limit - quiet).await;
            quiet = self
                .age()
                .saturating_sub(Duration::from_millis(since.load(Relaxed)))
                * u32::from(counts());
        }
    }

    fn update(&self, change: impl FnOnce(&mut Usage)) {
        let mut usage = lock(&self.usage);
        change(&mut usage);
        // A buffer grows by doubling.
        let bytes = 2 * usage.largest_buffer
            + usage.most_in_flight * STREAM_SLOT_BYTES
            + usage.unfinished_headers;
        let bytes = bytes.saturating_sub(FREE_BYTES);
        let is_working = usage.in_flight > 0 && usage.unfinished_headers == 0;
        if usage.counted.as_ref().map_or(bytes > 0, |counted| {
            (counted.1, counted.2) != (bytes, is_working)
        }) {
            let lease = usage
                .counted
                .take()
                .map(|(lease, ..)| lease)
                .unwrap_or_else(|| {
                    self.memory.lease(
                        Caller::at(self.address),
                        GiveWay {
                            close: self.close.clone(),
                            ..GiveWay::default()
                        },
                    )
                });
            lease.hold(
                bytes,
                if is_working {
                    Awaits::Work
                } else {
                    Awaits::Peer(Instant::now())
                },
            );
            usage.counted = Some((lease, bytes, is_working));
        }
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0
            .last_end
            .store(self.0.age().as_millis() as u64, Relaxed);
        self.0.update(|usage| usage.in_flight -= 1);
    }
}

impl Drop for Sending {
    fn drop(&mut self) {
        self.0.unsent.fetch_sub(1, Relaxed);
    }
}

//! The limits on connections and requests. docs/limits.md states each one.

use std::time::Duration;

/// The most streams that one HTTP/2 connection may have open.
pub const MAX_STREAMS: u32 = 256;
/// The most bytes in a request's line and headers.
pub const MAX_HEADER_BYTES: u32 = 64 << 10;
/// The most bytes of a request's body that an HTTP/2 client may send ahead of their being read.
pub const STREAM_WINDOW: u32 = 256 << 10;
/// The most bytes of an answer that wait in the kernel, or in one HTTP/2 stream.
pub const SEND_BUFFER_BYTES: usize = 64 << 10;
/// The most that is read from a socket at once. A read that filled hyper's buffer of 8 KiB would make it grow.
pub const READ_BYTES: usize = (8 << 10) - 1;
/// How long the requests on an old or idle connection have to finish: the longest search, and time to send its answer.
pub const RETIREMENT_GRACE: Duration = Duration::from_secs(45);
/// How long the requests in flight have to finish at shutdown.
pub const DRAIN_GRACE: Duration = Duration::from_secs(10);

/// The limits that an operator can set.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub connections: usize,
    pub header_time: Duration,
    pub body_time: Duration,
    pub send_time: Duration,
    pub idle_time: Duration,
    pub connection_age: Duration,
}

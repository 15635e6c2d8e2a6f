//! The memory of the whole process under floods. The account of memory has allowances for what hyper and the allocator
//! hold, and each test here fails if an upgrade outgrows one of them.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::io::AsyncWriteExt;
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};

use crate::harness::{Service, eventually};
use crate::http2::{END_HEADERS, END_STREAM, HEADERS, frame, header_block, opening, request};
use crate::limits::read_until;

const MEGABYTE: f64 = (1 << 20) as f64;
/// What docs/limits.md allows each open connection, outside the account.
const CONNECTION_BYTES: f64 = (24 << 10) as f64;
/// The account's 27 MB, and what a flood's closed connections hold until their tasks have run.
const FULL_ACCOUNT_BYTES: f64 = 32.0 * MEGABYTE;
/// What code and stacks take when they are first used.
const WARMING_BYTES: f64 = 2.0 * MEGABYTE;
/// How long one connection waits for room to send.
const WRITE_TIME: Duration = Duration::from_secs(5);

/// A service, and the connections that a test holds open to it.
struct Flood {
    service: Service,
    connections: Vec<TcpStream>,
    resident_before: f64,
}

impl Flood {
    async fn start() -> Self {
        let flags = [
            "--header-timeout=600",
            "--body-timeout=600",
            "--send-timeout=600",
            "--idle-timeout=600",
        ];
        let service = Service::start(&flags).await;
        service.get("/v1/state").await.answer();
        Self {
            resident_before: service.metric("process_resident_memory_bytes").await,
            service,
            connections: Vec::new(),
        }
    }

    /// Opens a connection that takes few bytes unread, and sends these.
    async fn send(&mut self, bytes: &[u8]) -> &mut TcpStream {
        let address: SocketAddr = self.service.address.parse().unwrap();
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(4 << 10).unwrap();
        let mut stream = socket.connect(address).await.unwrap();
        // Being turned away is a fair answer, and so is not being read to the end.
        let _ = timeout(WRITE_TIME, stream.write_all(bytes)).await;
        self.connections.push(stream);
        self.connections.last_mut().unwrap()
    }

    async fn growth(&self) -> f64 {
        self.service.metric("process_resident_memory_bytes").await - self.resident_before
    }

    async fn until_counted(&self, bytes: f64) {
        let is_counted = async || {
            (self.service.metric("fourcast_memory_held_bytes").await >= bytes).then_some(())
        };
        eventually("the flood to be counted", is_counted).await;
    }

    /// Checks that the account, and each connection's own allowance, cover what the process has grown by.
    async fn assert_all_is_counted(&self) {
        let growth = self.growth().await;
        let counted = self.service.metric("fourcast_memory_held_bytes").await;
        let allowed = counted + self.connections.len() as f64 * CONNECTION_BYTES + WARMING_BYTES;
        assert!(growth <= allowed, "grew by {growth} of {allowed}");
    }
}

#[tokio::test]
async fn connections_that_sent_large_bodies_keep_small_buffers() {
    let mut flood = Flood::start().await;
    let body = format!("{{}}{}", " ".repeat(100_000));
    let request = format!(
        "POST /v1/state HTTP/1.1\r\nhost: test\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );
    for _ in 0..200 {
        read_until(flood.send(request.as_bytes()).await, b"legal_moves").await;
    }
    flood.assert_all_is_counted().await;
}

#[tokio::test]
async fn unfinished_http1_headers_are_counted() {
    let mut flood = Flood::start().await;
    let unfinished = format!("GET /v1/state HTTP/1.1\r\ncookie: {}", "c".repeat(60_000));
    for _ in 0..150 {
        flood.send(unfinished.as_bytes()).await;
    }
    flood.until_counted(150.0 * 100_000.0).await;
    flood.assert_all_is_counted().await;
}

#[tokio::test]
async fn unfinished_header_blocks_that_expand_are_counted() {
    let mut flood = Flood::start().await;
    // HPACK keeps the field "a: b" in its table, and then repeats it with one byte.
    let repeated = [&[0x40, 1, b'a', 1, b'b'][..], &[0xbe; 1800]].concat();
    let block = [header_block("GET", "/v1/state"), repeated].concat();
    let unfinished = opening([frame(HEADERS, END_STREAM, 1, &block)]);
    for _ in 0..60 {
        flood.send(&unfinished).await;
    }
    flood.until_counted(60.0 * 300_000.0).await;
    flood.assert_all_is_counted().await;
}

#[tokio::test]
async fn open_streams_are_counted() {
    let mut flood = Flood::start().await;
    let no_bodies = opening((0..250).map(|n| request(n, "POST", "/v1/state", END_HEADERS)));
    for _ in 0..10 {
        flood.send(&no_bodies).await;
    }
    flood.until_counted(2500.0 * 7000.0).await;
    flood.assert_all_is_counted().await;
}

#[tokio::test]
async fn a_peer_that_reads_nothing_cannot_pile_up_answers_with_no_body() {
    let mut flood = Flood::start().await;
    let heads =
        opening((0..4000).map(|n| request(n, "HEAD", "/healthz", END_STREAM | END_HEADERS)));
    for _ in 0..4 {
        flood.send(&heads).await;
    }
    let service = &flood.service;
    // Once the sockets are full, this test's own scrapes are the only requests that are answered.
    let answered = async || service.metric("fourcast_requests_total").await;
    eventually("the sockets to fill", async || {
        let before = answered().await;
        sleep(Duration::from_millis(200)).await;
        (before > 100.0 && answered().await - before <= 2.0).then_some(())
    })
    .await;
    flood.assert_all_is_counted().await;
}

#[cfg(target_env = "gnu")]
#[tokio::test]
async fn a_flood_stays_within_the_account_and_its_pages_are_given_back() {
    let mut flood = Flood::start().await;
    let no_bodies = opening((0..250).map(|n| request(n, "POST", "/v1/state", END_HEADERS)));
    let mut survivors = Vec::new();
    for _ in 0..20 {
        flood.send(&no_bodies).await;
        // These outlive the flood, and keep the allocator from simply shrinking its heap.
        read_until(
            flood
                .send(b"GET /healthz HTTP/1.1\r\nhost: test\r\n\r\n")
                .await,
            b"ok\n",
        )
        .await;
        survivors.extend(flood.connections.pop());
    }
    flood.until_counted(20.0 * MEGABYTE).await;
    let growth = flood.growth().await;
    assert!(
        growth <= FULL_ACCOUNT_BYTES + WARMING_BYTES,
        "grew by {growth}"
    );

    flood.connections.clear();
    let is_given_back = async || (flood.growth().await < 8.0 * MEGABYTE).then_some(());
    eventually("the pages to be given back", is_given_back).await;
}

//! HTTP/2 written by hand, for clients that no library would play.

/// Types of frame.
pub const HEADERS: u8 = 1;
pub const RESET: u8 = 3;
const SETTINGS: u8 = 4;
pub const PING: u8 = 6;
/// Flags.
pub const END_STREAM: u8 = 1;
const ACKNOWLEDGE: u8 = 1;
pub const END_HEADERS: u8 = 4;

pub fn frame(kind: u8, flags: u8, stream: u32, payload: &[u8]) -> Vec<u8> {
    let length = (payload.len() as u32).to_be_bytes();
    [&length[1..], &[kind, flags], &stream.to_be_bytes(), payload].concat()
}

/// The headers that every request needs, not compressed.
pub fn header_block(method: &str, path: &str) -> Vec<u8> {
    let mut block = Vec::new();
    for (name, value) in [
        (":method", method),
        (":scheme", "http"),
        (":authority", "test"),
        (":path", path),
    ] {
        block.extend([0, name.len() as u8]);
        block.extend(name.bytes());
        block.push(value.len() as u8);
        block.extend(value.bytes());
    }
    block
}

/// The request with this number on its connection, from 0.
pub fn request(number: u32, method: &str, path: &str, flags: u8) -> Vec<u8> {
    frame(HEADERS, flags, 2 * number + 1, &header_block(method, path))
}

/// The start of a connection that lets no answer's body be sent, and then these frames.
pub fn opening(frames: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let no_window = [0, 4, 0, 0, 0, 0];
    let start = [
        b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n".to_vec(),
        frame(SETTINGS, 0, 0, &no_window),
        frame(SETTINGS, ACKNOWLEDGE, 0, &[]),
    ];
    start.into_iter().chain(frames).flatten().collect()
}

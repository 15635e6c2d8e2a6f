//! Finds the edges of HTTP/2's frames (RFC 9113, section 4.1), to tell when a header block is unfinished.
//!
//! Two kilobytes of an unfinished block can expand to hundreds, and hyper neither times nor reports such a block. A
//! count of the bytes cannot tell them from pings. So without this, connections could hold memory that nobody counts.

/// How every HTTP/2 connection starts.
pub const PREFACE: &[u8] = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";
const FRAME_HEAD_BYTES: usize = 9;
/// The types of frame that carry a header block, and the flag of a block's last frame.
const HEADERS: u8 = 1;
const CONTINUATION: u8 = 9;
const END_HEADERS: u8 = 4;

/// The frames that a client has sent.
#[derive(Default)]
pub struct Frames {
    /// Whether a header block of several frames is unfinished.
    pub in_header_block: bool,
    /// The most bytes of one frame or header block.
    pub longest: usize,
    head: [u8; FRAME_HEAD_BYTES],
    /// How much of the present frame has come, its head included.
    seen: usize,
    /// The payload so far of the present frame or header block.
    buffered: usize,
}

impl Frames {
    /// Follows the next bytes after the preface.
    pub fn follow(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            let taken = if self.seen < FRAME_HEAD_BYTES {
                self.head[self.seen] = bytes[0];
                1
            } else {
                let payload = bytes.len().min(self.frame_bytes() - self.seen);
                self.buffered += payload;
                self.longest = self.longest.max(self.buffered);
                payload
            };
            bytes = &bytes[taken..];
            self.seen += taken;
            if self.seen == self.frame_bytes() {
                self.end_frame();
            }
        }
    }

    /// The length of the present frame. Until its head is whole this is wrong, but more than has been seen.
    fn frame_bytes(&self) -> usize {
        let [high, middle, low, ..] = self.head;
        FRAME_HEAD_BYTES + u32::from_be_bytes([0, high, middle, low]) as usize
    }

    fn end_frame(&mut self) {
        let [_, _, _, frame_type, flags, ..] = self.head;
        self.in_header_block =
            matches!(frame_type, HEADERS | CONTINUATION) && flags & END_HEADERS == 0;
        self.seen = 0;
        if !self.in_header_block {
            self.buffered = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame(kind: u8, flags: u8, length: u8) -> Vec<u8> {
        [
            &[0, 0, length, kind, flags, 0, 0, 0, 1][..],
            &vec![HEADERS; length.into()],
        ]
        .concat()
    }

    #[test]
    fn a_header_block_is_open_until_its_last_byte_however_it_is_split() {
        let bytes = [
            frame(4, 0, 0),
            frame(0, 0, 70),
            frame(HEADERS, 0, 50),
            frame(CONTINUATION, END_HEADERS, 40),
        ]
        .concat();
        let (all_but_last, last) = bytes.split_at(bytes.len() - 1);
        for size in 1..bytes.len() {
            let mut frames = Frames::default();
            all_but_last
                .chunks(size)
                .for_each(|chunk| frames.follow(chunk));
            assert!(frames.in_header_block);
            frames.follow(last);
            assert_eq!((frames.in_header_block, frames.longest), (false, 90));
        }
    }
}

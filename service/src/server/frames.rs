//! As much of HTTP/2's framing as it takes to know what h2 is holding, which it does not tell.

/// How every HTTP/2 connection starts.
pub const PREFACE: &[u8] = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";
const HEADERS: u8 = 1;
const CONTINUATION: u8 = 9;
const END_HEADERS: u8 = 4;

/// The frames that a client has sent.
#[derive(Default)]
pub struct Frames {
    /// Whether a header block of several frames is unfinished.
    pub in_block: bool,
    /// The most bytes of one frame or header block.
    pub longest: usize,
    head: [u8; 9],
    head_seen: usize,
    payload_left: usize,
    buffered: usize,
}

impl Frames {
    /// Follows the next bytes after the preface.
    pub fn pass(&mut self, mut bytes: &[u8]) {
        while let Some((&byte, rest)) = bytes.split_first() {
            if self.head_seen < self.head.len() {
                (self.head[self.head_seen], bytes) = (byte, rest);
                self.head_seen += 1;
                self.payload_left =
                    u32::from_be_bytes([0, self.head[0], self.head[1], self.head[2]]) as usize;
            } else {
                let taken = self.payload_left.min(bytes.len());
                (self.payload_left, self.buffered) =
                    (self.payload_left - taken, self.buffered + taken);
                self.longest = self.longest.max(self.buffered);
                bytes = &bytes[taken..];
            }
            if self.head_seen == self.head.len() && self.payload_left == 0 {
                self.in_block = matches!(self.head[3], HEADERS | CONTINUATION)
                    && self.head[4] & END_HEADERS == 0;
                (self.head_seen, self.buffered) =
                    (0, if self.in_block { self.buffered } else { 0 });
            }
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
                .for_each(|chunk| frames.pass(chunk));
            assert!(frames.in_block);
            frames.pass(last);
            assert_eq!((frames.in_block, frames.longest), (false, 90));
        }
    }
}

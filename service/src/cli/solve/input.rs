//! Splits input into lines.

use std::io::{self, BufRead};

/// As long as the body of a request may be.
const LONGEST_LINE: usize = 1 << 20;
/// It starts a file that Windows has saved, and so a later line too where such files have been joined.
const BYTE_ORDER_MARK: char = '\u{feff}';
const UTF_16_MARKS: [[u8; 2]; 2] = [[0xff, 0xfe], [0xfe, 0xff]];

/// A line that is not blank.
#[derive(Debug, PartialEq)]
pub struct Line {
    /// From 1, blank lines included.
    pub number: u64,
    /// The line without the space around it, or why it cannot be read.
    pub text: Result<String, &'static str>,
    /// The bytes of input up to its end.
    pub offset: u64,
}

/// The lines of some input, whichever system's line ends it has. Each is given as soon as it has ended.
pub struct Lines<R> {
    reader: R,
    number: u64,
    offset: u64,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            number: 0,
            offset: 0,
            after_return: false,
        }
    }

    /// The lines read so far, blank ones included.
    pub fn count_so_far(&self) -> u64 {
        self.number
    }

    /// The next line's bytes, cut one past the longest allowed.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in io::Read::bytes(&mut self.reader) {
            let byte = byte?;
            self.offset += 1;
            let completes_crlf = self.after_return && byte == b'\n';
            self.after_return = byte == b'\r';
            match byte {
                _ if completes_crlf => {}
                b'\n' | b'\r' => return Ok(Some(line)),
                _ if line.len() <= LONGEST_LINE => line.push(byte),
                _ => {}
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let bytes = match self.read_line().transpose()? {
                Ok(bytes) => bytes,
                Err(error) => return Some(Err(error)),
            };
            self.number += 1;
            if self.number == 1 && UTF_16_MARKS.iter().any(|mark| bytes.starts_with(mark)) {
                return Some(Err(io::Error::other(
                    "the input is UTF-16; save it as UTF-8",
                )));
            }
            let text = match str::from_utf8(&bytes) {
                _ if bytes.len() > LONGEST_LINE => {
                    Err("The line is over 1 MiB long. Write one position on each line.")
                }
                Ok(text) => Ok(text.trim_start_matches(BYTE_ORDER_MARK).trim().to_owned()),
                Err(_) => Err("The line is not UTF-8 text. Save the input as UTF-8."),
            };
            // A spreadsheet writes an empty row as its separators.
            let is_filler = |c: char| is_delimiter(c) || c.is_whitespace();
            if !text.as_ref().is_ok_and(|text| text.chars().all(is_filler)) {
                return Some(Ok(Line {
                    number: self.number,
                    text,
                    offset: self.offset,
                }));
            }
        }
    }
}

/// Whether a spreadsheet splits fields with the character.
pub fn is_delimiter(character: char) -> bool {
    matches!(character, ',' | ';' | '|')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(input: &[u8]) -> Vec<(u64, Result<String, &'static str>)> {
        Lines::new(input)
            .map(|line| line.map(|line| (line.number, line.text)).unwrap())
            .collect()
    }

    #[test]
    fn every_kind_of_line_end_ends_one_line() {
        let expected = [
            (1, Ok("44".into())),
            (3, Ok("45".into())),
            (4, Ok("4 6".into())),
        ];
        for end in ["\n", "\r\n", "\r"] {
            assert_eq!(
                lines(format!("\u{feff}44{end} ,,{end} 45\t{end}4 6").as_bytes()),
                expected,
                "{end:?}"
            );
        }
    }

    #[test]
    fn an_unreadable_line_fails_alone() {
        let input = [&b"\xe9\n"[..], &vec![b'4'; 2 * LONGEST_LINE], b"\n44\n"].concat();
        let read: Vec<_> = lines(&input)
            .into_iter()
            .map(|(_, text)| text.ok())
            .collect();
        assert_eq!(read, [None, None, Some("44".into())]);
    }
}

//! What stands between the moves of a record.

/// The punctuation that one separator may have.
const PUNCTUATION: [&str; 9] = ["", ",", ";", "|", "-", ">", "->", "-->", "→"];
const QUOTES: [char; 2] = ['"', '\''];

/// The white space, quotes and punctuation before a run of moves. It may be empty.
#[derive(Clone, Copy)]
pub(super) struct Separator<'a>(pub &'a str);

/// What a reader would take a separator for. Space around punctuation makes no difference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    LineEnd,
    Quote,
    Punctuation(&'a str),
    Tab,
    Space,
}

impl<'a> Separator<'a> {
    /// Takes the separator off the front of the text.
    pub fn take(text: &'a str) -> (Self, &'a str) {
        let is_punctuation = |character| PUNCTUATION.iter().any(|mark| mark.contains(character));
        let rest = text.trim_start_matches(|c| is_padding(c) || is_punctuation(c));
        (Self(&text[..text.len() - rest.len()]), rest)
    }

    pub fn kind(self) -> Kind<'a> {
        if self.has_line_end() {
            Kind::LineEnd
        } else if self.0.contains(QUOTES) {
            Kind::Quote
        } else if !self.punctuation().is_empty() {
            Kind::Punctuation(self.punctuation())
        } else if self.0.contains('\t') {
            Kind::Tab
        } else {
            Kind::Space
        }
    }

    /// Its kind in a record with move numbers, where lines and tabs only lay out the rounds.
    pub fn kind_among_move_numbers(self) -> Kind<'a> {
        match self.punctuation() {
            "" => Kind::Space,
            punctuation => Kind::Punctuation(punctuation),
        }
    }

    pub fn is_dash(self) -> bool {
        self.punctuation() == "-"
    }

    pub fn has_white_space(self) -> bool {
        self.0.contains(char::is_whitespace)
    }

    /// Whether it is really two separators, as in `4,,5`. Around a line end, they are the edges of two rows.
    pub fn is_doubled(self) -> bool {
        !PUNCTUATION.contains(&self.punctuation()) && !self.has_line_end()
    }

    fn has_line_end(self) -> bool {
        self.0
            .contains(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])
    }

    fn punctuation(self) -> &'a str {
        self.0.trim_matches(is_padding)
    }
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || QUOTES.contains(&character)
}

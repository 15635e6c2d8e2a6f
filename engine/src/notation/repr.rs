//! Rewrites what Python prints, such as `array([(1, 0), (0, 2)], dtype=int8)`, with square brackets alone.

/// A bracket that has not been closed yet. Places are those in the output.
enum Open {
    Square,
    /// It is a tuple if it turns out to be empty or to have a comma.
    Round {
        at: usize,
        has_comma: bool,
    },
    /// A constructor. Its data ends at the comma before its first keyword, such as `dtype=`.
    Call {
        last_comma: Option<usize>,
        end: Option<usize>,
    },
}

/// The text without constructors and with tuples as lists, unless it is no array or its brackets do not match.
pub(super) fn as_lists(text: &str) -> Option<String> {
    let text = text.trim();
    if !text.starts_with('[') && !text.trim_start_matches(is_in_name).starts_with('(') {
        return None;
    }
    let mut rewriter = Rewriter::default();
    for character in text.chars() {
        rewriter.take(character)?;
    }
    let is_array = rewriter.open.is_empty() && rewriter.output.starts_with('[');
    is_array.then_some(rewriter.output)
}

#[derive(Default)]
struct Rewriter {
    output: String,
    open: Vec<Open>,
    /// The quote that will end the string which is being read.
    quote: Option<char>,
    /// Where the name that is being read starts, since it may turn out to be a constructor's.
    name_start: Option<usize>,
}

impl Rewriter {
    /// Adds one character. It fails at a bracket that matches none.
    fn take(&mut self, character: char) -> Option<()> {
        let here = self.output.len();
        if let Some(quote) = self.quote {
            self.quote = (character != quote).then_some(quote);
            self.output.push(character);
            return Some(());
        }
        let name_start = self.name_start.take();
        if is_in_name(character) {
            self.name_start = name_start.or(character.is_alphabetic().then_some(here));
        }
        if let ('(', Some(name_start)) = (character, name_start) {
            self.output.truncate(name_start);
            self.open.push(Open::Call {
                last_comma: None,
                end: None,
            });
            return Some(());
        }
        match (character, self.open.last_mut()) {
            (')' | ']', _) => return self.close(character),
            ('[', _) => self.open.push(Open::Square),
            ('(', _) => self.open.push(Open::Round {
                at: here,
                has_comma: false,
            }),
            ('"' | '\'', _) => self.quote = Some(character),
            (',', Some(Open::Round { has_comma, .. })) => *has_comma = true,
            (',', Some(Open::Call { last_comma, .. })) => *last_comma = Some(here),
            ('=', Some(Open::Call { last_comma, end })) => *end = end.or(*last_comma),
            _ => {}
        }
        self.output.push(character);
        Some(())
    }

    fn close(&mut self, bracket: char) -> Option<()> {
        let here = self.output.len();
        match (self.open.pop()?, bracket) {
            (Open::Square, ']') => self.output.push(']'),
            (Open::Call { end, .. }, ')') => self.output.truncate(end.unwrap_or(here)),
            (Open::Round { at, has_comma }, ')') if has_comma || at + 1 == here => {
                self.output.replace_range(at..=at, "[");
                self.output.push(']');
            }
            (Open::Round { .. }, ')') => self.output.push(')'),
            _ => return None,
        }
        Some(())
    }
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '.')
}

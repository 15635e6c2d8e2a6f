//! Rewrites what Python prints, such as `array([(1, 0), (0, 2)], dtype=int8)`, with square brackets alone.

/// A bracket that has not been closed yet.
enum Open {
    Square,
    /// At this place in the output. It is a tuple if it turns out to be empty or to have a comma.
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
    let mut output = Vec::new();
    let mut open = Vec::new();
    let mut quote = None;
    let mut name_length = 0;
    for character in text.chars() {
        match character {
            _ if quote.is_some() => {
                quote = quote.filter(|&quote| quote != character);
                output.push(character);
            }
            '(' if name_length > 0 => {
                output.truncate(output.len() - name_length);
                open.push(Open::Call {
                    last_comma: None,
                    end: None,
                });
            }
            ')' | ']' => match (open.pop()?, character) {
                (Open::Square, ']') => output.push(']'),
                (Open::Call { end, .. }, ')') => output.truncate(end.unwrap_or(output.len())),
                (Open::Round { at, has_comma }, ')') if has_comma || at + 1 == output.len() => {
                    output[at] = '[';
                    output.push(']');
                }
                (Open::Round { .. }, ')') => output.push(')'),
                _ => return None,
            },
            _ => {
                match (character, open.last_mut()) {
                    ('[', _) => open.push(Open::Square),
                    ('(', _) => open.push(Open::Round {
                        at: output.len(),
                        has_comma: false,
                    }),
                    ('"' | '\'', _) => quote = Some(character),
                    (',', Some(Open::Round { has_comma, .. })) => *has_comma = true,
                    (',', Some(Open::Call { last_comma, .. })) => *last_comma = Some(output.len()),
                    ('=', Some(Open::Call { last_comma, end })) => *end = end.or(*last_comma),
                    _ => {}
                }
                output.push(character);
            }
        }
        let goes_on_name = quote.is_none()
            && is_in_name(character)
            && (name_length > 0 || character.is_alphabetic());
        name_length = if goes_on_name { name_length + 1 } else { 0 };
    }
    (open.is_empty() && output.first() == Some(&'[')).then(|| output.into_iter().collect())
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '.')
}

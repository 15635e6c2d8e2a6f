//! Differences of spelling that carry no meaning, and safe quoting.

/// The most characters of input that a message repeats at one place.
const QUOTED: usize = 24;
/// What comes unseen with pasted text: a byte-order mark, an emoji's style, zero-width spaces and marks of direction.
const INVISIBLE: [char; 7] = [
    '\u{feff}', '\u{fe0e}', '\u{fe0f}', '\u{200b}', '\u{2060}', '\u{200e}', '\u{200f}',
];

/// A short piece of a caller's text in quotes, with control and invisible characters escaped.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars().take(QUOTED) {
        match character {
            '\'' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(QUOTED).is_some() {
        quoted.push('…');
    }
    quoted + "\""
}

/// A whole mark as a JSON string, for a fix that the caller is to copy.
pub(super) fn literal(mark: &str) -> String {
    let mut literal = String::from('"');
    for character in mark.chars() {
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            _ if character.is_control() => literal += &format!("\\u{:04x}", u32::from(character)),
            _ => literal.push(character),
        }
    }
    literal + "\""
}

/// The text with full-width forms and look-alike bars and dashes as ASCII, and without invisible characters.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    text.chars().filter_map(plain).collect()
}

/// What [`fold`] makes of one character.
pub(super) fn plain(character: char) -> Option<char> {
    match character {
        _ if INVISIBLE.contains(&character) => None,
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')),
        '│' | '┃' | '║' => Some('|'),
        '‐' | '‑' | '–' | '—' | '−' => Some('-'),
        '、' => Some(','),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        _ => Some(character),
    }
}

/// The text inside one pair of quotes, or else all of it.
pub(super) fn unquote(text: &str) -> &str {
    let inside = |quote| {
        text.trim()
            .strip_prefix(quote)?
            .strip_suffix(quote)
            .filter(|rest| !rest.contains(quote))
    };
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A whole number without the `+` or `.0` that spreadsheets and numeric libraries add. Other text is unchanged.
pub(super) fn plain_number(text: &str) -> &str {
    let whole = match text.split_once('.') {
        Some((whole, fraction)) if fraction.bytes().all(|byte| byte == b'0') => whole,
        _ => text,
    };
    let digits = whole.strip_prefix(['+', '-']).unwrap_or(whole);
    let is_negative = whole.starts_with('-') && digits != "0";
    if !is_digits(digits) {
        text
    } else if is_negative {
        whole
    } else {
        digits
    }
}

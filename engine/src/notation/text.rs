//! Differences of spelling that carry no meaning, and safe quoting.

/// The most characters of input that a message repeats at one place.
const QUOTED: usize = 24;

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

/// The text with full-width forms and look-alike bars and dashes as ASCII, and without invisible characters.
pub(super) fn fold(text: &str) -> String {
    let plain = |character| match character {
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
        | '\u{2060}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '│' | '┃' | '║' => Some('|'),
        '‐' | '‑' | '–' | '—' | '−' => Some('-'),
        '、' => Some(','),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        _ => Some(character),
    };
    text.chars().filter_map(plain).collect()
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
    match whole.strip_prefix(['+', '-']) {
        Some(digits) if digits == "0" || is_digits(digits) && whole.starts_with('+') => digits,
        unsigned if is_digits(unsigned.unwrap_or(whole)) => whole,
        _ => text,
    }
}

//! The refusal of a field that a request does not have.

use fourcast_engine::notation::quote;

use crate::Error;

/// How much of an unknown name is compared with the known ones, and sent back.
const MAX_NAME_CHARS: usize = 32;
/// A misspelt name may have one slip for each so many letters.
const LETTERS_FOR_A_SLIP: usize = 3;
/// The fewest letters of a name's start that stand for it.
const SHORTEST_PREFIX: usize = 4;

/// What other programs call each field, in letters alone.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("connect", &["inarow", "winlength"]),
    ("height", &["rows"]),
    ("width", &["columns", "cols"]),
    ("turn", &["mark", "tomove"]),
    ("level", &["difficulty", "lvl"]),
    ("moves", &["pos", "history"]),
    ("board", &["grid"]),
    ("lang", &["language", "locale"]),
    ("time_limit_ms", &["timeout"]),
    ("wrap", &["cylinder", "wraparound"]),
    ("rules", &["variant", "preset"]),
];

/// Names the field that was surely meant, or else all of them: a wrong guess would send the caller astray.
pub(super) fn unknown(name: &str, known: impl Iterator<Item = &'static str>) -> Error {
    let (field, known): (String, Vec<&str>) =
        (name.chars().take(MAX_NAME_CHARS).collect(), known.collect());
    let advice = match meant(&letters(&field), &known) {
        Some(meant) => format!("The nearest known one is \"{meant}\"."),
        None if known.is_empty() => "This route takes none.".into(),
        None => format!("The fields are {}.", known.join(", ")),
    };
    Error::UnknownField {
        field,
        detail: format!("There is no field {} here. {advice}", quote(name)),
    }
}

fn meant<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    if let Some((field, _)) = SYNONYMS
        .iter()
        .find(|(_, synonyms)| synonyms.contains(&name))
    {
        return known.iter().copied().find(|known| known == field);
    }
    let slips = |known: &&str| strsim::damerau_levenshtein(name, &letters(known));
    let is_alike = |known: &&str| {
        let is_misspelt = slips(known) <= known.len() / LETTERS_FOR_A_SLIP;
        let is_cut_short = name.len() >= SHORTEST_PREFIX && letters(known).starts_with(name);
        is_misspelt || is_cut_short
    };
    known.iter().copied().filter(is_alike).min_by_key(slips)
}

fn letters(name: &str) -> String {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

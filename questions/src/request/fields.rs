//! A request's fields, from a query string or a JSON object, and the reading of each as its type.

use std::borrow::Cow;
use std::time::Duration;

use strum::VariantArray;

use super::unknown::unknown;
use super::value::{self, NamedValue, Value};
use super::{Form, Limit, Range, TIME_LIMIT_MS, invalid};
use crate::Error;

/// Fields whose names are known and unrepeated.
#[derive(Clone, Copy)]
pub struct Fields<'a>(&'a [NamedValue<'a>]);

/// The entries of a query string, followed by those of a body. An empty value in the query is an absent one, as an
/// HTML form sends it, and a repeated `moves` is an array.
pub fn entries<'a>(query: &'a str, body: &'a [u8]) -> Result<Vec<NamedValue<'a>>, Error> {
    let mut entries = Vec::new();
    let mut moves = Vec::new();
    for (name, text) in form_urlencoded::parse(query.as_bytes()) {
        if name == "moves" {
            moves.push(Value::Text(text));
        } else if text.is_empty() {
            entries.push((name, Value::Null));
        } else {
            entries.push((name, Value::Text(text)));
        }
    }
    let moves = if moves.len() > 1 {
        Some(Value::List(moves.into()))
    } else {
        moves.pop()
    };
    entries.extend(moves.map(|moves| (Cow::Borrowed("moves"), moves)));
    if !value::is_blank(body) {
        match Value::parse(body)? {
            Value::Object(members) => entries.extend(members),
            other => return Err(other.not_an_object("The body")),
        }
    }
    Ok(entries)
}

/// The length of a value's text. Anything but a string counts as one byte.
fn text_bytes(value: &Value<'_>) -> usize {
    match value {
        Value::Text(text) => text.len(),
        Value::List(items) => items.iter().map(text_bytes).sum(),
        Value::Integers(numbers) => numbers.len(),
        Value::Object(entries) => entries.iter().map(|(_, value)| text_bytes(value)).sum(),
        _ => 1,
    }
}

impl<'a> Fields<'a> {
    /// Checks the names and the lengths against a form.
    pub fn new(entries: &'a [NamedValue<'a>], form: Form) -> Result<Self, Error> {
        for (place, (name, value)) in entries.iter().enumerate() {
            let Some(field) = form.fields().find(|field| field.name == name) else {
                return Err(unknown(name, form.fields().map(|field| field.name)));
            };
            if entries[..place].iter().any(|(earlier, _)| earlier == name) {
                return Err(Error::InvalidValue {
                    field: field.name,
                    detail: format!("The field {name} is given more than once. Give it once."),
                });
            }
            if let Limit::Bytes(most) = field.limit
                && text_bytes(value) > most
            {
                return Err(invalid(
                    field.name,
                    format_args!("{} bytes long", text_bytes(value)),
                    format_args!("at most {most}"),
                ));
            }
        }
        Ok(Self(entries))
    }

    /// The fields of an object that is part of a request. `what` names it in a refusal.
    pub fn of(what: &str, value: &'a Value<'a>, form: Form) -> Result<Self, Error> {
        match value {
            Value::Object(entries) => Self::new(entries, form),
            other => Err(other.not_an_object(what)),
        }
    }

    /// A field's value, unless it is absent or null.
    pub fn get(self, name: &str) -> Option<&'a Value<'a>> {
        value::find(self.0, name)
    }

    /// Every field that has a value.
    pub fn present(self) -> impl Iterator<Item = (&'a str, &'a Value<'a>)> {
        self.0
            .iter()
            .filter(|(_, value)| *value != Value::Null)
            .map(|(name, value)| (name.as_ref(), value))
    }

    /// A whole number in a range.
    pub fn integer(self, range: Range) -> Result<Option<u32>, Error> {
        self.get(range.field)
            .map(|value| integer(value, range))
            .transpose()
    }

    /// `time_limit_ms`.
    pub fn time_limit(self) -> Result<Option<Duration>, Error> {
        Ok(self
            .integer(TIME_LIMIT_MS)?
            .map(|milliseconds| Duration::from_millis(milliseconds.into())))
    }

    /// True or false, which may also be written 1 or 0.
    pub fn boolean(self, name: &'static str) -> Result<Option<bool>, Error> {
        let read = |value: &Value<'_>| match value.text() {
            Some(text) if is_spelling(&text, "true") || text == "1" => Ok(true),
            Some(text) if is_spelling(&text, "false") || text == "0" => Ok(false),
            _ => Err(invalid(name, value, "true or false")),
        };
        self.get(name).map(read).transpose()
    }

    /// A string, or the text of a number.
    pub fn text(self, name: &'static str) -> Result<Option<Cow<'a, str>>, Error> {
        self.get(name)
            .map(|value| value.text().ok_or_else(|| invalid(name, value, "a string")))
            .transpose()
    }

    /// One of a list of names.
    pub fn choice<T: Copy + VariantArray + Into<&'static str>>(
        self,
        name: &'static str,
    ) -> Result<Option<T>, Error> {
        let read = |value: &Value<'_>| {
            let choices = || T::VARIANTS.iter().copied();
            let found = value
                .text()
                .and_then(|text| choices().find(|&choice| is_spelling(&text, choice.into())));
            let listed = || choices().map(Into::into).collect::<Vec<&str>>().join(", ");
            found.ok_or_else(|| invalid(name, value, format_args!("one of {}", listed())))
        };
        self.get(name).map(read).transpose()
    }
}

/// A value as a whole number in a range.
pub fn integer(value: &Value<'_>, range: Range) -> Result<u32, Error> {
    range.check(value.integer().ok_or_else(|| range.refuse(value))?)
}

/// Whether the text is the name, whatever its letter case and however its words are joined.
pub fn is_spelling(text: &str, name: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars()
            .filter(|&c| !matches!(c, '-' | '_') && !c.is_whitespace())
            .map(|c| c.to_ascii_lowercase())
    }
    letters(text).eq(letters(name))
}

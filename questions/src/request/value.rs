//! JSON as a caller sent it. Unlike serde_json's `Value` it keeps repeated names, so that they can be refused, and it
//! borrows its text.

use std::borrow::Cow;
use std::fmt;

use fourcast_engine::notation::quote;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use crate::Error;

/// The deepest nesting. The deepest real request, a batch of grids, has six levels.
const MAX_DEPTH: u8 = 32;

/// A name and its value.
pub type NamedValue<'a> = (Cow<'a, str>, Value<'a>);

/// Any JSON value.
#[derive(Debug, PartialEq)]
pub enum Value<'a> {
    Null,
    Bool(bool),
    /// Any whole number that fits, however it was written.
    Integer(i64),
    Float(f64),
    Text(Cow<'a, str>),
    List(Box<[Value<'a>]>),
    /// A list from a protocol that types its numbers. As a `List` it would take eight times the room.
    Integers(Box<[i32]>),
    Object(Box<[NamedValue<'a>]>),
}

impl<'a> Value<'a> {
    /// Parses a document, which may start with a byte-order mark.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        if matches!(
            bytes,
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'{', 0, ..] | [0, b'{', ..]
        ) {
            return Err(Error::Malformed(
                "The request is in UTF-16. Send JSON in UTF-8.".into(),
            ));
        }
        let mut parser = serde_json::Deserializer::from_slice(without_byte_order_mark(bytes));
        Depth(0).deserialize(&mut parser).and_then(|value| parser.end().map(|()| value)).map_err(|error| {
            Error::Malformed(format!(
                r#"The request cannot be read as JSON: {error}. Send an object, such as {{"moves":"44"}}."#
            ))
        })
    }

    /// A string as it is, or a number or boolean as it is written.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Text(text) => Some(Cow::Borrowed(text)),
            Self::Bool(value) => Some(value.to_string().into()),
            Self::Integer(number) => Some(number.to_string().into()),
            Self::Float(number) => Some(number.to_string().into()),
            Self::Null | Self::List(_) | Self::Integers(_) | Self::Object(_) => None,
        }
    }

    /// A whole number, or the text of one.
    pub fn integer(&self) -> Option<i64> {
        match self {
            Self::Integer(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// The value under a name, if this is an object that has it and it is not null.
    pub fn get(&self, name: &str) -> Option<&Self> {
        if let Self::Object(entries) = self {
            find(entries, name)
        } else {
            None
        }
    }

    /// The refusal of this value as `what`, which must be an object.
    pub(crate) fn not_an_object(&self, what: &str) -> Error {
        Error::Malformed(format!("{what} is {self}, but must be a JSON object."))
    }
}

/// The value under a name, unless it is null.
pub fn find<'e, 'a>(entries: &'e [NamedValue<'a>], name: &str) -> Option<&'e Value<'a>> {
    entries
        .iter()
        .find(|(key, _)| key == name)
        .map(|(_, value)| value)
        .filter(|value| !matches!(value, Value::Null))
}

/// Whether a body holds no document at all.
pub fn is_blank(bytes: &[u8]) -> bool {
    without_byte_order_mark(bytes).trim_ascii().is_empty()
}

fn without_byte_order_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// A short description, for a refusal.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Text(text) => f.write_str(&quote(text)),
            Self::List(_) | Self::Integers(_) => f.write_str("an array"),
            Self::Object(_) => f.write_str("an object"),
        }
    }
}

/// Reads a value that is inside so many arrays and objects.
#[derive(Clone, Copy)]
struct Depth(u8);

impl Depth {
    fn inside<E: de::Error>(self) -> Result<Self, E> {
        if self.0 == MAX_DEPTH {
            return Err(E::custom(format_args!(
                "it nests more than {MAX_DEPTH} levels deep"
            )));
        }
        Ok(Self(self.0 + 1))
    }
}

impl<'a> DeserializeSeed<'a> for Depth {
    type Value = Value<'a>;

    fn deserialize<D: de::Deserializer<'a>>(self, deserializer: D) -> Result<Value<'a>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Depth {
    type Value = Value<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value<'a>, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value<'a>, E> {
        Ok(Value::Bool(value))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value<'a>, E> {
        Ok(Value::Integer(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value<'a>, E> {
        Ok(number
            .try_into()
            .map_or(Value::Float(number as f64), Value::Integer))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value<'a>, E> {
        let is_whole = number.fract() == 0.0 && number.abs() < i64::MAX as f64;
        Ok(if is_whole {
            Value::Integer(number as i64)
        } else {
            Value::Float(number)
        })
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Value<'a>, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value<'a>, E> {
        Ok(Value::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut source: A) -> Result<Value<'a>, A::Error> {
        let inside = self.inside()?;
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(inside)? {
            items.push(item);
        }
        Ok(Value::List(items.into()))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut source: A) -> Result<Value<'a>, A::Error> {
        let inside = self.inside()?;
        let mut entries = Vec::new();
        while let Some((Value::Text(name), value)) = source.next_entry_seed(inside, inside)? {
            entries.push((name, value));
        }
        Ok(Value::Object(entries.into()))
    }
}

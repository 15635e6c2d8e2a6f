//! Messages as the fields of a request, so that the questions read them just as they read JSON.

use fourcast_questions::request::{Fields, NamedValue, Value};
use fourcast_questions::{Error, Question};

/// Reads a question from its message.
pub fn question<Q: Question>(message: impl IntoFields) -> Result<Q, Error> {
    Q::read(Fields::new(&message.into_fields(), Q::ENDPOINT.fields)?)
}

/// A message that callers send.
pub trait IntoFields {
    /// Its fields under their names in JSON, where those of a `position` stand beside the others.
    fn into_fields(self) -> Vec<NamedValue<'static>>;
}

/// A field's value in a request. What a message cannot tell from an absent value is null.
pub trait IntoValue: Sized {
    fn into_value(self) -> Value<'static>;

    fn list(items: Vec<Self>) -> Value<'static> {
        Value::List(items.into_iter().map(Self::into_value).collect())
    }
}

/// Lists the fields of each message. An enum's number is read `as` the name that it stands for.
macro_rules! requests {
    ($($message:ident { $($field:ident $(as $names:ident)?),* })+) => {$(
        impl IntoFields for pb::$message {
            fn into_fields(self) -> Vec<NamedValue<'static>> {
                flattened([$((stringify!($field), requests!(@value self.$field $(, $names)?))),*])
            }
        }

        impl IntoValue for pb::$message {
            fn into_value(self) -> Value<'static> {
                Value::Object(self.into_fields().into())
            }
        }
    )+};
    (@value $field:expr) => { $field.into_value() };
    (@value $number:expr, $names:ident) => {
        enum_value($number, |number| pb::$names::try_from(number).ok().map(|known| known.as_str_name()))
    };
}

pub(super) use requests;

/// The fields that have a value, with those of a `position` beside the others.
pub fn flattened(
    fields: impl IntoIterator<Item = (&'static str, Value<'static>)>,
) -> Vec<NamedValue<'static>> {
    let mut entries = Vec::new();
    for (name, value) in fields {
        match (name, value) {
            (_, Value::Null) => {}
            ("position", Value::Object(inner)) => entries.extend(inner),
            (name, value) => entries.push((name.into(), value)),
        }
    }
    entries
}

/// An enum's value without its prefix, or its number if it has no name.
pub fn enum_value(number: i32, name_of: fn(i32) -> Option<&'static str>) -> Value<'static> {
    let prefix = name_of(0)
        .unwrap_or_default()
        .trim_end_matches("UNSPECIFIED");
    match name_of(number) {
        _ if number == 0 => Value::Null,
        Some(name) => Value::Text(name[prefix.len()..].into()),
        None => Value::Integer(number.into()),
    }
}

impl IntoValue for i32 {
    fn into_value(self) -> Value<'static> {
        Value::Integer(self.into())
    }

    fn list(items: Vec<Self>) -> Value<'static> {
        Value::Integers(items.into())
    }
}

impl IntoValue for bool {
    fn into_value(self) -> Value<'static> {
        Value::Bool(self)
    }
}

impl IntoValue for String {
    fn into_value(self) -> Value<'static> {
        if self.is_empty() {
            Value::Null
        } else {
            Value::Text(self.into())
        }
    }
}

impl<T: IntoValue> IntoValue for Option<T> {
    fn into_value(self) -> Value<'static> {
        match self.map(T::into_value) {
            // An optional string is present even when it is empty.
            Some(Value::Null) => Value::Text("".into()),
            value => value.unwrap_or(Value::Null),
        }
    }
}

impl<T: IntoValue> IntoValue for Vec<T> {
    fn into_value(self) -> Value<'static> {
        if self.is_empty() {
            Value::Null
        } else {
            T::list(self)
        }
    }
}

//! Messages as the fields of a request, so that the questions read them just as they read JSON.

use fourcast_proto::current as pb;
use fourcast_questions::request::{NamedValue, Value};

/// A message that callers send.
pub trait IntoFields {
    /// Its fields under their names in JSON, where those of a `position` stand beside the others.
    fn into_fields(self) -> Vec<NamedValue<'static>>;
}

/// A field's value in a request. What a message cannot tell from an absent value is null.
trait IntoValue: Sized {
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
        name($number, |number| pb::$names::try_from(number).ok().map(|known| known.as_str_name()))
    };
}

requests! {
    Position { rules as Preset, width, height, connect, gravity, moves, board, cells, layout as Layout, turn, empty, base }
    ListRulesRequest {}
    GetStateRequest { position }
    ChooseMoveRequest { position, level as Level, strength, seed, time_limit_ms }
    GetHintRequest { position, time_limit_ms, lang }
    SolveRequest { position, scope as Scope, weak, time_limit_ms }
    WatchSolveRequest { position, scope as Scope, weak, time_limit_ms }
    ReviewGameRequest { position, time_limit_ms, lang }
    GetPuzzleRequest { position, win_in, seed, lang }
    GetChancesRequest { position }
    PlayedGame { position, player as Player }
    EstimateStrengthRequest { games }
    RunBatchRequest { requests, time_limit_ms }
}

fn flattened<const N: usize>(
    fields: [(&'static str, Value<'static>); N],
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
fn name(number: i32, name_of: impl Fn(i32) -> Option<&'static str>) -> Value<'static> {
    let prefix = name_of(0)
        .unwrap_or_default()
        .trim_end_matches("UNSPECIFIED");
    match name_of(number) {
        _ if number == 0 => Value::Null,
        Some(name) => Value::Text(name[prefix.len()..].into()),
        None => Value::Integer(number.into()),
    }
}

impl IntoValue for pb::BatchItem {
    fn into_value(self) -> Value<'static> {
        let question = super::item_fields(self)
            .map(|(name, fields)| (name.into(), Value::Object(fields.into())));
        Value::Object(question.into_iter().collect())
    }
}

impl IntoValue for i32 {
    fn into_value(self) -> Value<'static> {
        Value::Integer(self.into())
    }

    /// As text, since a number can be one byte in a message and is 32 as a value.
    fn list(items: Vec<Self>) -> Value<'static> {
        Value::Text(format!("{items:?}").into())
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

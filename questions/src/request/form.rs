//! The fields that a request may have. Requests are checked against these tables and OpenAPI is written from them.

use std::fmt::Display;
use std::time::Duration;

use crate::Error;
use crate::schema::Describe;

/// The time limit of a question that names none.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(1);
/// The longest time limit, and that of a batch that names none.
pub const MAX_TIME_LIMIT: Duration = Duration::from_secs(30);
/// The largest request.
pub const MAX_BODY_BYTES: usize = 1 << 20;

/// The largest seed fits a signed 32-bit integer in any language.
pub const SEED: Range = Range {
    field: "seed",
    min: 0,
    max: i32::MAX as u32,
};
pub const TIME_LIMIT_MS: Range = Range {
    field: "time_limit_ms",
    min: 1,
    max: MAX_TIME_LIMIT.as_millis() as u32,
};

/// The time limit of one question.
pub const TIME: Field = TIME_LIMIT_MS.field(
    "How long to search: 1,000 if absent. When it runs out, the answer has what is proven so far.",
);
/// An endpoint that has this field takes the API key in its query string.
pub const KEY: Field = Field::new(
    "key",
    Kind::Text,
    "The API key, for callers that cannot set a header.",
)
.limit(Limit::LONG)
.for_programs();

/// One field of a request.
#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub kind: Kind,
    pub limit: Limit,
    /// Whether an AI assistant's tool lists it. Every word of a tool's schema costs the model's attention.
    pub is_in_tools: bool,
    /// Whether its name says enough, so that a tool lists it with no description.
    pub is_self_evident: bool,
    /// Whether a tool's schema says that it must be given.
    pub is_required: bool,
    /// For a list of objects, their fields.
    pub item_form: Option<Form>,
    pub about: &'static str,
}

impl Field {
    /// A field with a short value, or a list whose items have fields of their own.
    pub const fn new(name: &'static str, kind: Kind, about: &'static str) -> Self {
        let limit = match kind {
            Kind::List(..) => Limit::ByReader,
            _ => Limit::SHORT,
        };
        Self {
            name,
            kind,
            limit,
            is_in_tools: true,
            is_self_evident: false,
            is_required: false,
            item_form: None,
            about,
        }
    }

    /// Gives the field another limit.
    pub const fn limit(self, limit: Limit) -> Self {
        Self { limit, ..self }
    }

    /// Leaves the field out of the tools' schemas. A tool still reads it.
    pub const fn for_programs(self) -> Self {
        Self {
            is_in_tools: false,
            ..self
        }
    }

    /// Leaves the field's description out of the tools' schemas.
    pub const fn self_evident(self) -> Self {
        Self {
            is_self_evident: true,
            ..self
        }
    }

    /// Marks a field that its reader refuses to do without.
    pub const fn required(self) -> Self {
        Self {
            is_required: true,
            ..self
        }
    }

    /// Says which fields the objects in a list have.
    pub const fn of_objects(self, form: Form) -> Self {
        Self {
            item_form: Some(form),
            ..self
        }
    }

    /// Gives the field another name, for an object or a format that calls it so.
    pub const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }
}

/// How much a field may hold.
#[derive(Clone, Copy)]
pub enum Limit {
    /// At most so many bytes of text. Anything but a string counts as one byte.
    Bytes(usize),
    /// Whatever reads the value bounds it, and has a better refusal than its length.
    ByReader,
}

impl Limit {
    /// Enough for a name, a number or a mark.
    pub const SHORT: Self = Self::Bytes(1 << 10);
    /// Enough for a game, however it is written.
    pub const LONG: Self = Self::Bytes(64 << 10);
}

/// The type that OpenAPI declares for a field.
#[derive(Clone, Copy)]
pub enum Kind {
    Text,
    Boolean,
    Integer(Range),
    Integers,
    /// A schema of its own.
    Named(Describe),
    /// A list of at most so many of a schema.
    List(Describe, usize),
}

/// The fields of one request, in groups that requests share.
#[derive(Clone, Copy)]
pub struct Form(pub &'static [&'static [Field]]);

impl Form {
    /// Every field.
    pub fn fields(self) -> impl Iterator<Item = &'static Field> + Clone {
        self.0.iter().copied().flatten()
    }
}

/// An integer field and its range.
#[derive(Clone, Copy)]
pub struct Range {
    pub field: &'static str,
    pub min: u32,
    pub max: u32,
}

impl Range {
    /// The field that has this range.
    pub const fn field(self, about: &'static str) -> Field {
        Field::new(self.field, Kind::Integer(self), about)
    }

    /// The value, if it is in the range.
    pub fn check(self, value: i64) -> Result<u32, Error> {
        u32::try_from(value)
            .ok()
            .filter(|value| (self.min..=self.max).contains(value))
            .ok_or_else(|| self.refuse(value))
    }

    /// The refusal of something that is not in the range.
    pub fn refuse(self, found: impl Display) -> Error {
        invalid(
            self.field,
            found,
            format_args!("a whole number from {} to {}", self.min, self.max),
        )
    }
}

/// The refusal of a value, which says what would do.
pub fn invalid(field: &'static str, found: impl Display, wanted: impl Display) -> Error {
    Error::InvalidValue {
        field,
        detail: format!("The field {field} is {found}, but must be {wanted}."),
    }
}

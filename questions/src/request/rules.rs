//! The fields that give the rules, and how they are read.

use fourcast_engine::notation::Base;
use fourcast_engine::{Rules, RulesError};

use super::{Field, Fields, Form, Kind, Range, Value, invalid};
use crate::model::Preset;
use crate::{Error, schema};

pub const WIDTH: Range = Range {
    field: "width",
    min: *Rules::SIDES.start() as u32,
    max: *Rules::SIDES.end() as u32,
};
pub const HEIGHT: Range = Range {
    field: "height",
    ..WIDTH
};
pub const CONNECT: Range = Range {
    field: "connect",
    min: *Rules::CONNECTS.start() as u32,
    max: *Rules::CONNECTS.end() as u32,
};
const BASE: Range = Range {
    field: "base",
    min: 0,
    max: 1,
};

const PRESET: Field = Field::new(
    "rules",
    Kind::Named(schema::of::<Preset>),
    "The rule set to start from: standard if absent.",
);
/// The fields that change a preset.
const OVERRIDES: &[Field] = &[
    WIDTH.field("The number of columns. Overrides the preset."),
    HEIGHT.field("The number of rows. Overrides the preset."),
    CONNECT.field("The shortest run that wins, no more than the longer side: 4 if absent."),
    Field::new(
        "gravity",
        Kind::Boolean,
        "False lets a disc go on any empty cell. Overrides the preset.",
    ),
];
const NUMBERING: Field = BASE
    .field(
        "The number of the first column and row, in the request and its answer: 1 if absent. Names such as `d1`, \
         `index` and `ply` do not change.",
    )
    .for_programs();

/// The fields that give the rules, and how columns and rows are counted.
pub const RULES: &[Field] = &{
    let mut fields = [PRESET; OVERRIDES.len() + 2];
    let [_, overrides @ .., numbering] = &mut fields;
    overrides.copy_from_slice(OVERRIDES);
    *numbering = NUMBERING;
    fields
};
/// A Rules object, sent back as `rules`.
const RULES_OBJECT: Form = Form(&[&[PRESET.named("name")], OVERRIDES]);

impl Fields<'_> {
    /// How the caller counts columns and rows.
    pub fn base(self) -> Result<Base, Error> {
        Ok(self.stated_base()?.unwrap_or_default())
    }

    pub(super) fn stated_base(self) -> Result<Option<Base>, Error> {
        Ok(self.integer(BASE)?.and_then(|first| Base::new(first as u8)))
    }

    /// The rules that [`RULES`] give.
    pub fn rules(self) -> Result<Rules, Error> {
        self.stated_rules()?.apply_or_refuse(Rules::STANDARD)
    }

    /// The rules as far as they are given. A preset gives all of them, and `custom` none.
    pub(super) fn stated_rules(self) -> Result<Overrides, Error> {
        let from_object = |object: &Value<'_>| -> Result<_, Error> {
            let inner = Fields::of("The field rules", object, RULES_OBJECT)?;
            Ok((inner.choice("name")?, inner.overrides()?))
        };
        let (preset, under) = match self.get("rules") {
            Some(object @ Value::Object(_)) => from_object(object)?,
            // A query string can hold an object only as its text.
            Some(Value::Text(text))
                if text.starts_with('{')
                    && let Ok(object) = Value::parse(text.as_bytes()) =>
            {
                from_object(&object)?
            }
            _ => (self.choice("rules")?, Overrides::default()),
        };
        let preset = preset
            .filter(|&preset: &Preset| preset != Preset::Custom)
            .map(|preset| preset.base().into());
        Ok(self
            .overrides()?
            .over(under)
            .over(preset.unwrap_or_default()))
    }

    fn overrides(self) -> Result<Overrides, Error> {
        let read = |range| {
            self.integer(range)
                .map(|value| value.map(|value| value as u8))
        };
        Ok(Overrides {
            width: read(WIDTH)?,
            height: read(HEIGHT)?,
            connect: read(CONNECT)?,
            gravity: self.boolean("gravity")?,
        })
    }
}

/// Changes to a rule set.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub width: Option<u8>,
    pub height: Option<u8>,
    pub connect: Option<u8>,
    pub gravity: Option<bool>,
}

impl From<Rules> for Overrides {
    fn from(rules: Rules) -> Self {
        let width = Some(rules.width());
        let height = Some(rules.height());
        let connect = Some(rules.connect());
        Self {
            width,
            height,
            connect,
            gravity: Some(rules.gravity()),
        }
    }
}

impl Overrides {
    fn over(self, under: Self) -> Self {
        Self {
            width: self.width.or(under.width),
            height: self.height.or(under.height),
            connect: self.connect.or(under.connect),
            gravity: self.gravity.or(under.gravity),
        }
    }

    /// The rules with these changes made.
    pub fn apply(self, base: Rules) -> Result<Rules, RulesError> {
        let (width, height) = self.sides(base);
        Rules::new(
            width,
            height,
            self.connect.unwrap_or(base.connect()),
            self.gravity.unwrap_or(base.gravity()),
        )
    }

    /// The same, with a refusal in the API's words.
    pub fn apply_or_refuse(self, base: Rules) -> Result<Rules, Error> {
        let (width, height) = self.sides(base);
        self.apply(base).map_err(|error| match error {
            RulesError::Width(width) => WIDTH.refuse(width),
            RulesError::Height(height) => HEIGHT.refuse(height),
            RulesError::Connect { connect, most } => invalid(
                CONNECT.field,
                connect,
                format_args!("from {} to {most} on a {width}×{height} board", CONNECT.min),
            ),
        })
    }

    fn sides(self, base: Rules) -> (u8, u8) {
        (
            self.width.unwrap_or(base.width()),
            self.height.unwrap_or(base.height()),
        )
    }
}

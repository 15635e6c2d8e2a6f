//! The fields that give the rules, and how they are read.

use fourcast_engine::Rules;
use fourcast_engine::notation::Base;

use super::overrides::not_a_cell;
use super::{CellSet, Field, Fields, Form, Kind, Limit, Overrides, Range, Value};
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
    "The rule set to start from. Standard if absent.",
)
.limit(Limit::LONG);

/// A switch that a preset sets too. An assistant's tool lists only the preset, since a model that must fill in every
/// field would undo it.
const fn variation(name: &'static str, about: &'static str) -> Field {
    Field::new(name, Kind::Boolean, about).for_programs()
}

/// The fields that change a preset.
const OVERRIDES: &[Field] = &[
    WIDTH.field("The number of columns. Overrides the preset.").self_evident(),
    HEIGHT.field("The number of rows. Overrides the preset.").self_evident(),
    CONNECT.field("The shortest run that wins. It is no more than the longer side. Overrides the preset."),
    Field::new(
        "gravity",
        Kind::Boolean,
        "False lets a disc go on any empty cell. Overrides the preset.",
    ),
    variation(
        "wrap",
        "True joins the left and right edges. The board must be wider than `connect`. Overrides the preset.",
    ),
    variation(
        "misere",
        "True makes whoever completes a line lose. Overrides the preset.",
    ),
    Field::new(
        "blocked",
        Kind::Text,
        "Cells that nobody may use, such as `b3 d1`. A falling disc passes through them. JSON may also give an array.",
    )
    .limit(Limit::LONG),
    variation(
        "filled_sides",
        "True starts the game with the outer columns full. Overrides the preset.",
    ),
    variation(
        "pop_out",
        "True lets a player take their own disc out of the bottom row in place of a drop. Overrides the preset.",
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
        let preset = preset.and_then(Preset::rules).map(Overrides::from);
        Ok(self
            .overrides()?
            .over(under)
            .over(preset.unwrap_or_default()))
    }

    fn overrides(self) -> Result<Overrides, Error> {
        let number = |range| Ok::<_, Error>(self.integer(range)?.map(|number| number as u8));
        Ok(Overrides {
            width: number(WIDTH)?,
            height: number(HEIGHT)?,
            connect: number(CONNECT)?,
            gravity: self.boolean("gravity")?,
            wrap: self.boolean("wrap")?,
            misere: self.boolean("misere")?,
            blocked: self.get("blocked").map(blocked).transpose()?,
            filled_sides: self.boolean("filled_sides")?,
            pop_out: self.boolean("pop_out")?,
        })
    }
}

/// Names in a string, or an array of names or of the Cells of an earlier answer.
fn blocked(value: &Value<'_>) -> Result<CellSet, Error> {
    let items = match value {
        Value::List(items) => items,
        _ => std::slice::from_ref(value),
    };
    let mut names = Vec::new();
    for item in items {
        match item.get("name").unwrap_or(item) {
            Value::Text(text) => names.push(text.as_ref()),
            _ => return Err(not_a_cell(item)),
        }
    }
    names.join(" ").parse()
}

//! Rules as far as a caller has stated them, in a request, a link or flags.

use std::fmt::{self, Display};
use std::str::FromStr;

use fourcast_engine::notation::quote;
use fourcast_engine::{Cell, Rules, RulesError, VariationError, Variations};

use super::{CONNECT, HEIGHT, WIDTH, invalid};
use crate::Error;

/// Changes to a rule set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    pub width: Option<u8>,
    pub height: Option<u8>,
    pub connect: Option<u8>,
    pub gravity: Option<bool>,
    pub wrap: Option<bool>,
    pub misere: Option<bool>,
    pub blocked: Option<CellSet>,
    pub filled_sides: Option<bool>,
    pub pop_out: Option<bool>,
}

/// Why some changes make no rule set.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum InvalidRules {
    #[error(transparent)]
    Size(#[from] RulesError),
    #[error(transparent)]
    Variation(#[from] VariationError),
}

impl From<Rules> for Overrides {
    fn from(rules: Rules) -> Self {
        Self {
            width: Some(rules.width()),
            height: Some(rules.height()),
            connect: Some(rules.connect()),
            gravity: Some(rules.gravity()),
            wrap: Some(rules.wrap()),
            misere: Some(rules.misere()),
            blocked: Some(CellSet::new(rules.variations().blocked)),
            filled_sides: Some(rules.filled_sides()),
            pop_out: Some(rules.pop_out()),
        }
    }
}

impl Overrides {
    /// These changes, and those of `under` where these say nothing.
    pub fn over(self, under: Self) -> Self {
        Self {
            width: self.width.or(under.width),
            height: self.height.or(under.height),
            connect: self.connect.or(under.connect),
            gravity: self.gravity.or(under.gravity),
            wrap: self.wrap.or(under.wrap),
            misere: self.misere.or(under.misere),
            blocked: self.blocked.or(under.blocked),
            filled_sides: self.filled_sides.or(under.filled_sides),
            pop_out: self.pop_out.or(under.pop_out),
        }
    }

    /// The first field that both state, with different values: its name, its value here and its value there.
    pub(super) fn difference(&self, other: &Self) -> Option<(&'static str, String, String)> {
        fn differ<T: PartialEq + Display>(
            name: &'static str,
            here: &Option<T>,
            there: &Option<T>,
        ) -> Option<(&'static str, String, String)> {
            let (here, there) = here.as_ref().zip(there.as_ref())?;
            (here != there).then(|| (name, here.to_string(), there.to_string()))
        }
        differ("width", &self.width, &other.width)
            .or(differ("height", &self.height, &other.height))
            .or(differ("connect", &self.connect, &other.connect))
            .or(differ("gravity", &self.gravity, &other.gravity))
            .or(differ("wrap", &self.wrap, &other.wrap))
            .or(differ("misere", &self.misere, &other.misere))
            .or(differ("blocked", &self.blocked, &other.blocked))
            .or(differ(
                "filled_sides",
                &self.filled_sides,
                &other.filled_sides,
            ))
            .or(differ("pop_out", &self.pop_out, &other.pop_out))
    }

    /// The rules with these changes made.
    pub fn apply(self, base: Rules) -> Result<Rules, InvalidRules> {
        let plain = Rules::new(
            self.width.unwrap_or(base.width()),
            self.height.unwrap_or(base.height()),
            self.connect.unwrap_or(base.connect()),
            self.gravity.unwrap_or(base.gravity()),
        )?;
        let under = base.variations();
        Ok(plain.varied(&Variations {
            wrap: self.wrap.unwrap_or(under.wrap),
            misere: self.misere.unwrap_or(under.misere),
            blocked: self.blocked.map_or(under.blocked, |cells| cells.0),
            filled_sides: self.filled_sides.unwrap_or(under.filled_sides),
            pop_out: self.pop_out.unwrap_or(under.pop_out),
        })?)
    }

    /// The rules with these changes made, or a refusal in the API's words.
    pub fn apply_or_refuse(self, base: Rules) -> Result<Rules, Error> {
        let width = self.width.unwrap_or(base.width());
        let height = self.height.unwrap_or(base.height());
        self.apply(base).map_err(|error| match error {
            InvalidRules::Size(RulesError::Width(width)) => WIDTH.refuse(width),
            InvalidRules::Size(RulesError::Height(height)) => HEIGHT.refuse(height),
            InvalidRules::Size(RulesError::Connect { connect, most }) => invalid(
                CONNECT.field,
                connect,
                format_args!("from {} to {most} on a {width}×{height} board", CONNECT.min),
            ),
            InvalidRules::Variation(error) => Error::InvalidValue {
                field: error.field(),
                detail: format!(
                    "These rules make no game on a {width}×{height} board: {error}. Change {}, or leave it out.",
                    error.field()
                ),
            },
        })
    }
}

/// The cells of `blocked`, by column and then row. It reads and displays as their names.
#[derive(Clone, Debug, PartialEq)]
pub struct CellSet(Vec<Cell>);

impl CellSet {
    /// Puts the cells in order. One that is named twice stays so, for the rules to refuse.
    pub fn new(mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable();
        Self(cells)
    }
}

impl FromStr for CellSet {
    type Err = Error;

    /// The names may be split by spaces, commas or semicolons, and written as an array.
    fn from_str(text: &str) -> Result<Self, Error> {
        let is_separator = |c: char| c.is_whitespace() || ",;[]\"'".contains(c);
        let read = |name: &str| {
            let cell = name.parse().ok().filter(|cell: &Cell| !cell.is_pop());
            cell.ok_or_else(|| not_a_cell(quote(name)))
        };
        let names = text.split(is_separator).filter(|name| !name.is_empty());
        names.map(read).collect::<Result<_, _>>().map(Self::new)
    }
}

impl Display for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.0.split_first() else {
            return f.write_str("none");
        };
        write!(f, "{first}")?;
        rest.iter().try_for_each(|cell| write!(f, " {cell}"))
    }
}

/// The refusal of something in `blocked`.
pub(super) fn not_a_cell(found: impl Display) -> Error {
    Error::InvalidValue {
        field: "blocked",
        detail: format!(
            "The field blocked has {found}, but must hold the names of cells, such as \"b3 d1\"."
        ),
    }
}

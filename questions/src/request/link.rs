//! A link in `moves`, such as a solver's or the playground's. It is only read, never fetched.

use std::borrow::Cow;

use fourcast_engine::Rules;
use fourcast_engine::notation::{Base, ErrorCode, Moves, ReadError};

use super::position::moves;
use super::{Field, Fields, Form, Kind, Limit, NamedValue, Overrides, RULES, Value, entries};
use crate::Error;

const MOVES: Field = Field::new("moves", Kind::Text, "The moves so far.").limit(Limit::LONG);
/// The fields that are read from a link's query.
const LINK: Form = Form(&[RULES, &[MOVES, MOVES.named("pos")]]);

/// The game that a link's query holds. Its other fields are the page's own, and are ignored.
pub(super) struct Link {
    pub moves: Moves,
    /// How its moves count, if it says.
    pub base: Option<Base>,
    rules: Overrides,
}

impl Link {
    /// The link, unless the text is plain moves.
    pub fn read(text: &str) -> Result<Option<Self>, Error> {
        if !text.contains('=') && !text.contains("://") {
            return Ok(None);
        }
        // Chat apps wrap a link in angle brackets, and a page's source writes `&amp;`.
        let text = text
            .trim_matches(|c: char| c.is_whitespace() || "<>\"'".contains(c))
            .replace("&amp;", "&");
        let query = text
            .split_once('?')
            .map_or(text.as_str(), |(_, query)| query);
        let mut entries = entries(query.split('#').next().unwrap_or_default(), b"")?;

        let has = |wanted: &str| entries.iter().any(|(name, _)| name == wanted);
        let has_pos = has("pos");
        let has_moves = has("moves");
        let has_grid = has("board") || has("cells");
        let problem = match (has_pos, has_moves) {
            (false, false) => "has no `pos` or `moves` in its query. Send the moves themselves",
            (true, true) => "has both `pos` and `moves`. Send the moves themselves",
            _ if has_grid => "has a grid too. Send its fields as the request's own",
            _ => return Self::of_entries(&mut entries, has_pos).map(Some),
        };
        let detail = format!("`moves` looks like a link, but {problem}.");
        Err(ReadError {
            code: ErrorCode::UnreadableMoves,
            field: "moves",
            ply: None,
            detail,
        }
        .into())
    }

    fn of_entries(entries: &mut Vec<NamedValue<'_>>, has_pos: bool) -> Result<Self, Error> {
        entries.retain(|(name, _)| LINK.fields().any(|field| field.name == name));
        let fields = Fields::new(entries, LINK)?;
        let written = fields
            .get(if has_pos { "pos" } else { "moves" })
            .unwrap_or(&Value::Text(Cow::Borrowed("")));
        // `pos` is the field of solvers that count from 1.
        let base = fields.stated_base()?.or(has_pos.then_some(Base::One));
        Ok(Self {
            moves: moves(written)?,
            base,
            rules: fields.stated_rules()?,
        })
    }

    /// The link's rules together with the request's, unless they differ.
    pub fn rules(&self, request: Overrides) -> Result<Rules, Error> {
        if let Some((name, in_link, in_request)) = self.rules.difference(&request) {
            return Err(Error::InvalidValue {
                field: "rules",
                detail: format!(
                    "The rules differ: the link in `moves` has {name} {in_link}, and the request has {in_request}. \
                     Leave out the request's rules, or give the link's."
                ),
            });
        }
        request
            .over(self.rules.clone())
            .apply_or_refuse(Rules::STANDARD)
    }
}

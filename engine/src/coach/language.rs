//! Sentences, from Fluent files.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use unic_langid::LanguageIdentifier;

use crate::Cell;

const EMBEDDED: [(&str, &str); 6] = [
    ("en", include_str!("../../locales/en.ftl")),
    ("es", include_str!("../../locales/es.ftl")),
    ("fr", include_str!("../../locales/fr.ftl")),
    ("de", include_str!("../../locales/de.ftl")),
    ("pt", include_str!("../../locales/pt.ftl")),
    ("ja", include_str!("../../locales/ja.ftl")),
];

/// The most cells that a sentence lists at one place.
pub(super) const MOST_NAMED: usize = 4;

type Bundle = FluentBundle<FluentResource>;

/// A message and its variables, in no language yet.
#[derive(Clone, Debug)]
pub(super) struct Phrase {
    id: &'static str,
    variables: Vec<(&'static str, Value)>,
}

/// What a variable stands for.
#[derive(Clone, Debug)]
pub(super) enum Value {
    Cell(Cell),
    Number(usize),
    /// A name that the message selects on.
    Word(&'static str),
    /// `a1, b1 and c1`.
    All(Vec<Cell>),
    /// `a1, b1 or c1`.
    Any(Vec<Cell>),
    /// Clauses, in order.
    Sequence(Vec<Phrase>),
}

impl Phrase {
    pub fn new(id: &'static str) -> Self {
        Self {
            id,
            variables: Vec::new(),
        }
    }

    pub fn with(mut self, name: &'static str, value: Value) -> Self {
        self.variables.push((name, value));
        self
    }

    pub fn cell(self, name: &'static str, cell: Cell) -> Self {
        self.with(name, Value::Cell(cell))
    }

    pub fn number(self, name: &'static str, number: usize) -> Self {
        self.with(name, Value::Number(number))
    }

    pub fn word(self, name: &'static str, word: &'static str) -> Self {
        self.with(name, Value::Word(word))
    }
}

/// The coach's sentences in one language. A clone shares them.
#[derive(Clone)]
pub struct Language {
    tag: Arc<str>,
    /// A message comes from the first of these that has it. The last is an embedded file, which has them all.
    bundles: Arc<[Arc<Bundle>]>,
}

impl Language {
    /// The embedded English.
    pub fn english() -> &'static Self {
        &Languages::embedded().0[0]
    }

    /// Its tag, such as `pt`.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    pub(super) fn say(&self, phrase: &Phrase) -> String {
        let spell = |value: &Value| match value {
            Value::Cell(cell) => cell.to_string().into(),
            Value::Number(number) => FluentValue::from(*number),
            Value::Word(word) => (*word).into(),
            Value::All(cells) => self.list(cells, "list_and").into(),
            Value::Any(cells) => self.list(cells, "list_or").into(),
            Value::Sequence(clauses) => self
                .join_all("list_then", clauses.iter().map(|it| self.say(it)))
                .into(),
        };
        self.format(
            phrase.id,
            &phrase
                .variables
                .iter()
                .map(|(name, value)| (*name, spell(value)))
                .collect(),
        )
    }

    /// One sentence after another.
    pub(super) fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        self.join_all("list_sentences", sentences)
    }

    fn list(&self, cells: &[Cell], last_link: &str) -> String {
        match &cells[..cells.len().min(MOST_NAMED)] {
            [rest @ .., last] if !rest.is_empty() => {
                let head = self.join_all("list_comma", rest.iter().map(Cell::to_string));
                self.join_all(last_link, [head, last.to_string()])
            }
            cells => cells.iter().map(Cell::to_string).collect(),
        }
    }

    fn join_all(&self, link: &str, parts: impl IntoIterator<Item = String>) -> String {
        let join = |head, last| {
            self.format(
                link,
                &[("head", head), ("last", last)].into_iter().collect(),
            )
        };
        parts.into_iter().reduce(join).unwrap_or_default()
    }

    fn format(&self, id: &str, variables: &FluentArgs) -> String {
        let attempt = |bundle: &Arc<Bundle>| {
            let mut errors = Vec::new();
            let text = bundle.format_pattern(
                bundle.get_message(id)?.value()?,
                Some(variables),
                &mut errors,
            );
            errors.is_empty().then(|| text.into_owned())
        };
        self.bundles
            .iter()
            .find_map(attempt)
            .unwrap_or_else(|| id.to_owned())
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Language").field(&self.tag).finish()
    }
}

/// Why a Fluent file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LanguageError {
    /// The name is no language tag.
    #[error("{0:?} is not a language tag such as it or pt-PT")]
    Tag(String),
    /// The text is not Fluent.
    #[error("line {line} is not valid Fluent: {cause}")]
    Syntax {
        /// The line, from 1.
        line: usize,
        /// What the parser expected.
        cause: String,
    },
    /// The coach has no such message.
    #[error(
        "there is no message {0}; en.ftl lists them, and a term of your own starts with a hyphen"
    )]
    UnknownMessage(String),
    /// The coach gives the message no such variable.
    #[error("{message} has no variable ${variable}; it has those that it uses in en.ftl")]
    UnknownVariable {
        /// The message's name.
        message: String,
        /// The variable's name.
        variable: String,
    },
}

/// The languages that the coach speaks.
#[derive(Clone, Debug)]
pub struct Languages(Vec<Language>);

impl Languages {
    /// English, Spanish, French, German, Portuguese and Japanese.
    pub fn embedded() -> &'static Self {
        static ALL: LazyLock<Languages> = LazyLock::new(|| {
            let load = |(tag, source): (&str, &str)| {
                let resource = parse(source).expect("an embedded file is valid");
                Language {
                    tag: tag.into(),
                    bundles: [bundle(tag.parse().unwrap_or_default(), resource)].into(),
                }
            };
            Languages(EMBEDDED.map(load).into())
        });
        &ALL
    }

    /// The language of a tag, in any letter case. A region that has no file of its own gets its language's.
    pub fn get(&self, tag: &str) -> Option<&Language> {
        let whole: LanguageIdentifier = tag.trim().parse().ok()?;
        let shorter = [whole.script, None]
            .map(|script| LanguageIdentifier::from_parts(whole.language, script, None, &[]));
        let find = |tag: LanguageIdentifier| {
            self.0
                .iter()
                .find(|language| *language.tag == tag.to_string())
        };
        [whole].into_iter().chain(shorter).find_map(find)
    }

    /// Their tags, English first.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(Language::tag)
    }

    /// Adds a language, or rewords one, from the text of a Fluent file. A message that the file lacks stays as it
    /// was: in a new region that of its language, and in a new language English.
    pub fn add(&mut self, tag: &str, source: &str) -> Result<(), LanguageError> {
        let id: LanguageIdentifier = tag
            .parse()
            .map_err(|_| LanguageError::Tag(tag.to_owned()))?;
        let resource = parse(source)?;
        check(&resource)?;
        let tag: Arc<str> = id.to_string().into();
        let below = self.get(&tag).unwrap_or(&self.0[0]).bundles.iter().cloned();
        let language = Language {
            bundles: [bundle(id, resource)].into_iter().chain(below).collect(),
            tag,
        };
        match self.0.iter_mut().find(|known| known.tag == language.tag) {
            Some(known) => *known = language,
            None => self.0.push(language),
        }
        Ok(())
    }
}

fn parse(source: &str) -> Result<FluentResource, LanguageError> {
    let source = source.trim_start_matches('\u{feff}');
    // Fluent would take such a line and all after it for one message, or for one comment.
    if let Some(before) = source.lines().position(|line| line.contains('\r')) {
        let cause =
            "it ends in a carriage return alone; save the file with LF or CRLF line ends".into();
        return Err(LanguageError::Syntax {
            line: before + 1,
            cause,
        });
    }
    FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| {
        let line = 1 + source
            .bytes()
            .take(errors[0].pos.start)
            .filter(|&byte| byte == b'\n')
            .count();
        LanguageError::Syntax {
            line,
            cause: errors[0].to_string(),
        }
    })
}

fn bundle(id: LanguageIdentifier, resource: FluentResource) -> Arc<Bundle> {
    let mut bundle = Bundle::new_concurrent(vec![id]);
    // The marks that isolate right-to-left text would show as boxes in a terminal or a game's own font.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    Arc::new(bundle)
}

/// Refuses a message or a variable that English does not have, since a slip of spelling would otherwise go unnoticed.
fn check(resource: &FluentResource) -> Result<(), LanguageError> {
    let english = &Language::english().bundles[0];
    for (id, pattern) in messages(resource) {
        let model = english.get_message(id).and_then(|message| message.value());
        let known = variables(model.ok_or_else(|| LanguageError::UnknownMessage(id.to_owned()))?);
        if let Some(&variable) = variables(pattern).difference(&known).next() {
            return Err(LanguageError::UnknownVariable {
                message: id.to_owned(),
                variable: variable.to_owned(),
            });
        }
    }
    Ok(())
}

fn messages(resource: &FluentResource) -> impl Iterator<Item = (&str, &Pattern<&str>)> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
        _ => None,
    })
}

fn variables<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => (inline, &[][..]),
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => (selector, &variants[..]),
            PatternElement::TextElement { .. } => continue,
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
        found.extend(
            variants
                .iter()
                .flat_map(|variant| variables(&variant.value)),
        );
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Key;

    /// The keys, and every string in the coach's source that starts as the other messages' names do.
    fn used() -> BTreeSet<String> {
        let mut used: BTreeSet<String> = Key::ALL.iter().map(Key::to_string).collect();
        for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/coach")).unwrap() {
            let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
            let families = [
                "list", "line", "step", "nudge", "look", "outlook", "summary",
            ];
            let is_message = |text: &&str| {
                text.split_once('_')
                    .is_some_and(|(family, _)| families.contains(&family))
                    && !text.contains(' ')
            };
            used.extend(source.split('"').filter(is_message).map(str::to_owned));
        }
        used
    }

    #[test]
    fn no_language_has_a_missing_or_unused_message_or_variable() {
        let english = parse(EMBEDDED[0].1).unwrap();
        for (tag, source) in EMBEDDED {
            let resource = parse(source).unwrap();
            let written: BTreeSet<String> =
                messages(&resource).map(|(id, _)| id.to_owned()).collect();
            assert_eq!(
                written.symmetric_difference(&used()).collect::<Vec<_>>(),
                [""; 0],
                "in {tag}"
            );
            for ((id, pattern), (model_id, model)) in messages(&resource).zip(messages(&english)) {
                assert_eq!(
                    (id, variables(pattern)),
                    (model_id, variables(model)),
                    "in {tag}"
                );
            }
        }
    }
}

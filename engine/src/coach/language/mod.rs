//! Sentences, from Fluent files.

mod file;

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

pub use file::LanguageError;

use crate::Cell;

const EMBEDDED: [(&str, &str); 6] = [
    ("en", include_str!("../../../locales/en.ftl")),
    ("es", include_str!("../../../locales/es.ftl")),
    ("fr", include_str!("../../../locales/fr.ftl")),
    ("de", include_str!("../../../locales/de.ftl")),
    ("pt", include_str!("../../../locales/pt.ftl")),
    ("ja", include_str!("../../../locales/ja.ftl")),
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
    id: LanguageIdentifier,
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

/// The languages that the coach speaks.
#[derive(Clone, Debug)]
pub struct Languages(Vec<Language>);

impl Languages {
    /// English, Spanish, French, German, Portuguese and Japanese.
    pub fn embedded() -> &'static Self {
        static ALL: LazyLock<Languages> = LazyLock::new(|| {
            let load = |(tag, source): (&str, &str)| {
                let resource = file::parse(source).expect("an embedded file is valid");
                let id: LanguageIdentifier = tag.parse().expect("an embedded tag is valid");
                Language {
                    tag: tag.into(),
                    bundles: [bundle(id.clone(), resource)].into(),
                    id,
                }
            };
            Languages(EMBEDDED.map(load).into())
        });
        &ALL
    }

    /// The language that serves a tag best, in any letter case. `pt-BR` gets `pt` if it has no file of its own, and
    /// `zh-TW` gets `zh-Hant` rather than `zh`.
    pub fn get(&self, tag: &str) -> Option<&Language> {
        // A subtag of one letter starts the extensions, such as `-u-ca-gregory`, which change no sentence.
        let subtags = tag.trim().split(['-', '_']);
        let subtags: Vec<&str> = subtags.take_while(|subtag| subtag.len() != 1).collect();
        let mut wanted: LanguageIdentifier = subtags.join("-").parse().ok()?;
        if let Some(exact) = self.0.iter().find(|language| language.id == wanted) {
            return Some(exact);
        }
        // The negotiation takes the first that fits, so it is given the likely script, and the most specific first.
        wanted.maximize();
        let mut available: Vec<&LanguageIdentifier> = self.0.iter().map(|it| &it.id).collect();
        available.sort_by_key(|id| Reverse((id.region.is_some(), id.script.is_some())));
        let chosen = negotiate_languages(&[wanted], &available, None, NegotiationStrategy::Lookup);
        let &&id = chosen.first()?;
        self.0.iter().find(|language| language.id == *id)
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
        let resource = file::parse(source)?;
        file::check(&resource, &Language::english().bundles[0])?;
        let tag: Arc<str> = id.to_string().into();
        let below = self.get(&tag).unwrap_or(&self.0[0]).bundles.iter().cloned();
        let language = Language {
            bundles: [bundle(id.clone(), resource)]
                .into_iter()
                .chain(below)
                .collect(),
            id,
            tag,
        };
        match self.0.iter_mut().find(|known| known.tag == language.tag) {
            Some(known) => *known = language,
            None => self.0.push(language),
        }
        Ok(())
    }
}

fn bundle(id: LanguageIdentifier, resource: FluentResource) -> Arc<Bundle> {
    let mut bundle = Bundle::new_concurrent(vec![id]);
    // The marks that isolate right-to-left text would show as boxes in a terminal or a game's own font.
    bundle.set_use_isolating(false);
    bundle
        .add_builtins()
        .expect("a new bundle has no functions yet");
    bundle.add_resource_overriding(resource);
    Arc::new(bundle)
}

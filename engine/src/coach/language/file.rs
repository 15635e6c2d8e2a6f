//! Reads a Fluent file, and refuses whatever could not be filled in later: such a sentence would fall back to another
//! language with nobody told.

use std::collections::BTreeSet;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{
    Attribute, CallArguments, Entry, Expression, Identifier, InlineExpression, Pattern,
    PatternElement,
};

use super::Bundle;

/// The variables that are counts. The others are text.
const COUNTS: [&str; 8] = [
    "count", "first", "most", "moves", "ply", "second", "theirs", "yours",
];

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
    /// A message refers to something that cannot be filled in.
    #[error("{message} uses {reference}, {cause}")]
    Reference {
        /// The message's name.
        message: String,
        /// The term, message or function, as it is written.
        reference: String,
        /// What is wrong with it.
        cause: &'static str,
    },
}

pub(super) fn parse(source: &str) -> Result<FluentResource, LanguageError> {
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

/// Checks that every message is one that English has, and uses only its variables and what the file itself defines.
pub(super) fn check(resource: &FluentResource, english: &Bundle) -> Result<(), LanguageError> {
    for (id, pattern) in messages(resource) {
        let model = english.get_message(id).and_then(|message| message.value());
        let model = model.ok_or_else(|| LanguageError::UnknownMessage(id.to_owned()))?;
        let mut checker = Checker {
            resource,
            message: id,
            open: vec![id.to_owned()],
        };
        checker.check(pattern, &variables(model))?;
    }
    Ok(())
}

/// Follows the references of one message.
struct Checker<'a> {
    resource: &'a FluentResource,
    message: &'a str,
    /// The message, and the references that lead from it to the pattern being checked.
    open: Vec<String>,
}

impl<'a> Checker<'a> {
    /// `given` are the variables that the pattern will have.
    fn check(
        &mut self,
        pattern: &'a Pattern<&'a str>,
        given: &BTreeSet<&str>,
    ) -> Result<(), LanguageError> {
        for (expression, is_selector) in expressions(pattern) {
            // A term may select on a variable that it is not given, and then takes its default form.
            let is_in_term = self.open.iter().any(|name| name.starts_with('-'));
            match expression {
                InlineExpression::VariableReference { .. } if is_selector && is_in_term => {}
                InlineExpression::VariableReference { id } if !given.contains(id.name) => {
                    return Err(LanguageError::UnknownVariable {
                        message: self.open.last().cloned().unwrap_or_default(),
                        variable: id.name.to_owned(),
                    });
                }
                InlineExpression::FunctionReference { id, arguments } => {
                    self.check_call(id.name, arguments)?;
                }
                InlineExpression::MessageReference { id, attribute } => {
                    self.follow(id.name.to_owned(), attribute.as_ref(), given)?;
                }
                InlineExpression::TermReference {
                    id,
                    attribute,
                    arguments,
                } => {
                    let named = arguments.iter().flat_map(|arguments| &arguments.named);
                    let passed = named.map(|argument| argument.name.name).collect();
                    self.follow(format!("-{}", id.name), attribute.as_ref(), &passed)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn check_call(&self, name: &str, arguments: &CallArguments<&str>) -> Result<(), LanguageError> {
        let is_number = match arguments.positional.first() {
            Some(InlineExpression::VariableReference { id }) => COUNTS.contains(&id.name),
            Some(InlineExpression::NumberLiteral { .. }) => true,
            _ => false,
        };
        let cause = match name {
            "NUMBER" if is_number => return Ok(()),
            "NUMBER" => "which needs a count such as $moves",
            _ => "but the only function is NUMBER()",
        };
        Err(self.refusal(format!("{name}()"), cause))
    }

    /// Checks the message or term of this name, or one of its attributes.
    fn follow(
        &mut self,
        name: String,
        attribute: Option<&Identifier<&str>>,
        given: &BTreeSet<&str>,
    ) -> Result<(), LanguageError> {
        let pattern = self.find(&name, attribute);
        let reference = match attribute {
            Some(attribute) => format!("{name}.{}", attribute.name),
            None => name,
        };
        let Some(pattern) = pattern else {
            return Err(self.refusal(reference, "which this file does not define"));
        };
        if self.open.contains(&reference) {
            return Err(self.refusal(reference, "which refers back to itself"));
        }
        self.open.push(reference);
        self.check(pattern, given)?;
        self.open.pop();
        Ok(())
    }

    fn find(
        &self,
        name: &str,
        attribute: Option<&Identifier<&str>>,
    ) -> Option<&'a Pattern<&'a str>> {
        let (value, attributes): (_, &[Attribute<&str>]) =
            self.resource.entries().find_map(|entry| match entry {
                Entry::Message(it) if it.id.name == name => {
                    Some((it.value.as_ref(), &it.attributes[..]))
                }
                Entry::Term(it) if name.strip_prefix('-') == Some(it.id.name) => {
                    Some((Some(&it.value), &it.attributes[..]))
                }
                _ => None,
            })?;
        let Some(wanted) = attribute else {
            return value;
        };
        let found = attributes.iter().find(|it| it.id.name == wanted.name)?;
        Some(&found.value)
    }

    fn refusal(&self, reference: String, cause: &'static str) -> LanguageError {
        LanguageError::Reference {
            message: self.message.to_owned(),
            reference,
            cause,
        }
    }
}

fn messages(resource: &FluentResource) -> impl Iterator<Item = (&str, &Pattern<&str>)> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
        _ => None,
    })
}

/// The variables that a pattern uses itself.
fn variables<'a>(pattern: &'a Pattern<&'a str>) -> BTreeSet<&'a str> {
    let variable = |(expression, _): Found<'a>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    };
    expressions(pattern)
        .into_iter()
        .filter_map(variable)
        .collect()
}

/// An expression, and whether a choice of forms selects on it.
type Found<'a> = (&'a InlineExpression<&'a str>, bool);

/// Every expression in a pattern, however deeply it is nested.
fn expressions<'a>(pattern: &'a Pattern<&'a str>) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            collect(expression, &mut found);
        }
    }
    found
}

fn collect<'a>(expression: &'a Expression<&'a str>, found: &mut Vec<Found<'a>>) {
    let (inline, variants) = match expression {
        Expression::Inline(inline) => (inline, &[][..]),
        Expression::Select { selector, variants } => (selector, &variants[..]),
    };
    found.push((inline, !variants.is_empty()));
    match inline {
        InlineExpression::Placeable { expression } => collect(expression, found),
        InlineExpression::FunctionReference { arguments, .. } => {
            found.extend(arguments.positional.iter().map(|it| (it, false)));
        }
        _ => {}
    }
    found.extend(
        variants
            .iter()
            .flat_map(|variant| expressions(&variant.value)),
    );
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::coach::Key;
    use crate::coach::language::EMBEDDED;

    /// How the names of the messages that are not keys start.
    const FAMILIES: [&str; 8] = [
        "habit_", "line_", "list_", "look_", "nudge_", "outlook_", "step_", "summary_",
    ];

    /// Every string in the source under this path that is named as those messages are.
    fn named_in(path: &Path) -> Vec<String> {
        if path.is_dir() {
            let entries = fs::read_dir(path).unwrap();
            return entries
                .flat_map(|entry| named_in(&entry.unwrap().path()))
                .collect();
        }
        let is_message = |text: &&str| {
            let is_in = |family: &&str| text.len() > family.len() && text.starts_with(family);
            FAMILIES.iter().any(is_in) && !text.contains(' ')
        };
        let source = fs::read_to_string(path).unwrap();
        source
            .split('"')
            .filter(is_message)
            .map(str::to_owned)
            .collect()
    }

    #[test]
    fn no_language_has_a_missing_or_unused_message_or_variable() {
        let mut used: BTreeSet<String> = Key::ALL.iter().map(Key::to_string).collect();
        used.extend(named_in(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/coach"),
        ));
        let english = parse(EMBEDDED[0].1).unwrap();
        for (tag, source) in EMBEDDED {
            let resource = parse(source).unwrap();
            let written: BTreeSet<String> =
                messages(&resource).map(|(id, _)| id.to_owned()).collect();
            assert_eq!(
                written.symmetric_difference(&used).collect::<Vec<_>>(),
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

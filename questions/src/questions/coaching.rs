//! What hints, reviews and puzzles share: their language, and where their explanations are worked out.

use std::sync::Arc;

use fourcast_engine::coach::Language;
use fourcast_engine::notation::quote;

use super::prelude::*;
use crate::Stop;

pub const LANG: Field = Field::new(
    "lang",
    Kind::Text,
    "The language of the sentences, such as `es` or `pt-BR`: one of the `languages` of /v1/rules, and `en` if absent.",
);

/// Roughly what a hint's reasons, steps, line and sentences take as JSON.
pub const LESSON_BYTES: usize = 1000 + 30 * Cost::CELL_BYTES;

/// The work, in nodes of the Standard board, that an explanation may do ahead of others' finishing touches.
const QUICK_WORK: u64 = 250_000;

/// The language that a request names.
pub fn language(runner: &impl Runner, tag: Option<&str>) -> Result<Language, Error> {
    let languages = runner.languages();
    let tag = tag.unwrap_or("en");
    let listed = || languages.tags().collect::<Vec<_>>().join(", ");
    languages
        .get(tag)
        .cloned()
        .ok_or_else(|| invalid(LANG.name, quote(tag), format_args!("one of {}", listed())))
}

/// Runs an explanation, which returns its result and nodes, and stops when its caller has left or `grace` after the
/// time has run out.
///
/// Nearly all are quick. The rare long one is cut short, and starts again among the long work.
pub async fn explain<T: Send + 'static>(
    runner: &impl Runner,
    grace: Duration,
    work: impl Fn(Stop<'_>) -> (T, u64) + Send + Sync + 'static,
) -> Result<T, Error> {
    let work = Arc::new(work);
    let attempt = |most: u64| {
        let work = work.clone();
        let is_overdue = runner.overdue_check(grace);
        move |stop: Stop<'_>| {
            let mut is_long = false;
            let (result, nodes) = work(&mut |done| {
                is_long = done > most;
                is_long || is_overdue() || stop(done)
            });
            ((result, is_long), nodes)
        }
    };
    let (quick, is_long) = runner.run(Load::Finishing, attempt(QUICK_WORK)).await?;
    if !is_long {
        return Ok(quick);
    }
    let whole = runner
        .unless_overdue(grace, runner.run(Load::Long, attempt(u64::MAX)))
        .await;
    Ok(whole.and_then(Result::ok).map_or(quick, |(whole, _)| whole))
}

//! API keys. Only their digests are kept, so no key can reach a log.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use axum::extract::Request;
use axum::http::header::AUTHORIZATION;
use sha2::{Digest, Sha256};
use subtle::{ConditionallySelectable, ConstantTimeEq};

use super::routes::Route;
use crate::error::Error;
use crate::shares::Caller;

/// What marks a line of the file as a key for pictures, in any letter case.
const PICTURE_MARKS: [&str; 2] = ["picture:", "pictures:"];

/// The keys that callers may show.
pub struct Keys(Vec<Key>);

struct Key {
    digest: [u8; 32],
    opens: Scope,
}

/// What a key opens.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Everything,
    /// Whoever sees a picture in a chat can read its address, so the key in that address must open nothing else.
    Pictures,
}

/// Why a file gives no keys.
#[derive(Debug, thiserror::Error)]
pub enum KeysError {
    #[error("cannot read --api-keys-file {0}: {1}")]
    Read(PathBuf, io::Error),
    #[error("--api-keys-file {0} holds no key; write one a line")]
    Empty(PathBuf),
    #[error(
        "line {line} of --api-keys-file {path} has the control or invisible character U+{:04X}; remove it, \
         and save the file as UTF-8",
        u32::from(*.character)
    )]
    Invisible {
        path: PathBuf,
        line: usize,
        character: char,
    },
    #[error(
        "line {line} of --api-keys-file {path} has no key after its mark; write \"picture: KEY\""
    )]
    OnlyMark { path: PathBuf, line: usize },
    #[error(
        "line {line} of --api-keys-file {path} repeats a key, once for pictures and once for everything; a key for \
         pictures is public, so give it a value of its own"
    )]
    TwoScopes { path: PathBuf, line: usize },
}

impl Keys {
    /// Reads one key a line, or `picture: KEY`. Blank lines and `#` comments are skipped.
    pub fn load(path: &Path) -> Result<Self, KeysError> {
        let text = fs::read_to_string(path).map_err(|error| KeysError::Read(path.into(), error))?;
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let mut keys = Vec::new();
        let mut scopes = HashMap::new();
        for (text, line) in lines.zip(1..) {
            if text.is_empty() || text.starts_with('#') {
                continue;
            }
            let path = path.to_owned();
            let (opens, key) = split_mark(text);
            if let Some(character) = key.chars().find(|&character| is_invisible(character)) {
                return Err(KeysError::Invisible {
                    path,
                    line,
                    character,
                });
            } else if key.is_empty() {
                return Err(KeysError::OnlyMark { path, line });
            } else if *scopes.entry(key).or_insert(opens) != opens {
                return Err(KeysError::TwoScopes { path, line });
            }
            keys.push(Key {
                digest: digest(key),
                opens,
            });
        }
        if keys.is_empty() {
            Err(KeysError::Empty(path.into()))
        } else {
            Ok(Self(keys))
        }
    }

    /// Finds the request's key, in its `Authorization` header or, where the route allows, its query string, and checks
    /// that it opens the route.
    pub fn identify(&self, request: &Request, route: &Route) -> Result<Caller, Error> {
        let endpoint = route.endpoint().filter(|_| !route.is_rpc);
        let in_header = bearer_token(request).map(digest);
        let in_address = || {
            endpoint.filter(|endpoint| endpoint.takes_key_in_query())?;
            query_key(request.uri().query()?)
        };
        let offered = in_header.or_else(in_address).ok_or(Error::MissingKey)?;
        let (caller, key) = self.find(&offered).ok_or(Error::WrongKey)?;
        let is_picture = endpoint.is_some_and(|it| it.output.media_type().starts_with("image/"));
        match key.opens {
            Scope::Pictures if !is_picture => Err(Error::KeyOnlyForPictures),
            Scope::Everything if is_picture && in_header.is_none() => Err(Error::KeyNotForPictures),
            _ => Ok(caller),
        }
    }

    /// Digests have one length and every one is compared, so the time taken says nothing about any key.
    fn find(&self, offered: &[u8; 32]) -> Option<(Caller, &Key)> {
        let mut found: u32 = 0;
        for (known, place) in self.0.iter().zip(1..) {
            found.conditional_assign(&place, known.digest.ct_eq(offered));
        }
        let index = found.checked_sub(1)?;
        Some((Caller::Key(found), &self.0[index as usize]))
    }
}

fn split_mark(line: &str) -> (Scope, &str) {
    for mark in PICTURE_MARKS {
        if let Some((start, key)) = line.split_at_checked(mark.len())
            && start.eq_ignore_ascii_case(mark)
        {
            return (Scope::Pictures, key.trim_start());
        }
    }
    (Scope::Everything, line)
}

/// Rust escapes what it cannot print: controls, format characters, odd spaces and combining marks. The few fillers
/// that count as letters or symbols are named.
fn is_invisible(character: char) -> bool {
    let is_filler = matches!(
        character,
        '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
    );
    character.is_control()
        || is_filler
        || !character.is_ascii() && character.escape_debug().len() > 1
}

fn digest(key: impl AsRef<[u8]>) -> [u8; 32] {
    Sha256::digest(key).into()
}

fn bearer_token(request: &Request) -> Option<&[u8]> {
    let (scheme, token) = request
        .headers()
        .get(AUTHORIZATION)?
        .as_bytes()
        .split_at_checked("bearer ".len())?;
    scheme
        .eq_ignore_ascii_case(b"bearer ")
        .then(|| token.trim_ascii())
}

/// A key in base64 is often pasted into a URL as it is, so a `+` stays a `+`.
fn query_key(query: &str) -> Option<[u8; 32]> {
    let query = query.replace('+', "%2B");
    form_urlencoded::parse(query.as_bytes())
        .find(|(name, _)| name == "key")
        .map(|(_, key)| digest(key.as_bytes()))
}

//! API keys. Only their digests are kept, so no key can reach a log.

use std::path::{Path, PathBuf};
use std::{fs, io};

use axum::extract::Request;
use axum::http::header::AUTHORIZATION;
use sha2::{Digest, Sha256};
use subtle::{ConditionallySelectable, ConstantTimeEq};

use crate::error::Error;
use crate::shares::Caller;

/// The keys that may ask questions.
pub struct Keys(Vec<[u8; 32]>);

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
}

impl Keys {
    /// Reads one key a line. Blank lines and `#` comments are skipped.
    pub fn load(path: &Path) -> Result<Self, KeysError> {
        let text = fs::read_to_string(path).map_err(|error| KeysError::Read(path.into(), error))?;
        let lines = text
            .trim_start_matches('\u{feff}')
            .lines()
            .map(str::trim)
            .zip(1..);
        let mut digests = Vec::new();
        for (key, line) in lines.filter(|(key, _)| !key.is_empty() && !key.starts_with('#')) {
            if let Some(character) = key.chars().find(|&character| is_invisible(character)) {
                return Err(KeysError::Invisible {
                    path: path.into(),
                    line,
                    character,
                });
            }
            digests.push(digest(key));
        }
        if digests.is_empty() {
            Err(KeysError::Empty(path.into()))
        } else {
            Ok(Self(digests))
        }
    }

    /// Finds the request's key, in its `Authorization` header or, where that is allowed, its query string.
    pub fn identify(&self, request: &Request, in_query: bool) -> Result<Caller, Error> {
        let query = request.uri().query().filter(|_| in_query);
        let offered = bearer_token(request)
            .map(digest)
            .or_else(|| query.and_then(query_key));
        self.find(&offered.ok_or(Error::MissingKey)?)
            .ok_or(Error::WrongKey)
    }

    /// Digests have one length and every one is compared, so the time taken says nothing about any key.
    fn find(&self, offered: &[u8; 32]) -> Option<Caller> {
        let mut found = 0;
        for (known, place) in self.0.iter().zip(1..) {
            found.conditional_assign(&place, known.ct_eq(offered));
        }
        (found != 0).then_some(Caller::Key(found))
    }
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

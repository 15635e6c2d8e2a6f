//! The header of a book file, and the choice between its two kinds of body. docs/books.md lays the bytes out.

use std::collections::BTreeMap;

use super::entry::Record;
use super::{dense, key, sparse};
use crate::file::{self, Cause, Damage, FileKind};
use crate::game::{Rules, RulesKey, Variations};

/// A format version, as its number in the file.
#[derive(Clone, Copy, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub(super) enum Version {
    /// A sorted list of whole keys and exact scores. It is only read.
    WholeKeys = 1,
    /// A sorted list of the steps between keys, with bounds and moves.
    Sparse = 2,
    /// An exact score or none for every grid, and no keys.
    Dense = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub version: Version,
    pub rules: Rules,
    /// The most discs of any position.
    pub ply: u8,
    /// The most discs of the positions that were solved as a whole layer.
    pub layer: u8,
    /// The bytes that it takes.
    length: usize,
}

/// What finds a key's record in the body.
pub(super) enum Index {
    Sparse(sparse::Index),
    Dense(dense::Layout),
}

impl Header {
    fn read(version: Version, contents: &[u8]) -> Option<Self> {
        let (&rules, rest) = contents.split_first_chunk()?;
        let rules = RulesKey::read(rules)?;
        let (&ply, rest) = rest.split_first()?;
        let (&layer, body) = match version {
            Version::WholeKeys => (&ply, rest),
            Version::Sparse | Version::Dense => rest.split_first()?,
        };
        let plies_fit = layer <= ply && ply < rules.area() && (layer == 0 || rules.is_plain());
        let is_sound = is_for(rules) && key::fits(rules) && plies_fit;
        is_sound.then_some(Self {
            version,
            rules,
            ply,
            layer,
            length: contents.len() - body.len(),
        })
    }

    /// The part of its file that holds the records.
    pub fn body(self, bytes: &[u8]) -> &[u8] {
        &file::contents(bytes)[self.length..]
    }
}

/// Whether books are for these rules: plain ones, or PopOut with no other variation.
pub(crate) fn is_for(rules: Rules) -> bool {
    let only_pop_out = Variations {
        pop_out: true,
        ..Variations::default()
    };
    rules.is_plain() || rules.variations() == only_pop_out
}

/// Checks the form of a file, and indexes it.
pub(super) fn read(bytes: &[u8]) -> Result<(Header, Index), Damage> {
    let version = FileKind::Book.check(bytes)?;
    let indexed = || {
        let header = Header::read(Version::from_repr(version)?, file::contents(bytes))?;
        let body = header.body(bytes);
        let index = match header.version {
            Version::Dense => Index::Dense(dense::Layout::read(header.rules, header.ply, body)?),
            _ => Index::Sparse(sparse::Index::read(header, body)?),
        };
        Some((header, index))
    };
    indexed().ok_or(FileKind::Book.damage(Cause::Contents))
}

/// The file of these records: dense if that can hold them in no more bytes, as it can a layer, and else sparse.
pub(crate) fn write(rules: Rules, ply: u8, layer: u8, records: &BTreeMap<u128, Record>) -> Vec<u8> {
    let sparse_body = sparse::write(records);
    let (version, body) = match dense::write(rules, ply, records, sparse_body.len()) {
        Some(dense_body) => (Version::Dense, dense_body),
        None => (Version::Sparse, sparse_body),
    };
    let contents = [&rules.key().to_bytes()[..], &[ply, layer], &body].concat();
    FileKind::Book.frame(version as u8, &contents)
}

//! The frame that book and network files share: eight bytes that name the kind, the format version, the contents, and
//! the CRC-32 of all those.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

const MAGIC_BYTES: usize = 8;
const CHECKSUM_BYTES: usize = 4;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum FileKind {
    /// An opening book.
    Book,
    /// The weights of a network.
    Network,
}

/// What is wrong with some bytes that should be a book or a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    /// What they should be.
    pub kind: FileKind,
    /// Why they are not.
    pub cause: Cause,
}

/// The cause of [`Damage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The bytes do not start as a file of the kind does.
    OtherKind,
    /// They are in a format version that this release does not know.
    Version(u8),
    /// They were cut short or changed.
    Checksum,
    /// The checksum matches, but the contents break the format.
    Contents,
}

/// Why a book or network file could not be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The file could not be read.
    #[error("cannot read the {0} {1}: {2}")]
    Unreadable(FileKind, PathBuf, io::Error),
    /// The file is not a sound one of its kind.
    #[error("cannot use the {kind} {0}: {1}", kind = .1.kind)]
    Damaged(PathBuf, Damage),
}

impl FileKind {
    fn magic(self) -> &'static [u8; MAGIC_BYTES] {
        match self {
            Self::Book => b"FOURCAST",
            Self::Network => b"FOURCNET",
        }
    }

    /// Every version from 1 to this one is read.
    fn newest_version(self) -> u8 {
        match self {
            Self::Book => 3,
            Self::Network => 1,
        }
    }

    pub(crate) fn damage(self, cause: Cause) -> Damage {
        Damage { kind: self, cause }
    }

    /// The bytes of a file with these contents.
    pub(crate) fn frame(self, version: u8, contents: &[u8]) -> Vec<u8> {
        let mut bytes = [self.magic(), &[version][..], contents].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Checks the frame of a file, and returns its format version.
    pub(crate) fn check(self, bytes: &[u8]) -> Result<u8, Damage> {
        let after_magic = bytes
            .strip_prefix(self.magic())
            .ok_or(self.damage(Cause::OtherKind))?;
        let &version = after_magic.first().ok_or(self.damage(Cause::Checksum))?;
        if !(1..=self.newest_version()).contains(&version) {
            return Err(self.damage(Cause::Version(version)));
        }
        match bytes.split_last_chunk::<CHECKSUM_BYTES>() {
            Some((summed, &checksum))
                if summed.len() > MAGIC_BYTES
                    && crc32fast::hash(summed) == u32::from_le_bytes(checksum) =>
            {
                Ok(version)
            }
            _ => Err(self.damage(Cause::Checksum)),
        }
    }

    /// Reads a file, and has `parse` make sense of its bytes.
    pub(crate) fn open<T>(
        self,
        path: &Path,
        parse: impl FnOnce(Vec<u8>) -> Result<T, Damage>,
    ) -> Result<T, FileError> {
        let unreadable = |error| FileError::Unreadable(self, path.into(), error);
        let damaged = |damage| FileError::Damaged(path.into(), damage);
        // A device or a pipe may never end.
        if !fs::metadata(path).map_err(unreadable)?.is_file() {
            return Err(damaged(self.damage(Cause::OtherKind)));
        }
        parse(fs::read(path).map_err(unreadable)?).map_err(damaged)
    }
}

/// What lies within the frame of a file that has passed [`FileKind::check`].
pub(crate) fn contents(bytes: &[u8]) -> &[u8] {
    &bytes[MAGIC_BYTES + 1..bytes.len() - CHECKSUM_BYTES]
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let make = match self.kind {
            FileKind::Book => "build",
            FileKind::Network => "train",
        };
        match self.cause {
            Cause::OtherKind => write!(f, "it is not a Fourcast {}", self.kind),
            Cause::Version(version) => write!(
                f,
                "it has format version {version}, and the newest that this release reads is {}; upgrade Fourcast",
                self.kind.newest_version()
            ),
            Cause::Checksum => write!(
                f,
                "it is damaged (its checksum does not match); copy or {make} it again"
            ),
            Cause::Contents => write!(
                f,
                "it is damaged (its contents break the format); {make} it again"
            ),
        }
    }
}

impl std::error::Error for Damage {}

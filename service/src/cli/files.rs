//! The file that a long command writes, perhaps again and again.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fourcast_engine::file::{Cause, FileError};

use super::Failure;

// The files beside an output that a command may overwrite and remove. No user would give these names.
const LOCK_SUFFIX: &str = ".fourcast-lock";
const TEMPORARY_SUFFIX: &str = ".fourcast-new";

/// Keeps every other command from writing a file, until it is dropped or the process ends.
pub struct OutputLock {
    path: PathBuf,
    _locked: File,
}

impl OutputLock {
    /// Fails at once if another command has the lock, or if the output's folder cannot be written.
    pub fn take(output: &Path) -> Result<Self, Failure> {
        let path = with_suffix(output, LOCK_SUFFIX);
        let unwritable = |error| cannot_write(output, error);
        loop {
            let file = File::options().append(true).create(true).open(&path);
            let file = file.map_err(unwritable)?;
            match file.try_lock() {
                Ok(()) => {}
                Err(TryLockError::Error(error)) => return Err(unwritable(error)),
                Err(TryLockError::WouldBlock) => {
                    return Err(format!(
                        "another command is writing {}; wait for it or choose another --output",
                        output.display()
                    )
                    .into());
                }
            }
            // The last holder may have removed the file since it was opened, and a lock on that keeps nobody out.
            if is_at(&file, &path) {
                return Ok(Self {
                    path,
                    _locked: file,
                });
            }
        }
    }
}

impl Drop for OutputLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    let inode = |metadata: fs::Metadata| metadata.ino();
    file.metadata().map(inode).ok() == fs::metadata(path).map(inode).ok()
}

#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}

/// Whether writing to the path would replace something. An empty file, such as `mktemp` makes, holds nothing.
pub fn is_occupied(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|found| !found.is_file() || found.len() > 0)
}

/// Replaces the file in one step, so that a kill never leaves half of it. The caller holds an [`OutputLock`], and has
/// seen that nothing is lost.
pub fn save(bytes: &[u8], path: &Path) -> Result<(), Failure> {
    let temporary = with_suffix(path, TEMPORARY_SUFFIX);
    let written = File::create(&temporary).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&temporary, path)
    });
    written.map_err(|error| {
        let _ = fs::remove_file(&temporary);
        cannot_write(path, error)
    })
}

/// The failure for an output that holds something which the command would lose.
pub fn will_not_replace(path: &Path, cause: impl std::fmt::Display) -> Failure {
    let path = path.display();
    format!("will not replace {path}: {cause}; remove it or choose another --output").into()
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}

fn cannot_write(path: &Path, error: io::Error) -> Failure {
    format!("cannot write {}: {error}", path.display()).into()
}

/// The failure for an output that does not open as the kind of file that the command writes.
pub fn refuse_output(error: FileError) -> Failure {
    match error {
        FileError::Damaged(path, damage) if damage.cause == Cause::OtherKind => {
            will_not_replace(&path, damage)
        }
        other => other.into(),
    }
}

//! Files that a long command writes again and again.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::Failure;

/// Replaces the file in one step, so that a kill never leaves half of it.
pub fn save(bytes: &[u8], path: &Path) -> Result<(), Failure> {
    let temporary = with_suffix(path, ".new");
    let written = File::create(&temporary).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&temporary, path)
    });
    Ok(written.map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}

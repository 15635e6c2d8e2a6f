//! `--locales`: a folder of Fluent files, each named for its language.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use fourcast_engine::coach::Languages;

/// The embedded languages, with the folder's laid over them.
pub fn load(folder: &Path) -> Result<Languages, String> {
    let refuse = |path: &Path, cause: &dyn Display| {
        format!("cannot use {} for --locales: {cause}", path.display())
    };
    let listing =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = listing.map_err(|error| refuse(folder, &error))?;
    // Hidden files are those of editors, archivers and mounted volumes.
    files.retain(|path| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("ftl"))
            && !tag(path).starts_with('.')
    });
    if files.is_empty() {
        return Err(refuse(folder, &"it has no file such as it.ftl"));
    }
    // A language comes before its regions, which build on it.
    files.sort_by_key(|path| tag(path).to_lowercase());
    let mut languages = Languages::embedded().clone();
    for path in files {
        let source = fs::read_to_string(&path).map_err(|error| refuse(&path, &error))?;
        languages
            .add(&tag(&path), &source)
            .map_err(|error| refuse(&path, &error))?;
    }
    Ok(languages)
}

fn tag(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

//! A book that is saved as it grows, so that a build can go on after a kill.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use fourcast_engine::book::{Book, BookEntry, Draft};
use fourcast_engine::{Position, Rules};

use super::publish;
use crate::cli::Failure;
use crate::cli::files::{save, with_suffix};

/// Progress is saved this often, or so that saving takes a fiftieth of the time if that is less often.
const SAVE_EVERY: Duration = Duration::from_secs(1);

pub struct Checkpoint {
    output: PathBuf,
    partial: PathBuf,
    /// With the time of the next save.
    draft: Mutex<(Draft, Instant)>,
}

impl Checkpoint {
    /// Takes in what earlier runs left. A book of one whole `layer` must not be mixed with one of another.
    pub fn open(output: &Path, rules: Rules, layer: Option<u8>) -> Result<Self, Failure> {
        let mut draft = Draft::new(rules, layer.unwrap_or(0))?;
        let partial = with_suffix(output, ".partial");
        for path in [output, &partial].into_iter().filter(|path| path.exists()) {
            let book = Book::open(path)?;
            if book.rules() != rules || layer.is_some_and(|layer| layer != book.layer()) {
                let path = path.display();
                return Err(format!(
                    "{path} is for other rules or another ply; remove it or choose another --output"
                )
                .into());
            }
            draft.absorb(&book)?;
        }
        // A path that cannot be written should fail now, not after the first proofs.
        save(draft.to_book().as_bytes(), &partial)?;
        Ok(Self {
            output: output.into(),
            partial,
            draft: Mutex::new((draft, Instant::now())),
        })
    }

    pub fn book(&self) -> Book {
        self.lock().0.to_book()
    }

    /// Adds entries that belong together: a save has all of them or none.
    pub fn add(
        &self,
        entries: impl IntoIterator<Item = (Position, BookEntry)>,
    ) -> Result<(), Failure> {
        let (draft, due) = &mut *self.lock();
        for (position, entry) in entries {
            draft.add(&position, entry)?;
        }
        let now = Instant::now();
        if now >= *due {
            save(draft.to_book().as_bytes(), &self.partial)?;
            *due = now + SAVE_EVERY.max(50 * now.elapsed());
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), Failure> {
        publish(&mut self.lock().0, &self.output)?;
        Ok(fs::remove_file(&self.partial)?)
    }

    /// Removes the progress of a failed build if there is none, or it would stand in the way of the corrected command.
    pub fn abandon(&self) {
        if self.book().is_empty() {
            let _ = fs::remove_file(&self.partial);
        }
    }

    fn lock(&self) -> MutexGuard<'_, (Draft, Instant)> {
        self.draft.lock().expect("a panic here ends the command")
    }
}

//! A book that is saved as it grows, so that a build can go on after a kill.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use fourcast_engine::book::{Book, BookEntry};
use fourcast_engine::bookmaking::Draft;
use fourcast_engine::{Position, Rules};

use super::{open_output, publish};
use crate::cli::Failure;
use crate::cli::files::{OutputLock, save, with_suffix};

/// Progress is saved this often, unless saving is slow.
const SAVE_EVERY: Duration = Duration::from_secs(1);
/// The time between two saves is at least so many times what a save takes.
const WORK_PER_SAVE: u32 = 50;

pub struct Checkpoint {
    output: PathBuf,
    partial: PathBuf,
    state: Mutex<State>,
    _locks: [OutputLock; 2],
}

struct State {
    draft: Draft,
    next_save: Instant,
}

impl Checkpoint {
    /// Takes in what earlier runs left. A book of one whole `layer` must not be mixed with one of another.
    pub fn open(output: &Path, rules: Rules, layer: Option<u8>) -> Result<Self, Failure> {
        let mut draft = Draft::new(rules, layer.unwrap_or(0))?;
        let partial = with_suffix(output, ".partial");
        let locks = [OutputLock::take(output)?, OutputLock::take(&partial)?];
        for path in [output, &partial] {
            let Some(book) = open_output(path)? else {
                continue;
            };
            if book.rules() != rules || layer.is_some_and(|layer| layer != book.layer()) {
                let path = path.display();
                return Err(format!(
                    "{path} is for other rules or another ply; remove it or choose another --output"
                )
                .into());
            }
            draft
                .absorb(&book)
                .map_err(|error| format!("cannot go on from {}: {error}", path.display()))?;
        }
        // A path that cannot be written should fail now, not after the first proofs.
        save(draft.to_book().as_bytes(), &partial)?;
        Ok(Self {
            output: output.into(),
            partial,
            state: Mutex::new(State {
                draft,
                next_save: Instant::now(),
            }),
            _locks: locks,
        })
    }

    pub fn book(&self) -> Book {
        self.lock().draft.to_book()
    }

    /// Adds entries that belong together: a save has all of them or none.
    pub fn add(
        &self,
        entries: impl IntoIterator<Item = (Position, BookEntry)>,
    ) -> Result<(), Failure> {
        let State { draft, next_save } = &mut *self.lock();
        for (position, entry) in entries {
            draft.add(&position, entry)?;
        }
        let now = Instant::now();
        if now >= *next_save {
            save(draft.to_book().as_bytes(), &self.partial)?;
            *next_save = now + SAVE_EVERY.max(WORK_PER_SAVE * now.elapsed());
        }
        Ok(())
    }

    /// Works out the scores before the last layer, and writes the output.
    pub fn finish(self) -> Result<(), Failure> {
        let draft = &mut self.lock().draft;
        draft.back_up()?;
        publish(draft, &self.output)?;
        Ok(fs::remove_file(&self.partial)?)
    }

    /// Removes the partial file of a failed build if it holds nothing. It would stand in the way of the corrected command.
    pub fn abandon(&self) {
        if self.lock().draft.is_empty() {
            let _ = fs::remove_file(&self.partial);
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a panic here ends the command")
    }
}

//! The folder that `explain --svg` draws its steps into.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use gridsmith::Puzzle;
use gridsmith::logic::{Solver, Step};
use gridsmith_print::{Caption, step_svg};

use crate::destination::Destination;

/// Numbers puzzles as they arrive, so they must be explained one at a time.
pub(crate) struct Folder {
    path: PathBuf,
    puzzles: AtomicUsize,
}

impl Folder {
    pub(crate) fn create(path: &Path) -> Result<Folder> {
        fs::create_dir_all(path)
            .with_context(|| format!("cannot make the folder {}", path.display()))?;
        Ok(Folder { path: path.to_owned(), puzzles: AtomicUsize::new(0) })
    }

    pub(crate) fn next_puzzle(&self) -> Album<'_> {
        Album { folder: &self.path, puzzle: self.puzzles.fetch_add(1, Ordering::Relaxed) + 1 }
    }
}

/// The pictures of one puzzle.
pub(crate) struct Album<'a> {
    folder: &'a Path,
    puzzle: usize,
}

impl Album<'_> {
    pub(crate) fn draw(
        &self,
        puzzle: &Puzzle,
        solver: &Solver,
        step: &Step,
        number: usize,
    ) -> Result<()> {
        let file = self.folder.join(format!("puzzle-{}-step-{number:03}.svg", self.puzzle));
        Destination::new(&file)?.write(step_svg(puzzle, solver, step, Caption::Shown).as_bytes())
    }
}

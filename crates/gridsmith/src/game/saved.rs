//! The saved-game format. Whatever version 1 wrote must open for ever.

use serde::{Deserialize, Serialize};

use super::error::GameError;
use crate::{Candidate, Cell, Puzzle, Sign};

/// The version that is written, and the newest that is read.
pub(super) const VERSION: u64 = 1;

const FORMAT: &str = "gridsmith-game";

/// A game as it is saved: a puzzle and its moves.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SavedGame {
    format: String,
    version: u64,
    /// Empty until the player names the game.
    pub(super) name: String,
    /// The puzzle's line.
    pub(super) puzzle: String,
    /// The level of the puzzle as it was set, or null until it has been rated.
    pub(super) level: Option<String>,
    /// Whether the moves are typing in a puzzle, not yet solving one.
    pub(super) entering: bool,
    /// The time played.
    pub(super) seconds: u32,
    /// Whether an aid has ever placed a digit.
    pub(super) helped: bool,
    /// The number of moves at the checkpoint.
    pub(super) checkpoint: Option<usize>,
    /// How many of the last moves have been undone.
    pub(super) undone: usize,
    /// Each move is the edits that one undo takes back.
    pub(super) moves: Vec<Vec<Edit>>,
}

/// The smallest change to a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Edit {
    Place(Candidate),
    Blank(Cell),
    /// Writes a note.
    Note(Candidate),
    /// Rubs a note out.
    Unnote(Candidate),
    /// Rubs a note out, and keeps automatic filling from bringing it back.
    Strike(Candidate),
    Sign(Sign),
    Unsign(Sign),
}

impl SavedGame {
    pub(super) fn new(puzzle: &Puzzle, level: Option<String>) -> SavedGame {
        SavedGame {
            format: FORMAT.to_owned(),
            version: VERSION,
            name: String::new(),
            puzzle: puzzle.to_string(),
            level,
            entering: false,
            seconds: 0,
            helped: false,
            checkpoint: None,
            undone: 0,
            moves: Vec::new(),
        }
    }

    /// Whether `text` claims to be a saved game, even one that has been cut short.
    pub(super) fn is_claimed_by(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains(&format!("\"{FORMAT}\""))
    }

    pub(super) fn parse(text: &str) -> Result<SavedGame, GameError> {
        // The version is read alone first, since a newer file may differ in everything else.
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let damaged = |cause: serde_json::Error| GameError::Damaged(cause.to_string());
        let Header { version } = serde_json::from_str(text).map_err(damaged)?;
        if version > VERSION {
            return Err(GameError::Newer(version));
        }
        let saved: SavedGame = serde_json::from_str(text).map_err(damaged)?;
        if saved.format != FORMAT || saved.version == 0 {
            return Err(GameError::Damaged("it is not in Gridsmith's format".to_owned()));
        }
        Ok(saved)
    }
}

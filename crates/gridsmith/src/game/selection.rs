//! What the player has chosen, as against what they have played. None of it is undone or saved
//! with a game.

use serde::{Deserialize, Serialize};

use super::error::GameError;
use super::sheet::Sheet;
use crate::{Cell, Digit};

/// The aid that colours the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Aid {
    /// The cells that hold the selected digit.
    Highlight,
    /// The empty cells where the selected digit is valid.
    Cells,
    /// The cells with one valid digit; and only the target's valid digits can be pressed.
    Numbers,
}

/// The settings that bear on the rules of play.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Settings {
    pub(super) aid: Aid,
    /// Every valid digit shows as a note until it is struck out.
    pub(super) fill_notes: bool,
    /// A note goes when a placed digit rules it out.
    pub(super) clear_notes: bool,
    /// A key selects a digit, and each tap on a cell then places it.
    pub(super) digit_first: bool,
}

/// The page hands this back unread with the next command.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Selection {
    pub(super) target: Option<Cell>,
    /// The digit that the aids are about.
    pub(super) digit: Option<Digit>,
    /// The cell whose digit was placed last, until it is chosen again.
    pub(super) placed: Option<Cell>,
    /// The cells that were highlighted by holding them.
    pub(super) held: Vec<Cell>,
    /// Whether digits are written as notes.
    pub(super) noting: bool,
    /// Whether Cell Reset came last, which puts out even the highlights that need no selection.
    pub(super) reset: bool,
}

impl Selection {
    pub(super) fn check(&self, sheet: &Sheet) -> Result<(), GameError> {
        let mut cells = self.target.iter().chain(&self.placed).chain(&self.held);
        cells.try_for_each(|&cell| sheet.check_cell(cell))?;
        self.digit.map_or(Ok(()), |digit| sheet.check_digit(digit))
    }

    /// Whether the key of `digit` can be pressed.
    pub(super) fn allows(&self, digit: Digit, sheet: &Sheet, settings: Settings) -> bool {
        let narrowed = self.target.filter(|_| settings.aid == Aid::Numbers);
        narrowed.is_none_or(|target| sheet.valid_digits(target).contains(digit))
    }
}

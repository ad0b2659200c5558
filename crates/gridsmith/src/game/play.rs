//! What each tap and key does.

use serde::{Deserialize, Serialize};

use super::error::GameError;
use super::history::Game;
use super::selection::{Selection, Settings};
use super::view::View;
use crate::format::saved::{Edit, SavedGame};
use crate::{Candidate, Cell, Digit, Sign};

/// Something that the player does. None of these takes long.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Command {
    /// Changes nothing, but draws the view again.
    Look,
    /// A tap on a cell.
    Tap {
        cell: Cell,
    },
    /// Moves the target, or drops it, and never places a digit.
    Target {
        cell: Option<Cell>,
    },
    /// Turns one cell's highlight on or off.
    Hold {
        cell: Cell,
    },
    /// A tap on a digit key.
    Key {
        digit: Digit,
    },
    /// A digit from the keyboard; `shifted` swaps digits and notes.
    Type {
        digit: Digit,
        shifted: bool,
    },
    /// A digit of two figures from the keyboard, whose first figure was typed as a 1.
    Retype {
        digit: Digit,
        shifted: bool,
    },
    /// Blanks the target, which stays the target.
    Erase,
    /// The Cell Reset key.
    Reset,
    /// Switches between digits and notes.
    Notes,
    /// Turns the sign between two cells from none to `cell` > `neighbour`, to <, to none.
    Sign {
        cell: Cell,
        neighbour: Cell,
    },
    Undo,
    Redo,
    /// Sets the checkpoint here.
    Checkpoint,
    /// Goes to the checkpoint.
    Return,
    /// Undoes or redoes until this many moves have been made.
    GoTo {
        moves: usize,
    },
    /// Makes givens of what has been entered.
    Start,
    /// Makes the move that an aid has worked out.
    Apply {
        edits: Vec<Edit>,
    },
}

/// The outcome of a command.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Played {
    /// Null if the game is as it was.
    game: Option<SavedGame>,
    selection: Selection,
    view: View,
}

pub(super) fn play(
    saved: SavedGame,
    selection: Selection,
    settings: Settings,
    command: Command,
) -> Result<Played, GameError> {
    let game = Game::load(saved.clone())?;
    selection.check(game.sheet())?;
    let mut table = Table { game, selection: Selection { reset: false, ..selection }, settings };
    table.obey(command)?;
    let Table { game, selection, .. } = table;
    let view = View::new(&game, &selection, settings)?;
    Ok(Played { game: Some(game.into_saved()).filter(|game| *game != saved), selection, view })
}

struct Table {
    game: Game,
    selection: Selection,
    settings: Settings,
}

impl Table {
    fn obey(&mut self, command: Command) -> Result<(), GameError> {
        let made = self.game.moves_made();
        match command {
            Command::Look => {}
            Command::Tap { cell } => self.tap(cell)?,
            Command::Target { cell } => self.aim(cell)?,
            Command::Hold { cell } => self.hold(cell)?,
            Command::Key { digit } if self.settings.digit_first => self.toggle_digit(digit)?,
            Command::Key { digit } => self.press(digit, self.selection.noting)?,
            Command::Type { digit, shifted } => {
                self.press(digit, self.selection.noting != shifted)?;
            }
            Command::Retype { digit, shifted } => {
                self.take_back_typed_one();
                self.obey(Command::Type { digit, shifted })?;
            }
            Command::Erase => self.erase()?,
            Command::Reset => {
                self.erase()?;
                let noting = self.selection.noting;
                self.selection = Selection { noting, reset: true, ..Selection::default() };
            }
            Command::Notes => self.selection.noting = !self.selection.noting,
            Command::Sign { cell, neighbour } => self.turn_sign(Sign::new(cell, neighbour))?,
            Command::Undo => self.go_to(made.saturating_sub(1)),
            Command::Redo => self.go_to(made + 1),
            Command::Checkpoint => self.game.set_checkpoint(),
            Command::Return => self.go_to(self.game.saved().checkpoint.unwrap_or(made)),
            Command::GoTo { moves } => self.go_to(moves),
            Command::Start => {
                self.game.start()?;
                self.selection = Selection::default();
            }
            Command::Apply { edits } => self.accept_help(edits)?,
        }
        Ok(())
    }

    fn aim(&mut self, cell: Option<Cell>) -> Result<(), GameError> {
        self.selection.target = cell;
        let Some(cell) = cell else { return Ok(()) };
        self.game.sheet().check_cell(cell)?;
        self.selection.placed = self.selection.placed.filter(|&placed| placed != cell);
        if !self.settings.digit_first {
            self.selection.digit = self.game.sheet().board().get(cell).or(self.selection.digit);
        }
        Ok(())
    }

    fn tap(&mut self, cell: Cell) -> Result<(), GameError> {
        self.aim(Some(cell))?;
        let in_hand = self.selection.digit.filter(|_| self.settings.digit_first);
        match in_hand.filter(|_| self.writable_target().is_some()) {
            Some(digit) if self.game.sheet().board().get(cell) == Some(digit) => self.erase(),
            Some(digit) => self.press(digit, self.selection.noting),
            None => Ok(()),
        }
    }

    fn hold(&mut self, cell: Cell) -> Result<(), GameError> {
        self.game.sheet().check_cell(cell)?;
        let Selection { target, held, .. } = &mut self.selection;
        if held.contains(&cell) {
            held.retain(|&other| other != cell);
        } else {
            held.push(cell);
            // The target's colour would hide the highlight.
            *target = target.filter(|&target| target != cell);
        }
        Ok(())
    }

    fn select_digit(&mut self, digit: Option<Digit>) {
        self.selection.digit = digit;
        self.selection.target = None;
        self.selection.placed = None;
    }

    fn toggle_digit(&mut self, digit: Digit) -> Result<(), GameError> {
        self.game.sheet().check_digit(digit)?;
        self.select_digit((self.selection.digit != Some(digit)).then_some(digit));
        Ok(())
    }

    fn writable_target(&self) -> Option<Cell> {
        self.selection.target.filter(|&cell| !self.game.sheet().is_given(cell))
    }

    fn press(&mut self, digit: Digit, as_note: bool) -> Result<(), GameError> {
        self.game.sheet().check_digit(digit)?;
        let allowed = self.selection.allows(digit, self.game.sheet(), self.settings);
        match self.writable_target() {
            None => self.select_digit(Some(digit)),
            Some(_) if !allowed => {}
            Some(cell) if as_note && !self.game.saved().entering => {
                self.toggle_note(Candidate::new(cell, digit))?;
            }
            Some(cell) => self.place(Candidate::new(cell, digit))?,
        }
        Ok(())
    }

    fn take_back_typed_one(&mut self) {
        let Some(before) = self.game.moves_made().checked_sub(1) else { return };
        if let [Edit::Place(at) | Edit::Note(at) | Edit::Unnote(at) | Edit::Strike(at)] =
            self.game.saved().moves[before][..]
            && (Some(at.cell), at.digit.get()) == (self.selection.target, 1)
        {
            self.go_to(before);
        }
    }

    fn place(&mut self, placement: Candidate) -> Result<(), GameError> {
        self.selection.digit = Some(placement.digit);
        self.selection.placed = Some(placement.cell);
        if self.game.sheet().board().get(placement.cell) == Some(placement.digit) {
            return Ok(());
        }
        self.game.make_move(vec![Edit::Place(placement)])
    }

    fn toggle_note(&mut self, note: Candidate) -> Result<(), GameError> {
        let sheet = self.game.sheet();
        if sheet.board().get(note.cell).is_some() {
            return Ok(());
        }
        let edit = match sheet.notes(note.cell, self.settings).contains(note.digit) {
            false => Edit::Note(note),
            true if sheet.fills_notes(self.settings) => Edit::Strike(note),
            true => Edit::Unnote(note),
        };
        self.game.make_move(vec![edit])
    }

    /// Takes out the target's digit, or failing that the notes that the player wrote there.
    fn erase(&mut self) -> Result<(), GameError> {
        let Some(cell) = self.writable_target() else { return Ok(()) };
        self.selection.placed = None;
        let sheet = self.game.sheet();
        let edits = match sheet.board().get(cell) {
            Some(_) => vec![Edit::Blank(cell)],
            None => {
                let written = sheet.written_notes(cell).iter();
                written.map(|digit| Edit::Unnote(Candidate::new(cell, digit))).collect()
            }
        };
        self.game.make_move(edits)
    }

    fn turn_sign(&mut self, sign: Sign) -> Result<(), GameError> {
        let signs = self.game.sheet().signs();
        let edit = if signs.contains(&sign) {
            Edit::Sign(sign.reversed())
        } else if signs.contains(&sign.reversed()) {
            Edit::Unsign(sign)
        } else {
            Edit::Sign(sign)
        };
        self.game.make_move(vec![edit])
    }

    fn go_to(&mut self, moves: usize) {
        self.selection.placed = None;
        self.game.go_to(moves);
    }

    fn accept_help(&mut self, edits: Vec<Edit>) -> Result<(), GameError> {
        self.select_digit(None);
        if let [Edit::Place(placement)] = edits[..] {
            self.selection.placed = Some(placement.cell);
        }
        self.game.accept_help(edits)
    }
}

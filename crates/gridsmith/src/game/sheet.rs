//! What is on the board after some moves: digits, signs and notes.

use super::error::GameError;
use super::selection::Settings;
use crate::format::saved::Edit;
use crate::grid::CellMap;
use crate::{Board, Candidate, Cell, Digit, DigitSet, Kind, Puzzle, PuzzleError, Shape, Sign};

/// The side of the largest board that fits a screen.
pub(super) const LARGEST_PLAYED: usize = 16;

/// What the player has done to one cell's notes.
///
/// Automatic filling and clearing never change these. They only decide what shows, which is why
/// correcting a wrong digit brings back the notes that it cleared.
#[derive(Debug, Clone, Copy, Default)]
struct Marks {
    written: DigitSet,
    /// Written although a rule was against them already, so clearing leaves them alone.
    insisted: DigitSet,
    struck: DigitSet,
}

#[derive(Debug, Clone)]
pub(super) struct Sheet {
    puzzle: Puzzle,
    board: Board,
    signs: Vec<Sign>,
    marks: CellMap<Marks>,
}

impl Sheet {
    pub(super) fn new(puzzle: Puzzle) -> Result<Sheet, GameError> {
        if puzzle.size() > LARGEST_PLAYED {
            return Err(GameError::TooLarge(puzzle.size()));
        }
        let marks = CellMap::filled(puzzle.size(), Marks::default());
        Ok(Sheet { board: puzzle.givens().clone(), signs: puzzle.signs().to_vec(), marks, puzzle })
    }

    /// The same puzzle with no move made.
    pub(super) fn rewind(&mut self) {
        self.board.clone_from(self.puzzle.givens());
        self.signs = self.puzzle.signs().to_vec();
        self.marks = CellMap::filled(self.puzzle.size(), Marks::default());
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(super) fn shape(&self) -> Shape {
        self.puzzle.shape()
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn signs(&self) -> &[Sign] {
        &self.signs
    }

    pub(super) fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens().get(cell).is_some()
    }

    pub(super) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape().cells().filter(|&cell| self.board.get(cell).is_none())
    }

    /// The board as a puzzle of its own, with every digit on it a given.
    pub(super) fn position(&self) -> Result<Puzzle, PuzzleError> {
        self.puzzle.with_givens(self.board.clone())?.with_signs(self.signs.iter().copied())
    }

    /// The digits that would break no rule in `cell`, in place of what it holds now.
    pub(super) fn valid_digits(&self, cell: Cell) -> DigitSet {
        let shape = self.shape();
        let peers = shape.units_of(cell).flat_map(|unit| shape.cells_of(unit));
        let taken = peers.filter(|&peer| peer != cell).filter_map(|peer| self.board.get(peer));
        let mut valid = self.puzzle.allowed(cell) - taken.collect();
        for sign in &self.signs {
            match (self.board.get(sign.greater), self.board.get(sign.less)) {
                (_, Some(less)) if sign.greater == cell => {
                    valid -= DigitSet::up_to(less.get().into());
                }
                (Some(greater), _) if sign.less == cell => {
                    valid &= DigitSet::up_to(greater.index());
                }
                _ => {}
            }
        }
        valid
    }

    /// The notes that show in `cell`.
    pub(super) fn notes(&self, cell: Cell, settings: Settings) -> DigitSet {
        let Marks { written, insisted, struck } = self.marks[cell];
        if self.board.get(cell).is_some() {
            DigitSet::EMPTY
        } else if self.fills_notes(settings) {
            (self.valid_digits(cell) - struck) | insisted
        } else if settings.clear_notes && !written.is_empty() {
            (self.valid_digits(cell) & written) | insisted
        } else {
            written
        }
    }

    /// The notes that the player has written in `cell`, whether or not they show.
    pub(super) fn written_notes(&self, cell: Cell) -> DigitSet {
        self.marks[cell].written
    }

    /// The notes of an empty cell, or `None` if the player has not begun any there.
    pub(super) fn own_notes(&self, cell: Cell, settings: Settings) -> Option<DigitSet> {
        let notes = self.notes(cell, settings);
        let all_struck = self.fills_notes(settings) && !self.marks[cell].struck.is_empty();
        (!notes.is_empty() || all_struck).then_some(notes)
    }

    /// A puzzle that comes with candidates cannot be solved without seeing them.
    pub(super) fn fills_notes(&self, settings: Settings) -> bool {
        settings.fill_notes || self.puzzle.has_candidates()
    }

    pub(super) fn check_cell(&self, cell: Cell) -> Result<(), GameError> {
        let size = self.puzzle.size();
        let off_board = PuzzleError::CellOffBoard { cell, size };
        if cell.is_within(size) { Ok(()) } else { Err(off_board.into()) }
    }

    pub(super) fn check_digit(&self, digit: Digit) -> Result<(), GameError> {
        if digit.index() < self.puzzle.size() { Ok(()) } else { Err(GameError::NoSuchDigit(digit)) }
    }

    /// Whether `edit` may ever be made to this puzzle.
    pub(super) fn check_edit(&self, edit: Edit, entering: bool) -> Result<(), GameError> {
        match edit {
            Edit::Blank(cell) if self.is_given(cell) => Err(GameError::Given(cell)),
            Edit::Blank(cell) => self.check_cell(cell),
            Edit::Place(at) | Edit::Note(at) | Edit::Unnote(at) | Edit::Strike(at) => {
                self.check_edit(Edit::Blank(at.cell), entering)?;
                self.check_digit(at.digit)
            }
            Edit::Sign(sign) | Edit::Unsign(sign) => {
                if !entering || self.puzzle.kind() != Kind::Futoshiki {
                    return Err(GameError::FixedSigns);
                }
                Ok(sign.validate(self.puzzle.size())?)
            }
        }
    }

    /// Makes an edit that has passed [`Sheet::check_edit`].
    pub(super) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Note(Candidate { cell, digit }) => {
                let invalid = DigitSet::only(digit) - self.valid_digits(cell);
                let marks = &mut self.marks[cell];
                marks.written.insert(digit);
                marks.insisted |= invalid;
                marks.struck.remove(digit);
            }
            Edit::Unnote(Candidate { cell, digit }) => {
                self.marks[cell].written.remove(digit);
                self.marks[cell].insisted.remove(digit);
            }
            Edit::Strike(note) => {
                self.apply(Edit::Unnote(note));
                self.marks[note.cell].struck.insert(note.digit);
            }
            _ => edit.apply(&mut self.board, &mut self.signs).expect("the edit has been checked"),
        }
    }
}

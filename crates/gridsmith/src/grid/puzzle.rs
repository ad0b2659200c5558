//! A well-formed puzzle.

use super::{
    Board, Candidate, Cell, CellMap, DigitSet, Kind, MAX_SOLVED_SIZE, PuzzleError, Shape, Sign,
};

/// A shape, its givens and its further constraints: signs, and limits on a cell's candidates.
///
/// A puzzle is always well formed, but its givens may clash, and it may have any number of
/// solutions. It parses from text in any format that is read, and prints as one line.
///
/// ```
/// use gridsmith::{Cell, Puzzle, Shape, Sign};
///
/// let puzzle = Puzzle::empty(Shape::futoshiki(4)?)
///     .with_signs([Sign::new(Cell::new(1, 1), Cell::new(1, 2))])?;
/// assert_eq!(puzzle.signs().len(), 1);
/// # Ok::<(), gridsmith::PuzzleError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    shape: Shape,
    givens: Board,
    /// Sorted, without repeats.
    signs: Vec<Sign>,
    /// `None` where nothing is ruled out, so that equal puzzles compare equal.
    candidates: Option<CellMap<DigitSet>>,
}

impl Puzzle {
    /// A puzzle with no givens and no signs.
    pub fn empty(shape: Shape) -> Puzzle {
        Puzzle { shape, givens: Board::empty(shape.size()), signs: Vec::new(), candidates: None }
    }

    /// A puzzle with these givens.
    pub fn new(shape: Shape, givens: Board) -> Result<Puzzle, PuzzleError> {
        if givens.size() != shape.size() {
            let found = givens.digits().len();
            return Err(PuzzleError::CellCount { found, expected: shape.cell_count() });
        }
        Ok(Puzzle { shape, givens, signs: Vec::new(), candidates: None })
    }

    /// The same puzzle with `signs` in place of its own. A repeated sign counts once.
    pub fn with_signs(
        mut self,
        signs: impl IntoIterator<Item = Sign>,
    ) -> Result<Puzzle, PuzzleError> {
        self.signs = signs.into_iter().collect();
        if self.kind() == Kind::Sudoku && !self.signs.is_empty() {
            return Err(PuzzleError::SignsInSudoku);
        }
        self.signs.iter().try_for_each(|sign| sign.validate(self.size()))?;
        self.signs.sort_unstable();
        self.signs.dedup();
        match self.signs.iter().find(|sign| self.has_sign(sign.reversed())) {
            Some(sign) => Err(PuzzleError::SignBothWays(sign.greater, sign.less)),
            None => Ok(self),
        }
    }

    /// The same puzzle with each empty cell limited to the digits that `allowed` gives for it,
    /// as in a pencil-mark grid or a Sukaku.
    pub fn with_candidates(
        mut self,
        mut allowed: impl FnMut(Cell) -> DigitSet,
    ) -> Result<Puzzle, PuzzleError> {
        if self.size() > MAX_SOLVED_SIZE {
            return Err(PuzzleError::TooLargeForCandidates);
        }
        let all = DigitSet::up_to(self.size());
        let candidates = CellMap::from_fn(self.size(), |cell| match self.givens.get(cell) {
            Some(_) => all,
            None => allowed(cell) & all,
        });
        self.candidates = candidates.values().iter().any(|&set| set != all).then_some(candidates);
        Ok(self)
    }

    /// The same puzzle with `givens` in place of its own: a position part of the way through, say.
    pub fn with_givens(&self, givens: Board) -> Result<Puzzle, PuzzleError> {
        let puzzle = Puzzle { signs: self.signs.clone(), ..Puzzle::new(self.shape, givens)? };
        match &self.candidates {
            Some(candidates) => puzzle.with_candidates(|cell| candidates[cell]),
            None => Ok(puzzle),
        }
    }

    /// The size and the units.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    /// Sudoku or Futoshiki.
    pub fn kind(&self) -> Kind {
        self.shape.kind()
    }

    /// The digits that are on the board from the start.
    pub fn givens(&self) -> &Board {
        &self.givens
    }

    /// The signs, ordered by their greater cell.
    pub fn signs(&self) -> &[Sign] {
        &self.signs
    }

    /// Whether [`Puzzle::with_candidates`] has ruled anything out.
    pub fn has_candidates(&self) -> bool {
        self.candidates.is_some()
    }

    /// The digits that [`Puzzle::with_candidates`] left to `cell`, or `None` if it has no limit.
    pub fn candidates(&self, cell: Cell) -> Option<DigitSet> {
        let allowed = *self.candidates.as_ref()?.get(cell)?;
        (allowed != DigitSet::up_to(self.size())).then_some(allowed)
    }

    /// What `cell` may hold before any rule is applied. For boards small enough to solve.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        match self.givens.get(cell) {
            Some(given) => DigitSet::only(given),
            None => self.candidates(cell).unwrap_or(DigitSet::up_to(self.size())),
        }
    }

    /// [`Puzzle::allowed`] for every cell, in reading order.
    pub(crate) fn all_allowed(&self) -> Vec<DigitSet> {
        let mut allowed = match &self.candidates {
            Some(candidates) => candidates.values().to_vec(),
            None => vec![DigitSet::up_to(self.size()); self.shape.cell_count()],
        };
        for (digits, given) in allowed.iter_mut().zip(self.givens.digits()) {
            *digits = given.map_or(*digits, DigitSet::only);
        }
        allowed
    }

    /// Takes `candidate` from an empty cell of a board that is small enough to solve.
    pub(crate) fn rule_out(&mut self, candidate: Candidate) {
        let (size, all) = (self.size(), DigitSet::up_to(self.size()));
        let candidates = self.candidates.get_or_insert_with(|| CellMap::filled(size, all));
        candidates[candidate.cell].remove(candidate.digit);
    }

    /// Adds a valid sign between two cells that have none.
    pub(crate) fn add_sign(&mut self, sign: Sign) {
        self.signs.insert(self.signs.partition_point(|&own| own < sign), sign);
    }

    pub(crate) fn remove_given(&mut self, cell: Cell) {
        self.givens.put(cell, None);
    }

    pub(crate) fn remove_sign(&mut self, sign: Sign) {
        self.signs.retain(|&own| own != sign);
    }

    pub(crate) fn has_sign(&self, sign: Sign) -> bool {
        self.signs.binary_search(&sign).is_ok()
    }
}

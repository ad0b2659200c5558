//! Patterns that the clues can follow.

use std::fmt;
use std::str::FromStr;

use crate::grid::Cell;
use crate::words::{list, same_name};

/// How the places of the clues mirror each other. It prints as its name, and parses from it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// They do not.
    #[default]
    None,
    /// By a half turn, as in most newspapers.
    Rotational,
    /// Left to right.
    Mirror,
    /// Across the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry. Later releases may add some.
    pub const ALL: &[Symmetry] =
        &[Symmetry::None, Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal];

    /// The name, such as "rotational".
    pub fn name(self) -> &'static str {
        match self {
            Symmetry::None => "none",
            Symmetry::Rotational => "rotational",
            Symmetry::Mirror => "mirror",
            Symmetry::Diagonal => "diagonal",
        }
    }

    /// The partner of `cell` on a board of `size`, which may be the cell itself.
    pub(super) fn image(self, cell: Cell, size: usize) -> Cell {
        let (down, across) = (cell.row() - 1, cell.column() - 1);
        match self {
            Symmetry::None => cell,
            Symmetry::Rotational => Cell::at(size - 1 - down, size - 1 - across),
            Symmetry::Mirror => Cell::at(down, size - 1 - across),
            Symmetry::Diagonal => Cell::at(across, down),
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not a [`Symmetry`]'s.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no symmetry called {0:?}; choose {names}", names = list(Symmetry::ALL, "or"))]
pub struct UnknownSymmetry(String);

impl FromStr for Symmetry {
    type Err = UnknownSymmetry;

    fn from_str(name: &str) -> Result<Symmetry, UnknownSymmetry> {
        let found = Symmetry::ALL.iter().find(|symmetry| same_name(symmetry.name(), name));
        found.copied().ok_or_else(|| UnknownSymmetry(name.to_owned()))
    }
}

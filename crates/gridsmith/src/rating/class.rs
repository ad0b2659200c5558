//! A level, or the reason why a board has none.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Level;

/// What a board is, as far as rating goes. It prints as the name of its level or class.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Class {
    /// It has one solution, and an empty cell.
    Rated(Level),
    /// It has no empty cell and no clash.
    Solved,
    /// It has no solution.
    Invalid,
    /// It has multiple solutions.
    Multiple,
    /// It is clear, or not yet rated.
    #[default]
    Undefined,
}

impl Class {
    /// The level, if there is one.
    pub fn level(self) -> Option<Level> {
        match self {
            Class::Rated(level) => Some(level),
            _ => None,
        }
    }

    /// The name, such as "Easy" or "Multiple solutions".
    pub fn name(self) -> &'static str {
        match self {
            Class::Rated(level) => level.name(),
            Class::Solved => "Solved",
            Class::Invalid => "Invalid",
            Class::Multiple => "Multiple solutions",
            Class::Undefined => "Undefined",
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Class {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

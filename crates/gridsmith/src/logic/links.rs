//! The families of links that chains are made of.

/// Which links a chain may use. A weak link leads from true to false, a strong link back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// Those between places of the same digit.
    OneDigit,
    /// Strong links only within cells.
    TwoDigitCells,
    /// Every kind, also across signs.
    All,
}

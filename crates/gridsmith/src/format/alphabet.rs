//! The symbols that stand for digits on a large board.

use crate::Digit;

/// How a text spelled its digits: as numbers, or with one symbol each, such as `0`-`F` or `A`-`P`.
///
/// ```
/// use gridsmith::Digit;
/// use gridsmith::format::Alphabet;
///
/// assert_eq!(Alphabet::NUMBERS.symbol(Digit::new(16).unwrap()), "16");
/// assert_eq!(Alphabet::NUMBERS.width(16), 2);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Alphabet {
    /// In rising order; empty for numbers.
    symbols: &'static str,
    lower_case: bool,
}

impl Alphabet {
    /// Decimal numbers from 1.
    pub const NUMBERS: Alphabet = Alphabet::of("");
    pub(super) const FROM_ONE: Alphabet = Alphabet::of("123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    pub(super) const FROM_ZERO: Alphabet = Alphabet::of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    pub(super) const LETTERS: Alphabet = Alphabet::of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

    const fn of(symbols: &'static str) -> Alphabet {
        Alphabet { symbols, lower_case: false }
    }

    pub(super) fn in_lower_case(self, lower_case: bool) -> Alphabet {
        Alphabet { lower_case, ..self }
    }

    /// How `digit` is written. A digit beyond the last symbol is written as a number.
    pub fn symbol(self, digit: Digit) -> String {
        match self.symbols.get(digit.index()..=digit.index()) {
            Some(symbol) if self.lower_case => symbol.to_ascii_lowercase(),
            Some(symbol) => symbol.to_owned(),
            None => digit.to_string(),
        }
    }

    /// The number of characters in the widest symbol of a board of `size`.
    pub fn width(self, size: usize) -> usize {
        if size <= self.symbols.len() { 1 } else { size.to_string().len() }
    }

    /// The value of `symbol` in either case, from 1.
    pub(super) fn value(self, symbol: char) -> Option<usize> {
        self.symbols.find(symbol.to_ascii_uppercase()).map(|index| index + 1)
    }
}

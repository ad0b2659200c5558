//! Faults that point into the text being parsed.

use crate::format::ReadError;
use crate::format::error::Cause;

/// A cause, and the slice of the text at which it lies. Whoever holds the text finds the place.
pub(super) struct Fault<'a> {
    pub(super) at: &'a str,
    pub(super) cause: Box<Cause>,
}

pub(super) type Parsed<'a, T> = Result<T, Fault<'a>>;

impl<'a> Fault<'a> {
    pub(super) fn new(at: &'a str, cause: impl Into<Cause>) -> Fault<'a> {
        Fault { at, cause: Box::new(cause.into()) }
    }

    /// The same fault at `at`, for one that was found in a decoded copy of that text.
    pub(super) fn moved_to(self, at: &str) -> Fault<'_> {
        Fault { at, cause: self.cause }
    }

    /// The error for this fault in `text`, whose first line has the number `first`.
    pub(super) fn within(self, text: &str, first: usize) -> ReadError {
        let (before, after) = text.split_at(offset(text, self.at).unwrap_or(0));
        let number = first + before.matches('\n').count();
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        ReadError::new(number, before, after, *self.cause)
    }
}

/// Gives any cause a place.
pub(super) trait At<T> {
    fn at(self, at: &str) -> Parsed<'_, T>;
}

impl<T, E: Into<Cause>> At<T> for Result<T, E> {
    fn at(self, at: &str) -> Parsed<'_, T> {
        self.map_err(|cause| Fault::new(at, cause))
    }
}

/// Where `part` starts, if it is a slice of `text`.
pub(super) fn offset(text: &str, part: &str) -> Option<usize> {
    part.as_ptr().addr().checked_sub(text.as_ptr().addr()).filter(|&at| text.is_char_boundary(at))
}

/// The empty slice just after `text`.
pub(super) fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

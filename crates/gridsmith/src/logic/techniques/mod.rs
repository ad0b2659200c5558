//! The finders: one file for each technique or family, with its evidence and its wording.

pub(super) mod singles;

//! The finders: one file for each technique or family, with its evidence and its wording.

pub(super) mod fish;
pub(super) mod locked;
pub(super) mod sign_bounds;
pub(super) mod sign_extreme;
pub(super) mod sign_fork;
pub(super) mod sign_run;
pub(super) mod singles;
pub(super) mod subsets;
mod tight;
pub(super) mod trial;
pub(super) mod wings;

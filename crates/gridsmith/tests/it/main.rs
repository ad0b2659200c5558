//! Tests of the engine through its public API.

mod boards;
mod check;
mod game;
mod format;
mod generate;
mod logic;
mod naive;
mod rating;
mod search;
mod soundness;

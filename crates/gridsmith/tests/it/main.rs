//! Tests of the engine through its public API.

mod boards;
mod check;
mod game;
mod generate;
mod naive;
mod search;
mod soundness;

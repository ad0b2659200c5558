//! Tests of the engine through its public API.

mod boards;
mod check;
mod naive;
mod search;
mod soundness;

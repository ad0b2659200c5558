//! The rules of play, behind one function that every host of the game's page calls.
//!
//! A game is a puzzle plus moves, so undoing, saving and replaying are one mechanism. The engine
//! keeps nothing between calls: a request carries the game, and the answer carries it back with a
//! view to draw. Seeds and times come from the caller.

mod advice;
mod catalog;
mod drawing;
mod error;
mod example;
mod history;
mod play;
mod rate;
mod request;
mod saved;
mod selection;
mod sheet;
mod start;
#[cfg(test)]
mod typescript;
mod view;

use serde::Serialize;

use crate::Budget;
use error::GameError;

/// Answers one request from the game's page. Both are JSON.
///
/// The answer is `{"ok": …}`, or `{"error": "…"}` with a sentence for the player. The saved-game
/// format is stable. The other fields belong to the page of the same release, whose
/// `protocol.d.ts` lists them.
///
/// ```
/// use gridsmith::{Budget, game};
///
/// let answer = game::respond(r#"{"type":"blank","kind":"sudoku","size":4}"#, Budget::UNLIMITED);
/// assert!(answer.starts_with(r#"{"ok":{"format":"gridsmith-game","version":1"#));
/// ```
pub fn respond(request: &str, budget: Budget) -> String {
    match serde_json::from_str(request) {
        Ok(request) => request::answer(request, budget),
        Err(cause) => reply::<()>(Err(GameError::Request(cause))),
    }
}

fn reply<T: Serialize>(result: Result<T, GameError>) -> String {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    enum Reply<T> {
        Ok(T),
        Error(String),
    }
    let reply = result.map_or_else(|error| Reply::Error(error.to_string()), Reply::Ok);
    serde_json::to_string(&reply).expect("answers have only text for keys")
}

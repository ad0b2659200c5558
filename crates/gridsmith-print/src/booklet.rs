//! A whole book from one request, for the hosts of the game. It is no part of the stable interface.

use gridsmith::{Budget, Puzzle};
use serde::Deserialize;

use crate::{Book, Entry, Paper, PerPage, PrintError};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Request {
    puzzles: Vec<String>,
    title: String,
    paper: Paper,
    per_page: PerPage,
    solutions: bool,
}

/// Makes the PDF book that a JSON `request` describes. Only `puzzles` is required.
///
/// ```
/// let request = r#"{"puzzles": ["2x2:d3b2a1_4e"], "title": "Week 3",
///                   "paper": "a5", "perPage": 2, "solutions": true}"#;
/// let pdf = gridsmith_print::booklet(request, gridsmith::Budget::UNLIMITED)?;
/// assert!(pdf.starts_with(b"%PDF"));
/// # Ok::<(), gridsmith_print::PrintError>(())
/// ```
pub fn booklet(request: &str, budget: Budget) -> Result<Vec<u8>, PrintError> {
    let request: Request = serde_json::from_str(request).map_err(unreadable)?;
    let book = Book::new(request.paper, request.per_page).with_title(&request.title)?;
    let entry = |line: &String| {
        let entry = Entry::new(line.parse::<Puzzle>().map_err(unreadable)?);
        let entry = if request.solutions { entry.with_solution(budget)? } else { entry };
        entry.with_level(budget)
    };
    let entries = request.puzzles.iter().zip(1..).map(|(line, number)| {
        entry(line).map_err(|cause| PrintError::InPuzzle { number, cause: Box::new(cause) })
    });
    book.to_pdf(&entries.collect::<Result<Vec<Entry>, PrintError>>()?)
}

fn unreadable(error: impl ToString) -> PrintError {
    PrintError::Unreadable(error.to_string())
}

//! The lines around puzzles: comments, titles and captions, and how they differ from bad lines.
//!
//! Any text may stand around a drawn grid or above a table. Among one-line puzzles each line must
//! give an answer, so only what looks like a heading or a caption is passed over there.

use std::collections::VecDeque;

use super::fault::Fault;
use super::input::{Line, Lines};
use super::{Item, dataset, line};
use crate::Kind;
use crate::format::ReadError;
use crate::format::error::Cause;
use crate::words::same_name;

/// After this many lines with no puzzle, the text is given up.
const MAX_HELD: usize = 1000;

/// No title is longer.
const LONGEST_TITLE: usize = 1000;

/// Words in a title that announce other rules.
const VARIANTS: &[(&str, &str)] = &[
    ("killer sudoku", "a Killer Sudoku"),
    ("jigsaw sudoku", "a Jigsaw Sudoku"),
    ("diagonal sudoku", "a diagonal Sudoku (Sudoku X)"),
    ("sudoku x", "a diagonal Sudoku (Sudoku X)"),
    ("x sudoku", "a diagonal Sudoku (Sudoku X)"),
    ("samurai sudoku", "a Samurai Sudoku"),
    ("hyper sudoku", "a Windoku"),
    ("windoku", "a Windoku"),
];

/// Parts of the sentences that qqwing prints among its puzzles.
const REMARKS: &[&str] = &[
    " generated in ",
    " solved in ",
    " to the puzzle",
    "Puzzle has no",
    "Puzzle is not",
    "Round: ",
];

/// A comment, or a line of Markdown's code fence.
pub(super) fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    let is_fence = (text.starts_with("```") || text.starts_with("~~~")) && text.len() < 24;
    text.starts_with('#') || text.starts_with("//") || is_fence
}

/// A line such as "Difficulty: Expert" or "Puzzle 2:", which is never a damaged puzzle.
pub(super) fn is_caption(text: &str) -> bool {
    let is_label = |(label, value): (&str, &str)| {
        label.starts_with(char::is_uppercase)
            && (value.is_empty() || value.starts_with(' '))
            && label.chars().all(|c| c.is_alphanumeric() || " /#".contains(c))
    };
    text.trim().split_once(':').is_some_and(is_label)
        || REMARKS.iter().any(|remark| text.contains(remark))
}

/// Whether `text` has a word in it, as no list of cells or signs has.
pub(super) fn has_word(text: &str) -> bool {
    let is_word = |word: &str| !word.is_ascii() || word.len() >= 3;
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// The words of a title in lower case, each between spaces.
fn words(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(" ".into(), |all, word| all + &word.to_lowercase() + " ")
}

fn is_heading(text: &str) -> bool {
    let text = text.trim();
    let starts_like_title =
        text.chars().find(|c| c.is_alphabetic()).is_some_and(|c| !c.is_lowercase());
    let is_header = text.contains([',', ';', '\t']) && !text.contains(", ")
        || dataset::PUZZLE_NAMES.iter().any(|name| same_name(text, name));
    has_word(text)
        && (starts_like_title && (text.contains(' ') || !text.is_ascii())
            || is_header
            || text.ends_with(':')
            || named_kind(&words(text)).is_some())
}

fn named_kind(words: &str) -> Option<Kind> {
    match (words.contains("sudoku"), words.contains("futoshiki") || words.contains(" unequal ")) {
        (true, _) => Some(Kind::Sudoku),
        (false, is_named) => is_named.then_some(Kind::Futoshiki),
    }
}

/// A line that no family took.
struct Held {
    error: ReadError,
    is_heading: bool,
    /// Set if it names other rules.
    refusal: Option<ReadError>,
}

/// The prose since the last puzzle. What it is depends on what follows.
#[derive(Default)]
pub(super) struct Prose {
    held: Vec<Held>,
    /// The letters of the heading above the first puzzle; "Grid 2" repeats "Grid 1".
    heading: Option<String>,
}

impl Prose {
    pub(super) fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    pub(super) fn forget(&mut self) {
        self.held.clear();
    }

    /// Takes a blank line or a comment.
    pub(super) fn pass(&mut self, line: &Line, input: &mut Lines) {
        input.skip(1);
        if !line.is_blank() && line.text().len() <= LONGEST_TITLE {
            input.titled = named_kind(&words(line.text())).or(input.titled);
        }
    }

    /// Takes a line that no family knows. Returns its error if it is surely a bad line.
    pub(super) fn hold(&mut self, line: &Line, input: &mut Lines) -> Option<ReadError> {
        self.pass(line, input);
        let text = line.text();
        let error = line.error(line::unknown(text));
        if text.len() > LONGEST_TITLE {
            return Some(error);
        }
        let letters = text.chars().filter(|c| c.is_alphabetic()).collect();
        let is_caption = is_caption(text) || self.heading.as_ref() == Some(&letters);
        if input.in_batch {
            return (!is_caption).then_some(error);
        }
        if self.held.len() == MAX_HELD {
            input.stop();
            return self.first_error();
        }
        let is_heading = is_heading(text);
        if is_heading {
            self.heading = Some(letters);
        }
        let words = words(text);
        let variant = VARIANTS.iter().find(|(name, _)| words.contains(&format!(" {name} ")));
        let refusal =
            variant.map(|(_, what)| line.error(Fault::new(text, Cause::unsupported(what))));
        self.held.push(Held { error, is_heading: is_heading || is_caption, refusal });
        None
    }

    /// Adds to `out` the errors of the held lines that were no titles, and then `item`.
    pub(super) fn settle(&mut self, mut item: Item, is_one_line: bool, out: &mut VecDeque<Item>) {
        for held in self.held.drain(..) {
            match (held.refusal, &mut item) {
                (Some(refusal), _) => item = Err(refusal),
                _ if is_one_line && !held.is_heading => out.push_back(Err(held.error)),
                (_, Ok(record)) if is_one_line && record.note.is_none() => {
                    record.note = Some(format!("line {} was taken as a title", held.error.line()));
                }
                _ => {}
            }
        }
        out.push_back(item);
    }

    /// The error of the first held line, which stands for them all when no puzzle follows.
    pub(super) fn first_error(&mut self) -> Option<ReadError> {
        self.held.drain(..).next().map(|held| held.error)
    }
}

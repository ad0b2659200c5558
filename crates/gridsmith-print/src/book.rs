//! Deals puzzles and their solutions out to pages.

use gridsmith::Kind;

use crate::board::Grid;
use crate::drawing::{Align, Drawing, Type, point};
use crate::font::{self, Weight};
use crate::page::{Page, Places};
use crate::paper::Tiling;
use crate::{Entry, Paper, PerPage, PrintError, pdf};

/// Solutions are only glanced at, so they may sit closer than puzzles.
const DENSEST: Tiling = Tiling { columns: 3, rows: 4 };

/// Solutions are packed as closely as leaves their digits this type size, in points.
const SOLUTION_TYPE: f32 = 7.0;

const SIGN_NOTE: &str = "Each sign points at the smaller number.";

/// The look of a book: its paper, its layout and its title.
///
/// The puzzles are numbered in order. The solutions of those entries that have one follow on
/// pages of their own. The same entries always give the same bytes.
#[derive(Debug, Clone, Default)]
pub struct Book {
    paper: Paper,
    per_page: PerPage,
    title: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Section {
    Puzzles,
    Solutions,
}

/// An entry and its number in the book.
type Numbered<'a> = (usize, &'a Entry);

/// What one page holds.
struct Sheet<'a> {
    section: Section,
    places: Places,
    entries: &'a [Numbered<'a>],
}

impl Book {
    /// A book without a title.
    pub fn new(paper: Paper, per_page: PerPage) -> Book {
        Book { paper, per_page, title: String::new() }
    }

    /// Puts `title` at the head of every page, if the font has its characters and it fits.
    pub fn with_title(mut self, title: &str) -> Result<Book, PrintError> {
        self.title = font::join_accents(title.trim_matches(' '));
        let face = Weight::Bold.face();
        if let Some(missing) = self.title.chars().find(|&typed| face.glyph(typed).is_none()) {
            return Err(PrintError::MissingCharacter(missing));
        }
        self.page().set_title(&self.title).ok_or(PrintError::TitleTooLong)?;
        Ok(self)
    }

    /// The size in points of the smallest digits of `entry`'s puzzle in this book. Below about
    /// 5 they are hard to read.
    pub fn smallest_type(&self, entry: &Entry) -> f32 {
        let grid = grid(self.page().places(self.per_page.tiling()), 0, entry);
        if entry.puzzle.has_candidates() { grid.candidate_size() } else { grid.digit_size() }
    }

    /// The book of `entries` as a PDF file.
    pub fn to_pdf(&self, entries: &[Entry]) -> Result<Vec<u8>, PrintError> {
        if entries.is_empty() {
            return Err(PrintError::NoPuzzles);
        }
        let puzzles: Vec<Numbered> = (1..).zip(entries).collect();
        let mut solved = puzzles.clone();
        solved.retain(|(_, entry)| entry.solution.is_some());

        let places = self.page().places(self.per_page.tiling());
        let sheets = puzzles
            .chunks(self.per_page.count())
            .map(|entries| Sheet { section: Section::Puzzles, places, entries })
            .chain(self.solution_sheets(&solved));
        let title = if self.title.is_empty() { default_title(entries) } else { &self.title };
        let pages = sheets.zip(1..).map(|(sheet, number)| self.draw(&sheet, title, number));
        Ok(pdf::document(title, self.paper.size(), pages))
    }

    /// Each page takes the closest tiling that keeps its digits legible, and is never more
    /// open than a page of puzzles.
    fn solution_sheets<'a>(&self, mut rest: &'a [Numbered<'a>]) -> Vec<Sheet<'a>> {
        let page = self.page();
        let closer = PerPage::ALL.iter().rev().take_while(|&&choice| choice != self.per_page);
        let tilings = [DENSEST].into_iter().chain(closer.map(|choice| choice.tiling()));
        let choices: Vec<Places> = tilings.map(|tiling| page.places(tiling)).collect();

        let mut sheets = Vec::new();
        while !rest.is_empty() {
            let legible = |&places: &Places| {
                let mut taken = rest.iter().take(places.tiling.count());
                taken.all(|(_, entry)| grid(places, 0, entry).digit_size() >= SOLUTION_TYPE)
            };
            let closest = choices.iter().copied().find(legible);
            let places = closest.unwrap_or_else(|| page.places(self.per_page.tiling()));
            let (entries, later) = rest.split_at(places.tiling.count().min(rest.len()));
            sheets.push(Sheet { section: Section::Solutions, places, entries });
            rest = later;
        }
        sheets
    }

    fn draw(&self, sheet: &Sheet, title: &str, number: usize) -> Drawing {
        let mut drawing = Drawing::default();
        let solutions = sheet.section == Section::Solutions;
        self.page().draw_head(&mut drawing, title, solutions.then_some("Solutions"));
        for (index, &(_, entry)) in sheet.entries.iter().enumerate() {
            draw_label(&mut drawing, sheet, index);
            let grid = grid(sheet.places, index, entry);
            match entry.solution.as_ref().filter(|_| solutions) {
                Some(solution) => grid.draw_solution(&mut drawing, &entry.puzzle, solution),
                None => grid.draw_puzzle(&mut drawing, &entry.puzzle),
            }
        }
        let has_signs = sheet.entries.iter().any(|(_, entry)| !entry.puzzle.signs().is_empty());
        self.page().draw_foot(&mut drawing, number, (has_signs && !solutions).then_some(SIGN_NOTE));
        drawing
    }

    fn page(&self) -> Page {
        Page::new(self.paper)
    }
}

fn grid(places: Places, index: usize, entry: &Entry) -> Grid {
    Grid::in_square(entry.puzzle.shape(), places.corner(index), places.side)
}

/// The number at the left above a board, and the level at the right.
fn draw_label(drawing: &mut Drawing, sheet: &Sheet, index: usize) {
    let Places { side, label_size, .. } = sheet.places;
    let (number, entry) = sheet.entries[index];
    let baseline = sheet.places.corner(index) - point(0.0, label_size * 0.65);
    drawing.text(Type::bold(label_size), baseline, format!("Puzzle {number}"));
    if let Some(class) = entry.class {
        let style = Type::regular(label_size).aligned(Align::Right);
        drawing.text(style, baseline + point(side, 0.0), class.to_string());
    }
}

fn default_title(entries: &[Entry]) -> &'static str {
    let has = |kind| entries.iter().any(|entry| entry.puzzle.kind() == kind);
    match (has(Kind::Sudoku), has(Kind::Futoshiki)) {
        (true, false) => "Sudoku",
        (false, true) => "Futoshiki",
        _ => "Sudoku and Futoshiki",
    }
}

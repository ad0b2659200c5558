//! One puzzle as a picture.

use crate::board::Grid;
use crate::drawing::{Drawing, Type, point};
use crate::svg::{self, Svg};
use crate::{Entry, PrintError};

const MARGIN: f32 = 16.0;
const TITLE: Type = Type::bold(22.0);

/// Draws `entry` as an SVG document: its puzzle, with its solution beside it if it has one,
/// under `title` unless that is empty.
///
/// The viewer supplies the font, so a title may be in any script.
pub fn puzzle_svg(entry: &Entry, title: &str) -> Result<String, PrintError> {
    if let Some(character) = title.chars().find(|&character| !svg::can_hold(character)) {
        return Err(PrintError::MissingCharacter(character));
    }
    let shape = entry.puzzle.shape();
    let side = Grid::on_pixels(shape, point(0.0, 0.0)).side();
    let second = if entry.solution.is_some() { side + 3.0 * MARGIN } else { 0.0 };

    let mut drawing = Drawing::default();
    let top = MARGIN
        + match TITLE.wrap(title, second + side).as_slice() {
            [] => 0.0,
            lines => drawing.lines(TITLE, point(MARGIN, MARGIN / 2.0), lines) - MARGIN / 2.0,
        };
    Grid::on_pixels(shape, point(MARGIN, top)).draw_puzzle(&mut drawing, &entry.puzzle);
    if let Some(solution) = &entry.solution {
        let grid = Grid::on_pixels(shape, point(MARGIN + second, top));
        grid.draw_solution(&mut drawing, &entry.puzzle, solution);
    }

    let size = point(MARGIN + second + side + MARGIN, top + side + MARGIN);
    let description = if title.is_empty() { &shape.to_string() } else { title };
    Ok(Svg { drawing: &drawing, size, description }.to_string())
}

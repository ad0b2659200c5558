//! One step of an explanation as a picture. Each role has a form as well as a colour.

use gridsmith::logic::{Highlights, Link, Solver, Step};
use gridsmith::{Candidate, Cell, Puzzle, Shape};

use crate::board::Grid;
use crate::drawing::{Colour, Drawing, Figure, Ink, Point, Type, point};
use crate::svg::Svg;

/// The board's corner, which leaves room for the numbers of the rows and columns.
const CORNER: Point = point(26.0, 26.0);
const MARGIN: f32 = 12.0;

const UNIT_GROUND: Colour = Colour(0xfff8dc);
const CELL_GROUND: Colour = Colour(0xffeaa0);
const SOLVED_DIGIT: Colour = Colour(0x1d4f9c);
const CANDIDATE_DIGIT: Colour = Colour(0x333333);
const ARROW: Colour = Colour(0x7a2fb5);

/// The ground and the outline of a candidate in some role.
struct Badge(Colour, Colour);

const PATTERN: Badge = Badge(Colour(0xb9d6ff), Colour(0x1d5fc4));
const CONTRAST: Badge = Badge(Colour(0xffd699), Colour(0xa85d00));
const PLACED: Badge = Badge(Colour(0xa6e8b4), Colour(0x13752f));
const REMOVED: Badge = Badge(Colour(0xffcfcb), Colour(0xc42318));

/// Whether the words of a step are drawn under its board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Caption {
    /// For a picture that stands alone.
    Shown,
    /// For a picture in a text that has the words already.
    Hidden,
}

/// Draws `step` as an SVG document, on the position that `solver` has reached in `puzzle`.
/// Call it before the step is applied.
///
/// ```
/// use gridsmith::{Budget, Puzzle, logic::Solver};
/// use gridsmith_print::{Caption, step_svg};
///
/// let puzzle: Puzzle = "2x2:d3b2a1_4e".parse()?;
/// let mut solver = Solver::new(&puzzle, Budget::UNLIMITED)?;
/// while let Some(step) = solver.next_step(Budget::UNLIMITED)? {
///     assert!(step_svg(&puzzle, &solver, &step, Caption::Shown).starts_with("<svg"));
///     solver.apply(&step);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn step_svg(puzzle: &Puzzle, solver: &Solver, step: &Step, caption: Caption) -> String {
    let grid = Grid::on_pixels(puzzle.shape(), CORNER);
    let highlights = step.highlights();
    let mut drawing = Drawing::default();

    draw_grounds(&mut drawing, grid, puzzle.shape(), &highlights);
    grid.draw_lines(&mut drawing);
    grid.draw_signs(&mut drawing, puzzle.signs(), Colour::BLACK);
    grid.draw_signs(&mut drawing, &highlights.signs, ARROW);
    draw_coordinates(&mut drawing, grid, puzzle.shape());
    draw_links(&mut drawing, grid, &highlights.links);
    draw_badges(&mut drawing, grid, step, &highlights);
    draw_position(&mut drawing, grid, puzzle, solver);

    let mut size = CORNER + point(grid.side() + MARGIN, grid.side() + MARGIN);
    if caption == Caption::Shown {
        size.y = draw_caption(&mut drawing, step, point(CORNER.x, size.y), grid.side()) + MARGIN;
    }
    let description = &format!("{}: {step}", step.technique());
    Svg { drawing: &drawing, size, description }.to_string()
}

fn draw_grounds(drawing: &mut Drawing, grid: Grid, shape: Shape, highlights: &Highlights) {
    let in_units = |&cell: &Cell| shape.units_of(cell).any(|unit| highlights.units.contains(&unit));
    let square = |cell| grid.square(cell);
    drawing.figures(UNIT_GROUND, Ink::Fill, shape.cells().filter(in_units).map(square));
    drawing.figures(CELL_GROUND, Ink::Fill, highlights.cells.iter().copied().map(square));
}

/// The words of a step name cells by row and column.
fn draw_coordinates(drawing: &mut Drawing, grid: Grid, shape: Shape) {
    let style = Type::regular(12.6).coloured(Colour::GREY);
    for cell in shape.cells().filter(|cell| cell.row() == cell.column()) {
        let centre = grid.centre(cell);
        drawing.number(style, point(centre.x, CORNER.y / 2.0), cell.column());
        drawing.number(style, point(CORNER.x / 2.0, centre.y), cell.row());
    }
}

fn draw_position(drawing: &mut Drawing, grid: Grid, puzzle: &Puzzle, solver: &Solver) {
    let givens = puzzle.givens();
    let solved = solver.board().filled().filter(|filled| givens.get(filled.cell).is_none());
    let open = puzzle.shape().cells().filter(|&cell| solver.board().get(cell).is_none());
    let candidates = open.flat_map(|cell| {
        solver.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit))
    });
    let (large, small) = (grid.digit_size(), grid.candidate_size());
    grid.draw_digits(drawing, Type::bold(large), givens.filled());
    grid.draw_digits(drawing, Type::regular(large).coloured(SOLVED_DIGIT), solved);
    grid.draw_candidates(drawing, Type::regular(small).coloured(CANDIDATE_DIGIT), candidates);
}

/// A disc for the pattern, a square for the contrast, a heavy ring for a placement, and a stroke
/// through what is removed.
fn draw_badges(drawing: &mut Drawing, grid: Grid, step: &Step, highlights: &Highlights) {
    let radius = badge_radius(grid);
    let disc = |centre| Figure::Circle { centre, radius };
    let square = |centre| Figure::square(centre, 1.8 * radius);
    let mut taken: Vec<Candidate> = Vec::new();
    let mut draw = |candidates: &[Candidate], badge: Badge, form: &dyn Fn(_) -> _, line| {
        let mut figures = Vec::new();
        for &candidate in candidates {
            if !taken.contains(&candidate) {
                taken.push(candidate);
                figures.push(form(grid.candidate_centre(candidate)));
            }
        }
        drawing.figures(badge.0, Ink::Fill, figures.iter().copied());
        drawing.figures(badge.1, Ink::Rule(line), figures);
    };
    draw(step.placements(), PLACED, &disc, 2.5);
    draw(step.eliminations(), REMOVED, &disc, 1.0);
    draw(&highlights.candidates, PATTERN, &disc, 1.0);
    draw(&highlights.contrasts, CONTRAST, &square, 1.0);

    let strokes = step.eliminations().iter().map(|&candidate| {
        let (centre, arm) = (grid.candidate_centre(candidate), point(radius, -radius) * 0.85);
        Figure::Line(centre - arm, centre + arm)
    });
    drawing.figures(REMOVED.1, Ink::Pen(1.3), strokes);
}

fn badge_radius(grid: Grid) -> f32 {
    grid.slot() * 0.47
}

/// Strong links are whole arrows and weak ones dashed.
fn draw_links(drawing: &mut Drawing, grid: Grid, links: &[Link]) {
    let arrows = |strong| {
        let chosen = links.iter().filter(move |link| link.strong == strong && link.from != link.to);
        chosen.map(move |link| arrow(grid, link))
    };
    drawing.figures(ARROW, Ink::Pen(1.6), arrows(true).map(|(shaft, _)| shaft));
    drawing.figures(ARROW, Ink::Dashes(1.4), arrows(false).map(|(shaft, _)| shaft));
    drawing.figures(ARROW, Ink::Pen(1.6), arrows(true).chain(arrows(false)).map(|(_, head)| head));
}

/// The shaft and the head. A shaft bows, to pass beside the candidates that lie in its line, and
/// bows further within a cell, to be seen at all.
fn arrow(grid: Grid, link: &Link) -> (Figure, Figure) {
    let (from, to) = (grid.candidate_centre(link.from), grid.candidate_centre(link.to));
    let bow = grid.slot() * if link.from.cell == link.to.cell { 1.1 } else { 0.9 };
    let control = (from + to) * 0.5 + from.towards(to).across() * bow;
    let [start, tip] =
        [from, to].map(|end| end + end.towards(control) * (badge_radius(grid) + 1.0));
    let back = tip.towards(control) * 5.5;
    let wing = back.across() * 0.55;
    (Figure::Curve(start, control, tip), Figure::Angle(tip + back + wing, tip, tip + back - wing))
}

/// Returns where the words end.
fn draw_caption(drawing: &mut Drawing, step: &Step, top: Point, width: f32) -> f32 {
    let (heading, body) = (Type::bold(17.0), Type::regular(14.0));
    let below = drawing.lines(heading, top, &heading.wrap(step.technique().name(), width));
    drawing.lines(body, point(top.x, below), &body.wrap(&step.to_string(), width))
}

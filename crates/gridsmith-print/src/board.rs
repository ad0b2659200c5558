//! Where the parts of a board lie, and how a puzzle or its solution is drawn there.

use gridsmith::{Board, Candidate, Cell, DigitSet, Puzzle, Shape, Sign};

use crate::drawing::{Colour, Drawing, Figure, Ink, Point, Type, point};

/// From one cell of a Futoshiki to the next, in cells. The rest is room for a sign.
const SIGN_PITCH: f32 = 1.5;

/// The share of a cell's width that its candidates spread over.
const CANDIDATE_AREA: f32 = 8.0 / 9.0;

/// The ground of a given in a solution.
const GIVEN_GROUND: Colour = Colour(0xe4e4e4);

/// A board's place and scale.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Grid {
    shape: Shape,
    corner: Point,
    cell: f32,
    hairline: f32,
}

impl Grid {
    /// For paper: a board that fills a square. Boards of one size share their line weights.
    pub(crate) fn in_square(shape: Shape, corner: Point, side: f32) -> Grid {
        let cell = side / (shape.size() as f32 * pitch(shape));
        Grid { shape, corner, cell, hairline: (side.sqrt() / 32.0).min(cell / 24.0) }
    }

    /// For screens: a board with room for candidates, whose lines fall on whole pixels.
    pub(crate) fn on_pixels(shape: Shape, corner: Point) -> Grid {
        let cell = 18.0 * candidate_columns(shape).clamp(3, 6) as f32;
        Grid { shape, corner, cell, hairline: 1.0 }
    }

    pub(crate) fn side(self) -> f32 {
        self.cell * pitch(self.shape) * self.shape.size() as f32
    }

    pub(crate) fn centre(self, cell: Cell) -> Point {
        let steps = point(cell.column() as f32 - 0.5, cell.row() as f32 - 0.5);
        self.corner + steps * (self.cell * pitch(self.shape))
    }

    pub(crate) fn square(self, cell: Cell) -> Figure {
        Figure::square(self.centre(cell), self.cell)
    }

    /// The width of the place that each candidate has in its cell.
    pub(crate) fn slot(self) -> f32 {
        self.cell * CANDIDATE_AREA / candidate_columns(self.shape) as f32
    }

    pub(crate) fn candidate_centre(self, candidate: Candidate) -> Point {
        let columns = candidate_columns(self.shape);
        let rows = self.shape.size().div_ceil(columns);
        let index = usize::from(candidate.digit.get()) - 1;
        let offset = |place: usize, places: usize| (place as f32 + 0.5) / places as f32 - 0.5;
        let within = point(offset(index % columns, columns), offset(index / columns, rows));
        self.centre(candidate.cell) + within * (self.cell * CANDIDATE_AREA)
    }

    /// The type size of a digit that fills a cell.
    pub(crate) fn digit_size(self) -> f32 {
        match self.shape.size() {
            ..10 => self.cell * 0.62,
            10..100 => self.cell * 0.55,
            _ => self.cell * 0.42,
        }
    }

    pub(crate) fn candidate_size(self) -> f32 {
        self.slot() * if self.shape.size() < 10 { 0.788 } else { 0.613 }
    }

    /// The givens, the signs and, where the puzzle limits them, the candidates.
    pub(crate) fn draw_puzzle(self, drawing: &mut Drawing, puzzle: &Puzzle) {
        self.draw_lines(drawing);
        self.draw_signs(drawing, puzzle.signs(), Colour::BLACK);
        self.draw_digits(drawing, Type::bold(self.digit_size()), puzzle.givens().filled());
        if puzzle.has_candidates() {
            self.draw_limits(drawing, puzzle);
        }
    }

    /// Givens are bold on grey, and so stand out in a photocopy too.
    pub(crate) fn draw_solution(self, drawing: &mut Drawing, puzzle: &Puzzle, solution: &Board) {
        let givens = puzzle.givens();
        drawing.figures(GIVEN_GROUND, Ink::Fill, givens.filled().map(|at| self.square(at.cell)));
        self.draw_lines(drawing);
        self.draw_signs(drawing, puzzle.signs(), Colour::BLACK);
        for filled in solution.filled() {
            let style = if givens.get(filled.cell).is_some() { Type::bold } else { Type::regular };
            self.draw_digits(drawing, style(self.digit_size()), [filled]);
        }
    }

    pub(crate) fn draw_lines(self, drawing: &mut Drawing) {
        let side = self.side();
        let frame = Figure::Rectangle { corner: self.corner, size: point(side, side) };
        let Some((height, width)) = self.shape.boxes() else {
            let cells = self.shape.cells().map(|cell| self.square(cell));
            drawing.figures(Colour::BLACK, Ink::Rule(2.0 * self.hairline), cells);
            // Without it, two boards side by side look like one.
            return drawing.figures(Colour::BLACK, Ink::Rule(self.hairline), [frame]);
        };
        let inner = |(down, across): (usize, usize)| {
            let every = |step| (step..self.shape.size()).step_by(step).map(|line| line as f32);
            let line = |start, run| Figure::Line(self.corner + start, self.corner + start + run);
            let level = every(down).map(move |y| line(point(0.0, y * self.cell), point(side, 0.0)));
            level.chain(
                every(across).map(move |x| line(point(x * self.cell, 0.0), point(0.0, side))),
            )
        };
        drawing.figures(Colour::BLACK, Ink::Rule(self.hairline), inner((1, 1)));
        let heavy = inner((height, width)).chain([frame]);
        drawing.figures(Colour::BLACK, Ink::Rule(3.0 * self.hairline), heavy);
    }

    /// Each sign is drawn, not typed, so that it points at the smaller cell in all four directions.
    pub(crate) fn draw_signs(self, drawing: &mut Drawing, signs: &[Sign], colour: Colour) {
        let angles = signs.iter().map(|sign| {
            let (greater, less) = (self.centre(sign.greater), self.centre(sign.less));
            let (middle, along) = ((greater + less) * 0.5, greater.towards(less) * self.cell);
            let (open, spread) = (middle - along * 0.12, along.across() * 0.15);
            Figure::Angle(open + spread, middle + along * 0.12, open - spread)
        });
        drawing.figures(colour, Ink::Pen(self.cell * 0.055), angles);
    }

    pub(crate) fn draw_digits(
        self,
        drawing: &mut Drawing,
        style: Type,
        digits: impl IntoIterator<Item = Candidate>,
    ) {
        for Candidate { cell, digit } in digits {
            drawing.number(style, self.centre(cell), digit.get().into());
        }
    }

    pub(crate) fn draw_candidates(
        self,
        drawing: &mut Drawing,
        style: Type,
        candidates: impl IntoIterator<Item = Candidate>,
    ) {
        for candidate in candidates {
            drawing.number(style, self.candidate_centre(candidate), candidate.digit.get().into());
        }
    }

    /// Every empty cell shows what it may hold, and one that may hold nothing is crossed out.
    fn draw_limits(self, drawing: &mut Drawing, puzzle: &Puzzle) {
        let all = DigitSet::up_to(self.shape.size());
        for cell in self.shape.cells().filter(|&cell| puzzle.givens().get(cell).is_none()) {
            let allowed = puzzle.candidates(cell).unwrap_or(all);
            let candidates = allowed.iter().map(|digit| Candidate::new(cell, digit));
            self.draw_candidates(drawing, Type::regular(self.candidate_size()), candidates);
            if allowed.is_empty() {
                let (centre, arm) = (self.centre(cell), point(self.cell, self.cell) * 0.3);
                let cross = [arm, arm.across()].map(|arm| Figure::Line(centre - arm, centre + arm));
                drawing.figures(Colour::BLACK, Ink::Pen(self.hairline), cross);
            }
        }
    }
}

fn pitch(shape: Shape) -> f32 {
    if shape.boxes().is_some() { 1.0 } else { SIGN_PITCH }
}

fn candidate_columns(shape: Shape) -> usize {
    ((shape.size() - 1).isqrt() + 1).max(2)
}

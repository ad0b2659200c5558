//! Turns the marks of one page into PDF operators.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Str};

use super::font_name;
use crate::drawing::{Align, Colour, DASH, Drawing, Figure, Ink, Mark, Point, Type, point};

/// How far along its tangents the control points of a quarter circle lie, in radii.
const QUARTER_CIRCLE: f32 = 0.5523;

pub(super) fn stream(drawing: &Drawing, size: Point) -> Vec<u8> {
    let mut page = Page { content: Content::new(), height: size.y };
    for mark in &drawing.marks {
        page.content.save_state();
        match mark {
            Mark::Figures(colour, ink, figures) => page.figures(*colour, *ink, figures),
            Mark::Texts(style, pieces) => page.texts(*style, pieces),
        }
        page.content.restore_state();
    }
    page.content.finish().into_vec()
}

struct Page {
    content: Content,
    height: f32,
}

impl Page {
    fn figures(&mut self, colour: Colour, ink: Ink, figures: &[Figure]) {
        // Viewers snap each edge of a stroke to their pixels, which makes equal lines unequal.
        // They shade one filled shape evenly.
        if let Ink::Rule(width) = ink
            && let Some(bars) =
                figures.iter().map(|&it| bars(it, width)).collect::<Option<Vec<_>>>()
        {
            return self.figures(colour, Ink::Fill, &bars.concat());
        }
        self.colour(colour, ink);
        let content = &mut self.content;
        match ink {
            Ink::Fill => content,
            Ink::Rule(width) => content.set_line_width(rounded(width)),
            Ink::Pen(width) => content
                .set_line_width(rounded(width))
                .set_line_cap(LineCapStyle::RoundCap)
                .set_line_join(LineJoinStyle::RoundJoin),
            Ink::Dashes(width) => content
                .set_line_width(rounded(width))
                .set_dash_pattern([rounded(width * DASH)], 0.0),
        };
        figures.iter().for_each(|&figure| self.figure(figure));
        match ink {
            Ink::Fill => self.content.fill_nonzero(),
            _ => self.content.stroke(),
        };
    }

    fn figure(&mut self, figure: Figure) {
        match figure {
            Figure::Line(from, to) => self.path("m", &[from]).path("l", &[to]),
            Figure::Angle(from, corner, to) => {
                self.path("m", &[from]).path("l", &[corner]).path("l", &[to])
            }
            Figure::Curve(from, control, to) => {
                let [first, second] = [from, to].map(|end| end + (control - end) * (2.0 / 3.0));
                self.path("m", &[from]).path("c", &[first, second, to])
            }
            Figure::Rectangle { corner, size } => {
                let [x, y] = self.place(corner + point(0.0, size.y));
                self.content.rect(x, y, rounded(size.x), rounded(size.y));
                self
            }
            Figure::Circle { centre, radius } => {
                let mut spoke = point(radius, 0.0);
                self.path("m", &[centre + spoke]);
                for _ in 0..4 {
                    let next = spoke.across();
                    let bends =
                        [spoke + next * QUARTER_CIRCLE, next + spoke * QUARTER_CIRCLE, next];
                    self.path("c", &bends.map(|bend| centre + bend));
                    spoke = next;
                }
                self
            }
        };
    }

    fn path(&mut self, operator: &str, points: &[Point]) -> &mut Page {
        let operands: Vec<f32> = points.iter().flat_map(|&point| self.place(point)).collect();
        self.content.op(operator).operands(operands);
        self
    }

    fn texts(&mut self, style: Type, pieces: &[(Point, String)]) {
        self.colour(style.colour, Ink::Fill);
        self.content.begin_text().set_font(font_name(style.weight), rounded(style.size));
        let face = style.weight.face();
        for (baseline, text) in pieces {
            let before = match style.align {
                Align::Left => 0.0,
                Align::Centre => style.width(text) / 2.0,
                Align::Right => style.width(text),
            };
            let [x, y] = self.place(*baseline - point(before, 0.0));
            let glyphs = text.chars().filter_map(|character| face.glyph(character));
            let bytes: Vec<u8> = glyphs.flat_map(u16::to_be_bytes).collect();
            self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]).show(Str(&bytes));
        }
        self.content.end_text();
    }

    /// Greys are written as such, so that a press prints them with its black plate alone.
    fn colour(&mut self, colour: Colour, ink: Ink) {
        let [_, channels @ ..] = colour.0.to_be_bytes();
        let [red, green, blue] = channels.map(|channel| rounded(f32::from(channel) / 255.0));
        match (ink, channels.iter().all(|&channel| channel == channels[0])) {
            (Ink::Fill, true) => self.content.set_fill_gray(red),
            (Ink::Fill, false) => self.content.set_fill_rgb(red, green, blue),
            (_, true) => self.content.set_stroke_gray(red),
            (_, false) => self.content.set_stroke_rgb(red, green, blue),
        };
    }

    /// PDF measures upwards from the foot of the page.
    fn place(&self, point: Point) -> [f32; 2] {
        [point.x, self.height - point.y].map(rounded)
    }
}

/// The rectangles that cover the lines of `figure`, if all of those are level or upright.
fn bars(figure: Figure, width: f32) -> Option<Vec<Figure>> {
    let nib = point(width, width);
    let bar = |start: Point, run| Figure::Rectangle { corner: start - nib * 0.5, size: run + nib };
    match figure {
        Figure::Line(from, to) if from.x == to.x || from.y == to.y => {
            let start = point(from.x.min(to.x), from.y.min(to.y));
            Some(vec![bar(start, from + to - start * 2.0)])
        }
        Figure::Rectangle { corner, size } => {
            // Drawn from right to left, the second cuts a hole in the first.
            let inside = size - nib;
            let hole = Figure::Rectangle {
                corner: corner + nib * 0.5 + point(inside.x, 0.0),
                size: point(-inside.x, inside.y),
            };
            Some(vec![bar(corner, size), hole])
        }
        _ => None,
    }
}

fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

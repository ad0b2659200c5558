//! The one model that pictures and pages are drawn in, and that SVG and PDF are written from.

use std::ops::{Add, Mul, Sub};

use crate::font::{CAP_HEIGHT, Weight};

/// A place or a displacement. `y` grows downwards.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The displacement of length 1 that leads towards `other`.
    pub(crate) fn towards(self, other: Point) -> Point {
        (other - self) * (1.0 / (other - self).length())
    }

    /// Turned by a right angle.
    pub(crate) fn across(self) -> Point {
        point(self.y, -self.x)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// `0xRRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) u32);

impl Colour {
    pub(crate) const BLACK: Colour = Colour(0x000000);
    pub(crate) const GREY: Colour = Colour(0x555555);
    pub(crate) const WHITE: Colour = Colour(0xffffff);
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Figure {
    Line(Point, Point),
    /// Two lines that meet at the second point.
    Angle(Point, Point, Point),
    /// A parabola from the first point to the third, drawn towards the second.
    Curve(Point, Point, Point),
    Rectangle {
        corner: Point,
        size: Point,
    },
    Circle {
        centre: Point,
        radius: f32,
    },
}

impl Figure {
    pub(crate) fn square(centre: Point, side: f32) -> Figure {
        let size = point(side, side);
        Figure::Rectangle { corner: centre - size * 0.5, size }
    }
}

/// How figures are inked. The number is the width of the line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Ink {
    Fill,
    /// With sharp corners.
    Rule(f32),
    /// With round ends and corners.
    Pen(f32),
    /// Dashes and gaps, each [`DASH`] times as long as the line is wide.
    Dashes(f32),
}

pub(crate) const DASH: f32 = 2.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// How text is set.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Type {
    pub(crate) size: f32,
    pub(crate) weight: Weight,
    pub(crate) colour: Colour,
    pub(crate) align: Align,
}

impl Type {
    pub(crate) const fn regular(size: f32) -> Type {
        Type { size, weight: Weight::Regular, colour: Colour::BLACK, align: Align::Left }
    }

    pub(crate) const fn bold(size: f32) -> Type {
        Type { weight: Weight::Bold, ..Type::regular(size) }
    }

    pub(crate) const fn coloured(self, colour: Colour) -> Type {
        Type { colour, ..self }
    }

    pub(crate) const fn aligned(self, align: Align) -> Type {
        Type { align, ..self }
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        self.weight.face().width(text, self.size)
    }

    pub(crate) fn wrap(self, text: &str, room: f32) -> Vec<&str> {
        self.weight.face().wrap(text, self.size, room)
    }
}

#[derive(Debug)]
pub(crate) enum Mark {
    Figures(Colour, Ink, Vec<Figure>),
    /// Pieces of text, each with the point on its baseline that it is aligned to.
    Texts(Type, Vec<(Point, String)>),
}

/// Marks in the order in which they are painted.
#[derive(Debug, Default)]
pub(crate) struct Drawing {
    pub(crate) marks: Vec<Mark>,
}

impl Drawing {
    pub(crate) fn figures(
        &mut self,
        colour: Colour,
        ink: Ink,
        figures: impl IntoIterator<Item = Figure>,
    ) {
        let figures: Vec<Figure> = figures.into_iter().collect();
        if !figures.is_empty() {
            self.marks.push(Mark::Figures(colour, ink, figures));
        }
    }

    pub(crate) fn text(&mut self, style: Type, baseline: Point, text: impl Into<String>) {
        let piece = (baseline, text.into());
        match self.marks.last_mut() {
            Some(Mark::Texts(last, pieces)) if *last == style => pieces.push(piece),
            _ => self.marks.push(Mark::Texts(style, vec![piece])),
        }
    }

    /// Sets a number with its middle at `centre`.
    pub(crate) fn number(&mut self, style: Type, centre: Point, number: usize) {
        let baseline = centre + point(0.0, style.size * CAP_HEIGHT / 2.0);
        self.text(style.aligned(Align::Centre), baseline, number.to_string());
    }

    /// Sets `lines` one below the other from `top`, and returns where they end.
    pub(crate) fn lines(&mut self, style: Type, mut top: Point, lines: &[&str]) -> f32 {
        for &line in lines {
            self.text(style, top + point(0.0, style.size), line);
            top.y += (style.size * 1.4).round();
        }
        top.y
    }
}

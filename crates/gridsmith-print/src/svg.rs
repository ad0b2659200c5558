//! Writes a drawing as SVG.

use std::fmt::{self, Display, Formatter};

use crate::drawing::{Align, Colour, DASH, Drawing, Figure, Ink, Mark, Point, Type};
use crate::font::Weight;

/// A drawing on a white ground. It prints as a document.
///
/// Whole coordinates are the middles of pixels, so that a line one pixel wide is sharp.
pub(crate) struct Svg<'a> {
    pub(crate) drawing: &'a Drawing,
    pub(crate) size: Point,
    /// What a screen reader says for the picture.
    pub(crate) description: &'a str,
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (width, height) = (Number(self.size.x), Number(self.size.y));
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"-.5 -.5 {width} {height}\" role=\"img\" \
             font-family=\"'Noto Sans',Helvetica,Arial,sans-serif\">\n\
             <title>{}</title>\n\
             <rect x=\"-.5\" y=\"-.5\" width=\"{width}\" height=\"{height}\" fill=\"{}\"/>",
            Escaped(self.description),
            Colour::WHITE,
        )?;
        for mark in &self.drawing.marks {
            match mark {
                Mark::Figures(colour, ink, figures) => write_figures(f, *colour, *ink, figures)?,
                Mark::Texts(style, pieces) => write_texts(f, *style, pieces)?,
            }
        }
        writeln!(f, "</svg>")
    }
}

fn write_figures(
    f: &mut Formatter<'_>,
    colour: Colour,
    ink: Ink,
    figures: &[Figure],
) -> fmt::Result {
    match ink {
        Ink::Fill => write!(f, r#"<path fill="{colour}""#)?,
        Ink::Rule(width) | Ink::Pen(width) | Ink::Dashes(width) => {
            write!(f, r#"<path fill="none" stroke="{colour}" stroke-width="{}""#, Number(width))?;
        }
    }
    match ink {
        Ink::Fill | Ink::Rule(_) => {}
        Ink::Pen(_) => f.write_str(r#" stroke-linecap="round" stroke-linejoin="round""#)?,
        Ink::Dashes(width) => write!(f, r#" stroke-dasharray="{}""#, Number(width * DASH))?,
    }
    f.write_str(r#" d=""#)?;
    figures.iter().try_for_each(|figure| write_figure(f, *figure))?;
    writeln!(f, r#""/>"#)
}

fn write_figure(f: &mut Formatter<'_>, figure: Figure) -> fmt::Result {
    match figure {
        Figure::Line(from, to) => write!(f, "M{from} {to}"),
        Figure::Angle(from, corner, to) => write!(f, "M{from} {corner} {to}"),
        Figure::Curve(from, control, to) => write!(f, "M{from}Q{control} {to}"),
        Figure::Rectangle { corner, size } => {
            write!(f, "M{corner}h{0}v{1}h-{0}z", Number(size.x), Number(size.y))
        }
        Figure::Circle { centre, radius } => {
            let (r, d) = (Number(radius), Number(2.0 * radius));
            write!(f, "M{centre}m-{r} 0a{r} {r} 0 1 0 {d} 0a{r} {r} 0 1 0 -{d} 0z")
        }
    }
}

fn write_texts(f: &mut Formatter<'_>, style: Type, pieces: &[(Point, String)]) -> fmt::Result {
    write!(f, r#"<g font-size="{}" fill="{}""#, Number(style.size), style.colour)?;
    if style.weight == Weight::Bold {
        f.write_str(r#" font-weight="bold""#)?;
    }
    f.write_str(match style.align {
        Align::Left => r#" xml:space="preserve">"#,
        Align::Centre => r#" text-anchor="middle">"#,
        Align::Right => r#" text-anchor="end">"#,
    })?;
    for (at, text) in pieces {
        write!(f, r#"<text x="{}" y="{}">{}</text>"#, Number(at.x), Number(at.y), Escaped(text))?;
    }
    writeln!(f, "</g>")
}

/// Prints to a tenth of a pixel.
#[derive(Clone, Copy)]
struct Number(f32);

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 10.0).round() / 10.0)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Number(self.x), Number(self.y))
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            _ => character.fmt(f),
        })
    }
}

/// Whether an XML document may hold `character` in a line of text.
pub(crate) fn can_hold(character: char) -> bool {
    !character.is_control() && !matches!(character, '\u{fffe}' | '\u{ffff}')
}

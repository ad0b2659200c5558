//! The icons for a home screen, which must be PNG files, made from the page's own.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::Files;

/// The sides, in pixels, that the manifest names.
const SIDES: [u16; 2] = [192, 512];

/// Phones cut an icon to a shape of their own, and spare only its middle four fifths.
const PICTURE: f32 = 0.8;

pub(crate) fn render(svg: &[u8]) -> Result<Files> {
    let tree = Tree::from_data(svg, &Options::default(), &Resolvers::default())?;
    let icon = |side: u16| {
        let mut pixels = Pixmap::new(side.into(), side.into()).context("an icon has no size")?;
        let scale = f32::from(side) * PICTURE / tree.size().width();
        let margin = f32::from(side) * (1.0 - PICTURE) / 2.0;
        let placed = Transform::from_scale(scale, scale).post_translate(margin, margin);
        resvg::render(&tree, placed, &mut pixels.as_mut());
        // The picture's own ground, taken from its top edge, is carried out to the corners.
        let ground =
            pixels.pixel((side / 2).into(), margin as u32 + 2).context("an icon is too small")?;
        pixels.pixels_mut().fill(ground);
        resvg::render(&tree, placed, &mut pixels.as_mut());
        Ok((format!("icon-{side}.png"), pixels.encode_png()?))
    };
    SIDES.into_iter().map(icon).collect()
}

//! What there is to play and to learn.

use serde::Serialize;

use crate::generate::{self, Options};
use crate::logic::Technique;
use crate::rating::Level;
use crate::{Kind, Shape};

const SIZES: [(Kind, [usize; 6]); 2] =
    [(Kind::Sudoku, [4, 6, 8, 9, 12, 16]), (Kind::Futoshiki, [4, 5, 6, 7, 8, 9])];

/// The techniques that a puzzle is soon found to need on any board from 5×5 that has them. Only on
/// the 9×9 Sudoku are drafts so cheap that the rarer ones can be practised too.
const COMMON: &[Technique] = {
    use Technique::*;
    &[
        FullHouse,
        HiddenSingle,
        NakedSingle,
        LowestOrHighest,
        SignRun,
        SignBounds,
        DirectPointing,
        DirectHiddenPair,
        Pointing,
        Claiming,
        SignFork,
        NakedPair,
        HiddenPair,
        Skyscraper,
        XyWing,
        WWing,
        EmptyRectangle,
        XyChain,
        AlternatingInferenceChain,
        MultipleForcingChain,
    ]
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Catalog {
    version: &'static str,
    /// From the easiest.
    levels: Vec<Level>,
    boards: Vec<BoardOffer>,
    /// From the easiest.
    techniques: Vec<TechniquePage>,
}

/// A board that New offers.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BoardOffer {
    kind: Kind,
    size: usize,
    levels: Vec<Level>,
    /// The names of the techniques that can be practised on it.
    techniques: Vec<&'static str>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TechniquePage {
    name: &'static str,
    level: Level,
    summary: &'static str,
}

pub(super) fn catalog() -> Catalog {
    let shapes = SIZES.iter().flat_map(|(kind, sizes)| sizes.map(|size| Shape::new(*kind, size)));
    let page = |&technique: &Technique| TechniquePage {
        name: technique.name(),
        level: technique.level(),
        summary: technique.summary(),
    };
    Catalog {
        version: env!("CARGO_PKG_VERSION"),
        levels: Level::ALL.to_vec(),
        boards: shapes.flatten().map(offer).collect(),
        techniques: Technique::ALL.iter().map(page).collect(),
    }
}

fn offer(shape: Shape) -> BoardOffer {
    let levels = generate::levels(shape).to_vec();
    let occurs = |it: &&Technique| Options::new(shape).technique(**it).validate().is_ok();
    let practised = match shape.size() {
        _ if shape == Shape::CLASSIC => Technique::ALL,
        5.. => COMMON,
        _ => &[],
    };
    let techniques = practised.iter().filter(occurs).map(|it| it.name()).collect();
    BoardOffer { kind: shape.kind(), size: shape.size(), levels, techniques }
}

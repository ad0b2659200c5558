//! The one table of techniques, in the order in which they are tried.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::techniques::*;
use super::{Flow, Position, Sink};
use crate::words::same_name;

/// Where a technique comes from, which decides where it is used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ladder {
    /// Sudoku Explainer 1.2.1. These rows alone, in table order, give a rating on its scale.
    Explainer,
    /// Learnt by players besides.
    Players,
    /// Needs signs.
    Signs,
}

struct Row {
    name: &'static str,
    ladder: Ladder,
    find: fn(&Position, &mut Sink) -> Flow,
}

macro_rules! techniques {
    ($($variant:ident, $name:literal, $ladder:ident, $find:expr;)*) => {
        /// A way of reasoning. It prints as its name, and parses from it in any case, with
        /// hyphens for spaces.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $variant,)*
        }

        impl Technique {
            /// Every technique, in the order in which they are tried. Later releases may add some.
            pub const ALL: &[Technique] = &[$(Technique::$variant),*];
        }

        const TABLE: &[Row] = &[$(Row { name: $name, ladder: Ladder::$ladder, find: $find }),*];
    };
}

techniques! {
    FullHouse, "Full House", Explainer, singles::full_house;
    HiddenSingle, "Hidden Single", Explainer, singles::hidden;
    DirectPointing, "Direct Pointing", Explainer, locked::direct_pointing;
    DirectClaiming, "Direct Claiming", Explainer, locked::direct_claiming;
    DirectHiddenPair, "Direct Hidden Pair", Explainer, subsets::direct_hidden::<2>;
    NakedSingle, "Naked Single", Explainer, singles::naked;
    DirectHiddenTriple, "Direct Hidden Triple", Explainer, subsets::direct_hidden::<3>;
    Pointing, "Pointing", Explainer, locked::pointing;
    Claiming, "Claiming", Explainer, locked::claiming;
    NakedPair, "Naked Pair", Explainer, subsets::naked::<2>;
    XWing, "X-Wing", Explainer, fish::basic::<2>;
    HiddenPair, "Hidden Pair", Explainer, subsets::hidden::<2>;
    NakedTriple, "Naked Triple", Explainer, subsets::naked::<3>;
    Swordfish, "Swordfish", Explainer, fish::basic::<3>;
    HiddenTriple, "Hidden Triple", Explainer, subsets::hidden::<3>;
    XyWing, "XY-Wing", Explainer, wings::xy;
    XyzWing, "XYZ-Wing", Explainer, wings::xyz;
    NakedQuad, "Naked Quad", Explainer, subsets::naked::<4>;
    Jellyfish, "Jellyfish", Explainer, fish::basic::<4>;
    HiddenQuad, "Hidden Quad", Explainer, subsets::hidden::<4>;
}

impl Technique {
    /// The name that players know it by, such as "X-Wing".
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The name as a flag or a link takes it, such as "hidden-pair".
    pub fn slug(self) -> String {
        self.name().to_lowercase().replace(' ', "-")
    }

    pub(crate) fn ladder(self) -> Ladder {
        self.row().ladder
    }

    pub(crate) fn find(self, position: &Position, sink: &mut Sink) -> Flow {
        (self.row().find)(position, sink)
    }

    fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A name that is not a [`Technique`]'s.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no technique called {0:?}; the techniques are {list}", list = slugs())]
pub struct UnknownTechnique(String);

fn slugs() -> String {
    crate::words::list(Technique::ALL.iter().map(|technique| technique.slug()), "and")
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Technique, UnknownTechnique> {
        let found = Technique::ALL.iter().find(|technique| same_name(technique.name(), name));
        found.copied().ok_or_else(|| UnknownTechnique(name.to_owned()))
    }
}

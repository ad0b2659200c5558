//! The one table of techniques, in the order in which they are tried.

use super::techniques::*;
use super::{Flow, Level, Position, Sink};

/// Where a technique comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ladder {
    /// Sudoku Explainer 1.2.1, which tries its techniques by this rung, then in table order.
    Explainer(u8),
    /// Learnt by players besides.
    Players,
}

/// What a technique depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    /// Any board will do.
    Units,
    /// A Sudoku.
    Boxes,
    /// A Futoshiki.
    Signs,
}

pub(super) struct Row {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) ladder: Ladder,
    pub(super) level: Level,
    pub(super) needs: Needs,
    pub(super) find: fn(&Position, &mut Sink) -> Flow,
}

macro_rules! techniques {
    ($(
        $(#[doc = $summary:literal])+
        $variant:ident, $name:literal, $ladder:expr, $level:ident, $needs:ident, $find:expr;
    )*) => {
        /// A way of reasoning. It prints as its name, and parses from it in any case, with
        /// hyphens for spaces. Techniques compare by the order in which they are tried.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = $summary])+ $variant,)*
        }

        impl Technique {
            /// Every technique, in the order in which they are tried. Later releases may add some.
            pub const ALL: &[Technique] = &[$(Technique::$variant),*];
        }

        pub(super) const TABLE: &[Row] = {
            use Ladder::*;
            &[$(Row {
                name: $name,
                summary: concat!($($summary),+),
                ladder: $ladder,
                level: Level::$level,
                needs: Needs::$needs,
                find: $find,
            }),*]
        };
    };
}

techniques! {
    /// A row, column or box has one empty cell left. It takes the one digit that is missing.
    FullHouse, "Full House", Explainer(1), Trivial, Units, singles::full_house;
    /// A digit has only one place left in a row, column or box, so it goes there.
    HiddenSingle, "Hidden Single", Explainer(1), Trivial, Units, singles::hidden;
    /// All digits but one are ruled out of a cell, so it takes that one.
    NakedSingle, "Naked Single", Explainer(4), Trivial, Units, singles::naked;
    /// The lowest digit that a line lacks cannot sit above a cell that is at least as high, nor
    /// the highest below one that is at most as high. Often that leaves it one place.
    LowestOrHighest, "Lowest or Highest", Players, Trivial, Signs, sign_extreme::find;
    /// Along a run of signs that point the same way, each cell is at least one more than the
    /// next. That narrows every cell of the run.
    SignRun, "Sign Run", Players, Trivial, Signs, sign_run::find;
    /// The greater cell of a sign is above the least that its neighbour can be, and the lesser is
    /// below the most that its neighbour can be.
    SignBounds, "Sign Bounds", Players, Trivial, Signs, sign_bounds::find;

    /// Pointing, where the candidates that it removes leave the digit one place in another box.
    DirectPointing, "Direct Pointing", Explainer(2), Easy, Boxes, locked::direct_pointing;
    /// Claiming, where the candidates that it removes leave the digit one place in another line.
    DirectClaiming, "Direct Claiming", Explainer(2), Easy, Boxes, locked::direct_claiming;
    /// Two digits can only go in the same two cells of a unit. That takes those cells, and leaves
    /// a third digit one place.
    DirectHiddenPair, "Direct Hidden Pair", Explainer(3), Easy, Units, subsets::direct_hidden::<2>;
    /// In a box, a digit can only go in one line. The rest of that line cannot have it.
    Pointing, "Pointing", Explainer(6), Easy, Boxes, locked::pointing;
    /// In a line, a digit can only go in one box. The rest of that box cannot have it.
    Claiming, "Claiming", Explainer(6), Easy, Boxes, locked::claiming;
    /// A cell is above, or below, several cells of one line. Those hold different digits, so the
    /// cell must leave room for all of them.
    SignFork, "Sign Fork", Players, Easy, Signs, sign_fork::find;
    /// Two cells of a unit can only hold the same two digits. No other cell of the unit can have
    /// either.
    NakedPair, "Naked Pair", Explainer(7), Easy, Units, subsets::naked::<2>;
    /// Two digits can only go in the same two cells of a unit. Those cells can hold nothing else.
    HiddenPair, "Hidden Pair", Explainer(9), Easy, Units, subsets::hidden::<2>;

    /// Three digits can only go in the same three cells of a unit. That takes those cells, and
    /// leaves a fourth digit one place.
    DirectHiddenTriple, "Direct Hidden Triple", Explainer(5), Moderate, Units,
        subsets::direct_hidden::<3>;
    /// Three cells of a unit have only three digits between them. No other cell of the unit can
    /// have any of those.
    NakedTriple, "Naked Triple", Explainer(10), Moderate, Units, subsets::naked::<3>;
    /// Three digits can only go in the same three cells of a unit. Those cells can hold nothing
    /// else.
    HiddenTriple, "Hidden Triple", Explainer(12), Moderate, Units, subsets::hidden::<3>;
    /// In two rows, a digit can only go in the same two columns. The rest of those columns cannot
    /// have it. Rows and columns may swap roles.
    XWing, "X-Wing", Explainer(8), Moderate, Units, fish::basic::<2>;

    /// An X-Wing of three lines: in three rows, a digit can only go in the same three columns.
    Swordfish, "Swordfish", Explainer(11), Hard, Units, fish::basic::<3>;
    /// A cell is X or Y. It sees one cell that is X or Z, and another that is Y or Z. One of those
    /// two is Z, so a cell that sees both is not.
    XyWing, "XY-Wing", Explainer(13), Hard, Units, wings::xy;
    /// An XY-Wing whose middle cell may be Z too. A cell that sees all three is not Z.
    XyzWing, "XYZ-Wing", Explainer(13), Hard, Boxes, wings::xyz;
    /// Four cells of a unit have only four digits between them. No other cell of the unit can have
    /// any of those.
    NakedQuad, "Naked Quad", Explainer(15), Hard, Units, subsets::naked::<4>;
    /// Four digits can only go in the same four cells of a unit. Those cells can hold nothing else.
    HiddenQuad, "Hidden Quad", Explainer(17), Hard, Units, subsets::hidden::<4>;
    /// An X-Wing of four lines: in four rows, a digit can only go in the same four columns.
    Jellyfish, "Jellyfish", Explainer(16), Hard, Units, fish::basic::<4>;

    /// The last resort, when no pattern or chain is found: try each digit of a cell, and search on
    /// from it until all but one have failed.
    Trial, "Trial", Players, Fiendish, Units, trial::find;
}

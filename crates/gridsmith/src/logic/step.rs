//! A deduction as data: its technique, its evidence and its effect.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Highlights, Technique};
use crate::grid::Candidate;

/// A difficulty on the Sudoku Explainer scale, in whole tenths. It prints as `7.2`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(pub(crate) u8);

impl Difficulty {
    pub(crate) const MAX: Difficulty = Difficulty(u8::MAX);

    /// 72 for 7.2.
    pub fn tenths(self) -> u32 {
        self.0.into()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl Serialize for Difficulty {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 10.0)
    }
}

/// What a step changes.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Effect {
    pub(crate) placements: Vec<Candidate>,
    pub(crate) eliminations: Vec<Candidate>,
}

impl Effect {
    pub(crate) fn place(candidate: Candidate) -> Effect {
        Effect { placements: vec![candidate], eliminations: Vec::new() }
    }

    pub(crate) fn eliminate(candidates: impl IntoIterator<Item = Candidate>) -> Effect {
        let mut eliminations: Vec<Candidate> = candidates.into_iter().collect();
        eliminations.sort_unstable();
        eliminations.dedup();
        Effect { placements: Vec::new(), eliminations }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.placements.is_empty() && self.eliminations.is_empty()
    }
}

/// The pattern that a technique found. Words and pictures are made from it only when asked for,
/// so rating pays for neither.
pub(crate) trait Evidence: fmt::Debug + Send + Sync {
    /// Whole sentences for a player, ending with what follows.
    fn describe(&self, effect: &Effect) -> String;

    fn highlights(&self) -> Highlights;
}

/// One deduction. It prints as sentences for a player.
#[derive(Debug, Clone)]
pub struct Step {
    technique: Technique,
    difficulty: Difficulty,
    effect: Effect,
    evidence: Arc<dyn Evidence>,
}

impl Step {
    /// A step that is as easy as any of its `technique`.
    pub(crate) fn new(
        technique: Technique,
        effect: Effect,
        evidence: impl Evidence + 'static,
    ) -> Step {
        let difficulty = Difficulty(technique.tenths());
        Step { technique, difficulty, effect, evidence: Arc::new(evidence) }
    }

    pub(crate) fn harder_by(mut self, tenths: u8) -> Step {
        self.difficulty.0 += tenths;
        self
    }

    /// The technique that found it.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard this instance of the technique is.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        &self.effect.placements
    }

    /// The candidates that it removes, besides those that a placement rules out.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.effect.eliminations
    }

    /// The evidence, for drawing.
    pub fn highlights(&self) -> Highlights {
        self.evidence.highlights()
    }

    pub(super) fn effect(&self) -> &Effect {
        &self.effect
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.evidence.describe(&self.effect))
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            technique: Technique,
            text: String,
            placements: &'a [Candidate],
            eliminations: &'a [Candidate],
            difficulty: Difficulty,
            evidence: Highlights,
        }
        Fields {
            technique: self.technique,
            text: self.to_string(),
            placements: self.placements(),
            eliminations: self.eliminations(),
            difficulty: self.difficulty,
            evidence: self.highlights(),
        }
        .serialize(serializer)
    }
}

//! Solves as a person would, one explained step at a time.

mod highlights;
mod layout;
mod pattern;
mod position;
mod sink;
mod step;
mod technique;
mod techniques;
mod wording;

pub use highlights::{Highlights, Link};
pub(crate) use position::Position;
pub(crate) use sink::{Flow, Sink};
pub use step::{Difficulty, Step};
pub(crate) use step::{Effect, Evidence};
pub use technique::{Technique, UnknownTechnique};

//! Bounds across one sign.

use crate::grid::{DigitSet, Sign};
use crate::logic::wording::or;
use crate::logic::{Effect, Evidence, Flow, Highlights, Position, Side, Sink, Step, Technique};

#[derive(Debug)]
struct Bounds {
    sign: Sign,
    /// For each of [`Side::BOTH`], what the cell on that side can hold.
    digits: [DigitSet; 2],
}

pub(crate) fn find(position: &Position, sink: &mut Sink) -> Flow {
    for &sign in position.signs() {
        let digits = Side::BOTH.map(|side| position.possible(side.ends(sign).0));
        let lost = Side::BOTH.into_iter().zip(digits).flat_map(|(side, digits)| {
            position.candidates_in(side.ends(sign).1, side.rules_out(digits))
        });
        let effect = Effect::eliminate(lost);
        if !effect.is_empty() {
            sink.offer(Step::new(Technique::SignBounds, effect, Bounds { sign, digits }))?;
        }
    }
    Flow::Continue(())
}

/// Whether any sign still rules a candidate out. If none does, no run or line of them does.
pub(super) fn is_open(position: &Position) -> bool {
    let rules_out = |&sign: &Sign| {
        Side::BOTH.into_iter().any(|side| {
            let (from, to) = side.ends(sign);
            !(position.candidates(to) & side.rules_out(position.possible(from))).is_empty()
        })
    };
    position.signs().iter().any(rules_out)
}

impl Evidence for Bounds {
    fn describe(&self, effect: &Effect) -> String {
        let reasons = Side::BOTH.into_iter().zip(self.digits).filter_map(|(side, digits)| {
            let (from, to) = side.ends(self.sign);
            let lost: DigitSet =
                effect.eliminations.iter().filter(|c| c.cell == to).map(|c| c.digit).collect();
            let (comparison, bound) = (side.comparison(), side.bound(digits));
            let reason = format!(
                "{to} is {comparison} {from}, which {bound}, so {to} cannot be {}.",
                or(lost)
            );
            (!lost.is_empty()).then_some(reason)
        });
        reasons.collect::<Vec<_>>().join(" In turn, ")
    }

    fn highlights(&self) -> Highlights {
        let cells = vec![self.sign.greater, self.sign.less];
        Highlights { cells, signs: vec![self.sign], ..Highlights::default() }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::SignBounds;
    use crate::logic::fixtures::{concludes, misses};

    #[test]
    fn each_cell_leaves_room_for_the_other() {
        assert_eq!(
            concludes(SignBounds, "latin5 r1c1>r1c2", "r1c1 cannot be 1, and r1c2 cannot be 5"),
            "r1c1 is greater than r1c2, which is at least 1, so r1c1 cannot be 1. In turn, r1c2 is \
             less than r1c1, which is at most 5, so r1c2 cannot be 5."
        );
        concludes(SignBounds, "latin5 r1c1>r1c2 r1c2=34", "r1c1 cannot be 1, 2 or 3");
        misses(SignBounds, "latin5 r1c1>r1c2 r1c1=24 r1c2=13");
    }
}

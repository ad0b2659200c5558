//! Tells a chain as a line of reasoning.
//!
//! Each sentence ends in something new, most often a digit placed. The candidates that were simply
//! displaced on the way are named only in the first sentence that needs them.

use std::cmp::Reverse;
use std::sync::Arc;

use super::proof::{Branch, Form, Inference, Proof, Reason};
use crate::grid::{Candidate, Sign};
use crate::logic::pattern::Group;
use crate::logic::wording::{and, clauses, denial, or};

pub(super) fn tell(Proof { effect, form, branches, .. }: &Proof) -> String {
    let assumed = || branches.iter().map(|branch| branch.inferences[0].candidate);
    let opening = match *form {
        Form::Cases(Some(Group::Cell(cell))) => {
            format!("{cell} is {}. ", or(assumed().map(|it| it.digit)))
        }
        Form::Cases(Some(Group::Unit(unit, digit))) => {
            format!("In {unit}, the {digit} goes in {}. ", or(assumed().map(|it| it.cell)))
        }
        _ => String::new(),
    };
    let lines: Vec<String> = branches.iter().map(|branch| Teller::tell(branch, *form)).collect();
    let closing = match form {
        Form::Refutation => "",
        Form::Cycle => {
            " That closes a loop: either all of this holds, or each part is the other way round. \
             Either way,"
        }
        Form::Cases(_) if branches.len() == 2 => " Either way,",
        Form::Cases(_) => " In every case,",
    };
    format!("{opening}{}{closing} {effect}.", lines.join(" "))
}

struct Teller<'a> {
    branch: &'a Branch,
    told: Vec<bool>,
    /// The inference that the last sentence ended in.
    latest: usize,
    text: String,
}

impl<'a> Teller<'a> {
    /// A refutation is left in the middle of its last sentence, at "so".
    fn tell(branch: &'a Branch, form: Form) -> String {
        let Inference { candidate, is_true, .. } = branch.inferences[0];
        let not = if is_true { "" } else { "not " };
        let text = format!("If {} is {not}{}", candidate.cell, candidate.digit);
        let last = branch.inferences.len() - 1;
        if last == 0 {
            return format!("{text}, there is nothing to show.");
        }
        let mut teller = Teller { branch, told: vec![false; last + 1], latest: 0, text };
        teller.told[0] = true;
        match form {
            Form::Refutation => teller.tell_refutation(),
            _ => teller.tell_up_to(&[last]),
        }
        teller.text
    }

    fn tell_refutation(&mut self) {
        let (branch, last) = (self.branch, self.branch.inferences.len() - 1);
        let Inference { candidate, is_true, .. } = branch.inferences[last];
        let opposes = |it: &Inference| it.candidate == candidate && it.is_true != is_true;
        let opposite = branch.inferences.iter().position(opposes).unwrap_or(0);
        let (on, off) = if is_true { (last, opposite) } else { (opposite, last) };
        let is_used = (0..=last).any(|index| branch.parents(index).any(|parent| parent == on));
        let Candidate { cell, digit } = candidate;
        let ending = match branch.inferences[on].reason {
            // A last candidate that is false too is best told as a group with none.
            Reason::Last(group) if off != 0 && !is_used => {
                self.told[on] = true;
                self.tell_up_to(&[]);
                let grounds = self.displaced(branch.parents(on).chain([off]).collect());
                if !grounds.is_empty() {
                    self.say(&format!("{grounds}."));
                }
                match group {
                    Group::Cell(_) => format!("That leaves no digit for {cell}"),
                    Group::Unit(unit, _) => {
                        format!("That leaves no place for the {digit} in {unit}")
                    }
                }
            }
            _ => {
                self.tell_up_to(&[on, off]);
                match opposite {
                    0 => "That contradicts the assumption".to_owned(),
                    _ => format!("But {cell} cannot both be {digit} and not be {digit}"),
                }
            }
        };
        self.text += &format!(" {ending}, so");
    }

    /// Tells the `ends`, and every inference that deserves a sentence of its own.
    fn tell_up_to(&mut self, ends: &[usize]) {
        for (index, inference) in self.branch.inferences.iter().enumerate() {
            let can_wait = matches!(inference.reason, Reason::Taken(_) | Reason::Sign(_));
            if !self.told[index] && (!can_wait || ends.contains(&index)) {
                self.tell_inference(index);
            }
        }
    }

    fn say(&mut self, clause: &str) {
        self.text += if self.latest == 0 { ", then " } else { " Then " };
        self.text += clause;
    }

    fn tell_inference(&mut self, index: usize) {
        let Inference { candidate: Candidate { cell, digit }, reason, .. } =
            &self.branch.inferences[index];
        let grounds = self.displaced(self.branch.parents(index).collect());
        let lead = |joint: &str| {
            if grounds.is_empty() { String::new() } else { format!("{grounds}{joint}") }
        };
        let clause = match reason {
            Reason::Assumed | Reason::Taken(_) | Reason::Sign(_) => {
                self.displaced(vec![index]) + "."
            }
            Reason::Last(Group::Cell(_)) if grounds.is_empty() => {
                format!("{cell} can only be {digit}.")
            }
            Reason::Last(Group::Cell(_)) => format!("{grounds}, so it is {digit}."),
            Reason::Last(Group::Unit(unit, _)) => {
                format!("{}the {digit} in {unit} goes in {cell}.", lead(", so "))
            }
            Reason::Bound(sign @ Sign { greater, less }) => {
                let (other, side) = if cell == less { (greater, "most") } else { (less, "least") };
                format!(
                    "{}{other} is at {side} {digit}. Then {cell} is not {digit} (as {sign}).",
                    lead(", so ")
                )
            }
            Reason::Pattern(facts) => {
                let is_same =
                    |it: &Reason| matches!(it, Reason::Pattern(it) if Arc::ptr_eq(it, facts));
                format!("{}{}. So {}.", lead(". Now, "), facts.0, self.victims(is_same))
            }
            Reason::Chain(proof) => {
                let is_same =
                    |it: &Reason| matches!(it, Reason::Chain(it) if Arc::ptr_eq(it, proof));
                let (inner, victims) = (tell(proof), self.victims(is_same));
                format!("{}{victims}, by a chain within this one. [{inner}]", lead(". Now "))
            }
        };
        self.say(&clause);
        self.told[index] = true;
        self.latest = index;
    }

    /// Names those of the inferences at `indices` that are still untold, each with the true
    /// candidate that displaced it unless that was the last thing said.
    fn displaced(&mut self, mut indices: Vec<usize>) -> String {
        let Teller { branch, told, latest, .. } = self;
        indices.retain(|&index| !std::mem::replace(&mut told[index], true));
        let cause = |&index: &usize| {
            let sign = if let Reason::Sign(sign) = branch.inferences[index].reason {
                Some(sign)
            } else {
                None
            };
            (Reverse(branch.parents(index).next().unwrap_or(0)), sign)
        };
        indices.sort_unstable_by_key(|index| (cause(index), *index));
        let denials = indices.chunk_by(|a, b| cause(a) == cause(b)).map(|run| {
            let candidates: Vec<_> =
                run.iter().map(|&it| branch.inferences[it].candidate).collect();
            let (Reverse(source), sign) = cause(&run[0]);
            let Candidate { cell, digit } = branch.inferences[source].candidate;
            let notes = [
                (source != *latest).then(|| format!("{cell} is {digit}")),
                sign.map(|it| it.to_string()),
            ];
            match and(notes.iter().flatten()).as_str() {
                "" => denial(&candidates, IS_NOT),
                notes => format!("{} (as {notes})", denial(&candidates, IS_NOT)),
            }
        });
        clauses(denials)
    }

    /// Names every inference whose reason passes `is_same`.
    fn victims(&mut self, is_same: impl Fn(&Reason) -> bool) -> String {
        let mut victims = Vec::new();
        for (inference, told) in self.branch.inferences.iter().zip(&mut self.told) {
            if is_same(&inference.reason) {
                *told = true;
                victims.push(inference.candidate);
            }
        }
        denial(&victims, IS_NOT)
    }
}

const IS_NOT: [&str; 2] = ["is not", "are not"];

#[cfg(test)]
mod tests {
    use crate::logic::Technique::*;
    use crate::logic::fixtures::{finds, misses};

    #[test]
    fn a_chain_refutes_its_assumption_and_a_cycle_its_neighbours() {
        finds(
            ForcingChain,
            "1r1:14 1r4:15",
            "6.6 If r2c5 is 1, then r1c4 is not 1, so the 1 in row 1 goes in r1c1. Then r4c1 is \
             not 1, so the 1 in row 4 goes in r4c5. Then r2c5 is not 1. That contradicts the \
             assumption, so r2c5 cannot be 1.",
        );
        misses(ForcingChain, "1r1:14 1r4:25");
        finds(
            ForcingChain,
            "latin4 1r1:13 1r3:13",
            "6.5 If r1c1 is not 1, then the 1 in row 1 goes in r1c3. Then r3c3 is not 1, so the \
             1 in row 3 goes in r3c1. Then r1c1 is not 1. That closes a loop: either all of \
             this holds, or each part is the other way round. Either way, r2c1, r2c3, r4c1 and \
             r4c3 cannot be 1.",
        );
        finds(
            ForcingChain,
            "latin5 r1c1=12 r1c3=23 r3c3=34 r3c1=14",
            "6.6 If r1c1 is not 1, then r1c1 can only be 2. Then r1c3 is not 2, so it is 3. \
             Then r3c3 is not 3, so it is 4. Then r3c1 is not 4, so it is 1. Then r1c1 is not \
             1. That closes a loop: either all of this holds, or each part is the other way \
             round. Either way, r1c2, r1c4 and r1c5 cannot be 2; r2c1, r4c1 and r5c1 cannot be \
             1; r2c3, r4c3 and r5c3 cannot be 3; and r3c2, r3c4 and r3c5 cannot be 4.",
        );
        finds(
            ForcingChain,
            "latin5 r1c1=12 r1c3=23 r3c3=13",
            "7.1 If r3c1 is 1, then r3c3 is not 1, so it is 3. Then r1c3 is not 3, so it is 2. \
             Then r1c1 is not 2, so it is 1. Then r3c1 is not 1. That contradicts the \
             assumption, so r3c1 cannot be 1.",
        );
    }

    #[test]
    fn nishio_keeps_to_one_digit() {
        finds(
            Nishio,
            "5b2:123 5b3:123",
            "7.5 If r1c1 is 5, then r2c1, r2c2 and r2c3 are not 5. That leaves no place for the \
             5 in row 2, so r1c1 cannot be 5.",
        );
        misses(Nishio, "r1c1=12 r1c5=23 r5c5=13");
    }

    #[test]
    fn every_branch_must_agree() {
        finds(
            MultipleForcingChain,
            "r1c1=123 r1c4=14 r1c7=24 r1c9=34",
            "8.3 r1c1 is 1, 2 or 3. If r1c1 is 1, then r1c4 is not 1, so it is 4. Then r1c5 is \
             not 4. If r1c1 is 2, then r1c7 is not 2, so it is 4. Then r1c5 is not 4. If r1c1 \
             is 3, then r1c9 is not 3, so it is 4. Then r1c5 is not 4. In every case, r1c5 \
             cannot be 4.",
        );
        misses(MultipleForcingChain, "r1c1=123 r1c4=14 r1c7=24 r1c9=35");
    }

    #[test]
    fn dynamic_chains_join_their_lines() {
        finds(
            DynamicForcingChain,
            "r1c1=12 r1c5=123 r1c9=123",
            "8.8 If r1c2 is 1, then r1c1 is not 1, so it is 2. Then r1c5 is not 2, and r1c5 is \
             not 1 (as r1c2 is 1), so it is 3. Then r1c9 is not 3, r1c9 is not 2 (as r1c1 is 2), \
             and r1c9 is not 1 (as r1c2 is 1). That leaves no digit for r1c9, so r1c2 cannot be \
             1.",
        );
        misses(DynamicForcingChain, "r1c1=123 r1c5=123 r1c9=123");
        finds(
            DynamicForcingChainPlus,
            "r1c1=123 r1c5=123 r1c9=123",
            "9.2 r1c1 is 1, 2 or 3. If r1c1 is 1, then r1c2 is not 1. If r1c1 is 2, then r1c5 \
             and r1c9 are not 2. Now, in row 1, r1c5 and r1c9 can only hold 1 and 3, and use \
             those digits up between them. So r1c2 is not 1. If r1c1 is 3, then r1c5 and r1c9 \
             are not 3. Now, in row 1, r1c5 and r1c9 can only hold 1 and 2, and use those \
             digits up between them. So r1c2 is not 1. In every case, r1c2 cannot be 1.",
        );
        misses(DynamicForcingChainPlus, "r1c1=123 r1c5=123");
    }

    #[test]
    fn chains_pass_through_signs() {
        finds(
            ForcingChain,
            "latin5 r1c1=24 r1c2=13 r2c2=14 r1c1>r1c2",
            "7.1 If r2c1 is 4, then r2c2 is not 4, so it is 1. Then r1c2 is not 1, so it is 3. \
             Then r1c1 is not 2 (as r1c1 > r1c2), so it is 4. Then r2c1 is not 4. That \
             contradicts the assumption, so r2c1 cannot be 4.",
        );
        misses(ForcingChain, "latin5 r1c1=24 r1c2=13 r2c2=14");
        finds(
            DynamicForcingChain,
            "latin6 r1c1=345 r1c2=234 r1c5=45 r1c1>r1c2",
            "8.5 r1c5 is 4 or 5. If r1c5 is 4, then r1c2 is not 4. If r1c5 is 5, then r1c1 is \
             not 5, so r1c1 is at most 4. Then r1c2 is not 4 (as r1c1 > r1c2). Either way, \
             r1c2 cannot be 4.",
        );
        misses(DynamicForcingChain, "latin6 r1c1=345 r1c2=234 r1c5=45");
    }
}

//! Tells a chain as a line of reasoning.
//!
//! Each sentence ends in something new, most often a digit placed. The candidates that were simply
//! displaced on the way are named only in the first sentence that needs them.

use std::sync::Arc;

use super::proof::{Branch, Form, Inference, Proof, Reason};
use crate::grid::{Candidate, Sign};
use crate::logic::pattern::Group;
use crate::logic::wording::denial;
use crate::words::list;

pub(super) fn tell(Proof { effect, form, branches, .. }: &Proof) -> String {
    let assumed = || branches.iter().map(|branch| branch.inferences[0].candidate);
    let opening = match *form {
        Form::Cases(Some(Group::Cell(cell))) => {
            format!("{cell} is {}. ", list(assumed().map(|it| it.digit), "or"))
        }
        Form::Cases(Some(Group::Unit(unit, digit))) => {
            format!("In {unit}, the {digit} goes in {}. ", list(assumed().map(|it| it.cell), "or"))
        }
        _ => String::new(),
    };
    let inferences = &branches[0].inferences;
    let last = inferences[inferences.len() - 1].candidate;
    let closing = match form {
        Form::Refutation if last == inferences[0].candidate => {
            format!("That contradicts the assumption, so {effect}.")
        }
        Form::Refutation => {
            format!("But {} cannot both be {1} and not be {1}, so {effect}.", last.cell, last.digit)
        }
        Form::Cycle => format!(
            "That closes a loop, so either all of this holds or every part of it is the other way \
             round. Either way, {effect}."
        ),
        Form::Cases(_) if branches.len() == 2 => format!("Either way, {effect}."),
        Form::Cases(_) => format!("In every case, {effect}."),
    };
    let lines: Vec<String> = branches.iter().map(|branch| Teller::tell(branch, *form)).collect();
    format!("{opening}{} {closing}", lines.join(" "))
}

struct Teller<'a> {
    branch: &'a Branch,
    told: Vec<bool>,
    /// The inference that the last sentence ended in.
    latest: usize,
    text: String,
}

impl<'a> Teller<'a> {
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
        for (index, inference) in branch.inferences.iter().enumerate() {
            let is_contradicted = form == Form::Refutation
                && inference.candidate == branch.inferences[last].candidate;
            let can_wait = matches!(inference.reason, Reason::Taken(_) | Reason::Sign(_));
            if !teller.told[index] && (index == last || is_contradicted || !can_wait) {
                teller.tell_inference(index);
            }
        }
        teller.text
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
                    "{}{other} is at {side} {digit}, so {cell} is not {digit} ({sign}).",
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
        self.text += if self.latest == 0 { ", then " } else { " Then " };
        self.text += &clause;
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
            (std::cmp::Reverse(branch.parents(index).next().unwrap_or(0)), sign)
        };
        indices.sort_by_key(cause);
        let clauses = indices.chunk_by(|a, b| cause(a) == cause(b)).map(|run| {
            let candidates: Vec<_> =
                run.iter().map(|&it| branch.inferences[it].candidate).collect();
            let (std::cmp::Reverse(source), sign) = cause(&run[0]);
            let Candidate { cell, digit } = branch.inferences[source].candidate;
            let notes = [
                (source != *latest).then(|| format!("{cell} is {digit}")),
                sign.map(|it| it.to_string()),
            ];
            match list(notes.iter().flatten(), "and").as_str() {
                "" => denial(&candidates, IS_NOT),
                notes => format!("{} (as {notes})", denial(&candidates, IS_NOT)),
            }
        });
        list(clauses, "and")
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

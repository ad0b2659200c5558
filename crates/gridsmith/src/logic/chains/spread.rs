//! Follows one assumption, breadth first.
//!
//! The order matters, since a chain is rated by the first way in which it reaches its end: every
//! true candidate is followed at once, and the false ones wait in line.

use std::collections::VecDeque;

use super::graph::{Graph, Literal, Node, Tally};
use super::trail::{Aside, Cause, Entry, Trail};
use crate::logic::Flow;
use crate::logic::links::Links;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Memory {
    /// Each inference rests on the one before. Only refuting a true assumption ends the trail.
    Linear,
    /// The same, but any contradiction ends the trail.
    Static,
    /// False candidates stay out of their groups, and bounds cross signs.
    Dynamic,
}

pub(super) struct Spreader<'a> {
    graph: &'a Graph<'a>,
    links: Links,
    memory: Memory,
    tallies: Vec<Tally>,
    pub(super) trail: Trail,
    /// The false entries that are yet to be followed.
    waiting: VecDeque<u32>,
}

impl<'a> Spreader<'a> {
    pub(super) fn new(graph: &'a Graph, links: Links, memory: Memory) -> Self {
        let (tallies, trail) = (graph.tallies.clone(), Trail::new(graph));
        let waiting = VecDeque::with_capacity(graph.len());
        Spreader { graph, links, memory, tallies, trail, waiting }
    }

    /// Starts a new trail, and follows it as far as `depth`.
    pub(super) fn assume(&mut self, literal: Literal, depth: u32) -> &Trail {
        if self.memory == Memory::Dynamic {
            self.tallies.copy_from_slice(&self.graph.tallies);
        }
        self.trail.clear();
        self.waiting.clear();
        self.push(Entry::new(literal, 1, Cause::Assumed, 0));
        if !literal.is_on() || self.follow_true(0).is_continue() {
            let _ = self.follow(depth);
        }
        &self.trail
    }

    /// Takes as false those of `victims` that are not yet, for the reason that `aside` gives.
    pub(super) fn rule_out(&mut self, victims: &[Node], aside: Aside) {
        let depths = aside.parents.iter().map(|&parent| self.trail.entries[parent].depth);
        let depth = depths.max().unwrap_or(0).saturating_add(1);
        for literal in victims.iter().map(|&victim| Literal::off(victim)) {
            if !self.trail.has(literal) && !self.trail.has(literal.negated()) {
                self.push(Entry::new(literal, depth, Cause::Aside, self.trail.asides.len()));
            }
        }
        self.trail.asides.push(aside);
    }

    /// Breaks at a contradiction, or where the trail would grow deeper than `depth`.
    pub(super) fn follow(&mut self, depth: u32) -> Flow {
        while let Some(index) = self.waiting.pop_front() {
            if u32::from(self.trail.entries[index as usize].depth) >= depth {
                return Flow::Break(());
            }
            self.follow_false(index as usize)?;
        }
        Flow::Continue(())
    }

    fn follow_true(&mut self, index: usize) -> Flow {
        let (graph, node) = (self.graph, self.trail.entries[index].literal.node());
        for &group in graph.weak_homes(node, self.links) {
            for &other in graph.members(group).iter().filter(|&&other| other != node) {
                self.infer(Literal::off(other), Cause::Taken(group), index)?;
            }
        }
        if graph.has_signs(self.links) {
            for other in graph.across_signs(node) {
                self.infer(Literal::off(other), Cause::Sign, index)?;
            }
        }
        Flow::Continue(())
    }

    fn follow_false(&mut self, index: usize) -> Flow {
        let (graph, node) = (self.graph, self.trail.entries[index].literal.node());
        let is_dynamic = self.memory == Memory::Dynamic;
        let first = self.trail.entries.len();
        for &group in graph.strong_homes(node, self.links) {
            let tally = &mut self.tallies[usize::from(group)];
            let rest = Tally { count: tally.count - 1, xor: tally.xor ^ node };
            if is_dynamic {
                *tally = rest;
            }
            if rest.count == 1 {
                self.infer(Literal::on(rest.xor), Cause::Last(group), index)?;
            }
        }
        let placed = first..self.trail.entries.len();
        if is_dynamic && graph.has_signs(self.links) {
            self.follow_bounds(index)?;
        }
        placed.into_iter().try_for_each(|index| self.follow_true(index))
    }

    /// If a cell has lost its highest or lowest digit, the cells across its signs may lose some.
    fn follow_bounds(&mut self, index: usize) -> Flow {
        let (graph, node) = (self.graph, self.trail.entries[index].literal.node());
        let lost = graph.candidate(node);
        let left =
            graph.nodes_in(lost.cell).iter().filter(|&&it| !self.trail.has(Literal::off(it)));
        let mut digits = left.map(|&it| graph.candidate(it).digit);
        let Some(lowest) = digits.next() else { return Flow::Continue(()) };
        let highest = digits.next_back().unwrap_or(lowest);
        if (lowest..highest).contains(&lost.digit) {
            return Flow::Continue(());
        }
        for (other, is_less) in graph.neighbours(node) {
            let digit = graph.candidate(other).digit;
            let is_stranded = match is_less {
                true => highest <= digit && digit < lost.digit,
                false => lost.digit < digit && digit <= lowest,
            };
            if is_stranded {
                self.infer(Literal::off(other), Cause::Bound, index)?;
            }
        }
        Flow::Continue(())
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry) {
        if !entry.literal.is_on() {
            self.waiting.push_back(self.trail.entries.len() as u32);
        }
        self.trail.push(entry);
    }

    #[inline(always)]
    fn infer(&mut self, literal: Literal, cause: Cause, trigger: usize) -> Flow {
        if self.trail.has(literal) {
            return Flow::Continue(());
        }
        let depth = self.trail.entries[trigger].depth.saturating_add(1);
        let entry = Entry::new(literal, depth, cause, trigger);
        match self.trail.find(literal.negated()) {
            Some(opposite)
                if self.memory != Memory::Linear || opposite == 0 && !literal.is_on() =>
            {
                self.trail.entries.push(entry);
                self.trail.clash = Some(opposite);
                Flow::Break(())
            }
            _ => {
                self.push(entry);
                Flow::Continue(())
            }
        }
    }
}

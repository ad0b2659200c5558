//! Single lines of inference: chains that refute their assumption, and cycles that return to it.

use super::Timely;
use super::graph::{Graph, GroupId, Links, Literal, Node};
use super::proof::{Form, Inference, Proof, Reason};
use super::screen::{Screening, screen};
use super::shortlist::{Rank, Shortlist};
use super::spread::{Memory, Spreader};
use super::trail::{Trail, Walker};
use crate::grid::Candidate;
use crate::logic::{Difficulty, Effect, Flow, Sink};

/// The links of a family, and the difficulty of its shortest cycles and chains.
#[derive(Debug, Clone, Copy)]
struct Family {
    links: Links,
    cycle: u8,
    chain: Option<u8>,
}

const FAMILIES: [Family; 3] = [
    Family { links: Links::X, cycle: 65, chain: Some(66) },
    Family { links: Links::Y, cycle: 65, chain: None },
    Family { links: Links::Any, cycle: 70, chain: Some(70) },
];

#[derive(Debug, Clone, Copy)]
struct Finding {
    links: Links,
    source: Literal,
    closure: Option<Closure>,
}

/// How a cycle comes home: the entry `from` makes `partner` false, and that makes the source true.
#[derive(Debug, Clone, Copy)]
struct Closure {
    from: usize,
    weak: GroupId,
    partner: Node,
    strong: GroupId,
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    family: Family,
    spreader: Spreader<'a>,
    shortlist: &'a mut Shortlist<Finding>,
    sink: &'a Sink<'a>,
}

pub(super) fn search(
    graph: &Graph,
    ceiling: Option<Difficulty>,
    sink: &Sink,
) -> Timely<Vec<Proof>> {
    let mut shortlist = Shortlist::new(graph, ceiling);
    for family in FAMILIES {
        let limit = shortlist.limit(family.cycle);
        if limit == 0 {
            continue;
        }
        // The victim of a cycle also has a chain, which is at most two inferences longer.
        let reach = |shortest: Option<u32>| {
            let found = shortest.zip(family.chain).map(|(it, base)| Rank::new(base, it, [0; 4]));
            let limit = found.map_or(limit, |rank| shortlist.limit_beside(rank, family.cycle));
            limit.saturating_add(2)
        };
        let screening = screen(graph, family.links, reach, sink)?;
        if !screening.refuted.is_empty() {
            let spreader = Spreader::new(graph, family.links, Memory::Linear);
            let mut search = Search { graph, family, spreader, shortlist: &mut shortlist, sink };
            search.chains(&screening)?;
            search.cycles(&screening)?;
        }
    }
    let mut spreaders = [None, None, None];
    let (mut walker, mut proofs) = (Walker::default(), Vec::new());
    for (rank, finding) in shortlist.finish() {
        sink.poll()?;
        let spreader = spreaders[finding.links as usize]
            .get_or_insert_with(|| Spreader::new(graph, finding.links, Memory::Linear));
        let trail = spreader.assume(finding.source, rank.complexity);
        proofs.push(prove(graph, trail, finding.closure, rank, &mut walker));
    }
    Timely::Continue(proofs)
}

impl Search<'_> {
    fn chains(&mut self, screening: &Screening) -> Flow {
        let (graph, Family { links, chain, .. }) = (self.graph, self.family);
        let Some(base) = chain else { return Flow::Continue(()) };
        let offer = |shortlist: &mut Shortlist<_>, source: Literal, complexity| {
            let tie = [links as u32, source.node().into(), 1, (!source.is_on()).into()];
            let finding = Finding { links, source, closure: None };
            shortlist.offer(source.negated(), Rank::new(base, complexity, tie), finding);
        };
        for &(node, complexity) in &screening.refuted {
            offer(self.shortlist, Literal::on(node), complexity);
        }
        // A chain that proves a node true refutes one of its partners in as many inferences.
        let limit = self.shortlist.limit(base);
        let short = screening.refuted.iter().filter(|&&(_, complexity)| complexity <= limit);
        let partners = short.flat_map(|&(node, _)| graph.partners(node, links));
        let mut sources: Vec<Node> = partners.map(|(partner, _)| partner).collect();
        sources.sort_unstable();
        sources.dedup();
        for source in sources.into_iter().map(Literal::off) {
            self.sink.poll()?;
            let trail = self.spreader.assume(source, limit);
            if let (Some(_), Some(end)) = (trail.clash, trail.entries.last()) {
                offer(self.shortlist, source, end.depth.into());
            }
        }
        Flow::Continue(())
    }

    fn cycles(&mut self, screening: &Screening) -> Flow {
        let (graph, Family { links, cycle: base, .. }) = (self.graph, self.family);
        let mut members = Vec::new();
        for &node in &screening.torn {
            self.sink.poll()?;
            let (source, limit) = (Literal::on(node), self.shortlist.limit(base));
            let trail = self.spreader.assume(source, limit.saturating_sub(1));
            for (serial, closure) in closures(graph, links, trail).enumerate() {
                let complexity = u32::from(trail.entries[closure.from].depth) + 1;
                let rank =
                    Rank::new(base, complexity, [links as u32, node.into(), 0, serial as u32]);
                if complexity > limit || !list_cycle(graph, trail, closure, &mut members) {
                    continue;
                }
                for &(victim, shortest) in &screening.refuted {
                    if shortest <= complexity + 2
                        && self.shortlist.admits(Literal::off(victim), rank)
                        && is_victim(graph, &members, graph.candidate(victim))
                    {
                        let finding = Finding { links, source, closure: Some(closure) };
                        self.shortlist.offer(Literal::off(victim), rank, finding);
                    }
                }
            }
        }
        Flow::Continue(())
    }
}

/// The ways from a true entry back to the source in two inferences.
fn closures(graph: &Graph, links: Links, trail: &Trail) -> impl Iterator<Item = Closure> {
    let mut ways = Vec::new();
    let mut last = None;
    for (partner, strong) in graph.partners(trail.entries[0].literal.node(), links) {
        if last.replace(partner) == Some(partner) {
            continue;
        }
        for &weak in graph.weak_homes(partner, links) {
            let rivals = graph.members(weak).iter().filter(|&&rival| rival != partner);
            let entries = rivals.filter_map(|&rival| trail.find(Literal::on(rival)));
            ways.extend(entries.filter(|&from| from > 0).map(|from| Closure {
                from,
                weak,
                partner,
                strong,
            }));
        }
    }
    ways.sort_by_key(|way| way.from);
    ways.dedup_by_key(|way| (way.from, way.partner));
    ways.into_iter()
}

/// Lists the candidates of a cycle, false and true by turns, unless it comes to its partner twice.
fn list_cycle(
    graph: &Graph,
    trail: &Trail,
    closure: Closure,
    members: &mut Vec<Candidate>,
) -> bool {
    members.clear();
    members.push(graph.candidate(closure.partner));
    let mut index = closure.from;
    loop {
        let entry = &trail.entries[index];
        if entry.literal == Literal::off(closure.partner) {
            return false;
        }
        members.push(graph.candidate(entry.literal.node()));
        if index == 0 {
            return true;
        }
        index = entry.trigger as usize;
    }
}

/// Whether `candidate` lies outside the cycle and sees its own digit in both halves of it.
fn is_victim(graph: &Graph, members: &[Candidate], candidate: Candidate) -> bool {
    let peers = graph.position.layout().peers(candidate.cell);
    let sees = |member: &Candidate| member.digit == candidate.digit && peers.contains(member.cell);
    (0..2).all(|half| members[half..].iter().step_by(2).any(sees))
        && members.iter().all(|member| member.cell != candidate.cell)
}

fn prove(
    graph: &Graph,
    trail: &Trail,
    closure: Option<Closure>,
    rank: Rank,
    walker: &mut Walker,
) -> Proof {
    let source = trail.entries[0].literal;
    let Some(closure) = closure else {
        let branch = walker.branch(graph, trail, &[trail.entries.len() - 1]);
        return Proof::concluding(graph, source.negated(), Form::Refutation, vec![branch], rank);
    };
    let mut branch = walker.branch(graph, trail, &[closure.from]);
    let home = [
        (closure.partner, false, Reason::Taken(graph.group(closure.weak))),
        (source.node(), true, Reason::Last(graph.group(closure.strong))),
    ];
    for (node, is_true, reason) in home {
        branch.rest_on(branch.inferences.len() - 1);
        branch.push(Inference { candidate: graph.candidate(node), is_true, reason });
    }
    let mut members = Vec::new();
    list_cycle(graph, trail, closure, &mut members);
    let candidates = graph.nodes().map(|node| graph.candidate(node));
    let effect = Effect::eliminate(candidates.filter(|&it| is_victim(graph, &members, it)));
    Proof::new(effect, Form::Cycle, vec![branch], rank)
}

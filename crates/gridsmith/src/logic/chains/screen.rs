//! Finds which candidates refute themselves along a linear chain, for many candidates at once.
//!
//! Each assumption has a lane, one bit wide. For every node that has a strong link, `on` and `off`
//! hold the lanes in which it has become true and false:
//!
//! ```text
//!              lane 0 1 2 3 …        one round:  on[b] |= off[a] for each strong link a–b
//!  rivals[b]        0 1 0 1                      lanes in on[b] & rivals[b] are refuted
//!  on[b]            1 1 0 0  → 1                 off[c] |= on[b] for each weak link b–c
//! ```

use std::ops::{BitAnd, BitOrAssign};

use super::Timely;
use super::graph::{Graph, GroupId, Links, Node};
use crate::logic::Sink;

const WORDS: usize = 4;
const WIDTH: usize = 64 * WORDS;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Lanes([u64; WORDS]);

impl Lanes {
    fn flip(&mut self, lane: usize) {
        self.0[lane / 64] ^= 1 << (lane % 64);
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    fn without(self, other: Lanes) -> Lanes {
        Lanes(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

impl BitAnd for Lanes {
    type Output = Lanes;

    fn bitand(self, other: Lanes) -> Lanes {
        Lanes(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOrAssign for Lanes {
    fn bitor_assign(&mut self, other: Lanes) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }
}

#[derive(Default)]
pub(super) struct Screening {
    /// The nodes that refute themselves, each with the complexity of its shortest chain.
    pub(super) refuted: Vec<(Node, u32)>,
    /// In rising order, nodes through which the cycles that are worth finding pass.
    pub(super) junctions: Vec<Node>,
}

/// The nodes that have a strong link, and the links among them by index into `nodes`.
struct Skeleton {
    nodes: Vec<Node>,
    strong: Vec<(u16, u16)>,
    weak: Vec<(u16, u16)>,
}

/// Looks at chains up to the complexity that `limit` gives, when told that of the shortest so far.
pub(super) fn screen(
    graph: &Graph,
    links: Links,
    limit: impl Fn(Option<u32>) -> u32,
    sink: &Sink,
) -> Timely<Screening> {
    let skeleton = Skeleton::new(graph, links);
    let mut screening = Screening::default();
    let mut shortest: Option<u32> = None;
    for first in (0..graph.len()).step_by(WIDTH) {
        let rivals = skeleton.rivals(graph, links, first);
        let (mut on, mut off) = (vec![Lanes::default(); rivals.len()], rivals.clone());
        let mut refuted = Lanes::default();
        for complexity in (4..).step_by(2) {
            sink.poll()?;
            if complexity > limit(shortest) || spread(&skeleton.strong, &off, &mut on).is_empty() {
                break;
            }
            let mut now = Lanes::default();
            on.iter().zip(&rivals).for_each(|(&on, &rivals)| now |= on & rivals);
            let now = now.without(refuted);
            now.for_each(|lane| {
                screening.refuted.push(((first + lane) as Node, complexity));
                shortest = Some(shortest.map_or(complexity, |it| it.min(complexity)));
            });
            refuted |= now;
            // A mixed cycle beats the chain of its victim only if it joins the ends of that chain.
            if links == Links::Any && !now.is_empty() {
                for (a, b) in skeleton.weak.iter().map(|&(a, b)| (usize::from(a), usize::from(b))) {
                    (now & on[a] & rivals[a] & on[b] & rivals[b]).for_each(|lane| {
                        let ends = [skeleton.nodes[a], skeleton.nodes[b]];
                        let digit = graph.candidate((first + lane) as Node).digit;
                        if ends.iter().all(|&end| graph.candidate(end).digit == digit) {
                            screening.junctions.push(ends[0]);
                        }
                    });
                }
            }
            spread(&skeleton.weak, &on, &mut off);
        }
        // The victim of any cycle makes each of its nodes both true and false.
        if links != Links::Any {
            let torn = (0..on.len()).filter(|&it| !(on[it] & off[it] & refuted).is_empty());
            screening.junctions.extend(torn.map(|index| skeleton.nodes[index]));
        }
    }
    screening.junctions.sort_unstable();
    screening.junctions.dedup();
    Timely::Continue(screening)
}

/// Carries lanes both ways along each of `links`, and returns those that reached anything new.
#[inline(always)]
fn spread(links: &[(u16, u16)], from: &[Lanes], to: &mut [Lanes]) -> Lanes {
    let mut grown = Lanes::default();
    for &(a, b) in links {
        for (source, target) in [(a, b), (b, a)] {
            let (lanes, target) = (from[usize::from(source)], &mut to[usize::from(target)]);
            grown |= lanes.without(*target);
            *target |= lanes;
        }
    }
    grown
}

impl Skeleton {
    fn new(graph: &Graph, links: Links) -> Skeleton {
        let list = || Vec::with_capacity(2 * graph.len());
        let mut skeleton =
            Skeleton { nodes: Vec::with_capacity(graph.len()), strong: list(), weak: list() };
        let mut indices: Vec<Option<u16>> = vec![None; graph.len()];
        let (cells, end) =
            (graph.position.shape().cell_count() as GroupId, graph.tallies.len() as GroupId);
        let strong = match links {
            Links::X => cells..end,
            Links::Y => 0..cells,
            Links::Any => 0..end,
        };
        for group in strong {
            if let [a, b] = *graph.members(group) {
                let [a, b] = [a, b].map(|node| {
                    *indices[usize::from(node)].get_or_insert_with(|| {
                        skeleton.nodes.push(node);
                        skeleton.nodes.len() as u16 - 1
                    })
                });
                skeleton.strong.push((a, b));
            }
        }
        // The nodes of each group so far, as a list that runs backwards through `earlier`.
        let mut latest = vec![0; end.into()];
        let mut earlier: Vec<(u16, u32)> = Vec::with_capacity(4 * skeleton.nodes.len());
        for (own, &node) in (0..).zip(&skeleton.nodes) {
            for &group in graph.weak_homes(node, links) {
                let mut next = latest[usize::from(group)];
                earlier.push((own, next));
                latest[usize::from(group)] = earlier.len() as u32;
                while next != 0 {
                    let (other, before) = earlier[next as usize - 1];
                    skeleton.weak.push((other, own));
                    next = before;
                }
            }
            if graph.has_signs(links) {
                let others = graph.across_signs(node).filter_map(|it| indices[usize::from(it)]);
                skeleton.weak.extend(others.filter(|&other| other < own).map(|other| (other, own)));
            }
        }
        skeleton
    }

    /// For each node, the assumptions that make it false at once. Lane 0 assumes node `first`.
    fn rivals(&self, graph: &Graph, links: Links, first: usize) -> Vec<Lanes> {
        let lane = |node: Node| usize::from(node).checked_sub(first).filter(|&lane| lane < WIDTH);
        let mut groups = vec![Lanes::default(); graph.tallies.len()];
        for (lane, node) in graph.nodes().skip(first).take(WIDTH).enumerate() {
            graph.weak_homes(node, links).iter().for_each(|&it| groups[usize::from(it)].flip(lane));
        }
        let rivals_of = |&node: &Node| {
            let mut rivals = Lanes::default();
            graph.weak_homes(node, links).iter().for_each(|&it| rivals |= groups[usize::from(it)]);
            lane(node).into_iter().for_each(|own| rivals.flip(own));
            if graph.has_signs(links) {
                graph.across_signs(node).filter_map(lane).for_each(|lane| rivals.flip(lane));
            }
            rivals
        };
        self.nodes.iter().map(rivals_of).collect()
    }
}

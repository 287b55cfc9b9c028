//! Cycles and forcing chains of single links (6.5 to about 7.5), from all starts at once.
//!
//! For each candidate, a set holds the starts whose being false makes it true within `k` strong
//! links. One pass over the rules takes every start from `k` to `k + 1`.

use super::net::{Net, RULES};
use super::{Move, Tenths, length_bonus};
use crate::sets::BitSet;

struct Family {
    /// The rules that may be strong links, and whether a cell's rule may be a weak one.
    strong: std::ops::Range<usize>,
    weak_in_cells: bool,
    cycle: Tenths,
    chain: Option<Tenths>,
}

const FAMILIES: [Family; 3] = [
    Family { strong: 81..RULES, weak_in_cells: false, cycle: 65, chain: Some(66) },
    Family { strong: 0..81, weak_in_cells: true, cycle: 65, chain: None },
    Family { strong: 0..RULES, weak_in_cells: true, cycle: 70, chain: Some(70) },
];

/// What has been found at the lowest rating, or at any up to the rating so far.
struct Findings<const WORDS: usize> {
    so_far: Tenths,
    rating: Tenths,
    eliminated: BitSet<WORDS>,
}

impl<const WORDS: usize> Findings<WORDS> {
    fn add(&mut self, rating: Tenths, eliminated: BitSet<WORDS>) {
        let rating = rating.max(self.so_far);
        if rating < self.rating && !eliminated.is_empty() {
            (self.rating, self.eliminated) = (rating, eliminated);
        } else if rating == self.rating {
            self.eliminated |= eliminated;
        }
    }
}

fn search<const WORDS: usize>(
    net: &Net<'_, WORDS>,
    family: &Family,
    findings: &mut Findings<WORDS>,
) {
    let pair = |rule: usize| {
        let mut members = net.members[rule].iter();
        members.next().zip(members.next()).filter(|_| members.next().is_none())
    };
    let links: Vec<(usize, usize)> = family.strong.clone().filter_map(pair).collect();
    let linked: BitSet<WORDS> = links.iter().flat_map(|&(a, b)| [a, b]).collect();
    let same_digit = |index: usize| net.rivals[index] - net.members[net.rules[index][0]];
    let rivals =
        |index: usize| if family.weak_in_cells { net.rivals[index] } else { same_digit(index) };
    let mut true_from = vec![BitSet::<WORDS>::NONE; net.marks.len()];
    let mut false_from: Vec<BitSet<WORDS>> = (0..net.marks.len()).map(BitSet::only).collect();
    for nodes in (2..).step_by(2) {
        if family.cycle + length_bonus(nodes) > findings.rating {
            return;
        }
        let mut changed = BitSet::<WORDS>::NONE;
        for (from, to) in links.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if !false_from[from].within(true_from[to]) {
                true_from[to] |= false_from[from];
                changed.insert(to);
            }
        }
        if changed.is_empty() {
            return;
        }
        let (mut by_cycle, mut by_placing, mut by_chain) =
            (BitSet::NONE, BitSet::NONE, BitSet::NONE);
        for end in changed.iter() {
            for start in (true_from[end] & same_digit(end)).iter() {
                by_cycle |= same_digit(start) & same_digit(end);
            }
            if true_from[end].has(end) {
                by_placing |= net.rivals[end];
            }
            for next in rivals(end).iter() {
                if true_from[end].meets(rivals(next)) {
                    by_chain.insert(next);
                }
                if linked.has(next) {
                    false_from[next] |= true_from[end];
                }
            }
        }
        findings.add(family.cycle + length_bonus(nodes), by_cycle);
        if let Some(chain) = family.chain {
            findings.add(chain + length_bonus(nodes), by_placing);
            findings.add(chain + length_bonus(nodes + 2), by_chain);
        }
    }
}

pub(super) fn find<const WORDS: usize>(net: &Net<'_, WORDS>, so_far: Tenths) -> Option<Move> {
    let mut findings = Findings { so_far, rating: Tenths::MAX, eliminated: BitSet::NONE };
    FAMILIES.iter().for_each(|family| search(net, family, &mut findings));
    Move::eliminating(findings.rating, net.marks_of(findings.eliminated))
}

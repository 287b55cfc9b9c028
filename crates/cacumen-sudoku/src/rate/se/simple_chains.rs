//! Cycles and forcing chains of single links (6.5 to about 7.5), from all starts at once.
//!
//! For each candidate, a set holds the starts whose being false makes it true within `k` strong
//! links. One pass over the rules takes every start from `k` to `k + 1`.

use super::net::{Net, RULES};
use super::{Move, Tenths, length_bonus};
use crate::model::sets::BitSet;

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

/// A rule with two members: if one is false, the other is true.
struct Link {
    rule: usize,
    from: usize,
    to: usize,
}

/// Each link in both directions, in the order of their rules.
fn links<const WORDS: usize>(net: &Net<'_, WORDS>) -> Vec<Link> {
    let mut links = Vec::with_capacity(RULES);
    for (rule, &members) in net.members.iter().enumerate().filter(|(_, set)| set.len() == 2) {
        let mut members = members.iter();
        if let (Some(from), Some(to)) = (members.next(), members.next()) {
            links.extend([Link { rule, from, to }, Link { rule, from: to, to: from }]);
        }
    }
    links
}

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
            self.rating = rating;
            self.eliminated = eliminated;
        } else if rating == self.rating {
            self.eliminated |= eliminated;
        }
    }
}

fn search<const WORDS: usize>(
    net: &Net<'_, WORDS>,
    links: &[Link],
    family: &Family,
    findings: &mut Findings<WORDS>,
) {
    let links = &links[links.partition_point(|link| link.rule < family.strong.start)..];
    let links = &links[..links.partition_point(|link| link.rule < family.strong.end)];
    let linked: BitSet<WORDS> = links.iter().map(|link| link.to).collect();
    let same_digit = |index: usize| net.same_digit[index];
    let rivals =
        |index: usize| if family.weak_in_cells { net.rivals[index] } else { same_digit(index) };
    let mut true_from = vec![BitSet::<WORDS>::NONE; net.marks.len()];
    // The starts that came in this round. The others have been judged at a rating no higher.
    let mut newly = true_from.clone();
    let mut false_from = true_from.clone();
    // One end of every chain is in the solution, and a chain reads the same from either end.
    for start in (linked & net.correct).iter() {
        false_from[start].insert(start);
    }
    for nodes in (2..).step_by(2) {
        if family.cycle + length_bonus(nodes) > findings.rating {
            return;
        }
        let mut changed = BitSet::<WORDS>::NONE;
        for &Link { from, to, .. } in links {
            let fresh = false_from[from] - true_from[to];
            newly[to] |= fresh;
            true_from[to] |= fresh;
            changed.insert_if(to, !fresh.is_empty());
        }
        if changed.is_empty() {
            return;
        }
        let mut by_cycle = BitSet::NONE;
        let mut by_placing = BitSet::NONE;
        let mut by_chain = BitSet::NONE;
        let seeks_chains =
            family.chain.is_some_and(|chain| chain + length_bonus(nodes + 2) <= findings.rating);
        for end in changed.iter() {
            for start in (newly[end] & same_digit(end)).iter() {
                by_cycle |= same_digit(start) & same_digit(end);
            }
            if true_from[end].has(end) {
                by_placing |= net.rivals[end];
            }
            for next in (rivals(end) & linked).iter() {
                false_from[next] |= true_from[end];
            }
            if seeks_chains {
                let refuted =
                    newly[end].iter().fold(BitSet::NONE, |all, start| all | rivals(start));
                by_chain |= refuted & rivals(end);
            }
            newly[end] = BitSet::NONE;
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
    let links = links(net);
    FAMILIES.iter().for_each(|family| search(net, &links, family, &mut findings));
    Move::eliminating(findings.rating, net.marks_of(findings.eliminated))
}

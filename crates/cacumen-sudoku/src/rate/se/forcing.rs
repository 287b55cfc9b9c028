//! Nishio, multiple, dynamic and nested forcing chains (from 7.5).
//!
//! Each candidate is supposed true, and false, and the consequences are followed. A conclusion
//! is a contradiction, or something that follows from every way to meet one rule. Its size is
//! the number of consequences that it rests on.

use super::net::{Net, RULES};
use super::{Move, Tenths, length_bonus};
use crate::model::sets::BitSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Contradictions from one digit alone.
    Nishio,
    /// Contradictions from links that stand in the position as it is. Used only when nested.
    Single,
    /// Those links, followed from every way to meet a rule.
    Multiple,
    /// Links that arise on the way count too. Level 1 adds locked candidates, pairs and
    /// X-Wings, and each level after it nests a stronger kind of chain.
    Dynamic(u16),
}

/// A candidate's index, and whether it is said to be true.
type Claim = (usize, bool);

#[derive(Clone, Copy)]
enum Why {
    Supposed,
    /// False because this rival is true.
    Rival(u16),
    /// True as the last member of this rule.
    Last(u16),
    /// False by this entry of `Trace::patterns`.
    Pattern(u16),
}

/// Some candidates that fall, how many consequences that takes, and the rules that it uses.
struct Conclusion<const WORDS: usize> {
    eliminated: BitSet<WORDS>,
    size: usize,
    /// The members of those rules. The ones that have gone are its premises.
    involved: BitSet<WORDS>,
}

/// The consequences of one supposition.
struct Trace<const WORDS: usize> {
    /// The candidates shown false, and those shown true.
    known: [BitSet<WORDS>; 2],
    why: Vec<[Why; 2]>,
    patterns: Vec<Conclusion<WORDS>>,
    /// A candidate shown to be both.
    clash: Option<usize>,
}

/// The consequences still to follow, false and true, oldest first. Each is queued once at most.
struct Pending<const WORDS: usize> {
    queues: [[[u16; 64]; WORDS]; 2],
    heads: [usize; 2],
    tails: [usize; 2],
}

impl<const WORDS: usize> Pending<WORDS> {
    fn push(&mut self, side: usize, index: usize) {
        self.queues[side].as_flattened_mut()[self.tails[side]] = index as u16;
        self.tails[side] += 1;
    }

    fn pop(&mut self, side: usize) -> Option<usize> {
        let index = *self.queues[side].as_flattened()[..self.tails[side]].get(self.heads[side])?;
        self.heads[side] += 1;
        Some(index.into())
    }
}

impl<const WORDS: usize> Trace<WORDS> {
    /// Records a consequence. It gives `None` on a contradiction.
    fn learn(
        &mut self,
        (index, value): Claim,
        why: Why,
        pending: &mut Pending<WORDS>,
    ) -> Option<()> {
        let side = usize::from(value);
        if !self.known[side].has(index) {
            self.known[side].insert(index);
            self.why[index][side] = why;
            pending.push(side, index);
            self.clash = self.known[1 - side].has(index).then_some(index);
        }
        self.clash.is_none().then_some(())
    }
}

/// Chains of one kind, among the candidates in `alive`.
struct Chains<'a, const WORDS: usize> {
    net: &'a Net<'a, WORDS>,
    alive: BitSet<WORDS>,
    kind: Kind,
}

impl<const WORDS: usize> Chains<'_, WORDS> {
    fn suppose(&self, claim: Claim) -> Trace<WORDS> {
        let mut trace = Trace {
            known: [BitSet::NONE; 2],
            why: vec![[Why::Supposed; 2]; self.net.marks.len()],
            patterns: Vec::new(),
            clash: None,
        };
        let pending = &mut Pending { queues: [[[0; 64]; WORDS]; 2], heads: [0; 2], tails: [0; 2] };
        trace.learn(claim, Why::Supposed, pending).and_then(|()| self.follow(&mut trace, pending));
        trace
    }

    fn follow(&self, trace: &mut Trace<WORDS>, pending: &mut Pending<WORDS>) -> Option<()> {
        let net = self.net;
        let mut left = self.alive;
        let first_rule = usize::from(self.kind == Kind::Nishio);
        loop {
            if let Some(index) = pending.pop(1) {
                if !net.rivals[index].meets(left - trace.known[0]) {
                    continue;
                }
                for &rule in &net.rules[index][first_rule..] {
                    for rival in
                        (net.members[rule] & net.rivals[index] & (left - trace.known[0])).iter()
                    {
                        trace.learn((rival, false), Why::Rival(index as u16), pending)?;
                    }
                }
            } else if let Some(index) = pending.pop(0) {
                let rest = left - BitSet::only(index);
                for &rule in &net.rules[index][first_rule..] {
                    // Most rules have several members left, or one that is known to be true.
                    let members = net.members[rule] & rest;
                    if members.has_several() | members.within(trace.known[1]) {
                        continue;
                    }
                    if let Some(last) = members.first() {
                        trace.learn((last, true), Why::Last(rule as u16), pending)?;
                    }
                }
                if matches!(self.kind, Kind::Nishio | Kind::Dynamic(_)) {
                    left = rest;
                }
            } else {
                let Kind::Dynamic(level @ 1..) = self.kind else { return Some(()) };
                for pattern in advanced(net, left, self.alive - left, level)? {
                    let eliminated = pattern.eliminated;
                    let why = Why::Pattern(trace.patterns.len() as u16);
                    trace.patterns.push(pattern);
                    eliminated
                        .iter()
                        .try_for_each(|index| trace.learn((index, false), why, pending))?;
                }
            }
        }
    }

    /// Adds to `conclusion` the consequences that `claim` rests on in `trace`.
    fn weigh(&self, trace: &Trace<WORDS>, claim: Claim, conclusion: &mut Conclusion<WORDS>) {
        let mut seen = [BitSet::<WORDS>::NONE; 2];
        let mut open = [BitSet::<WORDS>::NONE; 2];
        let mut counted = Vec::new();
        open[usize::from(claim.1)].insert(claim.0);
        while let Some((index, side)) =
            (0..2).find_map(|side| Some(((open[side] - seen[side]).first()?, side)))
        {
            seen[side].insert(index);
            conclusion.size += 1;
            let involved = match trace.why[index][side] {
                Why::Supposed => continue,
                Why::Rival(rival) => {
                    open[1].insert(rival.into());
                    continue;
                }
                Why::Last(rule) => self.net.members[usize::from(rule)],
                Why::Pattern(entry) => {
                    let pattern = &trace.patterns[usize::from(entry)];
                    if !counted.contains(&entry) {
                        counted.push(entry);
                        conclusion.size += pattern.size;
                    }
                    pattern.involved
                }
            };
            conclusion.involved |= involved;
            open[0] |= (involved & self.alive) - BitSet::only(index);
        }
    }

    /// The conclusion that `claim` holds, shown by each of `proofs`, which start from `rule`.
    fn conclude<'t>(
        &self,
        claim: Claim,
        rule: Option<usize>,
        proofs: impl Iterator<Item = (&'t Trace<WORDS>, Claim)>,
    ) -> Conclusion<WORDS> {
        let in_cell = self.net.members[self.net.rules[claim.0][0]] & self.net.rivals[claim.0];
        let mut conclusion = Conclusion {
            eliminated: if claim.1 { in_cell & self.alive } else { BitSet::only(claim.0) },
            size: 0,
            involved: rule.map_or(BitSet::NONE, |rule| self.net.members[rule]),
        };
        proofs.for_each(|(trace, shown)| self.weigh(trace, shown, &mut conclusion));
        conclusion
    }

    /// Adds whatever follows in every one of `traces`.
    fn agreements(
        &self,
        traces: &[&Trace<WORDS>],
        rule: Option<usize>,
        found: &mut Vec<Conclusion<WORDS>>,
    ) {
        for value in [false, true] {
            let agreed =
                traces.iter().fold(self.alive, |all, trace| all & trace.known[usize::from(value)]);
            let claims = agreed.iter().map(|index| (index, value));
            found.extend(claims.map(|claim| {
                self.conclude(claim, rule, traces.iter().map(|&trace| (trace, claim)))
            }));
        }
    }

    /// The opposite of what `trace` supposes, if that leads to a contradiction.
    fn refutation(&self, (index, value): Claim, trace: &Trace<WORDS>) -> Option<Conclusion<WORDS>> {
        let clash = trace.clash?;
        let proofs = [true, false].into_iter().map(|value| (trace, (clash, value)));
        Some(self.conclude((index, !value), None, proofs))
    }

    /// The candidates of the cells that have several, each with how many its cell has.
    fn starts(&self) -> impl Iterator<Item = (usize, usize)> {
        let net = self.net;
        let in_cell = |index: usize| (net.members[net.rules[index][0]] & self.alive).len();
        let starts = self.alive.iter().take_while(|_| !net.control.is_cancelled());
        starts.map(move |index| (index, in_cell(index))).filter(|&(_, in_cell)| in_cell > 1)
    }

    /// The conclusions of a kind that looks for contradictions alone.
    fn contradictions(&self) -> Vec<Conclusion<WORDS>> {
        let values: &[bool] = if self.kind == Kind::Nishio { &[true, false] } else { &[true] };
        let mut found = Vec::new();
        // What follows from a claim that leads to no contradiction leads to none either.
        let mut harmless = [BitSet::<WORDS>::NONE; 2];
        for (index, _) in self.starts() {
            for &value in values {
                if harmless[usize::from(value)].has(index) {
                    continue;
                }
                let trace = self.suppose((index, value));
                match self.refutation((index, value), &trace) {
                    Some(conclusion) => found.push(conclusion),
                    None => harmless = [0, 1].map(|side| harmless[side] | trace.known[side]),
                }
            }
        }
        found
    }

    fn contradictions_and_agreements(&self) -> Vec<Conclusion<WORDS>> {
        let net = self.net;
        let mut found = Vec::new();
        let mut if_true: Vec<Option<Trace<WORDS>>> = net.marks.iter().map(|_| None).collect();
        for (index, in_cell) in self.starts() {
            let on = self.suppose((index, true));
            found.extend(self.refutation((index, true), &on));
            if self.kind != Kind::Multiple {
                let off = self.suppose((index, false));
                found.extend(self.refutation((index, false), &off));
                if in_cell > 2 {
                    self.agreements(&[&on, &off], None, &mut found);
                }
            }
            if_true[index] = Some(on);
        }
        for rule in 0..RULES {
            let ways = (net.members[rule] & self.alive).iter().map(|index| if_true[index].as_ref());
            if let Some(traces) = ways.collect::<Option<Vec<_>>>().filter(|traces| traces.len() > 1)
            {
                self.agreements(&traces, Some(rule), &mut found);
            }
        }
        found
    }

    /// Every conclusion that eliminates something, from the smallest.
    fn conclusions(&self) -> Vec<Conclusion<WORDS>> {
        let mut found = match self.kind {
            Kind::Nishio | Kind::Single => self.contradictions(),
            Kind::Multiple | Kind::Dynamic(_) => self.contradictions_and_agreements(),
        };
        found.retain(|conclusion| !conclusion.eliminated.is_empty());
        found.sort_by_cached_key(|conclusion| conclusion.size);
        found
    }
}

/// Locked candidates: whatever is a rival of every member of a rule.
fn locked<const WORDS: usize>(
    net: &Net<'_, WORDS>,
    alive: BitSet<WORDS>,
) -> Vec<Conclusion<WORDS>> {
    let conclude = |&involved: &BitSet<WORDS>| {
        let left = (involved & alive).iter();
        left.clone().nth(1)?;
        Some(Conclusion {
            eliminated: left.fold(alive, |all, index| all & net.rivals[index]),
            size: 0,
            involved,
        })
    };
    net.members[81..].iter().filter_map(conclude).collect()
}

/// Naked pairs, hidden pairs and X-Wings: two rules of two members that are rivals in pairs.
fn pairs<const WORDS: usize>(net: &Net<'_, WORDS>, alive: BitSet<WORDS>) -> Vec<Conclusion<WORDS>> {
    let mut found = Vec::new();
    for first in 0..RULES {
        let mut members = (net.members[first] & alive).iter();
        let (Some(a), Some(b), None) = (members.next(), members.next(), members.next()) else {
            continue;
        };
        for c in ((net.rivals[a] & alive) - net.members[first]).iter() {
            for &second in net.rules[c].iter().filter(|&&second| second > first) {
                let other = (net.members[second] & alive & net.rivals[c]).sole();
                if let Some(d) = other.filter(|&d| d != a && net.rivals[b].has(d)) {
                    let eliminated =
                        alive & ((net.rivals[a] & net.rivals[c]) | (net.rivals[b] & net.rivals[d]));
                    found.push(Conclusion {
                        eliminated,
                        size: 0,
                        involved: net.members[first] | net.members[second],
                    });
                }
            }
        }
    }
    found
}

/// The easiest further eliminations that a supposition has opened up by removing `gone`.
fn advanced<const WORDS: usize>(
    net: &Net<'_, WORDS>,
    alive: BitSet<WORDS>,
    gone: BitSet<WORDS>,
    level: u16,
) -> Option<Vec<Conclusion<WORDS>>> {
    let nested = |kind| Chains { net, alive, kind }.conclusions();
    (0..=level.min(3)).find_map(|stage| {
        let mut found = match stage {
            0 => locked(net, alive),
            1 => pairs(net, alive),
            _ if level > 3 => {
                if stage == 2 {
                    nested(Kind::Dynamic(level - 4))
                } else {
                    Vec::new()
                }
            }
            2 => nested(Kind::Single),
            _ => nested(Kind::Multiple),
        };
        found.iter_mut().for_each(|pattern| pattern.involved = pattern.involved - alive);
        found.retain(|pattern| pattern.involved.meets(gone) && !pattern.eliminated.is_empty());
        (!found.is_empty()).then_some(found)
    })
}

pub(super) fn find<const WORDS: usize>(
    net: &Net<'_, WORDS>,
    kind: Kind,
    so_far: Tenths,
) -> Option<Move> {
    let base = match kind {
        Kind::Single => 70,
        Kind::Nishio => 75,
        Kind::Multiple => 80,
        Kind::Dynamic(level) => 85 + 5 * level,
    };
    let found = Chains { net, alive: net.all, kind }.conclusions();
    let rating = so_far.max(base + length_bonus(found.first()?.size));
    let usable =
        found.iter().take_while(|conclusion| base + length_bonus(conclusion.size) <= rating);
    Move::eliminating(
        rating,
        net.marks_of(usable.fold(BitSet::NONE, |all, found| all | found.eliminated)),
    )
}

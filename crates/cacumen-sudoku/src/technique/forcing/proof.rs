//! A refutation, and how it is told.

use super::narrower::Narrower;
use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::CellId;
use crate::model::position::{Mark, Need};
use crate::model::sets::Cells;
use crate::technique::deduction::Deduction;
use crate::technique::eureka::Eureka;
use crate::technique::telling::{Telling, tell};
use cacumen_core::say;
use std::rc::Rc;

/// What earlier lines have shown: marks, each with whether it is true.
pub(super) type Facts = Vec<(Mark, bool)>;

pub(super) enum Event {
    /// The facts leave the mark as the last way to meet a need.
    Forced {
        mark: Mark,
        need: Need,
        because: Facts,
    },
    Refuted(Rc<Proof>),
    /// A sum or a constraint leaves a cell only these digits.
    Narrowed {
        by: Narrower,
        cell: CellId,
        digits: Digits,
        lost: Digits,
    },
}

pub(super) struct Proof {
    pub supposed: Mark,
    /// The events after the supposition that the contradiction rests on.
    pub events: Vec<Event>,
    /// The need that is left with no way, and the facts that leave it so.
    pub unmet: Need,
    pub because: Facts,
    /// What it also rests on in enclosing suppositions, as indices in the prover's trail.
    pub borrowed: Vec<usize>,
    /// How many lines it takes.
    pub size: usize,
}

impl Event {
    pub fn size(&self) -> usize {
        match self {
            Self::Forced { .. } | Self::Narrowed { .. } => 1,
            Self::Refuted(lemma) => lemma.size,
        }
    }
}

/// Adds the line "Since r1c2 is 5 and r4c4 is not 3, {consequence}."
fn tell_since(telling: &mut Telling<'_>, facts: &Facts, consequence: &str) {
    let words = telling.words;
    let facts = words.lang.and(facts.iter().map(|&(mark, holds)| words.claim(mark, holds)));
    if facts.is_empty() {
        return tell!(telling, "So {consequence}.", "Por tanto, {consequence}.");
    }
    tell!(telling, "Since {facts}, {consequence}.", "Como {facts}, {consequence}.");
}

impl Proof {
    /// The constraint that it ends by breaking, if it does.
    fn broken(&self) -> Option<usize> {
        match self.events.last()? {
            &Event::Narrowed { by: Narrower::Constraint(index), digits: Digits::NONE, .. } => {
                Some(index)
            }
            _ => None,
        }
    }

    fn failure(&self, telling: &Telling<'_>) -> String {
        let words = telling.words;
        let Some(index) = self.broken() else { return words.no_way(self.unmet) };
        let name = telling.position.geometry.constraints[index].item.name(words);
        say!(words.lang, "{name} cannot be met", "no se puede cumplir {name}")
    }

    /// Its first line, which sums it up.
    fn tell_claim(&self, telling: &mut Telling<'_>) {
        let words = telling.words;
        let [supposed, refuted] = [true, false].map(|holds| words.claim(self.supposed, holds));
        let unmet = self.failure(telling);
        tell!(
            telling,
            "Suppose that {supposed}. In the end {unmet}, so {refuted}.",
            "Supón que {supposed}. Al final {unmet}, así que {refuted}."
        );
    }

    /// The claim, and those of its first cases.
    fn tell_outline(&self, telling: &mut Telling<'_>) {
        const CASES: usize = 12;
        self.tell_claim(telling);
        let size = self.size;
        let cases = Vec::from_iter(self.events.iter().filter_map(|event| match event {
            Event::Refuted(lemma) => Some(lemma),
            _ => None,
        }));
        telling.reasoning.open();
        tell!(
            telling,
            "The proof is long, about {size} lines, so this is only its outline.",
            "La demostración es larga, de unas {size} líneas, así que esto es solo un esquema."
        );
        cases.iter().take(CASES).for_each(|case| case.tell_claim(telling));
        if let left @ 1.. = cases.len().saturating_sub(CASES) {
            tell!(telling, "Cases that follow those: {left}.", "Casos que siguen a esos: {left}.");
        }
        tell_since(telling, &Facts::new(), &self.failure(telling));
        telling.reasoning.close();
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let words = telling.words;
        self.tell_claim(telling);
        telling.reasoning.open();
        for event in &self.events {
            match event {
                Event::Forced { mark, .. } if self.is_told_by_a_sum(*mark) => {}
                Event::Forced { mark, need, because } => {
                    tell_since(telling, because, &words.last_way(*mark, *need))
                }
                Event::Refuted(lemma) => lemma.tell(telling),
                &Event::Narrowed { by, cell, digits, lost } => {
                    let geometry = telling.position.geometry;
                    telling.reasoning.say(by.tell(geometry, cell, [digits, lost], words));
                }
            }
        }
        if self.broken().is_none() {
            tell_since(telling, &self.because, &words.no_way(self.unmet));
        }
        telling.reasoning.close();
    }

    /// Whether the line of some sum already leaves the mark alone in its cell.
    fn is_told_by_a_sum(&self, mark: Mark) -> bool {
        self.events.iter().any(|event| {
            matches!(*event, Event::Narrowed { cell, digits, .. } if (cell, digits) == (mark.cell, Digits::only(mark.digit)))
        })
    }

    /// `(5)r9c1 -> (3)r1c2 -> [(4)r2c2 -> ()r2c3] -> (7)b9=0`: each lemma is in brackets.
    fn notation(&self, eureka: Eureka) -> String {
        let event = |event: &Event| match event {
            Event::Forced { mark, .. } => eureka.group(*mark),
            &Event::Narrowed { cell, digits, .. } => eureka.set(digits, Cells::only(cell)),
            Event::Refuted(lemma) => format!("[{}]", lemma.notation(eureka)),
        };
        let unmet = match self.unmet {
            Need::Cell(cell) => eureka.set(Digits::NONE, Cells::only(cell)),
            Need::Unit { unit, digit } => {
                format!("({}){}=0", eureka.digits(Digits::only(digit)), eureka.units(&[unit]))
            }
        };
        let parts = [eureka.group(self.supposed)].into_iter().chain(self.events.iter().map(event));
        parts.chain([unmet]).collect::<Vec<_>>().join(" -> ")
    }

    /// Adds every need that some line uses.
    fn collect_needs(&self, geometry: &Geometry, needs: &mut Vec<Need>) {
        needs.push(self.unmet);
        for event in &self.events {
            match event {
                Event::Forced { need, .. } => needs.push(*need),
                Event::Refuted(lemma) => lemma.collect_needs(geometry, needs),
                &Event::Narrowed { by, .. } => {
                    needs.extend(by.cells(geometry).iter().copied().map(Need::Cell))
                }
            }
        }
    }

    /// Its picture has the digits of the outermost supposition, each linked from its latest cause.
    pub fn deduce(self, geometry: &Geometry) -> Deduction {
        let mut pattern = vec![self.supposed];
        let mut links = Vec::new();
        let mut rests_on = Vec::new();
        for event in &self.events {
            if let Event::Forced { mark, because, .. } = event {
                let cause =
                    because.iter().rfind(|fact| fact.1).map_or(self.supposed, |fact| fact.0);
                links.push((cause.into(), (*mark).into(), false));
                pattern.push(*mark);
            }
        }
        self.collect_needs(geometry, &mut rests_on);
        let (dead_end, unit) = match self.unmet {
            Need::Cell(cell) => (Some(cell), None),
            Need::Unit { unit, .. } => (None, Some(unit)),
        };
        let supposed = self.supposed;
        let size = self.size;
        let deduction = Deduction::new(pattern, move |telling| {
            if self.size > telling.most_lines {
                telling.notation = format!("{} -> …", telling.eureka.group(supposed));
                return self.tell_outline(telling);
            }
            telling.notation = self.notation(telling.eureka);
            self.tell(telling);
        });
        let deduction = deduction.eliminates(vec![supposed]).in_units(unit).of_length(size);
        Deduction { links, rests_on, dead_end, ..deduction }
    }
}

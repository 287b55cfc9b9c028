//! A deduction as callers get it: data for a picture, and lines of reasoning.

use crate::format::write_cells;
use crate::model::index::UnitId;
use crate::model::position::{Group, Mark, Position};
use crate::technique::{Deduction, Telling};
use crate::{Candidate, Cell, Unit};
use crate::{Format, Grid, Puzzle, Technique};
use cacumen_core::{Lang, Line, Result, named_enum, say};

/// The most lines of a proof that a hint tells in full.
const LONGEST_HINT: usize = 150;

macro_rules! data {
    ($($(#[$meta:meta])* pub struct $name:ident $body:tt)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        pub struct $name $body
    )*};
}

data! {
    /// A link of a chain. Each end is one digit in one of some cells.
    pub struct Link {
        /// The end that comes first in the chain.
        pub from: Vec<Candidate>,
        /// The end that follows from it.
        pub to: Vec<Candidate>,
        /// True if at least one end holds. Otherwise at most one does, or, in a forcing chain,
        /// the second is the next digit forced, and the first is its latest cause.
        pub strong: bool,
    }

    /// One deduction. A hint leaves empty what it does not reveal yet.
    pub struct Step {
        /// The technique, unless only the region is revealed.
        pub technique: Option<Technique>,
        /// The digits to write in.
        pub placements: Vec<Candidate>,
        /// The candidates to rub out, beyond those that a placement removes.
        pub eliminations: Vec<Candidate>,
        /// What to see and what to do, in words.
        pub text: String,
        /// The cells of the pattern.
        pub cells: Vec<Cell>,
        /// The candidates of the pattern.
        pub candidates: Vec<Candidate>,
        /// The filled cells that force a naked or hidden single, once its reason is revealed.
        pub causes: Vec<Candidate>,
        /// The units to look at.
        pub units: Vec<Unit>,
        /// The links of a chain, in order.
        pub links: Vec<Link>,
        /// The same reasoning as `text`, one inference a line. The first names the technique.
        pub lines: Vec<Line>,
        /// The step in the Eureka notation of forums, once its move is revealed.
        pub notation: Option<String>,
        /// The cells of the sets or colours that the lines call A, B and so on.
        pub sets: Vec<Vec<Cell>>,
        /// The digits before the step, if they were asked for.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        pub position: Option<Grid>,
        /// The pencil marks before the step, if they were asked for, as text that a hint takes.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        pub marks: Option<String>,
        #[cfg_attr(feature = "serde", serde(skip))]
        before: Option<Puzzle>,
    }
}

named_enum! {
    /// How much of a step a hint gives away. Each degree includes those before it.
    #[derive(Default)]
    pub enum Reveal: "reveal" {
        /// Where to look.
        Region = "region",
        /// Which technique works there.
        Technique = "technique",
        /// Why it works.
        Reason = "reason",
        /// What to write in or rub out.
        #[default]
        Move = "move",
    }
}

impl Step {
    /// A deduction as it is told in the position before it.
    pub(crate) fn new(
        deduction: &Deduction,
        position: &Position,
        lang: Lang,
        reveal: Reveal,
    ) -> Self {
        Self::within(LONGEST_HINT, deduction, position, lang, reveal)
    }

    /// The same, with a proof of up to so many lines told in full.
    pub(crate) fn within(
        most_lines: usize,
        deduction: &Deduction,
        position: &Position,
        lang: Lang,
        reveal: Reveal,
    ) -> Self {
        let side = position.geometry.side;
        let unit = |&unit: &UnitId| position.geometry.names.of(unit);
        let first_box = || position.geometry.main_units(deduction.pattern[0].cell)[2];
        let region = deduction.units.first().copied().unwrap_or_else(first_box);
        let mut telling = Telling::new(position, &deduction.eliminations, lang);
        telling.most_lines = most_lines;
        tell(&mut telling, deduction, region, reveal);
        let (lines, text) = telling.reasoning.finish();
        let mut step = Self {
            technique: (reveal >= Reveal::Technique).then_some(deduction.technique),
            placements: Vec::new(),
            eliminations: Vec::new(),
            text,
            cells: Vec::new(),
            candidates: Vec::new(),
            causes: Candidate::all(telling.causes, side),
            units: vec![unit(&region)],
            links: Vec::new(),
            lines,
            notation: None,
            sets: Vec::new(),
            position: None,
            marks: None,
            before: None,
        };
        if reveal >= Reveal::Reason {
            step.units = deduction.units.iter().map(unit).collect();
        }
        // The pattern of a single is its move.
        if reveal == Reveal::Move || (reveal == Reveal::Reason && deduction.placements.is_empty()) {
            step.show_pattern(deduction, side);
        }
        if reveal == Reveal::Move {
            step.placements = Candidate::all(deduction.placements.iter().copied(), side);
            step.eliminations = Candidate::all(deduction.eliminations.iter().copied(), side);
            let conclusion =
                telling.eureka.conclusion(&deduction.placements, &deduction.eliminations);
            step.notation = Some(format!("{} => {conclusion}", telling.notation));
        }
        step
    }

    fn show_pattern(&mut self, deduction: &Deduction, side: usize) {
        let end = |Group { digit, cells }| {
            Candidate::all(cells.iter().map(|cell| Mark { cell, digit }), side)
        };
        let link = |&(from, to, strong)| Link { from: end(from), to: end(to), strong };
        let cells = deduction.pattern.iter().map(|mark| mark.cell).chain(deduction.dead_end);
        self.cells = Cell::all(cells.collect(), side);
        self.candidates = Candidate::all(deduction.pattern.iter().copied(), side);
        self.links = deduction.links.iter().map(link).collect();
        self.sets = deduction.sets.iter().map(|&set| Cell::all(set, side)).collect();
    }

    /// The step with the digits and the candidates that stand before it.
    pub(crate) fn placed_in(
        self,
        clues: &Grid,
        digits: &Grid,
        position: &Position,
    ) -> Result<Self> {
        let marks = position.geometry.cells().map(|cell| position.candidates(cell).bits());
        let before = Puzzle::from(clues.clone())
            .with_position(digits)?
            .with_marks(&marks.collect::<Vec<_>>())?;
        // The one-line form of a 4×4's marks would read back as an 8×8.
        let format = if digits.size().side() > 4 { Format::Sukaku } else { Format::Marks };
        let marks = Some(write_cells(&before, format)?);
        Ok(Self { position: Some(digits.clone()), marks, before: Some(before), ..self })
    }

    /// The puzzle with `position` and `marks`, if the step has them.
    #[doc(hidden)]
    pub fn before(&self) -> Option<&Puzzle> {
        self.before.as_ref()
    }
}

/// As many of a deduction's lines as `reveal` gives away.
fn tell(telling: &mut Telling<'_>, deduction: &Deduction, region: UnitId, reveal: Reveal) {
    let words = telling.words;
    let lang = words.lang;
    let title = deduction.technique.title(lang);
    let place = words.unit(region);
    telling.reasoning.say(match reveal {
        Reveal::Region => say!(lang, "Look at {place}.", "Fíjate en {place}."),
        Reveal::Technique => say!(lang, "{title}: look at {place}.", "{title}: fíjate en {place}."),
        _ => format!("{title}."),
    });
    if reveal >= Reveal::Reason {
        (deduction.reason)(telling);
    }
    if reveal == Reveal::Move {
        let actions = match deduction.placements.first().map(|&mark| words.mark(mark)) {
            Some(mark) => vec![say!(lang, "Write {mark}.", "Escribe {mark}.")],
            None => words.removal(&deduction.eliminations),
        };
        actions.into_iter().for_each(|action| telling.reasoning.say(action));
    }
}

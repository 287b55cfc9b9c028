//! A demand on the digits of a few cells, and the mechanism by which it narrows their candidates.

use super::only::Only;
use super::pairs::{Pairs, Relation};
use super::{Item, Rule, Sentence};
use crate::Size;
use crate::model::digits::Digits;
use crate::model::index::{CellId, SIDEWAYS, Span};
use crate::model::sets::{Cells, bits};
use crate::model::ways::{self, MOST_CELLS, MOST_TRIED, Options, Rivals};
use crate::model::words::Words;
use cacumen_core::{Reasoning, say};
use std::ops::ControlFlow;

/// The options that its methods take are those of a constraint's cells, in order. Leaving some cell
/// with none says that the constraint cannot be met. Fewer options must never give more.
pub(crate) trait Mechanism: Send + Sync {
    /// Takes out what a player sees at once to be impossible. Where every cell has one digit, it must
    /// leave them just if they meet the constraint. Frozen: it is the rule's own rung.
    fn limit(&self, options: &mut [Digits]);

    /// Gives the reasons for what [`Self::limit`] took out.
    fn tell(&self, account: &mut Account<'_>);

    /// What the solver uses in place of [`Self::limit`], which may be stronger or quicker.
    fn narrow(&self, options: &mut [Digits]) {
        self.limit(options);
    }

    /// The options that some way to fill the cells uses, if there is a quicker way to find them than
    /// trying each. Such a mechanism is used in full however many cells are open.
    fn supported(&self, _options: &[Digits]) -> Option<Options> {
        None
    }

    /// Describes the ways to fill the cells, if it can do better than list them. It says if it did.
    fn tell_ways(&self, _account: &mut Account<'_>) -> bool {
        false
    }

    fn kernel(&self) -> Kernel<'_> {
        Kernel::Other
    }
}

/// A mechanism that the solver has code of its own for.
pub(crate) enum Kernel<'a> {
    /// Each cell holds one of these digits.
    Only(Digits),
    /// The first cell is so related to each other one.
    Pairs(&'a Relation),
    /// The cells hold one of these runs of consecutive digits.
    Runs(&'a [Digits]),
    /// The cells make a total.
    Total(&'a super::Total),
    Other,
}

/// What [`Mechanism::limit`] did, to be put in words.
pub(crate) struct Account<'a> {
    pub words: Words,
    pub item: &'a Item,
    pub before: &'a [Digits],
    pub after: &'a [Digits],
    /// The cells whose losses need a reason, one bit each.
    pub asked: u16,
    pub reasoning: &'a mut Reasoning,
}

impl Account<'_> {
    pub fn cell(&self, at: usize) -> String {
        self.words.cell(self.item.cells[at])
    }

    pub fn cells(&self, places: u16) -> Cells {
        bits(places).map(|at| self.item.cells[at]).collect()
    }

    pub fn lost(&self, at: usize) -> Digits {
        self.before[at] - self.after[at]
    }

    /// The cells that are asked about and have lost something.
    pub fn losers(&self) -> Vec<usize> {
        bits(self.asked).filter(|&at| !self.lost(at).is_empty()).collect()
    }

    pub fn say(&mut self, line: String) {
        self.reasoning.say(line);
    }

    /// Says what the cells have kept, or lost if that is less. Those that are alike share a line.
    pub fn tell_results(&mut self) {
        const MOST_RESULTS: usize = 3;
        let words = self.words;
        let result = |at: usize| {
            let is_kept = self.after[at].len() <= self.lost(at).len();
            (is_kept, if is_kept { self.after[at] } else { self.lost(at) })
        };
        let mut results: Vec<((bool, Digits), u16)> = Vec::new();
        for at in self.losers() {
            match results.iter_mut().find(|known| known.0 == result(at)) {
                Some(known) => known.1 |= 1 << at,
                None => results.push((result(at), 1 << at)),
            }
        }
        if results.len() > MOST_RESULTS {
            return self.say(say!(
                words.lang,
                "So each cell keeps only the digits that one of those ways gives it.",
                "Así que cada casilla conserva solo las cifras que le da alguna de esas formas."
            ));
        }
        for ((is_kept, digits), places) in results {
            let cells = words.cells(self.cells(places));
            let digits = words.any_digit(digits);
            let can = if places.is_power_of_two() { "puede" } else { "pueden" };
            self.say(if is_kept {
                say!(
                    words.lang,
                    "So {cells} can only be {digits}.",
                    "Así que {cells} solo {can} ser {digits}."
                )
            } else {
                say!(
                    words.lang,
                    "So {cells} cannot be {digits}.",
                    "Así que {cells} no {can} ser {digits}."
                )
            });
        }
    }
}

pub(crate) struct Constraint {
    /// The rule and the cells. They may be part of one of the puzzle's items, or of several.
    pub item: Item,
    pub all: Cells,
    pub rivals: Rivals,
    /// Says what the rule demands of these cells.
    pub state: Sentence,
    pub mechanism: Box<dyn Mechanism>,
}

impl std::fmt::Debug for Constraint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.item.fmt(f)
    }
}

impl Constraint {
    pub fn cells(&self) -> &[CellId] {
        &self.item.cells
    }

    pub fn len(&self) -> usize {
        self.item.cells.len()
    }

    #[inline]
    pub fn options(&self, of_cell: impl Fn(CellId) -> Digits) -> Options {
        ways::options(self.cells(), of_cell)
    }

    /// Whether what has been left of some options is no way at all.
    #[inline]
    pub fn is_unmet(&self, options: &Options) -> bool {
        options[..self.len()].contains(&Digits::NONE)
    }

    #[inline]
    pub fn limited(&self, mut options: Options) -> Options {
        self.mechanism.limit(&mut options[..self.len()]);
        options
    }

    /// The options that some way to fill the cells uses, unless the ways are too many to try.
    pub fn supported(&self, options: &Options) -> Option<Options> {
        if let Some(supported) = self.mechanism.supported(&options[..self.len()]) {
            return Some(supported);
        }
        if self.open(options).count_ones() as usize > MOST_TRIED {
            return None;
        }
        if let Kernel::Total(total) = self.mechanism.kernel() {
            return Some(total.exactly(options));
        }
        let mut supported = [Digits::NONE; MOST_CELLS];
        for at in 0..self.len() {
            for digit in options[at].iter() {
                if supported[at].has(digit) {
                    continue;
                }
                let mut chosen = *options;
                chosen[at] = Digits::only(digit);
                let _found = self.each_way(chosen, &mut |way| {
                    supported.iter_mut().zip(way).for_each(|(all, &own)| *all |= own);
                    ControlFlow::Break(())
                });
            }
        }
        Some(supported)
    }

    /// All that a player can learn from it alone.
    pub fn narrowed(&self, options: Options) -> Options {
        self.supported(&options).unwrap_or_else(|| self.limited(options))
    }

    /// Whether its first cell narrows the others, and that is all.
    pub fn is_one_way(&self) -> bool {
        matches!(self.mechanism.kernel(), Kernel::Pairs(_))
    }

    /// Whether it has a way, as far as a player can tell.
    pub fn can_be_met(&self, options: Options) -> bool {
        let limited = self.limited(options);
        if self.is_unmet(&limited) {
            return false;
        }
        if let Some(supported) = self.mechanism.supported(&limited[..self.len()]) {
            return !self.is_unmet(&supported);
        }
        let is_tried = self.open(&options).count_ones() as usize <= MOST_TRIED;
        !is_tried || self.each_way(limited, &mut |_| ControlFlow::Break(())).is_break()
    }

    /// The cells with several options, one bit each.
    pub fn open(&self, options: &Options) -> u16 {
        (0..self.len()).fold(0, |open, at| open | u16::from(options[at].sole().is_none()) << at)
    }

    /// Visits each way to fill the cells, in the order of their digits.
    pub fn each_way(
        &self,
        options: Options,
        visit: &mut dyn FnMut(&Options) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.fill_from(0, options, visit)
    }

    fn fill_from(
        &self,
        at: usize,
        mut options: Options,
        visit: &mut dyn FnMut(&Options) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.mechanism.narrow(&mut options[..self.len()]);
        if self.is_unmet(&options) {
            return ControlFlow::Continue(());
        }
        if at == self.len() {
            return visit(&options);
        }
        for digit in options[at].iter() {
            let mut chosen = options;
            chosen[at] = Digits::only(digit);
            bits(self.rivals[at]).for_each(|rival| chosen[rival] = chosen[rival].without(digit));
            if !self.is_unmet(&chosen) {
                self.fill_from(at + 1, chosen, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// The constraints of a puzzle, while its items add them.
pub(crate) struct ConstraintList<'a> {
    pub size: Size,
    items: &'a [Item],
    peers: &'a [Cells],
    all: Vec<Constraint>,
    /// The pairs of the current rule, gathered by their first cell.
    stars: Vec<(Item, Relation, Sentence)>,
}

impl<'a> ConstraintList<'a> {
    pub fn of(size: Size, items: &'a [Item], peers: &'a [Cells]) -> Vec<Constraint> {
        let mut list = Self { size, items, peers, all: Vec::new(), stars: Vec::new() };
        for of_rule in items.chunk_by(|a, b| a.rule == b.rule) {
            of_rule.iter().for_each(|item| (item.rule.constrain)(item, &mut list));
            for (star, relation, state) in std::mem::take(&mut list.stars) {
                let rivals = list.rivals(&star);
                list.add(star, state, Pairs { relation, rivals });
            }
        }
        list.all
    }

    pub fn rivals(&self, item: &Item) -> Rivals {
        ways::rivals(&item.cells, self.peers)
    }

    /// The item must have no cell twice, and at most [`MOST_CELLS`].
    pub fn add(&mut self, item: Item, state: Sentence, mechanism: impl Mechanism + 'static) {
        let rivals = self.rivals(&item);
        let all = item.all();
        self.all.push(Constraint { item, all, rivals, state, mechanism: Box::new(mechanism) });
    }

    /// Leaves each cell of an item only some digits.
    pub fn only(&mut self, item: &Item, state: Sentence, only: Only) {
        const PER_STEP: usize = 9;
        if Digits::from_bits(self.size.all()).within(only.digits) {
            return;
        }
        for cells in item.all().to_vec().chunks(PER_STEP) {
            self.add(item.on(cells.iter().copied()), state, only);
        }
    }

    /// Relates the second cell to the first. The pairs of one cell make one constraint, whose item
    /// has that cell first.
    pub fn pair(&mut self, item: &Item, [hub, other]: [CellId; 2], state: Sentence, by: Relation) {
        let has_room = |(star, relation, _): &&mut (Item, Relation, Sentence)| {
            star.cells[0] == hub && *relation == by && star.cells.len() < MOST_CELLS
        };
        match self.stars.iter_mut().rfind(has_room) {
            Some((star, ..)) if star.cells.contains(&other) => {}
            Some((star, ..)) => star.cells.push(other),
            None => self.stars.push((item.on([hub, other]), by, state)),
        }
    }

    /// Relates each cell of an item to the next, both ways.
    pub fn chain(&mut self, item: &Item, state: Sentence, by: Relation) {
        for pair in item.cells.windows(2) {
            self.pair(item, [pair[0], pair[1]], state, by);
            self.pair(item, [pair[1], pair[0]], state, by);
        }
    }

    /// Relates each cell to each one beside, above or below it, unless one of `marks` joins them.
    pub fn unmarked(&mut self, item: &Item, marks: &[&Rule], state: Sentence, by: Relation) {
        let side = self.size.side();
        let marked = self.items.iter().filter(|other| marks.contains(&other.rule));
        let marked: Vec<Cells> = marked.map(Item::all).collect();
        for cell in Span::<CellId>::new(0..self.size.cells()) {
            let neighbours = SIDEWAYS.iter().filter_map(|&offset| cell.moved(offset, side));
            let is_free = |&other: &CellId| !marked.contains(&Cells::from_iter([cell, other]));
            let star = item.on([cell].into_iter().chain(neighbours.filter(is_free)));
            if star.cells.len() > 1 {
                self.stars.push((star, by, state));
            }
        }
    }
}

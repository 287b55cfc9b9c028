//! The rules of one puzzle: a list of items. A plain Sudoku's is empty.

use crate::model::rule::{Cage, Item, Place, Rule};
use crate::model::variants::{RULES, jigsaw, killer, rank};
use crate::{Size, Variant};
use cacumen_core::{Result, bad_input};

/// The most cells that the items may name in all. Every dot of a 16×16 takes 960.
const MOST_CELLS: usize = 1500;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rules {
    /// Once they are checked, they are in the order of [`RULES`], and otherwise as they came.
    items: Vec<Item>,
}

impl Rules {
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn of(&self, rule: &'static Rule) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(move |item| item.rule == rule)
    }

    pub fn has(&self, rule: &'static Rule) -> bool {
        self.of(rule).next().is_some()
    }

    pub fn variants(&self) -> Vec<Variant> {
        let mut variants = Vec::from_iter(self.items.iter().map(|item| Variant::of(item.rule)));
        variants.sort_unstable();
        variants.dedup();
        variants
    }

    pub fn with(mut self, items: impl IntoIterator<Item = Item>) -> Self {
        self.items.extend(items);
        self
    }

    pub fn without(mut self, is_dropped: impl Fn(&Item) -> bool) -> Self {
        self.items.retain(|item| !is_dropped(item));
        self
    }

    /// With a rule that names no cells, if it `holds`.
    pub fn with_flag(self, rule: &'static Rule, holds: bool) -> Self {
        self.with(holds.then(|| Item::everywhere(rule)))
    }

    /// With those of some variants that name no cells.
    pub fn with_flags(self, variants: &[Variant]) -> Self {
        self.with(variants.iter().filter_map(|variant| variant.flag()).map(Item::everywhere))
    }

    /// With these regions in place of any that it had. No labels stand for the usual boxes.
    pub fn with_regions(self, labels: &[u8]) -> Self {
        let map =
            Item::everywhere(&jigsaw::REGIONS).with_numbers(labels.iter().map(|&it| it.into()));
        let others = self.without(|item| item.rule == &jigsaw::REGIONS);
        others.with((!labels.is_empty()).then_some(map))
    }

    /// With these cages in place of any that it had.
    pub fn with_cages(self, cages: impl IntoIterator<Item = Cage>) -> Self {
        let others = self.without(|item| item.rule == &killer::CAGES);
        others.with(cages.into_iter().map(killer::item))
    }

    /// Each cell's region, from 0. Empty where the usual boxes stand.
    pub fn regions(&self) -> Vec<u8> {
        self.of(&jigsaw::REGIONS).flat_map(|map| &map.numbers).map(|&label| label as u8).collect()
    }

    pub fn cages(&self) -> Vec<Cage> {
        self.of(&killer::CAGES).map(killer::cage).collect()
    }

    /// Refuses rules that name at least so many cells, if that is too many.
    pub fn check_count(cells: usize) -> Result<()> {
        if cells <= MOST_CELLS {
            return Ok(());
        }
        Err(bad_input!(
            TooLarge,
            "the rules name more than {MOST_CELLS} cells in all, which is the most",
            "las reglas nombran más de {MOST_CELLS} casillas en total, que es el máximo"
        ))
    }

    /// The rules in their one standard form, if a grid of this size can have them.
    pub fn checked(mut self, size: Size) -> Result<Self> {
        Self::check_count(self.items.iter().map(|item| item.cells.len().max(1)).sum())?;
        self.items.sort_by_key(|item| rank(item.rule));
        let mut checked = Vec::with_capacity(self.items.len());
        let mut items = self.items.into_iter().peekable();
        while let Some(first) = items.next() {
            let rule = first.rule;
            let mut of_rule = vec![first];
            of_rule.extend(std::iter::from_fn(|| items.next_if(|item| item.rule == rule)));
            if rule.place == Place::Everywhere {
                of_rule.truncate(1);
            }
            of_rule.iter().try_for_each(|item| (rule.check)(item, size))?;
            (rule.tidy)(&mut of_rule, size)?;
            checked.append(&mut of_rule);
        }
        Ok(Self { items: checked })
    }

    /// As they follow a puzzle's cells: `+diagonal+cages=9:r1c1r1c2/…`.
    pub fn text(&self, side: usize) -> String {
        let mut text = String::new();
        for (_, rule) in RULES.iter().filter(|(_, rule)| self.has(rule)) {
            text += "+";
            text += rule.name;
            if rule.place != Place::Everywhere {
                text += "=";
                text += &Vec::from_iter(self.of(rule).map(|item| item.text(side))).join("/");
            }
        }
        text
    }
}

//! The arguments on a reply that marks each position, and their words.

use cacumen_core::say;

use super::finding::{Finding, Tally, news};
use super::notes::{Claim, Fact, Notes};
use super::words::Words;
use crate::clue::Clue;
use crate::pattern::{Mark, Pattern};

/// What each mark says by itself. That an absent symbol is in no position goes without saying.
pub(super) fn read_off(notes: &Notes, clue: &Clue) -> Option<Finding> {
    let pattern = clue.pattern?;
    let mut facts = Vec::<Fact>::new();
    for (position, mark) in pattern.marks().enumerate() {
        let symbol = clue.guess[position];
        if pattern.copies(&clue.guess, symbol).0 == 0 {
            let absent = (Claim::Holds(symbol), false);
            facts.extend((!facts.contains(&absent)).then_some(absent));
            continue;
        }
        let present = (Claim::Holds(symbol), true);
        facts.extend((mark == Mark::Elsewhere && !facts.contains(&present)).then_some(present));
        facts.push((Claim::At(position, symbol), mark == Mark::Right));
    }
    if facts.iter().any(|&(claim, truth)| notes.verdict(claim) == Some(!truth)) {
        return Some(Finding::Contradiction);
    }
    Some(news(notes, facts.into_iter()))
}

/// The copies of a symbol that a clue shows against its positions, if the guess repeats it.
fn tally(notes: &Notes, clue: &Clue, symbol: u8) -> Option<(Tally, bool)> {
    let (wanted, is_exact) = clue.pattern?.copies(&clue.guess, symbol);
    let known = notes.positions().filter(|&at| notes.symbol_at(at) == Some(symbol)).count();
    let open = notes.places(symbol).count().saturating_sub(known);
    (wanted > 0).then_some((Tally { wanted: wanted.into(), known, open }, is_exact))
}

/// What follows from how often a clue shows a symbol.
pub(super) fn count_copies(notes: &Notes, clue: &Clue, symbol: u8) -> Option<Finding> {
    let (tally, is_exact) = tally(notes, clue, symbol)?;
    let places = notes.places(symbol).map(|position| (Claim::At(position, symbol), true));
    (is_exact || !tally.is_full()).then(|| tally.settle(notes, places))
}

impl Words<'_> {
    /// "clue 1 (crane) is marked 00102: e in place, a misplaced".
    pub(super) fn of_marks(self, index: usize) -> String {
        let lang = self.lang;
        let clue = &self.puzzle.clues[index];
        let named = self.clue(index);
        let digits = clue.pattern.map(Pattern::write).unwrap_or_default();
        let part = |(wanted, verdict): (Mark, &str)| {
            let marked = clue.pattern?.marks().zip(clue.guess.iter());
            let names = marked.filter(|&(mark, _)| mark == wanted).map(|(_, &s)| self.symbol(s));
            Some(lang.and(names)).filter(|names| !names.is_empty()).map(|names| names + verdict)
        };
        let verdicts = [
            (Mark::Right, lang.pick(" in place", " en su lugar")),
            (Mark::Elsewhere, lang.pick(" misplaced", " fuera de su lugar")),
        ];
        let mut parts = verdicts.into_iter().filter_map(part).collect::<Vec<_>>().join("; ");
        if parts.is_empty() {
            parts += lang.pick("nothing is right", "nada es correcto");
        }
        say!(lang, "{named} is marked {digits} ({parts})", "{named} recibe {digits} ({parts})")
    }

    pub(super) fn of_copies(self, notes: &Notes, index: usize, symbol: u8) -> String {
        let Some((tally, is_exact)) = tally(notes, &self.puzzle.clues[index], symbol) else {
            return String::new();
        };
        let lang = self.lang;
        let clue = self.clue(index);
        let name = self.symbol(symbol);
        let times = match tally.wanted {
            1 => say!(lang, "once", "una vez"),
            count => say!(lang, "{count} times", "{count} veces"),
        };
        let bound = if is_exact {
            lang.pick("exactly", "exactamente")
        } else {
            lang.pick("at least", "al menos")
        };
        let known = tally.known;
        let left = tally.known + tally.open;
        let state = if tally.is_full() {
            say!(lang, "we have placed {known}", "ya hemos colocado {known}")
        } else {
            say!(lang, "there is room for {left}", "hay sitio para {left}")
        };
        say!(
            lang,
            "{clue} shows that the code has {name} {bound} {times}, and {state}",
            "{clue} muestra que el código lleva {name} {bound} {times}, y {state}"
        )
    }
}

//! Whether a link's own words, or the solution that it holds, tell of a rule that was not read.
//!
//! Such a rule mostly leaves the puzzle, as it was read, with several solutions or none. So words
//! that do more than restate the rules are let pass only if it has exactly one. A rule that changes
//! what the marks mean might still leave one, so the words for those are never let pass.

use crate::model::variants::RULES;
use crate::solve::Constraints;
use crate::{Grid, Lang, Puzzle, Variant, layout};
use cacumen_core::text::excerpt;
use cacumen_core::{Control, Error, Result, bad_input};

/// The dead ends that the search may meet, which take a tenth of a second.
const FAILURES: u64 = 20_000;

/// Words with which any puzzle's rules are restated.
const PLAIN: &str = "a all also an and any appear applies apply are as be box boxes by can cannot \
    cell cells classic clue clues column columns contain contains corner default digit digits do \
    each every exactly fill from given grid if in indicated into is it its left may must no normal \
    not number numbers of once one only or place region regions regular repeat repeated repeats row \
    rows rule rules small so standard sudoku sum that the their them there they to top value with \
    within without x";

/// The beginnings of words that tell of a rule which we lack, or which changes one that we have.
const STRANGE: &str = "ambiguous chaos cipher clone doubler entropic entropy fog halver indexing \
    knapp liar lying modul multipli multiply negator nurikabe product queen schrod skyscraper snake \
    toroid wrogn yin zero";

/// The words for rules that have no marks, and so may be in the prose alone.
const UNMARKED: [(&str, Variant); 7] = [
    ("knight", Variant::AntiKnight),
    ("antiknight", Variant::AntiKnight),
    ("king", Variant::AntiKing),
    ("antiking", Variant::AntiKing),
    ("disjoint", Variant::Disjoint),
    ("nonconsecutive", Variant::NonConsecutive),
    ("windoku", Variant::Windoku),
];

/// What a link says beside its puzzle.
pub(super) struct Remarks<'a> {
    pub prose: &'a str,
    /// Row by row. It counts only if it is a full grid.
    pub solution: Vec<u8>,
}

fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace("non-", "non");
    text.split(|c: char| !c.is_alphabetic())
        .filter(|it| !it.is_empty())
        .map(str::to_owned)
        .collect()
}

fn is_strange(word: &str, variants: &[Variant]) -> bool {
    let is_named = |&(name, variant): &(&str, Variant)| {
        word.strip_suffix('s').unwrap_or(word) == name && !variants.contains(&variant)
    };
    STRANGE.split(' ').any(|start| word.starts_with(start)) || UNMARKED.iter().any(is_named)
}

impl Remarks<'_> {
    /// Refuses a puzzle that may not be the link's own.
    pub fn check(&self, clues: &Grid) -> Result<()> {
        let side = clues.size().side() as u8;
        let is_full = self.solution.len() == clues.size().cells()
            && self.solution.iter().all(|digit| (1..=side).contains(digit));
        if is_full {
            return self.check_solution(clues);
        }
        let variants = clues.variant();
        let words = words(self.prose);
        if let Some(word) = words.iter().find(|word| is_strange(word, &variants)) {
            let word = excerpt(word);
            return Err(bad_input!(
                Unsupported,
                "this link's text speaks of a rule that is not in its grid, or is not supported (\"{word}\")",
                "el texto de este enlace habla de una regla que no está en su cuadrícula, o que no se admite (\"{word}\")"
            ));
        }
        if words.is_empty() || only_restates(&words, clues) {
            return Ok(());
        }
        match solutions(clues)? {
            Some(0 | 2..) => Err(self.unread_rule()),
            _ => Ok(()),
        }
    }

    fn check_solution(&self, clues: &Grid) -> Result<()> {
        let solved = Puzzle::from(clues.clone()).with_position(&Grid::from_digits(&self.solution)?);
        let fits = solved.is_ok_and(|solved| layout(&solved).conflicts.is_empty());
        if !fits {
            return Err(bad_input!(
                Unsupported,
                "the solution in this link breaks the rules that were read, so its text or its drawings must change them",
                "la solución de este enlace incumple las reglas leídas, así que su texto o sus dibujos deben de cambiarlas"
            ));
        }
        if solutions(clues)? > Some(1) { Err(self.unread_rule()) } else { Ok(()) }
    }

    fn unread_rule(&self) -> Error {
        let prose = excerpt(self.prose.trim());
        bad_input!(
            Unsupported,
            "this link's grid has no single solution, so its text (\"{prose}\") may hold a rule that was not read: write the puzzle as a line, with all its rules",
            "la cuadrícula de este enlace no tiene una solución única, así que su texto (\"{prose}\") puede tener una regla que no se ha leído: escribe el sudoku en una línea, con todas sus reglas"
        )
    }
}

/// Whether each word is a plain one, or is among our own for the rules that were read.
fn only_restates(said: &[String], clues: &Grid) -> bool {
    let variants = clues.variant();
    let mut own = layout(&clues.clone().into()).task(None, Lang::En);
    for (variant, rule) in RULES.iter().filter(|(variant, _)| variants.contains(variant)) {
        own += &format!(" {variant} {} {} {}", variant.title(Lang::En), rule.name, rule.noun[0]);
    }
    let known = words(&format!("{PLAIN} {own}"));
    said.iter().all(|word| known.contains(word))
}

/// How many solutions there are, up to two, unless that takes long to find.
fn solutions(clues: &Grid) -> Result<Option<u64>> {
    let Some(mut solver) = Constraints::wary(clues.geometry()) else { return Ok(Some(0)) };
    let cells = Puzzle::from(clues.clone()).allowed();
    Ok(solver.search_within(&cells, 2, FAILURES, &Control::new())?.map(|outcome| outcome.count))
}

//! Why no code fits, and what would make one fit.

use cacumen_core::{Lang, Result, say};

use super::alternative::Alternative;
use super::candidates::{Candidates, QUESTION};
use crate::clue::Clue;
use crate::code::{Code, Reply};
use crate::pattern::{Feedback, Pattern};
use crate::rules::Rules;
use crate::strategy::partition;

/// With up to this many codes left without a suspect, its corrections are read off their list.
const LISTED: usize = 20_000;
/// The corrections named in the sentence on one suspect.
const NAMED: usize = 4;

/// What is wrong with clues that no code fits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Diagnosis {
    /// The lines of the clues whose removal alone leaves a candidate.
    pub suspects: Vec<u64>,
    /// For each suspect, the other replies that would fit, the nearest first.
    pub corrections: Vec<Correction>,
    /// The lines of some clues that contradict each other, none of them needlessly.
    pub conflict: Vec<u64>,
    /// False if a large game ran out of work, so that these lists may lack something.
    pub thorough: bool,
}

/// A reply that would fit in the place of a suspect's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Correction {
    /// The suspect's line.
    pub line: u64,
    /// The corrected clue, as `GUESS BULLS COWS` or `GUESS PATTERN`.
    pub clue: String,
    /// The candidates that it would leave; a lower bound in a large game.
    pub count: u64,
}

impl Diagnosis {
    pub(super) fn new(all: Candidates) -> Result<Self> {
        let mut diagnosis = Self {
            suspects: Vec::new(),
            corrections: Vec::new(),
            conflict: Vec::new(),
            thorough: true,
        };
        let mut budget = all.budget(16 * QUESTION);
        let without =
            |clues: &[Clue], index: usize| [&clues[..index], &clues[index + 1..]].concat();
        let mut conflict: Vec<usize> = (0..all.clues.len()).collect();
        for index in (0..all.clues.len()).rev() {
            let rest: Vec<Clue> = conflict
                .iter()
                .filter(|&&other| other != index)
                .map(|&other| all.clues[other])
                .collect();
            let mut share = budget.min(all.budget(QUESTION));
            let before = share;
            if (Candidates { clues: &rest, ..all }).any(&mut share)? == Some(false) {
                conflict.retain(|&other| other != index);
            }
            budget -= before - share;
        }
        // Removing a clue outside the conflict leaves the conflict.
        let mut budget = all.budget(16 * QUESTION);
        for &index in &conflict {
            let clue = all.clues[index];
            let rest = without(all.clues, index);
            diagnosis.conflict.push(clue.line);
            diagnosis.examine(Candidates { clues: &rest, ..all }, clue, &mut budget)?;
        }
        Ok(diagnosis)
    }

    /// Finds whether `clue` is a suspect, given the other clues, and its corrections.
    fn examine(&mut self, others: Candidates, clue: Clue, budget: &mut u64) -> Result<()> {
        let rules = others.rules;
        let found = others.list(LISTED, budget)?;
        if found.codes.is_empty() {
            self.thorough &= found.halt.is_none();
            return Ok(());
        }
        self.suspects.push(clue.line);
        if let Some(typed) = clue.pattern {
            self.thorough &= found.halt.is_none();
            self.remark(rules, clue, typed, &found.codes);
            return Ok(());
        }
        let distance = |old: Option<u8>, new: u8| old.map_or(0, |old| old.abs_diff(new));
        let mut replies: Vec<Reply> = Reply::all(rules.length).collect();
        // A total is corrected to another total, for which the replies without a bull stand.
        replies.retain(|reply| clue.matches.is_none() || reply.bulls == 0);
        replies.sort_by_key(|reply| {
            distance(clue.bulls, reply.bulls) + distance(clue.cows.or(clue.matches), reply.cows)
        });
        let share = others.budget(QUESTION / replies.len() as u64);
        for reply in replies {
            let corrected = match clue.matches {
                Some(_) => Clue { matches: Some(reply.cows), ..clue },
                None => Clue::new(clue.line, clue.guess, reply),
            };
            let mut count =
                found.codes.iter().filter(|code| corrected.holds(rules, code)).count() as u64;
            if found.halt.is_some() {
                let clues = [&[corrected], others.clues].concat();
                let (counted, exact) =
                    Candidates { clues: &clues, ..others }.count(&mut { share })?;
                count = count.max(counted);
                self.thorough &= exact || count > 0;
            }
            if count > 0 {
                self.corrections.push(Correction {
                    line: clue.line,
                    clue: corrected.write(rules),
                    count,
                });
            }
        }
        Ok(())
    }

    /// Adds the patterns that `codes` give a clue's guess, those with the fewest changes first.
    fn remark(&mut self, rules: &Rules, clue: Clue, typed: Pattern, codes: &[Code]) {
        let changes = |feedback: &Feedback| {
            let marks = feedback.pattern.into_iter().flat_map(Pattern::marks);
            marks.zip(typed.marks()).filter(|(new, old)| new != old).count()
        };
        let classes = partition(rules, codes, &clue.guess);
        for distance in 1..=rules.length {
            for (feedback, class) in classes.iter().filter(|class| changes(&class.0) == distance) {
                let line = clue.line;
                let count = class.len() as u64;
                let clue = Clue::answered(line, clue.guess, *feedback).write(rules);
                self.corrections.push(Correction { line, clue, count });
            }
        }
    }

    pub(super) fn explain(&self, alternatives: &[Alternative], lang: Lang) -> Vec<String> {
        let mut sentences = Vec::new();
        for &line in &self.suspects {
            let all = self.corrections.iter().filter(|correction| correction.line == line);
            let named: Vec<String> = all
                .clone()
                .take(NAMED)
                .map(|correction| format!("`{}`", correction.clue))
                .collect();
            let more =
                if all.count() > NAMED { lang.pick(", among others", ", entre otras") } else { "" };
            let named = named.join(lang.pick(" or ", " o "));
            sentences.push(say!(
                lang,
                "Line {line} may be mistyped; it would fit as {named}{more}.",
                "La línea {line} puede tener una errata; encajaría como {named}{more}."
            ));
        }
        if self.suspects.is_empty() {
            let lines = self.conflict.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
            sentences.push(say!(
                lang,
                "No single clue explains it. Start with these lines, which cannot all be right: {lines}.",
                "Ninguna pista lo explica por sí sola. Empieza por estas líneas, que no pueden ser todas ciertas: {lines}."
            ));
        }
        sentences.extend(alternatives.iter().map(|alternative| alternative.explain(lang)));
        if !self.thorough {
            sentences.push(
                lang.pick(
                    "The game is too large to try every explanation.",
                    "El juego es demasiado grande para probar todas las explicaciones.",
                )
                .to_owned(),
            );
        }
        sentences
    }
}

//! Each argument in words: first what it looks at, then what follows.

use super::argument::Argument;
use super::finding::{Finding, Tally};
use super::notes::{Claim, Fact, Notes, Symbols};
use super::proof::Move;
use super::solver::{Part, Stage};
use super::words::{Words, capital};
use crate::code::{Code, members};
use cacumen_core::{Reasoning, say};

/// The lines of a step, as they are written.
pub(super) struct Teller<'a> {
    words: Words<'a>,
    pub reasoning: Reasoning,
    /// What the first line looks at, without what follows.
    pub opening: Option<String>,
}

impl<'a> Teller<'a> {
    pub fn of(stage: &Stage, words: Words<'a>) -> Self {
        let mut teller = Self { words, reasoning: Reasoning::default(), opening: None };
        let mut notes = stage.before;
        for (index, part) in stage.parts.iter().enumerate() {
            match part {
                Part::Reasoned(next) => teller.tell(next, &mut notes),
                Part::Ways(ways) => {
                    teller.line(&ways.premise(words), &words.outcome(&notes, &ways.facts));
                    ways.facts.iter().for_each(|&fact| notes.learn(fact));
                }
                Part::Listed { count, first, shared } => {
                    let clues = if index == 0 { &stage.clues[..] } else { &[] };
                    teller.tell_list(clues, *count, first, &notes, shared);
                    notes = **shared;
                }
            }
        }
        if let Some(code) = notes.code().map(|code| words.puzzle.rules.write(&code)) {
            teller.reasoning.say(say!(words.lang, "The code is {code}.", "El código es {code}."));
        }
        teller
    }

    fn line(&mut self, premise: &str, conclusion: &str) {
        self.opening.get_or_insert_with(|| premise.to_owned());
        self.reasoning.say(format!("{premise} {conclusion}"));
    }

    fn so(&self, facts: &[Fact]) -> String {
        let facts = self.words.facts(facts);
        say!(self.words.lang, "So {facts}.", "Por tanto, {facts}.")
    }

    fn tell(&mut self, next: &Move, notes: &mut Notes) {
        let words = self.words;
        let lang = self.words.lang;
        match *next {
            Move::Argue(argument) => {
                let finding = words.puzzle.find(argument, notes);
                let premise = capital(&words.premise(argument, notes, &finding)) + ".";
                let Finding::Facts(facts) = finding else {
                    return self
                        .line(&premise, lang.pick("That is impossible.", "Eso es imposible."));
                };
                let conclusion = match argument {
                    Argument::Cows(_) => words.only_in_place(&facts),
                    Argument::Subset | Argument::Room(_) | Argument::Needed(_) => {
                        words.outcome(notes, &facts)
                    }
                    _ => self.so(&facts),
                };
                self.line(&premise, &conclusion);
                facts.into_iter().for_each(|fact| notes.learn(fact));
            }
            Move::Refute((claim, supposed), ref inner) => {
                let [case, opposite] =
                    [supposed, !supposed].map(|truth| words.facts(&[(claim, truth)]));
                self.line(
                    &say!(lang, "Suppose that {case}.", "Supón que {case}."),
                    &say!(
                        lang,
                        "That turns out impossible, so {opposite}.",
                        "Resulta imposible, así que {opposite}."
                    ),
                );
                let mut within = *notes;
                within.learn((claim, supposed));
                self.reasoning.open();
                inner.iter().for_each(|next| self.tell(next, &mut within));
                self.reasoning.close();
                notes.learn((claim, !supposed));
            }
        }
    }

    fn tell_list(
        &mut self,
        clues: &[usize],
        count: usize,
        first: &[Code],
        before: &Notes,
        shared: &Notes,
    ) {
        let words = self.words;
        let lang = self.words.lang;
        let rules = &self.words.puzzle.rules;
        let kind = if rules.words.is_some() {
            lang.pick("words", "Únicas palabras")
        } else {
            lang.pick("codes", "Únicos códigos")
        };
        let named = words.clues(clues);
        let and_clues =
            if clues.is_empty() { String::new() } else { say!(lang, " and {named}", " y {named}") };
        let examples = first.iter().map(|code| rules.write(code)).collect::<Vec<_>>().join(", ");
        let more = if count > first.len() {
            say!(lang, "… ({count} in all)", "… ({count} en total)")
        } else {
            String::new()
        };
        let premise = say!(
            lang,
            "Only these {kind} fit the notes{and_clues}: {examples}{more}.",
            "{kind} que encajan con las notas{and_clues}: {examples}{more}."
        );
        let is_telling = |&(claim, truth): &Fact| truth || matches!(claim, Claim::Holds(_));
        let facts = before.open_claims().filter_map(|claim| Some((claim, shared.verdict(claim)?)));
        let facts: Vec<Fact> = facts.filter(is_telling).collect();
        let so = if facts.is_empty() || count == 1 { String::new() } else { self.so(&facts) + " " };
        let rest = lang.pick(
            "Each position keeps only what is seen there.",
            "Cada posición conserva solo lo que se ve ahí.",
        );
        self.line(&premise, &(so + rest));
    }
}

impl Words<'_> {
    /// "{start}, and we know that {known}", if anything is known.
    fn given(self, start: String, known: impl IntoIterator<Item = Option<String>>) -> String {
        let known = self.lang.and(known.into_iter().flatten());
        if known.is_empty() {
            start
        } else {
            say!(self.lang, "{start}, and we know that {known}", "{start}, y sabemos que {known}")
        }
    }

    /// The symbols that decide a tally: those that fill it, or else those that cannot help.
    fn deciding(self, notes: &Notes, symbols: Symbols, tally: &Tally) -> Option<String> {
        let known = if tally.is_full() { notes.present } else { notes.absent };
        self.presence(symbols & known, tally.is_full())
    }

    /// Many facts in few words: a position that loses more symbols than it keeps is told by those.
    fn outcome(self, before: &Notes, facts: &[Fact]) -> String {
        let mut told = facts.to_vec();
        told.retain(|&(claim, truth)| truth || matches!(claim, Claim::Holds(_)));
        let mut implied = *before;
        told.iter().for_each(|&fact| implied.learn(fact));
        let mut after = implied;
        facts.iter().for_each(|&fact| after.learn(fact));
        let mut clauses = Vec::new();
        for at in before.positions() {
            let lost = implied.allowed[at] & !after.allowed[at];
            if lost.count_ones() < after.allowed[at].count_ones().max(2) {
                told.extend(members(lost).map(|symbol| (Claim::At(at, symbol), false)));
                continue;
            }
            let number = at + 1;
            let kept = self.lang.or(members(after.allowed[at]).map(|symbol| self.symbol(symbol)));
            clauses.push(say!(
                self.lang,
                "position {number} can only be {kept}",
                "en la posición {number} solo cabe {kept}"
            ));
        }
        let first = (!told.is_empty()).then(|| self.facts(&told));
        let clauses = Vec::from_iter(first.into_iter().chain(clauses)).join("; ");
        say!(self.lang, "So {clauses}.", "Por tanto, {clauses}.")
    }

    fn only_in_place(self, facts: &[Fact]) -> String {
        let symbols = facts.iter().fold(0, |set, fact| match fact.0 {
            Claim::At(_, symbol) | Claim::Holds(symbol) => set | 1 << symbol,
        });
        let names = self.lang.or(members(symbols).map(|symbol| self.symbol(symbol)));
        say!(
            self.lang,
            "So if {names} is in the code, it is where that guess has it.",
            "Por tanto, si {names} está en el código, va donde lo pone ese intento."
        )
    }

    /// What an argument looks at, as a sentence without its capital and its full stop.
    fn premise(self, argument: Argument, notes: &Notes, finding: &Finding) -> String {
        let lang = self.lang;
        let puzzle = self.puzzle;
        let noun = self.noun();
        let fails = matches!(finding, Finding::Contradiction);
        match argument {
            Argument::LastSymbol(position) => {
                let number = position + 1;
                if fails {
                    say!(
                        lang,
                        "no {noun} is left for position {number}",
                        "no queda ninguna {noun} para la posición {number}"
                    )
                } else {
                    say!(
                        lang,
                        "only one {noun} is left for position {number}",
                        "solo queda una {noun} para la posición {number}"
                    )
                }
            }
            Argument::LastPlace(symbol) => {
                let name = self.symbol(symbol);
                if fails {
                    say!(
                        lang,
                        "the code has {name}, but no position is left for it",
                        "el código tiene {name}, pero no le queda ninguna posición"
                    )
                } else {
                    say!(
                        lang,
                        "the code has {name}, and only one position is left for it",
                        "el código tiene {name}, y solo le queda una posición"
                    )
                }
            }
            Argument::NoPlace => {
                let symbols =
                    puzzle.rules.domain(1) & !notes.possible() & !notes.absent & !notes.present;
                let names = lang.or(members(symbols).map(|symbol| self.symbol(symbol)));
                say!(
                    lang,
                    "no position is left for {names}",
                    "no queda ninguna posición para {names}"
                )
            }
            Argument::Length => self.of_length(notes),
            Argument::Subset => self.of_subset(notes),
            Argument::Room(clue) => self.of_room(notes, clue),
            Argument::Needed(clue) => self.of_needed(notes, clue),
            Argument::Total(clue) => self.of_total(notes, clue, finding),
            Argument::Bulls(clue) => self.of_bulls(notes, clue),
            Argument::Cows(index) => {
                let clue = &puzzle.clues[index];
                let cows = usize::from(clue.cows.unwrap_or(0));
                let has = self.clue_has(index, cows);
                let start = say!(lang, "{has} out of place", "{has} fuera de su lugar");
                let sure = if clue.guess.has_repeats() { 0 } else { clue.sure_cows(notes) };
                let known = self.presence(sure, true).map(|known| {
                    say!(lang, "{known}, but elsewhere", "{known}, pero en otro sitio")
                });
                self.given(start, [known])
            }
            Argument::SamePlace(a, b) => {
                let (position, symbol) = puzzle.same_place(notes, a, b).unwrap_or_default();
                let number = position + 1;
                let name = self.symbol(symbol);
                let first = a + 1;
                let second = b + 1;
                let clues = self.clues(&[a.min(b), a.max(b)]);
                let start = say!(
                    lang,
                    "{clues} both have {name} in position {number}: if it is right, clue {first} says that it is in place, and clue {second} that it is not",
                    "{clues} tienen {name} en la posición {number}: si es un acierto, la {first} dice que está en su lugar, y la {second} que no"
                );
                self.given(start, [self.presence(notes.present & 1 << symbol, true)])
            }
            Argument::Difference(a, b) => self.of_difference(notes, a, b),
            Argument::Outside(a, b) => self.of_outside(notes, a, b),
            Argument::Marks(clue) => self.of_marks(clue),
            Argument::Copies(clue, symbol) => self.of_copies(notes, clue, symbol),
            Argument::Whole(index) => {
                let code = notes.code().unwrap_or_default();
                let reply = puzzle.rules.reply(&code, &puzzle.clues[index].guess);
                let code = puzzle.rules.write(&code);
                let clue = self.clue(index);
                let bulls = reply.bulls;
                let cows = reply.cows;
                say!(
                    lang,
                    "the code would be {code}, and {clue} would have {bulls} in place and {cows} misplaced",
                    "el código sería {code}, y {clue} tendría {bulls} en su lugar y {cows} fuera"
                )
            }
        }
    }

    fn of_length(self, notes: &Notes) -> String {
        let rules = &self.puzzle.rules;
        let length = rules.length;
        let noun = self.noun();
        let s = if length == 1 { "" } else { "s" };
        let start = say!(
            self.lang,
            "the code has {length} {noun}{s}",
            "el código tiene {length} {noun}{s}"
        );
        if Tally::of_symbols(notes, rules.domain(1), rules.length).is_full() {
            return self.given(start, [self.presence(notes.present, true)]);
        }
        let left = self.symbols(rules.domain(1) & !notes.absent);
        say!(
            self.lang,
            "{start}, and all are ruled out but {left}",
            "{start}, y están descartadas todas menos {left}"
        )
    }

    fn of_total(self, notes: &Notes, index: usize, finding: &Finding) -> String {
        let lang = self.lang;
        let clue = &self.puzzle.clues[index];
        let Some(tally) = self.puzzle.total_tally(notes, clue) else { return String::new() };
        let start = self.clue_has(index, tally.wanted);
        if self.puzzle.plain_total(index).is_some() {
            return self.given(start, [self.deciding(notes, clue.guess.symbol_set(), &tally)]);
        }
        // A symbol that is guessed twice may count twice, so the shares are spelt out.
        let is_needed = |symbol: u8| matches!(finding, Finding::Facts(facts) if facts[..] == [(Claim::Holds(symbol), true)]);
        let share = |symbol: u8| {
            let name = self.symbol(symbol);
            let (least, most) = self.puzzle.share(notes, clue, symbol);
            match tally.is_full() {
                true => (least > 0).then(|| {
                    say!(lang, "{name} gives at least {least}", "{name} aporta al menos {least}")
                }),
                false if is_needed(symbol) => None,
                false if most == 0 => {
                    Some(say!(lang, "{name} gives none", "{name} no aporta ninguna"))
                }
                false => Some(say!(
                    lang,
                    "{name} gives at most {most}",
                    "{name} aporta como mucho {most}"
                )),
            }
        };
        self.given(start, members(clue.guess.symbol_set()).map(share))
    }

    fn of_bulls(self, notes: &Notes, index: usize) -> String {
        let clue = &self.puzzle.clues[index];
        let Some(tally) = clue.bull_tally(notes) else { return String::new() };
        let has = self.clue_has(index, tally.wanted);
        let start = say!(self.lang, "{has} in place", "{has} en su lugar");
        let known = clue.in_place().filter(|&claim| notes.verdict(claim) == Some(tally.is_full()));
        let simplest = |claim: Claim| match claim {
            Claim::At(_, symbol) if notes.absent >> symbol & 1 == 1 => {
                (Claim::Holds(symbol), false)
            }
            _ => (claim, tally.is_full()),
        };
        let mut facts: Vec<Fact> = Vec::new();
        for fact in known.map(simplest) {
            if !facts.contains(&fact) {
                facts.push(fact);
            }
        }
        self.given(start, [(!facts.is_empty()).then(|| self.facts(&facts))])
    }

    fn of_difference(self, notes: &Notes, a: usize, b: usize) -> String {
        let lang = self.lang;
        let puzzle = self.puzzle;
        let Some(tally) = puzzle.difference_tally(notes, a, b) else { return String::new() };
        let [own, other] = puzzle.unshared(a, b);
        let shared = self.symbols(puzzle.clues[a].guess.symbol_set() & !own);
        let totals = [a, b].map(|clue| puzzle.plain_total(clue).unwrap_or(0));
        let (more, less) = if totals[0] >= totals[1] { (a, b) } else { (b, a) };
        let first = self.clue(more);
        let second = self.clue(less);
        let start = match totals[0].abs_diff(totals[1]) {
            0 => say!(
                lang,
                "besides {shared}, which they share, {first} and {second} have equally many right",
                "sin contar {shared}, que comparten, {first} y {second} tienen igual número de aciertos"
            ),
            gap => say!(
                lang,
                "besides {shared}, which they share, {first} has {gap} more right than {second}",
                "sin contar {shared}, que comparten, {first} acierta {gap} más que {second}"
            ),
        };
        let (present, absent) = if tally.is_full() { (own, other) } else { (other, own) };
        self.given(
            start,
            [
                self.presence(present & notes.present, true),
                self.presence(absent & notes.absent, false),
            ],
        )
    }

    fn of_outside(self, notes: &Notes, a: usize, b: Option<usize>) -> String {
        let lang = self.lang;
        let length = self.puzzle.rules.length;
        let noun = self.noun();
        let Some((symbols, inside)) = self.puzzle.outside(notes, a, b) else {
            return String::new();
        };
        let first = self.clue(a);
        let rest = length - inside;
        let start = match b.map(|b| self.clue(b)) {
            None => say!(
                lang,
                "the guess of {first} has {inside} of the code's {length} {noun}s",
                "el intento de {first} tiene {inside} de las {length} {noun}s del código"
            ),
            Some(second) => say!(
                lang,
                "between them, {first} and {second} have {inside} of the code's {length} {noun}s",
                "{first} y {second} reúnen {inside} de las {length} {noun}s del código"
            ),
        };
        let tally = Tally::of_symbols(notes, symbols, rest);
        let left = self.symbols(symbols & !notes.absent);
        match tally.is_full() {
            true if rest == 0 => self.given(start, [self.deciding(notes, symbols, &tally)]),
            true => self.given(
                say!(
                    lang,
                    "{start}, which leaves room for {rest} more",
                    "{start}, lo que deja sitio para {rest} más"
                ),
                [self.deciding(notes, symbols, &tally)],
            ),
            false if left.is_empty() => say!(
                lang,
                "{start}, and all others are ruled out",
                "{start}, y las demás están descartadas"
            ),
            false => say!(
                lang,
                "{start}, and all others are ruled out but {left}",
                "{start}, y las demás están descartadas, salvo {left}"
            ),
        }
    }
}

//! What a riddle's sentence means, in English or Spanish.
//!
//! A sentence is a row of clauses. Each starts with a quantity, and says of so many symbols that
//! they are right or wrong, and perhaps that they are well or badly placed. Every word must be
//! known: a sentence is never read round a word that might turn its meaning.

use crate::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Quantity {
    Number(u8),
    /// One more than the clauses before it speak of.
    Another,
    /// All that the clauses before it leave.
    Rest,
    All,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
    Quantity(Quantity),
    Right,
    Wrong,
    Not,
    Place,
    Misplaced,
    /// Starts a new thing to say of the same symbols.
    And,
    /// Like `And`, and shows that the next clause is about some of those just counted.
    But,
    /// After it, `a` is an article and not a quantity.
    In,
    Verb,
    Noun,
    Filler,
}

const VOCABULARY: [(Word, &str); 17] = [
    (
        Word::Quantity(Quantity::Number(0)),
        "none nothing neither zero nada ningun ninguno ninguna cero sin",
    ),
    (Word::Quantity(Quantity::Number(1)), "a an un uno"),
    (Word::Quantity(Quantity::Another), "another otro otra"),
    (
        Word::Quantity(Quantity::Rest),
        "other others rest remaining otros otras resto demas restante",
    ),
    (Word::Quantity(Quantity::All), "all every everything each todo toda"),
    (Word::Quantity(Quantity::Both), "both ambos ambas"),
    (
        Word::Right,
        "right rightly correct correctly well good proper properly valid match matches correcto correcta correctamente bien bueno buena acierto acertado acertada adecuado adecuada coincide coinciden",
    ),
    (
        Word::Wrong,
        "wrong wrongly incorrect incorrectly badly bad improperly false different out mal malo mala fuera equivocado equivocada incorrecto incorrecta incorrectamente erroneo erronea distinto distinta",
    ),
    (Word::Not, "not nor ni"),
    (
        Word::Place,
        "place placed placement position positioned spot location located slot order lugar lugares sitio posicion posiciones ubicacion orden colocado colocada ubicado ubicada situado situada posicionado posicionada puesto puesta",
    ),
    (Word::Misplaced, "misplaced mispositioned elsewhere descolocado descolocada"),
    (Word::And, "and also plus y e ademas tambien"),
    (
        Word::But,
        "but however though although yet which them these those pero aunque embargo ellos ellas cuales",
    ),
    (Word::In, "in at on en"),
    (
        Word::Verb,
        "is are was were has have appear appears aparece aparecen es son esta estan hay tiene tienen encuentra encuentran",
    ),
    (
        Word::Noun,
        "digit number numeral figure letter symbol colour color colores peg value cifra numero digito letra ficha simbolo",
    ),
    (
        Word::Filler,
        "the it its they their there here this that of with only just exactly more single el la lo los las su sus de del con se que solo solamente mas aqui",
    ),
];
/// One of these and then a name of the secret say that a symbol is right.
const BELONGING: [&str; 14] = [
    "in the",
    "part of the",
    "belong to the",
    "belongs to the",
    "en el",
    "en la",
    "forma parte del",
    "forman parte del",
    "forma parte de la",
    "forman parte de la",
    "pertenece al",
    "pertenecen al",
    "pertenece a la",
    "pertenecen a la",
];
const SECRETS: [&str; 8] =
    ["code", "combination", "password", "secret", "codigo", "combinacion", "clave", "contraseña"];
/// Ways to name the guess, which add nothing.
const OF_THE_GUESS: [&str; 8] = [
    " of this combination",
    " in this combination",
    " of this guess",
    " in this guess",
    " de esta combinacion",
    " en esta combinacion",
    " de este intento",
    " en este intento",
];
pub(crate) const ENGLISH_NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
pub(crate) const SPANISH_NUMBERS: [&str; 10] =
    ["una", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "diez"];

/// Whether a folded word is `known`. An accent of Windows-1252 arrives as U+FFFD.
pub(crate) fn spells(known: &str, text: &str) -> bool {
    known.chars().count() == text.chars().count()
        && known.chars().zip(text.chars()).all(|(a, b)| a == b || b == char::REPLACEMENT_CHARACTER)
}

fn word(text: &str) -> Option<Word> {
    let spelt = [ENGLISH_NUMBERS, SPANISH_NUMBERS]
        .iter()
        .find_map(|numbers| numbers.iter().position(|&number| number == text));
    let number =
        spelt.map(|index| index as u8 + 1).or(text.parse().ok().filter(|_| text.len() <= 2));
    let known = |text: &str| {
        VOCABULARY.iter().find(|(_, words)| words.split(' ').any(|word| spells(word, text)))
    };
    let singular = || text.strip_suffix('s').filter(|stem| stem.len() > 3).and_then(known);
    number
        .map(|count| Word::Quantity(Quantity::Number(count)))
        .or_else(|| Some(known(text).or_else(singular)?.0))
}

fn with_phrases_as_words(mut text: String) -> String {
    for phrase in OF_THE_GUESS {
        text = text.replace(phrase, "");
    }
    for secret in SECRETS {
        if text.contains(secret) {
            for lead in BELONGING {
                text = text.replace(&format!(" {lead} {secret}"), " right");
            }
        }
    }
    text
}

/// The words of a sentence, or the first that is not known.
fn words(text: &str) -> Result<Vec<Word>, String> {
    let text = fold(text)
        .replace("n't", " not")
        .replace("'s", " is")
        .replace("'re", " are")
        .replace("sin embargo", "pero");
    let text = text.replace([',', ';', '.', '&', '/', '+'], " and ");
    let text = with_phrases_as_words(text);
    let is_letter = |c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER;
    let texts: Vec<&str> =
        text.split(|c| !is_letter(c)).filter(|word| word.contains(char::is_alphanumeric)).collect();
    let mut words = Vec::new();
    for (at, &text) in texts.iter().enumerate() {
        let before = at.checked_sub(1).map_or("", |before| texts[before]);
        let next = texts.get(at + 1).and_then(|next| word(next));
        let is_after_in = words.last() == Some(&Word::In);
        words.push(match (text, word(text)) {
            // English counts with it, and Spanish denies with it.
            ("no", _) if at == 0 || next == Some(Word::Noun) => Word::Quantity(Quantity::Number(0)),
            ("no", _) => Word::Not,
            // "En su lugar", and "in place".
            (_, Some(Word::Quantity(Quantity::Another | Quantity::Rest)))
                if next == Some(Word::Place) =>
            {
                Word::Wrong
            }
            (_, Some(Word::Quantity(Quantity::Number(1))))
                if is_after_in || ["other", "another"].contains(&before) =>
            {
                Word::Filler
            }
            (_, Some(Word::Quantity(Quantity::Another))) if ["el", "la"].contains(&before) => {
                Word::Quantity(Quantity::Rest)
            }
            // "In a different place" is wrong, but "all different" is no verdict.
            ("different" | "distinto" | "distinta" | "distintos" | "distintas", _)
                if next != Some(Word::Place) && words.last() != Some(&Word::Place) =>
            {
                return Err(text.to_owned());
            }
            ("all", _) if before == "at" => Word::Filler,
            (_, Some(word)) => word,
            (_, None) => return Err(text.to_owned()),
        });
    }
    Ok(words)
}

/// What is said of some symbols.
#[derive(Clone, Copy, Debug)]
struct Clause {
    quantity: Quantity,
    /// They are in the code.
    right: Option<bool>,
    /// They are in their places.
    placed: Option<bool>,
    /// Its words show that it is about some of those counted before it.
    is_part: bool,
    has_verb: bool,
}

impl Clause {
    /// Takes in one thing that is said, such as `not in the right place`. `None` if it is unclear,
    /// or contradicts what was said before.
    fn say(&mut self, phrase: &[Word]) -> Option<()> {
        let has = |word| phrase.contains(&word);
        let set =
            |fact: &mut Option<bool>, value| (*fact.get_or_insert(value) == value).then_some(());
        let verdicts: Vec<Word> = phrase
            .iter()
            .copied()
            .filter(|word| matches!(word, Word::Right | Word::Wrong))
            .collect();
        self.has_verb |= has(Word::Verb);
        let is_placing = has(Word::Place) || has(Word::Misplaced);
        match (&verdicts[..], is_placing, has(Word::Not)) {
            ([], false, false) => Some(()),
            ([] | [Word::Right], true, false) if has(Word::Misplaced) => {
                set(&mut self.placed, false)
            }
            _ if has(Word::Misplaced) => None,
            ([Word::Right], false, denied) => set(&mut self.right, !denied),
            ([Word::Wrong], false, false) => set(&mut self.right, false),
            // "Right and not in the right place" loses its "and" in "right, not in the right place".
            ([] | [Word::Right] | [Word::Right, Word::Right], true, denied) => {
                set(&mut self.placed, !denied)
            }
            ([Word::Wrong] | [Word::Right, Word::Wrong], true, false) => {
                set(&mut self.placed, false)
            }
            _ => None,
        }
    }
}

fn clauses(words: &[Word]) -> Option<Vec<Clause>> {
    let mut clauses: Vec<Clause> = Vec::new();
    let mut is_after_but = false;
    let is_quantity = |word: &Word| matches!(word, Word::Quantity(_));
    for phrase in
        words.chunk_by(|_, next| !is_quantity(next) && !matches!(next, Word::And | Word::But))
    {
        let is_silent =
            clauses.last().is_some_and(|last| last.right.is_none() && last.placed.is_none());
        match (phrase[0], clauses.last_mut()) {
            // "Two are right, but both are…" goes on about the same symbols.
            (Word::Quantity(Quantity::All), Some(_)) => {}
            (Word::Quantity(Quantity::Both), Some(last))
                if last.quantity == Quantity::Number(2) => {}
            // "No hay ningún…", "all three…" and "the other two…" count once.
            (Word::Quantity(next), Some(last)) if is_silent => match (last.quantity, next) {
                (Quantity::Number(0), Quantity::Number(0)) => {}
                (Quantity::All | Quantity::Rest | Quantity::Another, Quantity::Number(_)) => {
                    last.quantity = next
                }
                _ => return None,
            },
            (Word::Quantity(quantity), _) => {
                clauses.push(Clause {
                    quantity,
                    right: None,
                    placed: None,
                    is_part: is_after_but,
                    has_verb: false,
                });
            }
            (Word::But, Some(last)) if is_silent => last.is_part = true,
            _ => {}
        }
        is_after_but = phrase[0] == Word::But
            && !phrase.iter().any(|word| {
                matches!(word, Word::Right | Word::Wrong | Word::Place | Word::Misplaced)
            });
        match clauses.last_mut() {
            Some(clause) => clause.say(phrase)?,
            None => phrase
                .iter()
                .all(|word| matches!(word, Word::Filler | Word::Verb | Word::And))
                .then_some(())?,
        }
    }
    Some(clauses)
}

/// Bulls, and cows unless the sentence leaves them open.
pub(crate) type Counts = (u8, Option<u8>);

/// What the clauses come to for a guess of `length`, if they come to one thing.
fn counts(clauses: &[Clause], length: u8) -> Option<Counts> {
    let number = |clause: &Clause| match clause.quantity {
        Quantity::Number(count) => Some(count),
        Quantity::Another => Some(1),
        Quantity::Both => Some(2),
        Quantity::All => Some(length),
        Quantity::Rest => None,
    };
    let (wrong, right): (Vec<&Clause>, Vec<&Clause>) =
        clauses.iter().partition(|clause| clause.right == Some(false));
    if wrong.iter().any(|clause| clause.placed == Some(true)) {
        return None;
    }
    let Some((first, others)) = right.split_first() else {
        return matches!(wrong[..], [only] if number(only) == Some(length)).then_some((0, Some(0)));
    };
    // A first clause that gives no place counts all that are right, and the others share them out.
    let total = if first.placed.is_none() { Some(number(first)?) } else { None };
    let mut pegs = [None, None];
    for clause in if total.is_some() { others } else { &right[..] } {
        let counted: u8 =
            pegs.iter().flatten().fold(0, |sum, &count| u8::saturating_add(sum, count));
        let count = number(clause).or_else(|| total.unwrap_or(length).checked_sub(counted))?;
        let pegs = &mut pegs[usize::from(!clause.placed?)];
        *pegs = Some(count.saturating_add(pegs.unwrap_or(0)));
    }
    let is_terse = !clauses.iter().any(|clause| clause.has_verb || clause.is_part);
    match (total, pegs) {
        (Some(0), [None | Some(0), None | Some(0)]) => Some((0, Some(0))),
        (Some(_), _) if first.right.is_none() || others.first()?.quantity == Quantity::Another => {
            None
        }
        (Some(total), [Some(bulls), cows]) => {
            let rest = total.checked_sub(bulls)?;
            cows.is_none_or(|cows| cows == rest).then_some((bulls, Some(rest)))
        }
        (Some(total), [None, Some(cows)]) if others[0].is_part => {
            Some((total.checked_sub(cows)?, Some(cows)))
        }
        // Mastermind's "2 correct, 1 misplaced".
        (Some(bulls), [None, cows]) => is_terse.then_some((bulls, cows)),
        // "None is in the right place" says nothing of the cows.
        (None, [Some(0), None]) => Some((0, None)),
        (None, [None, Some(0)]) => None,
        (None, [bulls, cows]) => Some((bulls.unwrap_or(0), Some(cows.unwrap_or(0)))),
    }
}

/// Text of known words that starts with a quantity, and speaks of what is right or placed.
pub(crate) struct Sentence(Vec<Word>);

impl Sentence {
    pub fn parse(text: &str) -> Option<Self> {
        let words = words(text).ok()?;
        let mut telling = words.iter().filter(|word| !matches!(word, Word::Filler | Word::Verb));
        let opens_with_quantity = matches!(telling.next(), Some(Word::Quantity(_)));
        // Numbers in a row are the end of a guess.
        let is_run = matches!(words[..], [Word::Quantity(Quantity::Number(first)), Word::Quantity(_) | Word::And, ..] if first > 0 || text.trim_start().starts_with('0'));
        let is_verdict =
            |word: &Word| matches!(word, Word::Right | Word::Wrong | Word::Place | Word::Misplaced);
        let is_marked_off = text
            .split_whitespace()
            .nth(1)
            .is_some_and(|second| !second.contains(char::is_alphanumeric))
            && text.trim_start().starts_with(|c: char| c.is_ascii_digit());
        (opens_with_quantity && !is_run && !is_marked_off && words.iter().any(is_verdict))
            .then_some(Self(words))
    }

    /// What it says of a guess of `length`; `None` if it may mean several things, or nothing.
    pub fn counts(&self, length: usize) -> Option<Counts> {
        counts(&clauses(&self.0)?, length as u8)
    }
}

/// The first word of `text` that no sentence has.
pub(crate) fn unknown_word(text: &str) -> Option<String> {
    words(text).err()
}

/// Whether `text` says of something that it is right, wrong or placed.
pub(crate) fn has_verdict(text: &str) -> bool {
    let text = fold(text);
    let words = text.split(|c: char| !c.is_alphanumeric()).filter_map(word);
    let mut is_counted = false;
    let mut is_judged = false;
    for word in words {
        is_judged |= is_counted && matches!(word, Word::Right | Word::Wrong | Word::Misplaced);
        is_counted |= matches!(word, Word::Quantity(_));
    }
    is_judged
}

//! The rules in force: which codes exist and how they are scored.

use cacumen_core::text::excerpt;
use cacumen_core::{Lang, Result, bad_input, say};

use crate::alphabet::{Alphabet, BLANK};
use crate::code::{Code, MAX_LENGTH, Reply, Scoring, members};
use crate::colours;
use crate::letters;
use crate::options::{Preset, RulesOptions};
use crate::pattern::{Demands, Feedback, MAX_MARKS, Pattern};
use crate::words::{Lexicon, WordList};

/// The most codes that are ever held in a list.
pub(crate) const MAX_LISTED: u64 = 1 << 21;

/// The validated rules of one game.
///
/// In JSON: `length`, `symbols` (a list), `repeats`, `no_leading_zero`, `blanks`, `scoring`,
/// and `words` (how many) in a word game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) alphabet: Alphabet,
    pub(crate) length: usize,
    pub(crate) repeats: bool,
    /// Clues were read without repeats only because none of them shows one.
    pub(crate) may_have_repeats: bool,
    /// The symbol that may not lead.
    pub(crate) zero: Option<u8>,
    pub(crate) scoring: Scoring,
    /// Sorted. Empty in a riddle opened from its ID, which does not hold the list.
    pub(crate) words: Option<Lexicon>,
}

/// Rules whose symbols are known, while the input may still settle the length and repeats.
pub(crate) struct Draft {
    /// Without the words, which are folded below.
    options: RulesOptions,
    pub alphabet: Alphabet,
    pub words: Option<WordList>,
    pub guesses: Option<WordList>,
    /// No option names the symbols.
    is_open: bool,
}

impl Draft {
    pub fn new(options: &RulesOptions) -> Result<Self> {
        if options.no_repeats && options.repeats == Some(true) {
            return Err(bad_input!(
                Conflict,
                "‹repeats› and ‹no_repeats› contradict each other",
                "‹repeats› y ‹no_repeats› se contradicen"
            ));
        }
        let words = options.words.as_deref().map(WordList::new);
        let guesses = options.guesses.as_deref().map(WordList::new);
        if guesses.is_some() && words.is_none() {
            return Err(bad_input!(
                MissingOption,
                "‹guesses› adds to the words that may be the secret; give those with ‹words›",
                "‹guesses› amplía las palabras que pueden ser el secreto; indícalas con ‹words›"
            ));
        }
        let symbols = declared_symbols(options)?;
        let is_open = options.is_open();
        let mut names = match (&symbols, &words) {
            (Some(symbols), _) => Alphabet::expand(&with_hyphens(symbols))?,
            (None, Some(words)) => words.letters(guesses.as_ref())?,
            (None, None) => Alphabet::expand(options.preset.unwrap_or_default().parts().1)?,
        };
        if options.blanks && !names.iter().any(|name| name == BLANK) {
            names.push(BLANK.to_owned());
        }
        let options = RulesOptions { symbols: None, words: None, guesses: None, ..*options };
        Ok(Self { options, alphabet: Alphabet::new(names)?, words, guesses, is_open })
    }

    pub fn scoring(&self) -> Scoring {
        self.options.scoring
    }

    /// Takes up Wordle's scoring, which a reply in squares implies.
    pub fn score_by_position(&mut self) {
        self.options.scoring = Scoring::Wordle;
    }

    /// Under Wordle's scoring, a first code in letters makes it a game of `a-z` with repeats,
    /// unless an option names the symbols.
    pub fn meet(&mut self, code: &str) -> Result<()> {
        if self.scoring() == Scoring::Wordle
            && std::mem::take(&mut self.is_open)
            && let Some(letters) = letters::alphabet_of(code)
        {
            self.alphabet = Alphabet::new(Alphabet::expand(letters)?)?;
            self.options.repeats.get_or_insert(true);
        }
        Ok(())
    }

    /// The length that an option gives, directly or by naming a preset.
    pub fn stated_length(&self) -> Option<usize> {
        let length = self.options.length.map(|length| length as usize);
        length.or(self.options.preset.map(|preset| preset.parts().0))
    }

    /// Whether no option says if symbols may repeat.
    pub fn leaves_repeats_open(&self) -> bool {
        self.options.leaves_repeats_open()
    }

    /// Settles what the options leave open from the codes that the user typed.
    pub fn settle(&self, seen: &[Code]) -> Result<Rules> {
        let options = &self.options;
        let (usual_length, _, usual_repeats) = options.preset.unwrap_or_default().parts();
        let length = (options.length.map(|length| length as usize))
            .or(seen.first().map(|code| code.len()))
            .or(self.stated_length())
            .unwrap_or_else(|| self.words.as_ref().map_or(usual_length, WordList::length));
        let repeats = !options.no_repeats
            && options.repeats.unwrap_or_else(|| {
                let shown = options.preset.is_none() && seen.iter().any(Code::has_repeats);
                usual_repeats || shown || self.words.is_some()
            });
        let zero = self.alphabet.index("0").filter(|_| options.no_leading_zero);
        let rules = Rules {
            alphabet: self.alphabet.clone(),
            length,
            repeats,
            may_have_repeats: false,
            zero,
            scoring: options.scoring,
            words: None,
        };
        rules.validate()?;
        match &self.words {
            Some(words) => rules.with_words(words, self.guesses.as_ref()),
            None => Ok(rules),
        }
    }
}

impl RulesOptions {
    fn leaves_repeats_open(&self) -> bool {
        self.repeats.is_none() && !self.no_repeats && self.preset.is_none()
    }

    /// The options of a game that has this code: a repeat in it allows repeats, as in a clue.
    pub(crate) fn with_code(mut self, code: &str) -> Self {
        let read = || Draft::new(&self)?.alphabet.read(code);
        if self.leaves_repeats_open() && read().is_ok_and(|code| code.has_repeats()) {
            self.repeats = Some(true);
        }
        self
    }
}

impl Rules {
    /// The rules that `options` describe.
    pub fn new(options: &RulesOptions) -> Result<Self> {
        Draft::new(options)?.settle(&[])
    }

    /// The number of positions.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The names of the symbols, in order.
    pub fn symbols(&self) -> &[String] {
        self.alphabet.names()
    }

    /// How a guess is answered.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The rules as a phrase, such as `4 of 0-9, without repeats`.
    pub fn describe(&self, lang: Lang) -> String {
        let length = self.length;
        let symbols = self.alphabet.summary();
        let mut text = match self.words {
            Some(_) => say!(lang, "words of {length} letters", "palabras de {length} letras"),
            None => {
                let noun = self.noun(Lang::Es);
                let s = if length == 1 { "" } else { "s" };
                let choices = spanish_choices(&symbols);
                lang.pick(format!("{length} of {symbols}"), format!("{length} {noun}{s} {choices}"))
            }
        };
        let notes = [
            (self.repeats && self.words.is_none(), ", with repeats", ", con repeticiones"),
            (!self.repeats, ", without repeats", ", sin repeticiones"),
            (self.zero.is_some(), ", no leading zero", ", sin cero inicial"),
            (self.scoring == Scoring::PerSlot, ", scored per slot", ", puntuación por casilla"),
            (self.is_wordle(), ", scored as in Wordle", ", puntuación de Wordle"),
        ];
        text.extend(notes.iter().filter(|note| note.0).map(|note| lang.pick(note.1, note.2)));
        text
    }

    /// What a symbol is called. The Spanish nouns are all feminine, so that sentences need not vary.
    pub(crate) fn noun(&self, lang: Lang) -> &'static str {
        let all =
            |kind: fn(char) -> bool| self.symbols().iter().all(|name| name.parse().is_ok_and(kind));
        if all(char::is_numeric) {
            lang.pick("digit", "cifra")
        } else if all(char::is_alphabetic) {
            lang.pick("letter", "letra")
        } else {
            lang.pick("symbol", "ficha")
        }
    }

    /// Checks that `code` is a code of this game, and gives it in its standard spelling.
    pub fn check(&self, code: &str) -> Result<String> {
        Ok(self.write(&self.read_legal(code)?))
    }

    /// The symbols of a code or of a clue's guess, one for each position; `?` for a wildcard.
    pub fn split(&self, code: &str) -> Result<Vec<String>> {
        Ok(self.alphabet.spell(&self.read(code)?))
    }

    /// Narrows the game to the words of a list, with more that may only be played.
    pub(crate) fn with_words(self, words: &WordList, guesses: Option<&WordList>) -> Result<Self> {
        let length = self.length;
        let mut codes = words.codes(&self.alphabet, length);
        codes.retain(|code| self.allows(code));
        let mut others = guesses.map_or(Vec::new(), |list| list.codes(&self.alphabet, length));
        others.retain(|code| self.allows(code) && codes.binary_search(code).is_err());
        if codes.is_empty() {
            return Err(bad_input!(
                Conflict,
                "the list has no word of {length} letters that fits the rules",
                "la lista no tiene ninguna palabra de {length} letras que cumpla las reglas"
            ));
        }
        Ok(Self { words: Some(Lexicon { secrets: codes.into(), others: others.into() }), ..self })
    }

    pub(crate) fn validate(&self) -> Result<()> {
        let length = self.length;
        let symbols = self.alphabet.len();
        if !(1..=MAX_LENGTH).contains(&length) {
            return Err(bad_input!(
                BadOption,
                "a code has 1 to {MAX_LENGTH} positions, not {length}",
                "un código tiene de 1 a {MAX_LENGTH} posiciones, no {length}"
            ));
        }
        if self.is_wordle() && length > MAX_MARKS {
            return Err(bad_input!(
                TooLarge,
                "Wordle's scoring takes up to {MAX_MARKS} positions, not {length}",
                "la puntuación de Wordle admite hasta {MAX_MARKS} posiciones, no {length}"
            ));
        }
        if !self.repeats && length > symbols {
            return Err(bad_input!(
                Conflict,
                "{symbols} symbols cannot fill {length} positions without repeats‖; allow ‹repeats›",
                "{symbols} símbolos no llenan {length} posiciones sin repetirse‖; permite ‹repeats›"
            ));
        }
        Ok(())
    }

    pub(crate) fn write(&self, code: &Code) -> String {
        self.alphabet.write(code)
    }

    pub(crate) fn reply(&self, secret: &Code, guess: &Code) -> Reply {
        Reply::of(secret, guess, self.scoring)
    }

    /// Whether a reply marks each position.
    pub(crate) fn is_wordle(&self) -> bool {
        self.scoring == Scoring::Wordle
    }

    pub(crate) fn feedback(&self, secret: &Code, guess: &Code) -> Feedback {
        let pattern = self.is_wordle().then(|| Pattern::of(secret, guess));
        Feedback { counts: self.reply(secret, guess), pattern }
    }

    /// How many classes of reply there are. The winning one is the last.
    pub(crate) fn classes(&self) -> usize {
        if self.is_wordle() { Pattern::classes(self.length) } else { Reply::classes(self.length) }
    }

    /// What is asked of the first guess, if the game is in hard mode.
    pub(crate) fn demands(&self, hard_mode: bool) -> Option<Demands> {
        hard_mode
            .then(|| Demands { only_candidates: !self.is_wordle(), ..Demands::none(self.length) })
    }

    /// The words that may be played but are never the secret.
    fn other_words(&self) -> &[Code] {
        self.words.as_ref().map_or(&[], |words| &words.others)
    }

    /// The game whose secret is one of the words that may only be played, if there are any.
    pub(crate) fn with_lists_swapped(&self) -> Option<Self> {
        let words = self.words.clone().filter(|words| !words.others.is_empty())?;
        let swapped = Lexicon { secrets: words.others, others: words.secrets };
        Some(Self { words: Some(swapped), ..self.clone() })
    }

    /// Every code that may be played: those of [`codes`](Self::codes), and then the other words.
    pub(crate) fn guesses(&self) -> Result<Vec<Code>> {
        let mut guesses = self.codes()?;
        guesses.extend(self.other_words());
        Ok(guesses)
    }

    /// Reads a code that may be played.
    pub(crate) fn read_guess(&self, text: &str) -> Result<Code> {
        let code = self.read_whole(text)?;
        self.other_words().binary_search(&code).map_or_else(|_| self.read_legal(text), |_| Ok(code))
    }

    /// Reads a code of the right length, wildcards included.
    pub(crate) fn read(&self, text: &str) -> Result<Code> {
        let code = self.alphabet.read(text)?;
        self.check_length(&code)?;
        Ok(code)
    }

    pub(crate) fn check_length(&self, code: &Code) -> Result<()> {
        let found = code.len();
        let length = self.length;
        if found == length {
            return Ok(());
        }
        let code = self.write(code);
        Err(bad_input!(
            WrongSize,
            "`{code}` has {found} positions, but the game has {length}",
            "`{code}` tiene {found} posiciones, pero el juego tiene {length}"
        ))
    }

    /// Reads a code without wildcards, which need not be one that could be the secret.
    pub(crate) fn read_whole(&self, text: &str) -> Result<Code> {
        let code = self.read(text)?;
        if code.wildcards() > 0 {
            let text = excerpt(text);
            return Err(bad_input!(
                IllegalMove,
                "`{text}` has a wildcard, which only a clue may have",
                "`{text}` tiene un comodín, que solo puede ir en una pista"
            ));
        }
        Ok(code)
    }

    pub(crate) fn read_legal(&self, text: &str) -> Result<Code> {
        let code = self.read_whole(text)?;
        if self.allows(&code) {
            return Ok(code);
        }
        let text = self.write(&code);
        Err(if !self.repeats && code.has_repeats() {
            bad_input!(
                IllegalMove,
                "`{text}` repeats a symbol, and this game has no repeats",
                "`{text}` repite un símbolo, y este juego no tiene repeticiones"
            )
        } else if self.zero == Some(code[0]) {
            bad_input!(IllegalMove, "`{text}` starts with a zero", "`{text}` empieza por cero")
        } else if self.other_words().binary_search(&code).is_ok() {
            bad_input!(
                IllegalMove,
                "`{text}` may be played, but is never the secret",
                "`{text}` se puede jugar, pero nunca es el secreto"
            )
        } else {
            bad_input!(
                IllegalMove,
                "`{text}` is not in the word list",
                "`{text}` no está en la lista de palabras"
            )
        })
    }

    pub(crate) fn allows(&self, code: &Code) -> bool {
        (self.repeats || !code.has_repeats())
            && self.zero != Some(code[0])
            && self.words.as_ref().is_none_or(|words| words.binary_search(code).is_ok())
    }

    /// The symbols that the rules allow at `position`.
    pub(crate) fn domain(&self, position: usize) -> u64 {
        let barred = self.zero.filter(|_| position == 0).map_or(0, |zero| 1 << zero);
        (u64::MAX >> (64 - self.alphabet.len())) & !barred
    }

    /// The number of codes, saturating.
    pub(crate) fn size(&self) -> u64 {
        if let Some(words) = &self.words {
            return words.len() as u64;
        }
        let choices = |position: usize| {
            u64::from(self.domain(position).count_ones())
                - if self.repeats { 0 } else { position as u64 }
        };
        (0..self.length).map(choices).fold(1, u64::saturating_mul)
    }

    /// Every code in order, or an error if there are too many to list.
    pub(crate) fn codes(&self) -> Result<Vec<Code>> {
        if self.size() > MAX_LISTED {
            let length = self.length;
            let symbols = self.alphabet.len();
            if self.is_wordle() && letters::alphabet_of(&self.symbols().concat()).is_some() {
                return Err(bad_input!(
                    TooLarge,
                    "{length} of {symbols} letters make too many codes to list‖; give the words that may be the secret with ‹words›",
                    "{length} de {symbols} letras dan demasiados códigos para enumerarlos‖; indica con ‹words› las palabras que pueden ser el secreto"
                ));
            }
            return Err(bad_input!(
                TooLarge,
                "{length} positions of {symbols} symbols make more than {MAX_LISTED} codes, the limit for work on a whole game; `solve` takes games of any size",
                "{length} posiciones de {symbols} símbolos dan más de {MAX_LISTED} códigos, el límite para tratar un juego entero; `solve` admite juegos de cualquier tamaño"
            ));
        }
        if let Some(words) = &self.words {
            return Ok(words.to_vec());
        }
        let mut codes = Vec::with_capacity(self.size() as usize);
        self.extend(&mut Code::filled(0, self.length), 0, 0, &mut codes);
        Ok(codes)
    }

    fn extend(&self, code: &mut Code, position: usize, taken: u64, codes: &mut Vec<Code>) {
        if position == self.length {
            return codes.push(*code);
        }
        for symbol in members(self.domain(position) & !taken) {
            code[position] = symbol;
            self.extend(code, position + 1, taken | u64::from(!self.repeats) << symbol, codes);
        }
    }
}

/// The rules in force.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Fields<'a> {
    /// The number of positions.
    length: usize,
    /// The symbols, in order.
    symbols: &'a [String],
    /// Whether a symbol may stand more than once in a code.
    repeats: bool,
    /// Whether codes that start with `0` are forbidden.
    no_leading_zero: bool,
    /// Whether a position may be empty.
    blanks: bool,
    /// How a guess is answered.
    scoring: Scoring,
    /// In a word game, the number of words.
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<usize>,
}

#[cfg(feature = "serde")]
impl<'a> From<&'a Rules> for Fields<'a> {
    fn from(rules: &'a Rules) -> Self {
        Self {
            length: rules.length,
            symbols: rules.symbols(),
            repeats: rules.repeats,
            no_leading_zero: rules.zero.is_some(),
            blanks: rules.alphabet.index(BLANK).is_some(),
            scoring: rules.scoring,
            words: rules.words.as_ref().map(|words| words.len()),
        }
    }
}

cacumen_core::serialize_as!(Rules, Fields);

/// "del 0 al 9", "de la a a la z" or "entre rojo, verde, azul".
fn spanish_choices(symbols: &str) -> String {
    match symbols.split_once('-').filter(|_| !symbols.contains(',')) {
        Some((first, last)) if first.starts_with(char::is_numeric) => {
            format!("del {first} al {last}")
        }
        Some((first, last)) => format!("de la {first} a la {last}"),
        None => format!("a elegir entre {symbols}"),
    }
}

/// The symbols that an option names, as [`Alphabet::expand`] reads them.
fn declared_symbols(options: &RulesOptions) -> Result<Option<String>> {
    let Some(count) = options.symbol_count else {
        let count = if options.preset == Some(Preset::Super) { 8 } else { 6 };
        let named =
            |symbols: &String| colours::declare(symbols, count).unwrap_or_else(|| symbols.clone());
        return Ok(options.symbols.as_ref().map(named));
    };
    if options.symbols.is_some() {
        return Err(bad_input!(
            Conflict,
            "give either ‹symbols› or ‹symbol_count›",
            "indica ‹symbols› o ‹symbol_count›, no ambos"
        ));
    }
    match count {
        2..=9 => Ok(Some(format!("1-{count}"))),
        10 => Ok(Some("0-9".to_owned())),
        11..=26 => Ok(Some(format!("A-{}", char::from(b'A' + count as u8 - 1)))),
        _ => Err(bad_input!(
            BadOption,
            "‹symbol_count› is from 2 to 26; list more with ‹symbols›",
            "‹symbol_count› va de 2 a 26; para más, enuméralos con ‹symbols›"
        )),
    }
}

/// A range may be typed with a dash, as in `0–9`.
fn with_hyphens(symbols: &str) -> String {
    let mut characters: Vec<char> = symbols.chars().collect();
    for at in 2..characters.len() {
        if let [first, '–' | '—' | '−' | '‑', last] = characters[at - 2..=at]
            && first.is_alphanumeric()
            && last.is_alphanumeric()
        {
            characters[at - 1] = '-';
        }
    }
    characters.into_iter().collect()
}

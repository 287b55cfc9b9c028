//! A reply for each position, as Wordle gives it, and what hard mode then asks of a guess.

use crate::code::{Code, MAX_SYMBOLS, Reply, WILD, members};

/// The most positions that are marked, so that a pattern fits two bytes.
pub(crate) const MAX_MARKS: usize = 10;

/// What a reply says of one position. Its number is the digit that is written for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Absent = 0,
    Elsewhere = 1,
    Right = 2,
}

/// The marks of one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pattern {
    /// The marks in base 3, with the first position lowest. The winning pattern is the greatest.
    pub class: u16,
    length: u8,
}

impl Pattern {
    /// There must be at most [`MAX_MARKS`].
    pub fn new(marks: &[Mark]) -> Self {
        let class = marks.iter().rev().fold(0, |class, &mark| class * 3 + mark as u16);
        Self { class, length: marks.len() as u8 }
    }

    pub fn of_class(class: u16, length: usize) -> Option<Self> {
        (usize::from(class) < Self::classes(length)).then_some(Self { class, length: length as u8 })
    }

    /// How many values `class` takes.
    pub fn classes(length: usize) -> usize {
        3usize.pow(length as u32)
    }

    /// Marks the right positions first, then the others from the left while copies remain.
    pub fn of(secret: &Code, guess: &Code) -> Self {
        let mut spare = [0u8; MAX_SYMBOLS];
        for (&wanted, &symbol) in secret.iter().zip(guess.iter()) {
            spare[usize::from(wanted)] += u8::from(wanted != symbol);
        }
        let mut marks = [Mark::Absent; MAX_MARKS];
        for ((mark, &wanted), &symbol) in marks.iter_mut().zip(secret.iter()).zip(guess.iter()) {
            if wanted == symbol {
                *mark = Mark::Right;
            } else if let Some(left @ 1..) = spare.get_mut(usize::from(symbol)) {
                *left -= 1;
                *mark = Mark::Elsewhere;
            }
        }
        Self::new(&marks[..secret.len()])
    }

    pub fn marks(self) -> impl Iterator<Item = Mark> + Clone {
        const MARKS: [Mark; 3] = [Mark::Absent, Mark::Elsewhere, Mark::Right];
        (0..u32::from(self.length)).map(move |at| MARKS[usize::from(self.class / 3u16.pow(at) % 3)])
    }

    /// Its bulls and cows.
    pub fn counts(self) -> Reply {
        let count = |wanted| self.marks().filter(|&mark| mark == wanted).count() as u8;
        Reply { bulls: count(Mark::Right), cows: count(Mark::Elsewhere) }
    }

    /// The copies of `symbol` that it shows the secret to have, and whether it has no more.
    pub fn copies(self, guess: &Code, symbol: u8) -> (u8, bool) {
        let marked = self.marks().zip(guess.iter());
        let shown = marked.filter(|&(mark, &own)| own == symbol && mark != Mark::Absent).count();
        (shown as u8, (shown as u8) < guess.count(symbol))
    }

    /// Its digits, such as `00102`.
    pub fn write(self) -> String {
        self.marks().map(|mark| char::from(b'0' + mark as u8)).collect()
    }
}

/// All that a secret answers to a guess under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Feedback {
    pub counts: Reply,
    /// Under Wordle's scoring.
    pub pattern: Option<Pattern>,
}

impl From<Pattern> for Feedback {
    fn from(pattern: Pattern) -> Self {
        Self { counts: pattern.counts(), pattern: Some(pattern) }
    }
}

/// What hard mode asks of the next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Demands {
    /// The symbol that each position must keep, or a wildcard.
    pub placed: Code,
    /// The symbols that it must hold, in order and with their repeats, and then wildcards.
    pub held: Code,
    /// Where replies are counts, it must be a candidate, and nothing else is asked.
    pub only_candidates: bool,
}

impl Demands {
    /// Before the first guess.
    pub fn none(length: usize) -> Self {
        let open = Code::filled(WILD, length);
        Self { placed: open, held: open, only_candidates: false }
    }

    /// Replies that contradict each other may ask for more symbols than fit. The last are dropped.
    pub fn after(&self, guess: &Code, pattern: Pattern) -> Self {
        let mut next = Self { placed: self.placed, ..Self::none(guess.len()) };
        for (position, mark) in pattern.marks().enumerate() {
            if mark == Mark::Right {
                next.placed[position] = guess[position];
            }
        }
        let held = members(self.held.symbol_set() | guess.symbol_set()).flat_map(|symbol| {
            let copies = self.held.count(symbol).max(pattern.copies(guess, symbol).0);
            std::iter::repeat_n(symbol, copies.into())
        });
        next.held.iter_mut().zip(held).for_each(|(slot, symbol)| *slot = symbol);
        next
    }

    /// The first position at which `guess` gives up a right symbol.
    pub fn moved(&self, guess: &Code) -> Option<usize> {
        self.placed.iter().zip(guess.iter()).position(|(&kept, &own)| kept != WILD && kept != own)
    }

    /// The first symbol of which `guess` has too few.
    pub fn lacking(&self, guess: &Code) -> Option<u8> {
        self.held.known().find(|&symbol| guess.count(symbol) < self.held.count(symbol))
    }

    pub fn allow(&self, guess: &Code) -> bool {
        self.moved(guess).is_none() && self.lacking(guess).is_none()
    }
}

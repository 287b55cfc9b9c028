//! What a person has noted about the code.

use crate::code::{Code, MAX_LENGTH, members};
use crate::rules::Rules;

/// A set of symbols, one bit each.
pub(super) type Symbols = u64;

/// Something that can be true or false of the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// The symbol is somewhere in it.
    Holds(u8),
    /// The symbol is in this position, counted from 0.
    At(usize, u8),
}

/// A claim, and whether it is true.
pub(super) type Fact = (Claim, bool);

/// The notes. A fact counts as known only once a line has said it, even where `allowed` shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Notes {
    /// For each position, the symbols that it may hold.
    pub allowed: [Symbols; MAX_LENGTH],
    pub present: Symbols,
    pub absent: Symbols,
    /// The positions whose symbol is known, one bit each.
    placed: u32,
    length: usize,
    repeats: bool,
}

impl Notes {
    /// What the rules alone allow.
    pub fn blank(rules: &Rules) -> Self {
        let length = rules.length;
        let repeats = rules.repeats;
        let allowed =
            std::array::from_fn(
                |position| if position < length { rules.domain(position) } else { 0 },
            );
        Self { allowed, present: 0, absent: 0, placed: 0, length, repeats }
    }

    /// All that some codes have in common, unless there are none.
    pub fn shared_by<'a>(rules: &Rules, codes: impl Iterator<Item = &'a Code>) -> Option<Self> {
        let mut notes =
            Self { allowed: [0; MAX_LENGTH], present: Symbols::MAX, ..Self::blank(rules) };
        for code in codes {
            notes.allowed.iter_mut().zip(code.iter()).for_each(|(set, symbol)| *set |= 1 << symbol);
            notes.present &= code.symbol_set();
        }
        notes.absent = rules.domain(1) & !notes.possible();
        for position in notes.positions() {
            notes.placed |= u32::from(notes.allowed[position].is_power_of_two()) << position;
        }
        (notes.allowed[0] != 0).then_some(notes)
    }

    pub fn positions(&self) -> std::ops::Range<usize> {
        0..self.length
    }

    /// The symbols that some position may hold.
    pub fn possible(&self) -> Symbols {
        self.allowed[..self.length].iter().fold(0, |all, set| all | set)
    }

    /// The positions that may hold a symbol.
    pub fn places(&self, symbol: u8) -> impl Iterator<Item = usize> + Clone {
        self.positions().filter(move |&position| self.allows(position, symbol))
    }

    pub fn allows(&self, position: usize, symbol: u8) -> bool {
        self.allowed[position] >> symbol & 1 == 1
    }

    /// The symbol that a position is known to hold.
    pub fn symbol_at(&self, position: usize) -> Option<u8> {
        members(self.allowed[position]).next().filter(|_| self.placed >> position & 1 == 1)
    }

    /// The code, once every position is known.
    pub fn code(&self) -> Option<Code> {
        let symbols: Option<Vec<u8>> =
            self.positions().map(|position| self.symbol_at(position)).collect();
        symbols.map(|symbols| Code::new(&symbols))
    }

    pub fn agree_with(&self, code: &Code) -> bool {
        code.iter().enumerate().all(|(position, &symbol)| self.allows(position, symbol))
            && self.present & !code.symbol_set() == 0
    }

    /// Whether a claim is true, if that is known.
    pub fn verdict(&self, claim: Claim) -> Option<bool> {
        let (is_true, is_false) = match claim {
            Claim::Holds(symbol) => {
                (self.present >> symbol & 1 == 1, self.absent >> symbol & 1 == 1)
            }
            Claim::At(position, symbol) => {
                (self.symbol_at(position) == Some(symbol), !self.allows(position, symbol))
            }
        };
        (is_true != is_false).then_some(is_true)
    }

    /// The claims that are neither known to be true nor to be false.
    pub fn open_claims(&self) -> impl Iterator<Item = Claim> {
        let at = |position| {
            members(self.allowed[position]).map(move |symbol| Claim::At(position, symbol))
        };
        let claims =
            members(self.possible()).map(Claim::Holds).chain(self.positions().flat_map(at));
        claims.filter(|&claim| self.verdict(claim).is_none())
    }

    /// How much is still open. Every new fact about the code lowers it.
    pub fn doubt(&self) -> u32 {
        let choices: u32 = self.allowed[..self.length].iter().map(|set| set.count_ones()).sum();
        choices + self.length as u32 * (self.possible() & !self.present).count_ones()
    }

    /// Notes a fact, with what goes without saying: an absent symbol is in no position, and so on.
    pub fn learn(&mut self, fact: Fact) {
        match fact {
            (Claim::Holds(symbol), true) => self.present |= 1 << symbol,
            (Claim::Holds(symbol), false) => {
                self.absent |= 1 << symbol;
                self.allowed.iter_mut().for_each(|set| *set &= !(1 << symbol));
            }
            (Claim::At(position, symbol), true) => {
                let only = self.allowed[position] & 1 << symbol;
                if !self.repeats {
                    self.allowed.iter_mut().for_each(|set| *set &= !(1 << symbol));
                }
                self.allowed[position] = only;
                self.placed |= 1 << position;
                self.present |= 1 << symbol;
            }
            (Claim::At(position, symbol), false) => self.allowed[position] &= !(1 << symbol),
        }
    }
}

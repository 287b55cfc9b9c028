//! Frozen: the payload of a `b1-` ID.
//!
//! ```text
//! byte 0    bit 0 repeats, 1 no leading zero, 2 per-slot, 3 words; bits 4-5 the symbols:
//!           0-9, 1-6, 1-8, or spelt out
//! byte 1    the length
//! byte 2    the number of clues
//!           if spelt out: two bytes of size (low first), then the symbols as --symbols takes them
//! then      bits, low first: each clue's symbols, bulls and cows, in the fewest bits that hold
//!           any; in a word game, whose list is not stored, also the answer and the level
//! ```

use crate::alphabet::Alphabet;
use crate::clue::Clue;
use crate::code::{Code, Reply, Scoring};
use crate::level::Level;
use crate::puzzle::Puzzle;
use crate::rules::Rules;

const USUAL_SYMBOLS: [&str; 3] = ["0-9", "1-6", "1-8"];
/// The most clues in a riddle.
pub(crate) const MAX_CLUES: usize = 64;

/// The puzzle of an ID, with the answer and the level if it is a word game.
pub(crate) type Contents = (Puzzle, Option<(Code, Level)>);

/// The bits that hold any number up to `most`.
fn width(most: usize) -> u32 {
    usize::BITS - most.leading_zeros()
}

pub(super) fn write(puzzle: &Puzzle, answer: &Code, level: Level) -> Vec<u8> {
    let rules = &puzzle.rules;
    let symbols = rules.alphabet.summary().replace(' ', "");
    let usual = USUAL_SYMBOLS.iter().position(|&usual| usual == symbols);
    let flags = [
        rules.repeats,
        rules.zero.is_some(),
        rules.scoring == Scoring::PerSlot,
        rules.words.is_some(),
    ];
    let flags =
        flags.iter().rev().fold(usual.unwrap_or(3) as u8, |byte, &flag| byte << 1 | u8::from(flag));
    let mut payload = vec![flags, rules.length as u8, puzzle.clues.len() as u8];
    if usual.is_none() {
        payload.extend((symbols.len() as u16).to_le_bytes());
        payload.extend(symbols.bytes());
    }
    let mut bits = Vec::new();
    let mut put =
        |value: u8, most: usize| bits.extend((0..width(most)).map(|bit| value >> bit & 1));
    for clue in &puzzle.clues {
        clue.guess.iter().for_each(|&symbol| put(symbol, rules.alphabet.len() - 1));
        put(clue.bulls.unwrap_or(0), rules.length);
        put(clue.cows.unwrap_or(0), rules.length);
    }
    if rules.words.is_some() {
        answer.iter().for_each(|&symbol| put(symbol, rules.alphabet.len() - 1));
        put(level as u8, 2);
    }
    payload
        .extend(bits.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit)));
    payload
}

pub(super) fn read(payload: &[u8]) -> Option<Contents> {
    let (&[flags, length, count], mut rest) = payload.split_first_chunk()?;
    let symbols = match flags >> 4 {
        3 => {
            let (size, symbols);
            (size, rest) = rest.split_first_chunk()?;
            (symbols, rest) = rest.split_at_checked(usize::from(u16::from_le_bytes(*size)))?;
            str::from_utf8(symbols).ok()?
        }
        usual => USUAL_SYMBOLS.get(usize::from(usual))?,
    };
    let alphabet = Alphabet::new(Alphabet::expand(symbols).ok()?).ok()?;
    let rules = Rules {
        may_have_repeats: false,
        length: usize::from(length),
        repeats: flags & 1 != 0,
        zero: if flags & 2 == 0 { None } else { Some(alphabet.index("0")?) },
        scoring: if flags & 4 == 0 { Scoring::Standard } else { Scoring::PerSlot },
        words: (flags & 8 != 0).then(|| [].into()),
        alphabet,
    };
    rules.validate().ok().filter(|()| usize::from(count) <= MAX_CLUES)?;

    let mut bits = Bits { bytes: rest, read: 0 };
    let mut clues = Vec::new();
    for line in 1..=u64::from(count) {
        let guess = bits.code(&rules)?;
        let clue = Clue::new(
            line,
            guess,
            Reply { bulls: bits.take(rules.length)?, cows: bits.take(rules.length)? },
        );
        clues.push(clue.validate(&rules).ok().map(|()| clue)?);
    }
    let stored = match rules.words {
        Some(_) => Some((bits.code(&rules)?, Level::ALL[usize::from(bits.take(2)?)])),
        None => None,
    };
    (bits.read.div_ceil(8) == rest.len()).then_some((Puzzle { rules, clues }, stored))
}

struct Bits<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl Bits<'_> {
    fn take(&mut self, most: usize) -> Option<u8> {
        let mut value = 0;
        for bit in 0..width(most) {
            value |= (self.bytes.get(self.read / 8)? >> (self.read % 8) & 1) << bit;
            self.read += 1;
        }
        (usize::from(value) <= most).then_some(value)
    }

    fn code(&mut self, rules: &Rules) -> Option<Code> {
        let symbols = (0..rules.length).map(|_| self.take(rules.alphabet.len() - 1));
        Some(Code::new(&symbols.collect::<Option<Vec<u8>>>()?))
    }
}

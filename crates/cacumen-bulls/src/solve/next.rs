//! The next guess for a set of candidates.

use cacumen_core::{Result, Seed};

use super::candidates::Candidates;
use crate::code::Code;
use crate::pattern::Demands;
use crate::rules::MAX_LISTED;
use crate::strategy::{Method, OneStep, Optimal, Symmetry, partition};

/// The most pairs of a guess and a candidate scored for one suggestion: a second or two.
const MAX_PAIRS: u64 = 1 << 32;
/// The same where each position is marked, which is slower.
const MAX_MARKED_PAIRS: u64 = 1 << 29;
/// The candidates that stand for a larger set.
pub(super) const SAMPLE: usize = 500;
/// The random codes tried as guesses beside them.
const RANDOM_GUESSES: usize = 8000;

/// The guess that `method` makes, and whether it came from a sample. `known` is sorted and not
/// empty; it holds every candidate if `complete`, else a sample.
pub(super) fn choose(
    all: Candidates,
    known: &[Code],
    complete: bool,
    method: Method,
    demands: Option<&Demands>,
) -> Result<(Code, bool)> {
    let rules = all.rules;
    if complete && known.len() <= 2 {
        return Ok((known[0], false));
    }
    let symmetry =
        all.clues.iter().fold(Symmetry::new(rules), |symmetry, clue| symmetry.after(&clue.guess));
    if method == Method::Optimal {
        Optimal::check_size(if complete { known.len() as u64 } else { u64::MAX }, rules.size())?;
        let mut guesses = rules.guesses()?;
        guesses.sort_unstable();
        let opening = Optimal::new(rules, known, &guesses, None, all.control)?
            .open(&symmetry, demands, None, None)?;
        return Ok((opening.unwrap_or(known[0]), false));
    }
    if complete && rules.size() <= MAX_LISTED {
        let live = known.iter().fold(0, |live, code| live | code.symbol_set());
        let mut guesses = rules.guesses()?;
        guesses.retain(|guess| symmetry.is_first(guess, live));
        let most_pairs = if rules.is_wordle() { MAX_MARKED_PAIRS } else { MAX_PAIRS };
        if guesses.len() as u64 * known.len() as u64 <= most_pairs {
            return Ok((
                OneStep::new(rules, &guesses, method, known.len())
                    .choose(known, &symmetry, demands),
                false,
            ));
        }
    }
    let mut stream = Seed::from_text("bulls guesses").stream();
    let mut sample = known.to_vec();
    stream.shuffle(&mut sample);
    sample.truncate(SAMPLE);
    sample.sort_unstable();
    let mut guesses: Vec<Code> = (0..RANDOM_GUESSES).map(|_| rules.draw(&mut stream)).collect();
    guesses.sort_unstable();
    let guess = OneStep::new(rules, &guesses, method, sample.len()).choose(
        &sample,
        &Symmetry::none(),
        demands,
    );
    // Nothing beats the first candidate that tells all the others apart.
    let perfect = complete
        && known.len() <= SAMPLE
        && known.contains(&guess)
        && partition(rules, known, &guess).len() == known.len();
    Ok((guess, !perfect))
}

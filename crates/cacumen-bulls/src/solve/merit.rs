//! Why a guess is a good one.

use cacumen_core::{Control, Lang, Result, say};

use super::candidates::{Candidates, QUESTION};
use crate::puzzle::Puzzle;
use crate::rules::MAX_LISTED;
use crate::strategy::partition;

impl Puzzle {
    /// Says how a guess would split the codes that fit the clues, unless they are too many to list.
    #[doc(hidden)]
    pub fn merit(&self, guess: &str, lang: Lang, control: &Control) -> Result<Option<String>> {
        if let Some(wider) = self.among_guesses() {
            return wider.merit(guess, lang, control);
        }
        let rules = &self.rules;
        let code = self.rules.read_whole(guess)?;
        let all = Candidates { rules, clues: &self.clues, control };
        let found = all.list(MAX_LISTED as usize, &mut all.budget(QUESTION))?;
        let classes = partition(rules, &found.codes, &code);
        let Some(worst) =
            classes.iter().map(|class| class.1.len()).max().filter(|_| found.halt.is_none())
        else {
            return Ok(None);
        };
        let guess = rules.write(&code);
        let count = found.codes.len();
        let replies = classes.len();
        let split = match (count, worst) {
            (1, _) => return Ok(None),
            (_, 1) => say!(
                lang,
                "Each of the {count} codes would answer {guess} differently, so the reply gives the code away.",
                "Cada uno de los {count} códigos respondería a {guess} de otra forma, así que la respuesta lo delata."
            ),
            _ => say!(
                lang,
                "{guess} splits the {count} codes among {replies} replies, and leaves at most {worst} whichever comes.",
                "{guess} reparte los {count} códigos entre {replies} respuestas, y deja como mucho {worst}, salga la que salga."
            ),
        };
        let chance = match found.codes.binary_search(&code) {
            Ok(_) => lang
                .pick("It could also be the code itself.", "Además, podría ser el propio código."),
            Err(_) => lang.pick(
                "It cannot be the code: it is played for what it tells.",
                "No puede ser el código: se juega por lo que revela.",
            ),
        };
        Ok(Some(format!("{split} {chance}")))
    }
}

//! Fixed sets of guesses, played without looking at the replies.

use cacumen_core::{Control, Result};

use crate::code::Code;
use crate::options::RulesOptions;
use crate::puzzle::check_room;
use crate::rules::{Draft, Rules};
use crate::strategy::partition;

/// The most codes named as an example of a mix-up.
const EXAMPLES: usize = 10;

/// How well a fixed set of guesses tells the codes of a game apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Identification {
    /// Whether no two codes give the same replies.
    pub identifies: bool,
    /// The codes of the game.
    pub count: u64,
    /// The codes whose replies no other code shares.
    pub identified: u64,
    /// The most codes that share their replies.
    pub largest: u64,
    /// Up to ten codes that share their replies; empty if there are none.
    pub confused: Vec<String>,
    /// The rules in force.
    pub rules: Rules,
}

/// Checks whether the replies to `guesses` identify every code.
pub fn identify(
    guesses: &[impl AsRef<str>],
    options: &RulesOptions,
    control: &Control,
) -> Result<Identification> {
    check_room(guesses.len().saturating_sub(1))?;
    // Any word may be played here. In the bindings, the option `guesses` even is this argument.
    let mut draft = Draft::new(&RulesOptions { guesses: None, ..options.clone() })?;
    draft.meet(&guesses.iter().map(|guess| guess.as_ref().trim()).collect::<String>())?;
    let seen = guesses.iter().map(|guess| draft.alphabet.read(guess.as_ref()));
    let rules = draft.settle(&seen.collect::<Result<Vec<_>>>()?)?;
    let mut classes = vec![rules.codes()?];
    for guess in guesses {
        control.check()?;
        let guess = rules.read_whole(guess.as_ref())?;
        let parts = classes.iter().flat_map(|class| partition(&rules, class, &guess));
        classes = parts.map(|(_, class)| class).filter(|class| class.len() > 1).collect();
    }
    classes.retain(|class| class.len() > 1);
    let largest: &[Code] =
        classes.iter().max_by_key(|class| class.len()).map_or(&[], |class| class);
    Ok(Identification {
        identifies: classes.is_empty(),
        count: rules.size(),
        identified: rules.size() - classes.iter().map(|class| class.len() as u64).sum::<u64>(),
        largest: largest.len().max(1) as u64,
        confused: largest.iter().take(EXAMPLES).map(|code| rules.write(code)).collect(),
        rules,
    })
}

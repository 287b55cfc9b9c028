//! A strategy as it is saved and loaded.

use std::collections::BTreeMap;

use cacumen_core::{Result, bad_input};

use super::node::{Node, partition};
use crate::code::{Code, Reply};
use crate::pattern::{Feedback, Pattern};
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// A decision tree: a guess, and what to do after each reply that does not win.
///
/// Its JSON, `{"guess": "1122", "next": {"0,1": TREE, …}}`, is a stored format that every later
/// release reads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tree {
    /// The guess to play here.
    guess: String,
    /// What follows each reply but the winning one, keyed by `bulls,cows` or by its pattern.
    #[cfg_attr(feature = "serde", serde(default))]
    next: BTreeMap<String, Tree>,
}

fn key(Feedback { counts: Reply { bulls, cows }, pattern }: Feedback) -> String {
    pattern.map_or_else(|| format!("{bulls},{cows}"), Pattern::write)
}

impl Tree {
    pub(super) fn new(rules: &Rules, node: &Node) -> Self {
        let next = node.next.iter().map(|(reply, node)| (key(*reply), Self::new(rules, node)));
        Self { guess: rules.write(&node.guess), next: next.collect() }
    }

    /// The guess to play here.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// The rest of the strategy after a reply, unless that reply wins or cannot occur.
    pub fn after(&self, bulls: u8, cows: u8) -> Option<&Self> {
        self.next.get(&key(Feedback { counts: Reply { bulls, cows }, pattern: None }))
    }

    /// The same under Wordle's scoring, after a pattern such as `00102`.
    pub fn after_pattern(&self, pattern: &str) -> Option<&Self> {
        self.next.get(pattern)
    }

    /// The guess that follows the clues of `puzzle`, if they are a path of this tree.
    pub fn next_guess(&self, puzzle: &Puzzle) -> Option<&str> {
        let end = puzzle.clues.iter().try_fold(self, |tree, clue| {
            (puzzle.rules.read(&tree.guess).ok()? == clue.guess).then_some(())?;
            tree.next.get(&key(clue.feedback()?))
        });
        end.map(Self::guess)
    }

    /// Checks that the tree finds every code of the game.
    pub fn check(&self, rules: &Rules) -> Result<()> {
        self.covers(rules, &rules.codes()?)
    }

    fn covers(&self, rules: &Rules, set: &[Code]) -> Result<()> {
        let guess = rules.read_whole(&self.guess)?;
        for (reply, class) in partition(rules, set, &guess) {
            if class == [guess] {
                continue;
            }
            let Some(tree) = self.next.get(&key(reply)) else {
                let code = rules.write(&class[0]);
                return Err(bad_input!(
                    Mismatch,
                    "the tree never finds {code}; give the rules that it was made for",
                    "el árbol nunca encuentra {code}; indica las reglas para las que se hizo"
                ));
            };
            tree.covers(rules, &class)?;
        }
        Ok(())
    }
}

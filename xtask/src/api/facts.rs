//! Facts about a public interface, and the text in which they are kept.
//!
//! A line holds one subject and what is true of it, as in `Date: Clone | Copy | Send`. Each fact
//! stands alone, so a later release may add to a line.

use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

const AFTER_SUBJECT: &str = ": ";
const BETWEEN_FACTS: &str = " | ";

/// What is true of each subject.
#[derive(Debug, Default, PartialEq)]
pub struct Facts(BTreeMap<String, BTreeSet<String>>);

impl Facts {
    pub fn add(&mut self, subject: &str, fact: &str) {
        self.0.entry(subject.to_owned()).or_default().insert(fact.to_owned());
    }

    /// Reads lines in any order. A subject may have several.
    pub fn parse<'a>(lines: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let mut facts = Self::default();
        for line in lines {
            let (subject, about) =
                line.split_once(AFTER_SUBJECT).with_context(|| format!("{line:?} has no fact"))?;
            about.split(BETWEEN_FACTS).for_each(|fact| facts.add(subject, fact));
        }
        ensure!(!facts.0.is_empty(), "there are no facts");
        Ok(facts)
    }

    pub fn read(path: &Path) -> Result<Self> {
        let read = || Self::parse(std::fs::read_to_string(path)?.lines());
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    /// The subjects of which `fact` is true.
    pub fn subjects_with(&self, fact: &str) -> Vec<&str> {
        let with_fact = self.0.iter().filter(|(_, facts)| facts.contains(fact));
        with_fact.map(|(subject, _)| subject.as_str()).collect()
    }

    /// The facts that do not follow from those of `other`.
    pub fn without(&self, other: &Self) -> Self {
        let mut rest = Self::default();
        for (subject, facts) in &self.0 {
            let known = other.0.get(subject);
            for fact in facts {
                if !known.into_iter().flatten().any(|known| implies(known, fact)) {
                    rest.add(subject, fact);
                }
            }
        }
        rest
    }

    pub fn len(&self) -> usize {
        self.0.values().map(BTreeSet::len).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A fact follows from itself. `requires [a b]` lists what a caller must give, so it also follows
/// from a list with less in it.
fn implies(known: &str, fact: &str) -> bool {
    fn required(fact: &str) -> Option<BTreeSet<&str>> {
        Some(fact.strip_prefix("requires [")?.strip_suffix(']')?.split_whitespace().collect())
    }
    match (required(known), required(fact)) {
        (Some(known), Some(allowed)) => known.is_subset(&allowed),
        _ => known == fact,
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (subject, facts) in &self.0 {
            let facts: Vec<&str> = facts.iter().map(String::as_str).collect();
            writeln!(f, "{subject}{AFTER_SUBJECT}{}", facts.join(BETWEEN_FACTS))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Facts;

    #[test]
    fn only_what_is_gone_is_missed() {
        let old = Facts::parse(["Date: Clone | Copy", "Date::new: fn(u32)", "Lang: enum"]).unwrap();
        let new = Facts::parse(["Lang: enum | Hash", "Date: Send", "Date: Clone"]).unwrap();
        assert_eq!(old.without(&new).to_string(), "Date: Copy\nDate::new: fn(u32)\n");
        assert_eq!(new.without(&old).to_string(), "Date: Send\nLang: Hash\n");
        assert_eq!(Facts::parse(old.to_string().lines()).unwrap(), old);
    }

    #[test]
    fn a_verb_may_require_less_but_not_more() {
        let requiring = |names| Facts::parse([&*format!("score: requires [{names}]")]).unwrap();
        let is_kept = |now| requiring("a b").without(&requiring(now)).is_empty();
        assert!(is_kept("a b") && is_kept("b") && is_kept(""));
        assert!(!is_kept("a b c") && !is_kept("c"));
    }

    #[test]
    fn an_empty_list_cannot_pass_for_a_promise_kept() {
        assert!(Facts::parse([]).is_err());
    }
}

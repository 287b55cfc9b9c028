//! A strategy over codes, grown from a rule that chooses each guess.

use cacumen_core::Result;

use super::symmetry::Symmetry;
use crate::code::Code;
use crate::pattern::{Demands, Feedback};
use crate::rules::Rules;
use cacumen_core::parallel;

/// Smaller sets are not worth handing to another thread.
const SHARE_FROM: usize = 16;

/// Chooses the guess for a set of candidates, given what hard mode asks and the number of earlier
/// guesses.
pub(super) type Choose<'a> =
    &'a (dyn Fn(&[Code], &Symmetry, Option<&Demands>, u32) -> Result<Code> + Sync);

pub(super) struct Node {
    pub guess: Code,
    /// The guess is one of the candidates, so some game ends here.
    pub wins: bool,
    pub next: Vec<(Feedback, Node)>,
}

/// The classes of `set` under `guess`, in the order of their replies, each in the order of `set`.
pub(crate) fn partition(rules: &Rules, set: &[Code], guess: &Code) -> Vec<(Feedback, Vec<Code>)> {
    let mut classes: Vec<(Feedback, Vec<Code>)> = Vec::new();
    for secret in set {
        let reply = rules.feedback(secret, guess);
        match classes.binary_search_by_key(&reply, |class| class.0) {
            Ok(index) => classes[index].1.push(*secret),
            Err(index) => classes.insert(index, (reply, vec![*secret])),
        }
    }
    classes
}

impl Node {
    pub fn grow(
        rules: &Rules,
        set: &[Code],
        symmetry: &Symmetry,
        demands: Option<&Demands>,
        depth: u32,
        choose: Choose,
    ) -> Result<Self> {
        let guess = choose(set, symmetry, demands, depth)?;
        if set == [guess] {
            return Ok(Self { guess, wins: true, next: Vec::new() });
        }
        let mut classes = partition(rules, set, &guess);
        let wins =
            classes.pop_if(|(reply, _)| usize::from(reply.counts.bulls) == rules.length).is_some();
        let symmetry = symmetry.after(&guess);
        let branch = |(reply, class): (Feedback, Vec<Code>)| {
            let demands =
                demands.map(|old| reply.pattern.map_or(*old, |marks| old.after(&guess, marks)));
            Ok((reply, Self::grow(rules, &class, &symmetry, demands.as_ref(), depth + 1, choose)?))
        };
        let next: Result<_> = if set.len() >= SHARE_FROM {
            parallel::map(classes, branch).into_iter().collect()
        } else {
            classes.into_iter().map(branch).collect()
        };
        Ok(Self { guess, wins, next: next? })
    }

    /// The better of two trees for one set. Where they agree on a guess, it has the better of each
    /// branch.
    pub fn merge(self, other: Self) -> Self {
        if self.guess != other.guess {
            return if other.cost() < self.cost() { other } else { self };
        }
        let branches = self.next.into_iter().zip(other.next);
        let next = branches.map(|((reply, own), (_, theirs))| (reply, own.merge(theirs))).collect();
        Self { next, ..self }
    }

    /// The secrets that guess 1, 2, … finds.
    pub fn found(&self) -> Vec<Vec<Code>> {
        let mut found = Vec::new();
        let mut nodes = vec![self];
        while !nodes.is_empty() {
            found.push(nodes.iter().filter(|node| node.wins).map(|node| node.guess).collect());
            nodes = nodes.iter().flat_map(|node| &node.next).map(|(_, node)| node).collect();
        }
        found
    }

    /// The total of guesses over all secrets, and the most for one.
    pub fn cost(&self) -> (u64, u32) {
        let found = self.found();
        let total =
            found.iter().zip(1..).map(|(secrets, guesses)| secrets.len() as u64 * guesses).sum();
        (total, found.len() as u32)
    }
}

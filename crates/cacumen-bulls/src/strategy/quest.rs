//! The optimal method from start to stop: it shares its work between the proof and better trees.
//!
//! A small game is simply solved. In a larger one, rounds of trials improve on the best one-step
//! tree until they stall, and only then does the exact search have all the work.

use cacumen_core::{Control, Error, ErrorKind, Result, no_answer};

use super::game::Game;
use super::measure::Method;
use super::node::Node;
use super::optimal::Optimal;
use super::state::{self, Progress};
use super::symmetry::Symmetry;

/// With no more pairs of a secret and a guess, a proof is within hours, and gets most of the work.
const PROVABLE: usize = 1 << 26;
/// The work of the first try at such a proof: a few seconds.
const FIRST_RATION: u64 = 1 << 30;
/// The work of each later try, for each unit that the last round of trials took.
const PROOF_SHARE: u64 = 8;
/// The trials have stalled after so many rounds in a row with no gain.
const STALLS: u32 = 3;
const MOST_EFFORT: u32 = 12;

pub(super) struct Found {
    pub root: Node,
    pub proven: bool,
    pub lower_bound: Option<u64>,
    pub state: Option<String>,
}

struct Quest<'a> {
    game: &'a Game<'a>,
    search: Optimal<'a>,
    control: &'a Control,
    progress: Progress,
    /// Whether the one-step trees have been tried.
    has_floor: bool,
    has_tried_proof: bool,
}

impl Quest<'_> {
    fn total(&self) -> Option<u64> {
        self.progress.best.as_ref().map(|tree| tree.cost().0)
    }

    fn keep(&mut self, tree: Node) {
        if self.game.max_guesses.is_none_or(|most| tree.cost().1 <= most) {
            let best = &mut self.progress.best;
            *best = [best.take(), Some(tree)].into_iter().flatten().reduce(Node::merge);
        }
    }

    /// No stop cuts this short, so that no result is worse than that of a one-step method.
    fn lay_floor(&mut self) -> Result<()> {
        if !std::mem::replace(&mut self.has_floor, true) {
            for method in [Method::Entropy, Method::Parts, Method::Expected, Method::Knuth] {
                self.keep(self.game.one_step(method, &Control::new())?);
            }
        }
        Ok(())
    }

    /// The best tree, or `None` if its proof takes more work than `ration`.
    fn prove(&mut self, ration: u64) -> Result<Option<Node>> {
        if ration == 0 {
            return Ok(None);
        }
        self.has_tried_proof = true;
        let Self { game, search, .. } = &*self;
        search.allow(ration);
        let opening = match search.open(
            &Symmetry::new(game.rules),
            game.demands.as_ref(),
            game.first,
            self.total(),
        ) {
            Err(error) if error.kind() == ErrorKind::Cancelled => {
                return self.control.check().map(|()| None);
            }
            opening => opening?,
        };
        let most = game.max_guesses.unwrap_or_default();
        let opening = opening.ok_or_else(|| {
            no_answer!(
                Impossible,
                "no strategy finds every secret within {most} guesses",
                "ninguna estrategia encuentra todos los secretos en {most} intentos"
            )
        })?;
        search.allow(u64::MAX);
        game.grow(Some(opening), &|set, symmetry, demands, depth| {
            search.choose(set, symmetry, demands, depth)
        })
        .map(Some)
    }

    /// Keeps the tree of trials of some effort or, with none, of those so far.
    fn try_with(&mut self, effort: Option<u32>) -> Result<()> {
        let tree = self.game.grow(self.game.first, &|set, symmetry, demands, depth| {
            self.search.tried(set, symmetry, demands, depth, effort)
        })?;
        self.keep(tree);
        Ok(())
    }

    /// It ends with the proven tree, or is cancelled.
    fn pursue(&mut self) -> Result<Node> {
        let is_provable = self.game.codes.len() * self.game.guesses.len() <= PROVABLE;
        let mut ration = if is_provable { FIRST_RATION } else { 0 };
        loop {
            let has_stalled = self.progress.stalls >= STALLS || self.progress.effort > MOST_EFFORT;
            if let Some(proven) = self.prove(if has_stalled { u64::MAX } else { ration })? {
                return Ok(proven);
            }
            self.lay_floor()?;
            let total = self.total();
            let work = self.search.work();
            self.control.report(self.progress.effort.into(), 0)?;
            self.try_with(Some(self.progress.effort))?;
            self.progress.effort += 1;
            self.progress.stalls = if self.total() == total { self.progress.stalls + 1 } else { 0 };
            ration = if is_provable { PROOF_SHARE * (self.search.work() - work) } else { 0 };
        }
    }

    /// Gathers what the work that was under way had found.
    fn salvage(&mut self) -> Result<()> {
        self.lay_floor()?;
        self.try_with(None)?;
        if self.has_tried_proof {
            let tree = self.game.grow(self.game.first, &|set, symmetry, demands, depth| {
                Ok(self.search.best_so_far(set, symmetry, demands, depth))
            })?;
            self.keep(tree);
        }
        Ok(())
    }
}

/// `resume` is the state of an earlier search, or empty if this one is only to give its own.
pub(super) fn run(game: &Game, resume: Option<&str>, control: &Control) -> Result<Found> {
    let mut guesses = game.guesses.clone();
    guesses.sort_unstable();
    let search = Optimal::new(game.rules, &game.codes, &guesses, game.max_guesses, control)?;
    let progress = match resume.filter(|text| !text.is_empty()) {
        Some(text) => state::read(text, game, &search)?,
        None => Progress::default(),
    };
    let has_floor = progress.best.is_some();
    let mut quest = Quest { game, search, control, progress, has_floor, has_tried_proof: false };
    match quest.pursue() {
        Ok(root) => {
            return Ok(Found { lower_bound: Some(root.cost().0), root, proven: true, state: None });
        }
        Err(error) if error.kind() == ErrorKind::Cancelled => quest.salvage()?,
        Err(error) => return Err(error),
    }
    let Quest { search, progress, .. } = quest;
    let lower_bound =
        search.lower_bound(&Symmetry::new(game.rules), game.demands.as_ref(), game.first);
    let state = resume.map(|_| state::write(game, &search, &progress));
    Ok(Found {
        root: progress.best.ok_or_else(Error::cancelled)?,
        proven: false,
        lower_bound: Some(lower_bound),
        state,
    })
}

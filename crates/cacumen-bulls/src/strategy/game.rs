//! A game, and the limits within which a strategy must play it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cacumen_core::{Control, Result};

use super::measure::Method;
use super::node::{Choose, Node};
use super::one_step::OneStep;
use super::symmetry::Symmetry;
use crate::code::Code;
use crate::pattern::Demands;
use crate::rules::Rules;

pub(super) struct Game<'a> {
    pub rules: &'a Rules,
    pub codes: Vec<Code>,
    /// The secrets come first, so that they win ties.
    pub guesses: Vec<Code>,
    pub demands: Option<Demands>,
    pub first: Option<Code>,
    pub max_guesses: Option<u32>,
}

impl Game<'_> {
    pub fn grow(&self, first: Option<Code>, choose: Choose) -> Result<Node> {
        Node::grow(
            self.rules,
            &self.codes,
            &Symmetry::new(self.rules),
            self.demands.as_ref(),
            0,
            &|set, symmetry, demands, depth| {
                first
                    .filter(|_| depth == 0)
                    .map_or_else(|| choose(set, symmetry, demands, depth), Ok)
            },
        )
    }

    pub fn one_step(&self, method: Method, control: &Control) -> Result<Node> {
        /// Progress is reported for sets at this depth, which are many and of similar cost.
        const COUNTED: u32 = 3;
        let chooser = OneStep::new(self.rules, &self.guesses, method, self.codes.len());
        let done = AtomicU64::new(0);
        self.grow(self.first, &|set, symmetry, demands, depth| {
            control.check()?;
            if depth == COUNTED {
                let size = set.len() as u64;
                control.report(done.fetch_add(size, Relaxed) + size, self.codes.len() as u64)?;
            }
            Ok(chooser.choose(set, symmetry, demands))
        })
    }
}

//! Whole strategies: a guess for every position that a game can reach.

mod measure;
mod node;
mod one_step;
mod optimal;
mod options;
mod symmetry;
mod tree;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cacumen_core::{Control, Error, ErrorKind, Result, bad_input, no_answer};

pub use self::measure::Method;
pub(crate) use self::node::partition;
use self::node::{Choose, Node};
pub(crate) use self::one_step::OneStep;
pub(crate) use self::optimal::Optimal;
pub use self::options::StrategyOptions;
pub(crate) use self::symmetry::Symmetry;
pub use self::tree::Tree;
use crate::code::Code;
use crate::pattern::Demands;
use crate::rules::Rules;

/// The most codes in a game. The work grows with their square, and this many take minutes.
const MAX_CODES: u64 = 1 << 19;

/// How a method does against every secret of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Strategy {
    /// The method that was asked for.
    pub method: Method,
    /// The opening guess.
    pub first: String,
    /// Guesses over all secrets, the winning ones included.
    pub total: u64,
    /// The most guesses for one secret.
    pub worst: u32,
    /// How many secrets are found at guess 1, 2, …
    pub distribution: Vec<u32>,
    /// Whether a finished search proved that no strategy has a lower total, given the options
    /// `first`, `max_guesses` and `hard_mode`.
    pub proven: bool,
    /// With `trace`, the guesses played against that secret.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub guesses: Option<Vec<String>>,
    /// With `hardest`, the secrets that take `worst` guesses, in order.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub hardest: Option<Vec<String>>,
    /// With `tree`, the whole strategy.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub tree: Option<Tree>,
    /// The rules in force.
    pub rules: Rules,
}

/// Plays a method against every secret.
///
/// Cancelling [`Method::Optimal`] is not an error once the search has begun: the result is the
/// best strategy found, with [`proven`](Strategy::proven) false.
///
/// ```
/// use cacumen_bulls::{Control, Preset, RulesOptions, StrategyOptions, strategy};
///
/// let rules = RulesOptions::new().preset(Preset::Mastermind);
/// let knuth = strategy(&StrategyOptions::new().rules(rules), &Control::new())?;
/// assert_eq!((knuth.first.as_str(), knuth.total, knuth.worst), ("1122", 5801, 5));
/// # Ok::<(), cacumen_bulls::Error>(())
/// ```
pub fn strategy(options: &StrategyOptions, control: &Control) -> Result<Strategy> {
    let named = options.first.iter().chain(&options.trace);
    let rules =
        Rules::new(&named.fold(options.rules.clone(), |rules, code| rules.with_code(code)))?;
    let first = options.first.as_deref().map(|code| rules.read_guess(code)).transpose()?;
    let trace = options.trace.as_deref().map(|code| rules.read_legal(code)).transpose()?;
    let demands = rules.demands(options.hard_mode)?;
    if options.max_guesses == Some(0) {
        return Err(bad_input!(
            BadOption,
            "‹max_guesses› must be at least 1",
            "‹max_guesses› debe ser al menos 1"
        ));
    }
    if rules.size() > MAX_CODES {
        return Err(bad_input!(
            TooLarge,
            "this game has more than {MAX_CODES} codes, the limit for a whole strategy; `solve` and `assist` take games of any size",
            "este juego tiene más de {MAX_CODES} códigos, el límite para una estrategia entera; `solve` y `assist` admiten juegos de cualquier tamaño"
        ));
    }
    let game = Game {
        rules: &rules,
        codes: rules.codes()?,
        guesses: rules.guesses()?,
        demands,
        first,
        max_guesses: options.max_guesses,
    };
    let (root, proven) = match options.method {
        Method::Optimal => game.optimal(control)?,
        method => (game.one_step(method, control)?, false),
    };
    let method = options.method;
    let (total, worst) = root.cost();
    let mut found = root.found();
    if let Some(most) = options.max_guesses.filter(|&most| worst > most) {
        return Err(no_answer!(
            Impossible,
            "the {method} method needs up to {worst} guesses, not {most}‖; ‹method› optimal searches within a limit",
            "el método «{method}» necesita hasta {worst} intentos, no {most}‖; ‹method› optimal busca dentro de un límite"
        ));
    }
    let distribution = found.iter().map(|secrets| secrets.len() as u32).collect();
    let hardest = found.pop().filter(|_| options.hardest).map(|mut secrets| {
        secrets.sort_unstable();
        secrets.iter().map(|secret| rules.write(secret)).collect()
    });
    let guesses = trace.map(|secret| {
        let path = std::iter::successors(Some(&root), |node| {
            let reply = rules.feedback(&secret, &node.guess);
            node.next.iter().find(|branch| branch.0 == reply).map(|branch| &branch.1)
        });
        path.map(|node| rules.write(&node.guess)).collect()
    });
    let first = rules.write(&root.guess);
    let tree = options.tree.then(|| Tree::new(&rules, &root));
    Ok(Strategy {
        method,
        first,
        total,
        worst,
        distribution,
        proven,
        guesses,
        hardest,
        tree,
        rules,
    })
}

struct Game<'a> {
    rules: &'a Rules,
    codes: Vec<Code>,
    /// The secrets come first, so that they win ties.
    guesses: Vec<Code>,
    demands: Option<Demands>,
    first: Option<Code>,
    max_guesses: Option<u32>,
}

impl Game<'_> {
    fn grow(&self, first: Option<Code>, choose: Choose) -> Result<Node> {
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

    fn one_step(&self, method: Method, control: &Control) -> Result<Node> {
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

    /// The best tree, and whether the search finished.
    fn optimal(&self, control: &Control) -> Result<(Node, bool)> {
        let mut guesses = self.guesses.clone();
        guesses.sort_unstable();
        let search = Optimal::new(self.rules, &self.codes, &guesses, self.max_guesses, control)?;
        let proof = search
            .open(&Symmetry::new(self.rules), self.demands.as_ref(), self.first)
            .and_then(|opening| {
                let most = self.max_guesses.unwrap_or_default();
                let opening = opening.ok_or_else(|| {
                    no_answer!(
                        Impossible,
                        "no strategy finds every secret within {most} guesses",
                        "ninguna estrategia encuentra todos los secretos en {most} intentos"
                    )
                })?;
                self.grow(Some(opening), &|set, symmetry, demands, depth| {
                    search.choose(set, symmetry, demands, depth)
                })
            });
        match proof {
            Err(error) if error.kind() == ErrorKind::Cancelled => {
                Ok((self.salvage(&search)?, false))
            }
            proof => Ok((proof?, true)),
        }
    }

    /// The best tree within the limit of guesses, from a stopped search or a one-step method.
    fn salvage(&self, search: &Optimal) -> Result<Node> {
        let mut trees = vec![self.grow(self.first, &|set, symmetry, demands, depth| {
            Ok(search.best_so_far(set, symmetry, demands, depth))
        })?];
        for method in [Method::Parts, Method::Knuth] {
            trees.push(self.one_step(method, &Control::new())?);
        }
        trees.retain(|tree| self.max_guesses.is_none_or(|most| tree.cost().1 <= most));
        trees.into_iter().min_by_key(Node::cost).ok_or_else(Error::cancelled)
    }
}

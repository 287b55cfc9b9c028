//! Whole strategies: a guess for every position that a game can reach.

mod game;
mod measure;
mod node;
mod one_step;
mod optimal;
mod options;
mod quest;
mod state;
mod symmetry;
mod tree;

use cacumen_core::{Control, Result, bad_input, no_answer};

use self::game::Game;
pub use self::measure::Method;
pub(crate) use self::node::partition;
pub(crate) use self::one_step::OneStep;
pub(crate) use self::optimal::Optimal;
pub use self::options::StrategyOptions;
use self::quest::Found;
pub(crate) use self::symmetry::Symmetry;
pub use self::tree::Tree;
use crate::puzzle::Puzzle;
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
    /// From the optimal method, a total that no such strategy can beat. It is `total` if that is proven.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub lower_bound: Option<u64>,
    /// With `resume`, what a stopped search needs to go on.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub state: Option<String>,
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
    let opening = Puzzle::new(rules.clone());
    let read_first = |code| rules.read_guess(&opening.check_guess(code, options.hard_mode)?);
    let first = options.first.as_deref().map(read_first).transpose()?;
    let trace = options.trace.as_deref().map(|code| rules.read_legal(code)).transpose()?;
    let demands = rules.demands(options.hard_mode);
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
    let Found { root, proven, lower_bound, state } = match options.method {
        Method::Optimal => quest::run(&game, options.resume.as_deref(), control)?,
        _ if options.resume.is_some() => {
            return Err(bad_input!(
                Conflict,
                "‹resume› is for the ‹method› optimal",
                "‹resume› es para ‹method› optimal"
            ));
        }
        method => Found {
            root: game.one_step(method, control)?,
            proven: false,
            lower_bound: None,
            state: None,
        },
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
        lower_bound,
        state,
        guesses,
        hardest,
        tree,
        rules,
    })
}

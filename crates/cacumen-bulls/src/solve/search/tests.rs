//! The worked example of the module's documentation.

use cacumen_core::Control;

use super::Problem;
use crate::clue::Clue;
use crate::code::{Code, Reply};
use crate::options::RulesOptions;
use crate::rules::Rules;

#[test]
fn the_worked_example_is_true() {
    let rules = Rules::new(&RulesOptions::new().length(3).symbols("0-4").repeats(false)).unwrap();
    let clues = [
        Clue::new(1, Code::new(&[0, 1, 2]), Reply { bulls: 1, cows: 1 }),
        Clue::new(2, Code::new(&[1, 0, 3]), Reply { bulls: 0, cows: 2 }),
    ];
    let domains = std::array::from_fn(|position| rules.domain(position));
    let problem = Problem::new(&rules, &clues, domains, None);
    assert_eq!(problem.pool, 1 << 4);
    assert_eq!(problem.domains[..3], [0b11101, 0b11110, 0b10111]);
    assert_eq!(problem.matches.least.0[..2], [2, 2]);
    let gains: Vec<_> = problem.tracked.iter().map(|tracked| &tracked.gains[1].0[..2]).collect();
    assert_eq!(gains, [[1, 1], [1, 1], [1, 0], [0, 1]]);

    let codes = |problem: &Problem| {
        let mut codes = Vec::new();
        let halt = problem.visit(&mut 10_000, &Control::new(), &mut |code, _| {
            codes.push(rules.write(code));
            true
        });
        assert_eq!(halt, None);
        codes.sort();
        codes
    };
    assert_eq!(codes(&problem), ["041", "410"]);
    assert_eq!(problem.count(&mut 10_000, &Control::new()), (2, None));

    // The other arrangements of the three stocks answer a first clue with other bulls.
    for (bulls, expected) in [(0, &["230", "231", "320", "321"][..]), (2, &["014", "032", "312"])] {
        let first = Clue::new(1, clues[0].guess, Reply { bulls, cows: 2 - bulls });
        assert_eq!(codes(&Problem::new(&rules, &[first, clues[1]], domains, None)), expected);
    }
}

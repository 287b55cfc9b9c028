//! What earlier runs have stored. A census's file must not open once it is damaged, and a strategy
//! tree that passes its check must win every game.
#![no_main]

use cacumen_bulls::{Rules, RulesOptions, Tree};
use cacumen_rush::Control;
use cacumen_rush::census::{EnumerateOptions, Plan};
use std::sync::LazyLock;

static PLAN: LazyLock<Plan> =
    LazyLock::new(|| Plan::new(&EnumerateOptions::new().size(4)).unwrap());
static UNIT: LazyLock<Vec<u8>> = LazyLock::new(|| PLAN.run_unit(1, &Control::new()).unwrap());

const SECRETS: [&str; 9] = ["11", "12", "13", "21", "22", "23", "31", "32", "33"];

/// `file` with some bits flipped in four bytes from `at`, which a CRC-32 always notices.
fn damage(file: &[u8], at: u8, flips: [u8; 4]) -> Vec<u8> {
    let mut file = file.to_vec();
    for (byte, flip) in file.iter_mut().skip(at.into()).zip(flips) {
        *byte ^= flip;
    }
    file
}

fn assert_wins(mut tree: &Tree, rules: &Rules, secret: &str) {
    loop {
        let score = rules.score(secret, tree.guess()).unwrap();
        if usize::from(score.bulls) == rules.length() {
            return;
        }
        tree = tree.after(score.bulls, score.cows).expect("a checked tree has every reply");
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(plan) = Plan::from_manifest(bytes) {
        assert_eq!(plan.manifest(), bytes);
    }
    assert!(PLAN.check_unit(1, bytes).is_err() || PLAN.check_unit(2, bytes).is_err());
    if let Some(&[at, flips @ ..]) = bytes.first_chunk::<5>() {
        let manifest = damage(&PLAN.manifest(), at, flips);
        assert_eq!(Plan::from_manifest(&manifest).is_ok(), manifest == PLAN.manifest());
        let unit = damage(&UNIT, at, flips);
        assert_eq!(PLAN.check_unit(1, &unit).is_ok(), unit == *UNIT);
    }

    if let Ok(tree) = serde_json::from_slice::<Tree>(bytes) {
        let saved = serde_json::to_value(&tree).unwrap();
        assert_eq!(serde_json::from_value::<Tree>(saved).unwrap(), tree);
        let rules =
            Rules::new(&RulesOptions::new().length(2).symbols("1-3").repeats(true)).unwrap();
        if tree.check(&rules).is_ok() {
            for secret in SECRETS {
                assert_wins(&tree, &rules, secret);
            }
        }
    }
});

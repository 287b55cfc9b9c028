//! What earlier runs have stored: a census folder's files, and strategy trees.
#![no_main]

use cacumen_bulls::{Rules, RulesOptions, Tree};
use cacumen_rush::census::{EnumerateOptions, Plan};
use std::sync::LazyLock;

static PLAN: LazyLock<Plan> =
    LazyLock::new(|| Plan::new(&EnumerateOptions::new().size(4)).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    drop((Plan::from_manifest(bytes), PLAN.check_unit(0, bytes)));
    if let Ok(tree) = serde_json::from_slice::<Tree>(bytes) {
        drop(tree.check(
            &Rules::new(&RulesOptions::new().length(2).symbols("1-3").repeats(true)).unwrap(),
        ));
    }
});

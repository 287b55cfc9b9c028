//! Every table as JSON, for the generator of the packages' functions and types.

use crate::schema::{Described, Signature};

/// For each puzzle, its `verbs`, and the JSON Schema of their `types`.
pub fn schema() -> serde_json::Value {
    use cacumen_rush::census::{Count, EnumerateOptions, Totals};
    let mut sudoku = describe::<()>(crate::sudoku::verbs());
    sudoku["constants"] = crate::constants::sudoku();
    serde_json::json!({
        "sudoku": sudoku,
        // Python runs the census itself, since that is a matter of threads and folders.
        "rush": describe::<(cacumen_rush::Board, EnumerateOptions, Count, Totals)>(crate::rush::verbs()),
        "bulls": describe::<()>(crate::bulls::verbs()),
        "print": describe::<()>(crate::print::verbs()),
        "scan": describe::<()>(crate::scan::verbs()),
    })
}

/// `Others` are types that no verb of the table names.
fn describe<Others: Described>(verbs: &[crate::Verb]) -> serde_json::Value {
    let mut all = schemars::generate::SchemaSettings::default().for_serialize().into_generator();
    let describe = |verb: &crate::Verb| {
        let Signature { doc, shape, many, types } = verb.signature;
        let [inputs, options, result] = types(&mut all);
        serde_json::json!({
            "name": verb.name, "doc": doc, "shape": shape, "many": many,
            "threaded": verb.is_threaded, "inputs": inputs, "options": options, "result": result,
        })
    };
    let verbs: Vec<_> = verbs.iter().map(describe).collect();
    all.subschema_for::<Others>();
    serde_json::json!({ "verbs": verbs, "types": all.definitions() })
}

//! Rebuilds generator 1's catalogue from the 6×6 census. `docs/rush-hour.md` has the commands.

use std::io::{Write, stdin, stdout};

use cacumen_rush::{QueryOptions, query};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut records = Vec::new();
    for entry in query(stdin(), &QueryOptions::new()) {
        records.extend(entry?.catalogue_record());
    }
    Ok(stdout().write_all(records.as_flattened())?)
}

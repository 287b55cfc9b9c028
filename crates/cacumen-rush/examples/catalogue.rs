//! Rebuilds the embedded catalogue from the wall-free 6×6 census:
//!
//! ```sh
//! cacumen rush enumerate > census.txt
//! cargo run --release -p cacumen-rush --example catalogue < census.txt > catalogue.bin
//! mv catalogue.bin crates/cacumen-rush/src/generate/v1/
//! ```

use std::io::{Write, stdin, stdout};

use cacumen_rush::{QueryOptions, query};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut records = Vec::new();
    for entry in query(stdin(), &QueryOptions::new()) {
        records.extend(entry?.catalogue_record());
    }
    Ok(stdout().write_all(records.as_flattened())?)
}

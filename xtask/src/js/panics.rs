//! Takes the messages of panics out of a module.
//!
//! A module has nowhere to print, so a panic builds its message, drops it, and traps. Once the
//! functions that do so trap at once, `wasm-opt` removes all the code that only led up to them.
//! Every check stays, and JavaScript sees the same trap.

use anyhow::{Result, ensure};
use std::ops::Range;
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

/// Parts of the mangled names of the standard library's functions that do nothing but panic.
const PANICKING: &[&str] = &[
    "4core9panicking",
    "4core6option13expect_failed",
    "4core6option13unwrap_failed",
    "4core6result13unwrap_failed",
    "4core5slice5index16slice_index_fail",
    "4core3str16slice_error_fail",
    "5alloc5alloc18handle_alloc_error",
    "5alloc7raw_vec12handle_error",
    "17len_mismatch_fail",
];

const NO_LOCALS: u8 = 0x00;
const UNREACHABLE: u8 = 0x00;
const END: u8 = 0x0b;

/// Overwrites the body of each such function with traps. Its length stays, so nothing moves.
pub fn trap_at_once(module: &mut [u8]) -> Result<()> {
    for body in panicking_bodies(module)? {
        if let [locals, code @ .., end] = &mut module[body] {
            (*locals, *end) = (NO_LOCALS, END);
            code.fill(UNREACHABLE);
        }
    }
    Ok(())
}

fn panicking_bodies(module: &[u8]) -> Result<Vec<Range<usize>>> {
    // Imported functions are numbered first, and have no body.
    let (mut bodies, mut found) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports {
                    if matches!(import?.ty, TypeRef::Func(_)) {
                        bodies.push(None);
                    }
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(Some(body.range())),
            Payload::CustomSection(section) => {
                let KnownCustom::Name(names) = section.as_known() else { continue };
                for names in names {
                    let Name::Function(functions) = names? else { continue };
                    for function in functions {
                        let function = function?;
                        if PANICKING.iter().any(|part| function.name.contains(part)) {
                            found.extend(bodies[function.index as usize].clone());
                        }
                    }
                }
            }
            _ => {}
        }
    }
    ensure!(!found.is_empty(), "the module names no function that panics: are its names stripped?");
    Ok(found)
}

//! The functions of a WebAssembly module: their names, and where their code is.

use anyhow::Result;
use std::ops::Range;
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

#[derive(Default)]
pub struct Function {
    /// Its mangled name, if the module has kept it.
    pub name: String,
    /// Where its code is in the module. An imported function has none.
    pub body: Range<usize>,
}

/// The functions, in the order of their indices.
pub fn functions(module: &[u8]) -> Result<Vec<Function>> {
    let mut functions = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports {
                    if matches!(import?.ty, TypeRef::Func(_)) {
                        functions.push(Function::default());
                    }
                }
            }
            Payload::CodeSectionEntry(body) => {
                functions.push(Function { body: body.range(), ..Function::default() });
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(names) = section.as_known() else { continue };
                for names in names {
                    let Name::Function(names) = names? else { continue };
                    for naming in names {
                        let naming = naming?;
                        functions[naming.index as usize].name = naming.name.to_owned();
                    }
                }
            }
            _ => {}
        }
    }
    Ok(functions)
}

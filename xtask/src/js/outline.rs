//! The functions of a WebAssembly module: their names, their bodies, and what they call.

use anyhow::Result;
use std::ops::Range;
use wasmparser::{
    ElementItems, ExternalKind, KnownCustom, Name, Operator, Parser, Payload, TypeRef,
};

#[derive(Default)]
pub struct Function {
    /// Its mangled name, if the module has kept it.
    pub name: String,
    /// Where its code is in the module. An imported function has none.
    pub body: Range<usize>,
    /// The indices of the functions that it calls directly.
    pub callees: Vec<usize>,
    /// It is exported or has its address taken, so it can be called from anywhere.
    pub is_exposed: bool,
}

/// The functions, in the order of their indices.
pub fn functions(module: &[u8]) -> Result<Vec<Function>> {
    let (mut functions, mut exposed) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports {
                    if matches!(import?.ty, TypeRef::Func(_)) {
                        functions.push(Function::default());
                    }
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    exposed.extend((export.kind == ExternalKind::Func).then_some(export.index));
                }
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    if let ElementItems::Functions(indices) = element?.items {
                        exposed.extend(indices.into_iter().collect::<Result<Vec<_>, _>>()?);
                    }
                }
            }
            Payload::CodeSectionEntry(body) => {
                let mut callees = Vec::new();
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        callees.push(function_index as usize);
                    }
                }
                functions.push(Function { body: body.range(), callees, ..Function::default() });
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
    exposed.into_iter().for_each(|index| functions[index as usize].is_exposed = true);
    Ok(functions)
}

//! The engines' options as flags, for the commands that run on a cluster.

use cacumen_core::BatchOptions;
use cacumen_core::arguments::{Flag, Form, Options, spell};
use cacumen_rush::census::EnumerateOptions;
use cacumen_sudoku::{GenerateOptions, RateOptions, ReadOptions, SolveOptions};
use pyo3::prelude::*;

/// A flag's spelling, its form, the name of its value and its help.
type Described = (String, &'static str, &'static str, String);

fn describe(flag: &Flag, all: &[Flag]) -> Option<Described> {
    let form = match flag.form {
        Form::Absent => return None,
        Form::Switch => "switch",
        Form::Number => "number",
        Form::List(_) => "list",
        Form::TextOrFile => "text or file",
        _ => "text",
    };
    let mut help = flag.help(all);
    if let Form::Word(names @ [_, ..]) | Form::List(names @ [_, ..]) = flag.form {
        help += &format!(" [possible values: {}]", names.join(", "));
    }
    if let Some(default) = &flag.default {
        help += &format!(" [default: {default}]");
    }
    Some((spell(flag.name), form, flag.value_name, help))
}

/// The flags of a verb that a cluster can run.
#[pyfunction]
pub fn flags(verb: &str) -> Vec<Described> {
    let flags = match verb {
        "generate" => <(GenerateOptions, BatchOptions)>::flags(),
        "solve" => <(SolveOptions, ReadOptions)>::flags(),
        "rate" => <(RateOptions, ReadOptions)>::flags(),
        "enumerate" => EnumerateOptions::flags(),
        _ => Vec::new(),
    };
    flags.iter().filter_map(|flag| describe(flag, &flags)).collect()
}

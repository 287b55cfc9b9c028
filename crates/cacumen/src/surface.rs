//! Lists every verb and flag from clap's definitions, for the snapshots in `api/`.

use crate::Cli;
use clap::{Arg, ArgAction, Command, CommandFactory};

/// Every way to write an argument. A positional one is written as its place.
fn spellings(argument: &Arg) -> Vec<String> {
    let longs =
        argument.get_long().into_iter().chain(argument.get_all_aliases().unwrap_or_default());
    let shorts = argument
        .get_short()
        .into_iter()
        .chain(argument.get_all_short_aliases().unwrap_or_default());
    let mut spellings: Vec<String> = longs.map(|long| format!("--{long}")).collect();
    spellings.extend(shorts.map(|short| format!("-{short}")));
    spellings.extend(argument.get_index().map(|place| format!("<{place}>")));
    spellings
}

/// What a command line can rely on in an argument.
fn facts(argument: &Arg) -> Vec<String> {
    let mut facts = Vec::new();
    if argument.is_global_set() {
        facts.push("global".to_owned());
    }
    if !argument.get_action().takes_values() {
        facts.push("switch".to_owned());
        return facts;
    }
    facts.push("value".to_owned());
    if matches!(argument.get_action(), ArgAction::Append) {
        facts.push("repeats".to_owned());
    }
    if argument.is_allow_hyphen_values_set() {
        facts.push("may start with -".to_owned());
    }
    facts.extend(argument.get_value_delimiter().map(|delimiter| format!("split at {delimiter}")));
    facts.extend(argument.get_default_values().iter().map(|value| format!("default {value:?}")));
    for value in argument.get_possible_values() {
        facts.extend(value.get_name_and_aliases().map(|name| format!("={name}")));
    }
    facts
}

/// Prints the facts of the command at `path`, and of every verb under it.
fn print_facts(command: &Command, path: &[&str]) {
    let name = path.join(" ");
    let mut required = Vec::new();
    // What every verb takes is listed once, at the top.
    let is_own = |it: &&Arg| path.is_empty() || !it.is_global_set() && it.get_id() != "help";
    for argument in command.get_arguments().filter(is_own) {
        for spelling in spellings(argument) {
            let subject = format!("{name} {spelling}");
            println!("fact {}: {}", subject.trim(), facts(argument).join(" | "));
        }
        if argument.is_required_set() {
            required.push(spellings(argument).remove(0));
        }
    }
    for alias in command.get_all_aliases() {
        println!("fact {name}: alias {alias}");
    }
    if !command.has_subcommands() {
        // One fact holds the whole list, because to require more is to break a promise.
        println!("fact {name}: verb | requires [{}]", required.join(" "));
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        assert!(help.contains("Example"), "`{name}` has no example");
    }
    for verb in command.get_subcommands().filter(|verb| verb.get_name() != "help") {
        print_facts(verb, &[path, &[verb.get_name()]].concat());
    }
}

/// `cargo xtask` reads what this prints.
#[test]
fn every_verb_is_well_defined_and_has_an_example() {
    Cli::command().debug_assert();
    let mut command = Cli::command();
    command.build();
    println!();
    print_facts(&command, &[]);
}

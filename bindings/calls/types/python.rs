//! Writes a puzzle's Python module: its functions, and the classes of their results.
//!
//! Each puzzle has a hand-written `_base.py`, which gives the module's docstring, the type `Input`,
//! and for any result `X` that has methods, a class `XMethods`.

use crate::model::{Body, Definition, Field, Game, Shape, Type, Verb};
use crate::text::{NOTICE, wrapped};
use serde_json::Value;
use std::collections::BTreeSet;

/// Types that the package's other modules define.
const SHARED: &[&str] = &["Cell", "Input", "Lang", "Range"];

/// What a module has beyond its verbs.
struct Extras {
    /// Results that no verb of the table gives.
    results: &'static [&'static str],
    /// Options structs that are also a `TypedDict`, for callers who pass keywords on.
    keywords: &'static [&'static str],
    /// The base of the results that hold a puzzle, and the fields that it declares.
    holder: Option<(&'static str, &'static [&'static str])>,
    /// Enums that gain values so often that arguments take any `str`.
    open: &'static [&'static str],
    /// Types that are not exported, because another module has them under the same name.
    borrowed: &'static [&'static str],
    /// A module that is written by hand, and what it exports.
    by_hand: (&'static str, &'static [&'static str]),
}

fn extras(game: &Game) -> Extras {
    let none = Extras {
        results: &[],
        keywords: &[],
        holder: None,
        open: &[],
        borrowed: &[],
        by_hand: ("", &[]),
    };
    match &*game.name {
        "sudoku" => Extras {
            keywords: &["GenerateOptions", "RateOptions", "ReadOptions", "SolveOptions"],
            holder: Some(("HasPuzzle", &["puzzle"])),
            open: &["Format", "Technique"],
            ..none
        },
        "rush" => Extras {
            results: &["Count", "Totals"],
            keywords: &["EnumerateOptions", "GenerateOptions"],
            holder: Some(("HasBoard", &["board", "red", "exit"])),
            by_hand: ("_census", &["enumerate", "merge"]),
            ..none
        },
        "print" => Extras {
            borrowed: &["Order", "Preset", "Scoring", "Symmetry", "Technique", "Variant"],
            ..none
        },
        _ => Extras {
            keywords: &["RulesOptions"],
            by_hand: ("_evaluate", &["Evaluation", "evaluate"]),
            ..none
        },
    }
}

/// The types that `_results.py` defines. A size is a plain `int`.
fn defined(game: &Game) -> Vec<&Definition> {
    let mut all = game.needed(game.verbs.iter(), extras(game).results);
    all.retain(|definition| !SHARED.contains(&&*definition.name) && definition.name != "Size");
    all
}

/// `list` is `"Sequence"` for an argument.
fn spell(kind: &Type, list: &str) -> String {
    match kind {
        Type::Null => "None".into(),
        Type::Bool => "bool".into(),
        Type::Whole => "int".into(),
        Type::Fraction => "float".into(),
        Type::Text => "str".into(),
        Type::Bytes => "bytes".into(),
        Type::Literal(value) => format!("Literal[{value}]"),
        Type::List(item) | Type::Pair(item) => format!("{list}[{}]", spell(item, list)),
        Type::Map(item) => format!("dict[str, {}]", spell(item, list)),
        Type::Either(parts) => {
            parts.iter().map(|part| spell(part, list)).collect::<Vec<_>>().join(" | ")
        }
        Type::Named(name) if name == "Size" => "int".into(),
        Type::Named(name) => name.clone(),
    }
}

fn value(json: &Value) -> String {
    match json {
        Value::Bool(true) => "True".into(),
        Value::Bool(false) => "False".into(),
        Value::Array(items) if items.is_empty() => "()".into(),
        other => other.to_string(),
    }
}

fn docstring<'a>(summary: &str, fields: impl IntoIterator<Item = &'a Field>) -> String {
    let line =
        |field: &Field| wrapped(&format!("`{}`: {}", name(field), field.doc), "    ", "        ");
    let fields: String = fields.into_iter().map(line).collect();
    // A summary is one line, so any later sentence goes below it.
    let (first, rest) = match summary.split_once(". ") {
        Some((first, rest)) => {
            (format!("{first}."), format!("\n{}", wrapped(rest, "    ", "    ")))
        }
        None => (summary.to_owned(), String::new()),
    };
    let gap = if fields.is_empty() { "" } else { "\n" };
    if rest.is_empty() && fields.is_empty() {
        return format!("    \"\"\"{first}\"\"\"\n");
    }
    format!("    \"\"\"{first}\n{rest}{gap}{fields}    \"\"\"\n")
}

fn name(field: &Field) -> &str {
    if field.name == "from" { "from_" } else { &field.name }
}

fn class(game: &Game, definition: &Definition, fields: &[Field], base: &str) -> String {
    let own = &definition.name;
    let has = |wanted: &&str| fields.iter().any(|field| field.name == *wanted);
    let holder = extras(game).holder.filter(|(_, held)| held.iter().all(has));
    let parent = match (&definition.parent, holder) {
        (Some(parent), _) => parent.clone(),
        _ if base.contains(&format!("class {own}Methods(")) => format!("{own}Methods"),
        (None, Some((holder, _))) => holder.to_owned(),
        (None, None) => "Result".to_owned(),
    };
    let is_inherited =
        |field: &&Field| holder.is_some_and(|(_, held)| held.contains(&&*field.name));
    let declare = |field: &Field| {
        let kind = if field.is_required {
            spell(&field.kind, "list")
        } else {
            spell(&field.kind.without_null(), "list") + " | None"
        };
        let kind = if field.kind.names().contains(&&**own) { format!("{kind:?}") } else { kind };
        // A field that is added after a release needs a default, for older pickles and callers.
        let default = match &field.kind {
            _ if kind.contains(" | None") => " = None",
            Type::Text => " = \"\"",
            Type::List(_) => " = field(default_factory=list)",
            _ => "",
        };
        format!("    {}: {kind}{default}\n", name(field))
    };
    format!(
        "@dataclass(frozen=True, kw_only=True)\nclass {own}({parent}):\n{}\n{}",
        docstring(&definition.doc, fields),
        fields.iter().filter(|field| !is_inherited(field)).map(declare).collect::<String>()
    )
}

fn literal(name: &str, kind: &Type) -> String {
    let word = |part: &Type| match part {
        Type::Literal(value) => format!("    {value},\n"),
        other => panic!("{name} is not an enum: it has {other:?}"),
    };
    format!(
        "{name}: TypeAlias = Literal[\n{}]\n",
        kind.parts().iter().map(word).collect::<String>()
    )
}

/// `from module import …`, for those of `names` that `code` uses.
fn import<'a>(module: &str, names: impl IntoIterator<Item = &'a str>, code: &str) -> String {
    let outside_docstrings = code.split("\"\"\"").step_by(2);
    let words: BTreeSet<&str> = outside_docstrings
        .flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .collect();
    let used: BTreeSet<&str> = names.into_iter().filter(|name| words.contains(name)).collect();
    if used.is_empty() {
        return String::new();
    }
    let used: String = used.iter().map(|name| format!("    {name},\n")).collect();
    format!("from {module} import (\n{used})\n")
}

/// The classes that `_base.py` defines.
fn classes(base: &str) -> impl Iterator<Item = &str> {
    base.lines().filter_map(|line| line.strip_prefix("class ")?.split('(').next())
}

pub fn results(game: &Game, base: &str) -> String {
    let block = |definition: &Definition| match &definition.body {
        Body::Alias(kind) => literal(&definition.name, kind),
        Body::Object(fields) => class(game, definition, fields, base),
    };
    let code = defined(game).into_iter().map(block).collect::<Vec<_>>().join("\n\n");
    format!(
        "# {NOTICE}\n\"\"\"The results of the verbs, and the words that they use.\"\"\"\n\n\
         from dataclasses import dataclass, field\nfrom typing import Literal, TypeAlias\n\n{}{}\n{code}",
        import("cacumen._result", ["Cell", "Result"], &code),
        import(&format!("cacumen.{}._base", game.module()), classes(base), &code),
    )
}

/// The type of an argument, which may be wider than what JSON carries.
fn argument_type(game: &Game, field: &Field) -> String {
    let is_open = |name: &&str| extras(game).open.contains(name);
    match &*field.name {
        "board" => "Input".into(),
        "date" => "Day".into(),
        "exclude" | "from" if game.is_print() => "Sequence[Input | bytes]".into(),
        "exclude" => "Sequence[Input]".into(),
        "seed" => "Seed".into(),
        "words" => "Words".into(),
        "guesses" if field.kind.parts().contains(&Type::Null) => "Words".into(),
        _ if field.kind.names().iter().any(is_open) => "str".into(),
        _ => spell(&field.kind.without_null(), "Sequence"),
    }
}

/// An option's type and default. A seed that is left out is drawn. A book refuses the options of
/// other puzzles, so it is sent no defaults.
fn keyword(game: &Game, field: &Field) -> (String, String) {
    let is_sent = if game.is_print() { field.name == "lang" } else { field.name != "seed" };
    match field.default.as_ref().filter(|_| is_sent) {
        Some(default) => (argument_type(game, field), value(default)),
        None => (argument_type(game, field) + " | None", "None".to_owned()),
    }
}

fn typed_dict(game: &Game, name: &str) -> String {
    let definition = game.definition(name);
    let Body::Object(fields) = &definition.body else { panic!("{name} is not a struct") };
    let declare = |field: &Field| format!("    {}: {}\n", field.name, keyword(game, field).0);
    format!(
        "class {name}(TypedDict, total=False):\n{}\n{}",
        docstring(&definition.doc, fields),
        fields.iter().map(declare).collect::<String>()
    )
}

/// A verb's options, but for `labels`, which serves a page.
fn keywords(verb: &Verb) -> impl Iterator<Item = &Field> {
    verb.options.iter().filter(|field| field.name != "labels")
}

/// One function of a verb.
struct Function<'a> {
    game: &'a Game,
    verb: &'a Verb,
    name: String,
    inputs: Vec<String>,
    is_threaded: bool,
}

impl Function<'_> {
    /// `days` is how an overload of `daily` declares that option.
    fn heading(&self, days: Option<&str>, result: &str) -> String {
        let option = |field: &Field| match days {
            Some(days) if field.name == "days" => format!("days: {days}"),
            _ => {
                let (kind, default) = keyword(self.game, field);
                format!("{}: {kind} = {default}", name(field))
            }
        };
        let threads = self.is_threaded.then(|| "threads: int | None = None".to_owned());
        let keywords = keywords(self.verb).map(option).chain(threads);
        let all = self.inputs.iter().cloned().chain(["*".to_owned()]).chain(keywords);
        let lines: String = all.map(|parameter| format!("    {parameter},\n")).collect();
        format!("def {}(\n{lines}) -> {result}:", self.name)
    }

    fn write(&self, doc: &str, result: &str, body: &str) -> String {
        let docstring = docstring(doc, keywords(self.verb));
        format!("{}\n{docstring}    {body}\n", self.heading(None, result))
    }
}

fn verb_functions(game: &Game, verb: &Verb) -> Vec<String> {
    let input = |field: &Field| {
        let default: String = field.default.iter().map(|it| format!(" = {}", value(it))).collect();
        format!("{}: {}{default}", field.name, argument_type(game, field))
    };
    let inputs = match verb.shape {
        Shape::File => vec!["path: FilePath".to_owned()],
        _ => verb.inputs.iter().map(input).collect(),
    };
    let name = verb.name.clone();
    let function = Function { game, verb, name, inputs, is_threaded: verb.is_threaded };
    let result = spell(&verb.result, "list");
    let class = verb.result.names().first().copied().unwrap_or("None");
    let place = format!("{:?}, {:?}", game.name, verb.name);
    let call = |helper: &str| format!("_calls.{helper}({class}, {place}, locals())");
    let typed = |result: &str, call: &str| format!("result: {result} = {call}\n    return result");
    let mut all = vec![match verb.shape {
        _ if game.is_print() => {
            function.write(&verb.doc, &result, &typed(&result, &call("printed")))
        }
        Shape::One if matches!(game.definition(class).body, Body::Alias(_)) => {
            let call = format!("_calls.call({place}, locals())");
            function.write(&verb.doc, &result, &typed(&result, &call))
        }
        Shape::One => function.write(&verb.doc, &result, &typed(&result, &call("answer"))),
        Shape::Batch | Shape::File => {
            let helper = if verb.shape == Shape::Batch { "generate" } else { "read" };
            function.write(
                &verb.doc,
                &format!("Iterator[{result}]"),
                &format!("return {}", call(helper)),
            )
        }
        Shape::Daily => {
            let either = format!("{result} | list[{result}]");
            format!(
                "@overload\n{} ...\n@overload\n{} ...\n{}",
                function.heading(Some("None = None"), &result),
                function.heading(Some("int"), &format!("list[{result}]")),
                function.write(&verb.doc, &either, &typed(&either, &call("answer")))
            )
        }
    }];
    if let Some(inputs) = &verb.many {
        let name = format!("{}_many", verb.name);
        let types = function.inputs.iter().filter_map(|input| Some(input.split_once(": ")?.1));
        let item = match &types.collect::<Vec<_>>()[..] {
            [_] => "Input".to_owned(),
            several => format!("tuple[{}]", several.join(", ")),
        };
        let parameter = format!("{inputs}: Iterable[{item}]");
        let many = Function { name, inputs: vec![parameter], is_threaded: true, ..function };
        all.push(many.write(
            &format!("Do as `{}` for each of `{inputs}`, lazily and in order.", verb.name),
            &format!("Iterator[{result}]"),
            &format!("return _calls.many({class}, {place}, {inputs:?}, locals())"),
        ));
    }
    all
}

pub fn functions(game: &Game, base: &str) -> String {
    let extras = extras(game);
    let keywords = extras.keywords.iter().map(|name| typed_dict(game, name));
    let functions = game.verbs.iter().flat_map(|verb| verb_functions(game, verb));
    let code = keywords.chain(functions).collect::<Vec<_>>().join("\n\n");

    let types: Vec<&str> = defined(game).iter().map(|definition| &*definition.name).collect();
    let defs = code.lines().filter_map(|line| line.strip_prefix("def ")?.split('(').next());
    let own = types.iter().filter(|name| !extras.borrowed.contains(name));
    let others = extras.keywords.iter().chain(extras.by_hand.1);
    let public: BTreeSet<&str> = own.chain(others).copied().chain(defs).collect();
    let all: String = public.iter().map(|name| format!("    {name:?},\n")).collect();
    let code = format!("__all__ = [\n{all}]\n\n\n{code}");

    let package = format!("cacumen.{}", game.module());
    let imports = [
        import("collections.abc", ["Iterable", "Iterator", "Sequence"], &code),
        if game.is_print() { "" } else { "from typing import TypedDict, overload\n" }.to_owned(),
        "\nfrom cacumen import _calls\n".to_owned(),
        import("cacumen._calls", ["Day", "FilePath", "Lang", "Range", "Seed"], &code),
        import("cacumen._words", ["Words"], &code),
        import(&format!("{package}._base"), ["Input"], &code),
        import(&format!("{package}.{}", extras.by_hand.0), extras.by_hand.1.iter().copied(), &code),
        import(&format!("{package}._results"), types, &code),
    ];
    let docstring = base.split("\"\"\"").nth(1).expect("_base.py has a docstring");
    format!("# {NOTICE}\n\"\"\"{docstring}\"\"\"\n\n{}\n{code}", imports.concat())
}

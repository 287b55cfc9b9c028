//! Writes an entry point of the npm package.

use crate::model::{Body, Constant, Definition, Field, Game, Shape, Type, Verb};
use crate::text::{NOTICE, WIDTH, camel_case, capitalised, wrapped};
use cacumen_core::ErrorCode;

/// The first line of an entry point's documentation.
fn summary(game: &Game) -> &'static str {
    match &*game.name {
        "sudoku" => {
            "Solve, generate, rate and explain Sudoku. A grid is one line, with `.` for a blank."
        }
        "rush" => {
            "Solve, generate and analyse Rush Hour. A move is `B+2` (right or down) or `B-2`."
        }
        "scan" => "Read a Sudoku, and a player's digits, from a photo or a screenshot.",
        "print" => "Pictures and books, as the bytes of SVG, PNG and PDF files.",
        _ => "Bulls and Cows, and Mastermind. Codes are text, in the game's own symbols.",
    }
}

/// `lists` is `"readonly "` for an argument.
pub fn spell(kind: &Type, lists: &str) -> String {
    match kind {
        Type::Null => "null".into(),
        Type::Bool => "boolean".into(),
        Type::Whole | Type::Fraction => "number".into(),
        Type::Text => "string".into(),
        Type::Bytes if lists.is_empty() => "Uint8Array<ArrayBuffer>".into(),
        Type::Bytes => "Uint8Array".into(),
        Type::Literal(value) => value.to_string(),
        Type::List(item) => match spell(item, lists) {
            item if item.contains(' ') => format!("{lists}({item})[]"),
            item => format!("{lists}{item}[]"),
        },
        Type::Pair(item) => format!("[{0}, {0}]", spell(item, lists)),
        Type::Map(item) => format!("Record<string, {}>", spell(item, lists)),
        Type::Either(parts) => {
            parts.iter().map(|part| spell(part, lists)).collect::<Vec<_>>().join(" | ")
        }
        Type::Named(name) => name.clone(),
    }
}

fn comment(text: &str, indent: &str) -> String {
    let text = text.replace("`None`", "`null`");
    let line = format!("{indent}/** {text} */\n");
    if line.chars().count() <= WIDTH {
        return line;
    }
    let margin = format!("{indent} * ");
    format!("{indent}/**\n{}{indent} */\n", wrapped(&text, &margin, &margin))
}

fn definition(definition: &Definition) -> String {
    let (name, doc) = (&definition.name, comment(&definition.doc, ""));
    let field = |field: &Field| {
        let mark = if field.is_required { "" } else { "?" };
        let kind = if field.is_required { field.kind.clone() } else { field.kind.without_null() };
        format!("{}  {}{mark}: {};\n", comment(&field.doc, "  "), field.name, spell(&kind, ""))
    };
    match &definition.body {
        Body::Alias(kind) => {
            let line = format!("export type {name} = {};", spell(kind, "readonly "));
            doc + &wrapped(&line, "", "  ")
        }
        Body::Object(fields) => {
            let fields: String = fields.iter().map(field).collect();
            format!("{doc}export interface {name} {{\n{fields}}}\n")
        }
    }
}

fn constant(Constant { name, doc, kind, value }: &Constant) -> String {
    format!("{}export const {name}: {kind} = {value};\n", comment(doc, ""))
}

fn option(field: &Field) -> String {
    let kind = match &*field.name {
        "date" => "string | Date".to_owned(),
        _ => spell(&field.kind.without_null(), "readonly "),
    };
    let doc = match &field.default {
        Some(value) => format!("{} Default: `{value}`.", field.doc),
        None => field.doc.clone(),
    };
    format!("{}  {}: {kind};\n", comment(&doc, "  "), camel_case(&field.name))
}

/// The option that `printer.ts` takes for itself.
const ON_PROGRESS: &str = "  /** Hears how many of a book's puzzles are made. If it throws, the call ends. */\n  \
                           onProgress: (done: number, total: number) => void;\n";

fn function(game: &Game, verb: &Verb) -> String {
    let (sent, name) = (&verb.name, &camel_case(&verb.name));
    let options = format!("{}Options", capitalised(name));
    // `days` decides what `daily` gives, so it belongs to the overloads.
    let fields = verb.options.iter().filter(|field| field.name != "days").map(option);
    let fields = fields.chain((game.is_print() && verb.takes("seed")).then(|| ON_PROGRESS.into()));
    let mut text = format!(
        "/** The options of `{name}`. */\nexport type {options} = Options<{{\n{}}}>;\n\n",
        fields.collect::<String>()
    );

    let one = spell(&verb.result, "");
    let result = match verb.shape {
        Shape::Batch => format!("{one}[]"),
        Shape::Daily => format!("{one} | {one}[]"),
        Shape::One | Shape::File => one.clone(),
    };
    if verb.shape == Shape::Daily {
        text += &comment("Make the puzzles of `days` days in a row.", "");
        text += &format!(
            "export function {name}(options: {options} & {{ days: number }}): Promise<{one}[]>;\n"
        );
    }
    text += &comment(&verb.doc, "");
    if verb.shape == Shape::Daily {
        text += &format!(
            "export function {name}(options?: {options} & {{ days?: undefined }}): Promise<{one}>;\n"
        );
    }

    let parameter =
        |input: &Field| format!("{}: {}, ", input.name, spell(&input.kind, "readonly "));
    let parameters: String = verb.inputs.iter().map(parameter).collect();
    let inputs: Vec<&str> = verb.inputs.iter().map(|input| &*input.name).collect();
    let supplied = ["seed", "date"].into_iter().filter(|option| verb.takes(option));
    let supplied: String = supplied.map(|option| format!(", {option:?}")).collect();
    text + &format!(
        "export function {name}({parameters}options?: {options}): Promise<{result}> {{\n  \
         return call({sent:?}, {{{}}}, options{supplied});\n}}\n",
        inputs.join(", ")
    )
}

/// Its parameter names no type of the DOM's, which a project for Node may not have.
fn init(game: &Game) -> String {
    let doc = format!(
        "Load the WebAssembly from `source`, where the package cannot find its own. That is the \
         file `cacumen/{}.wasm` as a URL, bytes, a `Response` or a `WebAssembly.Module`, or a \
         promise of one. Calls that are made meanwhile wait for it.",
        game.name
    );
    comment(&doc, "")
        + "export function init(source: string | object): Promise<void> {\n  \
           return adopt(source);\n}\n"
}

/// The codes of errors, as a union.
pub fn codes() -> String {
    let names = ErrorCode::ALL.iter().map(|code| code.name()).chain(["not-loaded"]);
    let parts: String = names.map(|name| format!("\n  | {name:?}")).collect();
    let doc = comment("What went wrong. Unlike a message, it never changes.", "");
    format!("// {NOTICE}\n\n{doc}export type ErrorCode ={parts};\n")
}

pub fn write(game: &Game) -> String {
    let is_offered =
        |verb: &&Verb| verb.shape != Shape::File && (verb.name != "scan" || game.is_scan());
    let verbs = || game.verbs.iter().filter(is_offered);
    let caller = if game.is_print() || game.is_scan() { "printer" } else { "engine" };
    // Biome wants them in the order of their files.
    let mut imports =
        [("common", "type { Options }"), (caller, "{ call }"), ("loader", "{ adopt }")];
    imports.sort_unstable();
    let imports = imports.map(|(file, names)| format!("import {names} from \"./{file}.js\";\n"));
    let mut blocks = vec![
        format!("// {NOTICE}\n"),
        comment(summary(game), ""),
        imports.concat(),
        "export type { ErrorCode } from \"./codes.js\";\n\
         export type { CacumenError } from \"./common.js\";\n"
            .into(),
        init(game),
    ];
    blocks.extend(game.needed(verbs(), &[]).into_iter().map(definition));
    blocks.extend(game.constants.iter().map(constant));
    blocks.extend(verbs().map(|verb| function(game, verb)));
    blocks.join("\n")
}

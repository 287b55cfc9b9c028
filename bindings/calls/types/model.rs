//! The part of JSON Schema that our types come to, in a form that is easy to write out.

use serde_json::Value;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Null,
    Bool,
    Whole,
    Fraction,
    Text,
    /// The contents of a file.
    Bytes,
    /// One value, as JSON.
    Literal(Value),
    List(Box<Type>),
    /// A list of exactly two.
    Pair(Box<Type>),
    /// An object with any keys.
    Map(Box<Type>),
    Either(Vec<Type>),
    Named(String),
}

/// A field of a result, an option, or a positional argument.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub doc: String,
    pub kind: Type,
    /// Whether a result's JSON always has it.
    pub is_required: bool,
    pub default: Option<Value>,
}

pub enum Body {
    Alias(Type),
    Object(Vec<Field>),
}

/// A type that has a name.
pub struct Definition {
    pub name: String,
    pub doc: String,
    pub body: Body,
    /// The result whose fields this one adds to.
    pub parent: Option<String>,
}

#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    One,
    Batch,
    Daily,
    File,
}

pub struct Verb {
    pub name: String,
    pub doc: String,
    pub shape: Shape,
    pub many: Option<String>,
    pub is_threaded: bool,
    pub inputs: Vec<Field>,
    pub options: Vec<Field>,
    pub result: Type,
}

/// A fact that the npm package exports.
#[derive(serde::Deserialize)]
pub struct Constant {
    pub name: String,
    pub doc: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub value: Value,
}

/// One puzzle's verbs and types.
pub struct Game {
    pub name: String,
    pub verbs: Vec<Verb>,
    pub types: Vec<Definition>,
    pub constants: Vec<Constant>,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The first paragraph of a Rust comment, on one line and without its links.
fn doc(schema: &Value) -> String {
    let comment = text(&schema["description"]);
    let first = comment.split("\n\n").next().unwrap_or_default();
    let mut plain = String::new();
    let mut rest = &*first.split_whitespace().collect::<Vec<_>>().join(" ");
    while let Some((before, link)) = rest.split_once("[`") {
        let (label, after) = link.split_once("`]").expect("a link is closed");
        plain += &format!("{before}`{label}`");
        rest = if after.starts_with('(') { after.split_once(')').unwrap().1 } else { after };
        rest = rest.trim_start_matches(')');
    }
    plain + rest
}

impl Type {
    fn of(schema: &Value) -> Self {
        let either = |parts: Vec<Self>| match <[Self; 1]>::try_from(parts) {
            Ok([only]) => only,
            Err(parts) => Self::Either(parts.iter().flat_map(Self::parts).cloned().collect()),
        };
        if let Some(path) = schema["$ref"].as_str() {
            return Self::Named(path.trim_start_matches("#/$defs/").to_owned());
        }
        if let Some(value) = schema.get("const") {
            return Self::Literal(value.clone());
        }
        if let Some(values) = schema.get("enum") {
            return either(items(values).iter().cloned().map(Self::Literal).collect());
        }
        if let Some(parts) = schema.get("anyOf").or(schema.get("oneOf")) {
            return either(items(parts).iter().map(Self::of).collect());
        }
        let basic = |name: &Value| match name.as_str() {
            Some("null") => Self::Null,
            Some("boolean") => Self::Bool,
            Some("integer") => Self::Whole,
            Some("number") => Self::Fraction,
            Some("string") if schema["contentEncoding"] == "base64" => Self::Bytes,
            Some("string") => Self::Text,
            Some("array") if schema["maxItems"] == 2 => {
                Self::Pair(Self::of(&schema["items"]).into())
            }
            Some("array") => Self::List(Self::of(&schema["items"]).into()),
            Some("object") => Self::Map(Self::of(&schema["additionalProperties"]).into()),
            _ => panic!("the generator does not know this schema: {schema}"),
        };
        match &schema["type"] {
            Value::Array(names) => either(names.iter().map(basic).collect()),
            name => basic(name),
        }
    }

    /// The alternatives of a union, or else the type itself.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Either(parts) => parts,
            other => std::slice::from_ref(other),
        }
    }

    pub fn without_null(&self) -> Self {
        Self::Either(self.parts().iter().filter(|&part| *part != Self::Null).cloned().collect())
    }

    /// The names in this type.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Named(name) => vec![name],
            Self::List(item) | Self::Pair(item) | Self::Map(item) => item.names(),
            Self::Either(parts) => parts.iter().flat_map(Self::names).collect(),
            _ => Vec::new(),
        }
    }
}

/// The fields of a struct, of a tuple of structs, or of `()`. A later one replaces its namesake.
fn fields(schema: &Value, types: &Value) -> Vec<Field> {
    if let Some(path) = schema["$ref"].as_str() {
        return fields(&types[path.trim_start_matches("#/$defs/")], types);
    }
    let own = schema["properties"].as_object().into_iter().flatten().map(|(name, field)| Field {
        name: name.clone(),
        doc: doc(field),
        kind: Type::of(field),
        is_required: items(&schema["required"]).iter().any(|required| required == name),
        default: field.get("default").filter(|value| !value.is_null()).cloned(),
    });
    let nested = items(&schema["prefixItems"]).iter().flat_map(|part| fields(part, types));
    let mut all: Vec<Field> = Vec::new();
    for field in own.chain(nested) {
        all.retain(|earlier| earlier.name != field.name);
        all.push(field);
    }
    all
}

impl Verb {
    pub fn takes(&self, option: &str) -> bool {
        self.options.iter().any(|field| field.name == option)
    }
}

impl Game {
    pub fn all(schema: &Value) -> Vec<Self> {
        schema.as_object().unwrap().iter().map(|(name, game)| Self::new(name, game)).collect()
    }

    fn new(name: &str, game: &Value) -> Self {
        let types = &game["types"];
        // An input hides an option of its name, as the guesses of `identify` do.
        let options = |verb: &Value| {
            let (inputs, mut options) =
                (fields(&verb["inputs"], types), fields(&verb["options"], types));
            options.retain(|option| inputs.iter().all(|input| input.name != option.name));
            options
        };
        let verb = |verb: &Value| Verb {
            name: text(&verb["name"]),
            doc: text(&verb["doc"]),
            shape: serde_json::from_value(verb["shape"].clone()).unwrap(),
            many: verb["many"].as_str().map(str::to_owned),
            is_threaded: verb["threaded"] == true,
            inputs: fields(&verb["inputs"], types),
            options: options(verb),
            result: Type::of(&verb["result"]),
        };
        let definition = |(name, schema): (&String, &Value)| Definition {
            name: name.clone(),
            doc: doc(schema),
            body: match schema.get("properties") {
                Some(_) => Body::Object(fields(schema, types)),
                None => Body::Alias(Type::of(schema)),
            },
            parent: schema["x-extends"].as_str().map(str::to_owned),
        };
        let constant = |value: &Value| serde_json::from_value(value.clone()).unwrap();
        let mut game = Self {
            name: name.to_owned(),
            verbs: items(&game["verbs"]).iter().map(verb).collect(),
            types: types.as_object().unwrap().iter().map(definition).collect(),
            constants: items(&game["constants"]).iter().map(constant).collect(),
        };
        game.add_drawn_seeds();
        game
    }

    /// A binding that has to draw a seed reports it in the result.
    fn add_drawn_seeds(&mut self) {
        let seeded =
            self.verbs.iter().filter(|verb| verb.takes("seed") && verb.shape != Shape::File);
        let results: BTreeSet<&str> = seeded.flat_map(|verb| verb.result.names()).collect();
        for definition in self.types.iter_mut().filter(|it| results.contains(&*it.name)) {
            let Body::Object(fields) = &mut definition.body else { continue };
            fields.push(Field {
                name: "seed".to_owned(),
                doc: "The seed, if one was drawn for it.".to_owned(),
                kind: Type::Text,
                is_required: false,
                default: None,
            });
        }
    }

    /// Whether it is the table of pictures and books, whose calls carry bytes.
    pub fn is_print(&self) -> bool {
        self.name == "print"
    }

    /// Whether it is the table that reads a Sudoku from a picture.
    pub fn is_scan(&self) -> bool {
        self.name == "scan"
    }

    /// The name of its Python module, which cannot be that of a built-in function.
    pub fn module(&self) -> &str {
        if self.is_print() { "printing" } else { &self.name }
    }

    pub fn definition(&self, name: &str) -> &Definition {
        let found = self.types.iter().find(|definition| definition.name == name);
        found.unwrap_or_else(|| panic!("{} has no type {name}", self.name))
    }

    /// The types that some verbs need, and those named in `also`, each after those that it needs.
    pub fn needed<'a>(
        &'a self,
        verbs: impl Iterator<Item = &'a Verb>,
        also: &[&'a str],
    ) -> Vec<&'a Definition> {
        let (mut seen, mut ordered) = (BTreeSet::new(), Vec::new());
        let of_verb = |verb: &'a Verb| {
            let arguments = verb.inputs.iter().chain(&verb.options).map(|field| &field.kind);
            arguments.chain([&verb.result]).flat_map(Type::names)
        };
        for name in verbs.flat_map(of_verb).chain(also.iter().copied()) {
            self.visit(name, &mut seen, &mut ordered);
        }
        ordered
    }

    fn visit<'a>(
        &'a self,
        name: &'a str,
        seen: &mut BTreeSet<&'a str>,
        ordered: &mut Vec<&'a Definition>,
    ) {
        if !seen.insert(name) {
            return;
        }
        let definition = self.definition(name);
        let inner = match &definition.body {
            Body::Alias(kind) => kind.names(),
            Body::Object(fields) => fields.iter().flat_map(|field| field.kind.names()).collect(),
        };
        for name in inner.into_iter().chain(definition.parent.as_deref()) {
            self.visit(name, seen, ordered);
        }
        ordered.push(definition);
    }

    /// Every result of a verb, and every object in one, with its fields.
    pub fn results(&self) -> Vec<(&str, &[Field])> {
        let mut results = Vec::new();
        for definition in self.needed(self.verbs.iter(), &[]) {
            if let Body::Object(fields) = &definition.body {
                results.push((&*definition.name, &fields[..]));
            }
        }
        results
    }
}

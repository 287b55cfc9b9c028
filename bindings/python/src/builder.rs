//! Turns an engine's JSON straight into Python's results.
//!
//! `json.loads` and a second pass over its dictionaries would cost more than most engines do.
//! Results are frozen, so within a page equal cells, candidates and lines are one object.

use hashbrown::HashMap;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList, PyString, PyType};
use pyo3::{IntoPyObjectExt, intern};
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::fmt;

/// The type of a field. Any of them may also be `None`.
enum Shape {
    /// What `json.loads` would give.
    Plain,
    /// One of a few strings.
    Word,
    /// A result of the class with this index.
    Result(usize),
    List(Box<Shape>),
    Dict(Box<Shape>),
}

/// Python gives a shape as a pair, such as `("list", ("result", 2))`.
impl FromPyObject<'_, '_> for Shape {
    type Error = PyErr;

    fn extract(pair: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let (kind, inner): (String, Bound<'_, PyAny>) = pair.extract()?;
        Ok(match &*kind {
            "word" => Self::Word,
            "result" => Self::Result(inner.extract()?),
            "list" => Self::List(Box::new(inner.extract()?)),
            "dict" => Self::Dict(Box::new(inner.extract()?)),
            _ => Self::Plain,
        })
    }
}

/// A field's key in JSON, its name in Python, and its shape.
type Field = (String, Py<PyString>, Shape);

struct Class {
    kind: Py<PyType>,
    fields: Vec<Field>,
    /// Whether it holds nothing that can change, so that equal ones may be one object.
    is_shared: bool,
}

/// Makes results of one class.
#[pyclass(frozen, module = "cacumen._native")]
pub struct Builder {
    /// That class, and then those that it holds.
    classes: Vec<Class>,
    /// `object.__new__`, since a frozen dataclass's own constructor is slow.
    allocate: Py<PyAny>,
}

#[pymethods]
impl Builder {
    #[new]
    fn new(py: Python<'_>, classes: Vec<(Py<PyType>, Vec<Field>)>) -> PyResult<Self> {
        let class = |(kind, fields): (_, Vec<Field>)| {
            let is_shared =
                fields.iter().all(|field| matches!(field.2, Shape::Plain | Shape::Word));
            Class { kind, fields, is_shared }
        };
        let allocate = py.get_type::<PyAny>().getattr("__new__")?.unbind();
        Ok(Self { classes: classes.into_iter().map(class).collect(), allocate })
    }

    /// The result of a JSON object, or those of a list of them, with the fields `added`.
    fn build<'py>(&self, json: &str, added: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyAny>> {
        if !json.starts_with('[') {
            return Page::new(self, added.py()).result(json, added);
        }
        let items: Vec<&RawValue> = serde_json::from_str(json).map_err(unexpected)?;
        let answers: Vec<_> = items.iter().map(|item| Ok(item.get())).collect();
        Ok(self.page(&answers, added)?.into_any())
    }
}

impl Builder {
    /// A result for each answer, or else the exception that stands in its place.
    pub fn page<'py>(
        &self,
        answers: &[PyResult<impl AsRef<str>>],
        added: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyList>> {
        let py = added.py();
        let mut page = Page::new(self, py);
        let results = without_collector(py, || {
            let made = answers.iter().map(|answer| match answer {
                Ok(json) => page.result(json.as_ref(), added),
                Err(error) => Ok(error.clone_ref(py).into_value(py).into_bound(py).into_any()),
            });
            made.collect::<PyResult<Vec<_>>>()
        })?;
        PyList::new(py, results)
    }
}

/// Before Python 3.12 the cycle collector runs at every few hundred new objects, which would more
/// than double the time of a page. `work` keeps the GIL, so no other thread sees the pause.
fn without_collector<T>(py: Python<'_>, work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    let gc = py.import("gc")?;
    if !gc.call_method0("isenabled")?.is_truthy()? {
        return work();
    }
    gc.call_method0("disable")?;
    let made = work();
    gc.call_method0("enable")?;
    made
}

fn unexpected(error: serde_json::Error) -> PyErr {
    PyRuntimeError::new_err(format!("cannot build a result: {error}"))
}

/// The results that are being made together.
struct Page<'a, 'py> {
    py: Python<'py>,
    builder: &'a Builder,
    /// The shared objects, by their class, if they are results, and their JSON.
    shared: HashMap<(Option<usize>, &'a str), Bound<'py, PyAny>>,
}

impl<'a, 'py> Page<'a, 'py> {
    fn new(builder: &'a Builder, py: Python<'py>) -> Self {
        Self { py, builder, shared: HashMap::new() }
    }

    fn result(&mut self, json: &'a str, added: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyAny>> {
        let result = self.open(json, &Shape::Result(0))?;
        if !added.is_empty() {
            self.fields_of(&result)?.update(added.as_mapping())?;
        }
        Ok(result)
    }

    /// Builds a list, a dictionary or a result anew.
    fn open(&mut self, json: &'a str, shape: &Shape) -> PyResult<Bound<'py, PyAny>> {
        let mut reader = serde_json::Deserializer::from_str(json);
        reader.deserialize_any(Part { page: self, shape }).map_err(unexpected)
    }

    fn fields_of(&self, result: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
        Ok(result.getattr(intern!(self.py, "__dict__"))?.cast_into()?)
    }

    fn share(&mut self, class: Option<usize>, json: &'a str) -> PyResult<Bound<'py, PyAny>> {
        if let Some(known) = self.shared.get(&(class, json)) {
            return Ok(known.clone());
        }
        let made = match class {
            Some(index) => self.open(json, &Shape::Result(index))?,
            None => self.plain(json)?,
        };
        self.shared.insert((class, json), made.clone());
        Ok(made)
    }

    /// Numbers are read from their text, because serde would round a count beyond 64 bits.
    fn plain(&self, json: &str) -> PyResult<Bound<'py, PyAny>> {
        let py = self.py;
        match json.as_bytes()[0] {
            b'"' if !json.contains('\\') => json[1..json.len() - 1].into_bound_py_any(py),
            b'"' => serde_json::from_str::<String>(json).map_err(unexpected)?.into_bound_py_any(py),
            b'n' => Ok(py.None().into_bound(py)),
            b't' | b'f' => (json == "true").into_bound_py_any(py),
            b'[' | b'{' => py.import("json")?.call_method1("loads", (json,)),
            _ => match json.parse::<i64>() {
                Ok(whole) => whole.into_bound_py_any(py),
                Err(_) if json.contains(['.', 'e']) => json.parse::<f64>()?.into_bound_py_any(py),
                Err(_) => py.get_type::<PyInt>().call1((json,)),
            },
        }
    }
}

/// One value of the JSON, which is to take this shape.
struct Part<'p, 'a, 'py> {
    page: &'p mut Page<'a, 'py>,
    shape: &'p Shape,
}

impl<'a, 'py> DeserializeSeed<'a> for Part<'_, 'a, 'py> {
    type Value = Bound<'py, PyAny>;

    fn deserialize<D: Deserializer<'a>>(self, reader: D) -> Result<Self::Value, D::Error> {
        let text = |reader: D| <&RawValue>::deserialize(reader).map(RawValue::get);
        let made = match *self.shape {
            Shape::Plain => self.page.plain(text(reader)?),
            Shape::Word => self.page.share(None, text(reader)?),
            Shape::Result(index) if self.page.builder.classes[index].is_shared => {
                self.page.share(Some(index), text(reader)?)
            }
            // With a reader of its own, a strategy's tree may be deeper than serde allows.
            Shape::Dict(_) => self.page.open(text(reader)?, self.shape),
            Shape::Result(_) | Shape::List(_) => return reader.deserialize_any(self),
        };
        made.map_err(de::Error::custom)
    }
}

impl<'a, 'py> Visitor<'a> for Part<'_, 'a, 'py> {
    type Value = Bound<'py, PyAny>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the type that its class declares")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(self.page.py.None().into_bound(self.page.py))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let Shape::List(shape) = self.shape else {
            return Err(de::Error::invalid_type(de::Unexpected::Seq, &self));
        };
        let mut made = Vec::new();
        while let Some(item) = items.next_element_seed(Part { page: self.page, shape })? {
            made.push(item);
        }
        made.into_bound_py_any(self.page.py).map_err(de::Error::custom)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let py = self.page.py;
        let builder = self.page.builder;
        let (made, known, others): (_, &[Field], _) = match self.shape {
            Shape::Result(index) => {
                let Class { kind, fields, .. } = &builder.classes[*index];
                let result = builder.allocate.bind(py).call1((kind,)).map_err(de::Error::custom)?;
                (result, fields, &Shape::Plain)
            }
            Shape::Dict(shape) => (PyDict::new(py).into_any(), &[], &**shape),
            _ => return Err(de::Error::invalid_type(de::Unexpected::Map, &self)),
        };
        let dict = match made.cast::<PyDict>() {
            Ok(dict) => dict.clone(),
            Err(_) => self.page.fields_of(&made).map_err(de::Error::custom)?,
        };
        // Keys are names of fields and replies such as "1,2", which need no escapes.
        while let Some(key) = entries.next_key::<&str>()? {
            let (name, shape) = match known.iter().find(|field| field.0 == key) {
                Some((_, name, shape)) => (name.bind(py).clone(), shape),
                None => (PyString::new(py, key), others),
            };
            let value = entries.next_value_seed(Part { page: self.page, shape })?;
            dict.set_item(name, value).map_err(de::Error::custom)?;
        }
        Ok(made)
    }
}

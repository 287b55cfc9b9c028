"""What every result shares, and how one is made from an engine's JSON."""

import dataclasses
import functools
import itertools
import operator
import types
from collections.abc import Iterable
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from cacumen import _native

Fields = dict[str, Any]
# The type of a field, as `builder.rs` reads it.
_Shape = tuple[str, Any]


class Result:
    """The base of every result: a frozen dataclass with the fields of the command's JSON.

    A field that the JSON leaves out is `None`.
    """

    def __init_subclass__(cls) -> None:
        # A pickle names the module of its class, which must therefore be the public one.
        cls.__module__ = cls.__module__.partition("._")[0]

    def __setstate__(self, stored: Fields) -> None:
        # A pickle of an earlier release lacks the lists that have been added since.
        for field in dataclasses.fields(cast(Any, self)):
            if field.default_factory is not dataclasses.MISSING:
                stored.setdefault(field.name, field.default_factory())
        vars(self).update(stored)

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON object that the command prints, as plain dictionaries and lists."""
        fields = vars(self).items()
        return {name.removesuffix("_"): _plain(value) for name, value in fields if name[0] != "_"}

    @classmethod
    def _remembered(cls, arguments: Fields) -> Fields:
        """Return the private fields that this result keeps from the arguments of its call."""
        return {}

    def _as_options(self) -> Fields:
        """Return the options that this result brings to a verb that takes it, and has them."""
        return {}

    def _as_input(self) -> str | Fields:
        """Return what a verb reads when it is given this result: as a rule, a puzzle's text."""
        raise TypeError(f"a {type(self).__name__} does not hold a puzzle")


Result.__module__ = "cacumen"
R = TypeVar("R", bound=Result)


@dataclasses.dataclass(frozen=True, kw_only=True)
class Cell(Result):
    """A cell. Rows and columns count from 1, from the top left."""

    row: int
    col: int


def _plain(value: Any) -> Any:
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return value


def columns(results: Iterable[Result]) -> dict[str, list[Any]]:
    """Return results of one kind as a list for each field, as a data frame takes them.

    Names and values are those of `to_dict`, with `None` where that leaves a field out.
    """
    results = iter(results)
    table: dict[str, list[Any]] = {}
    kinds: set[Any] = set()
    # A few results at a time, so that a large batch is held only as its columns.
    while page := list(itertools.islice(results, 256)):
        kinds.update(map(type, page))
        kind = type(page[0])
        if len(kinds) > 1 or not issubclass(kind, Result):
            found = " and ".join(sorted(it.__name__ for it in kinds))
            raise TypeError(f"columns takes results of one kind, not {found}")
        for key, name, (shape, _) in _fields(kind, [kind]):
            values = map(operator.attrgetter(name), page)
            is_flat = shape in ("plain", "word")
            table.setdefault(key, []).extend(values if is_flat else map(_plain, values))
    return table


columns.__module__ = "cacumen"


def build(kind: type[R], text: str, added: Fields | None = None) -> Any:
    """Return the result of an engine's JSON, or its list of them, with the fields `added`."""
    return builder(cast(type, kind)).build(text, added or {})


@functools.cache
def builder(kind: type) -> _native.Builder:
    """Return the native maker of a class, having described it and every class that it holds."""
    classes = [kind]
    # The list grows as it is read.
    return _native.Builder([(each, _fields(each, classes)) for each in classes])


_type_hints = functools.cache(get_type_hints)


def _fields(kind: type, classes: list[type]) -> list[tuple[str, str, _Shape]]:
    """Return each field's JSON key, name and shape. Any class that is met joins `classes`."""
    hints = _type_hints(kind)
    names = [field.name for field in dataclasses.fields(kind)]
    return [(name.removesuffix("_"), name, _shape(hints[name], classes)) for name in names]


def _shape(hint: Any, classes: list[type]) -> _Shape:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, types.UnionType):
        return _shape(parts[0], classes)
    if origin in (list, dict):
        return origin.__name__, _shape(parts[-1], classes)
    if origin is Literal:
        return "word", None
    if not issubclass(hint, Result):
        return "plain", None
    if hint not in classes:
        classes.append(hint)
    return "result", classes.index(hint)

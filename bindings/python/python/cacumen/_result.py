"""What every result shares, and how one is made from an engine's JSON."""

import dataclasses
import functools
import types
from collections.abc import Callable
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

Fields = dict[str, Any]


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

    def _as_input(self) -> str:
        """Return the text that a verb reads when it is given this result as its puzzle."""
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


def build(kind: type[R], fields: Fields) -> R:
    """Make a result that owns `fields`, which is several times faster than its constructor."""
    for key, name, convert in _nested(cast(type, kind)):
        if fields.get(key) is not None:
            fields[name] = convert(fields[key] if key == name else fields.pop(key))
    result = object.__new__(kind)
    object.__setattr__(result, "__dict__", fields)
    return result


@functools.cache
def _nested(kind: type) -> list[tuple[str, str, Callable[[Any], Any]]]:
    """Return the JSON key, the name and the converter of each field that is not as in JSON."""
    converters = {name: _converter(hint) for name, hint in get_type_hints(kind).items()}
    converters |= {name: _same for name, it in converters.items() if name[-1] == "_" and not it}
    return [(name.removesuffix("_"), name, it) for name, it in converters.items() if it]


def _same(value: Any) -> Any:
    return value


def _converter(hint: Any) -> Callable[[Any], Any] | None:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, types.UnionType):
        return _converter(parts[0])
    if origin is list and (item := _converter(parts[0])):
        return lambda values: [item(value) for value in values]
    if origin is dict and (entry := _converter(parts[1])):
        return lambda values: {key: entry(value) for key, value in values.items()}
    if origin is None and isinstance(hint, type) and issubclass(hint, Result):
        return functools.partial(build, hint)
    return None

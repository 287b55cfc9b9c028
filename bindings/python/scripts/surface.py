"""Print the public interface of the package as facts, for `cargo xtask`.

A fact says what a caller can rely on, however the source spells it: a keyword is the same fact
whether a signature names it or takes it through `**options: Unpack[...]`. Defaults are left to
`tests/test_released.py`, because only one of those two forms shows them.
"""

import dataclasses
import importlib
import inspect
import pkgutil
import re
import sys
import typing
from collections.abc import Callable, Iterator
from inspect import Parameter
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, get_args, get_origin, is_typeddict

SOURCES = Path(__file__).parents[1] / "python"
BY_PLACE = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
BY_KEYWORD = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)


def unpacked(function: Callable[..., Any], options: Parameter) -> Any:
    """Return the `TypedDict` of `**options: Unpack[...]`, whose annotation may be quoted."""
    if not isinstance(options.annotation, str):
        return get_args(options.annotation)[0]
    match = re.search(r"Unpack\[(.+)\]", options.annotation)
    if not match:
        raise TypeError(f"{function.__name__} does not say which keywords it takes")
    return eval(match[1], inspect.unwrap(function).__globals__)


def function_facts(function: Callable[..., Any]) -> Iterator[str]:
    """Yield each place and keyword that a function takes, and which of them it requires."""
    required: list[str] = []
    for place, parameter in enumerate(inspect.signature(function).parameters.values(), start=1):
        if parameter.kind is Parameter.VAR_KEYWORD:
            options = unpacked(function, parameter)
            yield from (f"{keyword}=" for keyword in options.__annotations__)
            required += options.__required_keys__
        elif parameter.kind is Parameter.VAR_POSITIONAL:
            yield f"{place}... {parameter.name}"
        elif parameter.default is Parameter.empty:
            required.append(parameter.name)
        if parameter.kind in BY_PLACE:
            yield f"{place} {parameter.name}"
        if parameter.kind in BY_KEYWORD:
            yield f"{parameter.name}="
    # One fact holds the whole list, because to require more is to break a promise.
    yield f"requires [{' '.join(sorted(required))}]"


def class_facts(kind: type, public: list[Any]) -> Iterator[str]:
    """Yield a class's public bases, and its fields and methods."""
    yield "class"
    for base in kind.__mro__[1:-1]:
        if base in public or base.__module__ == "builtins":
            yield f"is {base.__name__}"
    if issubclass(kind, Exception):
        return
    members = set(dir(kind))
    if dataclasses.is_dataclass(kind):
        yield "dataclass"
        members |= {field.name for field in dataclasses.fields(kind)}
    # Notebooks call the `_repr_` methods.
    yield from (f".{name}" for name in members if name[0] != "_" or name.startswith("_repr_"))


def facts(item: Any, public: list[Any]) -> Iterator[str]:
    """Yield what a caller can rely on in one public item."""
    yield "public"
    if is_typeddict(item):
        yield from (f"{keyword}=" for keyword in item.__annotations__)
    elif get_origin(item) is Literal:
        yield from map(repr, get_args(item))
    elif inspect.isclass(item):
        yield from class_facts(item, public)
    elif inspect.isfunction(item):
        yield from function_facts(item)


def import_sources() -> ModuleType:
    """Import the package from its sources, with nothing built or installed.

    The native module's stub stands in for it. `mypy.stubtest` holds the two together.
    """
    sys.modules["typing_extensions"] = typing
    native = sys.modules["cacumen._native"] = ModuleType("cacumen._native")
    exec((SOURCES / "cacumen/_native.pyi").read_text(encoding="utf-8"), vars(native))
    vars(native)["__version__"] = ""
    sys.path.insert(0, str(SOURCES))
    return importlib.import_module("cacumen")


def public_items(cacumen: ModuleType) -> dict[str, Any]:
    """Return whatever the package and its public modules name in `__all__`."""
    items = {name: getattr(cacumen, name) for name in cacumen.__all__}
    for found in pkgutil.iter_modules(cacumen.__path__):
        if not found.name.startswith("_"):
            module = importlib.import_module(f"cacumen.{found.name}")
            items |= {f"{found.name}.{name}": getattr(module, name) for name in module.__all__}
    return items


if __name__ == "__main__":
    items = public_items(import_sources())
    for name, item in items.items():
        print(f"{name}: {' | '.join(facts(item, list(items.values())))}")

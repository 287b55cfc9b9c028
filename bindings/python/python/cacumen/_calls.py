"""Turns keyword arguments into native calls, and their JSON into results."""

import base64
import datetime
import itertools
import json
import os
import secrets
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, TypeAlias, cast

from cacumen import _native, _words
from cacumen._result import Fields, R, Result, build, builder

Lang: TypeAlias = Literal["en", "es"]
Range: TypeAlias = int | str | range
Seed: TypeAlias = str | int
Day: TypeAlias = str | datetime.date
FilePath: TypeAlias = str | os.PathLike[str]

# A page holds each result, or the exception that stands in its place.
_Page: TypeAlias = list[Any]

# Pages grow until each keeps the threads busy for this long, or has this many answers.
_PAGE_SECONDS = 0.2
_LARGEST_PAGE = 8192

# The one key of an object that stands for bytes, in base 64.
_BYTES = "$bytes"


def _jsonable(value: Any) -> Any:
    if isinstance(value, Result):
        return value._as_input()
    if isinstance(value, bytes | bytearray):
        return {_BYTES: base64.b64encode(value).decode()}
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if isinstance(value, range):
        if value.step != 1 or not value:
            raise ValueError(f"{value} must have a step of 1, and not be empty")
        return f"{value[0]}..{value[-1]}"
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers, and pandas' series
        return value.tolist()
    raise TypeError(f"cacumen cannot take a value of type {type(value).__name__}")


encode = json.JSONEncoder(default=_jsonable, allow_nan=False).encode


def flat(arguments: Fields, allowed: type) -> Fields:
    """Return a function's arguments with its `**options` among them. `allowed` is their type."""
    arguments = dict(arguments)
    options: Fields = arguments.pop("options")
    if unknown := options.keys() - allowed.__annotations__.keys():
        raise TypeError(f"got an unexpected keyword argument {min(unknown)!r}")
    return arguments | options


def _complete(given: Fields) -> tuple[Fields, Fields]:
    """Return the arguments as the engines take them, and the field that reports a drawn seed.

    The engines have no clock, entropy or files, so the date, the seed and the words come from here.
    """
    arguments, drawn = dict(given), {}
    if isinstance(puzzle := given.get("puzzle"), Result):
        brought = puzzle._as_options().items()
        arguments |= {name: it for name, it in brought if name in given and given[name] is None}
    if "date" in given and given["date"] is None:
        arguments["date"] = datetime.date.today()
    if "seed" in given and given["seed"] is None:
        drawn["seed"] = secrets.token_hex(8)
    elif type(given.get("seed")) is int:
        arguments["seed"] = str(given["seed"])
    if given.get("words") is not None:
        arguments["words"] = _words.listed(given["words"], given["lang"])
        if given.get("guesses") is not None:
            arguments["guesses"] = _words.listed(given["guesses"], given["lang"])
    return arguments | drawn, drawn


def call(game: str, verb: str, arguments: Fields) -> Any:
    """Return a verb's JSON."""
    return json.loads(_native.call(game, verb, encode(arguments)))


def answer(kind: type[R], game: str, verb: str, given: Fields) -> Any:
    """Return a verb's result, or its list of them."""
    arguments, drawn = _complete(given)
    added = drawn | kind._remembered(arguments)
    return build(kind, _native.call(game, verb, encode(arguments)), added)


def picture(kind: str, arguments: Fields) -> str:
    """Return an SVG."""
    return str(call("pictures", kind, arguments))


def _decoded(value: Any) -> Any:
    return base64.b64decode(value[_BYTES]) if isinstance(value, dict) else value


def printed(kind: type[Result] | None, table: str, verb: str, given: Fields) -> Any:
    """Return a file, or a result of this kind that holds files."""
    arguments, drawn = _complete({name.removesuffix("_"): it for name, it in given.items()})
    for name in ("from", "exclude"):
        # Only an ID says which puzzle it is, as a mixed book needs.
        if isinstance(arguments.get(name), list | tuple):
            arguments[name] = [getattr(puzzle, "id", puzzle) for puzzle in arguments[name]]
    if kind is None:
        file = call(table, verb, arguments)
        for warning in file.get("warnings", ()):
            warnings.warn(warning, stacklevel=3)
        return _decoded(file)
    files = build(kind, _native.call(table, verb, encode(arguments)), drawn)
    vars(files).update({name: _decoded(value) for name, value in vars(files).items()})
    return files


def generate(kind: type[R], game: str, verb: str, given: Fields) -> Iterator[R]:
    """Return the puzzles of a seed. If the seed had to be drawn, each of them reports it."""
    arguments, drawn = _complete(given)
    rows = _native.generate(game, verb, encode(arguments))
    return stream(kind, rows, drawn | kind._remembered(arguments))


def read(kind: type[R], game: str, verb: str, given: Fields) -> Iterator[R]:
    """Return the records of the file that the argument `path` names."""
    arguments, _ = _complete(given)
    path = arguments.pop("path")
    return stream(kind, _native.read(game, verb, path, encode(arguments)))


def stream(kind: type[R], rows: _native.Rows, added: Fields | None = None) -> Iterator[R]:
    """Return native rows as results."""
    return _results(lambda size: rows.take(size, builder(cast(type, kind)), added or {}))


def many(kind: type[R], game: str, verb: str, name: str, given: Fields) -> Iterator[R]:
    """Return a verb's answer to each item of `given[name]`, which is read a page ahead."""
    options, _ = _complete(given)
    inputs = options.pop(name)
    if isinstance(inputs, str | bytes | os.PathLike):
        raise TypeError(f"{verb}_many takes an iterable of puzzles, not one text or a path")
    batch, items, first = _native.Many(game, verb, encode(options), encode), iter(inputs), 0

    def take(size: int) -> _Page:
        nonlocal first
        page = batch.take(items, first, size, builder(cast(type, kind)))
        first += len(page)
        return page

    return _results(take)


def _pages(take: Callable[[int], _Page]) -> Iterator[_Page]:
    size = cores = os.cpu_count() or 1
    while True:
        started = time.monotonic()
        if not (page := take(size)):
            return
        if size < 8 * cores or time.monotonic() - started < _PAGE_SECONDS:
            size = min(2 * size, _LARGEST_PAGE)
        yield page


def _result(answer: Any) -> Any:
    if isinstance(answer, Exception):
        raise answer
    return answer


def _results(take: Callable[[int], _Page]) -> Iterator[Any]:
    def checked(page: _Page) -> Iterable[Any]:
        has_error = any(issubclass(kind, Exception) for kind in set(map(type, page)))
        return map(_result, page) if has_error else page

    # Unlike a generator, a map and a chain go on after one of their items has raised.
    return itertools.chain.from_iterable(map(checked, _pages(take)))

"""The census, which keeps its work in folders."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, cast, overload

import cacumen
from cacumen import _calls, _native
from cacumen._calls import FilePath, Lang
from cacumen._errors import refusal
from cacumen._result import build
from cacumen.rush._results import Count, Entry, Totals

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["enumerate", "merge"]


@overload
def enumerate(
    *,
    dir: None = None,
    count: Literal[False] = False,
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[cacumen.rush.EnumerateOptions]",
) -> Iterator[Entry]: ...
@overload
def enumerate(
    *,
    dir: FilePath,
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[cacumen.rush.EnumerateOptions]",
) -> Totals: ...
@overload
def enumerate(
    *, count: Literal[True], lang: Lang = "en", **options: "Unpack[cacumen.rush.EnumerateOptions]"
) -> Count: ...
def enumerate(
    *,
    dir: FilePath | None = None,
    count: bool = False,
    threads: int | None = None,
    lang: Lang = "en",
    **options: "Unpack[cacumen.rush.EnumerateOptions]",
) -> Iterator[Entry] | Totals | Count:
    """Run the census of boards with 0 to `walls` walls, or one `shard` of it, such as "3/8".

    The work is done before this returns the rows, hardest first. With `dir` it is kept in that
    folder instead, the same call resumes it, and `merge` gives the rows. With `count` it only
    counts the boards that the rules allow.
    """
    if count and (dir is not None or options.get("distances")):
        raise refusal(
            "conflict",
            lang,
            "count cannot be used with dir or distances",
            "count no se puede usar con dir ni con distances",
        )
    given = {"threads": threads, "lang": lang, "options": options}
    request = _calls.encode(_calls.flat(given, cacumen.rush.EnumerateOptions))
    if count:
        return cast(Count, build(Count, _native.count_positions(request)))
    if dir is None:
        return _calls.stream(Entry, _native.enumerate(request))
    return cast(Totals, build(Totals, _native.Folder(dir, request).run()))


def merge(*dirs: FilePath, distances: bool = False, lang: Lang = "en") -> Iterator[Entry]:
    """Join the shards in some folders. It names any that is missing, unfinished or damaged."""
    options = _calls.encode({"distances": distances, "lang": lang})
    return _calls.stream(Entry, _native.merge(dirs, options))


enumerate.__module__ = merge.__module__ = "cacumen.rush"

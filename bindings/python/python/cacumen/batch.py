"""Large Sudoku batches on a Dask cluster: `python -m cacumen.batch --help`, or the functions."""

import argparse
import collections
import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cacumen import _calls, _command, _native, _tasks
from cacumen.sudoku import GenerateOptions, Order, RateOptions, ReadOptions, SolveOptions

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack

__all__ = ["rate", "run", "solve"]

# The status in a line of JSON, or the word that is the whole of a plain line which has no answer.
_STATUS = re.compile(rb'^\{.*?"status":"([a-z]+)"|^(none|multiple|limit|invalid)$')


class _Solving(SolveOptions, ReadOptions):
    """The keywords of `solve`."""


class _Rating(RateOptions, ReadOptions):
    """The keywords of `rate`."""


def run(
    output: _calls.FilePath,
    *,
    n: int,
    seed: _calls.Seed,
    order: Order | None = None,
    exclude: _calls.FilePath | Sequence[_calls.FilePath] = (),
    json: bool = False,
    scheduler: "str | Client | None" = None,
    workers: int | None = None,
    progress: bool = True,
    **options: "Unpack[GenerateOptions]",
) -> None:
    """Write to `output` the bytes that `cacumen sudoku generate` prints, made on a cluster.

    The file grows under another name until it is whole, and the same call resumes it. `exclude`
    names files of puzzles to keep out. `scheduler` and `workers` are as for `census.run`.
    """
    from cacumen import _lines  # Dask is an extra, and slow to import.

    kind = _calls.flat({"options": options}, GenerateOptions)
    asked = {name: it for name, it in sorted(kind.items()) if it is not None}
    asked |= {"json": json, "seed": str(seed)}
    # Bad options are refused before a cluster starts.
    _native.sudoku_lines(_calls.encode(asked), 0, 0)
    if not 0 <= n < 2**64:
        raise ValueError(f"n: {n} is not a number of puzzles")
    lists = [exclude] if isinstance(exclude, str | os.PathLike) else list(exclude)
    sifter = _native.sudoku_sifter(_calls.encode(kind | {"order": order}), n, lists)
    for path in lists:
        _keep_input(path, output)
    for note in sifter.notes if sifter else ():
        print(f"note: {note}", file=sys.stderr)
    request = _calls.encode(asked | {"tagged": sifter is not None})

    def jobs(start: int, size: Callable[[], int]) -> Iterator[tuple[str, int, int]]:
        while (wanted := sifter.left if sifter else n - start) > 0:
            end = start + min(size(), wanted)
            yield request, start, end
            start = end

    work = _lines.Work(
        identity=request, task=_tasks.sudoku_lines, jobs=jobs, total=n, sifter=sifter
    )
    _lines.write(output, work, scheduler, workers, progress=progress)


def solve(
    path: _calls.FilePath,
    output: _calls.FilePath,
    *,
    json: bool = False,
    scheduler: "str | Client | None" = None,
    workers: int | None = None,
    progress: bool = True,
    **options: "Unpack[_Solving]",
) -> dict[str, int]:
    """Write to `output` what `cacumen sudoku solve` prints for the file `path`, as `run` does.

    It returns how many records have each status. A bad one is "invalid", and is described on
    standard error.
    """
    return _answer("solve", **_calls.flat(locals(), _Solving))


def rate(
    path: _calls.FilePath,
    output: _calls.FilePath,
    *,
    json: bool = False,
    scheduler: "str | Client | None" = None,
    workers: int | None = None,
    progress: bool = True,
    **options: "Unpack[_Rating]",
) -> dict[str, int]:
    """Do as `solve`, with what `cacumen sudoku rate` prints."""
    return _answer("rate", **_calls.flat(locals(), _Rating))


def _answer(
    verb: str,
    path: _calls.FilePath,
    output: _calls.FilePath,
    scheduler: "str | Client | None",
    workers: int | None,
    progress: bool,
    **options: Any,
) -> dict[str, int]:
    from cacumen import _lines  # Dask is an extra, and slow to import.

    request, source = _calls.encode(options), Path(path)
    if source.exists() and not source.is_file():
        raise ValueError(f"{path} is not a regular file")
    # Bad options, and a file with no puzzle, are refused before a cluster starts.
    _native.sudoku_records(verb, request, path, 0)
    _keep_input(path, output)

    def jobs(start: int, size: Callable[[], int]) -> Iterator[tuple[str, str, str]]:
        records = _native.sudoku_records(verb, request, path, start)
        while items := records.take_json(size()):
            yield verb, request, f"[{','.join(items)}]"

    given = sorted((name, it) for name, it in options.items() if it)
    identity = f"{verb} {_calls.encode(given)} {_digest(source)}"
    work = _lines.Work(identity=identity, task=_tasks.sudoku_answers, jobs=jobs, source=str(path))
    _lines.write(output, work, scheduler, workers, progress=progress)
    return _statuses(Path(output))


def _keep_input(path: _calls.FilePath, output: _calls.FilePath) -> None:
    if Path(output).exists() and Path(path).samefile(output):
        raise ValueError(f"{output} is the input, which would be lost")


def _digest(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def _statuses(path: Path) -> dict[str, int]:
    """Count the lines of each status, with those that an earlier run wrote."""
    with path.open("rb") as file:
        found = (it[1] or it[2] if it else b"unique" for it in map(_STATUS.match, file))
        return {status.decode(): count for status, count in collections.Counter(found).items()}


def _parser(name: str, verb: str, description: str) -> argparse.ArgumentParser:
    """Return a parser with the flags of every verb."""
    flags = _command.parser(name, verb, f"{description} The same command resumes it.")
    add = flags.add_argument
    add("-o", "--output", metavar="FILE", required=True, help="the file to write")
    add("--json", action="store_true", help="write one JSON object for each puzzle")
    return flags


def _generate_main(arguments: list[str]) -> None:
    flags = _parser(
        "batch", "generate", "Write what `cacumen sudoku generate` prints, on a cluster."
    )
    flags.epilog = "To answer the puzzles of a file, put `solve` or `rate` before the flags."
    add = flags.add_argument
    add("-n", type=int, required=True, help="how many puzzles")
    add("--seed", required=True, help="any text")
    add("--exclude", metavar="FILE", action="append", default=[], help="puzzles to keep out")
    run(**vars(flags.parse_args(arguments)))


def _answer_main(verb: str, arguments: list[str]) -> int:
    flags = _parser(
        f"batch {verb}", verb, f"Write what `cacumen sudoku {verb}` prints, on a cluster."
    )
    flags.add_argument("path", metavar="PUZZLES", help="a file in any format of the command's")
    counts = _answer(verb, progress=True, **vars(flags.parse_args(arguments)))
    print(", ".join(f"{count} {status}" for status, count in counts.items()), file=sys.stderr)
    return 2 if "invalid" in counts else 0 if counts.keys() == {"unique"} else 1


def _main() -> int:
    match sys.argv[1:]:
        case ["solve" | "rate" as verb, *arguments]:
            return _answer_main(verb, arguments)
        case arguments:
            _generate_main(arguments)
            return 0


if __name__ == "__main__":
    _command.finish(_main)

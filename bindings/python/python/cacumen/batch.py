"""Large seeded Sudoku batches on a Dask cluster: `python -m cacumen.batch --help`, or `run`."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from cacumen import _calls, _command, _native, _tasks
from cacumen.sudoku import GenerateOptions

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack

__all__ = ["run"]

# Jobs are sized to take about this long. Their size never changes the bytes.
_JOB_SECONDS = 2.0
_FIRST_JOB = 8
_LARGEST_JOB = 20_000


def run(
    output: _calls.FilePath,
    *,
    n: int,
    seed: _calls.Seed,
    json: bool = False,
    scheduler: "str | Client | None" = None,
    workers: int | None = None,
    progress: bool = True,
    **options: "Unpack[GenerateOptions]",
) -> None:
    """Write to `output` the bytes that `cacumen sudoku generate` prints, made on a cluster.

    The file grows under another name until it is whole, and the same call resumes it. `scheduler`
    and `workers` are as for `census.run`.
    """
    from cacumen import _cluster  # Dask is an extra, and slow to import.

    asked = _calls.flat({"json": json, "options": options}, GenerateOptions) | {"seed": str(seed)}
    request = _calls.encode({name: it for name, it in sorted(asked.items()) if it is not None})
    _native.sudoku_lines(request, 0, 0)  # Bad options are refused before a cluster starts.
    if not 0 <= n < 2**64:
        raise ValueError(f"n: {n} is not a number of puzzles")
    target = Path(output).resolve()
    if target.exists() and not target.is_file():
        raise ValueError(f"{output} is not a regular file")
    digest = hashlib.sha256(f"{_native.__version__} {request}".encode()).hexdigest()[:12]
    partial = target.with_name(f"{target.name}.{digest}.part")
    size = _FIRST_JOB

    def jobs(start: int) -> Iterator[tuple[str, int, int]]:
        while start < n:
            end = min(start + size, n)
            yield request, start, end
            start = end

    with _cluster.connect(scheduler, workers) as client, partial.open("a+b") as file:
        kept = _keep_whole_lines(file, n)
        parts = _cluster.results(client, _tasks.sudoku_lines, jobs(kept), ordered=True)
        with _cluster.bar(kept, n, "puzzle", shown=progress) as bar:
            for (_, start, end), (lines, seconds) in parts:
                file.write(lines)
                file.flush()
                bar.update(end - start)
                fitting = (end - start) * _JOB_SECONDS / max(seconds, 1e-6)
                size = max(1, min(int(fitting), 4 * size, _LARGEST_JOB))
        os.fsync(file.fileno())
    partial.replace(target)


def _keep_whole_lines(file: BinaryIO, most: int) -> int:
    """Cut a file after its last sound line, or after `most`, and return how many it keeps."""
    file.seek(0)
    lines = length = 0
    for line in file:
        # A power cut can leave zeros where the data had not reached the disk.
        if lines == most or not line.endswith(b"\n") or 0 in line:
            break
        lines, length = lines + 1, length + len(line)
    file.seek(length)
    file.truncate()
    return lines


def _main() -> None:
    flags = _command.parser(
        "batch",
        "Write what `cacumen sudoku generate` prints, made on a Dask cluster. "
        "The same command resumes it.",
    )
    add = flags.add_argument
    add("-o", "--output", metavar="FILE", required=True, help="the file to write")
    add("-n", type=int, required=True, help="how many puzzles")
    add("--seed", required=True, help="any text")
    add("--json", action="store_true", help="write one JSON object for each puzzle")
    add("--level", help="easy, medium, hard, master, extreme or any (default: medium)")
    add("--requires", metavar="T", help="the hardest technique needed, such as x-wing")
    add("--symmetry", help="rotate180 (default), rotate90, mirror, flip, diagonal or none")
    add("--size", type=int, help="4, 6, 8, 9 (default), 12 or 16")
    add("--minimal", action="store_true", default=None, help="leave no clue that could go")
    add("--clues", metavar="RANGE", help="the number of clues, such as 26..30")
    add("--effort", metavar="RANGE", help="the effort, as `rate` gives it")
    add("--generator", metavar="N", type=int, help="the version of the generator (default: 1)")
    run(**vars(flags.parse_args()))


if __name__ == "__main__":
    _command.finish(_main)

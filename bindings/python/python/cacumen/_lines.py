"""Writes a file of lines that a cluster's workers make, in order, and resumes it."""

import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from cacumen import _calls, _cluster, _native, _tasks
from cacumen._crew import Crew

if TYPE_CHECKING:
    from distributed import Client

# Jobs are sized to take about this long. Their size never changes the bytes.
_JOB_SECONDS = 2.0
_FIRST_JOB = 8
_LARGEST_JOB = 20_000


@dataclass(frozen=True, kw_only=True)
class Work:
    """What a file is made of.

    `identity`: All that decides its bytes, but for the build of this package.
    `task`: What a worker does with a job.
    `jobs`: Gives the jobs after so many lines. It asks its second argument for the size of each.
    `total`: How many lines there will be, if that is known.
    `source`: The name of the input, for messages.
    `sifter`: Chooses the file's lines, if the workers make more. `total` then counts the chosen.
    """

    identity: str
    task: Callable[..., _tasks.Lines]
    jobs: Callable[[int, Callable[[], int]], Iterator[_cluster.Job]]
    total: int | None = None
    source: str = ""
    sifter: _native.Sifter | None = None


def write(
    output: _calls.FilePath,
    work: Work,
    scheduler: "str | Client | None",
    workers: int | None,
    *,
    progress: bool,
) -> None:
    """Make `output`, which grows under another name until it is whole."""
    target = Path(output).resolve()
    if target.exists() and not target.is_file():
        raise ValueError(f"{output} is not a regular file")
    if not target.parent.is_dir():
        raise FileNotFoundError(f"{output}: there is no folder {target.parent}")
    with _cluster.connect(scheduler, workers) as crew:
        digest = hashlib.sha256(f"{crew.fingerprint} {work.identity}".encode()).hexdigest()[:12]
        partial = target.with_name(f"{target.name}.{digest}.part")
        with partial.open("a+b") as file:
            _grow(file, work, crew, progress=progress)
            os.fsync(file.fileno())
    if not work.sifter:
        partial.replace(target)
        return
    sifted = partial.with_suffix(".sifted")
    with partial.open("rb") as made, sifted.open("wb") as file:
        for start in work.sifter.starts():
            made.seek(start)
            file.write(made.readline())
        file.flush()
        os.fsync(file.fileno())
    sifted.replace(target)
    partial.unlink()


def _grow(file: BinaryIO, work: Work, crew: Crew, *, progress: bool) -> None:
    """Add to a file the lines that it lacks."""
    sifter = work.sifter
    size = _FIRST_JOB
    kept = _keep_whole_lines(file, None if sifter else work.total)
    if sifter:
        file.seek(0)
        for line in file:
            sifter.feed(line)

    def done(made: int) -> int:
        return (work.total or 0) - sifter.left if sifter else made

    parts = _cluster.results(crew, work.task, work.jobs(kept, lambda: size), ordered=True)
    with _cluster.bar(done(kept), work.total, "puzzle", shown=progress) as bar:
        for _, (lines, remarks, seconds) in parts:
            file.write(lines)
            file.flush()
            for label, remark in remarks:
                bar.write(f"{label}: {work.source}: {remark}", sys.stderr)
            if sifter:
                sifter.feed(lines)
            count = lines.count(b"\n")
            kept += count
            bar.update(done(kept) - bar.n)
            if sifter and not sifter.left:
                break
            fitting = count * _JOB_SECONDS / max(seconds, 1e-6)
            size = max(1, min(int(fitting), 4 * size, _LARGEST_JOB))


def _keep_whole_lines(file: BinaryIO, most: int | None) -> int:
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

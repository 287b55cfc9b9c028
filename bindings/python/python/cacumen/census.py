"""The Rush Hour census on a Dask cluster: `python -m cacumen.census --help`, or `run`."""

import sys
from typing import TYPE_CHECKING, cast

from cacumen import _calls, _command, _native, _tasks
from cacumen._result import build
from cacumen.rush import Totals

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["run"]


def run(
    dir: _calls.FilePath,
    *,
    size: int = 6,
    walls: int = 0,
    shard: str = "1/1",
    distances: bool = False,
    scheduler: "str | Client | None" = None,
    workers: int | None = None,
    progress: bool = True,
) -> Totals:
    """Do as `rush.enumerate` with `dir`, on a cluster. Either resumes the other's folder.

    `scheduler` is an address or a client. Without it, `workers` processes are started on
    loopback: one for each core unless given. Only this process touches `dir`.
    """
    from cacumen import _cluster  # Dask is an extra, and slow to import.

    plan = _calls.encode({"size": size, "walls": walls, "shard": shard, "distances": distances})
    manifest = _native.manifest(plan)
    folder = _native.Folder(dir, plan)
    kept, units = folder.progress()
    if kept < units:
        jobs = ((manifest, unit) for unit in iter(folder.next_missing, None))
        folder.claim()
        try:
            with (
                _cluster.connect(scheduler, workers) as crew,
                _cluster.bar(kept, units, "unit", shown=progress) as bar,
            ):
                for (_, unit), result in _cluster.results(crew, _tasks.census_unit, jobs):
                    folder.store(unit, result)
                    bar.update()
        finally:
            folder.release()
    return cast(Totals, build(Totals, folder.run()))


def _main() -> None:
    flags = _command.parser(
        "census",
        "Run the Rush Hour census on a Dask cluster. The same command resumes it, "
        "and `cacumen rush merge DIR` prints it.",
    )
    add = flags.add_argument
    add("--dir", required=True, help="keep finished work in this folder")
    add("--size", metavar="N", type=int, default=6, help="the side, from 4 to 7 (default: 6)")
    add("--walls", metavar="W", type=int, default=0, help="allow from 0 to W walls (default: 0)")
    add("--shard", metavar="I/N", default="1/1", help="do only part I of N, with I from 1")
    add("--distances", action="store_true", help="have merge add the states at each distance")
    totals = run(**vars(flags.parse_args()))
    summary = "{clusters} solvable clusters, {states} states, {puzzles} puzzles"
    print(summary.format_map(totals.to_dict()), file=sys.stderr)


if __name__ == "__main__":
    _command.finish(_main)

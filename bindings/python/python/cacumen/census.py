"""The Rush Hour census on a Dask cluster: `python -m cacumen.census --help`, or `run`."""

import sys
from typing import TYPE_CHECKING, cast

from cacumen import _calls, _command, _native, _tasks
from cacumen._result import build
from cacumen.rush import EnumerateOptions, Totals

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack

__all__ = ["run"]


def run(
    dir: _calls.FilePath,
    *,
    scheduler: "str | Client | None" = None,
    workers: int | None = None,
    progress: bool = True,
    **options: "Unpack[EnumerateOptions]",
) -> Totals:
    """Do as `rush.enumerate` with `dir`, on a cluster. Either resumes the other's folder.

    `scheduler` is an address or a client. Without it, `workers` processes are started on
    loopback: one for each core unless given. Only this process touches `dir`.
    """
    from cacumen import _cluster  # Dask is an extra, and slow to import.

    plan = _calls.encode(_calls.flat({"options": options}, EnumerateOptions))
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
        "enumerate",
        "Run the Rush Hour census on a Dask cluster. The same command resumes it, "
        "and `cacumen rush merge DIR` prints it.",
    )
    flags.add_argument("--dir", required=True, help="keep finished work in this folder")
    totals = run(**vars(flags.parse_args()))
    summary = "{clusters} solvable clusters, {states} states, {puzzles} puzzles"
    print(summary.format_map(totals.to_dict()), file=sys.stderr)


if __name__ == "__main__":
    _command.finish(_main)

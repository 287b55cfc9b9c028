"""Times one shard of the 6×6 census on two native threads, and on two Dask workers.

Run it on a quiet Unix machine, with a release build of `cacumen[dask]` installed. Each side is a
new process, so Dask's time includes starting and stopping its local cluster.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

NATIVE = """
import sys
from cacumen import rush
rush.enumerate(size=6, shard=sys.argv[1], dir=sys.argv[2], threads=2)
"""


def cpu_seconds() -> float:
    """Return the CPU time of every finished child, and of their children."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(name: str, *arguments: str | Path) -> tuple[float, float]:
    """Run Python, then print and return its wall and CPU seconds."""
    load, wall, cpu = os.getloadavg()[0], time.monotonic(), cpu_seconds()
    subprocess.run([sys.executable, *arguments], check=True)
    wall, cpu = time.monotonic() - wall, cpu_seconds() - cpu
    loads = f"load {load:.1f} before, {os.getloadavg()[0]:.1f} after"
    print(f"{name}: {wall:.1f} s wall, {cpu:.1f} s CPU, {loads}", flush=True)
    return wall, cpu


def main() -> None:
    """Print both times and their ratio, once the two folders are known to be equal."""
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--shard", default="1/4", help="the part of the census (default: 1/4)")
    shard = flags.parse_args().shard
    with tempfile.TemporaryDirectory() as scratch:
        one, other = Path(scratch, "native"), Path(scratch, "dask")
        native = measure("two threads", "-c", NATIVE, shard, one)
        census = ["-m", "cacumen.census", "--size", "6", "--shard", shard, "--workers", "2"]
        dask = measure("two workers", *census, "--dir", other)
        files = [{it.name: it.read_bytes() for it in folder.iterdir()} for folder in (one, other)]
    if files[0] != files[1]:
        sys.exit("the two folders differ")
    print(f"ratio: {dask[0] / native[0]:.3f} wall, {dask[1] / native[1]:.3f} CPU")


if __name__ == "__main__":
    main()

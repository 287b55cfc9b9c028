"""Times Python's batches beside the command, which prints the same results as JSON.

Run it on Unix, with a release build of the package installed and one of the command. Each side is
a new process that reads the same file. The times are of the processor, from the best of some runs
in turn, less what Python needs to start and import the package. Memory is the whole process's peak.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import timeit
from pathlib import Path

from cacumen import bulls, sudoku

PRELUDE = """
import collections, sys
from cacumen import bulls, columns, rush, sudoku
path = sys.argv[1]
lines = open(path)
puzzles = map(str.strip, lines)
def drain(results): collections.deque(results, maxlen=0)
"""

# Each input is the output of `generate` with these flags, repeated so many times.
INPUTS = {
    "hard": ("sudoku generate -n 1500 --level hard", 1),
    "minimal": ("sudoku generate -n 2000 --level any --minimal --symmetry none", 50),
    "easy": ("sudoku generate -n 2000 --level easy", 100),
    "boards": ("rush generate -n 100 --level hard --generator 2", 10),
}

# The input, the command's arguments, and Python's line.
ROWS = [
    ("hard", "sudoku steps FILE", "drain(sudoku.steps_many(puzzles))"),
    ("hard", "sudoku steps FILE", "list(sudoku.steps_many(puzzles))"),
    ("hard", "sudoku rate FILE", "drain(sudoku.rate_many(puzzles))"),
    ("hard", "sudoku rate FILE", "columns(sudoku.rate_many(sudoku.read(path)))"),
    ("minimal", "sudoku solve FILE", "drain(sudoku.solve_many(puzzles))"),
    ("easy", "sudoku solve FILE", "drain(sudoku.solve_many(puzzles))"),
    ("easy", "sudoku solve FILE", "drain(sudoku.solve_many(sudoku.read(path)))"),
    ("easy", "sudoku generate -n 3000 --seed 1", "drain(sudoku.generate(n=3000, seed=1))"),
    ("boards", "rush solve FILE", "drain(rush.solve_many(puzzles))"),
    ("boards", "rush analyze FILE", "drain(rush.analyze_many(puzzles))"),
    ("boards", "bulls generate -n 3000 --seed 1", "drain(bulls.generate(n=3000, seed=1))"),
]


def measure(line: list[str]) -> tuple[float, float]:
    """Run a program, and return its seconds of processor time and its peak megabytes."""
    process = subprocess.Popen(line, stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"{line} failed")
    unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6


def compare(command: str, folder: Path, runs: int) -> None:
    """Print a line for each row."""
    for name, (flags, copies) in INPUTS.items():
        made = subprocess.check_output([command, *flags.split(), "--seed", "1"])
        with (folder / name).open("wb") as file:
            file.writelines([made] * copies)
    print("input    command   Python  ratio   memory")
    for name, arguments, program in ROWS:
        path = str(folder / name)
        sides = [
            [command, *(path if it == "FILE" else it for it in arguments.split()), "--json"],
            [sys.executable, "-c", PRELUDE, path],
            [sys.executable, "-c", PRELUDE + program, path],
        ]
        turns = [[measure(side) for side in sides] for _ in range(runs)]
        (theirs, _), (start, _), (whole, peak) = map(min, zip(*turns, strict=True))
        ours = whole - start
        times = f"{theirs:6.2f} s {ours:6.2f} s {ours / theirs:6.2f}"
        print(f"{name:8}{times} {peak:5.0f} MB  {program}", flush=True)
    print(f"Python starts and imports the package in {start:.2f} s")


def time_single_calls() -> None:
    """Print the time of two quick calls."""
    puzzle = next(sudoku.generate(seed=1, level="easy")).puzzle
    for name, call in [
        ("bulls.score", lambda: bulls.score("1234", "1325")),
        ("sudoku.solve", lambda: sudoku.solve(puzzle)),
    ]:
        seconds = min(timeit.repeat(call, number=200, repeat=50)) / 200
        print(f"one {name}: {seconds * 1e6:.1f} µs")


def main() -> None:
    """Print the table, and then the single calls."""
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("command", help="the path of the `cacumen` command")
    flags.add_argument("--runs", type=int, default=3, help="the runs of each side (default: 3)")
    asked = flags.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        compare(asked.command, Path(scratch), asked.runs)
    time_single_calls()


if __name__ == "__main__":
    main()

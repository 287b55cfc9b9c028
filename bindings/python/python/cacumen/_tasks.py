"""The jobs that workers run. They are sent by name, so they cannot live in a `__main__`."""

import time

from cacumen import _native


def census_unit(manifest: bytes, unit: int) -> bytes:
    """Return the result of one unit of a census."""
    return _native.run_unit(manifest, unit)


def sudoku_lines(options: str, start: int, end: int) -> tuple[bytes, float]:
    """Return the lines of part of a batch, and the seconds that they took."""
    started = time.perf_counter()
    return _native.sudoku_lines(options, start, end), time.perf_counter() - started

"""Labelled tiles, as the scanner would cut them from pictures."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from camera import develop, photograph, shaken, soften
from cell import Cell
from glyphs import Glyphs

# The size of a digit, in cells, in the close look that `src/cells.rs` takes at it.
CLOSE = 0.72


@dataclass
class Mix:
    """The shares of blanks among cells, of handwriting among digits, and of close-ups in that."""

    blank: float
    written: float
    close: float


@dataclass
class Sample:
    pixels: NDArray[np.uint8]
    digit: int  # 0 if there is none: pencil marks are not digits.
    is_written: bool
    is_turned: bool
    is_caged: bool
    box: tuple[float, float, float]  # The digit's x and y, and the logarithm of its size.
    mnist: int  # In a close look at one of MNIST's digits its number, and else -1.


def _place(is_written: bool, is_close: bool, rng: Random) -> tuple[float, float, float]:
    """A digit's x, y and size."""
    if is_close:
        return rng.gauss(0, 0.02), rng.gauss(0, 0.02), CLOSE * rng.uniform(0.88, 1.12)
    if is_written:
        return rng.gauss(0, 0.09), rng.gauss(0, 0.08), rng.triangular(0.26, 1.05, 0.42)
    return rng.gauss(0, 0.025), rng.gauss(0, 0.04), rng.triangular(0.33, 0.86, 0.56)


def sample(glyphs: Glyphs, mix: Mix, rng: Random) -> Sample:
    cell = Cell(glyphs, rng)
    digit = 0 if rng.random() < mix.blank else rng.randint(1, 9)
    is_written = digit > 0 and rng.random() < mix.written
    is_app = not is_written and rng.random() < 0.35
    # The later stages dwell on handwriting that is as clear as most photos have it.
    palest = 0.55 if glyphs.is_refining and rng.random() < 0.7 else 0.75
    is_close = digit > 0 and rng.random() < (mix.close if is_written else 0.25)
    is_caged = not is_close and rng.random() < 0.05
    ink = rng.uniform(0, 0.55)
    tone = min(max(ink + rng.gauss(0, 0.15), 0), 0.65)
    if not is_close and rng.random() < (0.6 if is_app else 0.12):
        cell.shade()
        tone *= 0.65
    cell.rule(ink, rng.uniform(1, 1.8) if is_close else 1)
    if is_caged:
        cell.cage(ink)
    elif is_app and rng.random() < 0.3:
        tone = cell.select(ink)
    if not is_app:
        cell.blemish(ink)
    if digit == 0 and is_app and rng.random() < 0.8:
        cell.printed_marks(tone)
    if digit == 0 and not is_app and rng.random() < 0.45:
        cell.written_marks(rng.uniform(0, 0.7), rng.choice([2, 4]))

    x, y, size = _place(is_written, is_close, rng)
    if is_written and size > 0.5 and rng.random() < 0.06:
        cell.written_marks(rng.uniform(0.3, 0.8), 2)
    if digit and not is_written:
        cell.lay(cell.glyph(glyphs.face(rng)[digit], x, y, size), tone)
    # Print is legible under a blur that would wipe out a pen's line or a cage.
    most_blur = 1.3 if is_app or is_caged else 1 + 4.6 * size
    cell.page = soften(cell.page, rng.uniform(0, most_blur) * rng.choice([0.4, 1]), rng)
    if not is_app and rng.random() < 0.12:
        cell.page = shaken(cell.page, 11 * size, rng)
    number = -1
    if is_written:
        strokes, number = glyphs.by_hand(digit, rng)
        cell.lay(cell.glyph(strokes, x, y, size, 0.075), rng.triangular(0, palest, 0.1))
        cell.page = soften(cell.page, rng.triangular(0, 3.2, 0.6) * size, rng)

    is_turned = digit > 0 and not is_close and rng.random() < 0.09
    page = np.rot90(cell.page, rng.randint(1, 3)).copy() if is_turned else cell.page
    if not is_app or rng.random() < 0.3:
        page = photograph(page, rng)
    box = (x, y, math.log(size / CLOSE))
    mnist = number if is_close else -1
    return Sample(develop(page, rng), digit, is_written, is_turned, is_caged, box, mnist)

"""What a lens, the light, a sensor and JPEG do to a cell."""

from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from strokes import Ink

# The side of the network's input, as in `src/tiles.rs`.
TILE = 40


def soften(page: Ink, sigma: float, rng: Random | None = None) -> Ink:
    """A blur. With `rng` it may be longer one way, as a shaking hand makes it."""
    if sigma < 0.3:
        return page
    stretch = rng.uniform(0.75, 1.3) if rng else 1
    blurred = cv2.GaussianBlur(page, (0, 0), sigma * stretch, sigmaY=sigma / stretch)
    return np.asarray(blurred, np.float32)


def shaken(page: Ink, furthest: float, rng: Random) -> Ink:
    """The page smeared in one direction, by a hand that moved."""
    path = np.zeros((15, 15), np.float32)
    x, y = (round(rng.uniform(-furthest, furthest) / 2) for _ in range(2))
    cv2.line(path, (7 - x, 7 - y), (7 + x, 7 + y), (1,))
    return np.asarray(cv2.filter2D(page, -1, path / path.sum()), np.float32)


def _clouds(side: int, coarseness: int, rng: Random) -> Ink:
    noise = np.random.default_rng(rng.getrandbits(32)).standard_normal(
        (coarseness, coarseness), np.float32
    )
    return np.asarray(cv2.resize(noise, (side, side), interpolation=cv2.INTER_CUBIC), np.float32)


def photograph(page: Ink, rng: Random) -> Ink:
    """The cell a little out of place, in uneven light, with grain."""
    side = len(page)
    centre = (side / 2, side / 2)
    warp = cv2.getRotationMatrix2D(centre, rng.gauss(0, 1.5), rng.uniform(0.98, 1.02))
    warp[:, 2] += [rng.gauss(0, 0.6), rng.gauss(0, 0.6)]
    moved = cv2.warpAffine(page, warp, (side, side), borderMode=cv2.BORDER_REPLICATE)
    light = 1 + _clouds(side, rng.randint(2, 5), rng) * rng.triangular(0, 0.07, 0)
    if rng.random() < 0.06:
        light *= 1 + np.tanh(_clouds(side, 2, rng) * 6) * rng.uniform(0.05, 0.25)
    grain = _clouds(side, rng.randint(14, side), rng) * rng.triangular(0, 0.04, 0.005)
    lit = np.asarray(moved * light + grain, np.float32)
    if rng.random() < 0.3:
        lit += (lit - soften(lit, 2.5)) * rng.uniform(0.3, 1.2)
    return lit


def develop(page: Ink, rng: Random) -> NDArray[np.uint8]:
    """The tile that is cut from a picture of some exposure, resolution and quality."""
    white = rng.uniform(70, 235)
    black = white * rng.triangular(0, 0.6, 0)
    side = rng.choice([rng.randint(20, 40), rng.randint(36, 64), 64])
    small = cv2.resize(page, (side, side), interpolation=cv2.INTER_AREA)
    pixels = np.clip(black + small * (white - black), 0, 255).astype(np.uint8)
    if rng.random() < 0.5:
        _, file = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(40, 92)])
        pixels = np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE), np.uint8)
    method = cv2.INTER_AREA if side > TILE else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(pixels, (TILE, TILE), interpolation=method), np.uint8)

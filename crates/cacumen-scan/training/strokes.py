"""Digits as pen strokes, in the forms that MNIST lacks: a 1 with a flag, a 7 with a bar."""

from random import Random
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Ink: TypeAlias = NDArray[np.float32]

# Each pair of figures is a point: x to the right and y downwards, from 0 to 9.
# A comma ends a smooth curve. The next one starts where it is written, joined or not.
FORMS = {
    1: ["50 59", "14 60, 60 69", "32 60, 60 59", "06 43 60, 60 69", "22 50, 50 59, 29 89",
        "23 42 60, 60 55 59", "15 70, 70 49"],
    2: ["12 30 70 73 46 19, 19 99", "22 40 71 65 28 08 16 47 69 98", "11 50 72 19, 19 48 88",
        "10 70, 70 19, 19 99", "33 21 50 72 46 19, 19 38 69 98", "12 50 63 38 19 17 48 99"],
    3: ["11 50 72 34, 34 75 87 59 18", "10 80, 80 34, 34 74 87 59 18", "20 60 62 34, 34 76 58 19",
        "12 30 61 53 34, 34 64 86 69 29 17", "21 60 71 44, 44 65 67 39 07"],
    4: ["60 06, 06 96, 60 69", "20 15, 15 85, 70 69", "40 06, 06 96, 63 69", "10 14 35 74, 70 79",
        "50 24 16 46 95, 64 59", "30 05, 05 84, 71 59", "10 04, 04 74, 70 79"],
    5: ["20 80, 20 14, 14 53 86 69 18", "30 90, 30 24, 24 64 77 49 18", "80 30 23 65 77 49 18",
        "31 90, 20 24, 24 54 76 58 19", "20 80, 20 24, 24 75 78 39 17"],
    6: ["70 32 16 39 78 75 45 17", "60 23 17 49 77 65 36 38", "81 50 22 16 39 78 85 54 16",
        "40 14 18 49 87 75 46 49", "60 25 28 59 77 55 26"],
    7: ["10 80, 80 39", "10 80, 80 39, 25 85", "12 10, 10 80, 80 49", "01 40 70, 70 64 49, 25 94",
        "12 10, 10 80, 80 49, 35 85", "10 31 80, 80 54 49, 15 85", "10 70, 70 69, 35 95"],
    8: ["71 40 21 33 66 78 49 18 26 63 71", "40 21 23 44 63 71 40, 44 16 28 59 77 65 44",
        "70 30 22 55 68 39 17 44 81", "61 40 12 44 77 59 28 36 73 80",
        "60 31 43 66 49 18 35 62 60"],
    9: ["71 40 12 24 54 71, 70 79", "71 40 12 24 54 71, 71 76 59 18", "70 30 12 34 72, 72 49",
        "72 50 21 13 45 73, 70 75 68 39 17", "81 50 22 34 63 81, 81 67 39 08",
        "61 30 12 34 62, 61 67 79 98"],
}  # fmt: skip

# Hastier forms, which only the later stages of training draw.
HASTY_FORMS = {
    1: ["04 33 80, 80 74 59", "05 43 70, 70 65 69", "03 42 70, 70 49", "16 80, 80 69"],
    2: ["21 50 62 37 19, 19 58 97", "11 40 52 18 49 98"],
    3: ["20 61 43, 43 75 58 09", "21 60 72 44 76 68 29"],
    4: ["50 24 16, 16 45 74, 74 68 69", "40 15, 15 55 73, 73 59", "60 33 16 55 85, 73 68 69"],
    5: ["90 41 34 66 58 19", "40 24, 24 55 57 19, 41 90"],
    6: ["70 33 17 38 66 55 27", "50 15 28 68 86 55 38"],
    7: ["11 60, 60 54 49, 16 95", "13 41 60, 60 49, 06 46 96"],
    8: ["80 41 33 56 48 19 17 53 91", "50 21 44 67 49 27 53 70 40"],
    9: ["71 50 22 24 53 71, 71 85 68 29 07", "81 51 23 35 64 81, 81 86 59 18",
        "60 31 23 43 61, 61 75 58 19", "72 40 12 25 64 72, 72 87 59 19 08"],
}  # fmt: skip

SIDE = 64


def _smooth(points: Ink) -> Ink:
    """The Catmull-Rom curve through some points."""
    ends = np.vstack([points[0], points, points[-1]])
    t = np.linspace(0, 1, 6)[:, None, None]
    a, b, c, d = ends[:-3], ends[1:-2], ends[2:-1], ends[3:]
    bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
    curve: Ink = (b + ((c - a) * t + bend) / 2).transpose(1, 0, 2).reshape(-1, 2)
    return curve


def written(digit: int, rng: Random, is_hasty: bool) -> Ink:
    """One of a digit's forms, in an unsteady hand."""
    canvas = np.zeros((SIDE, SIDE), np.uint8)
    shake = rng.uniform(0.15, 0.5)
    width = rng.uniform(2.6, 4.8)
    waist = rng.uniform(0.8, 1.25)
    pen = rng.choice([1, 2, 2, 3, 3, 4, 5])
    moved: dict[str, tuple[float, float]] = {}
    for curve in rng.choice((HASTY_FORMS if is_hasty else FORMS)[digit]).split(","):
        for point in curve.split():
            x = 32 + (int(point[0]) - 4.5 + rng.gauss(0, shake)) * width
            y = 9 + (9 * (int(point[1]) / 9) ** waist + rng.gauss(0, shake)) * 5
            moved.setdefault(point, (x, y))
        points = np.array([moved[point] for point in curve.split()], np.float32)
        path = (_smooth(points) * 8).astype(np.int32)
        cv2.polylines(canvas, [path], False, (255,), pen, cv2.LINE_AA, 3)
    return canvas.astype(np.float32) / 255

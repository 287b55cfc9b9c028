"""The shapes of digits: from fonts, from MNIST and from pen strokes. Ink is 1 and paper 0."""

import gzip
from collections import deque
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from strokes import Ink, written

HERE = Path(__file__).parent


def trimmed(ink: Ink) -> Ink:
    x, y, width, height = cv2.boundingRect((ink > 0.2).astype(np.uint8))
    return ink[max(y - 1, 0) : y + height + 1, max(x - 1, 0) : x + width + 1]


def _face(path: Path) -> list[Ink]:
    font = ImageFont.truetype(path, 56)
    digits = []
    for digit in "0123456789":
        page = Image.new("L", (110, 130))
        ImageDraw.Draw(page).text((20, 10), digit, 255, font)
        digits.append(trimmed(np.asarray(page, np.float32) / 255))
    return digits


def _families(fonts: Path, names: str) -> list[list[list[Ink]]]:
    """For each family of a list, the ten digits in each of its weights."""
    return [
        [_face(path) for path in sorted(fonts.glob(f"{name}/files/*-latin-[2-9]00-normal.woff"))]
        for name in (HERE / names).read_text().split()
    ]


class Glyphs:
    """`mnist` is the start of the names of two IDX files, such as `mnist/train`."""

    def __init__(self, fonts: Path, mnist: str, is_refining: bool = False) -> None:
        self.is_refining = is_refining
        self.print_fonts = _families(fonts, "print-fonts.txt")
        self.hand_fonts = _families(fonts, "hand-fonts.txt")
        with gzip.open(f"{mnist}-images-idx3-ubyte.gz") as file:
            images = np.frombuffer(file.read(), np.uint8, offset=16).reshape(-1, 28, 28)
        with gzip.open(f"{mnist}-labels-idx1-ubyte.gz") as file:
            labels = np.frombuffer(file.read(), np.uint8, offset=8)
        self.mnist = [images[labels == digit] for digit in range(10)]
        # For each digit, those of its MNIST images that were lately misread, and are drawn more.
        self.misread: list[deque[int]] = [deque(maxlen=500) for _ in range(10)]

    def face(self, rng: Random) -> list[Ink]:
        return rng.choice(rng.choice(self.print_fonts))

    def by_hand(self, digit: int, rng: Random) -> tuple[Ink, int]:
        """A written digit, and its number among MNIST's, or -1."""
        source = rng.random()
        if source < 0.06:
            return rng.choice(rng.choice(self.hand_fonts))[digit], -1
        if source < 0.22:
            return trimmed(written(digit, rng, self.is_refining and source < 0.13)), -1
        number = rng.randrange(len(self.mnist[digit]))
        if len(self.misread[digit]) > 200 and rng.random() < 0.25:
            number = rng.choice(self.misread[digit])
        image = self.mnist[digit][number]
        large = cv2.resize(image, (56, 56), interpolation=cv2.INTER_CUBIC)
        if source < 0.37:
            # A ballpoint or a pencil is far thinner than MNIST's strokes.
            line = cv2.ximgproc.thinning((large > 110).astype(np.uint8) * 255)
            large = cv2.dilate(line, np.ones((rng.choice([2, 2, 3]),) * 2, np.uint8))
        elif source < 0.65:
            # A felt pen leaves no grey.
            large = cv2.resize((image > rng.uniform(10, 140)).astype(np.uint8) * 255, (56, 56))
        return trimmed(large.astype(np.float32) / 255), number

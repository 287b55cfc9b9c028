"""What a cell of a newspaper, a book or an app may have drawn in it."""

from random import Random

import cv2
import numpy as np

from camera import soften
from glyphs import Glyphs
from strokes import Ink

# A tile is drawn at this side, and shows 1.15 cells, as in `src/tiles.rs`.
CANVAS = 64
CELL = CANVAS / 1.15


class Cell:
    """A cell being drawn. Places and lengths are in cells, from its centre."""

    def __init__(self, glyphs: Glyphs, rng: Random) -> None:
        self.glyphs = glyphs
        self.rng = rng
        self.page = np.ones((CANVAS, CANVAS), np.float32)

    def lay(self, cover: Ink, tone: float) -> None:
        self.page += cover * (tone - self.page)

    def glyph(self, ink: Ink, x: float, y: float, height: float, looseness: float = 0) -> Ink:
        """A glyph in its place, leaning and stretched as much as it is loose."""
        rng = self.rng
        scale = height * CELL / max(ink.shape[0], ink.shape[1] * 0.9)
        if scale < 0.7:
            ink = soften(ink, 0.4 / scale)
        wide = scale * rng.uniform(0.85 - looseness, 1.12 + looseness)
        lean = rng.gauss(-0.4 * looseness, 0.02 + looseness)
        tilt = rng.gauss(0, 0.02 + looseness / 2)
        linear = np.array([[wide, lean * scale], [tilt * wide, scale]])
        centre = np.array([x, y]) * CELL + (CANVAS - 1) / 2
        shift = centre - linear @ (np.array(ink.shape[::-1]) - 1) / 2
        placed = cv2.warpAffine(ink, np.column_stack([linear, shift]), (CANVAS, CANVAS))
        return np.asarray(placed, np.float32)

    def band(self, start: float, end: float) -> Ink:
        """How much of each row or column lies between two places."""
        edges = np.arange(CANVAS, dtype=np.float32) - CANVAS / 2
        return np.clip(np.minimum(edges + 1, end * CELL) - np.maximum(edges, start * CELL), 0, 1)

    def stripe(self, side: int, start: float, end: float) -> Ink:
        """A stripe along one of the four sides."""
        cover = self.band(start, end) if side < 2 else self.band(-end, -start)
        return cover[:, None] if side % 2 else cover[None, :]

    def shade(self) -> None:
        """Highlights and tints, of this cell and of its neighbours."""
        rng = self.rng
        for side in range(4):
            if rng.random() < 0.4:
                self.lay(self.stripe(side, 0.5, 1), rng.uniform(0.6, 1))
        if rng.random() < 0.6:
            inside = self.band(-0.5, 0.5)
            self.lay(np.outer(inside, inside), rng.uniform(0.55, 0.97))

    def rule(self, ink: float, zoom: float) -> None:
        """The grid's lines, and what lies beyond its border."""
        rng = self.rng
        thin = rng.uniform(0.005, 0.028)
        thin_tone = rng.choice([ink, rng.uniform(ink, 0.92), rng.uniform(ink, 0.92), 1.1])
        for side in range(4):
            place = max(0.5 * zoom + rng.gauss(0, 0.025 + 0.15 * (zoom - 1)), 0.38)
            kind = rng.random()
            if kind < 0.04:
                self.lay(self.stripe(side, place - 0.03, 1), rng.uniform(0, 0.8))
            elif kind < 0.35:
                thick = thin + rng.uniform(0.005, 0.045)
                self.lay(self.stripe(side, place - thick, place + thick), ink * rng.random())
            elif kind < 0.97:
                self.lay(self.stripe(side, place - thin, place + thin), thin_tone)

    def select(self, ink: float) -> float:
        """An app's disc, ring or frame. Gives the tone of a digit on it."""
        rng = self.rng
        cover = np.zeros((CANVAS, CANVAS), np.uint8)
        reach = int(rng.uniform(0.4, 0.49) * CELL)
        pen = rng.choice([-1, -1, 1, 2, 4])
        if rng.random() < 0.5:
            cv2.circle(cover, (32, 32), reach, (255,), pen, cv2.LINE_AA)
        else:
            cv2.rectangle(cover, (31 - reach,) * 2, (32 + reach,) * 2, (255,), pen)
        is_dark = pen < 0 and rng.random() < 0.6
        tone = rng.uniform(0.1, 0.65) if is_dark or pen > 0 else rng.uniform(0.7, 0.92)
        self.lay(cover.astype(np.float32) / 255, tone)
        return 1.0 if is_dark else ink / 2

    def cage(self, ink: float) -> None:
        """A killer's dashed outline, and perhaps its sum."""
        rng = self.rng
        inset = rng.uniform(0.36, 0.44)
        period = rng.uniform(4, 11)
        sides = rng.sample(range(4), rng.choice([2, 3, 3]))
        for side in sides:
            first = -inset if (3 if side % 2 == 0 else 2) in sides else -0.6
            last = inset if (1 if side % 2 == 0 else 0) in sides else 0.6
            dashes = (np.arange(CANVAS) / period + rng.random()) % 1 < 0.58
            along = self.band(first, last) * dashes
            across = self.stripe(side, inset - 0.012, inset + rng.uniform(0.005, 0.015))
            self.lay(across * (along[None, :] if side % 2 else along[:, None]), ink)
        if rng.random() < 0.5:
            face = self.glyphs.face(rng)
            self.lay(np.outer(self.band(-0.46, -0.22), self.band(-0.46, -0.16)), 1)
            for place in range(rng.choice([1, 2])):
                self.lay(self.glyph(rng.choice(face), -0.37 + place * 0.14, -0.34, 0.19), ink)

    def printed_marks(self, tone: float) -> None:
        rng = self.rng
        face = self.glyphs.face(rng)
        height = rng.uniform(0.14, 0.27)
        digits = sorted(rng.sample(range(1, 10), rng.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9])))
        pitch = rng.uniform(0.26, 0.33)
        places = [((d - 1) % 3 * pitch - pitch, (d - 1) // 3 * pitch - pitch) for d in digits]
        if rng.random() < 0.3 and len(digits) < 6:
            y = rng.choice([0, 0, -0.3, 0.3])
            step = min(height * 0.8, 0.85 / len(digits))
            places = [((i - (len(digits) - 1) / 2) * step, y) for i in range(len(digits))]
        for digit, (x, y) in zip(digits, places, strict=True):
            if rng.random() < 0.05:
                patch = np.outer(self.band(y - 0.15, y + 0.15), self.band(x - 0.15, x + 0.15))
                self.lay(patch, rng.uniform(0.4, 0.85))
            self.lay(self.glyph(face[digit], x, y, height), tone)

    def written_marks(self, tone: float, most: int) -> None:
        rng = self.rng
        spots = [(-1, -1), (1, -1), (0, -1), (-1, 1), (1, 1), (0, 1), (-1, 0), (1, 0)]
        height = rng.triangular(0.17, 0.42, 0.26)
        for x, y in rng.sample(spots[: rng.choice([5, 8])], rng.randint(1, most)):
            ink, _ = self.glyphs.by_hand(rng.randint(1, 9), rng)
            reach = rng.uniform(0.22 if x and y else 0.28, 0.35)
            self.lay(self.glyph(ink, x * reach, y * reach, height, 0.1), tone)

    def blemish(self, ink: float) -> None:
        """The back of the page or a rubbed-out digit, a neighbour's tail, a crease and specks."""
        rng = self.rng
        if rng.random() < 0.25:
            ghost = rng.choice(self.glyphs.face(rng))[:, :: rng.choice([-1, -1, 1])].copy()
            cover = self.glyph(ghost, rng.gauss(0, 0.25), rng.gauss(0, 0.25), rng.uniform(0.3, 0.9))
            self.page *= 1 - soften(cover, rng.uniform(1, 2.5)) * rng.uniform(0, 0.14) * (1 - ink)
        if rng.random() < 0.12:
            x, y = rng.choice([(0, -1), (0, -1), (0, 1), (-1, 0), (1, 0)])
            tail, _ = self.glyphs.by_hand(rng.randint(1, 9), rng)
            self.lay(self.glyph(tail, x * 0.72, y * 0.78, rng.uniform(0.6, 0.9), 0.1), ink)
        if rng.random() < 0.06:
            crease = np.zeros((CANVAS, CANVAS), np.float32)
            cv2.line(crease, (-9, rng.randint(0, 64)), (73, rng.randint(0, 64)), (1,), 2)
            crease = soften(crease.T.copy() if rng.random() < 0.5 else crease, 1.5)
            self.page *= 1 + crease * rng.uniform(-0.3, 0.15)
        if rng.random() < 0.1:
            spot = (rng.randrange(CANVAS), rng.randrange(CANVAS))
            cv2.circle(self.page, spot, rng.randint(1, 2), (rng.random(),), -1)

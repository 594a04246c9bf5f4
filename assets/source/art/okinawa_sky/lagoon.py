"""Shuri Castle on its hill, and the low islands beyond the reef."""

import numpy as np
from PIL import Image

from pipeline.painting import Array, Canvas, colour, mix, noise, path, place, ramp, smoothstep

HAZE = "#b8f4ec"
HILL_WIDTH, HILL_HEIGHT = 760, 300
ISLES_WIDTH, ISLES_HEIGHT = 1500, 70
ROOF = path("M-1.06 -.2 Q-.8 -.2 -.66 -1 L.66 -1 Q.8 -.2 1.06 -.2 L.97 0 L-.97 0")
GABLE = path("M-34 0 C-16 0 -16 -17 0 -17 C16 -17 16 0 34 0")


def _hazed(pigment: Array, height: Array) -> Array:
    return mix(pigment, colour(HAZE), smoothstep(50, 0, height) ** 1.5)


def _box(canvas: Canvas, x: float, foot: float, half: float, tall: float) -> Array:
    return canvas.within(abs(canvas.x - x), half) * canvas.within(
        abs(canvas.y - foot + tall / 2), tall / 2
    )


def _storey(canvas: Canvas, x: float, foot: float, half: float, wall: float, rise: float) -> None:
    """A vermilion wall of pillars and shutters under a tiled roof."""
    eave = foot - wall
    walls = _box(canvas, x, foot, half * 0.84, wall)
    canvas.paint(walls, ramp(canvas.y - eave, {2: "#781c30", 7: "#e03424"}))
    bays = abs((canvas.x - x + 5.5) % 11 - 5.5) < 3
    canvas.paint(bays * _box(canvas, x, foot - 3, half * 0.8, wall * 0.5), "#8c2030")
    outline = place(ROOF, x, eave, (half, rise))
    roof = canvas.fill(outline)
    canvas.paint(roof, ramp(canvas.x - x, {-half: "#ff9858", half: "#e05838"}))
    fan = (canvas.x - x) / (1 - 0.3 * (eave - canvas.y).clip(0, rise) / rise)
    canvas.paint(roof * (fan % 5 < 1.3) * 0.6, "#ffe0c0")
    canvas.paint(canvas.stroke(outline[:-48], 2.4), "#fff4e0")


def _trees(canvas: Canvas, spots: Array, seed: int) -> None:
    random = np.random.RandomState(seed)
    crowns = np.repeat(spots, 5, axis=0) + random.normal(0, (7, 3), (len(spots) * 5, 2))
    circles = np.column_stack([crowns, random.uniform(4, 8, len(crowns))])
    height = HILL_HEIGHT - canvas.y
    for tone, size, lift in (("#187868", 1, 0), ("#30a060", 0.78, 1.6), ("#80cc60", 0.42, 3.4)):
        lit = circles * (1, 1, size) - (lift * 0.6, lift, 0)
        canvas.paint(canvas.dots(lit), _hazed(colour(tone), height))


def _rampart(canvas: Canvas, half: float, top: float, tall: float) -> None:
    """A limestone wall that curves in waves and lifts at its corners."""
    x, height = canvas.x - HILL_WIDTH / 2, HILL_HEIGHT - canvas.y
    below = top + 9 * (abs(x) / half) ** 8 + 3 * np.cos(x / 26) - height
    wall = canvas.within(-below, 0) * (below < tall) * canvas.within(abs(x) - below * 0.3, half)
    stone = ramp(np.sin(x / 26) + 0.3 * noise(x / 7, below / 4, 2), {-1: "#a8b0b8", 1: "#f4ecd4"})
    joints = (below % 5 < 0.7) | ((x + below // 5 * 4) % 9 < 0.7)
    canvas.paint(wall, _hazed(stone * (1 - 0.14 * joints[..., None]), height))
    canvas.paint(wall * (below < 2.2), "#fffcec")


def shuri(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, HILL_WIDTH, fineness=2)
    middle, height = HILL_WIDTH / 2, HILL_HEIGHT - canvas.y

    def crest(x: Array) -> Array:
        return 160 * np.exp(-(abs((x - middle) / 280) ** 4)) - 18

    canvas.paint(canvas.within(height - crest(canvas.x), 0), _hazed(colour("#208868"), height))
    across = np.linspace(40, HILL_WIDTH - 40, 64)
    _trees(canvas, np.column_stack([across, HILL_HEIGHT - crest(across)]), 1)
    for side in (-1, 1):
        _storey(canvas, middle + side * 122, 144, 50, 22, 19)
    _storey(canvas, middle, 140, 108, 36, 17)
    _storey(canvas, middle, 89, 86, 20, 32)
    for side in (-1, 1):
        dragon = place(path("M0 0 C7 -4 6 -12 -2 -11"), middle + side * 55, 37, (side, 1))
        canvas.paint(canvas.stroke(dragon, (6, 5, 3)), "#ffd040")
    porch = place(GABLE, middle, 103, 1.25)
    canvas.paint(_box(canvas, middle, 140, 30, 38) + canvas.fill(porch), "#f03c24")
    for bay in (-19, 0, 19):
        canvas.paint(_box(canvas, middle + bay, 140, 6.5, 29), "#581828")
    canvas.paint(canvas.stroke(porch, 7), "#fff4e0")
    canvas.paint(canvas.stroke(porch + (0, 4), 3) + canvas.dots([middle, 96, 4.5]), "#ffd040")
    _rampart(canvas, 176, 158, 36)
    _trees(canvas, np.column_stack([across[12:-12], 184 + 5 * np.sin(across[12:-12])]), 2)
    _rampart(canvas, 236, 106, 34)
    canvas.paint(
        _box(canvas, middle - 70, 226, 8, 18) + canvas.dots([middle - 70, 208, 8]), "#405068"
    )
    _storey(canvas, middle - 70, 195, 30, 13, 13)
    for row, level in enumerate((68, 48, 28)):
        tops = np.minimum(crest(across) - 10, level + 6 * np.sin(across / 30 + row))
        _trees(canvas, np.column_stack([across, HILL_HEIGHT - tops]), 3 + row)
    return canvas.image()


def isles(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, ISLES_WIDTH, fineness=2)
    x, height = canvas.x, ISLES_HEIGHT - canvas.y
    for at, wide, top in (
        (200, 150, 34),
        (330, 70, 22),
        (800, 110, 20),
        (1180, 190, 18),
        (1200, 24, 44),
    ):
        crest = 18 + top * (1.15 * np.exp(-(((x - at) / wide) ** 2)) - 0.15)
        crest += 1.6 * noise(x / 7, x * 0, at)
        tone = ramp(
            (x - at) / wide + 0.5 * noise(x / 14, height / 8, 1), {-0.4: "#68c8a8", 0.4: "#3898b0"}
        )
        canvas.paint(canvas.within(height - crest, 0), tone)
    sea = ramp(height, {0: HAZE, 7: "#60e0e0", 14: "#28a8e0", 22: "#1870d0"})
    canvas.paint(canvas.within(height, 22), sea)
    surf = 1.1 * np.sin(x * 2 * np.pi / 125) + 0.7 * np.sin(x * 2 * np.pi / 37.5)
    canvas.paint(canvas.within(abs(height - 11) - surf * 0.6, 0.2), "#ffffff")
    return canvas.image()

"""The sky as a gold-leaf screen: squares of leaf, a red sun, bands of cloud, and Fuji's tip."""

import numpy as np
from PIL import Image

from pipeline.painting import Array, Canvas, mix, noise, path, ramp, smoothstep

HAZE = "#ffeebc"


def sun(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 100, fineness=2)
    radius = np.hypot(canvas.x - 50, canvas.y - 50)
    for reach in (28, 36, 47):
        canvas.paint(0.22 * canvas.within(radius, reach), "#fff8d0")
    canvas.paint(canvas.within(radius, 23), "#fff4c0")
    canvas.paint(canvas.within(radius, 22), ramp(canvas.y, {28: "#e03018", 72: "#ff7830"}))
    return canvas.image()


def _scalloped(canvas: Canvas, bars: list[tuple[int, int, int]], bead: float) -> Array:
    """Bars of cloud (left, right, middle height) whose edges are rows of small arcs."""
    beads = [
        (x, y + side * 7 * min(1, (x - left) / 25, (right - x) / 25), bead)
        for left, right, y in bars
        for x in np.arange(left, right + 1, bead * 1.5)
        for side in (-1, 0, 1)
    ]
    return canvas.dots(beads)


def band(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 400, fineness=2)
    bars = (
        [(120, 290, 22), (14, 330, 44), (180, 386, 66)],
        [(40, 200, 22), (90, 386, 44), (14, 270, 66)],
    )[frame % 2]
    shape = _scalloped(canvas, bars, 9)
    tones = ({10.0: "#fff4c0", 80.0: "#f0bc48"}, {10.0: "#3058c8", 80.0: "#1c3490"})[frame // 2]
    canvas.paint(canvas.grow(shape, 1.2), ("#b87418", "#fff0b0")[frame // 2])
    canvas.paint(shape, ramp(canvas.y, tones))
    lattice = np.hypot((canvas.x + canvas.y) % 12 - 6, (canvas.x - canvas.y) % 12 - 6) < 2
    canvas.paint(canvas.grow(shape, -4) * lattice * 0.6, "#e0a030")
    return canvas.image()


def fuji(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 300, fineness=2)
    outline = "M6 120 Q90 78 128 12 L139 15 L149 9 L160 14 L172 11 Q210 78 294 120"
    body = canvas.fill(path(outline))
    bearing = (canvas.x - 150) / (canvas.y + 22)
    lit = smoothstep(-0.05, 0.05, bearing + 0.16 * noise(bearing * 7, canvas.y / 16, 2))
    canvas.paint(canvas.grow(body, 1.2), "#202868")
    rock = ramp(canvas.y, {50: "#1c3498", 115: "#3878c8"})
    canvas.paint(body, mix(rock, rock * 1.35, lit).clip(0, 1))
    fingers = 44 + 22 * abs(bearing * 3.6 % 1 * 2 - 1) + 4 * noise(bearing * 14, canvas.y * 0, 3)
    snow = body * canvas.within(canvas.y - fingers, 0)
    canvas.paint(snow, ramp(lit, {0: "#c8d4f8", 1: "#ffffff"}))
    canvas.erase(smoothstep(98, 118, canvas.y))
    return canvas.image()


def horizon(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """Rows of far billows that melt into the haze."""
    canvas = Canvas(size, 800, fineness=1)
    dice = np.random.RandomState(4)
    for y, radius, pitch in ((30, 19, 50), (42, 14, 40), (52, 10, 25)):
        for x in range(0, 800, pitch):
            size_here = radius * dice.uniform(0.7, 1.25)
            across = (canvas.x - x - y + 400) % 800 - 400
            distance = np.hypot(across / 1.7, (canvas.y - y).clip(None, 0)) - size_here
            canvas.paint(canvas.within(distance, 1), "#d8a048")
            tone = ramp((canvas.y - y) / size_here, {-1: "#fffcec", 0.6: "#f8d484"})
            canvas.paint(canvas.within(distance, 0), tone)
    canvas.paint(smoothstep(40, 58, canvas.y), HAZE)
    return canvas.image()

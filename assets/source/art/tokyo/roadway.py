"""What stands on the road or lies on it, and the rain."""

import numpy as np
from PIL import Image

from neon import AMBER, CYAN, GREEN, RED, box, rim, tube
from pipeline.painting import Canvas, noise, path, place, ramp, smoothstep


def _door(canvas: Canvas, left: float, right: float) -> None:
    """A paper door in tubes of light, sheer enough to show what is behind it."""
    leaf = box(canvas, left, 4, right, 74)
    canvas.paint(leaf * 0.42, "#ff6020")
    lattice = ((canvas.x - left) % ((right - left) / 4) < 0.7) | ((canvas.y - 4) % 10 < 0.7)
    canvas.paint(leaf * lattice, AMBER)
    stripes = np.where((canvas.x + canvas.y) % 8 < 4, 1.0, 0.0)
    foot = box(canvas, left, 64, right, 74)
    canvas.paint(foot, "#201430")
    canvas.paint(foot * stripes, "#ffd020")
    canvas.paint(rim(canvas, leaf, 3), "#201430")
    tube(canvas, rim(canvas, leaf, 1.4), RED, 0.9)


def door(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 38, fineness=2)
    _door(canvas, 4, 34)
    return canvas.image()


def gate(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """Two doors with a way between them. A design unit is ten field units."""
    canvas = Canvas(size, 152, fineness=2)
    arrow = path("M-3 -6 L3 0 L-3 6")
    for side in (-1, 1):
        _door(canvas, *sorted((76 + side * 23, 76 + side * 72)))
        strokes = [
            canvas.stroke(place(arrow, 76 + side * x, 35, (-side, 1)), 2.4) for x in (36, 47, 58)
        ]
        arrows = np.max(strokes, 0)
        canvas.paint(canvas.grow(arrows, 1), "#201430")
        tube(canvas, arrows, GREEN, 0.9)
        tube(canvas, box(canvas, 75 + side * 23, 3, 77 + side * 23, 75), GREEN, 1.2)
    tube(canvas, box(canvas, 53, 2.5, 99, 4), GREEN, 0.8)
    return canvas.image()


def track(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 40, fineness=2)
    canvas.paint(box(canvas, 2, 0, 38, 60) * (canvas.y % 15 < 7) * 0.8, "#b06838")
    for x in (9, 29):
        tube(canvas, box(canvas, x, 0, x + 2, 60), AMBER, 1)
    return canvas.image()


def zebra(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 150, fineness=2)
    canvas.paint(box(canvas, 2, 2, 148, 38) * ((canvas.x + 4) % 15 < 8) * 0.4, "#c8d8ff")
    return canvas.image()


def puddle(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """A sign's light, smeared along the wet road."""
    canvas = Canvas(size, 20, fineness=1)
    across = canvas.x - 10 + 2.5 * noise(canvas.y / 2.5, canvas.x * 0, frame)
    glow = smoothstep(7, 2, abs(across)) * smoothstep(29, 8, abs(canvas.y - 30))
    canvas.paint(glow * 0.55, (CYAN, AMBER, RED, GREEN)[frame])
    return canvas.image()


def rain(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 16)
    streak = canvas.stroke(path("M13 3 L3 61"), (0.5, 1.7))
    canvas.paint(streak * canvas.y / 80, ramp(canvas.y, {0: "#80b8ff", 60: "#e0f4ff"}))
    return canvas.image()

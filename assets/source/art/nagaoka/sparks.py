"""Things made of sparks: the rings to fly through, and fireworks opening over the banks."""

from functools import partial

import numpy as np
from PIL import Image

from pipeline.painting import Canvas, ramp, smoothstep

Size = tuple[int, int]


def _ring(tone: str, frame: int, frames: int, size: Size) -> Image.Image:
    canvas = Canvas(size, 200)
    gap = abs(np.hypot(canvas.x - 100, canvas.y - 100) - 82)
    canvas.paint(0.55 * smoothstep(17, 0, gap), tone)
    canvas.paint(canvas.within(gap, 4.2), ramp(gap, {1: "#ffffff", 3: tone}))
    turns = (np.arange(12) + frame / frames) * np.pi / 6
    beads = np.column_stack([100 + 82 * np.cos(turns), 100 + 82 * np.sin(turns), turns * 0 + 7.5])
    canvas.paint(canvas.dots(beads), tone)
    canvas.paint(canvas.dots(beads * (1, 1, 0.62)), "#ffffff")
    return canvas.image()


def burst(size: Size, age: float, outer: str, inner: str, rays: int, droop: float) -> Image.Image:
    """A chrysanthemum shell at `age` from 0 to 1: shells of stars that trail sparks and sag."""
    canvas = Canvas(size, 200, fineness=2)
    random = np.random.RandomState(rays)
    reach = 90 * (1 - (1 - age) ** 3)
    radius = np.hypot(canvas.x - 100, canvas.y - 96)
    canvas.paint(0.3 * smoothstep(reach, 0, radius) * (1 - age), inner)
    along = np.linspace(0.3 + 0.55 * age**2, 1, 40)
    weight = 30 / rays * (1.7 - age)
    for share, count, tone in ((1, rays, outer), (0.76, rays, outer), (0.46, rays * 2 // 3, inner)):
        trails, stars = [], []
        for turn in (np.arange(count) + share * 2) * 2 * np.pi / count:
            out = along * reach * share * random.uniform(0.93, 1)
            sag = droop * age * along**3 * share
            girth = weight * np.linspace(0.15, 1, len(along))
            trails.append(
                np.column_stack([100 + out * np.cos(turn), 96 + out * np.sin(turn) + sag, girth])
            )
            stars.append(trails[-1][-1] * (1, 1, 1.25))
        canvas.paint(0.6 * canvas.blur(canvas.dots(trails), 1.6), tone)
        canvas.paint(canvas.dots(trails), tone)
        canvas.paint(canvas.dots(stars), "#fffce8")
    canvas.erase(np.full_like(radius, 0.9 * max(0, age - 0.65) / 0.35))
    return canvas.image()


def _opening(outer: str, inner: str, frame: int, frames: int, size: Size) -> Image.Image:
    return burst(size, (frame + 0.7) / frames, outer, inner, 22, 10)


ring_gold = partial(_ring, "#ffb820")
ring_blue = partial(_ring, "#30c8ff")
ring_green = partial(_ring, "#50f078")
ring_red = partial(_ring, "#ff5038")
peony_red = partial(_opening, "#ff6040", "#ffd860")
peony_green = partial(_opening, "#50f0a0", "#60b8ff")

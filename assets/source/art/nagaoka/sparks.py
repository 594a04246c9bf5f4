"""Things made of sparks: the rings to fly through, and fireworks opening over the banks."""

from functools import partial

import numpy as np
from PIL import Image

from firework import Size, burst
from pipeline.painting import Canvas, ramp, smoothstep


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


def _opening(outer: str, inner: str, frame: int, frames: int, size: Size) -> Image.Image:
    return burst(size, (frame + 0.7) / frames, outer, inner, 22, 10)


ring_gold = partial(_ring, "#ffb820")
ring_blue = partial(_ring, "#30c8ff")
ring_green = partial(_ring, "#50f078")
ring_red = partial(_ring, "#ff5038")
peony_red = partial(_opening, "#ff6040", "#ffd860")
peony_green = partial(_opening, "#50f0a0", "#60b8ff")

"""What lies flat: the river's banks, and the light of the fireworks on the water."""

import numpy as np
from PIL import Image

from pipeline.painting import Canvas, ramp, smoothstep

LIGHTS = ("#ffb848", "#ff6850", "#58c8ff")


def bank(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """A length of stone quay and lamplit grass. It is the same all along, so lengths overlap."""
    canvas = Canvas(size, 100, fineness=1)
    inland = 50 - abs(canvas.x - 50)
    tones = {0: "#8c7890", 1.6: "#8c7890", 2: "#946848", 7: "#6c5840", 16: "#304038", 50: "#203038"}
    canvas.paint(np.ones_like(inland), ramp(inland, tones))
    return canvas.image()


def gleam(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 100)
    random = np.random.RandomState(frame)
    for y in range(12, 200, 16):
        half = 42 * np.sin(np.pi * y / 200) * random.uniform(0.5, 1)
        reach = np.hypot((canvas.x - random.uniform(43, 57)) / half, (canvas.y - y) / 5.5)
        canvas.paint(0.6 * smoothstep(1, 0.6, reach), LIGHTS[frame])
    return canvas.image()

"""The cave's glowing water: a pool from above, and the motes that drift over it."""

import numpy as np
from PIL import Image

from pipeline.painting import Canvas, noise, ramp, smoothstep


def pool(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 100)
    radius = np.hypot(canvas.x - 50, canvas.y - 50)
    edge = radius + 5 * noise(canvas.x / 16, canvas.y / 16, frame)
    canvas.paint(canvas.within(edge, 44), ramp(edge, {39: "#c0b0a0", 44: "#585878"}))
    water = ramp(edge + 3 * np.sin(radius * 0.7), {0: "#90fff0", 22: "#30c8d0", 38: "#106c9c"})
    canvas.paint(canvas.within(edge, 38), water)
    return canvas.image()


def mote(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 20)
    radius = np.hypot(canvas.x - 10, canvas.y - 10)
    canvas.paint(smoothstep(9.5, 0, radius) ** 2, ramp(radius, {2: "#f0fff8", 5: "#50f0d0"}))
    return canvas.image()


def ripples(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """Rings where a drip has struck the river."""
    canvas = Canvas(size, 100)
    radius = np.hypot(canvas.x - 50, canvas.y - 50)
    for ring in range(3):
        reach = 16 * (ring + frame / frames)
        canvas.paint(canvas.within(abs(radius - reach), 2) * (1 - reach / 52), "#e0fff8")
    return canvas.image()

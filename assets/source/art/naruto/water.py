"""Pictures that lie on the sea, seen from straight above, and the spray that blows over it."""

import numpy as np
from PIL import Image

from pipeline.painting import Canvas, noise, ramp, smoothstep

ARMS = 4


def whirlpool(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 2, fineness=2)
    radius = np.hypot(canvas.x - 1, canvas.y - 1)
    turn = np.arctan2(canvas.y - 1, canvas.x - 1) * ARMS / (2 * np.pi)
    phase = (turn + 3.4 * radius**0.7) % 1
    fade = smoothstep(1, 0.82, radius)
    deep = {0.08: "#06184c", 0.3: "#0c3c90", 0.65: "#1478c0", 0.9: "#30b0d8"}
    canvas.paint(fade > 0.35, ramp(np.floor(radius * 9) / 9, deep))
    width = 0.2 * fade * smoothstep(0.05, 0.4, radius)
    ragged = 0.06 * noise(radius * 26, phase * 3, 1)
    canvas.paint((abs(phase - 0.62) < width * 1.5) * 1.0, "#34a4dc")
    canvas.paint((abs(phase - 0.5 + ragged) < width * 0.7) * 1.0, "#8fd8f4")
    return canvas.image()


def ripple(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """Rings that spread from a dark shape below the surface."""
    canvas = Canvas(size, 2)
    radius = np.hypot(canvas.x - 1, canvas.y - 1)
    canvas.paint(canvas.within(radius, 0.5) * 0.85, "#081c50")
    for ring in range(2):
        age = (ring + frame / frames) / 2
        distance = abs(radius - 0.3 - 0.64 * age)
        canvas.paint(canvas.within(distance, 0.13 - 0.09 * age), "#ffffff")
    return canvas.image()


def spray(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 20)
    canvas.paint(canvas.dots([(8, 11, 5), (16, 5, 2.2)]), "#c8f0ff")
    canvas.paint(canvas.dots([(7, 10, 3.4), (16, 5, 1.4)]), "#ffffff")
    return canvas.image()

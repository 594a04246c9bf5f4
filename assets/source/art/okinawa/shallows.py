"""What is painted rather than modelled: reefs under the water, bubbles and ripples."""

import numpy as np
from PIL import Image

from pipeline.painting import Canvas, arc, noise, smoothstep

HEADS = ("#2aa8a0", "#58c890", "#e8a888", "#c8d878", "#2898b8")


def reef(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 200, fineness=2)
    random = np.random.RandomState(frame + 3)
    reach = np.hypot(canvas.x - 100, canvas.y - 100)
    reach += 20 * noise(canvas.x / 30, canvas.y / 30, frame)
    canvas.paint(0.55 * smoothstep(80, 74, reach), "#98f4dc")
    canvas.paint(0.85 * smoothstep(66, 62, reach), "#18a8b8")
    for tone in HEADS:
        heads = np.column_stack([random.normal(100, 22, (5, 2)), random.uniform(5, 12, 5)])
        canvas.paint(0.6 * canvas.dots(heads + (0, 2, 1)), "#1488a8")
        canvas.paint(0.85 * canvas.dots(heads), tone)
    return canvas.image()


def bubble(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 40)
    reach = np.hypot(canvas.x - 20, canvas.y - 20)
    canvas.paint(canvas.within(reach, 17) * (0.12 + 0.7 * smoothstep(13, 17, reach)), "#e8ffff")
    canvas.paint(canvas.stroke(arc(20, 20, 11, 195, 260), (2, 4, 2)), "#ffffff")
    return canvas.image()


def ripple(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 100)
    reach = np.hypot(canvas.x - 50, canvas.y - 50)
    canvas.paint(0.7 * smoothstep(26, 14, reach), "#085888")
    for radius in (27, 42):
        canvas.paint(canvas.within(abs(reach - radius), 3.2), "#ffffff")
    return canvas.image()

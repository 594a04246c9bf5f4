"""Ranks of far buildings, and rain clouds lit from below."""

import numpy as np
from PIL import Image

from pipeline.painting import Canvas, ramp, rounded_box, smoothstep

HAZE = "#34509c"
WIDTH = 1000


def _rank(size: tuple[int, int], wall: str, shortest: float, seed: int) -> Image.Image:
    canvas = Canvas(size, WIDTH, fineness=2)
    dice = np.random.RandomState(seed)
    ground = size[1] * WIDTH / size[0]
    blocks, beacons, left = [], [], 0
    while left < WIDTH:
        right = min(left + 4 * dice.randint(5, 12), WIDTH)
        top = dice.uniform(16, ground - shortest)
        blocks.append(rounded_box(left + 1, top, right - 1, ground, 0))
        if dice.rand() < 0.5:
            middle = (left + right) / 2
            blocks.append(rounded_box(left + 6, top - 5, max(right - 6, left + 7), ground, 0))
            blocks.append(rounded_box(middle - 0.6, top - 13, middle + 0.6, top, 0))
            beacons.append((middle, top - 13, 1.4))
        left = right
    body = canvas.fill(*blocks)
    canvas.paint(body, wall)
    canvas.paint(body * (1 - canvas.shift(body, 1, 1)), "#5078d0")
    luck = dice.rand(64, 256)[(canvas.y // 5).astype(int), (canvas.x // 4).astype(int)]
    panes = canvas.grow(body, -2) * (canvas.x % 4 < 2.3) * (canvas.y % 5 < 2.4)
    canvas.paint(panes * (luck < 0.26), "#f0c878")
    canvas.paint(panes * (luck > 0.86), "#80d8ff")
    canvas.paint(canvas.dots(beacons), "#ff5040")
    canvas.paint(
        smoothstep(60, 2, ground - canvas.y) * np.maximum(body, canvas.y > ground - 8), HAZE
    )
    return canvas.image()


def far(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    return _rank(size, "#243480", 70, 3)


def near(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    return _rank(size, "#161c54", 34, 8)


def cloud(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 400, fineness=2)
    dice = np.random.RandomState(frame + 2)
    puffs = [(x, 50, 8 + dice.rand() * 26 * np.sin(x / 127)) for x in range(70, 330, 22)]
    shape = canvas.dots(puffs) * (canvas.y < 56)
    shape += canvas.fill(rounded_box(20, 46, 350, 58, 6), rounded_box(120, 57, 390, 69, 6))
    shape = shape.clip(0, 1)
    canvas.paint(shape * 0.9, ramp(canvas.y, {20: "#1c2460", 70: "#3c4898"}))
    canvas.paint(shape * (1 - canvas.shift(shape, 0, 1.5)), "#6880c8")
    return canvas.image()

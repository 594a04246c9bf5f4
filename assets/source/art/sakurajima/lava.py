"""Molten rock: the geyser's column, a pool from above, and embers."""

import numpy as np
from PIL import Image

from pipeline.painting import Canvas, noise, ramp, smoothstep

HEAT = {
    0: "#c82010",
    0.2: "#f05010",
    0.24: "#ff8c18",
    0.55: "#ffb028",
    0.6: "#ffe468",
    1: "#fffbd8",
}


def geyser(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 260)
    x, height = canvas.x - 130, 780 - canvas.y
    phase = 2 * np.pi * frame / frames
    surge = np.sin(height / 26 - phase + np.sign(x) * 1.3) + 0.5 * np.sin(height / 11 - 2 * phase)
    radius = 58 + height * 0.02 + 40 * np.exp(-height / 36) + 6 * surge
    random = np.random.RandomState(frame)
    crown = [(130 + 62 * np.cos(a), 118 - 56 * np.sin(a), 34) for a in np.linspace(-0.3, 3.4, 7)]
    crown_shake = random.uniform(-7, 7, (7, 3))
    drops = random.uniform((18, 110, 5), (242, 420, 11), (12, 3))
    jet = canvas.within(abs(x) - radius, 0) * (height > 8) * (height < 700)
    body = np.maximum(jet, canvas.dots(np.vstack([crown + crown_shake, drops])))
    streaks = noise(x / 13, height / 90 - frame * 0.7, 2)
    canvas.paint(body, ramp(-canvas.distance(body) / 62 + 0.2 * streaks, HEAT))
    return canvas.image()


def pool(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 100)
    edge = np.hypot(canvas.x - 50, canvas.y - 50) + 7 * noise(canvas.x / 17, canvas.y / 17, frame)
    canvas.paint(smoothstep(44, 32, edge) * 0.6, "#a02410")
    swirl = noise(canvas.x / 8, canvas.y / 8, frame + 5)
    canvas.paint(canvas.within(edge, 34), ramp((34 - edge) / 46 + 0.14 * swirl, HEAT))
    return canvas.image()


def ember(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 20)
    radius = np.hypot((canvas.x - 10) * 1.5, canvas.y - 10)
    canvas.paint(
        smoothstep(9.5, 2, radius), ramp(radius, {1: "#fff0a0", 4: "#ff9820", 8: "#e03010"})
    )
    return canvas.image()

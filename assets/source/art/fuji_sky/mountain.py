"""Fuji at dawn, lit from the right."""

import numpy as np
from PIL import Image

from dawn import hazed
from pipeline.painting import Array, Canvas, mix, noise, ramp, smoothstep

WIDTH, HEIGHT = 980, 290
SUMMIT = 283
CRATER_RADIUS = 38
CRATER_RIM = {-46: -9, -37: -1, -27: 2, -18: -1, -8: 1, 1: -2, 12: -1, 22: 1, 31: -1, 38: -3}


def _radius(height: Array) -> Array:
    """A steep cone that flares into a long skirt."""
    down = ((SUMMIT - height) / SUMMIT).clip(0, 1)
    return CRATER_RADIUS + 225 * down + 226 * down**2.7


def _ribs(bearing: Array, height: Array, count: float, seed: int) -> tuple[Array, Array]:
    """Ribs that run down the cone: their relief (0 in a gully), and which way each side faces."""
    wander = 0.34 * noise(bearing * count * 0.7, height / 30, seed)
    wander += 0.12 * noise(bearing * count * 2, height / 8, seed + 1)
    phase = bearing * count + wander + 0.5 * noise(bearing * count * 0.6, height / 260, seed + 2)
    side = phase % 1 * 2 - 1
    return 1 - abs(side), -np.sign(side) * smoothstep(1, 0.55, abs(side))


def fuji(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, WIDTH, fineness=2)
    x, height = canvas.x - WIDTH / 2, HEIGHT - canvas.y
    radius = _radius(height) + 1.1 * noise(height / 9, np.sign(x) * 5, 1) * (height > 120)
    rim = SUMMIT + np.interp(x, list(CRATER_RIM), list(CRATER_RIM.values()))
    body = canvas.within(abs(x) - radius, 0) * canvas.within(height - rim, 0)
    bearing = np.arcsin((x / radius).clip(-1, 1) * 0.92)

    great, great_side = _ribs(bearing, height, 3.4, 10)
    small, small_side = _ribs(bearing, height, 9, 20)
    rugged = 0.25 + 0.75 * smoothstep(50, 190, height)
    facing = bearing + 0.12 - rugged * (0.42 * great_side + 0.24 * small_side)
    light = 0.5 * smoothstep(-0.02, 0.04, facing) + 0.5 * smoothstep(-1.1, 1.2, facing)

    shaded = ramp(height, {40: "#6460cc", 130: "#3e48a4", 220: "#343888"})
    lit = ramp(height, {40: "#a474d0", 115: "#b870ac", 200: "#ec7c8c"})
    rock = mix(shaded, lit, light * (0.55 + 0.45 * smoothstep(-0.1, 0.9, bearing)))
    woods = height - 84 - 22 * (1 - great) - 5 * noise(x / 3, height / 2.2, 5)
    rock = mix(rock, shaded, 0.3 * smoothstep(3, -3, woods))
    canvas.paint(body, hazed(rock, height, 112))

    # Snow lies longest in the gullies, so the cap ends in fingers.
    reach = 0.75 + 0.45 * noise(bearing * 5, height * 0, 7)
    snowline = 207 - reach * (36 * (1 - great) ** 1.5 + 26 * (1 - small) ** 1.8)
    snowline += 3.5 * noise(bearing * 46, height / 7, 8)
    crags = noise(bearing * 30, height / 15, 9) + small * 0.9 + great * 0.5 - (height - 200) / 75
    snow = canvas.within(snowline - height, 0) * smoothstep(1.42, 1.36, crags)
    snow_shaded = ramp(height, {160: "#a8a0e8", 280: "#d0c8fa"})
    snow_lit = ramp(height - 22 * bearing, {140: "#ffb8c0", 205: "#ffe0d4", 270: "#fffaf0"})
    canvas.paint(body * snow, mix(snow_shaded, snow_lit, smoothstep(0, 0.85, light)))

    edge = body * (1 - canvas.shift(body, -1.2, 1.2)) * smoothstep(60, 170, height)
    canvas.paint(edge * (x > -20) * 0.9, "#ffe0a0")
    return canvas.image()

"""Sand that is painted, not modelled: dunes, the centipede's wake and blown grains."""

import numpy as np
from PIL import Image

from pipeline.painting import Canvas, mix, noise, path, ramp, smoothstep


def dune(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """A rippled windward face and a shaded slip face, parted by a winding crest."""
    canvas = Canvas(size, 400, fineness=2)
    x, height = canvas.x, 100 - canvas.y
    peak, top = ((235, 92), (170, 76))[frame]
    along = np.where(x < peak, x / peak, (400 - x) / (400 - peak))
    crest = 10 + (top - 10) * (0.55 * smoothstep(0, 1, along) + 0.45 * along**2)
    down = (top - height) / top
    beyond = x - peak - 34 * np.sin(down * (5.6 - frame)) * (1 - 2 * frame) - 70 * down**2
    lit = ramp(height, {8: "#f1cd86", 45: "#f9dc9c", 90: "#fff0c0"})
    ripples = np.sin(height * 1.25 + beyond * 0.17 + 2.2 * noise(x / 22, height / 14, frame))
    lit *= 1 - 0.07 * smoothstep(0.3, 0.9, ripples)[..., None] * np.array([0.6, 1, 1.6])
    shade = ramp(beyond + 60 * down, {0: "#c4824c", 90: "#d99e5e", 190: "#e9bc78"})
    body = canvas.within(height - crest, 0)
    canvas.paint(body, mix(lit, shade, smoothstep(-0.5, 0.5, beyond)))
    canvas.paint(body * smoothstep(1.6, 0.6, crest - height) * 0.7, "#b87844")
    canvas.erase(np.maximum(smoothstep(20, 3, height), smoothstep(0.16, 0, along)))
    return canvas.image()


def wake(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """A pit of churning sand, from above."""
    canvas = Canvas(size, 100)
    radius = np.hypot(canvas.x - 50, canvas.y - 50)
    angle = np.arctan2(canvas.y - 50, canvas.x - 50)
    swirl = np.sin(3 * angle + radius * 0.3 + 2 * np.pi * frame / frames)
    tones = {4.0: "#40202a", 20: "#8c4c2c", 34: "#c4824c", 40: "#fff0c0"}
    canvas.paint(smoothstep(48, 44, radius + 1.5 * swirl), ramp(radius + 5 * swirl, tones))
    return canvas.image()


def grain(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 48)
    wisp = canvas.stroke(path(f"M3 9 Q24 {3 + 8 * frame} 45 8"), (0.5, 3, 0.5))
    canvas.paint(wisp * 0.75, "#fff2cc")
    canvas.paint(canvas.dots([(12, 3, 1.3), (30, 13, 1.5), (40, 3, 1)]), "#e0a860")
    return canvas.image()

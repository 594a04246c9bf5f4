"""The Shiretoko range, a lighthouse on its cape, the low sun and the aurora."""

import numpy as np
from PIL import Image

from pipeline.painting import Array, Canvas, colour, mix, noise, path, place, ramp, smoothstep

HAZE = "#e0e4fa"
RANGE_WIDTH, RANGE_HEIGHT = 1500, 230
CAPE_WIDTH, CAPE_HEIGHT = 620, 270
# Each peak's place and height, from back to front.
PEAKS = ((610, 172), (300, 160), (860, 150), (450, 220), (740, 190), (170, 110), (1010, 112),
         (1170, 74), (590, 104), (1320, 52), (330, 84))  # fmt: skip
FIR = path("M0 -18 L4 -9 L2 -9 L6 -2 L3 -2 L8 5 L-8 5 L-3 -2 L-6 -2 L-2 -9 L-4 -9")


def _hazed(pigment: Array, height: Array) -> Array:
    return mix(pigment, colour(HAZE), smoothstep(62, 0, height))


def peaks(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, RANGE_WIDTH, fineness=2)
    x, height = canvas.x[:1], RANGE_HEIGHT - canvas.y[:, :1]
    crags = noise(canvas.x / 7, canvas.y / 9, 1)
    for centre, top in PEAKS:
        across, down = x - centre, (top - height).clip(1)
        crest = top - np.hypot(across, 4) * 0.8 + 8 * noise(x / 24, x * 0, centre)
        crest += 2.5 * noise(x / 7, x * 0, centre + 1)
        bearing = across / (down + 12) + 0.22 * noise(height / 16, height * 0, centre)
        ribs = np.sin(bearing * 9 + centre + crags * 0.7)
        lit = smoothstep(-0.03, 0.03, -bearing - 0.05 + 0.5 * ribs * smoothstep(5, 70, down))
        level = height + across * 0
        shade = ramp(level, {30: "#98a8e8", 200: "#5868c0"})
        snow = mix(shade, ramp(level, {40: "#f4f0ff", 190: "#ffd8b8"}), lit)
        rock = smoothstep(1.25, 1.35, ribs * 0.8 + crags) * 0.7
        canvas.paint(
            canvas.within(height - crest, 0), _hazed(mix(snow, colour("#384080"), rock), level)
        )
    return canvas.image()


def cape(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, CAPE_WIDTH, fineness=2)
    x, y, height = canvas.x, canvas.y, CAPE_HEIGHT - canvas.y
    across = x - 230
    beam = smoothstep(0.17, 0.08, abs(y - 52) / (abs(across) + 20)) * smoothstep(
        225, 0, abs(across)
    )
    canvas.paint(0.6 * beam, "#fff4b8")
    tower = canvas.fill(path("M217 68 L243 68 L250 170 L210 170"))
    white, black = ramp(across, {0: "#fff4e8", 5: "#a8b4e8"}), ramp(
        across, {0: "#e84838", 5: "#982850"}
    )
    canvas.paint(tower, np.where(((y - 68) % 38 < 19)[..., None], white, black))
    canvas.paint(canvas.fill(path("M220 42 L240 42 L240 63 L220 63")), "#fffcd0")
    for iron in (
        "M215 43 Q230 22 245 43",
        "M210 62 L250 62 L246 69 L214 69",
        "M229 22 L231 22 L231 62 L229 62",
    ):
        canvas.paint(canvas.fill(path(iron)), "#283060")
    canvas.paint(canvas.fill(path("M256 144 L304 144 L304 170 L256 170")), "#c8d0f4")
    canvas.paint(canvas.fill(path("M251 146 L262 131 L298 131 L309 146")), "#c83840")
    canvas.paint(canvas.dots([(269, 154, 3.5), (290, 154, 3.5)]), "#ffd060")

    def crest(at: Array) -> Array:
        return (
            112 * smoothstep(110, 190, at) * smoothstep(640, 330, at)
            + 4 * noise(at / 15, at * 0, 3)
            - 4
        )

    below = crest(x) - height
    columns = noise(x / 8, y / 60, 4)
    cliff = ramp(columns, {-0.1: "#343c80", 0: "#5058a0", 0.45: "#5860a8", 0.5: "#a8c8f4"})
    snow = smoothstep(1, -1, below - 16 - 12 * noise(x / 6, y / 40, 5))
    canvas.paint(canvas.within(-below, 0), _hazed(mix(cliff, colour("#f4f4ff"), snow), height))
    spots = np.random.RandomState(2).uniform(325, 560, 26)
    firs = [place(FIR, at, CAPE_HEIGHT - top + at % 7, 0.9) for at, top in zip(spots, crest(spots))]
    canvas.paint(canvas.fill(*firs), _hazed(colour("#284878"), height))
    return canvas.image()


def sun(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """Ice in the air draws a ring round the sun and a pillar above it."""
    canvas = Canvas(size, 300, fineness=2)
    x, y = canvas.x - 150, canvas.y - 150
    radius = np.hypot(x, y)
    canvas.paint(0.75 * smoothstep(150, 20, radius) ** 2, "#ffd8a0")
    canvas.paint(0.35 * smoothstep(7, 0, abs(radius - 112)), "#ffe8c8")
    canvas.paint(0.7 * smoothstep(16, 0, abs(x)) * smoothstep(150, 20, abs(y)), "#fff0c0")
    canvas.paint(canvas.within(radius, 30), "#fffce8")
    return canvas.image()


def aurora(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 1200, fineness=1)
    x = canvas.x
    for seed, (level, slope, strength) in enumerate(((170, -0.08, 0.55), (235, 0.07, 0.9))):
        hem = level + slope * (x - 600) + 26 * np.sin(x / 95 + seed * 2) + 9 * np.sin(x / 37 + seed)
        above = hem - canvas.y
        rays = (
            noise((x + above * 0.15) / 9, x * 0, seed) * 0.2 + noise(x / 45, x * 0, seed + 5) * 0.25
        )
        glow = smoothstep(-7, 3, above) * (1 - above / (125 * (1 + rays))).clip(0, 1) ** 1.7
        tone = ramp(above, {0: "#b0ffd0", 18: "#40f0a8", 90: "#30b8d8"})
        canvas.paint(glow * strength * (0.8 + rays) * smoothstep(600, 330, abs(x - 600)), tone)
    return canvas.image()

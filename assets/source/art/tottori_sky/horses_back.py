"""The Sea of Japan, the great dune called the Horse's Back, and a camel train along its ridge."""

import numpy as np
from PIL import Image

from pipeline.painting import Array, Canvas, colour, mix, noise, path, place, ramp, smoothstep

HAZE = "#fbe8bc"
DUNE_WIDTH, DUNE_HEIGHT, DUNE_PEAK = 1300, 250, 560
CAMEL = (
    "M-15 -23 L-14 -26 L-9 -27 Q-7 -26 -7 -20 Q-6 -16 -4 -19 Q-2 -26 1 -20 L3 -20 Q6 -26 8 -19 "
    "Q11 -17 10 -12 L11 1 L9 1 L7.5 -8 L5 1 L3.4 1 L5 -10 L-1 -10 L0 1 L-1.8 1 L-3.4 -8 L-6 1 "
    "L-7.6 1 L-5.4 -11 Q-11 -13 -10.6 -22.4"
)


def _hazed(pigment: Array, height: Array, depth: float) -> Array:
    return mix(pigment, colour(HAZE), smoothstep(depth, 1, height))


def _ridge(x: Array) -> Array:
    across = x - DUNE_PEAK
    reach = np.where(across < 0, 330, 400)
    return 215 * np.exp(-((abs(across) / reach) ** 1.9)) - 12


def _caravan(canvas: Canvas) -> None:
    camel = path(CAMEL)
    cloth, hat = path("M-2 -20 L6 -20 L6 -12 L-2 -12"), path("M-3 -27 L2 -31 L7 -27")
    for index, x in enumerate(range(590, 850, 50)):
        ground, ahead = _ridge(np.array([x, x + 1.0]))
        pose = (x, DUNE_HEIGHT - ground, 1.45, float(np.degrees(np.arctan(ground - ahead))) * 0.8)
        canvas.paint(canvas.fill(place(camel, *pose)), "#6c3c2c")
        canvas.paint(canvas.stroke(place(path("M2 -20 L2 -26"), *pose), 6), "#fff8ec")
        canvas.paint(canvas.fill(place(cloth, *pose)), ("#e8402a", "#2858c8")[index % 2])
        canvas.paint(canvas.fill(place(hat, *pose)), "#ffd060")


def great_dune(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, DUNE_WIDTH, fineness=2)
    x, height = canvas.x, DUNE_HEIGHT - canvas.y
    _caravan(canvas)
    down = (203 - height) / 203
    beyond = DUNE_PEAK - 40 - x + 110 * np.sin(down * 5.2) - 150 * down**2
    lit = ramp(height, {20: "#f0c678", 110: "#f8d890", 200: "#ffecb4"})
    ripples = np.sin(height * 0.8 - beyond * 0.11 + 3 * noise(x / 60, height / 30, 3))
    lit = mix(lit, colour("#e4ac64"), 0.4 * smoothstep(0.4, 0.8, ripples) * down.clip(0, 1))
    shade = ramp(beyond + 100 * down, {0: "#b87448", 170: "#d0945c", 420: "#e4b474"})
    sand = mix(lit, shade, smoothstep(-0.6, 0.6, beyond))
    canvas.paint(canvas.within(height - _ridge(x), 0), _hazed(sand, height, 46))
    steps = np.linspace(0, 1, 46)
    trail = [960 - 200 * steps + 44 * np.sin(steps * 7), 225 - 105 * steps, 1.7 - 0.8 * steps]
    canvas.paint(canvas.dots(np.column_stack(trail)) * 0.7, "#c08850")
    return canvas.image()


def sea(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 800, fineness=2)
    height, turn = 100 - canvas.y, 2 * np.pi * canvas.x / 800
    water = ramp(height, {14: "#8cecdc", 38: "#24bcd0", 70: "#1078c4", 96: "#1450a8"})
    canvas.paint(canvas.within(height, 96), water)
    for row, level in enumerate((24, 36, 49, 61, 71, 80, 87)):
        swell = level + (2.2 - row * 0.28) * np.sin(turn * (9 + 3 * row) + row)
        breaking = np.sin(turn * (3 + 2 * row) + row * 2.4) + 0.6 - row * 0.18
        foam = canvas.within(abs(height - swell) - breaking * (1.5 - row * 0.14), -0.3)
        canvas.paint(foam * 0.9, "#f4ffff")
    for seed, (count, top) in enumerate(((3, 26), (4, 16))):
        phase = turn * count + seed * 2
        crest = top + 8 * np.sin(phase + 0.6 * np.sin(phase))
        sand = ramp(np.cos(phase + (crest - height) * 0.08), {-0.7: "#dca868", -0.5: "#f8dc9c"})
        canvas.paint(canvas.within(height - crest, 0), _hazed(sand, height, 24))
    return canvas.image()


def island(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 160)
    rock = canvas.fill(path("M6 46 Q20 38 30 22 Q50 6 76 16 Q96 24 108 36 L124 30 L136 40 L154 46"))
    relief = noise(canvas.x / 5, canvas.y / 14, 2)
    canvas.paint(rock, ramp(relief, {0: "#6c7ca4", 0.1: "#a8acb8"}))
    canvas.paint(rock * smoothstep(28, 27, canvas.y + 5 * relief), "#3c8c7c")
    canvas.paint(canvas.stroke(path("M3 46 L157 46"), (1, 3, 1)), "#f4ffff")
    return canvas.image()


def thunderhead(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """A summer cloud: billows heaped from the top down, each shaded away from the sun."""
    canvas = Canvas(size, 400, fineness=2)
    random = np.random.RandomState(4 + frame)
    for level in np.linspace(0, 1, 60) ** 0.7:
        radius = random.uniform(20, 36) * (1 - 0.3 * level)
        x = 200 + random.uniform(-1, 1) * (34 + 135 * level**1.6)
        y = 42 + 70 * frame + level * (140 - 70 * frame)
        ball = canvas.within(np.hypot(canvas.x - x, canvas.y - y), radius)
        turned = np.hypot(canvas.x - x - radius * 0.25, canvas.y - y + radius * 0.4) / radius
        tones = {0.9: "#ffffff", 1.0: "#e4f0fc", 1.5: "#bcd8f4"}
        canvas.paint(ball, ramp(turned + 0.25 * level, tones))
    canvas.erase(smoothstep(160, 198, canvas.y))
    return canvas.image()


def sun(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 200, fineness=2)
    radius = np.hypot(canvas.x - 100, canvas.y - 100)
    for reach, strength in ((96, 0.08), (72, 0.13), (52, 0.25), (40, 0.5), (34, 1)):
        canvas.paint(strength * canvas.within(radius, reach), "#fffce8")
    return canvas.image()

"""Sakurajima erupting by night: the mountain, its plume, the moon and the lava fields."""

import numpy as np
from PIL import Image

from pipeline.painting import Array, Canvas, colour, mix, noise, ramp, smoothstep

HAZE = "#a8301c"
WIDTH, HEIGHT, CRATER = 1200, 330, 660
# The long, broken summit: north peak, middle peak, and the south crater that erupts.
PROFILE = {
    0: -4,
    160: 30,
    310: 90,
    420: 172,
    452: 200,
    490: 204,
    530: 186,
    570: 194,
    612: 190,
    640: 176,
    684: 176,
    712: 190,
    770: 140,
    880: 72,
    1030: 26,
    1200: -4,
}


def _hazed(pigment: Array, height: Array, depth: float) -> Array:
    return mix(pigment, colour(HAZE), smoothstep(depth, 1, height))


def _fountain(canvas: Canvas) -> None:
    random = np.random.RandomState(2)
    glow = np.hypot(canvas.x - CRATER, (canvas.y - 150) * 1.2)
    canvas.paint(smoothstep(150, 10, glow) ** 2 * 0.8, "#ff8020")
    for tone, power, width in (("#f04810", 1, 4), ("#ffa020", 0.75, 5), ("#fff0a0", 0.5, 6)):
        for lean in np.linspace(-1, 1, 11):
            time = np.linspace(0, random.uniform(0.5, 0.85), 24)
            rise = random.uniform(360, 560) * power * (1 - 0.4 * abs(lean))
            xs = CRATER + lean * (14 + 170 * power * time)
            ys = 160 - rise * time * (1 - time)
            canvas.paint(canvas.stroke(np.column_stack([xs, ys]), (width, 1.2, 2.6)), tone)


def volcano(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, WIDTH, fineness=2)
    x, height = canvas.x, HEIGHT - canvas.y
    _fountain(canvas)
    crest = np.interp(x, list(PROFILE), list(PROFILE.values())) + 3 * noise(x / 9, x * 0, 1)
    body = canvas.within(height - crest, 0)
    bearing = (x - 590) / (330 - height).clip(60, None)
    ribs = (
        bearing * 5 + 0.4 * noise(bearing * 5, height / 50, 2) + 0.07 * noise(x / 8, height / 8, 3)
    )
    facing = smoothstep(0.46, 0.54, (ribs * np.sign(CRATER - x)) % 1)
    heat = np.hypot(x - CRATER, (height - 180) * 1.5)
    lit = ramp(heat, {20: "#f06020", 130: "#842c30", 380: "#3c2440"})
    shade = ramp(heat, {20: "#70201c", 130: "#2c162c", 380: "#1c1430"})
    canvas.paint(body, _hazed(mix(shade, lit, facing), height, 62))
    down = np.linspace(0, 1, 70)
    for seed, (spread, length) in enumerate(
        ((-250, 1), (-90, 0.7), (20, 1), (130, 0.6), (250, 0.95))
    ):
        xs = (
            CRATER
            + spread * (0.08 + (down * length) ** 1.4)
            + 30 * down * noise(down * 8, down * 0, seed)
        )
        flow = np.column_stack([xs, HEIGHT - 178 + 172 * down * length])
        river = canvas.stroke(flow, (7, 4, 7, 5, 9 * length**4)) * body
        fade = smoothstep(4, 34, height)
        canvas.paint(canvas.blur(river, 5) * 1.3 * body * fade, "#f03810")
        canvas.paint(river * fade, ramp(canvas.blur(river, 1.6), {0.6: "#ff7014", 0.95: "#ffe070"}))
    return canvas.image()


def plume(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """Ash that leans with the wind, lit from the crater, with lightning in it."""
    canvas = Canvas(size, 800, fineness=2)
    random = np.random.RandomState(6)
    for level in np.linspace(1, 0, 64):
        radius = (20 + 40 * level) * random.uniform(0.7, 1.1)
        x = 250 + 250 * level**2 + random.uniform(-1, 1) * (18 + 215 * level**1.5)
        y = 345 - 265 * level**0.75 + random.uniform(-12, 12)
        ball = canvas.within(np.hypot(canvas.x - x, canvas.y - y), radius)
        rim = np.hypot(canvas.x - x - (x - 250) * 0.025, canvas.y - y + radius * 0.32) / radius
        warmth = 0.62 * (1 - level) + 0.22 * smoothstep(0.86, 0.92, rim) + 0.16 * rim
        tones = {0.1: "#201830", 0.35: "#48243c", 0.6: "#943430", 0.95: "#f88028"}
        canvas.paint(ball, ramp(warmth, tones))
    for x, lean in ((400, 9), (220, -8)):
        steps = np.arange(10)
        bolt = np.column_stack([x + lean * steps + random.uniform(-11, 11, 10), 150 + 11 * steps])
        stroke = canvas.stroke(bolt, (1, 2.6, 0.6))
        canvas.paint(canvas.blur(stroke, 4) * 2, "#88a8ff")
        canvas.paint(stroke, "#f0f4ff")
    return canvas.image()


def lava_field(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 896, fineness=2)
    x, height = canvas.x[:1], 64 - canvas.y
    for seed, (top, tone) in enumerate(((34, "#48202c"), (20, "#301424"))):
        crest = top + 12 * np.sin(x * np.pi * (seed + 2) / 448) + 7 * noise(x / 14, x * 0, seed)
        crest += 3 * noise(x / 3.5, x * 0, seed + 4)
        rock = ramp(crest - height, {0: "#f06020", 2.5: tone})
        canvas.paint(canvas.within(height - crest, 0), _hazed(rock, height, 26))
    return canvas.image()


def moon(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """A crescent among stars."""
    canvas = Canvas(size, 600, fineness=2)
    stars = np.random.RandomState(1).uniform((4, 4, 0.5), (596, 196, 1.5), (60, 3))
    radius = np.hypot(canvas.x - 300, canvas.y - 100)
    canvas.paint(canvas.dots(stars) * (radius > 50), "#e0d8f8")
    bite = canvas.within(np.hypot(canvas.x - 286, canvas.y - 90), 35)
    canvas.paint(canvas.within(radius, 40) * (1 - 0.93 * bite), "#fff0c8")
    return canvas.image()

"""The Chosei Bridge with its curtain of sparks, the town, and the great shells overhead."""

import numpy as np
from PIL import Image

from firework import burst
from pipeline.painting import Canvas, noise, ramp, smoothstep

HAZE = "#583868"
SPAN, SPANS, BRIDGE_HEIGHT = 240, 3, 150
DECK = 84
TOWN_WIDTH, TOWN_HEIGHT = 1200, 130
SHELLS = (
    ("#ffc850", "#fff0b0", 44, 12),
    ("#58b8ff", "#ff7050", 36, 4),
    ("#ff6858", "#70f0b0", 32, 5),
)


def bridge(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """A cantilever truss whose top chord rises to a peak over every pier."""
    canvas = Canvas(size, SPAN * SPANS, fineness=2)
    x, y = canvas.x, canvas.y
    from_pier = abs(x % SPAN - SPAN / 2)
    canvas.paint((from_pier < 7 + (y - DECK) * 0.06) * (y > DECK) * 1.0, "#281c40")
    fall = (y - DECK) / (BRIDGE_HEIGHT - DECK)
    streaks = noise(x * 64 / SPAN / SPANS * 5, y / 50, 1) + 0.5 * noise(x * 64 / SPAN, y / 4, 2)
    sparks = smoothstep(-0.6, 0.8, streaks + 0.6 - fall) * (fall > 0) * smoothstep(6, 14, from_pier)
    canvas.paint(
        0.6 * sparks * smoothstep(1.05, 0.5, fall),
        ramp(fall, {0: "#fffce0", 0.4: "#ffd060", 1: "#ff8838"}),
    )
    joints = np.arange(-20, SPAN * SPANS + 21, 20.0)
    tops = DECK - 28 - 44 * (1 - abs(joints % SPAN - SPAN / 2) / (SPAN / 2)) ** 1.8
    chord = np.column_stack([joints, tops])
    zigzag = np.column_stack([joints, np.where(joints % 40 == 0, tops, DECK)])
    steel = canvas.stroke(chord, 4.2) + canvas.stroke(zigzag, 2.2)
    steel += (abs((x + 10) % 20 - 10) < 1.1) * (y < DECK) * (y > np.interp(x, joints, tops))
    canvas.paint(steel, ramp(y, {10: "#407888", DECK: "#70a898"}))
    canvas.paint(canvas.within(abs(y - DECK), 4), ramp(y, {DECK - 3: "#a0c8a8", DECK: "#305058"}))
    lamps = np.column_stack([chord, joints * 0 + 2.2])
    canvas.paint(canvas.blur(canvas.dots(lamps * (1, 1, 2)), 2) * 0.7, "#ffc860")
    canvas.paint(canvas.dots(lamps), "#fffce0")
    return canvas.image()


def town(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, TOWN_WIDTH, fineness=2)
    x, height = canvas.x, TOWN_HEIGHT - canvas.y
    turn = x * 2 * np.pi / TOWN_WIDTH
    crest = 92 + 20 * np.sin(2 * turn) + 11 * np.sin(5 * turn + 1) + 4 * np.sin(13 * turn)
    canvas.paint(canvas.within(height - crest, 0), ramp(height, {0: HAZE, 110: "#1c1c50"}))
    random = np.random.RandomState(3)
    roofs = random.uniform(14, 52, TOWN_WIDTH // 24 + 1)[(x // 24).astype(int)]
    canvas.paint((height < roofs) * 1.0, ramp(height, {0: HAZE, 30: "#241c48"}))
    awake = (
        random.rand(TOWN_WIDTH // 6 + 1, 20)[(x // 6).astype(int), (height // 7).astype(int)] < 0.3
    )
    canvas.paint(
        awake * (abs(x % 6 - 3) < 1.3) * (height % 7 > 4) * (height < roofs - 3) * 0.9, "#ffd078"
    )
    return canvas.image()


def shell(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    return burst(size, 0.55, *SHELLS[frame])


def stars(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 700, fineness=2)
    points = np.random.RandomState(5).uniform((4, 4, 0.6), (696, 296, 1.4), (60, 3))
    canvas.paint(canvas.dots(points) * 0.8, "#d8e0ff")
    return canvas.image()

"""The strait at midday: the suspension bridge, wooded capes, summer clouds and gulls."""

import numpy as np
from PIL import Image

from pipeline.painting import Array, Canvas, colour, mix, noise, path, place, ramp
from pipeline.painting import rounded_box, smoothstep

HAZE = "#c8f0f8"
BRIDGE_WIDTH, BRIDGE_HEIGHT = 1500, 270
TOWERS = (400, 1100)
DECK = 178
# From the top down, the middle and half-width of each tier of a cloud.
CLOUD_TIERS = ((335, 28), (325, 62), (320, 55), (265, 135), (275, 150), (280, 205), (280, 220))


def _hazed(pigment: Array, height: Array, depth: float) -> Array:
    return mix(pigment, colour(HAZE), (1 - height / depth).clip(0, 1) ** 1.6)


def _cable(x: Array) -> Array:
    """How far down the picture the main cable hangs."""
    out = abs(x - BRIDGE_WIDTH / 2)
    side = (out - 350) / 400
    return np.where(out < 350, 165 - 151 * (out / 350) ** 2, 14 + 260 * side - 94 * side**2)


def bridge(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, BRIDGE_WIDTH, fineness=2)
    x, y = canvas.x, canvas.y
    height = BRIDGE_HEIGHT - y

    def steel(mask: Array, light: str, shade: str) -> None:
        canvas.paint(canvas.shift(mask, 1.4, 1.4), _hazed(colour(shade), height, 50))
        canvas.paint(mask, _hazed(colour(light), height, 50))

    hangers = canvas.within(abs(x % 20 - 10), 0.55) * (y > _cable(x)) * (y < DECK)
    canvas.paint(hangers, "#f0f8ff")
    steel(canvas.stroke(np.column_stack([x[0, ::8], _cable(x[0, ::8])]), 3.6), "#ffffff", "#305898")
    lattice = canvas.within(abs(abs(x % 20 - 10) * 1.6 - (y - DECK)), 2) * (abs(y - DECK - 8) < 8)
    chords = canvas.within(abs(abs(y - DECK - 8) - 9), 2)
    steel(np.maximum(lattice, chords), "#f05838", "#882838")
    for tower in TOWERS:
        across = abs(x - tower)
        legs = canvas.within(abs(across - 13 - y * 0.025), 4.2) * (y > 6)
        braces = canvas.within(abs(abs((y - 14) % 40 - 20) * 0.75 - across), 2) * (y > 14)
        cap = canvas.fill(rounded_box(tower - 21, 6, tower + 21, 16, 2))
        footing = canvas.fill(rounded_box(tower - 36, 240, tower + 36, 280, 5))
        steel((legs + braces + cap + footing).clip(0, 1), "#ffffff", "#305898")
        canvas.paint(canvas.dots([(tower - 13, 4, 3), (tower + 13, 4, 3)]), "#f04030")
    return canvas.image()


def cape(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 700, fineness=2)
    x, height = canvas.x - 350, 170 - canvas.y
    crest = (
        132 * np.exp(-((x / 215) ** 4)) + 17 * np.sin(x / 52 + frame * 2.5) * (abs(x) < 340) - 14
    )
    cliff = ramp(noise(x / 9, height / 40, frame), {-0.1: "#a89080", 0.1: "#e8cc98"})
    canvas.paint(canvas.within(height - crest, 0), _hazed(cliff, height, 45))
    woods = canvas.within(height - crest, 0) * (height > 44 + 14 * np.sin(canvas.x / 37))
    canvas.paint(woods, _hazed(colour("#186868"), height, 90))
    random = np.random.RandomState(frame)
    for depth in range(0, 110, 11):
        across = np.arange(0, 700, 12) + random.uniform(0, 10, 59)
        tops = np.interp(across, canvas.x[0], crest[0]) - depth - random.uniform(0, 7, 59)
        crowns = np.column_stack([across, 170 - tops, random.uniform(6, 10, 59)])
        crowns = crowns[tops > 36 + 14 * np.sin(across / 37)]
        canvas.paint(canvas.dots(crowns), _hazed(colour("#208078"), height, 90))
        lit = crowns * (1, 1, 0.7) + (-1.5, -2.5, 0)
        canvas.paint(canvas.dots(lit), _hazed(colour("#58b878"), height, 90))
    return canvas.image()


def thunderhead(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 560, fineness=2)
    height = 300 - canvas.y
    random = np.random.RandomState(5)
    for tier, (middle, reach) in enumerate(CLOUD_TIERS):
        for x in middle + random.permutation(np.linspace(-reach, reach, 2 + reach // 24)):
            y, radius = 62 + tier * 37 + random.uniform(-12, 12), random.uniform(27, 40)
            turns = random.uniform(0, 1) + np.arange(7) * 0.9
            puffs = np.column_stack(
                [
                    x + radius * 0.7 * np.cos(turns),
                    y + radius * 0.6 * np.sin(turns),
                    random.uniform(0.4, 0.6, 7) * radius,
                ]
            )
            puffs = np.vstack([puffs, (x, y, radius * 0.8)])
            canvas.paint(canvas.dots(puffs), _hazed(colour("#b0d4f4"), height, 150))
            lit = puffs * (1, 1, 0.86) + (-2, -3, 0)
            canvas.paint(canvas.dots(lit), _hazed(colour("#dcecfc"), height, 130))
            canvas.paint(canvas.dots(lit[lit[:, 1] < y]), _hazed(colour("#ffffff"), height, 110))
    canvas.paint(canvas.picture[..., 3] * smoothstep(30, 0, height), HAZE)
    return canvas.image()


def gulls(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 200)
    gull = path("M-16 0 Q-8 -10 0 -1 Q8 -12 17 -3 Q8 -6 1 4 Q-7 -5 -16 0")
    flock = ((30, 40, 1.2, -10), (80, 20, 0.9, 8), (120, 48, 1, 14), (172, 26, 0.7, -6))
    canvas.paint(canvas.fill(*(place(gull, *bird) for bird in flock)), "#ffffff")
    return canvas.image()

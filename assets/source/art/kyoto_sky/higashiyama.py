"""Kyoto's eastern hills at dusk: Daimonji alight, the pagoda, the town's roofs and the moon."""

import numpy as np
from PIL import Image

from pipeline.painting import Array, Canvas, colour, mix, noise, path, place, ramp
from pipeline.painting import rounded_box, smoothstep

HAZE = "#f8b060"
ROOF = path("M-1 -.3 Q-.55 -.16 -.3 -.46 L.3 -.46 Q.55 -.16 1 -.3 L.9 -.08 L.5 0 L-.5 0 L-.9 -.08")
MIST_BARS = (
    ((60, 8, 250, 24), (10, 28, 330, 44), (170, 48, 390, 62)),
    ((190, 8, 360, 22), (70, 26, 390, 42), (10, 46, 220, 60)),
)


def _hazed(pigment: Array, height: Array, depth: float) -> Array:
    glow = ramp(height / depth, {0: HAZE, 0.4: "#e87858", 1: "#a04868"})
    misted = mix(pigment, glow, (1 - height / depth).clip(0, 1) ** 1.2)
    return mix(misted, colour(HAZE), smoothstep(depth * 0.2, 1, height))


def daimonji(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 900, fineness=2)
    x, height = canvas.x - 450, 270 - canvas.y
    crest = 268 * np.exp(-((np.hypot(x, 20) / 245) ** 1.7)) - 14
    crest += 50 * np.exp(-(((x - 235) / 80) ** 2)) + 30 * np.exp(-(((x + 260) / 70) ** 2))
    canvas.paint(canvas.within(height - crest + 2, 0), _hazed(colour("#302858"), height, 110))
    random = np.random.RandomState(3)
    for depth in range(2, 170, 13):
        across = np.arange(0, 900, 11) + random.uniform(0, 9, 82)
        tops = 270 - np.interp(across, canvas.x[0], crest[0]) + depth + random.uniform(0, 7, 82)
        crowns = np.column_stack([across, tops, random.uniform(5, 8.5, 82)])
        autumn = noise(across / 70, tops / 35, 4) > 0.1
        for chosen, tone in ((~autumn, "#3e3468"), (autumn, "#7c3458")):
            canvas.paint(canvas.dots(crowns[chosen]), _hazed(colour(tone), height, 110))
            below = canvas.dots(crowns[chosen] + (2, 5, 0))
            canvas.paint(below, _hazed(colour(tone) * 0.8, height, 110))

    clearing = canvas.fill(path("M450 34 Q500 60 535 165 Q450 180 365 165 Q400 60 450 34"))
    canvas.paint(canvas.blur(clearing, 4), "#3c2448")
    strokes = ("M398 88 L502 84", "M452 50 Q452 120 388 158", "M451 90 Q470 135 516 158")
    character = sum(canvas.stroke(path(stroke), 7) for stroke in strokes)
    canvas.paint(canvas.blur(np.asarray(character), 8) * 2.2, "#f05020")
    for stroke in strokes:
        fires = path(stroke)[::2] + random.uniform(-0.8, 0.8, (13, 2))
        for radius, tone in ((5.2, "#ffa028"), (3, "#fff4b0")):
            canvas.paint(canvas.dots(np.column_stack([fires, np.full(13, radius)])), tone)
    return canvas.image()


def pagoda(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 180)
    height = 340 - canvas.y

    def paint(mask: Array, tone: str) -> None:
        canvas.paint(mask, _hazed(colour(tone), height, 80))

    paint(canvas.stroke(path("M90 80 L90 6"), (4, 1.5)), "#ffd070")
    rings = [rounded_box(84 + n * 0.4, 62 - n * 5, 96 - n * 0.4, 65 - n * 5, 1) for n in range(8)]
    paint(canvas.fill(*rings) + canvas.dots([(90, 12, 3.5)]), "#ffd070")
    for storey in range(5):
        eave, half = 272 - 43 * storey, 37 - 3.6 * storey
        paint(
            canvas.fill(rounded_box(90 - half, eave, 90 + half, eave + 70 - 40 * (storey > 0), 0)),
            "#a02c38",
        )
        for bay in (-0.6, 0, 0.6):
            middle = 90 + bay * half
            paint(
                canvas.fill(rounded_box(middle - 5, eave + 7, middle + 5, eave + 21, 1)), "#ffd878"
            )
        paint(canvas.fill(rounded_box(84 - half, eave + 20, 96 + half, eave + 23, 0)), "#e85838")
        reach = (84 - 6 * storey, 48 + 14 * (storey == 4))
        paint(canvas.fill(place(ROOF, 90, eave + 4, reach)), "#e85838")
        tiles = canvas.fill(place(ROOF, 90, eave, reach))
        paint(tiles, "#241c48")
        paint(tiles * (1 - canvas.shift(tiles, 0, 1.5)), "#ffb068")
    return canvas.image()


def town(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """Hills behind two rows of roofs. It tiles, so no roof stands on the seam."""
    canvas = Canvas(size, 1400, fineness=2)
    turn, height = canvas.x * 2 * np.pi / 1400, 120 - canvas.y
    for top, tone, phase in ((88, "#944868", 0), (62, "#683868", 2)):
        crest = top + 17 * np.sin(3 * turn + phase) + 9 * np.sin(7 * turn) + 3 * np.sin(19 * turn)
        canvas.paint(canvas.within(height - crest, 0), _hazed(colour(tone), height, 60))
    random = np.random.RandomState(8)
    for eave, tone in ((82, "#48305c"), (96, "#342850")):
        roofs, walls, windows = [], [], []
        for x in np.arange(45, 1370, 58) + random.uniform(-12, 12, 23):
            y, half = eave + random.uniform(-7, 5), random.uniform(20, 32)
            roofs.append(place(ROOF, x, y, (half, 26)))
            walls.append(rounded_box(x - half * 0.6, y, x + half * 0.6, 120, 0))
            windows += [rounded_box(x + n - 2, y + 2, x + n + 2, y + 7, 0) for n in (-7, 0, 7)]
        canvas.paint(canvas.fill(*roofs, *walls), _hazed(colour(tone), height, 40))
        canvas.paint(canvas.fill(*windows), "#ffe090")
    return canvas.image()


def moon(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """A crescent, with wild geese passing."""
    canvas = Canvas(size, 200)
    canvas.paint(canvas.dots([(70, 55, 40)]) * (1 - canvas.dots([(84, 44, 36)])), "#fff2c0")
    goose = path("M-9 -4 Q-3 -5 0 0 Q4 -7 10 -7 Q4 -2 1 3 Q-3 -1 -9 -4")
    flock = ((104, 86), (124, 76), (143, 68), (164, 62), (128, 96), (152, 102), (178, 106))
    canvas.paint(canvas.fill(*(place(goose, x, y, 0.9) for x, y in flock)), "#201840")
    return canvas.image()


def mist(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """The bars of gold leaf that part the scenes of a Kyoto screen."""
    canvas = Canvas(size, 400)
    bars = [rounded_box(*bar, (bar[3] - bar[1]) / 2) for bar in MIST_BARS[frame]]
    mask = canvas.grow(canvas.grow(canvas.fill(*bars, rounded_box(195, 15, 215, 55, 0)), 1.8), -1.8)
    leaf = noise(canvas.x // 14, canvas.y // 14, 2) * 28
    canvas.paint(mask, ramp(canvas.x + leaf, {0: "#e86850", 200: "#f8a050", 400: "#ffd070"}))
    canvas.paint(mask * (1 - canvas.shift(mask, 0, -2)), "#ffe8a0")
    return canvas.image()

"""The two bands of hills. Everything is periodic in x, so that they tile."""

import numpy as np
from PIL import Image

from dawn import hazed
from pipeline.painting import Array, Canvas, colour, mix, noise, path, place, ramp, smoothstep

FAR_WIDTH, FAR_HEIGHT = 1600, 112
NEAR_WIDTH, NEAR_HEIGHT = 1400, 100
PAGODA_X = 1010


def _offset(x: Array, centre: float, period: float) -> Array:
    return (x - centre + period / 2) % period - period / 2


def _waves(x: Array, period: float, cycles: range, seed: int) -> Array:
    phases = np.random.RandomState(seed).uniform(0, 2 * np.pi, len(cycles))
    waves = [np.sin(2 * np.pi * n * x / period + p) / n for n, p in zip(cycles, phases)]
    return np.sum(waves, axis=0) * cycles.start


def far(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, FAR_WIDTH, fineness=2)
    x, height = canvas.x[:1], FAR_HEIGHT - canvas.y
    ranges = (
        (
            (
                (70, 104),
                (215, 88),
                (400, 72),
                (610, 80),
                (830, 66),
                (1040, 84),
                (1190, 106),
                (1330, 90),
                (1500, 82),
            ),
            "#b490d0",
            "#dc9cd0",
        ),
        (
            (
                (150, 66),
                (320, 58),
                (520, 52),
                (730, 56),
                (940, 60),
                (1110, 62),
                (1270, 70),
                (1430, 60),
                (1580, 64),
            ),
            "#9880c8",
            "#c48cc8",
        ),
    )
    for seed, (peaks, shade, light) in enumerate(ranges):
        rough = 1.5 * _waves(x, FAR_WIDTH, range(19, 110, 9), seed)
        for centre, top in sorted(peaks, key=lambda peak: -peak[1]):
            across = _offset(x, centre, FAR_WIDTH)
            crest = top * (1.12 * np.exp(-np.hypot(across, 6) / 170) - 0.1) + rough
            below = crest - height
            spine = (top - height) * (0.3 + 0.9 * noise(height / 9, across / 60, centre))
            pigment = mix(colour(shade), colour(light), smoothstep(-1, 1, across - spine))
            pigment = mix(pigment, colour("#dca0d0"), smoothstep(4, 60, below) * 0.8)
            canvas.paint(canvas.within(-below, 0), hazed(pigment, height, 52))
    return canvas.image()


def _pagoda(canvas: Canvas, ground: float) -> None:
    roof = path("M-1 -.2 Q-.5 -.14 -.3 -.4 L.3 -.4 Q.5 -.14 1 -.2 L.82 0 L-.82 0")
    wall = path("M-.45 0 L.45 0 L.45 .6 L-.45 .6")
    foot = NEAR_HEIGHT - ground
    canvas.paint(canvas.stroke(place(path("M0 -34 L0 -47"), PAGODA_X, foot), (2, 0.8)), "#ffd890")
    for storey in reversed(range(5)):
        y, half = foot - 7 - 6.6 * storey, 13 - 1.15 * storey
        walls = canvas.fill(place(wall, PAGODA_X, y, (half, 11)))
        canvas.paint(walls, ramp(canvas.x - PAGODA_X, {0: "#b84870", 1: "#f87868"}))
        tiles = canvas.fill(place(roof, PAGODA_X, y, (half, 10)))
        canvas.paint(tiles, ramp(canvas.x - PAGODA_X, {-2: "#484088", 10: "#74589c"}))


def _wood(canvas: Canvas, crest: Array, seed: int, depth: float, tones: tuple[str, ...]) -> None:
    """A row of cedars and cherry crowns, `depth` below the crest, in drifts of each."""
    random = np.random.RandomState(seed)
    height = NEAR_HEIGHT - canvas.y
    cedar = path("M0 -10 L2.2 -4 L1.4 -4 L3.6 3 L-3.6 3 L-1.4 -4 L-2.2 -4")
    cedars, crowns = [], []
    for x in random.uniform(0, NEAR_WIDTH, 260):
        y = NEAR_HEIGHT - crest[0, int(x * canvas.scale)] + depth + random.uniform(0, 4)
        drift = _waves(np.array(x), NEAR_WIDTH, range(5, 16, 3), seed) + random.uniform(-0.3, 0.3)
        scale = random.uniform(0.6, 1)
        puffs = np.array([(-4, 0, 3.4), (0, -2.4, 4), (4.2, 0, 3.4), (0, 1, 3.4)]) * scale
        for wrapped in (x - NEAR_WIDTH, x, x + NEAR_WIDTH):
            if drift > 0.15:
                crowns.append(puffs + (wrapped, y, 0))
            elif drift < -0.45:
                cedars.append(place(cedar, wrapped, y, scale))
    needles, shade, light = (hazed(colour(tone), height, 44) for tone in tones)
    canvas.paint(canvas.fill(*cedars), needles)
    canvas.paint(canvas.dots(crowns), shade)
    canvas.paint(canvas.dots(np.array(crowns) * (1, 1, 0.72) + (0.7, -0.9, 0)), light)


def near(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, NEAR_WIDTH)
    x, height = canvas.x[:1], NEAR_HEIGHT - canvas.y

    def hills(*mounds: tuple[float, float, float]) -> Array:
        bumps = [
            top * np.exp(-((_offset(x, at, NEAR_WIDTH) / wide) ** 2)) for at, wide, top in mounds
        ]
        return 16 + np.sum(bumps, axis=0) + _waves(x, NEAR_WIDTH, range(11, 40, 7), 1)

    def slope(crest: Array, top: str, foot: str) -> None:
        pigment = ramp(crest - height, {0: top, 26: foot})
        canvas.paint(canvas.within(height - crest, 0), hazed(pigment, height, 44))

    back = hills((130, 110, 34), (400, 120, 20), (780, 90, 16), (PAGODA_X, 105, 38), (1250, 90, 24))
    _pagoda(canvas, 52)
    slope(back, "#706cb4", "#9c88c4")
    _wood(canvas, back, 2, 0, ("#6260a8", "#dc8cbc", "#ffc4d8"))
    _wood(canvas, back, 5, 9, ("#6c68b0", "#dc8cbc", "#ffc4d8"))
    front = hills((10, 80, 14), (270, 100, 20), (580, 110, 10), (880, 70, 14), (1160, 90, 18))
    slope(front, "#587ca4", "#88a0b0")
    _wood(canvas, front, 3, 0, ("#486898", "#ec90b8", "#ffd8e4"))
    _wood(canvas, front, 4, 7, ("#486898", "#ec90b8", "#ffd8e4"))
    return canvas.image()

"""A valley in May: flooded terraces, the last snow on the peaks, and a rainbow."""

import numpy as np
from PIL import Image

from pipeline.painting import Array, Canvas, colour, mix, noise, path, place, ramp, smoothstep

HAZE = "#f4fcd0"
BOW = ("#ff8078", "#ffb860", "#fff080", "#90e890", "#68c0ff", "#9898f8")
PADDIES = ("#a8e4f4", "#b4e060", "#d8f4f8", "#8cd058", "#90d8f0", "#e0e868")
STEP = 11


def _hazed(pigment: Array, height: Array, depth: float) -> Array:
    return mix(pigment, colour(HAZE), (1 - height / depth).clip(0, 1) ** 1.5)


def hill(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """Paddies stacked like plates, from the foot up, with a wood and a farm at the top."""
    canvas = Canvas(size, 800, fineness=2)
    x, height = canvas.x[:1] - 400, 220 - canvas.y
    levels = 15 - 3 * frame
    lean = 5 - 11 * frame
    for level in range(levels):
        reach = 385 * (1 - level / (levels + 2.2)) ** 1.1
        across = (x - lean * level * 0.6) / reach
        bulge = np.sqrt((1 - across**2).clip(0, 1)) * (abs(across) < 1)
        lip = 10 + level * STEP - bulge * (7 + 5 * noise(x / 60, x * 0 + level * 0.35, frame))
        inside = canvas.within(abs(across) * reach - reach, 0)
        bank = inside * canvas.within(height - lip, 0) * (height > lip - 5 - 8 * (1 - bulge))
        canvas.paint(bank, _hazed(colour("#389850"), height, 60))
        field = (
            inside * (height > lip - 0.5) * canvas.within(height - 10 - level * STEP - bulge * 7, 0)
        )
        plot = np.floor(x / 130 + level * 1.37 + (height - lip) * 0.012).astype(int) % len(PADDIES)
        crops = np.array([colour(code) for code in PADDIES])[plot]
        canvas.paint(field, _hazed(crops, height, 60))
        canvas.paint(
            field * canvas.within(height - lip, 1.3), _hazed(colour("#78c848"), height, 60)
        )
    top_x, top_y = 400 + lean * levels * 0.6, 220 - levels * STEP
    wood = np.array([(top_x + n * 13, top_y - 9 - 5 * (n % 2), 13 - abs(n)) for n in range(-4, 5)])
    canvas.paint(canvas.dots(wood), "#288850")
    canvas.paint(canvas.dots(wood * (1, 1, 0.7) + (-2, -3, 0)), "#68c050")
    for across, down in ((8, 2), (-110, 52), (130, 62), (160, 68)):
        at = (top_x + across, top_y + down)
        canvas.paint(canvas.fill(place(path("M-11 0 L11 0 L11 -9 L-11 -9"), *at)), "#fff8e8")
        canvas.paint(canvas.fill(place(path("M-16 -7 L16 -7 L8 -21 L-8 -21"), *at)), "#a87848")
    canvas.paint(canvas.picture[..., 3] * smoothstep(10, 0, height), HAZE)
    return canvas.image()


def peaks(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 1500, fineness=2)
    height = 170 - canvas.y
    summits = ((640, 164), (130, 150), (1090, 146), (860, 128), (380, 122), (1320, 118))
    for centre, top in summits:
        across = (canvas.x - centre + 750) % 1500 - 750
        crest = top - abs(across) * 0.55 + 5 * noise(across[:1] / 20, across[:1] * 0, centre)
        lit = across < (top - height) * (0.2 + 0.5 * noise(height / 12, height * 0, centre))
        snow = height > top - 36 + 20 * noise(across / 8, height / 34, centre + 1)
        tones = np.array([colour(code) for code in ("#58a0c8", "#80c0d8", "#c0e0f4", "#ffffff")])
        canvas.paint(canvas.within(height - crest, 0), _hazed(tones[snow * 2 + lit], height, 100))
    return canvas.image()


def rainbow(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 1000, fineness=2)
    radius = np.hypot(canvas.x - 500, canvas.y - 530)
    for band, tone in enumerate(BOW):
        canvas.paint(canvas.within(abs(radius - 514 + band * 10), 5.5), tone)
    canvas.erase(0.15 + 0.85 * smoothstep(170, 330, canvas.y))
    return canvas.image()


def cloud(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 220)
    puffs = np.array([(36, 62, 20), (70, 48, 28), (112, 40, 33), (152, 54, 25), (186, 64, 17)])
    puffs = puffs + np.random.RandomState(frame).uniform(-5, 5, puffs.shape)
    shape = canvas.dots(puffs) * canvas.within(canvas.y, 74)
    canvas.paint(shape, ramp(canvas.y, {40: "#d8f0fc", 74: "#b8e4f4"}))
    canvas.paint(shape * canvas.dots(puffs + (-3, -9, 0)), "#ffffff")
    return canvas.image()

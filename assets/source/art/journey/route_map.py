"""The route map, as a woodblock print. It is 704 by 640 units, with y down."""

import numpy as np
from PIL import Image

import coast
from pipeline.painting import Array, Canvas, arc, path, place, ramp, rounded_box
from rubber import lettering, star

WIDTH, HEIGHT = 704, 640
INK, PAPER, RED, GOLD = "#1e1430", "#fbefd0", "#d8402a", "#f2c85a"
INSET = (124, 168, 264, 298)


def _project(degrees: Array) -> Array:
    return (degrees - (137.3, 38)) * (34.5, -37.5) + (346, 322)


def _smooth(outline: Array) -> Array:
    """Cuts each corner, as a carver's knife would."""
    for _ in range(2):
        following = np.roll(outline, -1, axis=0)
        pairs = [outline * 0.8 + following * 0.2, outline * 0.2 + following * 0.8]
        outline = np.stack(pairs, axis=1).reshape(-1, 2)
    return outline


def _inked(canvas: Canvas, shape: Array, pigment: str | Array, line: float = 1.5) -> None:
    canvas.paint(canvas.grow(shape, line), INK)
    canvas.paint(shape, pigment)


def _sea(canvas: Canvas) -> None:
    shades: dict[float, str] = {0: "#1b3670", 150: "#285c98", 420: "#2f74a8", 640: "#1d427e"}
    canvas.paint(np.ones_like(canvas.x), ramp(canvas.y, shades))
    rings = np.zeros_like(canvas.x)
    for behind in (-1, 0, 1):
        row = np.floor(canvas.y / 10) + behind + 1
        reach = np.hypot((canvas.x + 20 * (row % 2)) % 40 - 20, canvas.y - row * 10)
        rings = np.where(reach < 20, reach % 6.66 > 5.5, rings)
    canvas.paint(rings * 0.13, "#cfeaf4")


def _land(canvas: Canvas, land: Array, where: Array) -> None:
    offshore = canvas.distance(land)
    canvas.paint(canvas.within(offshore, 13) * where * 0.35, "#6cbccc")
    canvas.paint(canvas.within(offshore, 6) * where * 0.6, "#9ad8d8")
    canvas.paint(canvas.within(offshore, 1.6), INK)
    shades: dict[float, str] = {0: "#f8e8b4", 3: "#eedc9a", 9: "#b4c878", 24: "#7ca864"}
    canvas.paint(land, ramp(-offshore, shades))


def _mountains(canvas: Canvas) -> None:
    hill, shade = path("M-9 4 L-1 -8 L1 -8 L9 4"), path("M0 -8 L1 -8 L9 4 L2 4 L3 -1")
    peaks = _project(coast.PEAKS)
    _inked(canvas, canvas.fill(*(hill + peak for peak in peaks)), "#5c9460", 0.9)
    canvas.paint(canvas.fill(*(shade + peak for peak in peaks)), "#35684e")
    x, y = _project(np.array([138.6, 35.5]))
    fuji = canvas.fill(place(path("M-19 6 Q-8 -3 -4 -17 L4 -17 Q8 -3 19 6"), x, y))
    _inked(canvas, fuji, "#4a62a8", 1.2)
    snow = path("M-12 -20 L-9 -5 L-4 -8 L-2 -3 L1 -8 L5 -4 L6 -8 L10 -5 L12 -20")
    canvas.paint(fuji * canvas.fill(place(snow, x, y)), "#ffffff")


def _mist(canvas: Canvas) -> None:
    bands = [(520, 256, 720, 276), (566, 272, 640, 290), (590, 286, 720, 304)]
    bands += [(200, 50, 400, 70), (290, 66, 350, 84), (268, 80, 420, 98)]
    bands += [(236, 574, 400, 592), (290, 588, 350, 604), (200, 598, 360, 616)]
    mist = canvas.fill(*(rounded_box(*band, 9) for band in bands))
    _inked(canvas, mist, ramp(canvas.x % 352, {0: "#f8dc8c", 176: "#eeb858", 352: "#f8dc8c"}), 1.1)


def _cloud(canvas: Canvas, x: float, y: float) -> None:
    puffs = [
        (x + a, y + b, r) for a, b, r in ((-34, 8, 13), (-15, -5, 19), (12, -8, 21), (35, 7, 15))
    ]
    cloud = np.maximum(
        canvas.dots(puffs), canvas.fill(rounded_box(x - 58, y + 8, x + 62, y + 24, 8))
    )
    _inked(canvas, cloud, ramp(canvas.y - y, {-10: "#ffffff", 26: "#d8c8ec"}), 1.3)
    for a, b, radius in puffs:
        canvas.paint(canvas.stroke(arc(a, b, (1, radius - 5), 0, 480), 1.4), "#8c7cb8")


def _wave(canvas: Canvas, x: float, y: float, scale: float) -> None:
    def at(commands: str) -> Array:
        return place(path(commands), x, y, scale)

    crest = "M100 -10 C70 -50 40 -104 -10 -100 C-40 -98 -56 -80 -54 -64"
    body = canvas.fill(at(crest + "C-30 -84 -4 -66 -10 -40 C-16 -14 -60 0 -110 10 L100 10"))
    _inked(canvas, body, "#16306c")
    for k in range(4):
        stripe = f"M{-6 + 9 * k} {-80 - k} C{24 + 12 * k} -60 {8 + 20 * k} -10 {-60 + 42 * k} 10"
        canvas.paint(canvas.stroke(at(stripe), (1, 5 * scale, 2)) * body, "#5ca4d0")
    line = at(crest)
    claws = [(a - 2, b + 4, (4.5 + 2 * np.sin(i * 2.1)) * scale) for i, (a, b) in enumerate(line)]
    spray = [(*p, 2.2) for p in at("M-66 -58 M-60 -46 M-74 -72 M-46 -52 M-72 -44")]
    foam = canvas.dots(claws[7::2] + spray) + canvas.stroke(line, (1, 6 * scale, 11 * scale, 6))
    _inked(canvas, foam.clip(0, 1), PAPER, 1.1)


def _inset(canvas: Canvas) -> None:
    box = canvas.fill(rounded_box(*INSET, 10))
    _inked(canvas, canvas.grow(box, 3), PAPER, 1.2)
    _inked(canvas, box, ramp(canvas.y, {INSET[1]: "#2c88b0", INSET[3]: "#38acb8"}), 1)
    island = (coast.OKINAWA - (127.99, 26.47)) * (122, -130) + (194, 233)
    _land(canvas, canvas.fill(_smooth(island)), box)


def _ornaments(canvas: Canvas) -> None:
    _inked(canvas, canvas.fill(rounded_box(36, 36, 92, 250, 3)), RED)
    _inked(canvas, canvas.fill(rounded_box(42, 42, 86, 244, 1)), PAPER, 0.8)
    for i, character in enumerate("旅風道中図"):
        canvas.paint(lettering(canvas, character, 64, 65 + 38.5 * i, 33), INK)
    _inked(canvas, canvas.stroke(arc(640, 368, 19, 0, 360), 3), GOLD, 0.9)
    _inked(canvas, canvas.fill(star(640, 368, (30, 6, 16, 6), 4)), PAPER, 1)
    canvas.paint(canvas.fill(path("M640 338 L645 364 L640 368 L635 364")), RED)
    _inked(canvas, lettering(canvas, "北", 640, 324, 17), PAPER, 1.2)


def route_map(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, WIDTH, fineness=2)
    _sea(canvas)
    islands = (coast.HONSHU, coast.HOKKAIDO, coast.KYUSHU, coast.SHIKOKU, *coast.ISLANDS)
    _land(canvas, canvas.fill(*(_smooth(_project(i)) for i in islands)), np.ones_like(canvas.x))
    _inked(canvas, canvas.fill(_smooth(_project(coast.LAKE_BIWA))), "#6cbccc", 0.8)
    _mountains(canvas)
    _mist(canvas)
    _cloud(canvas, 530, 452)
    _wave(canvas, 640, 618, 1.05)
    _wave(canvas, 530, 626, 0.6)
    _inset(canvas)
    _ornaments(canvas)
    inside = -canvas.distance(canvas.fill(rounded_box(2, 2, WIDTH - 2, HEIGHT - 2, 14)))
    for depth, pigment in ((18, INK), (16, PAPER), (7, RED), (5, PAPER), (2.5, INK)):
        canvas.paint(canvas.within(inside, depth), pigment)
    canvas.erase(canvas.within(inside, 0))
    return canvas.image()

"""The title logo: chiselled gold letters on the wind, under a brushed 旅風 on the sun."""

import numpy as np
from PIL import Image
from scipy import ndimage

from pipeline.blossom import PETAL, flower
from lettering import KAZE, TABI, WORDMARK
from pipeline.painting import Array, Canvas, arc, path, place, ramp, smoothstep

INK = "#1e1430"
WHITE = "#ffffff"
SUN = (392, 132, 118)
WORD_LEFT, WORD_TOP, WORD_SCALE = 50, 206, (1.04, 1.1)
RISE = 0.05


def _lean(points: Array, slant: float) -> Array:
    return np.column_stack([points[:, 0] + (100 - points[:, 1]) * slant, points[:, 1]])


def _word_points(outline: str, left: float) -> Array:
    points = place(_lean(path(outline) + (left, 0), 0.26), WORD_LEFT, WORD_TOP, WORD_SCALE)
    points[:, 1] -= (points[:, 0] - 380) * RISE
    return points


def _sun(canvas: Canvas) -> None:
    x, y, radius = SUN
    distance = np.hypot(canvas.x - x, canvas.y - y) - radius
    canvas.paint(canvas.within(distance, 9), WHITE)
    canvas.paint(canvas.within(distance, 5.5), INK)
    canvas.paint(canvas.within(distance, 1), ramp(canvas.y, {20: "#fff0a0", 200: "#f09a20"}))
    face = ramp(canvas.y, {20: "#ff5a34", 110: "#e81e30", 220: "#96103c"})
    canvas.paint(canvas.within(distance, -4), face)
    canvas.paint(canvas.stroke(arc(x, y, radius - 11, 205, 290), (0, 5, 0)) * 0.6, "#ffd0a8")


def _wind(canvas: Canvas) -> None:
    streams = (
        ([path("M330 206 C270 186 230 170 176 166"), arc(172, 128, (38, 27, 17, 7), 90, 610)], 19),
        ([path("M300 190 C220 196 150 190 104 178"), arc(104, 154, (24, 16, 10, 4), 95, 560)], 13),
        ([path("M450 190 C520 170 560 152 606 146"), arc(606, 102, (44, 31, 19, 7), 88, -450)], 21),
        ([path("M470 190 C560 184 630 176 684 166"), arc(682, 139, (27, 18, 11, 4), 84, -400)], 14),
        ([path("M400 340 C300 356 200 338 128 360")], 14),
        ([path("M330 324 C260 340 200 322 140 338")], 12),
    )
    blue = ramp(canvas.y, {60: "#ffffff", 130: "#b8f2ff", 200: "#48b4f4", 350: "#8ee2ff"})
    masks = [
        canvas.stroke(np.vstack(parts), (width * 0.3, width, width * 0.9, width * 0.55, 1.5))
        for parts, width in streams
    ]
    canvas.paint(canvas.grow(np.max(masks, axis=0), 6.5), WHITE)
    for mask in masks:
        canvas.paint(canvas.grow(mask, 3.5), "#1e2468")
        canvas.paint(mask, blue)
        canvas.paint(mask * (1 - canvas.shift(mask, 1, -3.5)) * 0.65, "#2f84e0")


def _extrude(canvas: Canvas, shape: Array, depth: int) -> Array:
    return np.max(
        [canvas.shift(shape, step * 0.2, step * 0.5) for step in range(2 * depth)], axis=0
    )


def _kanji(canvas: Canvas) -> None:
    brush = np.zeros_like(canvas.x)
    for strokes, x, y in ((TABI, 265, 62), (KAZE, 393, 56)):
        for line, widths in strokes:
            points = place(_lean(path(line), 0.12), x, y, 1.16)
            brush = np.maximum(brush, canvas.stroke(points, [1.16 * width for width in widths]))
    canvas.paint(canvas.grow(_extrude(canvas, brush, 4), 4.2), INK)
    canvas.paint(brush, ramp(canvas.y, {100: WHITE, 175: "#ffe6b8"}))


def _wordmark(canvas: Canvas) -> None:
    face = np.zeros_like(canvas.x)
    for left, (outline, *counters) in WORDMARK:
        holes = canvas.fill(*(_word_points(counter, left) for counter in counters))
        face = np.maximum(face, canvas.fill(_word_points(outline, left)) - holes)
    block = _extrude(canvas, face, 11)
    around = canvas.distance(ndimage.binary_fill_holes(canvas.grow(block, 14) > 0.5))
    canvas.paint(canvas.within(around, -3.5), WHITE)
    canvas.paint(canvas.within(around, -7.5), INK)

    down = (canvas.y + (canvas.x - 380) * RISE - WORD_TOP) / WORD_SCALE[1]
    canvas.paint(block, ramp(down, {0: "#4a1440", 90: "#7c1438", 140: "#a81c34"}))
    distance = canvas.distance(face)
    canvas.paint(canvas.within(distance, 2.2), INK)
    level = down + 4 * np.sin(canvas.x / 52)
    metal = {
        -30: "#fffbe0",
        5: "#fff29a",
        47: "#ffc72c",
        48.5: "#ff9612",
        80: "#f8501c",
        102: "#e8301e",
        112: "#ffb62c",
        135: "#f8501c",
    }
    canvas.paint(face, ramp(level, metal))

    slope_y, slope_x = np.gradient(canvas.blur((-distance).clip(-2, 4.6), 0.45) * canvas.scale)
    light = 0.55 * slope_x + 0.83 * slope_y
    canvas.paint(face * smoothstep(0, 0.8, light) * 0.9, ramp(down, {30: WHITE, 100: "#ffe070"}))
    shade = ramp(down, {0: "#e08a14", 100: "#a01424"})
    canvas.paint(face * smoothstep(0, 0.8, -light) * 0.85, shade)


def _petals(canvas: Canvas) -> None:
    drifting = (
        (560, 58, 20, 50),
        (668, 66, 22, 100),
        (716, 96, 17, 30),
        (232, 84, 20, -50),
        (60, 140, 17, -20),
        (196, 56, 15, -110),
        (690, 352, 18, 80),
    )
    for x, y, length, turn in drifting:
        petal = canvas.fill(place(PETAL, x, y, length, turn))
        canvas.paint(canvas.grow(petal, 2), "#7c1c54")
        reach = np.hypot(canvas.x - x, canvas.y - y) / length
        canvas.paint(petal, ramp(reach, {0: "#ff6c9c", 0.9: "#ffeef4"}))
    for x, y, radius, turn in ((548, 168, 22, 12), (232, 178, 18, -20)):
        bloom = canvas.fill(*flower(x, y, radius, turn))
        canvas.paint(canvas.grow(bloom, 2.6), INK)
        reach = np.hypot(canvas.x - x, canvas.y - y) / radius
        canvas.paint(bloom, ramp(reach, {0.15: "#f03c78", 0.5: "#ffb4d0", 0.95: "#fff6fa"}))
        canvas.paint(canvas.dots([x, y, radius * 0.15]), "#ffe070")


def _glints(canvas: Canvas) -> None:
    star = path("M0 -1 Q.06 -.06 1 0 Q.06 .06 0 1 Q-.06 .06 -1 0 Q-.06 -.06 0 -1")
    for x, y, radius in ((108, 189, 22), (652, 194, 16)):
        glint = canvas.fill(place(star, x, y, radius, 12))
        canvas.paint(glint + canvas.blur(glint, 3), WHITE)


def logo(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 780)
    for layer in (_wind, _sun, _kanji, _wordmark, _petals, _glints):
        layer(canvas)
    return canvas.image()

"""White icons on a 64-unit grid, sharing one stroke."""

from typing import Callable

import numpy as np
from PIL import Image

from pipeline.painting import Array, Canvas, arc, path, place, rounded_box

Size = tuple[int, int]
STROKE = 5


def icon(draw: Callable[[Canvas], Array]) -> Callable[[int, int, Size], Image.Image]:
    def painter(frame: int, frames: int, size: Size) -> Image.Image:
        canvas = Canvas(size, 64, fineness=8)
        canvas.paint(draw(canvas), "#ffffff")
        return canvas.image()

    return painter


def _rounded(canvas: Canvas, outline: Array, radius: float) -> Array:
    return canvas.grow(canvas.fill(outline), radius)


def _arrow_along(canvas: Canvas, points: Array) -> Array:
    dx, dy = points[-1] - points[-2]
    x, y = points[-1]
    head = place(path("M0 -4.5 L6 0 L0 4.5"), x, y, turn=np.degrees(np.arctan2(dy, dx)))
    return canvas.stroke(points, STROKE - 1) + _rounded(canvas, head, 1.2)


def _phone(canvas: Canvas, x: float, y: float, scale: float, turn: float) -> Array:
    body = place(rounded_box(-14, -24, 14, 24, 5.5), x, y, scale, turn)
    screen = place(rounded_box(-9.5, -19, 9.5, 14, 1.5), x, y, scale, turn)
    button = place(arc(0, 19, 2.2, 0, 360), x, y, scale, turn)
    return canvas.fill(body) - canvas.fill(screen, button)


@icon
def pause(canvas: Canvas) -> Array:
    return canvas.fill(rounded_box(13, 9, 27, 55, 4), rounded_box(37, 9, 51, 55, 4))


@icon
def gust(canvas: Canvas) -> Array:
    streams = (
        np.vstack([[(10, 23)], arc(28, 15, (8, 8, 6), 90, -170)]),
        np.vstack([[(5, 33)], arc(50, 24, (9, 9, 6), 90, -175)]),
        np.vstack([[(13, 43)], arc(40, 51, (8, 8, 6), -90, 170)]),
    )
    return np.sum([canvas.stroke(stream, STROKE + 0.5) for stream in streams], axis=0)


@icon
def recentre(canvas: Canvas) -> Array:
    ticks = [
        canvas.stroke(place(path("M19 0 L28 0"), 32, 32, turn=90 * i), STROKE) for i in range(4)
    ]
    circle = canvas.stroke(arc(32, 32, 19, 0, 360), STROKE)
    return np.sum(ticks, axis=0) + circle + canvas.dots([32, 32, 8])


@icon
def arrow(canvas: Canvas) -> Array:
    return _rounded(canvas, path("M20 13 L49 32 L20 51"), 5)


@icon
def mouse(canvas: Canvas) -> Array:
    body = canvas.fill(rounded_box(13, 4, 51, 60, 18))
    seams = canvas.stroke(path("M32 0 L32 29"), 3) + canvas.stroke(path("M8 29 L56 29"), 3)
    seams += canvas.stroke(path("M32 14 L32 19"), 10)
    return (body - seams).clip(0) + canvas.stroke(path("M32 14 L32 19"), STROKE)


@icon
def touch(canvas: Canvas) -> Array:
    palm = _rounded(canvas, path("M25 38 L51 40 L51 48 L47 58 L30 58 L24 51"), 3)
    fingers = ("M26 16 L26 42", "M35 33 L35 42", "M43 35 L43 42", "M50 38 L50 44", "M13 40 L26 53")
    hand = palm + np.sum([canvas.stroke(path(finger), 8.4) for finger in fingers], axis=0)
    creases = ("M30.7 26 L30.7 38", "M39 28 L39 39", "M46.7 30 L46.7 40")
    hand = hand.clip(0, 1) - np.sum([canvas.stroke(path(line), 1.6) for line in creases], axis=0)
    return hand + canvas.stroke(arc(26, 16, 11.5, 145, 395), STROKE - 1)


@icon
def keys(canvas: Canvas) -> Array:
    caps = ((32, 21, -90), (11, 43, 180), (32, 43, 90), (53, 43, 0))
    cap, mark = rounded_box(-9.5, -9.5, 9.5, 9.5, 3.5), path("M-3.5 -5.5 L5.5 0 L-3.5 5.5")
    marks = canvas.fill(*(place(mark, x, y, turn=turn) for x, y, turn in caps))
    return canvas.fill(*(place(cap, x, y) for x, y, _ in caps)) - marks


@icon
def stick(canvas: Canvas) -> Array:
    half = path("M0 14 L14 14 C25 14 28 24 30 42 C31 53 21 55 16 47 Q13 42 9 42 L0 42")
    body = canvas.fill(place(half, 32, 0), place(half, 32, 0, (-1, 1)))
    cross = canvas.stroke(path("M12 28 L24 28"), 4.4) + canvas.stroke(path("M18 22 L18 34"), 4.4)
    return (
        body
        - cross
        - canvas.dots([(46 + x, 28 + y, 2.7) for x, y in ((-5, 0), (5, 0), (0, -5), (0, 5))])
    )


@icon
def tilt(canvas: Canvas) -> Array:
    return _phone(canvas, 32, 27, 1.05, -68) + canvas.stroke(path("M6 57 L58 57"), STROKE)


@icon
def gyro(canvas: Canvas) -> Array:
    arrows = [_arrow_along(canvas, arc(32, 32, 25, start, start + 72)) for start in (-45, 135)]
    return _phone(canvas, 32, 32, 0.92, 0) + arrows[0] + arrows[1]

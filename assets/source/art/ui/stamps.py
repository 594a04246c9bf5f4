"""Travel stamps in the manner of a railway station's: one vermilion ink, unevenly pressed."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from blossom import flower
from pipeline.font import find_font
from pipeline.painting import Array, Canvas, arc, noise, path, place, ramp, rounded_box, smoothstep

CENTRE = 110


def _lettering(canvas: Canvas, text: str, x: float, y: float, em: float, turn: float = 0) -> Array:
    face = ImageFont.truetype(find_font("Mplus1-Black.otf"), round(em * canvas.scale))
    mask = Image.new("L", canvas.fine_size)
    centre = (x * canvas.scale, y * canvas.scale)
    ImageDraw.Draw(mask).text(centre, text, 255, face, anchor="mm")
    return np.asarray(mask.rotate(-turn, Image.BILINEAR, center=centre)) / 255


def _overlay(canvas: Canvas, ink: Array, shape: Array, gap: float = 2) -> Array:
    """With one ink, a thing is in front only by the bare paper around it."""
    return np.maximum(ink * (1 - canvas.grow(shape, gap)), shape.clip(0, 1))


def _press(canvas: Canvas, ink: Array) -> Image.Image:
    x, y = canvas.x, canvas.y
    pressure = noise(x / 45, y / 45, 1) * 0.6 + noise(x / 11, y / 11, 2) * 0.4
    grain = noise((x + y) / 1.9, (x - y) / 1.9, 3) * 0.6 + noise(x / 3.1, y / 2.7, 4) * 0.4
    spread = smoothstep(0.3, 0.7, canvas.blur(ink, 0.5) + 0.16 * grain + 0.1 * pressure)
    take = smoothstep(-0.95, -0.6, grain + 0.42 * pressure) * (0.93 + 0.07 * pressure)
    canvas.paint(spread * take, ramp(pressure, {-1: "#f0522e", 1: "#d42a1c"}))
    return canvas.image()


def _mountain(canvas: Canvas, ink: Array) -> Array:
    outline = path(
        "M14 142 C58 122 80 92 95 58 L103 60 L110 57 L117 60 L125 58 C140 92 162 122 206 142"
    )
    snow = path(
        "M60 40 L70 100 L88 91 L85 106 L100 92 L104 110 L113 92 L124 107 L126 90 L141 101"
        "L140 88 L160 40"
    )
    body = canvas.fill(outline)
    ink = _overlay(canvas, ink, body, 2.5) - canvas.grow(body, -3) * canvas.fill(snow)
    for mist in ((128, 119, 200, 123), (146, 127, 210, 131), (112, 127, 138, 131)):
        ink *= 1 - canvas.fill(rounded_box(*mist, 2))
    return ink


def _torii(canvas: Canvas) -> Array:
    parts = (
        "M-27 -46 Q0 -39 27 -46 L24 -38 Q0 -34 -24 -38",
        "M-22 -30 L22 -30 L22 -25 L-22 -25",
        "M-16 -38 L-11 -38 L-13 0 L-19 0",
        "M16 -38 L11 -38 L13 0 L19 0",
        "M-2 -38 L2 -38 L2 -28 L-2 -28",
    )
    return canvas.fill(*(place(path(part), 84, 146, 0.68) for part in parts))


def fuji(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 2 * CENTRE)
    radius = np.hypot(canvas.x - CENTRE, canvas.y - CENTRE)
    ink = canvas.dots([151, 68, 20])
    for cloud in ((150, 74, 196, 81), (26, 82, 70, 88), (20, 92, 52, 97)):
        ink = _overlay(canvas, ink, canvas.fill(rounded_box(*cloud, 2.5)))
    ink = _mountain(canvas, ink) * (1 - _torii(canvas))
    ink *= canvas.y < 146
    ink = np.maximum(ink, canvas.stroke(path("M10 146 L210 146"), 3))
    ink += _lettering(canvas, "富士", CENTRE, 166, 35) + _lettering(canvas, "FUJI", CENTRE, 193, 16)
    for blossom in ((62, 60, 13, 62), (84, 42, 10.5, 84), (110, 36, 8, 110)):
        ink += _blossom(canvas, *blossom)
    ink += _blossom(canvas, 58, 164, 11.5, 10) + _blossom(canvas, 162, 164, 11.5, -10)
    ink = ink.clip(0, 1) * (radius < 96)
    ink += canvas.stroke(arc(CENTRE, CENTRE, 96.5, 0, 360), 2)
    ink += canvas.stroke(arc(CENTRE, CENTRE, 104.5, 0, 360), 7)
    return _press(canvas, ink.clip(0, 1))


def _blossom(canvas: Canvas, x: float, y: float, radius: float, turn: float) -> Array:
    stamens = [place(path("M0 0 L0 -.45"), x, y, radius, turn + 72 * i) for i in range(5)]
    bare = np.sum([canvas.stroke(line, 1.4) for line in stamens], axis=0)
    return (canvas.fill(*flower(x, y, radius, turn)) - bare).clip(0)

"""A travel stamp in the manner of a railway station's: one ink, unevenly pressed."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pipeline.blossom import flower
from pipeline.font import find_font
from pipeline.painting import (
    Array,
    Canvas,
    colour,
    mix,
    noise,
    path,
    place,
    rounded_box,
    smoothstep,
)

CENTRE = 110
GROUND = 146  # the picture is above this line and the name below
TURN = np.linspace(0, 2 * np.pi, 720)


def lettering(canvas: Canvas, text: str, x: float, y: float, em: float) -> Array:
    face = ImageFont.truetype(find_font("Mplus1-Black.otf"), round(em * canvas.scale))
    mask = Image.new("L", canvas.fine_size)
    ImageDraw.Draw(mask).text((x * canvas.scale, y * canvas.scale), text, 255, face, anchor="mm")
    return np.asarray(mask) / 255


def _polar(radius: Array, turn: float = 0) -> Array:
    points = np.column_stack([radius * np.sin(TURN), -radius * np.cos(TURN)])
    return place(points, CENTRE, CENTRE, turn=turn)


def lobed(lobes: int, depth: float, turn: float = 0) -> Array:
    return _polar(108 - depth * (1 - abs(np.cos(TURN * lobes / 2))), turn)


def polygon(sides: int, turn: float = 0, radius: float = 109) -> Array:
    half = np.pi / sides
    return _polar(radius * np.cos(half) / np.cos(TURN % (2 * half) - half), turn)


def star(x: float, y: float, radii: tuple[float, ...], repeats: int, turn: float = 0) -> Array:
    reach = np.tile(radii, repeats)
    angle = np.linspace(0, 2 * np.pi, len(reach), endpoint=False)
    return place(np.column_stack([reach * np.sin(angle), -reach * np.cos(angle)]), x, y, turn=turn)


class Stamp:
    """Shapes are added to the ink, cut from it, or laid over it."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.canvas = Canvas(size, 2 * CENTRE)
        self.ink = np.zeros_like(self.canvas.x)

    def fill(self, *shapes: str | Array) -> Array:
        return self.canvas.fill(*(path(s) if isinstance(s, str) else s for s in shapes))

    def line(self, width: float | tuple[float, ...], *lines: str | Array) -> Array:
        points = (path(line) if isinstance(line, str) else line for line in lines)
        return np.max([self.canvas.stroke(line, width) for line in points], axis=0)

    def dots(self, *circles: tuple[float, float, float]) -> Array:
        return self.canvas.dots(circles)

    def bars(self, *boxes: tuple[float, float, float, float], radius: float = 2) -> Array:
        return self.canvas.fill(*(rounded_box(*box, radius) for box in boxes))

    def blossom(self, x: float, y: float, radius: float, turn: float) -> Array:
        stamens = [place(path("M0 0 L0 -.45"), x, y, radius, turn + 72 * i) for i in range(5)]
        return (self.fill(*flower(x, y, radius, turn)) - self.line(1.4, *stamens)).clip(0)

    def add(self, shape: Array) -> None:
        self.ink = np.maximum(self.ink, shape.clip(0, 1))

    def cut(self, shape: Array) -> None:
        self.ink = self.ink * (1 - shape.clip(0, 1))

    def over(self, shape: Array, gap: float = 2.2) -> None:
        """With one ink, a thing is in front only by the bare paper around it."""
        self.cut(self.canvas.grow(shape, gap))
        self.add(shape)

    def hollow(self, shape: Array, rim: float = 2.4) -> None:
        self.over(shape)
        self.cut(self.canvas.grow(shape, -rim))

    def name(self, native: str, roman: str) -> None:
        self.cut(self.canvas.y > GROUND)
        self.add(self.line(3, f"M0 {GROUND} L220 {GROUND}"))
        self.add(lettering(self.canvas, native, CENTRE, 163, min(29, 104 / len(native))))
        self.add(lettering(self.canvas, roman, CENTRE, 185, min(14, 112 / len(roman))))

    def press(self, frame: Array, pigment: str) -> Image.Image:
        canvas = self.canvas
        x, y = canvas.x, canvas.y
        depth = -canvas.distance(canvas.fill(frame))
        border = canvas.within(abs(depth - 3), 3) + canvas.within(abs(depth - 10), 1)
        ink = (self.ink * (depth > 10) + border).clip(0, 1)
        pressure = noise(x / 45, y / 45, 1) * 0.6 + noise(x / 11, y / 11, 2) * 0.4
        grain = noise((x + y) / 1.9, (x - y) / 1.9, 3) * 0.6 + noise(x / 3.1, y / 2.7, 4) * 0.4
        spread = smoothstep(0.3, 0.7, canvas.blur(ink, 0.5) + 0.16 * grain + 0.1 * pressure)
        take = smoothstep(-0.95, -0.6, grain + 0.42 * pressure)
        thin = colour(pigment) * 0.86 + 0.14
        canvas.paint(spread * take, mix(thin, colour(pigment), smoothstep(-0.8, 0.4, pressure)))
        return canvas.image()

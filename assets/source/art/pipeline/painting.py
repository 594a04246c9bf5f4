"""A small vector painter: shapes are coverage masks, in design units with y down."""

import re
from typing import Sequence

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw
from scipy import ndimage

from . import pixels

Array = np.ndarray
CURVE_STEPS = 24


def colour(code: str) -> Array:
    return np.array(list(bytes.fromhex(code.lstrip("#"))), dtype=np.float32) / 255


def ramp(value: Array, stops: dict[float, str]) -> Array:
    """Colours each value by its place among the stops."""
    places = sorted(stops)
    channels = np.array([colour(stops[place]) for place in places]).T
    return np.dstack([np.interp(value, places, channel) for channel in channels])


def mix(first: Array, second: Array, amount: Array) -> Array:
    return first + (second - first) * amount[..., None]


def smoothstep(start: float, end: float, value: Array) -> Array:
    t = ((value - start) / (end - start)).clip(0, 1)
    return t * t * (3 - 2 * t)


def noise(x: Array, y: Array, seed: int) -> Array:
    """Smooth noise from about -1 to 1, with features one unit across."""
    lattice = np.random.RandomState(seed).uniform(-1, 1, (64, 64))
    eased = [np.floor(v) + smoothstep(0, 1, v % 1) for v in np.broadcast_arrays(x, y)]
    return ndimage.map_coordinates(lattice, eased, order=1, mode="grid-wrap")


def path(commands: str) -> Array:
    """The points along an SVG path of absolute M, L, Q and C commands."""
    points: list[Array] = []
    for letter, numbers in re.findall(r"([MLQC])([^MLQC]+)", commands):
        controls = np.array(numbers.split(), dtype=float).reshape(-1, 2)
        if letter == "M":
            points.extend(controls)
            continue
        t = np.linspace(0, 1, CURVE_STEPS + 1)[1:, None]
        level = [points[-1], *controls]
        while len(level) > 1:
            level = [a + (b - a) * t for a, b in zip(level, level[1:])]
        points.extend(level[0])
    return np.array(points)


def arc(x: float, y: float, radius: ArrayLike, start: float, end: float) -> Array:
    """Degrees run clockwise from the right. Several radii make a spiral."""
    t = np.linspace(0, 1, 120)
    radii = np.atleast_1d(radius)
    reach = np.interp(t, np.linspace(0, 1, len(radii)), radii)
    angle = np.radians(start + (end - start) * t)
    return np.column_stack([x + reach * np.cos(angle), y + reach * np.sin(angle)])


def rounded_box(left: float, top: float, right: float, bottom: float, radius: float) -> Array:
    x0, y0, x1, y1 = left + radius, top + radius, right - radius, bottom - radius
    corners = ((x1, y1), (x0, y1), (x0, y0), (x1, y0))
    return np.vstack([arc(x, y, radius, 90 * i, 90 * i + 90) for i, (x, y) in enumerate(corners)])


def place(points: Array, x: float, y: float, scale: ArrayLike = 1, turn: float = 0) -> Array:
    """Scales, turns clockwise by degrees, then moves."""
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    return (points * np.asarray(scale)) @ np.array([[cos, sin], [-sin, cos]]) + (x, y)


class Canvas:
    """A picture `width` design units across, painted `fineness` times too large."""

    def __init__(self, size: tuple[int, int], width: float, fineness: int = 3) -> None:
        self.size = size
        self.fine_size = (size[0] * fineness, size[1] * fineness)
        self.scale = self.fine_size[0] / width
        rows, columns = np.indices(self.fine_size[::-1], dtype=np.float32)
        self.x, self.y = (columns + 0.5) / self.scale, (rows + 0.5) / self.scale
        self.picture = np.zeros((*rows.shape, 4), dtype=np.float32)

    def fill(self, *outlines: Array) -> Array:
        mask = Image.new("1", self.fine_size)
        draw = ImageDraw.Draw(mask)
        for outline in outlines:
            draw.polygon((outline * self.scale).ravel().tolist(), 1)
        return np.asarray(mask).astype(np.float32)

    def stroke(self, points: Array, width: float | Sequence[float]) -> Array:
        """A round brush. Several widths are spread evenly along the line."""
        along = np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])
        steps = np.linspace(0, along[-1], int(along[-1] * self.scale) + 2)
        widths = np.atleast_1d(width)
        radii = np.interp(steps, np.linspace(0, along[-1], len(widths)), widths) / 2
        xs, ys = (np.interp(steps, along, axis) for axis in points.T)
        return self.dots(np.column_stack([xs, ys, radii]))

    def dots(self, circles: ArrayLike) -> Array:
        """Each circle is x, y and radius."""
        mask = Image.new("1", self.fine_size)
        draw = ImageDraw.Draw(mask)
        for x, y, radius in np.reshape(circles, (-1, 3)) * self.scale:
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), 1)
        return np.asarray(mask).astype(np.float32)

    def distance(self, mask: Array) -> Array:
        """From the shape's edge: positive outside, negative inside."""
        inside = mask > 0.5
        edt = ndimage.distance_transform_edt
        return np.where(inside, 0.5 - edt(inside), edt(~inside) - 0.5) / self.scale

    def within(self, distance: Array, reach: float) -> Array:
        return ((reach - distance) * self.scale + 0.5).clip(0, 1)

    def grow(self, mask: Array, amount: float) -> Array:
        return self.within(self.distance(mask), amount)

    def blur(self, mask: Array, amount: float) -> Array:
        return ndimage.gaussian_filter(mask, amount * self.scale)

    def shift(self, mask: Array, x: float, y: float) -> Array:
        return ndimage.shift(mask, (y * self.scale, x * self.scale), order=0)

    def paint(self, mask: Array, pigment: str | Array) -> None:
        cover = mask.clip(0, 1).astype(np.float32)[..., None]
        self.picture *= 1 - cover
        self.picture[..., :3] += (colour(pigment) if isinstance(pigment, str) else pigment) * cover
        self.picture[..., 3:] += cover

    def erase(self, mask: Array) -> None:
        self.picture *= 1 - mask.clip(0, 1)[..., None]

    def image(self) -> Image.Image:
        return Image.fromarray(pixels.straighten(pixels.shrink(self.picture, self.size)))

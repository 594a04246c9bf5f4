"""Debris, things on the breeze, and the plain white shapes that the game tints."""

import numpy as np
from PIL import Image

from easel import WHITE, Easel, Field, Points, Size, polar

# Each chip's corners, and the peak where its facets meet.
CHIPS = [
    ([0.05 + 0.85j, -0.7 - 0.2j, -0.3 - 0.72j, 0.72 - 0.45j], -0.05 - 0.1j),
    ([0.3 + 0.68j, -0.5 + 0.55j, -0.76 - 0.2j, -0.05 - 0.7j, 0.76 - 0.15j], -0.15 + 0.15j),
    ([0.55 + 0.8j, -0.3 + 0.3j, -0.55 - 0.8j, 0.36 - 0.2j], 0.02 + 0.1j),
    ([0.78 + 0.42j, -0.35 + 0.58j, -0.8 + 0.05j, 0.1 - 0.72j, 0.42 - 0.2j], 0.05 + 0.16j),
]


def shard(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    corners, peak = CHIPS[frame]
    easel.fill(easel.polygon(np.array(corners)), (200, 200, 200))
    for start, end in zip(corners, corners[1:] + corners[:1]):
        facing = np.angle((end - start) * -1j) - np.radians(125)
        grey = round(205 + 50 * np.cos(facing))
        easel.fill(easel.polygon(np.array([start, end, peak])), (grey, grey, grey))
    return easel.image()


def _tumble(points: Points, share: float) -> Points:
    """Rolls a cupped, upright shape over while it rocks; it is never seen quite edge-on."""
    turn = 2 * np.pi * share
    breadth = 0.7 + 0.3 * np.cos(turn)
    bend = 0.4 * np.sin(turn) * (points.imag**2 - 0.35)
    length = 0.92 + 0.08 * np.cos(turn + 1)
    return (points.real * breadth + bend + 1j * points.imag * length) * polar(1, 360 * share - 30)


def _mirrored(half: Points) -> Points:
    return np.concatenate([half, -np.conj(half[::-1])])


def petal(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    along = np.linspace(0, 0.95, 30)
    half = np.append(0.62 * np.sin(np.pi * along**1.3) ** 0.8 + 1j * (1.9 * along - 0.9), 0.6j)
    share = frame / frames
    shape = easel.polygon(_tumble(_mirrored(half), share))
    stem = complex(_tumble(np.array([-0.9j]), share)[0])
    easel.fill(shape, (250, 150, 184))
    easel.fill(shape + 0.07, (255, 222, 232) if np.cos(2 * np.pi * share) > 0 else (255, 194, 214))
    easel.wash((shape < 0) * -easel.disc(stem, 1) * 0.9, (248, 120, 164))
    return easel.image()


def leaf(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    along = np.linspace(0, 1, 30)
    spine = 1j * (1.55 * along - 0.65)
    half = 0.46 * np.sin(np.pi * along**0.75) + spine
    share = frame / frames
    easel.fill(easel.polygon(_tumble(_mirrored(half), share)), (250, 250, 250))
    easel.fill(easel.polygon(_tumble(np.concatenate([half, spine[::-1]]), share)), (208, 208, 208))
    rib = _tumble(1j * (1.55 * along - 0.88), share)
    easel.fill(easel.stroke(rib, 0.055 * (1 - along)), (150, 150, 150))
    return easel.image()


def _smooth(share: Field) -> Field:
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)


def _white(easel: Easel, opacity: Field) -> Image.Image:
    easel.wash(opacity, WHITE)
    return easel.image()


def glow(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    return _white(easel, _smooth(1 - easel.radius) ** 1.4)


def shadow(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    return _white(easel, _smooth((1 - easel.radius) / 0.32))


def shock(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    wake = np.clip((easel.radius - 0.6) / 0.35, 0, 1) ** 3
    return _white(easel, (easel.radius < 0.99) * np.where(easel.radius > 0.95, 1, 0.75 * wake))


def streak(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    taper = 1 - (easel.at.real * size[1] / size[0]) ** 2
    return _white(easel, _smooth((taper - np.abs(easel.at.imag)) * 2) * taper)


def solid(frame: int, frames: int, size: Size) -> Image.Image:
    return Image.new("RGBA", size, (*WHITE, 255))

"""The hero's wind, the enemy's star, and the marks that help to aim and dodge."""

import numpy as np
from PIL import Image

from easel import INK, WHITE, Colour, Easel, Field, Size, star

DEEP_BLUE = (16, 44, 150)
AZURE = (24, 150, 250)
CYAN = (110, 236, 255)


def _blades(
    easel: Easel, count: int, turn: float, radii: tuple[float, float], sweep: float, girth: float
) -> Field:
    """Crescents winding outwards; a `turn` of 1 moves each to its neighbour's place."""
    along = np.linspace(0, 1, 48)
    radius = radii[0] + (radii[1] - radii[0]) * along**0.8
    path = radius * np.exp(1j * sweep * along)
    widths = girth * np.sin(np.pi * along**0.9)
    headings = np.exp(-2j * np.pi * (np.arange(count) + turn) / count)
    return np.minimum.reduce([easel.stroke(path * heading, widths) for heading in headings])


def _whirl(size: Size, count: int, turn: float, colours: tuple[Colour, ...]) -> Image.Image:
    edge, deep, bright = colours
    easel = Easel(size)
    blades = _blades(easel, count, turn, (0.1, 0.92), 2.2 + 4 / count, 0.44 / count)
    easel.fill(np.minimum(blades - 0.07, easel.disc(0, 0.62)), edge)
    easel.fill(easel.disc(0, 0.55), deep)
    easel.fill(blades, bright)
    easel.fill(np.minimum(blades + 0.18 / count, easel.disc(0, 0.27)), WHITE)
    return easel.image()


def bolt(frame: int, frames: int, size: Size) -> Image.Image:
    return _whirl(size, 3, frame / frames, (DEEP_BLUE, AZURE, CYAN))


def gust_bolt(frame: int, frames: int, size: Size) -> Image.Image:
    return _whirl(size, 5, frame / frames, ((176, 84, 8), (255, 168, 24), (255, 222, 80)))


def muzzle(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    age = frame / (frames - 1)
    radii = (0.1 + 0.6 * age, 0.68 + 0.26 * age**0.6)
    shape = _blades(easel, 6, 0.5 * age, radii, 1.2 - 0.4 * age, 0.13 - 0.08 * age)
    if age < 1:
        core = easel.disc(0, 0.38) if frame == 0 else np.abs(easel.disc(0, 0.32)) - 0.03
        shape = np.minimum(shape, core)
    easel.fill(shape - 0.045, AZURE)
    easel.fill(shape - 0.015, CYAN)
    easel.fill(shape + 0.025, WHITE)
    return easel.image()


def shot(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    pulse = float(np.sin(2 * np.pi * frame / frames))
    rim = easel.polygon(star([0.97] * 4, 0.47))
    easel.fill(rim - 0.02, WHITE)
    easel.fill(rim + 0.028, INK)
    easel.fill(rim + 0.105, (206, 24, 236))
    # One face of each point is lighter, like a folded paper star, which makes its spin visible.
    easel.fill(np.maximum(rim + 0.105, np.sin(4 * np.angle(easel.at))), (250, 64, 255))
    core = star([0.42 + 0.05 * pulse] * 4, 0.18 + 0.022 * pulse)
    easel.fill(easel.polygon(core * 1.25), (255, 160, 255))
    easel.fill(easel.polygon(core), WHITE)
    return easel.image()


def _inked(easel: Easel, shape: Field, edge: float) -> Image.Image:
    easel.fill(shape - edge, INK)
    easel.fill(shape, WHITE)
    return easel.image()


def warning(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    return _inked(easel, np.abs(easel.disc(0, 0.945)) - 0.028, 0.022)


def reticle(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    gaps = 0.19 - np.minimum(np.abs(easel.at.real), np.abs(easel.at.imag))
    arcs = np.maximum(np.abs(easel.disc(0, 0.84)) - 0.075, gaps)
    shape = np.minimum(arcs, easel.disc(0, 0.11))
    easel.fill(shape - 0.07, (14, 26, 84))
    easel.fill(shape, CYAN)
    easel.fill(shape + 0.04, WHITE)
    return easel.image()


def lock(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    across, up = np.abs(easel.at.real), np.abs(easel.at.imag)
    square = np.abs(np.maximum(across, up) - 0.89) - 0.055
    return _inked(easel, np.maximum(square, 0.48 - np.minimum(across, up)), 0.045)


def marker(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    return _inked(easel, np.abs(easel.disc(0, 0.61)) - 0.16, 0.17)

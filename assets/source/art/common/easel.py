"""Paints shapes given as distance fields (negative inside) on a canvas from -1 to 1, y up."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy.ndimage import distance_transform_edt

Field = NDArray[np.floating]
Points = NDArray[np.complexfloating]
Colour = tuple[int, int, int]
Size = tuple[int, int]

INK = (30, 20, 48)
WHITE = (255, 255, 255)
OVERSAMPLE = 4


def polar(radius: float, degrees: float) -> complex:
    return complex(radius * np.exp(1j * np.radians(degrees)))


def star(reaches: list[float], waist: float, degrees: float = 90) -> Points:
    """The corners of a star with one point for each of the reaches."""
    radii = np.array([radius for reach in reaches for radius in (reach, waist)])
    return radii * np.exp(1j * (np.radians(degrees) + np.pi * np.arange(len(radii)) / len(reaches)))


class Easel:
    """Points are complex numbers; `at` holds the position of every sample."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.width, self.height = (side * OVERSAMPLE for side in size)
        self.step = 2 / self.height
        rows, columns = np.mgrid[: self.height, : self.width] + 0.5
        self.at = (columns - self.width / 2 + 1j * (self.height / 2 - rows)) * self.step
        self.radius = np.abs(self.at)
        self.premultiplied = np.zeros((self.height, self.width, 4), np.float32)

    def disc(self, centre: complex, radius: float) -> Field:
        return np.abs(self.at - centre) - radius

    def polygon(self, corners: Points) -> Field:
        stencil = Image.new("1", (self.width, self.height))
        middle = complex(self.width - 1, self.height - 1) / 2
        pixels = np.rint(np.conj(corners) / self.step + middle)
        ImageDraw.Draw(stencil).polygon([(point.real, point.imag) for point in pixels], fill=1)
        inside = np.array(stencil)
        return (distance_transform_edt(~inside) - distance_transform_edt(inside)) * self.step

    def stroke(self, path: Points, half_widths: Field) -> Field:
        """A brush line whose width varies along its path."""
        side = 1j * np.gradient(path)
        side *= half_widths / np.abs(side)
        return self.polygon(np.concatenate([path + side, (path - side)[::-1]]))

    def fill(self, shape: Field, colour: Colour) -> None:
        self.premultiplied[shape < 0] = (*colour, 255)

    def wash(self, opacity: Field, colour: Colour) -> None:
        cover = np.clip(opacity, 0, 1)[..., None]
        self.premultiplied += (np.array((*colour, 255)) - self.premultiplied) * cover

    def erase(self, shape: Field) -> None:
        self.premultiplied[shape < 0] = 0

    def image(self) -> Image.Image:
        blocks = self.premultiplied.reshape(self.size[1], OVERSAMPLE, self.size[0], OVERSAMPLE, 4)
        pixels = blocks.mean(axis=(1, 3))
        pixels[..., :3] *= 255 / np.maximum(pixels[..., 3:], 1e-6)
        return Image.fromarray(np.rint(pixels).clip(0, 255).astype(np.uint8))

"""A firework, for Nagaoka's scenery and its sky."""

import numpy as np
from PIL import Image

from pipeline.painting import Canvas, smoothstep

Size = tuple[int, int]


def burst(size: Size, age: float, outer: str, inner: str, rays: int, droop: float) -> Image.Image:
    """A chrysanthemum shell at `age` from 0 to 1: shells of stars that trail sparks and sag."""
    canvas = Canvas(size, 200, fineness=2)
    random = np.random.RandomState(rays)
    reach = 90 * (1 - (1 - age) ** 3)
    radius = np.hypot(canvas.x - 100, canvas.y - 96)
    canvas.paint(0.3 * smoothstep(reach, 0, radius) * (1 - age), inner)
    along = np.linspace(0.3 + 0.55 * age**2, 1, 40)
    weight = 30 / rays * (1.7 - age)
    for share, count, tone in ((1, rays, outer), (0.76, rays, outer), (0.46, rays * 2 // 3, inner)):
        trails, stars = [], []
        for turn in (np.arange(count) + share * 2) * 2 * np.pi / count:
            out = along * reach * share * random.uniform(0.93, 1)
            sag = droop * age * along**3 * share
            girth = weight * np.linspace(0.15, 1, len(along))
            trails.append(
                np.column_stack([100 + out * np.cos(turn), 96 + out * np.sin(turn) + sag, girth])
            )
            stars.append(trails[-1][-1] * (1, 1, 1.25))
        canvas.paint(0.6 * canvas.blur(canvas.dots(trails), 1.6), tone)
        canvas.paint(canvas.dots(trails), tone)
        canvas.paint(canvas.dots(stars), "#fffce8")
    canvas.erase(np.full_like(radius, 0.9 * max(0, age - 0.65) / 0.35))
    return canvas.image()

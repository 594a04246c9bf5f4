"""Summer clouds: heaps of billows, shaded in a few flat tones."""

import numpy as np
from PIL import Image

from pipeline.painting import Canvas, ramp, smoothstep

Heap = tuple[tuple[float, float, float], ...]

# Each cloud's great billows (x, y, radius), from back to front.
TOWER: Heap = (
    (330, 78, 56), (272, 122, 52), (378, 140, 58), (310, 178, 66), (226, 210, 54), (428, 222, 54),
    (350, 258, 68), (262, 284, 62), (160, 290, 50), (482, 298, 52), (410, 336, 56), (92, 350, 44),
    (200, 356, 54), (548, 356, 40), (310, 366, 52),
)  # fmt: skip
PUFF: Heap = (
    (130, 50, 32),
    (88, 68, 24),
    (176, 66, 26),
    (50, 84, 17),
    (214, 84, 17),
    (132, 84, 25),
)
TONES = {-0.5: "#8cb4ec", -0.05: "#a8ccf4", 0.05: "#cce4fc", 0.38: "#dceefc", 0.48: "#fffef8"}


def _heap(canvas: Canvas, heap: Heap, seed: int) -> None:
    """Keeps the nearest of many balls at each point, and lights it as part of its great billow."""
    random = np.random.RandomState(seed)
    nearest = np.full(canvas.x.shape, -1e3, dtype=np.float32)
    light = np.zeros_like(nearest)
    for order, (x, y, radius) in enumerate(heap):
        balls = [(x, y, 0.0, radius * 0.92)]
        for turn in np.arange(26) * 2.4 + random.uniform(0, 6):
            out = random.uniform(0.6, 0.9) * radius
            depth = np.sqrt(radius**2 * 0.81 - out**2) * 0.9
            size = random.uniform(0.18, 0.36) * radius
            balls.append((x + out * np.cos(turn), y + out * np.sin(turn), depth, size))
        for at_x, at_y, depth, size in balls:
            top, left = (max(0, int((at - size) * canvas.scale)) for at in (at_y, at_x))
            span = int(2 * size * canvas.scale) + 2
            near = (slice(top, top + span), slice(left, left + span))
            across, down = canvas.x[near] - at_x, canvas.y[near] - at_y
            inside = size**2 - across**2 - down**2
            surface = order * 16 + depth + np.sqrt(inside.clip(0))
            shown = (inside > 0) & (surface > nearest[near])
            own = (-0.6 * across - 0.8 * down) / size
            great = (-0.6 * (canvas.x[near] - x) - 0.8 * (canvas.y[near] - y)) / radius
            light[near] = np.where(shown, 0.3 + 0.32 * own + 0.6 * great, light[near])
            nearest[near] = np.where(shown, surface, nearest[near])
    spine = np.array(heap)[:, :2]
    foot = spine[:, 1].max() + 60
    outline = sorted(map(tuple, spine)) + [(spine[:, 0].max(), foot), (spine[:, 0].min(), foot)]
    canvas.paint(canvas.fill(np.array(outline)), "#a8ccf4")
    canvas.paint((nearest > -1e3) * 1.0, ramp(light, TONES))


def tower(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 640, fineness=2)
    _heap(canvas, TOWER, 4)
    canvas.paint(canvas.picture[..., 3] * smoothstep(300, 390, canvas.y), "#c4f0f8")
    return canvas.image()


def puff(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 264, fineness=2)
    _heap(canvas, PUFF, frame)
    canvas.erase(smoothstep(90, 97, canvas.y))
    return canvas.image()

"""The spare-life token: the traveller's hat and scarf."""

import numpy as np
from PIL import Image

from pipeline.painting import Canvas, path, place, ramp

INK = "#1e1430"


def life(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 48, fineness=6)
    tails = (
        ("M24 29 C31 26 35 33 44 27", (5, 6, 1), "#c8202c"),
        ("M23 30 C28 31 30 39 39 35.5", (5, 5.5, 1), "#f0402c"),
        ("M14 25 Q21 34 29 25", (6, 8, 6), "#ff5234"),
    )
    for line, widths, red in tails:
        cloth = canvas.stroke(path(line), widths)
        canvas.paint(canvas.grow(cloth, 1.7), INK)
        canvas.paint(cloth, red)
        canvas.paint(cloth * (1 - canvas.shift(cloth, 0, -1.4)) * 0.5, "#8c1030")

    outline = path("M0 0 Q8 7 21 14 C18 22 -18 22 -21 14 Q-8 7 0 0")
    hat = canvas.fill(place(outline, 22, 3.5, turn=-7))
    canvas.paint(canvas.grow(hat, 1.7), INK)
    angle = np.arctan2(canvas.x - 22, canvas.y - 3)
    canvas.paint(
        hat, ramp(angle, {-1: "#ffd978", -0.45: "#fff2b8", 0.3: "#f2b850", 1.1: "#c07a30"})
    )
    canvas.paint(hat * (np.cos(angle * 24) > 0.75) * 0.4, "#a05c24")
    canvas.paint(hat * (1 - canvas.shift(hat, 0, -1.8)), "#b4682a")
    band = canvas.stroke(place(path("M-8 5 Q0 10 8 5"), 22, 3.5, turn=-7), 2)
    canvas.paint(hat * band, "#e03428")
    return canvas.image()

"""Painted panels to break or dodge, rings to thread, and the hoop that carries the drums."""

import numpy as np
from PIL import Image

from pipeline.painting import Array, Canvas, arc, path, place, ramp, rounded_box

LACQUER, BRASS = "#2c1830", "#ffd050"


def _framed(canvas: Canvas, right: float, bottom: float, ground: Array) -> Array:
    """Lays a lacquer frame with brass corners, and returns the paper inside it."""
    frame = canvas.fill(rounded_box(4, 4, right, bottom, 2))
    paper = canvas.grow(frame, -5)
    canvas.paint(frame, LACQUER)
    corners = [(x, y, 13) for x in (4, right) for y in (4, bottom)]
    canvas.paint(frame * canvas.dots(corners), BRASS)
    canvas.paint(paper, ground)
    return paper


def panel(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """Overlapping waves, or plum blossom."""
    canvas = Canvas(size, 100)
    tones = ({0.0: "#3868e0", 100.0: "#182c88"}, {0.0: "#20b080", 100.0: "#086050"})[frame]
    ground = ramp(canvas.y, tones)
    paper = _framed(canvas, 96, 96, ground)
    if frame == 0:
        for row in range(5):
            across = (canvas.x + row % 2 * 20) % 40 - 20
            radius = np.hypot(across, canvas.y - 62 - row * 11)
            wave = paper * (radius < 20)
            canvas.paint(wave, ground)
            canvas.paint(wave * (radius % 6.67 > 4.8), "#e0f0ff")
        canvas.paint(canvas.dots([68, 26, 10]), BRASS)
    else:
        bough = canvas.stroke(path("M5 88 L32 64 L44 66 L62 36 L88 20"), (8, 2))
        canvas.paint(paper * bough, LACQUER)
        for x, y in ((28, 52), (58, 68), (50, 30), (76, 34)):
            petals = [(*point, 4.6) for point in arc(x, y, 6, 0, 360)[::24]]
            canvas.paint(canvas.dots(petals), "#fff8f0")
            canvas.paint(canvas.dots([x, y, 3.2]), BRASS)
    return canvas.image()


def fusuma(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """A sliding door in red lacquer, with a gold sun among bars of mist."""
    canvas = Canvas(size, 100, fineness=2)
    paper = _framed(canvas, 96, 226, ramp(canvas.y, {0: "#f04828", 230: "#a01420"}))
    canvas.paint(canvas.dots([50, 64, 30]), ramp(canvas.y, {34: "#fff4b0", 94: "#ffb830"}))
    for left, top in ((-20, 78), (30, 94), (-10, 168), (36, 184), (-4, 200)):
        mist = canvas.fill(rounded_box(left, top, left + 80, top + 11, 5.5))
        canvas.paint(paper * mist, "#fff4e0")
    for radius, pigment in ((9, BRASS), (6, LACQUER)):
        canvas.paint(canvas.dots([[22, 136, radius], [78, 136, radius]]), pigment)
    return canvas.image()


def halo(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    """A ring in the five lucky colours."""
    canvas = Canvas(size, 100)
    radius = np.hypot(canvas.x - 50, canvas.y - 50)
    bands = ("#2850d0", "#18a878", "#fffaf0", "#ffc830", "#e83820")
    for index, pigment in enumerate(bands):
        canvas.paint(canvas.within(radius, 47 - index * 1.7) * (radius > 38.5), pigment)
    for x, y in arc(50, 50, 42.7, 45, 405)[::30]:
        canvas.paint(canvas.dots([x, y, 6]), BRASS)
        canvas.paint(canvas.dots([x, y, 4]), "#ffffff")
    return canvas.image()


def hoop(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 100)
    spark = path("M0 -44 L3 -38 L-3 -36 L1 -28")
    for turn in range(0, 360, 30):
        canvas.paint(canvas.stroke(place(spark, 50, 50, 1, turn), (2.2, 0.5)), "#a0f0ff")
    off_centre = np.hypot(canvas.x - 50, canvas.y - 50) - 45
    metal = ramp(off_centre, {-1.5: "#b06810", 0.3: "#fff4b0", 1.5: "#e0a020"})
    canvas.paint(canvas.within(abs(off_centre), 1.5), metal)
    return canvas.image()

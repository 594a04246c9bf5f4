"""What the city's painters share: lettering, and tubes that glow."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pipeline.font import find_font
from pipeline.painting import Array, Canvas, rounded_box

# No magenta: that belongs to enemy shots.
CYAN, AMBER, RED, GREEN, BLUE = "#30e8ff", "#ffc030", "#ff4838", "#50ff90", "#4888ff"


def box(canvas: Canvas, left: float, top: float, right: float, bottom: float) -> Array:
    return canvas.fill(rounded_box(left, top, right, bottom, 0))


def lettering(canvas: Canvas, text: str, x: float, y: float, em: float, down: bool) -> Array:
    """Centred on x and y, and read downwards or across."""
    font = ImageFont.truetype(find_font("Mplus1-ExtraBold.otf"), int(em * canvas.scale))
    mask = Image.new("L", canvas.fine_size)
    draw = ImageDraw.Draw(mask)
    for index, letter in enumerate(text):
        along = (index - (len(text) - 1) / 2) * em * 1.04
        at = np.array((x, y + along) if down else (x + along, y)) * canvas.scale
        if down and letter == "ー":
            half = np.array((0.08, 0.4)) * font.size
            draw.rectangle((*(at - half), *(at + half)), 255)
        else:
            draw.text(tuple(at), letter, 255, font, "mm")
    return np.asarray(mask).astype(np.float32) / 255


def tube(canvas: Canvas, mask: Array, pigment: str, halo: float) -> None:
    """Lights a shape: a coloured halo, and a core that is nearly white."""
    canvas.paint(canvas.blur(mask, halo) * 1.1, pigment)
    canvas.paint(mask, pigment)
    canvas.paint((canvas.blur(mask, halo / 4) * 2 - 1).clip(0, 0.75), "#ffffff")


def rim(canvas: Canvas, shape: Array, width: float) -> Array:
    return canvas.within(abs(canvas.distance(shape)), width / 2)

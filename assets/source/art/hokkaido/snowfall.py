"""A snow crystal that turns as it falls."""

from PIL import Image

from pipeline.painting import Canvas, path, place

ARM = (path("M0 0 L0 17"), path("M-4.5 14 L0 10 L4.5 14"))


def flake(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 40)
    for turn in range(6):
        for line in ARM:
            canvas.paint(
                canvas.stroke(place(line, 20, 20, 1, turn * 60 + frame * 20), 3), "#ffffff"
            )
    canvas.paint(canvas.blur(canvas.dots([20, 20, 9]), 3), "#ffffff")
    return canvas.image()

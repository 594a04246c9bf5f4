"""Lays frames out with labels over sky and grass, with a cross on each anchor."""

from pathlib import Path

from PIL import Image, ImageDraw

from . import ArtError
from .frames import GUTTER, Entry, Frame

WIDTH = 1600
GAP = 6
LABEL_HEIGHT = 14
SKY, GRASS, PAPER = (120, 140, 214), (104, 176, 100), (40, 36, 56)


def _cell(label: str, frame: Frame) -> Image.Image:
    picture = Image.fromarray(frame.copies[0])
    cell = Image.new(
        "RGB", (max(picture.width, 6 * len(label)), picture.height + LABEL_HEIGHT), SKY
    )
    draw = ImageDraw.Draw(cell)
    draw.rectangle((0, picture.height * 2 // 3, cell.width, picture.height), GRASS)
    draw.rectangle((0, picture.height, *cell.size), PAPER)
    cell.paste(picture, (0, 0), picture)
    left, top, right, _ = frame.extent
    scale = (picture.width - 2 * GUTTER) / (right - left)
    x, y = GUTTER - left * scale, GUTTER + top * scale
    draw.line((x - 2, y, x + 2, y), "cyan")
    draw.line((x, y - 2, x, y + 2), "cyan")
    draw.text((0, picture.height + 1), label, "white")
    return cell


def write_contact(entries: list[Entry], path: Path) -> None:
    cells = []
    for entry in entries:
        name = entry.record.split()[1]
        for index, frame in enumerate(entry.frames):
            cells.append(_cell(f"{name} {index}" if len(entry.frames) > 1 else name, frame))
    width = max(WIDTH, *(cell.width + 2 * GAP for cell in cells))
    places = []
    x = y = bottom = GAP
    for cell in cells:
        if x + cell.width + GAP > width:
            x, y = GAP, bottom
        places.append((x, y))
        x += cell.width + GAP
        bottom = max(bottom, y + cell.height + GAP)
    page = Image.new("RGB", (width, bottom), PAPER)
    for cell, place in zip(cells, places):
        page.paste(cell, place)
    try:
        page.save(path, "PNG")
    except OSError as error:
        raise ArtError(f"could not write {path}: {error.strerror}") from error

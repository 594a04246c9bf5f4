"""Bakes a font into glyph entries: a white fill and a fattened outline for each character."""

import hashlib
import os
import pickle
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from . import ROOT, ArtError, pixels, symbols
from .atlas import number
from .frames import Entry, Frame, finish
from .render import CACHE
from .sheet import Font, Sprite

FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/Library/Fonts",
)
UNITS_PER_EM = 100
FINENESS = 4
ALPHA_STEP = 17  # sixteen levels look the same as 256, in half the bytes


def find_font(file: str) -> str:
    for folder in FONT_FOLDERS:
        for path in sorted(Path(folder).expanduser().rglob(file)):
            return str(path)
    raise ArtError(f"the font {file} is not installed (Debian has it in fonts-mplus)")


def _characters(font: Font) -> list[str]:
    """Printable ASCII, the Latin-1 letters, the sheet's list and all in the scanned files."""
    wanted = {chr(code) for code in range(0x20, 0x7F)} | set(font.characters)
    wanted |= {chr(code) for code in range(0xC0, 0x100) if chr(code).isalpha()}
    for pattern in font.scan:
        for path in filter(Path.is_file, ROOT.glob(pattern)):
            try:
                wanted |= {c for c in path.read_text(encoding="utf-8-sig") if not c.isascii()}
            except UnicodeDecodeError as error:
                raise ArtError(f"{path} is not UTF-8: {error}") from error
    available = {*TTFont(find_font(font.file)).getBestCmap(), *map(ord, symbols.OUTLINES)}
    missing = [f"{c} (U+{ord(c):04X})" for c in sorted(wanted) if ord(c) not in available]
    if missing:
        raise ArtError(f"{font.file} has no glyph for {', '.join(missing)}")
    return sorted(wanted)


def _fattened(fill: pixels.Floats, radius: float) -> pixels.Floats:
    """Works only near the shape, since most of the canvas is empty."""
    reach = int(radius) + 2
    near = tuple(slice(max(used.min() - reach, 0), used.max() + reach) for used in fill.nonzero())
    outline = np.zeros_like(fill)
    outline[near] = pixels.grow(fill[near], radius, fineness=1)
    return outline


def _frames(font: Font, face: ImageFont.FreeTypeFont, character: str) -> list[Frame]:
    side = 2 * face.size // FINENESS
    pen = (0.25, 0.7)
    canvas = Image.new("L", (side * FINENESS, side * FINENESS))
    origin = (round(pen[0] * canvas.width), round(pen[1] * canvas.height))
    draw = ImageDraw.Draw(canvas)
    if character in symbols.OUTLINES:
        points = symbols.OUTLINES[character] * face.size / UNITS_PER_EM + origin
        draw.polygon(points.ravel().tolist(), 255)
    else:
        draw.text(origin, character, 255, face, anchor="ls")
    if not canvas.getbbox():
        return []
    fill = np.asarray(canvas, dtype=np.float32) / 255
    outline = _fattened(fill, font.outline_em * face.size)
    layout = Sprite(
        character,
        (side, side),
        2 * UNITS_PER_EM,
        anchor=(pen[0], round(pen[1] * canvas.height) / canvas.height),
        outline=0,
        copies=font.copies,
        mask=False,
    )
    frames = []
    for shape in (fill, outline):
        image = Image.new("RGBA", (side, side), "white")
        image.putalpha(Image.fromarray((shape * 255).astype(np.uint8)).reduce(FINENESS))
        frames.append(finish(image, layout))
    if side < 2 * font.em_pixels:
        # Small text is the bulk of the sheet, and its outline is a blur that needs no detail.
        frames[0].copies, frames[1].copies = frames[0].copies[:2], frames[1].copies[1:2]
    for copy in frames[0].copies + frames[1].copies:
        copy[..., :3] = 255
        copy[..., 3] = np.round(copy[..., 3] / ALPHA_STEP) * ALPHA_STEP
    return frames


def _cached_frames(
    font: Font, face: ImageFont.FreeTypeFont, character: str, key: str
) -> list[Frame]:
    path = CACHE / f"glyph-{key}-{face.size}-{ord(character)}.pickle"
    if not path.is_file():
        CACHE.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(pickle.dumps(_frames(font, face, character)))
        partial.replace(path)
    frames: list[Frame] = pickle.loads(path.read_bytes())
    return frames


def _cache_key(font: Font) -> str:
    key = hashlib.sha256(repr((font.em_pixels, font.outline_em, font.copies)).encode())
    for source in (Path(find_font(font.file)), *sorted(Path(__file__).parent.glob("*.py"))):
        key.update(source.read_bytes())
    return key.hexdigest()[:16]


def bake_font(font: Font) -> list[Entry]:
    large, small = (
        ImageFont.truetype(find_font(font.file), em * FINENESS)
        for em in (font.em_pixels, font.scanned_em_pixels)
    )
    key = _cache_key(font)
    entries = []
    for character in _characters(font):
        face = large if character.isascii() or character in font.characters else small
        drawn = character in symbols.OUTLINES
        advance = symbols.ADVANCE_EM if drawn else face.getlength(character) / face.size
        record = f"glyph {ord(character)} {number(advance * UNITS_PER_EM)}"
        entries.append(Entry(record, _cached_frames(font, face, character, key)))
    return entries

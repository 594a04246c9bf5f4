"""Cuts every platform's icon files from the three master pictures."""

import io
import struct
from pathlib import Path
from typing import Callable

from PIL import Image, ImageDraw, ImageFilter

from icon_layers import LAYER, VISIBLE, landscape, traveller
from pipeline import ROOT, ArtError

HERE = Path(__file__).resolve().parent
SIDE = 1024
ICNS_TYPES = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08", 512: b"ic09", 1024: b"ic10"}


def _resized(picture: Image.Image, side: int) -> Image.Image:
    return picture.resize((side, side), Image.LANCZOS)


def _middle(picture: Image.Image, share: float) -> Image.Image:
    edge = round(picture.width * (1 - share) / 2)
    return picture.crop((edge, edge, picture.width - edge, picture.height - edge))


def paint_masters() -> None:
    side = SIDE * LAYER // VISIBLE
    front, back = traveller(side), landscape(side)
    whole = _middle(Image.alpha_composite(back, front), VISIBLE / LAYER)
    whole.convert("RGB").save(HERE / "icon.png", optimize=True)
    _resized(front, SIDE).save(HERE / "icon-foreground.png", optimize=True)
    _resized(back, SIDE).convert("RGB").save(HERE / "icon-background.png", optimize=True)


def _master(suffix: str = "") -> Image.Image:
    return Image.open(HERE / f"icon{suffix}.png")


def _maskable() -> Image.Image:
    whole = Image.alpha_composite(_master("-background").convert("RGBA"), _master("-foreground"))
    return _middle(whole, VISIBLE / LAYER / 0.8).convert("RGB")


def _tile(margin: int, corner: float) -> Image.Image:
    side, fineness = SIDE - 2 * margin, 3
    mask = Image.new("L", (side * fineness, side * fineness))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), int(mask.width * corner), 255)
    face = _resized(_master(), side)
    face.putalpha(mask.reduce(fineness))
    tile = Image.new("RGBA", (SIDE, SIDE))
    tile.paste(face, (margin, margin))
    return tile


def _macos() -> Image.Image:
    tile = _tile(100, 0.225)
    shadow = Image.new("RGBA", tile.size)
    shadow.paste((0, 0, 0, 80), (0, 12), tile)
    return Image.alpha_composite(shadow.filter(ImageFilter.GaussianBlur(14)), tile)


def _silhouette() -> Image.Image:
    """Leaves out the ink, so that the face still shows."""
    front = _master("-foreground")
    white = Image.new("RGBA", front.size, "white")
    lit = Image.alpha_composite(Image.new("RGBA", front.size, "black"), front).convert("HSV")
    white.putalpha(lit.getchannel("V").point(lambda value: min(max(value - 100, 0) * 8, 255)))
    return white


PICTURES: dict[str, Callable[[], Image.Image]] = {
    "square": _master,
    "maskable": _maskable,
    "rounded": lambda: _tile(32, 0.2),
    "round": lambda: _tile(16, 0.499),
    "macos": _macos,
    "foreground": lambda: _master("-foreground"),
    "background": lambda: _master("-background"),
    "silhouette": _silhouette,
}


def _png(picture: Image.Image, side: int) -> bytes:
    stream = io.BytesIO()
    _resized(picture, side).save(stream, "PNG", optimize=True)
    return stream.getvalue()


def _encode(picture: Image.Image, sides: list[int], suffix: str) -> bytes:
    if suffix == ".png" and len(sides) == 1:
        return _png(picture, sides[0])
    if suffix == ".ico" and max(sides) <= 256:
        stream = io.BytesIO()
        picture.save(stream, "ICO", sizes=[(side, side) for side in sides])
        return stream.getvalue()
    if suffix == ".icns" and set(sides) <= set(ICNS_TYPES):
        entries = [(ICNS_TYPES[side], _png(picture, side)) for side in sides]
        body = b"".join(kind + struct.pack(">I", len(png) + 8) + png for kind, png in entries)
        return b"icns" + struct.pack(">I", len(body) + 8) + body
    raise ValueError(f"can't write a {suffix} file with the sizes {sides}")


def _derive(fields: list[str]) -> None:
    if len(fields) != 3:
        raise ValueError("expected PICTURE PIXELS PATH")
    name, sides, target = fields[0], [int(side) for side in fields[1].split(",")], ROOT / fields[2]
    if name not in PICTURES:
        raise ValueError(f"no picture is called {name}; there are {', '.join(PICTURES)}")
    content = _encode(PICTURES[name](), sides, target.suffix)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content)


def derive_all() -> None:
    listing = HERE / "sizes.txt"
    for number, line in enumerate(listing.read_text(encoding="utf-8").splitlines(), 1):
        try:
            if fields := line.split("#")[0].split():
                _derive(fields)
        except ValueError as error:
            raise ArtError(f"{listing}:{number}: {error}") from error

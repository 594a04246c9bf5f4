"""Foes from earlier stages, rendered from their own scenes so that they stay the same."""

from PIL import Image

from pipeline import ART
from pipeline.render import render
from pipeline.sheet import read_sheet


def _borrow(scene: str, name: str, share: float, size: tuple[int, int]) -> Image.Image:
    """The frame that far through its cycle. Naming the scene ties the cache to its source."""
    folder = (ART / scene).parent
    sprite = next(found for found in read_sheet(folder.name).sprites if found.name == name)
    return render(folder, sprite, int(share * sprite.frames)).resize(size, Image.LANCZOS)


def daruma(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    return _borrow("fuji/daruma.pov", "daruma", frame / frames, size)


def crane(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    return _borrow("fuji/crane.pov", "crane", frame / frames, size)


def robot(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    return _borrow("tokyo/robot.pov", "robot", frame / frames, size)


def karakasa(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    return _borrow("kyoto/karakasa.pov", "karakasa", frame / frames, size)


def karakasa_open(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    return _borrow("kyoto/karakasa_open.pov", "karakasa_open", frame / frames, size)


def foxfire(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    return _borrow("kyoto/foxfire.pov", "foxfire", frame / frames, size)

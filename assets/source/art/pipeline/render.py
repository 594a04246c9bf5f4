"""Makes the raw picture of a frame, by POV-Ray or a painter, and caches it by content."""

import ast
import hashlib
import importlib
import io
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from . import ART, ROOT, ArtError
from .sheet import Sprite

CACHE = ROOT / ".cache" / "art"
SUPERSAMPLE = 2
POVRAY_OPTIONS = ["+FN8", "+UA", "+A0.1", "+AM2", "+R1", "-J", "+WT1", "-D", "-V"]


def _names_used_by(path: Path) -> list[str]:
    if path.suffix not in (".py", ".pov", ".inc"):
        return []
    text = path.read_text(encoding="utf-8")
    names = re.findall(r'"([\w./-]+\.\w+)"', text)
    for node in ast.walk(ast.parse(text, str(path))) if path.suffix == ".py" else ():
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            parent = getattr(node, "module", None) or ""
            for module in (parent, *(f"{parent}.{alias.name}" for alias in node.names)):
                names.append(module.lstrip(".").replace(".", "/") + ".py")
    return names


def _sources(start: Path) -> list[Path]:
    """The file and all that it includes, imports or names, however indirectly."""
    found = [start]
    for path in found:
        for name in _names_used_by(path):
            for folder in (path.parent, start.parent, ART):
                candidate = (folder / name).resolve()
                if candidate.is_relative_to(ART) and candidate.is_file() and candidate not in found:
                    found.append(candidate)
    return found


def _trace(folder: Path, sprite: Sprite, frame: int) -> Image.Image:
    width, height = (side * SUPERSAMPLE for side in sprite.pixels)
    declared = {"FrameIndex": frame, "FrameCount": sprite.frames} | sprite.declare
    command = ["povray", f"+I{sprite.scene}", "+O-", f"+W{width}", f"+H{height}"]
    command += ["+L..", "+L.", f"+K{frame / sprite.frames}", *POVRAY_OPTIONS]
    command += [f"Declare={name}={value}" for name, value in declared.items()]
    # Debian's POV-Ray may read its working folder and /tmp, but not a checkout's shared includes.
    with tempfile.TemporaryDirectory(dir="/tmp") as stage:
        for path in _sources(folder / sprite.scene):
            staged = stage / path.relative_to(ART)
            staged.parent.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(path.read_bytes())
        try:
            cwd = Path(stage, folder.name)
            result = subprocess.run(command, cwd=cwd, capture_output=True, input=b"")
        except FileNotFoundError as error:
            raise ArtError("povray is not installed") from error
    if result.returncode != 0:
        log = "\n".join(result.stderr.decode(errors="replace").splitlines()[-10:])
        raise ArtError(f"POV-Ray failed on {sprite.scene}, frame {frame}:\n{log}")
    return Image.open(io.BytesIO(result.stdout)).convert("RGBA")


def _paint(folder: Path, sprite: Sprite, frame: int) -> Image.Image:
    module, function = sprite.paint.split(".py:")
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    painter = getattr(importlib.import_module(module), function, None)
    if painter is None:
        raise ArtError(f"{module}.py has no function {function}")
    image = painter(frame, sprite.frames, sprite.pixels)
    if not isinstance(image, Image.Image) or (image.mode, image.size) != ("RGBA", sprite.pixels):
        raise ArtError(f"{sprite.paint} must return an RGBA image of size {sprite.pixels}")
    return image


def render(folder: Path, sprite: Sprite, frame: int) -> Image.Image:
    """Scenes come back SUPERSAMPLE times the size of the canvas; paintings, at its size."""
    source = folder / (sprite.scene or sprite.paint.split(":")[0])
    if not source.is_file():
        raise ArtError(f"sprite {sprite.name}: {source} does not exist")
    settings = (sprite.paint, sprite.pixels, frame, sprite.frames, sorted(sprite.declare.items()))
    key = hashlib.sha256(repr((settings, SUPERSAMPLE, POVRAY_OPTIONS)).encode())
    for path in _sources(source):
        key.update(hashlib.sha256(path.read_bytes()).digest())
    cached = CACHE / f"{key.hexdigest()[:32]}.png"
    if not cached.is_file():
        image = (_trace if sprite.scene else _paint)(folder, sprite, frame)
        CACHE.mkdir(parents=True, exist_ok=True)
        partial = cached.with_suffix(f".{os.getpid()}")
        image.save(partial, "PNG", compress_level=1)
        partial.replace(cached)
    return Image.open(cached).convert("RGBA")

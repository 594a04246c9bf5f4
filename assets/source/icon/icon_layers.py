"""The icon's two layers: the traveller, and Fuji before the dawn sun.

They are LAYER units across, as Android's are. Only the middle VISIBLE units are sure to show.
"""

import io
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from pipeline import ART, ArtError, pixels
from pipeline.painting import Canvas, mix, path, ramp, rounded_box, smoothstep
from pipeline.render import POVRAY_OPTIONS

LAYER, VISIBLE = 108, 72
SUN = (59, 42.5)
SUMMIT = (67, 28.5)


def traveller(side: int) -> Image.Image:
    command = ["povray", "+Iportrait.pov", "+O-", f"+W{side}", f"+H{side}", *POVRAY_OPTIONS]
    command.append("+R2")
    # Debian's POV-Ray may read only its working folder and /tmp.
    with tempfile.TemporaryDirectory(dir="/tmp") as stage:
        scene = Path(__file__).with_name("portrait.pov")
        for source in (scene, ART / "studio.inc", *(ART / "common").glob("*.[ip][no][cv]")):
            shutil.copy(source, stage)
        try:
            result = subprocess.run(command, cwd=stage, capture_output=True, input=b"")
        except FileNotFoundError as error:
            raise ArtError("povray is not installed") from error
    if result.returncode != 0:
        raise ArtError(f"POV-Ray failed:\n{result.stderr.decode(errors='replace')[-800:]}")
    figure = pixels.premultiply(Image.open(io.BytesIO(result.stdout)).convert("RGBA"))
    return Image.fromarray(pixels.straighten(pixels.underlay_ink(figure, side / 200, 2)))


def _sky(canvas: Canvas) -> None:
    reach = np.hypot(canvas.x - SUN[0], canvas.y - SUN[1])
    sky = ramp(reach, {18: "#fff3c0", 30: "#ffd684", 46: "#ffa878", 70: "#e8709c"})
    canvas.paint(np.ones_like(reach), sky)
    sun = ramp(canvas.y, {22: "#e8281e", 44: "#ff5230", 62: "#ff8a48"})
    canvas.paint(canvas.within(reach, 20.5), sun)


def _fuji(canvas: Canvas) -> None:
    def at_summit(commands: str) -> np.ndarray:
        return path(commands) + SUMMIT

    cone = "M-70 52 C-34 42 -16 20 -6 1 L-3.5 0 L-1 1 L2 -.3 L6 1 C16 20 34 42 70 52"
    body = canvas.fill(at_summit(f"{cone} L70 80 L-70 80"))
    cap = canvas.fill(
        at_summit(
            "M-30 -2 L-30 19 L-16.5 19 L-10 14 L-9 20 L-4.5 14.5 L-1.5 22 L2 15 L6.5 20.5 L8 14"
            " L14 19.5 L13.5 14.5 L30 14.5 L30 -2"
        )
    )
    lit = canvas.fill(at_summit("M1 -2 L.5 5 L3.5 9 L2 15 L9 27 L8 34 L30 80 L80 80 L80 -2"))
    rock = mix(
        ramp(canvas.y, {44: "#2c3490", 92: "#4a48b4"}),
        ramp(canvas.y, {44: "#4c5cd0", 92: "#9470d4"}),
        lit,
    )
    canvas.paint(body, rock)
    canvas.paint(body * cap, "#dcdcfc")
    canvas.paint(body * cap * lit, "#fffcf4")


def _mist(canvas: Canvas) -> None:
    for left, top, right, bottom in ((-9, 33, 34, 36.2), (24, 38.4, 43, 41.6)):
        band = canvas.fill(rounded_box(left, top, right, bottom, (bottom - top) / 2))
        canvas.paint(band * 0.92, "#fff0e0")
    canvas.paint(
        smoothstep(54, 90, canvas.y) * 0.94, ramp(canvas.y, {60: "#c8a0f0", 90: "#ffd8d0"})
    )


def landscape(side: int) -> Image.Image:
    canvas = Canvas((side, side), LAYER, fineness=2)
    _sky(canvas)
    _fuji(canvas)
    _mist(canvas)
    return canvas.image()

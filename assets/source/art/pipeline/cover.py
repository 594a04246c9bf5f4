"""Finds a few rectangles that hold all of a frame, so the game needn't fill its clear corners."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import binary_dilation

MOST_PATCHES = 12
GRID = 64  # cells across and down; a patch's sides are given in these
LEAST_SIDE = 48  # texels; smaller frames are drawn whole
LEAST_SAVING = 0.012 * GRID * GRID  # for one more patch

Patch = tuple[int, int, int, int]


def _area(patch: Patch) -> int:
    return (patch[2] - patch[0]) * (patch[3] - patch[1])


def _shrink(used: np.ndarray, patch: Patch) -> Patch:
    left, top, right, bottom = patch
    cells = used[top:bottom, left:right]
    columns, rows = np.flatnonzero(cells.any(axis=0)), np.flatnonzero(cells.any(axis=1))
    if not rows.size:
        return (0, 0, 0, 0)
    x0, y0, x1, y1 = int(columns[0]), int(rows[0]), int(columns[-1]), int(rows[-1])
    return (left + x0, top + y0, left + x1 + 1, top + y1 + 1)


def _best_cut(used: np.ndarray, patch: Patch) -> tuple[int, list[Patch]]:
    """The cut into two or three that saves most area for each new patch, and that saving."""
    left, top, right, bottom = patch
    best: tuple[int, list[Patch]] = (0, [patch])
    for low, high, across in ((left, right, True), (top, bottom, False)):
        cuts = [[at] for at in range(low + 2, high - 1, 2)]
        # A ring or a gate gains nothing from any single cut.
        cuts += [[low + n, high - n] for n in range(3, (high - low) // 2, 3)]
        for cut in cuts:
            edges = zip([low, *cut], [*cut, high])
            pieces = [(a, top, b, bottom) if across else (left, a, right, b) for a, b in edges]
            kept = [piece for piece in (_shrink(used, p) for p in pieces) if _area(piece)]
            saving = (_area(patch) - sum(map(_area, kept))) // max(len(kept) - 1, 1)
            if saving > best[0]:
                best = (saving, kept)
    return best


def find_cover(alpha: np.ndarray) -> list[Patch]:
    """Empty if the frame is best drawn whole."""
    if max(alpha.shape) < LEAST_SIDE:
        return []
    # Smaller copies spread a little beyond the largest one.
    shown = binary_dilation(alpha > 2, np.ones((3, 3), dtype=bool), iterations=2)
    used = np.zeros((GRID, GRID), dtype=bool)
    rows, columns = np.nonzero(shown)
    for down in (0, 0.5, 0.99):
        for along in (0, 0.5, 0.99):
            y, x = (rows + down) * GRID / alpha.shape[0], (columns + along) * GRID / alpha.shape[1]
            used[y.astype(int), x.astype(int)] = True
    whole = (0, 0, GRID, GRID)
    cuts = {whole: _best_cut(used, whole)}
    while True:
        patch = max(cuts, key=lambda key: cuts[key][0])
        saving, pieces = cuts[patch]
        if saving < LEAST_SAVING or len(cuts) + len(pieces) - 1 > MOST_PATCHES:
            return sorted(cuts) if len(cuts) > 1 else []
        del cuts[patch]
        cuts |= {piece: _best_cut(used, piece) for piece in pieces}


def add_covers(lines: list[str], picture: Path) -> list[str]:
    """The lines of an .atlas file, with `patch` records after each sprite frame's largest copy."""
    alpha = np.asarray(Image.open(picture).convert("RGBA"))[..., 3]
    covered: list[str] = []
    in_sprite = False
    for line in lines:
        record, *values = line.split() or [""]
        in_sprite = record == "sprite" or (in_sprite and record != "glyph")
        is_largest = record == "copy" and covered[-1].startswith("frame")
        covered += [] if record == "patch" else [line]
        if in_sprite and is_largest:
            x, y, width, height = map(int, values)
            patches = find_cover(alpha[y : y + height, x : x + width])
            covered += ["patch " + " ".join(map(str, patch)) for patch in patches]
    return covered

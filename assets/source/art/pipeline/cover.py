"""Finds the rectangles that spare the game pixels: those that hold a frame, and its solid cores."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import binary_dilation

MOST_PATCHES = 12
MOST_CORES = 32
LEAST_CORE_GAIN = 120  # texels, for one more core
LEAST_CORE_SIDE = 3  # cells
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


def _cells_touched(texels: np.ndarray) -> np.ndarray:
    def reduced(rows: np.ndarray) -> np.ndarray:
        size = len(rows)
        return np.array(
            [rows[i * size // GRID : -(-(i + 1) * size // GRID)].any(axis=0) for i in range(GRID)]
        )

    return reduced(reduced(texels).T).T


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
    used = _cells_touched(shown)
    whole = (0, 0, GRID, GRID)
    cuts = {whole: _best_cut(used, whole)}
    while True:
        patch = max(cuts, key=lambda key: cuts[key][0])
        saving, pieces = cuts[patch]
        if saving < LEAST_SAVING or len(cuts) + len(pieces) - 1 > MOST_PATCHES:
            return sorted(cuts) if len(cuts) > 1 else []
        del cuts[patch]
        cuts |= {piece: _best_cut(used, piece) for piece in pieces}


def _largest_gain(solid: np.ndarray, covered: np.ndarray) -> tuple[int, Patch]:
    """The solid rectangle that holds most cells that aren't covered yet, and how many."""
    sums = np.pad((solid & ~covered).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    gaps = np.pad((~solid).cumsum(axis=0), ((1, 0), (0, 0)))
    tops, bottoms = np.triu_indices(GRID + 1, LEAST_CORE_SIDE)
    edges = np.diff(np.pad(gaps[bottoms] == gaps[tops], ((0, 0), (1, 1))))
    bands, columns = np.nonzero(edges)
    top, bottom, left, right = tops[bands[::2]], bottoms[bands[::2]], columns[::2], columns[1::2]
    if not top.size:
        return 0, (0, 0, 0, 0)
    gains = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
    # Of equals the largest, since cores that overlap leave no gaps on the screen.
    best = np.lexsort(((right - left) * (bottom - top), gains))[-1]
    return int(gains[best]), (int(left[best]), int(top[best]), int(right[best]), int(bottom[best]))


def find_cores(alpha: np.ndarray) -> list[Patch]:
    """Solid rectangles, the most useful first; none if the first is too small to matter."""
    if max(alpha.shape) < LEAST_SIDE:
        return []
    solid = ~_cells_touched(alpha < 250)
    covered = np.zeros_like(solid)
    cores: list[Patch] = []
    least_gain = max(LEAST_CORE_GAIN * GRID * GRID / alpha.size, 4)
    while len(cores) < MOST_CORES:
        gain, (left, top, right, bottom) = _largest_gain(solid, covered)
        if gain < (least_gain if cores else GRID * GRID / 14):
            break
        cores.append((left, top, right, bottom))
        covered[top:bottom, left:right] = True
    return cores


def add_covers(lines: list[str], picture: Path) -> list[str]:
    """The lines of an .atlas file, with `patch` and `core` records for each sprite's frames."""
    alpha = np.asarray(Image.open(picture).convert("RGBA"))[..., 3]
    covered: list[str] = []
    for line in lines:
        record, *values = line.split() or [""]
        is_largest = record == "copy" and covered[-1].startswith("frame")
        covered += [] if record in ("patch", "core") else [line]
        if is_largest:
            x, y, width, height = map(int, values)
            frame = alpha[y : y + height, x : x + width]
            for name, patches in (("patch", find_cover(frame)), ("core", find_cores(frame))):
                covered += [" ".join([name, *map(str, patch)]) for patch in patches]
    return covered

"""Symbols that M PLUS 1 lacks, drawn to match its ExtraBold weight."""

import numpy as np

from .painting import Array, path, place

ADVANCE_EM = 0.92

# Outlines are 100 to the em, from the pen on the baseline, y down.
_ARROW = path("M-39 -8 L2 -8 L2 -31 L41 0 L2 31 L2 8 L-39 8")
_STAR_ANGLES = np.radians(np.arange(10) * 36 - 90)
_STAR = np.column_stack([np.cos(_STAR_ANGLES), np.sin(_STAR_ANGLES)]) * np.tile(
    [[44], [21]], (5, 1)
)
_TURN = np.linspace(0, 2 * np.pi, 64)
_RING = np.column_stack([1 - np.cos(_TURN), np.sin(_TURN)])
_LOOP = np.vstack([_RING * (23, 21) - (5, 0), _RING[::-1] * (12, 10) + (6, 0)])
_LOOPS = np.vstack([_LOOP, _LOOP * (-1, 1) + (0, 0)])

OUTLINES: dict[str, Array] = {
    **{arrow: place(_ARROW, 46, -37, turn=90 * i) for i, arrow in enumerate("→↓←↑")},
    "∞": place(_LOOPS, 46, -37),
    "★": place(_STAR, 46, -35),
    "◆": path("M46 -77 L86 -37 L46 3 L6 -37"),
    "●": place(_RING * 34, 12, -37),
    "√": path("M6 -44 L30 -44 L40 -19 L58 -84 L92 -84 L92 -71 L69 -71 L49 1 L32 1 L19 -31 L6 -31"),
}

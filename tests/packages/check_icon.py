"""Checks that a window shows an icon: check_icon.py ICO_FILE NUMBERS, those of _NET_WM_ICON."""

import sys

from PIL import Image

width, height, *shown = map(int, sys.argv[2].split(","))
icon = Image.open(sys.argv[1]).convert("RGBA").resize((width, height), Image.Resampling.BOX)
errors = [
    abs((argb >> shift & 255) - level)
    for argb, (*colour, alpha) in zip(shown, icon.getdata())
    for shift, level in zip((16, 8, 0), colour)
    if alpha == 255
]
mean = sum(errors) / len(errors)
assert mean < 12, f"its colours are {mean:.0f} levels from the icon's"

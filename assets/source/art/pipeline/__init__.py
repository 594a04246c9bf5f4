"""Turns the scenes and painters of a sheet into an atlas. See docs/art.md."""

from pathlib import Path

ART = Path(__file__).resolve().parent.parent
ROOT = ART.parents[2]


class ArtError(Exception):
    """A fault in the sources or the tools, worded for the artist."""

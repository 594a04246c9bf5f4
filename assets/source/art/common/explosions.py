"""Fire, smoke and dust, in flat bands of colour with the curls of Japanese painted clouds."""

import numpy as np
from PIL import Image

from easel import WHITE, Colour, Easel, Field, Size, polar, star

PALE = (255, 250, 190)
YELLOW = (255, 220, 60)
AMBER = (255, 160, 28)
ORANGE = (250, 96, 24)
RED = (200, 44, 34)

# A lobe's edge, shade, body and highlight, from white heat down to cold smoke.
Palette = tuple[Colour, Colour, Colour, Colour]
COOLING: list[Palette] = [
    (YELLOW, PALE, WHITE, WHITE),
    (AMBER, YELLOW, PALE, WHITE),
    (ORANGE, AMBER, YELLOW, PALE),
    (RED, ORANGE, AMBER, YELLOW),
    ((130, 30, 44), (222, 62, 32), (255, 128, 36), (255, 196, 70)),
    ((104, 52, 76), (240, 132, 84), (255, 214, 170), (255, 240, 212)),
    ((78, 60, 108), (186, 170, 204), (246, 236, 234), WHITE),
]
DUST: Palette = ((170, 170, 178), (208, 208, 214), (244, 244, 246), WHITE)

# Back to front: heading in degrees, distance, radius, and how many frames it lags in cooling.
LOBES = [
    (62, 0.66, 0.23, -0.7),
    (168, 0.66, 0.22, -0.9),
    (268, 0.66, 0.21, -0.6),
    (-24, 0.66, 0.20, -0.9),
    (116, 0.60, 0.29, 0.1),
    (16, 0.59, 0.28, 0.0),
    (218, 0.59, 0.28, -0.1),
    (302, 0.54, 0.27, 0.2),
    (70, 0.27, 0.27, 1.0),
    (186, 0.27, 0.26, 0.7),
    (310, 0.14, 0.30, 1.5),
]


def _curl(easel: Easel, centre: complex, radius: float, degrees: float, hand: int) -> Field:
    along = np.linspace(0, 1, 60)
    turns = np.radians(degrees) + hand * (along - 1) * 8.6
    path = centre + radius * (0.1 + 0.72 * along) * np.exp(1j * turns)
    return easel.stroke(path, (0.006 + 0.04 * radius) * np.sin(np.pi * (0.2 + 0.8 * along)))


def _billow(
    easel: Easel, centre: complex, radius: float, degrees: float, palette: Palette, curl: int
) -> None:
    """One scalloped lobe. `curl` is the hand of its spiral and tail, or 0 for neither."""
    edge, shade, body, highlight = palette
    shape = easel.disc(centre, radius * 0.8)
    for turn, size in ((0, 0.5), (68, 0.42), (135, 0.52), (210, 0.44), (285, 0.48)):
        bump = centre + polar(radius * (1.04 - size), degrees + turn)
        shape = np.minimum(shape, easel.disc(bump, radius * size))
    if curl:
        along = np.linspace(0, 1, 24)
        wisp = curl * along * 1.65 + 1j * (-0.5 + 0.12 * np.sin(along * 6.5 + 2.6))
        tail = easel.stroke(centre + radius * wisp, radius * 0.42 * (1 - along**1.6))
        shape = np.minimum(shape, tail)
    easel.fill(shape - 0.014, edge)
    easel.fill(shape, shade)
    shift = max(1, round(radius * 0.24 / easel.step))
    easel.fill(np.maximum(shape, np.roll(shape, (-shift, -shift // 2), (0, 1))), body)
    easel.fill(easel.disc(centre + polar(radius * 0.3, 120), radius * 0.48), highlight)
    if curl:
        easel.fill(_curl(easel, centre, radius * 0.85, degrees, curl), edge)


def _flash(easel: Easel, reach: float, waist: float, degrees: float, rim: Colour) -> None:
    points = [1, 0.66, 0.92, 0.6, 1, 0.72, 0.86, 0.62, 0.96, 0.7, 0.8]
    corners = star([reach * point for point in points], waist, degrees)
    for scale, colour in ((1, rim), (0.87, YELLOW), (0.7, WHITE)):
        easel.fill(easel.polygon(corners * scale), colour)


def _embers(easel: Easel, frame: int) -> None:
    along = np.linspace(0, 1, 12)
    for index, heading in enumerate((40, 88, 143, 194, 243, 287, 332, 358)):
        age = (frame - 2) / (4.2 + index % 3)
        if 0 < age < 1:
            head = 0.96 - 0.22 * (1 - age) ** 2
            path = polar(1, heading) * (head - 0.3 * (1 - age) * along)
            drop = easel.stroke(path, 0.04 * (1 - 0.6 * age) * np.sin(np.pi * along**0.6))
            easel.fill(drop, YELLOW)
            easel.fill(drop + 0.015, WHITE)


def blast(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    beat = frame * 12 / frames
    if frame == 0:
        _flash(easel, 0.66, 0.25, 80, YELLOW)
        return easel.image()
    if frame <= 2:
        _flash(easel, 0.96, 0.3 + 0.1 * frame, 80 + 16 * frame, AMBER if frame == 1 else ORANGE)
    spread = float(np.interp(beat, (1, 2, 3, 4, 6, 11), (0.36, 0.6, 0.78, 0.88, 1, 1.14)))
    for heading, distance, radius, lag in LOBES:
        age = beat - lag * min(1, beat / 3)
        swell = np.interp(beat, (1, 2, 3, 4), (0.6, 0.85, 1.04, 1.1))
        wane = np.interp(beat - 0.6 * lag, (4, 6, 8, 9.5, 11), (1, 0.88, 0.62, 0.36, 0.08))
        if wane < 0.14:
            continue
        heat = int(np.clip(age - 0.5, 0, len(COOLING) - 1))
        centre = polar(distance * spread, heading) + 0.014j * max(0, beat - 5)
        hand = 1 if centre.real < 0 else -1
        curl = hand if heat >= 5 and radius * wane > 0.06 else 0
        spin = heading + hand * beat * 20
        _billow(easel, centre, float(radius * swell * wane), spin, COOLING[heat], curl)
    _embers(easel, frame)
    return easel.image()


def puff(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    age = frame / (frames - 1)
    spread = 0.25 + 0.6 * age**0.65
    swell = np.interp(age, (0, 0.2, 0.4, 0.6, 0.8, 1), (0.6, 0.95, 1, 0.78, 0.48, 0.22))
    lobes = ((75, 0.8, 0.38), (150, 0.9, 0.33), (10, 0.9, 0.35), (225, 0.8, 0.34), (300, 0.7, 0.4))
    for heading, distance, radius in lobes:
        centre = polar(distance * spread, heading)
        _billow(easel, centre, float(radius * swell), heading + 70 * age, DUST, 0)
    if age < 0.7:
        _billow(easel, 0, float(0.42 * swell * (1 - age**2)), 40, DUST, 0)
    return easel.image()


def spark(frame: int, frames: int, size: Size) -> Image.Image:
    easel = Easel(size)
    age = frame / (frames - 1)
    reaches = [0.94, 0.62, 0.86, 0.7, 0.94, 0.58, 0.8]
    if age < 0.5:
        corners = star(reaches, 0.3 - 0.12 * age, 100) * (0.7 + 0.9 * age)
        for scale, colour in ((1, AMBER), (0.88, YELLOW), (0.66, WHITE)):
            easel.fill(easel.polygon(corners * scale), colour)
        return easel.image()
    for index, reach in enumerate(reaches):
        heading = polar(reach, 100 + index * 360 / len(reaches))
        start, girth = 1.25 * age - 0.55, 0.2 - 0.15 * age
        middle = start + 0.35 * (1 - start)
        corners = np.array([start, middle + girth * 1j, 1.02, middle - girth * 1j])
        splinter = easel.polygon(corners * heading)
        easel.fill(splinter, YELLOW)
        easel.fill(splinter + 0.03, WHITE)
    return easel.image()

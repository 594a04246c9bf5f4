"""The walls of the canyon: shop buildings, office towers and their signs."""

import numpy as np
from PIL import Image

from neon import AMBER, BLUE, CYAN, GREEN, RED, box, lettering, rim, tube
from pipeline.painting import Canvas, arc, ramp, rounded_box

# Wall, roof line, rooftop sign and its colour, shop sign and its colour.
SHOPS = (
    ("#2c2c68", 36, "東京", RED, "らーめん", "#e03828"),
    ("#1c3c64", 52, "でんき", CYAN, "おもちゃ", "#1878e0"),
    ("#40285c", 42, "ホテル", AMBER, "すし処", "#109868"),
)
# Text, colour, and whether it is a lit panel rather than tubes on a dark one.
SIGNS = (
    ("カラオケ", CYAN, False),
    ("居酒屋", "#e82c20", True),
    ("ゲーム", GREEN, False),
    ("やきとり", "#ffd030", True),
    ("喫茶店", AMBER, False),
    ("くすり", "#1870f0", True),
    ("映画館", RED, False),
    ("うどん", "#fff4e0", True),
)
WINDOWS = ("#ffd880", "#ffb858", "#98e0ff", "#141838", "#1c2450", "#202c60")


def _windows(canvas: Canvas, xs: range, ys: range, seed: int) -> None:
    dice = np.random.RandomState(seed)
    wide, tall = xs.step * 0.7, ys.step * 0.52
    panes = [rounded_box(x, y, x + wide, y + tall, 0) for y in ys for x in xs]
    choices = dice.randint(len(WINDOWS), size=len(panes))
    for index, pigment in enumerate(WINDOWS):
        canvas.paint(canvas.fill(*(p for p, c in zip(panes, choices) if c == index)), pigment)


def _shopfront(canvas: Canvas, name: str, pigment: str) -> None:
    glass = ramp(canvas.y, {140: "#fff0b0", 160: "#ff9838"})
    canvas.paint(box(canvas, 7, 138, 93, 158), glass)
    canvas.paint(box(canvas, 7, 138, 93, 158) * ((canvas.x - 6) % 14.4 < 1.3), "#502830")
    canvas.paint(box(canvas, 7, 152, 93, 158) * (canvas.x % 2.4 < 1.2), "#803828")
    canvas.paint(box(canvas, 22, 138, 78, 146) * ((canvas.x - 22) % 8 < 7.3), "#203078")
    canvas.paint(box(canvas, 4, 122, 96, 137), pigment)
    canvas.paint(lettering(canvas, name, 50, 129, 12, False), "#fffbe8")
    tube(canvas, box(canvas, 3, 120.4, 97, 121.8), AMBER, 1.5)
    for x in (9, 17, 83, 91):
        canvas.paint(canvas.fill(rounded_box(x - 3, 138, x + 3, 147, 2.8)), "#f03420")
        canvas.paint(canvas.fill(rounded_box(x - 1.2, 140, x + 1.2, 145, 1.2)), "#ffb070")


def shop(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    wall, roof, brand, light, name, fascia = SHOPS[frame]
    canvas = Canvas(size, 100, fineness=2)
    body = box(canvas, 4, roof, 96, 160)
    canvas.paint(body, ramp(canvas.y, {20: "#141840", 100: wall, 160: "#584878"}))
    canvas.paint(body * ((canvas.y - roof) % 13 < 1.4) * 0.25, "#90a8ff")
    _windows(canvas, range(9, 90, 12), range(roof + 5, 112, 13), frame)
    for x in (4, 95):
        tube(canvas, box(canvas, x, roof, x + 1, 119), light, 1.2)
    canvas.paint(box(canvas, 2, roof - 2, 98, roof + 1), "#5868b0")
    canvas.paint(box(canvas, 16, roof - 8, 84, roof - 2) * (canvas.x % 11 < 1.6), "#384078")
    board = canvas.fill(rounded_box(10, roof - 33, 90, roof - 6, 3))
    canvas.paint(board, "#101030")
    tube(canvas, rim(canvas, board, 1.2), light, 1.2)
    tube(canvas, lettering(canvas, brand, 50, roof - 20, 20, False), light, 1.6)
    _shopfront(canvas, name, fascia)
    return canvas.image()


def tower(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(size, 64, fineness=2)
    light = (CYAN, AMBER)[frame]
    crown = (box(canvas, 14, 18, 50, 40), canvas.fill(arc(32, 40, 25, 180, 360)))[frame]
    body = (box(canvas, 4, 36, 60, 176) + crown).clip(0, 1)
    canvas.paint(box(canvas, 31.3, 4, 32.7, 20), "#7080c0")
    canvas.paint(body, ramp(canvas.x, {4: "#303c88", 30: "#1c2460", 60: "#141844"}))
    _windows(canvas, range(8, 56, 7), range(42, 170, 6), 9 + frame)
    tube(canvas, rim(canvas, body, 1) * (canvas.y < 40), light, 1)
    for y in (26, 31, 36):
        tube(canvas, body * (abs(canvas.y - y) < 0.5), (BLUE, light)[frame], 1)
    tube(canvas, canvas.dots([32, 4, 1.4]), RED, 1)
    return canvas.image()


def sign(frame: int, frames: int, size: tuple[int, int]) -> Image.Image:
    text, pigment, panel = SIGNS[frame]
    canvas = Canvas(size, 40, fineness=2)
    reach = 12.5 * len(text) + 5
    board = canvas.fill(rounded_box(5, 60 - reach, 35, 60 + reach, 4))
    letters = lettering(canvas, text, 20, 59, 23, True)
    canvas.paint(canvas.blur(board, 2), pigment)
    canvas.paint(board, pigment if panel else "#100c28")
    if panel:
        pale = pigment.startswith("#ff")
        canvas.paint(letters, "#a01818" if pale else "#ffffff")
        canvas.paint(rim(canvas, board, 1.4), "#fff8e0")
    else:
        tube(canvas, rim(canvas, board, 1.4), pigment, 1.2)
        tube(canvas, letters, pigment, 1.6)
    return canvas.image()

"""Cherry petal outlines, one unit long, with the stalk end at the origin."""

from .painting import Array, path, place

PETAL = path("M0 0 C-.5 -.3 -.44 -.8 -.14 -1 L0 -.84 L.14 -1 C.44 -.8 .5 -.3 0 0")


def flower(x: float, y: float, radius: float, turn: float) -> list[Array]:
    return [place(PETAL, x, y, radius, turn + 72 * petal) for petal in range(5)]

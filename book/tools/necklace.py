"""Writes the geometry of scenes/necklace.obj to standard output."""

from math import pi, sin

from pearls import evenly, link
from shapes import UP, Point, around, ball, lathe, panel, point, sheet, use


def loop(t: float) -> Point:
    """Three turns, each lying close inside the last."""
    return around(2.9 * t, 0.62 - 0.33 * t + 0.015 * sin(50 * t), 0.048)


if __name__ == "__main__":
    print("# Small polished things that light one another. From book/tools/necklace.py.")
    print("mtllib necklace.mtl")
    use("cloth")
    sheet(lambda u, v: point(8 * u - 4, 0, 8 * v - 4), 1, 1)
    panel("lamp", point(-2.5, 4, -1.5), 0.25)
    use("gem")
    lathe(point(0, 0.03, 0), [(0, 0), (0.15, 0.13), (0.15, 0.145), (0.09, 0.2), (0, 0.2)], 10)
    print("s 1")
    use("gold")
    for i, (centre, along) in enumerate(evenly(loop, 0.105)):
        link(centre, along, (-1) ** i * pi / 4)
    use("silver")
    for i in range(14):
        ball(around(i / 14, 0.19) + 0.043 * UP, 0.041, 8)

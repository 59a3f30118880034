"""Writes the geometry of scenes/pearls.obj to standard output."""

from collections.abc import Callable, Iterator
from math import cos, exp, hypot, pi, sin, sqrt

import numpy as np

from shapes import UP, Point, around, ball, panel, point, sheet, unit, use

Curve = Callable[[float], Point]

BOWL = point(-0.75, 0, -0.25)
KNOT = point(1.7, 0, -0.85)
COIL = point(1.45, 0.048, 0.85)
MARBLES = ("ruby", -0.45, 1.72, 0.15), ("crystal", 0.25, 1.62, 0.26), ("amber", -1.2, 1.75, 0.18)


def wire(curve: Curve, radius: float, side: Point, pieces: int, sides: int) -> None:
    """A tube round a closed curve, which must never point along `side`."""
    def at(u: float, v: float) -> Point:
        forward = unit(curve(u + 1e-4) - curve(u - 1e-4))
        out = unit(np.cross(forward, side))
        down = np.cross(forward, out)
        return curve(u) + radius * (out * sin(2 * pi * v) + down * cos(2 * pi * v))
    sheet(at, pieces, sides)


def evenly(curve: Curve, gap: float) -> Iterator[tuple[Point, Point]]:
    """Places along a curve, a gap apart, and the curve's direction at each."""
    last = curve(0)
    for t in np.linspace(0, 1, 20000):
        if np.linalg.norm(curve(t) - last) >= gap:
            yield (curve(t) + last) / 2, unit(curve(t) - last)
            last = curve(t)


def swell(x: float, z: float) -> float:
    """Rings that spread from three drops."""
    drops = (0.45, -0.2, 0.021, 14), (-1.1, -0.9, 0.026, 11), (-0.9, 1.7, 0.03, 8)
    return sum(size * cos(waves * hypot(x - a, z - b)) * exp(-0.25 * hypot(x - a, z - b))
               for a, b, size, waves in drops)


def chop(x: float, z: float) -> float:
    """Eight short waves that cross."""
    waves = [(30 + 4 * i, 2.4 * i, i * i) for i in range(8)]
    return sum(0.1 / k * sin(k * (x * cos(heading) + z * sin(heading)) + phase)
               for k, heading, phase in waves)


def breeze(x: float, z: float) -> float:
    """Chop on the far side of the bowl, and swell on the near side."""
    calm = 1 / (1 + exp(-6 * (z + 0.3 * x)))
    return calm * swell(x, z) + (1 - calm) * chop(x, z)


def water(height: Callable[[float, float], float]) -> None:
    """A square grid, bent into a disc."""
    def at(u: float, v: float) -> Point:
        a, b = 2 * u - 1, 2 * v - 1
        x, z = 1.5 * a * sqrt(1 - b * b / 2), 1.5 * b * sqrt(1 - a * a / 2)
        return BOWL + point(x, 0.72 + height(x, z), z)
    use("water")
    sheet(at, 150, 150)


def bowl() -> None:
    def wall(radius: float, bottom: float, u: float, v: float) -> Point:
        y = 0.8 - (0.8 - bottom) * cos(pi / 2 * v)
        return BOWL + around(u, radius * sin(pi / 2 * v) ** 0.6, y)
    use("porcelain")
    sheet(lambda u, v: wall(1.5, 0.05, u, 1 - v), 72, 16)
    use("glaze")
    sheet(lambda u, v: wall(1.56, 0.002, u, v), 72, 12)
    use("gold")
    wire(lambda u: BOWL + around(u, 1.53, 0.8), 0.04, UP, 96, 8)


def fish(radius: float, start: float, y: float) -> None:
    """It swims round the bowl, from its nose at t = 0 to the tip of its tail at t = 1."""
    def place(t: float, out: float, up: float) -> Point:
        sway = 0.05 * t * sin(8 * t)
        return BOWL + around(start + 0.14 * t / radius, radius + out + sway, y + up)

    def body(u: float, v: float) -> Point:
        girth = 0.14 * sin(pi * v) ** 0.5 * (1 - 0.6 * v * v) if v < 1 else 0
        return place(0.75 * v, girth * cos(2 * pi * u), girth * sin(2 * pi * u))

    def fin(t: float, angle: float, size: float) -> None:
        def at(u: float, v: float) -> Point:
            turn, reach = angle + 0.7 * (u - 0.5), size * v * (0.7 + 0.3 * sin(pi * u))
            return place(t + reach * cos(turn), reach * sin(turn), 0.012 * v * cos(6 * pi * u))
        sheet(at, 12, 4)

    use("fish")
    sheet(body, 14, 24)
    for side in -1, 1:
        fin(0.62, 0.33 * side, 0.38)
        fin(0.17, 0.95 * side, 0.27)
    use("jet")
    for side in -1, 1:
        ball(place(0.07, 0.05 * side, 0.04), 0.018, 4)


def link(centre: Point, along: Point, tilt: float) -> None:
    across = np.cross(along, UP) * cos(tilt) + UP * sin(tilt)

    def oval(u: float) -> Point:
        offset: Point = 0.07 * along * cos(2 * pi * u) + 0.045 * across * sin(2 * pi * u)
        return centre + offset

    wire(oval, 0.0135, np.cross(along, across), 12, 5)


def jewellery() -> None:
    def knot(u: float) -> Point:
        return KNOT + around(5 * u, 0.52 + 0.27 * cos(16 * pi * u), 0.56 + 0.5 * sin(16 * pi * u))

    def chain(t: float) -> Point:
        return COIL + around(2.6 * t - 0.1, 0.2 + 0.5 * t + 0.03 * sin(40 * t))

    def string(t: float) -> Point:
        return point(-2.2 + 5 * t, 0.086, 2.15 + 0.14 * sin(13 * t - 1.2) - 1.2 * t ** 5)

    use("copper")
    wire(knot, 0.05, point(0.01, 1, 0), 400, 8)
    use("gold")
    for i, (centre, along) in enumerate(evenly(chain, 0.105)):
        link(centre, along, (-1) ** i * pi / 4)
    use("pearl")
    for centre, _ in evenly(string, 0.172):
        ball(centre, 0.085, 8)
    ball(COIL + 0.104 * UP, 0.15, 14)
    for material, x, z, radius in MARBLES:
        use(material)
        ball(point(x, radius + 0.002, z), radius, 20)


if __name__ == "__main__":
    print("# Caustics under water, and fine glossy things beside them. From book/tools/pearls.py.")
    print("mtllib pearls.mtl")
    use("table")
    sheet(lambda u, v: point(12 * u - 6, 0, 11 * v - 6), 1, 1)
    use("wall")
    sheet(lambda u, v: around(0.5 + 0.42 * u, 6, 4 * v), 12, 1)
    panel("lamp", point(5.2, 7, -0.7), 0.6)
    panel("window", point(-4.5, 4.5, 3), 2.2)
    print("s 1")
    bowl()
    water(breeze)
    fish(0.7, 0.06, 0.53)
    fish(0.8, 0.38, 0.53)
    jewellery()

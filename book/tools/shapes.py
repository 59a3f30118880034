"""The shapes that our own scenes are made of. Each prints itself as OBJ."""

from collections.abc import Callable
from math import cos, pi, sin

import numpy as np
from numpy.typing import NDArray

Point = NDArray[np.float64]
UP = np.array([0.0, 1.0, 0.0])


def point(x: float, y: float, z: float) -> Point:
    return np.array([x, y, z])


def unit(v: Point) -> Point:
    return v / np.linalg.norm(v)


def around(u: float, radius: float, y: float = 0) -> Point:
    """The point that is u of a turn round the vertical axis."""
    return point(radius * cos(2 * pi * u), y, radius * sin(2 * pi * u))


def sheet(at: Callable[[float, float], Point], columns: int, rows: int) -> None:
    """A grid of quadrilaterals over the unit square. Corners that coincide are shared."""
    corners: dict[str, int] = {}

    def corner(i: int, j: int) -> int:
        text = " ".join(f"{round(x, 4) + 0:g}" for x in at(i / columns, j / rows))
        return corners.setdefault(text, len(corners))

    grid = [[corner(i, j) for j in range(rows + 1)] for i in range(columns + 1)]
    for text in corners:
        print("v", text)
    for left, right in zip(grid, grid[1:]):
        for j in range(rows):
            face = dict.fromkeys([left[j], left[j + 1], right[j + 1], right[j]])
            print("f", *(n - len(corners) for n in face))


def use(material: str, name: str = "") -> None:
    print(f"o {name or material}\nusemtl {material}")


def ball(centre: Point, radius: float, rows: int) -> None:
    sheet(lambda u, v: centre + around(u, radius * sin(pi * v), -radius * cos(pi * v)),
          2 * rows, rows)


def panel(material: str, centre: Point, half: float) -> None:
    """A square lamp that faces the middle of the table."""
    right = unit(np.cross(UP, centre))
    up = unit(np.cross(centre, right))
    use(material)
    sheet(lambda u, v: centre + half * (right * (2 * u - 1) + up * (2 * v - 1)), 1, 1)


def lathe(foot: Point, outline: list[tuple[float, float]], sides: int, lean: float = 0) -> None:
    """Turns an outline of radii and heights about the vertical, and then tips it about its foot."""
    def at(u: float, v: float) -> Point:
        x, y, z = around(u + 0.03, *outline[round(v * (len(outline) - 1))])
        return foot + point(x * cos(lean) - y * sin(lean), x * sin(lean) + y * cos(lean), z)
    sheet(at, sides, len(outline) - 1)

"""Writes one of three plain rooms to standard output: rooms.py hidden_lamp|window|mirror_ball."""

import sys

from shapes import Point, ball, point, sheet, use

X, Y, Z = point(1, 0, 0), point(0, 1, 0), point(0, 0, 1)


def rectangle(corner: Point, along: Point, up: Point) -> None:
    """Its front faces along x up."""
    def at(u: float, v: float) -> Point:
        place: Point = corner + v * along + u * up
        return place

    sheet(at, 1, 1)


def box(corner: Point, size: Point) -> None:
    edges = X * size, Y * size, Z * size
    for i in range(3):
        a, b, across = edges[i], edges[(i + 1) % 3], edges[(i + 2) % 3]
        rectangle(corner, b, a)
        rectangle(corner + across, a, b)


def room(with_left_wall: bool) -> None:
    """It is 4 wide, 2.6 high and 5 deep, with a table and a chest."""
    use("floor")
    rectangle(point(-2, 0, -2), 5 * Z, 4 * X)
    use("walls")
    rectangle(point(-2, 2.6, -2), 4 * X, 5 * Z)
    for z in -2, 3:
        rectangle(point(-2, 0, z), 4 * X, 2.6 * Y)
    for x in (-2, 2) if with_left_wall else (2,):
        rectangle(point(x, 0, -2), 5 * Z, 2.6 * Y)
    use("wood")
    box(point(-1.3, 0.7, -1.2), point(1.5, 0.06, 0.9))
    for dx, dz in (0, 0), (1.3, 0), (0, 0.7), (1.3, 0.7):
        box(point(-1.24 + dx, 0.002, -1.14 + dz), point(0.08, 0.696, 0.08))
    use("paint")
    box(point(0.9, 0.002, -1.7), point(0.8, 1.0, 0.6))


def hidden_lamp() -> None:
    """The lamp stands on the floor behind the chest, and faces the ceiling."""
    room(True)
    use("bright")
    rectangle(point(1.15, 0.05, -1.95), 0.2 * Z, 0.3 * X)


def window() -> None:
    """A pale panel outside stands for the sky."""
    room(False)
    use("walls")
    for y, height in (0, 1), (2.1, 0.5):
        rectangle(point(-2, y, -2), 5 * Z, height * Y)
    for z, depth in (-2, 0.8), (0, 3):
        rectangle(point(-2, 1, z), depth * Z, 1.1 * Y)
    use("daylight")
    rectangle(point(-5, 2, -4), 4 * Y, 8 * Z)


def mirror_ball() -> None:
    room(True)
    use("bright")
    rectangle(point(-0.2, 2.58, -0.4), 0.2 * X, 0.2 * Z)
    print("s 1")
    use("mirror")
    ball(point(0.5, 0.452, -0.2), 0.45, 16)


if __name__ == "__main__":
    print("# A plain room. From book/tools/rooms.py.\nmtllib rooms.mtl")
    {"hidden_lamp": hidden_lamp, "window": window, "mirror_ball": mirror_ball}[sys.argv[1]]()

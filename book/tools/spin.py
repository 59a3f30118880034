"""Writes the geometry of scenes/spin.obj to standard output. Its motions are in spin.toml."""

from shapes import UP, around, ball, lathe, panel, point, sheet, use

BLOCK = point(0.75, 0.002, 0.25)
TOP = point(-1.0, 0.002, -0.45)


if __name__ == "__main__":
    print("# A block of glass, a top and a ball, all polished and all moving,")
    print("# before a curved mirror. From book/tools/spin.py.")
    print("mtllib spin.mtl")
    use("table")
    sheet(lambda u, v: point(18 * u - 9, 0, 18 * v - 9), 1, 1)
    use("room")
    sheet(lambda u, v: around(0.625 + 0.5 * u, 12.7, 7 * v), 2, 1)
    sheet(lambda u, v: point(18 * u - 9, 7, 18 * v - 9), 1, 1)
    panel("lamp", point(-5.5, 4.2, 5), 0.2)

    use("glass", "block")
    lathe(BLOCK, [(0, 0), (0.85, 0), (0.85, 1.1), (0, 1.1)], 4)
    use("silver", "top")
    lathe(TOP, [(0, 0), (0.7, 0.65), (0.7, 0.8), (0.14, 1.0), (0.14, 1.4), (0, 1.4)], 8, 0.24)

    print("s 1")
    use("brass", "mirror")
    sheet(lambda u, v: around(0.54 + 0.54 * u, 2.3, 1.1 * v), 72, 1)
    use("coral", "block")
    ball(BLOCK + 0.55 * UP, 0.38, 16)
    use("copper", "ball")
    ball(point(-0.85, 0.362, 1.1), 0.36, 16)

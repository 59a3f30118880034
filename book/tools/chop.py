"""Writes the geometry of scenes/chop.obj to standard output."""

from pearls import bowl, chop, water
from shapes import panel, point, sheet, use

if __name__ == "__main__":
    print("# The bowl of pearls.obj, with choppy water and a broad lamp. From book/tools/chop.py.")
    print("mtllib chop.mtl")
    use("table")
    sheet(lambda u, v: point(12 * u - 6, 0, 11 * v - 6), 1, 1)
    panel("lamp", point(3, 7, 1.5), 0.7)
    print("s 1")
    bowl()
    water(chop)

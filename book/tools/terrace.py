"""Writes the geometry of scenes/terrace.obj to standard output, or with --sky, terrace_sky.hdr."""

import sys
from math import pi

import numpy as np

from shapes import Point, ball, lathe, point, sheet, unit, use

SUN = unit(point(-0.8, 0.5, -0.45))  # as in terrace.toml


def sky(width: int = 256) -> Point:
    """Blue above and pale at the horizon, with a glow round the sun and bands of cloud."""
    v, u = (np.mgrid[:width // 2, :width] + 0.5) * 2 * pi / width
    x, y, z = -np.sin(v) * np.sin(u), np.cos(v), np.sin(v) * np.cos(u)
    haze = np.exp(-5 * np.abs(y))[..., None]
    clear = (1 - haze) * point(0.07, 0.17, 0.48) + haze * point(0.55, 0.58, 0.64)
    glow = np.exp(7 * (x * SUN[0] + y * SUN[1] + z * SUN[2] - 1))[..., None]
    a, b = x / (np.abs(y) + 0.25), z / (np.abs(y) + 0.25)  # on a layer overhead
    waves = np.sin(2 * a + np.sin(3 * b)) * np.sin(3.1 * b + np.sin(1.7 * a))
    cloud = np.clip(2 * waves + 0.3 * np.sin(9 * a + 5 * b) - 0.6, 0, 1)[..., None]
    light: Point = (1 - cloud) * clear + cloud * 0.7 + glow * point(1.0, 0.8, 0.5)
    return light


def radiance_file(picture: Point) -> bytes:
    """Ward's format: each pixel is three bytes, and a power of two that they share."""
    exponent = np.frexp(picture.max(axis=-1, keepdims=True))[1]
    pixels = np.concatenate([np.ldexp(picture, 8 - exponent), exponent + 128], axis=-1)
    header = f"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {len(picture)} +X {len(picture[0])}\n"
    return header.encode() + bytes(pixels.astype(np.uint8))


def geometry() -> None:
    print("# A glass of water, a gold ball and a lacquered one, among columns out of doors.")
    print("# From book/tools/terrace.py.")
    print("mtllib terrace.mtl")
    use("ground")
    sheet(lambda u, v: point(400 * u - 200, -0.3, 400 * v - 200), 1, 1)
    use("stone")
    lathe(point(0, -0.3, 0), [(0, 0), (3.6, 0), (3.6, 0.3), (0, 0.3)], 8)
    print("s 1")
    for x, z in (-2.6, -0.3), (-1.7, -2.0), (0.1, -2.7), (1.9, -1.9):
        lathe(point(x, 0, z), [(0, 0), (0.2, 0), (0.17, 2.2), (0, 2.2)], 24)
    foot = point(-0.1, 0, 0.9)
    use("glass")
    lathe(foot, [(0, 0), (0.36, 0), (0.36, 1), (0.33, 1), (0.33, 0.1), (0, 0.1)], 48)
    use("water")
    lathe(foot, [(0, 0.1), (0.33, 0.1), (0.33, 0.7), (0, 0.7)], 48)
    use("gold")
    ball(point(-1.1, 0.55, -0.3), 0.55, 24)
    use("lacquer")
    ball(point(1.0, 0.45, -0.1), 0.45, 24)


if __name__ == "__main__":
    if "--sky" in sys.argv:
        sys.stdout.buffer.write(radiance_file(sky()))
    else:
        geometry()

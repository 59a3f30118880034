"""Measures what each optimisation buys, by turning it off."""

import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCENES = ("cornell", "torus", "ajar", "pool")
OPTIMISATIONS = {
    "bdpt": ("sobol", "direct-light", "hard-pixels"),
    "mmlt": ("light-rate", "direct-light", "two-stage", "split", "beacons", "partial-steps"),
    "h2mc": ("few-coordinates", "lamp-window"),
    "fused": ("mixture", "caustics"),
}


def gains(method: str, scene: str) -> list[float]:
    """For each optimisation of the method, the error at equal time without it over that with it."""
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "table.md"
        without = [f"{name}={method} --without {name}" for name in OPTIMISATIONS[method]]
        subprocess.run(
            [ROOT / "build/bin/lightwalk_compare", ROOT / f"scenes/{scene}.obj", method, *without,
             *"--size 256x192 --time 2 --runs 3 --steps 1 --reference-time 40".split(),
             "--keep-reference", ROOT / f"book/figures/{scene}_reference.exr", "--table", table],
            check=True, stdout=subprocess.DEVNULL)
        speed_ups = re.findall(r"([\d.e+-]+)× *\|", table.read_text())
    return [1 / float(speed_up) for speed_up in speed_ups[1:]]


def print_table(wanted: set[str]) -> None:
    print(f"| optimisation | in | {' | '.join(SCENES)} |\n|:--|:--|{'--:|' * len(SCENES)}")
    for method, optimisations in OPTIMISATIONS.items():
        if wanted and method not in wanted:
            continue
        columns = [gains(method, scene) for scene in SCENES]
        for optimisation, *values in zip(optimisations, *columns, strict=True):
            cells = " | ".join(f"{value:.2f}×" for value in values)
            print(f"| `{optimisation}` | `{method}` | {cells} |", flush=True)

"""Jogo do Bixo."""

import sys
from pathlib import Path

from . import measure


def run() -> None:
    example = Path("tests/fixtures/bixo/trinca.in").resolve()
    with measure.scratch() as folder:
        cost = measure.typical(measure.run(folder, "bixo", example) for _ in range(101))
        if (folder / "screen").read_bytes() != example.with_suffix(".out").read_bytes():
            sys.exit("the example came out wrong")
        measure.report("an example from start to end", f"{cost.seconds * 1e3:.1f} ms")

"""Jogo do Bixo."""

import json
import random
import sys
import time
from pathlib import Path

from . import measure


def example() -> None:
    typed = Path("tests/fixtures/bixo/trinca.in").resolve()
    with measure.scratch() as folder:
        cost = measure.typical(measure.run(folder, "bixo", typed) for _ in range(101))
        if (folder / "screen").read_bytes() != typed.with_suffix(".out").read_bytes():
            sys.exit("the example came out wrong")
        measure.report("an example from start to end", f"{cost.seconds * 1e3:.1f} ms")


def simulate_in_python(rounds: int) -> int:
    """R$10 on the trinca 10, 20, 30 with seed 1."""
    randrange, balance = random.Random(1).randrange, 0
    for _ in range(rounds):
        drawn = (randrange(10000) % 100, randrange(10000) % 100, randrange(10000) % 100)
        balance += (-10, 100, 200, 600)[(10 in drawn) + (20 in drawn) + (30 in drawn)]
    return balance


def simulate() -> None:
    def run(bet: str, rounds: int) -> measure.Cost:
        options = f"--jogo {bet} --aposta 10 --rodadas {rounds} --semente 1 --json"
        return measure.run(folder, f"bixo simular {options}")

    with measure.scratch() as folder:
        trinca = "trinca --chute 10,20,30"
        for bet in ("milhar --chute 7", "grupo --chute 7", trinca):
            cost = measure.typical(run(bet, 100_000_000) for _ in range(3))
            measure.report(f"simular {bet}", f"{100 / cost.seconds:.1f} million a second ({cost})")
        measure.report("the same with a million rounds", run(trinca, 1_000_000))
        started = time.perf_counter()
        balance = simulate_in_python(1_000_000)
        measure.report("in CPython", f"{1 / (time.perf_counter() - started):.2f} million a second")
        if json.loads((folder / "screen").read_bytes())["saldo"] != balance:
            sys.exit("CPython ended with another balance")


def run() -> None:
    example()
    simulate()

"""The solver, beside mmstrat where MMSTRAT names its binary; and the review."""

import json
import os
import subprocess
import sys
import time

from . import measure


def beside_mmstrat(program: str, own_seconds: float) -> None:
    for threads in ([], ["-mt", "2"]):
        started = time.perf_counter()
        command = [program, "-r", "p4c10n", "-s", "optimal", "-S", *threads]
        output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        seconds = time.perf_counter() - started
        if "26274" not in output:
            sys.exit("mmstrat found another total")
        ratio = f"{seconds:.1f} s, {seconds / own_seconds:.0f} times as long"
        measure.report(" ".join(["mmstrat", *threads]), ratio)


def solver() -> None:
    with measure.scratch() as folder:
        for digits, total in ((3, 3575), (4, 26274)):
            line = f"touros resolver --digitos {digits} --json"
            cost = measure.typical(measure.run(folder, line) for _ in range(5))
            if json.loads((folder / "screen").read_bytes())["total"] != total:
                sys.exit("the solver found another total")
            measure.report(f"resolver, {digits} digits", cost)
        if program := os.environ.get("MMSTRAT"):
            beside_mmstrat(program, cost.seconds)


def review() -> None:
    measure.cargo_bench("quermesse-touros", "review")
    with measure.scratch() as folder:
        cost = measure.typical(measure.run(folder, "touros analisar 9051 9051") for _ in range(11))
        measure.report("analisar as a process, before any search", cost)

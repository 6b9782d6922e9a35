"""15,000 sheets and 100 rounds."""

import time

from . import events, measure, web
from .console import Console

SHEETS, ROUNDS = 15_000, 100


def run() -> None:
    with measure.scratch() as folder:
        events.planned(folder, SHEETS, ROUNDS)
        for line in ("auditar festa", "programa festa"):
            costs = (measure.run(folder, f"bingo {line}") for _ in range(3))
            measure.report(line, measure.typical(costs))
        with web.server(folder) as host:
            console, began = Console(folder, host), time.perf_counter()
            console.ask("GET", "/organizador/festa/programa")
            measure.report("Programa's first view", f"{time.perf_counter() - began:.2f} s")
        events.write_sales(folder, SHEETS, sellers=300)
        for what in ("importar a sheet of sales", "the same file again"):
            measure.report(what, measure.run(folder, "bingo importar festa vendas.csv"))
        for _ in range(ROUNDS):
            measure.bingo(folder, "iniciar festa", "encerrar festa")
        cost = measure.run(folder, "bingo relatorio festa --saida x.xlsx", refusal="não cabem")
        measure.report("refusing a report too large for a workbook", cost)

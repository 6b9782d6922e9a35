"""Printing, importing and auditing, as whole processes."""

from pathlib import Path

from . import measure
from .measure import Cost


def generated(folder: Path, cards: int) -> None:
    measure.bingo(
        folder,
        "criar festa --formato 75 --semente bench",
        f"gerar festa {cards}",
        "premio adicionar festa Bolo --padrao quina",
        "premio adicionar festa Moto",
    )


def repeated(cards: int, line: str) -> Cost:
    with measure.scratch() as folder:
        generated(folder, cards)
        return measure.typical(measure.run(folder, f"bingo {line}") for _ in range(3))


def imported(cards: int) -> Cost:
    """A CSV with a serial and a different name on every row, into an empty event."""
    with measure.scratch() as folder:
        generated(folder, cards)
        measure.bingo(folder, "exportar festa --saida cards.csv")
        with (folder / "cards.csv").open() as rows, (folder / "named.csv").open("w") as named:
            for index, row in enumerate(rows):
                named.write(row.replace(";;;não;", f";Pessoa {index};;sim;"))
        costs = []
        for _ in range(3):
            (folder / "dados" / "quermesse.sqlite").unlink()
            measure.bingo(folder, "criar nova --formato 75")
            costs.append(measure.run(folder, "bingo importar nova named.csv"))
        return measure.typical(costs)


def run() -> None:
    printing = "imprimir festa --saida cards.pdf"
    measure.report_growth("imprimir", {n: repeated(n, printing) for n in (10_000, 100_000)})
    measure.report_growth("importar", {n: imported(n) for n in (100_000, 1_000_000)})
    measure.report_growth("auditar", {n: repeated(n, "auditar festa") for n in (5_000, 50_000)})

"""Generating cards and drawing balls, in the engine and as whole processes."""

from . import measure
from .measure import Cost

SIZES = (100_000, 1_000_000)


def generate(cards: int) -> Cost:
    with measure.scratch() as folder:
        measure.bingo(folder, "criar festa --formato 75")
        return measure.run(folder, f"bingo gerar festa {cards}")


def late_ball(cards: int) -> Cost:
    """The last ball of a round of quina then cheia, drawn again and again."""
    with measure.scratch() as folder:
        measure.bingo(
            folder,
            "criar festa --formato 75 --semente bench",
            f"gerar festa {cards}",
            f"vender festa 1-{cards} --para Ana --vendedor Bia",
            "premio adicionar festa Bolo --padrao quina",
            "premio adicionar festa Moto",
            "iniciar festa",
            "sortear festa --ate-o-fim",
        )
        costs = []
        for _ in range(11):
            measure.bingo(folder, "desfazer festa")
            costs.append(measure.run(folder, "bingo sortear festa"))
        return measure.typical(costs)


def run() -> None:
    measure.cargo_bench("quermesse-bingo", "round")
    measure.report_growth("sortear", {cards: late_ball(cards) for cards in SIZES})
    measure.report_growth(
        "gerar", {cards: measure.typical(generate(cards) for _ in range(5)) for cards in SIZES}
    )

"""The same work with 100,000 cards and with a million, to show how its cost grows."""

from . import measure
from .measure import Cost

SELLERS = 100


def costs(cards: int) -> dict[str, Cost]:
    """Nine cards in ten have a buyer's name of their own, and sellers have most of the rest."""
    found, named = {}, cards * 9 // 10
    with measure.scratch() as folder:

        def time(what: str, line: str) -> None:
            found[what] = measure.run(folder, f"bingo {line}")

        measure.bingo(folder, "criar base --formato 75")
        time("gerar", f"gerar base {cards}")
        time("exportar", "exportar base --saida cards.csv")
        with (folder / "cards.csv").open() as rows, (folder / "named.csv").open("w") as sales:
            for index, row in enumerate(rows):
                sold = f";Pessoa {index};;sim;" if index <= named else ";;;não;"
                sales.write(row.replace(";;;não;", sold))
        (folder / "dados" / "quermesse.sqlite").unlink()
        measure.bingo(folder, "criar festa --formato 75 --semente bench --preco 10")
        time("importar", "importar festa named.csv")
        measure.bingo(
            folder,
            *(f"vendedor adicionar festa Vendedora{n}" for n in range(SELLERS)),
            f"entregar festa {named + 1}-{cards - 1} --repartir",
            "premio adicionar festa Bolo --padrao quina",
            "premio adicionar festa Moto",
        )
        time(
            "imprimir, a tenth of them", f"imprimir festa --cartelas 1-{cards // 10} --saida x.pdf"
        )
        time("auditar", "auditar festa")
        time("vender", f"vender festa {cards}")
        time("contas", "contas festa --json")
        time("iniciar", "iniciar festa")
        measure.bingo(folder, "sortear festa --ate-o-fim", "desfazer festa")
        time("sortear, the last ball", "sortear festa")
        time("relatorio", "relatorio festa")
        time("backup", "backup festa --saida x.sqlite")
    return found


def run() -> None:
    measure.cargo_bench("quermesse-bingo", "round")
    small, large = costs(100_000), costs(1_000_000)
    for what, before in small.items():
        after = large[what]
        growth = f"{after.seconds / before.seconds:.1f} times the time"
        measure.report(what, f"{before}; with a million, {after} ({growth})")

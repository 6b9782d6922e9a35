"""Selling and accounting, late in a large event's season."""

from pathlib import Path

from . import measure

SELLERS = 500
DOOR_SALES = 501


def sold_by_sellers(folder: Path, cards: int) -> int:
    """Nine cards in ten go out, and nine sellers in ten settle. Return the stock's first card."""
    out = cards * 9 // 10
    block = out // SELLERS
    measure.bingo(folder, "criar festa --formato 75 --preco 12,50", f"gerar festa {cards}")
    measure.bingo(folder, *(f"vendedor adicionar festa 'Pessoa {n}'" for n in range(SELLERS)))
    measure.bingo(folder, f"entregar festa 1-{out} --repartir")
    for n in range(SELLERS * 9 // 10):
        returned = f"{n * block + 1}-{n * block + block // 5}"
        measure.bingo(folder, f"acertar festa 'Pessoa {n}' --devolvidas {returned} --recebido 900")
    return out + 1


def import_of_sales(rows: int, by_sellers: bool) -> tuple[measure.Cost, measure.Cost]:
    """A buyer on each row, into sheets of five grids in stock; and then the same file again."""
    with measure.scratch() as folder:
        measure.bingo(
            folder,
            "criar festa --formato 75 --preco 10 --pacote '3 por 25'",
            "serie alterar festa Principal --grades 5",
            f"gerar festa {rows}",
        )
        lines = ["Cartela;Vendedor;Comprador;Telefone;Forma"]
        for card in range(1, rows + 1):
            seller = f"Pessoa {card // 50}" if by_sellers else ""
            lines.append(f"{card};{seller};Conceição {card};(11) 9{card:08};Pix")
        (folder / "vendas.csv").write_text("\n".join(lines), encoding="utf-8")
        line = "bingo importar festa vendas.csv"
        return measure.run(folder, line), measure.run(folder, line)


def sheets_of_sales() -> None:
    for what, by_sellers in (("50 to a seller", True), ("each a Pix with no seller", False)):
        first, again = {}, {}
        for rows in (15_000, 150_000):
            runs = [import_of_sales(rows, by_sellers) for _ in range(3)]
            first[rows], again[rows] = (measure.typical(own) for own in zip(*runs, strict=True))
        measure.report_growth(f"importar sales, {what}", first)
        measure.report_growth("the same file again", again)


def run() -> None:
    sales, accounts = {}, {}
    for cards in (100_000, 1_000_000):
        with measure.scratch() as folder:
            first = sold_by_sellers(folder, cards)
            serials = range(first, first + DOOR_SALES)
            sales[cards] = measure.typical(
                measure.run(folder, f"bingo vender festa {serial}") for serial in serials
            )
            accounts[cards] = measure.typical(
                measure.run(folder, "bingo contas festa --json") for _ in range(11)
            )
    measure.report_growth("vender", sales)
    measure.report_growth("contas", accounts)

"""Printing, importing and auditing, as whole processes."""

import random
import struct
import zlib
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


def noise(file: Path, width: int, height: int) -> None:
    """A PNG of random blocks, which costs more to keep than a photo does."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I4s", len(data), kind) + data + zlib.crc32(kind + data).to_bytes(4)

    dice = random.Random(file.name)
    rows = (
        b"\0" + b"".join(dice.randbytes(3) * 20 for _ in range(width // 20))
        for _ in range(height // 20)
    )
    file.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(b"".join(row * 20 for row in rows)))
        + chunk(b"IEND", b"")
    )


def posters(sheets: int) -> str:
    """Five grids, each with a photo; twelve sponsors' logos; and bar codes."""
    with measure.scratch() as folder:
        measure.bingo(
            folder,
            "criar festa --formato 75 --semente bench --preco 10 --local Salão",
            "serie alterar festa Principal --grades 5",
            f"gerar festa {sheets}",
        )
        for index in range(1, 6):
            noise(folder / f"photo{index}.png", 2000, 1500)
            line = f"premio adicionar festa Moto --rodada {index} --foto photo{index}.png"
            measure.bingo(folder, line)
        for index in range(12):
            noise(folder / f"logo{index}.png", 1000, 500)
            line = f"patrocinador adicionar festa Loja{index} --logo logo{index}.png"
            measure.bingo(folder, line)
        printing = "bingo imprimir festa --saida cards.pdf"
        cost = measure.typical(measure.run(folder, printing) for _ in range(3))
        pdf = folder / "cards.pdf"
        with pdf.open("rb") as lines:
            pictures = sum(b"/DCTDecode" in line for line in lines)
        return f"{cost}; {pdf.stat().st_size / 1e6:.1f} MB of PDF, with {pictures} pictures"


def run() -> None:
    printing = "imprimir festa --saida cards.pdf"
    measure.report_growth("imprimir", {n: repeated(n, printing) for n in (10_000, 100_000)})
    measure.report("imprimir, 10,000 posters", posters(10_000))
    measure.report_growth("importar", {n: imported(n) for n in (100_000, 1_000_000)})
    measure.report_growth("auditar", {n: repeated(n, "auditar festa") for n in (5_000, 50_000)})

"""Printing, and pictures."""

import random
import struct
import zlib
from pathlib import Path

from . import measure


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


def cards(count: int) -> measure.Cost:
    with measure.scratch() as folder:
        measure.bingo(folder, "criar festa --formato 75", f"gerar festa {count}")
        printing = "bingo imprimir festa --saida cards.pdf"
        return measure.typical(measure.run(folder, printing) for _ in range(3))


def lessons_of_pictures() -> None:
    with measure.scratch() as folder:
        noise(folder / "photo.png", 2000, 1500)
        names = [f"photo{index}.png" for index in range(301)]
        for name in names:
            (folder / name).hardlink_to(folder / "photo.png")
        creating = "bingo criar aula --palavras list.txt"
        (folder / "list.txt").write_text("\n".join(names))
        measure.report("refusing 301 photos", measure.run(folder, creating, refusal="cabem 300"))
        (folder / "list.txt").write_text("\n".join(names[:30]))
        measure.report("a lesson of 30 photos", measure.run(folder, creating))


def run() -> None:
    measure.report("imprimir, 10,000 cards", cards(10_000))
    measure.report("imprimir, 10,000 posters", posters(10_000))
    lessons_of_pictures()

"""Events of the sizes that people run, kept as they stand at each stage."""

import shutil
from pathlib import Path

from . import measure

SHEETS, ROUNDS, SELLERS, PUPILS = 3_000, 10, 30, 32
SIZES = {"a parish": 1, "ten parishes": 10}


def keep(folder: Path, stage: str) -> None:
    shutil.copytree(folder / "dados", folder / stage)


def go_back(folder: Path, stage: str) -> None:
    shutil.rmtree(folder / "dados")
    # With new dates, so that no command finds its five-minute backup due.
    shutil.copytree(folder / stage, folder / "dados", copy_function=shutil.copy)


def planned(folder: Path, sheets: int, rounds: int) -> None:
    """Sheets of five grids, and a quina and a cheia in each round."""
    measure.bingo(
        folder,
        "criar festa --formato 75 --hora 19h --preco 10 --pacote '3 por 25'",
        "alterar festa --pix festa@example.org --pix-nome Paróquia --pix-cidade Itu",
        "serie alterar festa Principal --grades 5",
        f"gerar festa {sheets}",
        *(
            f"premio adicionar festa '{pattern} {number}' --padrao {pattern} --rodada {number}"
            for number in range(1, rounds + 1)
            for pattern in ("quina", "cheia")
        ),
    )


def write_sales(folder: Path, sheets: int, sellers: int) -> None:
    """The first 100 stay in stock. Each other has its own buyer, and one in five has no seller."""
    lines = ["Cartela;Vendedor;Comprador;Telefone;Forma"]
    for card in range(101, sheets + 1):
        seller = f"Pessoa {card * sellers // (sheets + 1)}" if card % 5 else ""
        lines.append(f"{card};{seller};Conceição {card};(11) 9{card:08};Pix")
    (folder / "vendas.csv").write_text("\n".join(lines), encoding="utf-8")


def parish(folder: Path, times: int) -> None:
    """The stages are `printed`, `sold`, and `night`, in the middle of the last round."""
    planned(folder, SHEETS * times, ROUNDS * times)
    write_sales(folder, SHEETS * times, SELLERS * times)
    keep(folder, "printed")
    measure.bingo(
        folder,
        "importar festa vendas.csv",
        "entregar festa 1-50 --vendedor 'Pessoa 1'",
        "patrocinador adicionar festa Padaria",
        "ajudante adicionar festa Cida --funcao caixa",
        *(f"acertar festa 'Pessoa {n}' --recebido 500" for n in range(2, SELLERS * times // 2)),
    )
    keep(folder, "sold")
    for _ in range(ROUNDS * times - 1):
        measure.bingo(folder, "iniciar festa", "sortear festa --ate-o-fim")
    measure.bingo(folder, "iniciar festa", *["sortear festa"] * 30)
    keep(folder, "night")


def lesson(folder: Path) -> None:
    """The stages are `printed`, and `night`, in the middle of the game."""
    measure.bingo(
        folder,
        f"criar festa --lista tabuada-2 --alunos {PUPILS} --minutos 20",
        f"gerar festa {PUPILS}",
    )
    keep(folder, "printed")
    measure.bingo(folder, "iniciar festa", *["sortear festa"] * 3)
    keep(folder, "night")

"""Every command of the bingo, as a whole process, for a class and for parishes."""

import re
import sys
from pathlib import Path

from . import events, measure

# By stage. The last of a line's commands is timed, and those before it prepare for it.
PARISH = {
    "printed": """
        importar festa vendas.csv
        gerar festa 100
        imprimir festa --saida x.pdf
        imprimir festa --cartelas 1-20 --saida x.pdf
        auditar festa
        programa festa
        programa festa --saida x.pdf
        folha festa --modelo cartaz
        vendedor adicionar festa Zefa; entregar festa 1-3000 --repartir
    """,
    "sold": """
        importar festa vendas.csv
        criar outra --formato 75
        demo
        agora
        alterar festa --titulo Arraiá
        copiar festa outra
        premio adicionar festa Bolo
        premio listar festa
        rodada alterar festa 2 --pausa 15
        patrocinador listar festa
        participante adicionar festa Ana
        participante listar festa
        serie adicionar festa Azul
        cartela listar festa
        exportar festa --saida x.csv
        exportar festa --saida x.xlsx
        exportar festa --vendas --saida x.xlsx
        vendedor listar festa
        entregar festa 51-100 --vendedor 'Pessoa 2'
        recibo festa --saida x.pdf
        receber festa 'Pessoa 1' 100
        acertar festa 'Pessoa 1' --devolvidas 1-10 --recebido 300
        acertar festa --todos
        canhoto festa 7 Ana
        serie adicionar festa B; gerar festa 9 --serie B; vender festa 1-9 --serie B; \
            serie alterar festa B --preco 5; cobrar festa --serie B
        preparar festa
        iniciar festa
        iniciar festa --globo; sortear festa 1 2 3; corrigir festa 2 4
        iniciar festa --globo; vender festa 60; admitir festa 60
        iniciar festa --globo; sortear festa 1; gritar festa 200
    """,
    "night": """
        listar
        mostrar festa
        programa festa
        vender festa 60 --para Ana
        devolver festa 200
        anular festa 61
        extrato festa 'Pessoa 3'
        extrato festa --saida x.pdf
        lancar festa Som 300 --despesa
        pagamentos festa
        estornar festa 3
        livro festa
        ajudante listar festa
        telao festa intervalo
        sortear festa
        sortear festa --ate-o-fim
        desfazer festa
        conferir festa 200
        encerrar festa
        relatorio festa
        relatorio festa --json
        relatorio festa --saida x.pdf
        relatorio festa --saida x.xlsx
        ganhadores festa
        ganhadores festa --saida x.pdf
        contas festa
        contas festa --saida x.pdf
        contas festa --saida x.xlsx
        encerrar festa; ata festa --saida x.json
        encerrar festa; ata festa --saida x.json; verificar x.json
        backup festa --saida x.sqlite
        backup festa --saida x.sqlite; restaurar x.sqlite --como outra
        remover festa --sim
    """,
}
CLASS = {
    "printed": """
        criar outra --lista tabuada-2 --alunos 32 --minutos 20
        lista listar
        imprimir festa --saida x.pdf
        chamada festa --saida x.pdf
        iniciar festa
    """,
    "night": """
        sortear festa
        revelar festa
        erros festa
        relatorio festa
    """,
}
REFUSED = {("ten parishes", "relatorio festa --saida x.xlsx"): "não cabem"}
# These need a phone's call, a mishap on a certain card, or a damaged file.
UNTIMED = {"confirmar", "dispensar", "acatar", "desempatar", "recusar", "revisar", "recuperar"}


def require_every_command(folder: Path) -> None:
    measure.bingo(folder, "--ajuda")
    commands = re.findall(r"^  (\w+)  ", (folder / "screen").read_text(), re.MULTILINE)
    timed = " ".join([*PARISH.values(), *CLASS.values()]).split()
    if missing := set(commands) - set(timed) - UNTIMED:
        sys.exit(f"not timed: {', '.join(sorted(missing))}")


def once(folder: Path, stage: str, line: str, refusal: str) -> measure.Cost:
    events.go_back(folder, stage)
    for written in folder.glob("x.*"):
        written.unlink()
    *before, last = line.split(";")
    measure.bingo(folder, *before)
    return measure.run(folder, f"bingo {last}", refusal=refusal)


def time_all(what: str, folder: Path, stages: dict[str, str], runs: int) -> None:
    costs = {
        f"{what}, {stage}: {line.split(';')[-1].strip()}": measure.typical(
            once(folder, stage, line, REFUSED.get((what, line.strip()), "")) for _ in range(runs)
        )
        for stage, lines in stages.items()
        for line in lines.strip().splitlines()
    }
    for name, cost in sorted(costs.items(), key=lambda pair: -pair[1].seconds):
        measure.report(name, cost)


def run() -> None:
    with measure.scratch() as folder:
        require_every_command(folder)
        events.lesson(folder)
        time_all("a class", folder, CLASS, runs=5)
    for what, times in events.SIZES.items():
        with measure.scratch() as folder:
            events.parish(folder, times)
            time_all(what, folder, PARISH, runs=5 if times == 1 else 1)

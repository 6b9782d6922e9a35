"""How long a ball takes while the console does long work in another event."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import measure, web
from .console import Console, action, upload

BALLS = 8


def work(folder: Path) -> dict[str, tuple[str, str, str]]:
    """For each job: its event, its form and its fields."""
    measure.bingo(
        folder,
        *(f"criar {event} --formato 75" for event in ("feita", "gerada", "importada")),
        "gerar feita 100000",
        "premio adicionar feita Bolo",
        "exportar feita --saida cards.csv",
    )
    return {
        "an audit of 100,000 cards": ("feita", "auditar", "simulacoes=1000"),
        "a PDF of 100,000 cards": ("feita", "imprimir", "por-pagina=4"),
        "making 1,000,000 cards": ("gerada", "gerar", "quantidade=1000000"),
        "an import of 100,000 rows": ("importada", "importar", upload(folder / "cards.csv")),
    }


def balls(console: Console) -> str:
    """Each is drawn and taken back, so that the round never ends."""
    times = []
    for _ in range(BALLS):
        time.sleep(0.15)
        page = console.ask("GET", "/organizador/festa/jogar")
        started = time.perf_counter()
        page = console.ask("POST", action(page, "sortear"))
        times.append((time.perf_counter() - started) * 1e3)
        console.send(page, "desfazer")
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def run() -> None:
    with measure.scratch() as folder:
        web.started(folder, 100_000)
        jobs = work(folder)
        with web.server(folder) as host, ThreadPoolExecutor() as threads:
            caller, office = Console(folder, host), Console(folder, host)
            measure.report("a ball, beside nothing", balls(caller))
            for name, (event, form, fields) in jobs.items():
                tab = "folha" if form in ("auditar", "imprimir") else "cartelas"
                page = office.ask("GET", f"/organizador/{event}/{tab}")
                job = threads.submit(office.send, page, form, fields)
                took = balls(caller)
                overlap = "ended before the last ball" if job.done() else "ran throughout"
                job.result()
                measure.report(f"a ball, beside {name}, which {overlap}", took)

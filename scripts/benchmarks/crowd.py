"""How long a ball takes beside cashiers, an import and forecasts that nobody waits for."""

import itertools
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from threading import Event

from . import measure, web
from .console import Console, action, upload

BALLS = 100
MOST_IMPORTS = 40
CASHIERS = 8
FORECASTS = 10
SALES_EACH = 2_000
BETWEEN_SALES = 0.2
BETWEEN_BALLS = 0.4


def prepare(folder: Path) -> list[str]:
    """Return the cashiers' keys."""
    web.started(folder, 100_000, unsold=CASHIERS * SALES_EACH)
    measure.bingo(
        folder,
        *(f"criar {event} --formato 75" for event in ("feita", "prevista")),
        *(f"criar importada{n} --formato 75" for n in range(MOST_IMPORTS)),
        "gerar feita 100000",
        "exportar feita --saida cards.csv",
        "gerar prevista 5000",
        # Each round differs, so that each is simulated.
        *(f"premio adicionar prevista P{n} --ganhadores {n}0 --rodada {n}" for n in range(1, 21)),
    )
    return [web.cashier(folder, f"Caixa{number}") for number in range(CASHIERS)]


def sell(till: Console, first: int, is_over: Event) -> int:
    """Return how many sales were confirmed."""
    page = till.ask("GET", "/ajudante/festa")
    for sold in itertools.count():
        if is_over.wait(BETWEEN_SALES):
            break
        page = till.send(page, "vender-na-entrada", f"cartelas={first + sold}")
    return sold


def keep_importing(office: Console, folder: Path, is_over: Event) -> int:
    """Each time into a new event. Return how many imports were made."""
    for made in itertools.count():
        if is_over.is_set():
            break
        page = office.ask("GET", f"/organizador/importada{made}/cartelas")
        page = office.send(page, "importar", upload(folder / "cards.csv"))
        if "100.000 cartelas" not in page:
            sys.exit("the import did not go through")
    return made


def abandon_forecasts(host: str, cookie: str) -> None:
    browsers = [HTTPConnection(host) for _ in range(FORECASTS)]
    for browser in browsers:
        browser.request("GET", "/organizador/prevista/programa", headers={"Cookie": cookie})
    time.sleep(BETWEEN_BALLS)
    for browser in browsers:
        browser.close()


def ball(caller: Console) -> float:
    """In milliseconds, up to the page that shows it. It is then taken back."""
    page = caller.ask("GET", "/organizador/festa/jogar")
    started = time.perf_counter()
    page = caller.ask("POST", action(page, "sortear"))
    took = (time.perf_counter() - started) * 1e3
    caller.send(page, "desfazer")
    return took


def run() -> None:
    with measure.scratch() as folder:
        keys, is_over = prepare(folder), Event()
        with web.server(folder) as host, ThreadPoolExecutor(CASHIERS + 1) as threads:
            caller, office = Console(folder, host), Console(folder, host)
            ball(caller)
            tills = []
            for number, key in enumerate(keys):
                till = Console(folder, host)
                till.cookie = f"ajudante={key}"
                tills.append(threads.submit(sell, till, number * SALES_EACH + 1, is_over))
            job = threads.submit(keep_importing, office, folder, is_over)
            times = []
            try:
                for _ in range(BALLS):
                    abandon_forecasts(host, caller.cookie)
                    times.append(ball(caller))
            finally:
                is_over.set()
            sales, imports = sum(till.result() for till in tills), job.result()
    took = f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"
    measure.report(f"a ball, beside {sales} sales and {imports} imports", took)

"""Every page and download that the console links to, and the forms that a crowd waits for."""

import html
import re
from collections.abc import Container
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from . import events, measure, web
from .console import Console, upload

UNLINKED = [
    "/organizador/festa/participantes?busca=concei%C3%A7%C3%A3o+287",
    "/organizador/festa/cartelas?busca=zzz",
    *(f"/{path}" for path in ("bingo/festa", "bingo/festa/telao", "api/bingo/festa")),
]
# Three million lines fit no workbook, and nobody prints them; nor do 200 prizes fit a poster.
TOO_LARGE = {
    "/baixar relatorio.xlsx",
    "/baixar relatorio-completo.pdf",
    "/baixar cartelas.pdf vendedor serie",
}


def kind_of(path: str) -> str:
    """Addresses that differ only in a number are the same page."""
    parts = urlsplit(path)
    names = (value if name == "qual" else name for name, value in parse_qsl(parts.query))
    return " ".join([parts.path.removeprefix("/organizador/festa") or "/", *names])


def visit_all(console: Console, left_out: Container[str] = ()) -> list[str]:
    """Return the addresses. Each is asked for once, since a first view is the slowest."""
    paths = ["/organizador", *UNLINKED]
    for path in paths:
        if kind_of(path) in left_out:
            continue
        page = console.timed(kind_of(path), "GET", path)
        for link in map(html.unescape, re.findall('href="(/organizador/festa[^"#]*)', page)):
            # The record would seal a round.
            if kind_of(link) not in map(kind_of, paths) and "qual=ata" not in link:
                paths.append(link)
    return paths


def sell(console: Console, folder: Path) -> None:
    page = console.ask("GET", "/organizador/festa/cartelas")
    console.send(page, "importar", upload(folder / "vendas.csv"))


def play(console: Console) -> None:
    page = console.send(console.ask("GET", "/organizador/festa/jogar"), "desfazer")
    page = console.send(page, "conferir", "cartela=200")
    while re.search('id="sortear"[^>]* action', page):
        page = console.send(page, "sortear")


def time_all(what: str, folder: Path, stages: list[str]) -> None:
    worst: dict[str, float] = {}
    for stage in stages:
        events.go_back(folder, stage)
        with web.server(folder) as host:
            console = Console(folder, host)
            visit_all(console, TOO_LARGE if what == "ten parishes" else ())
            if what in events.SIZES:
                match stage:
                    case "printed":
                        sell(console, folder)
                    case "sold":
                        console.send(console.ask("GET", "/organizador/festa/jogar"), "iniciar")
                    case "night":
                        play(console)
        for name, times in console.times.items():
            worst[name] = max(worst.get(name, 0.0), *times)
    for name, seconds in sorted(worst.items(), key=lambda pair: -pair[1]):
        measure.report(f"{what}: {name}", f"{seconds * 1e3:.0f} ms at worst")


def run() -> None:
    with measure.scratch() as folder:
        events.lesson(folder)
        time_all("a class", folder, ["printed", "night"])
    for what, times in events.SIZES.items():
        with measure.scratch() as folder:
            events.parish(folder, times)
            time_all(what, folder, ["printed", "sold", "night"])

"""Every page, search and round action of the console, with a million cards."""

import html
import re
import sys
import time
from http.client import HTTPConnection
from pathlib import Path

from . import measure, web

CARDS = 1_000_000
NAMED = CARDS * 9 // 10
SELLERS = 100
BOUNDARY = "quermesse-bench"
TABS = [
    "",
    *("/participantes", "/cartelas", "/folha", "/vendas", "/canhotos", "/sobras", "/contas"),
    *("/ajudantes", "/premios", "/programa", "/patrocinadores", "/jogar", "/relatorio"),
    *("/ajustes", "/tela"),
    "/participantes?busca=pessoa+87654",
    "/participantes?busca=zzz",
    "/participantes?pagina=17000",
    "/cartelas?busca=876543",
    "/cartelas?busca=pessoa+87654",
    "/cartelas?busca=zzz",
    "/cartelas?pagina=19000",
    "/vendas?vendedor=1",
]


class Console:
    """The organiser's browser. It keeps the longest that each thing has taken."""

    def __init__(self, folder: Path, host: str) -> None:
        self.connection = HTTPConnection(host)
        self.cookie = f"organizador={web.key(folder)}"
        self.worst: dict[str, float] = {}

    def ask(self, method: str, path: str, body: str = "") -> str:
        kind = "application/x-www-form-urlencoded"
        if body.startswith(f"--{BOUNDARY}"):
            kind = f"multipart/form-data; boundary={BOUNDARY}"
        headers = {"Cookie": self.cookie, "Content-Type": kind}
        self.connection.request(method, path, body.encode(), headers)
        reply = self.connection.getresponse()
        page = reply.read().decode(errors="replace")
        if reply.status == 303:
            return self.ask("GET", reply.headers["location"])
        if reply.status != 200 or 'data-outcome="refused"' in page:
            sys.exit(f"refused: {method} {path}")
        return page

    def timed(self, what: str, method: str, path: str, body: str = "") -> str:
        started = time.perf_counter()
        page = self.ask(method, path, body)
        self.worst[what] = max(self.worst.get(what, 0), time.perf_counter() - started)
        return page

    def visit_all(self) -> None:
        self.timed("the list of events", "GET", "/organizador")
        for tab in TABS:
            self.timed(f"page {tab or '/'}", "GET", f"/organizador/festa{tab}")

    def send(self, page: str, form: str, fields: str = "") -> str:
        """Until the page that shows the reply. A question is answered yes."""
        page = self.timed(f"action {form}", "POST", action(page, form), fields)
        while asked := re.search(r'id="pergunta-(\w+)"', page):
            yes = agreeing(page, fields)
            page = self.timed(f"action {form}", "POST", action(page, f"pergunta-{asked[1]}"), yes)
        return page


def action(page: str, form: str) -> str:
    found = re.search(f'id="{form}"[^>]* action="([^"]*)"', page)
    return html.unescape(found[1]) if found else sys.exit(f"no form {form}")


def agreeing(question: str, fields: str) -> str:
    """The answer yes. A file goes again with it, as the page's script sends it."""
    carried = question.split('name="pergunta" value="')[1].split('"')[0]
    if not fields.startswith(f"--{BOUNDARY}"):
        return f"pergunta={carried}&resposta=0"
    head = f"--{BOUNDARY}\r\nContent-Disposition: form-data; name="
    return f'{head}"pergunta"\r\n\r\n{carried}\r\n{head}"resposta"\r\n\r\n0\r\n{fields}'


def upload(file: Path) -> str:
    head = f'Content-Disposition: form-data; name="arquivo"; filename="{file.name}"'
    return f"--{BOUNDARY}\r\n{head}\r\n\r\n{file.read_text()}\r\n--{BOUNDARY}--\r\n"


def season(folder: Path) -> None:
    """Nine cards in ten have a name of their own, and most of the rest are with sellers."""
    measure.bingo(folder, "criar base --formato 75", f"gerar base {CARDS}")
    measure.bingo(folder, "exportar base --saida cards.csv")
    with (folder / "cards.csv").open() as rows, (folder / "named.csv").open("w") as named:
        for index, row in enumerate(rows):
            sold = f";Pessoa {index};;sim;" if index <= NAMED else ";;;não;"
            named.write(row.replace(";;;não;", sold))
    (folder / "dados" / "quermesse.sqlite").unlink()
    measure.bingo(
        folder,
        "criar festa --formato 75 --semente bench --preco 10",
        "importar festa named.csv",
        *(f"vendedor adicionar festa Vendedora{n}" for n in range(SELLERS)),
        f"entregar festa {NAMED + 1}-{CARDS - 1000} --repartir",
        *(f"acertar festa Vendedora{n} --recebido 900" for n in range(50)),
        "premio adicionar festa Bolo --padrao quina",
        "premio adicionar festa Moto",
        "premio adicionar festa Carro --rodada 2",
    )


def play(console: Console) -> None:
    page = console.send(console.ask("GET", "/organizador/festa/jogar"), "iniciar")
    for _ in range(10):
        page = console.send(page, "sortear")
    page = console.send(console.send(page, "desfazer"), "conferir", "cartela=876543")
    console.visit_all()
    while re.search('id="sortear"[^>]* action', page):
        page = console.send(page, "sortear")


def run() -> None:
    with measure.scratch() as folder:
        season(folder)
        with web.server(folder) as host:
            console = Console(folder, host)
            console.visit_all()
            play(console)
            console.visit_all()
    for what, seconds in sorted(console.worst.items(), key=lambda pair: -pair[1]):
        measure.report(what, f"{seconds * 1e3:.0f} ms at worst")

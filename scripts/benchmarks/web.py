"""The server under load, on loopback. The clients are in benches/load."""

import gzip
import re
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

from . import measure


@contextmanager
def server(folder: Path, *options: str) -> Iterator[str]:
    """Yield the server's `HOST:PORT`; on leaving, report the most memory that it used."""
    command = [measure.PROGRAM, "--dados", str(folder / "dados"), "servir", "--sem-navegador"]
    command += ["--porta", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield process.stdout.readline().split("http://")[1].strip()
            status = Path(f"/proc/{process.pid}/status")
            if status.exists() and (peak := re.search(r"VmHWM:\s*(\d+)", status.read_text())):
                measure.report("the server's peak memory", f"{int(peak[1]) / 1e3:.0f} MB")
        finally:
            process.kill()


def guesses() -> None:
    with measure.scratch() as folder, server(folder) as host:
        measure.cargo_bench("quermesse", "load", "guesses", host)


def key(folder: Path) -> str:
    return (folder / "dados" / "chave-do-organizador.txt").read_text().strip()


def started(folder: Path, cards: int, unsold: int = 0) -> None:
    measure.bingo(
        folder,
        "criar festa --formato 75 --semente bench --preco 10",
        f"gerar festa {cards + unsold}",
        f"vender festa {unsold + 1}-{cards + unsold} --para Ana --vendedor Bia",
        "premio adicionar festa Bolo --padrao quina",
        "premio adicionar festa Moto",
        "iniciar festa",
    )


def cashier(folder: Path, name: str) -> str:
    """The key of a new helper who sells at the door."""
    measure.bingo(folder, f"ajudante adicionar festa {name} --funcao caixa")
    return (folder / "screen").read_text().split("chave=")[1].split()[0]


def phones() -> None:
    with measure.scratch() as folder:
        started(folder, 100_000, unsold=1_000)
        helpers = [cashier(folder, name) for name in ("Cida", "Dito")]
        with server(folder, "--copia", str(folder / "stick")) as host:
            measure.cargo_bench("quermesse", "load", "phones", host, key(folder), *helpers)


def first_visit() -> None:
    """A phone's page, and all that it and its style sheet name."""
    with measure.scratch() as folder:
        started(folder, 100)
        with server(folder) as host:
            waiting, sizes, kept = ["/bingo/festa"], [], 0
            for path in waiting:
                request = Request(f"http://{host}{path}", headers={"Accept-Encoding": "gzip"})
                with build_opener(ProxyHandler({})).open(request) as reply:
                    body = reply.read()
                sizes.append(len(body))
                kept += "immutable" in reply.headers["cache-control"]
                text = gzip.decompress(body) if reply.headers["content-encoding"] else body
                named = re.findall(rb'(?:"(?=/estatico/)|url\("|from ")([^"]+)"', text)
                found = {urljoin(path, name.decode()) for name in named}
                waiting.extend(found - set(waiting))
    measure.report("a first visit", f"{sum(sizes) / 1e3:.1f} KB in {len(sizes)} requests")
    measure.report("requests that a second visit makes", len(sizes) - kept)


def wait_for_copy(stick: Path, number: int) -> float:
    since = time.perf_counter()
    while not list(stick.glob(f"festa-copia-{number:06}-*")):
        time.sleep(0.01)
    return time.perf_counter() - since


def second_copy() -> None:
    """From a ball until the folder has a backup with it."""
    for cards in (3_000, 100_000):
        with measure.scratch() as folder:
            started(folder, cards)
            stick = folder / "stick"
            with server(folder, "--copia", str(stick)):
                wait_for_copy(stick, 1)
                delays = []
                for number in range(2, 7):
                    measure.bingo(folder, "sortear festa")
                    delays.append(wait_for_copy(stick, number))
                size = max(file.stat().st_size for file in stick.iterdir()) / 1e6
                took = f"median {statistics.median(delays):.1f} s, worst {max(delays):.1f} s"
                measure.report(f"second copy, {cards:,}", f"{took}, a file of {size:.1f} MB")

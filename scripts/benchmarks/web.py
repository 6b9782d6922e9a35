"""The server under load, on loopback. The clients are in benches/load."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import measure


@contextmanager
def server(folder: Path) -> Iterator[str]:
    """Yield the server's `HOST:PORT`; on leaving, report the most memory that it used."""
    command = [measure.PROGRAM, "--dados", str(folder / "dados"), "servir", "--sem-navegador"]
    with subprocess.Popen([*command, "--porta", "0"], stdout=subprocess.PIPE, text=True) as process:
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


def phones() -> None:
    with measure.scratch() as folder:
        measure.bingo(
            folder,
            "criar festa --formato 75 --semente bench",
            "gerar festa 100000",
            "vender festa 1-100000 --para Ana --vendedor Bia",
            "premio adicionar festa Bolo --padrao quina",
            "premio adicionar festa Moto",
            "iniciar festa",
        )
        with server(folder) as host:
            key = (folder / "dados" / "chave-do-organizador.txt").read_text().strip()
            measure.cargo_bench("quermesse", "load", "phones", host, key)

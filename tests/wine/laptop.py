"""The unpacked program under Wine, and a browser's part in talking to it."""

import html
import json
import re
import shlex
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any, TypeVar
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

T = TypeVar("T")
PATIENCE = 60


def wait_for(look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return found


def find(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    assert match, text
    return match[1]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Browser:
    """Comes in by the organiser's link."""

    def __init__(self, link: str) -> None:
        self.link = link
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        self.first_page = self.open(link)

    def fetch(self, path: str, form: bytes | None = None) -> bytes:
        with self.opener.open(urljoin(self.link, path), form, PATIENCE) as reply:
            return bytes(reply.read())

    def open(self, path: str, form: bytes | None = None) -> str:
        return self.fetch(path, form).decode()

    def state(self) -> Any:
        return json.loads(self.open("/api/bingo/demo"))

    def draw(self, times: int) -> list[int]:
        """Returns all the balls that are out."""
        for _ in range(times):
            tag = find('id="sortear"([^>]*)', self.open("/organizador/demo/jogar"))
            self.open(html.unescape(find('action="([^"]*)', tag)), b"")
        return list(self.state()["bolas"])


@dataclass
class Laptop:
    """Commands run in `folder`, and keep their data in the usual place, `data`."""

    folder: Path
    program: Path
    desktop: Path
    data: Path
    links: Path
    started: list[Popen[bytes]] = field(default_factory=list)

    def start(self, *words: str | Path) -> Popen[bytes]:
        command = ["wine", *map(str, words)]
        self.started.append(Popen(command, cwd=self.folder, stdin=PIPE, stdout=PIPE, stderr=PIPE))
        return self.started[-1]

    def run(self, line: str, typed: str = "", status: int = 0) -> str:
        process = self.start(self.program, *shlex.split(line))
        screen = b"".join(process.communicate(typed.encode(), PATIENCE)).decode()
        assert process.returncode == status, screen
        return screen

    def text_of(self, pdf: str) -> str:
        return subprocess.check_output(["pdftotext", self.folder / pdf, "-"], text=True)

    def balls(self, options: str = "") -> list[int]:
        report = json.loads(self.run(f"bingo relatorio demo --json {options}"))
        return list(report["rodadas"][0]["bolas"])

    def serve(self, *options: str) -> tuple[Popen[bytes], Browser]:
        server = self.start(self.program, "servir", "--porta", "0", "--sem-navegador", *options)
        assert server.stdout
        link = next(line for line in server.stdout if b"chave=" in line)
        return server, Browser(link.decode().strip())

    def double_click(self) -> tuple[Popen[bytes], Browser]:
        self.links.write_text("")
        process = self.start(self.desktop, "click", windows_path(self.program))
        return process, Browser(wait_for(self.links.read_text).strip())

    def press_ctrl_c(self) -> None:
        window = ["search", "--sync", "--onlyvisible", "--class", "conhost"]
        subprocess.run(["xdotool", *window, "windowfocus", "--sync"], check=True, timeout=PATIENCE)
        subprocess.run(["xdotool", "key", "ctrl+c"], check=True)

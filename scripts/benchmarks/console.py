"""The organiser's browser, over plain HTTP."""

import html
import re
import sys
import time
from http.client import HTTPConnection
from pathlib import Path

from . import web

BOUNDARY = "quermesse-bench"


class Console:
    """It keeps how long each thing has taken."""

    def __init__(self, folder: Path, host: str) -> None:
        self.connection = HTTPConnection(host)
        self.cookie = f"organizador={web.key(folder)}"
        self.times: dict[str, list[float]] = {}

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
        self.times.setdefault(what, []).append(time.perf_counter() - started)
        return page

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

"""The static site, in Chromium."""

import json
import os
import subprocess
from pathlib import Path

from . import events, measure, pages, web
from .console import Console


def to_visit(what: str, folder: Path, stage: str) -> dict[str, object]:
    """A data file, and the pages that the program's console has for it."""
    events.go_back(folder, stage)
    with web.server(folder) as host:
        paths = {pages.kind_of(path): path for path in pages.visit_all(Console(folder, host))}
    file = str(folder / stage / "quermesse.sqlite")
    return {"what": f"{what}, {stage}", "file": file, "paths": paths}


def run() -> None:
    subprocess.run(["scripts/release", "site"], check=True)
    # Ten parishes are past the site's limit on cards.
    with measure.scratch() as lesson, measure.scratch() as parish:
        events.lesson(lesson)
        events.parish(parish, 1)
        visits = [
            to_visit("a class", lesson, "night"),
            to_visit("a parish", parish, "sold"),
            to_visit("a parish", parish, "night"),
        ]
        built = {"SITE_TO_TEST": str(measure.TARGET / "site"), "PROGRAM_TO_TEST": measure.PROGRAM}
        command = ["node", "tests/browser/site.bench.js", json.dumps(visits)]
        subprocess.run(command, env=os.environ | built, check=True)

"""The static site, in Chromium."""

import os
import subprocess

from .measure import PROGRAM, TARGET


def run() -> None:
    subprocess.run(["scripts/release", "site"], check=True)
    built = {"SITE_TO_TEST": str(TARGET / "site"), "PROGRAM_TO_TEST": PROGRAM}
    subprocess.run(["node", "tests/browser/site.bench.js"], env=os.environ | built, check=True)

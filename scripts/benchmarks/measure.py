"""Timing whole processes, each in a data folder that is thrown away."""

import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

TARGET = Path(os.environ.get("CARGO_TARGET_DIR", "target")).resolve()
PROGRAM = str(TARGET / "release" / "quermesse")


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        took = f"{self.seconds * 1e3:.1f} ms" if self.seconds < 1 else f"{self.seconds:.2f} s"
        return f"{took}, {self.megabytes:.0f} MB"


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder on the disk of the checkout, since /tmp may be memory."""
    with tempfile.TemporaryDirectory(dir=TARGET) as folder:
        yield Path(folder)


def run(folder: Path, line: str, typed: Path = Path(os.devnull)) -> Cost:
    """Run one command to its end; what it prints is left in `folder/screen`."""
    command = [PROGRAM, "--dados", str(folder / "dados"), *shlex.split(line)]
    with typed.open("rb") as stdin, (folder / "screen").open("wb") as stdout:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdin=stdin, stdout=stdout, cwd=folder)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"failed: quermesse {line}")
    return Cost(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def bingo(folder: Path, *lines: str) -> None:
    for line in lines:
        run(folder, f"bingo {line}")


def cargo_bench(package: str, name: str, *arguments: str) -> None:
    command = ["cargo", "bench", "-q", "-p", package, "--bench", name, "--", *arguments]
    subprocess.run(command, check=True)


def typical(costs: Iterable[Cost]) -> Cost:
    """The median time and the highest memory."""
    runs = list(costs)
    return Cost(statistics.median(c.seconds for c in runs), max(c.megabytes for c in runs))


def report(what: str, figure: object) -> None:
    print(f"{what}: {figure}", flush=True)


def report_growth(what: str, sizes: dict[int, Cost]) -> None:
    (small, before), (large, after) = sizes.items()
    report(f"{what}, {small:,}", before)
    report(f"{what}, {large:,}", f"{after} ({after.seconds / before.seconds:.1f} times the time)")

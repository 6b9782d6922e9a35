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
from dataclasses import astuple, dataclass
from pathlib import Path

TARGET = Path(os.environ.get("CARGO_TARGET_DIR", "target")).resolve()
PROGRAM = str(TARGET / "release" / "quermesse")


@dataclass(frozen=True)
class Cost:
    seconds: float
    processor_seconds: float
    megabytes: float

    def __str__(self) -> str:
        took, worked = (
            f"{seconds * 1e3:.0f} ms" if seconds < 1 else f"{seconds:.2f} s"
            for seconds in (self.seconds, self.processor_seconds)
        )
        return f"{took} ({worked} of processor), {self.megabytes:.0f} MB"


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder on the disk of the checkout, since /tmp may be memory."""
    with tempfile.TemporaryDirectory(dir=TARGET) as folder:
        yield Path(folder)


def run(folder: Path, line: str, typed: Path = Path(os.devnull), refusal: str = "") -> Cost:
    """Run one command to its end, or to that refusal; what it prints is left in `folder/screen`."""
    command = [PROGRAM, "--dados", str(folder / "dados"), *shlex.split(line)]
    with typed.open("rb") as stdin, (folder / "screen").open("wb") as stdout:
        started = time.perf_counter()
        stderr = stdout if refusal else None
        process = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, cwd=folder)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if refusal and refusal not in (folder / "screen").read_text():
        sys.exit(f"not refused: quermesse {line}")
    if process.returncode != 0 and not refusal:
        sys.exit(f"failed: quermesse {line}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes)


def bingo(folder: Path, *lines: str) -> None:
    for line in lines:
        run(folder, f"bingo {line}")


def cargo_bench(package: str, name: str, *arguments: str) -> None:
    command = ["cargo", "bench", "-q", "-p", package, "--bench", name, "--", *arguments]
    subprocess.run(command, check=True)


def typical(costs: Iterable[Cost]) -> Cost:
    """The median times and the highest memory."""
    seconds, processor_seconds, megabytes = zip(*map(astuple, costs), strict=True)
    return Cost(statistics.median(seconds), statistics.median(processor_seconds), max(megabytes))


def report(what: str, figure: object) -> None:
    print(f"{what}: {figure}", flush=True)

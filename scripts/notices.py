"""Prints the licence notices of the crates that are linked into the program for a target."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

NOTICE = re.compile(r"(licen[cs]e|copying|copyright|notice|unlicense)(?!.*\.rs$)", re.IGNORECASE)
# Boost's licence asks for no notice beside machine code.
NO_NOTICE_NEEDED = "BSL-1.0"
INTRODUCTION = """\
O Quermesse contém as bibliotecas abaixo, cada uma com a sua licença, no texto original.
Contém também o SQLite (https://sqlite.org), que é de domínio público.
As licenças das fontes, da biblioteca padrão do Rust e do próprio programa estão nesta pasta.
"""


def output_of(command: str) -> str:
    return subprocess.check_output(command.split(), encoding="utf-8")


def linked_crates(target: str) -> list[dict[str, Any]]:
    site = "quermesse-unpack -p quermesse-site --features bingo"
    package = site if target.startswith("wasm") else "quermesse"
    # The metadata alone would add macros, build tools and features that only other members use.
    tree = output_of(
        f"cargo tree --locked -p {package} --target {target} -e normal,no-proc-macro --prefix none"
    )
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    options = f"--locked --all-features --format-version 1 --filter-platform {target}"
    metadata = output_of(f"cargo metadata {options}")
    crates = json.loads(metadata)["packages"]
    return [c for c in crates if c["source"] and (c["name"], c["version"]) in linked]


def notices_of(crate: dict[str, Any]) -> list[str]:
    files = sorted(Path(crate["manifest_path"]).parent.rglob("*"))
    own = [file for file in files if NOTICE.match(file.name) and file.is_file()]
    texts = [file.read_text("utf-8") for file in own if ".github" not in file.parts]
    if texts or crate["license"] == NO_NOTICE_NEEDED:
        return texts
    if "MIT" not in (crate["license"] or "").split(" OR "):
        sys.exit(f"{crate['name']} comes with no text of its licence, {crate['license']}.")
    # It names the licence and packs no copy. The terms are the same as ours.
    terms = Path("LICENSE").read_text("utf-8")
    return [re.sub(r"Copyright .*", f"Copyright (c) {', '.join(crate['authors'])}", terms, count=1)]


def main(target: str) -> None:
    lines = [INTRODUCTION]
    users = defaultdict(list)
    for crate in linked_crates(target):
        name = f"{crate['name']} {crate['version']}"
        lines.append(f"{name}: {crate['license']} ({crate['repository'] or 'crates.io'})")
        for text in notices_of(crate):
            users[text.strip("\n")].append(name)
    for text, names in users.items():
        lines += ["", "=" * 80, *names, "-" * 80, text]
    sys.stdout.buffer.write("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main(sys.argv[1])

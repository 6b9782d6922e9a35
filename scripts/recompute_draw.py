#!/usr/bin/env python3
"""Recompute the balls and stones of a record, following docs/verification.md and nothing else.

Usage: recompute_draw.py ATA.json
"""

import json
import struct
import sys
from hashlib import sha256
from pathlib import Path
from typing import Any

Json = dict[str, Any]

SHOUTS = {"grito", "grito_digitado"}
REFUNDS = {"retirada", "reposicao"}
EDITS = {"admissao", "premio_novo", "premio_alterado", "premio_movido", "premio_removido"}


def start_hash(round_: Json) -> bytes:
    rules = round_["inicio"]["regras"]
    form, jackpot = rules["formato"], round_["inicio"].get("acumulado")
    early = " ".join(map(str, round_["inicio"].get("primeiras_bolas", [])))
    lines = [
        "quermesse-inicio 1",
        f"formato {form['tipo']} {form['intervalo']} {form['numeros']} {form['grade'] or '-'}",
        f"regras {rules['empate']} {rules['conferencia']} "
        + ("sem-cartelas" if rules["sem_cartelas"] else "com-cartelas"),
        *(
            f"premio {p['ganhadores']} {p['padrao']} {p['nome']}"
            for p in round_["inicio"]["premios"]
        ),
        *(
            f"acumulado {j['bolas']} {j['padrao']} {' + '.join(j['premios'])}"
            for j in ([jackpot] if jackpot else [])
        ),
        *([f"primeiras {early}"] if early else []),
        "cartelas",
    ]
    digest = sha256("".join(line + "\n" for line in lines).encode())
    for serial, numbers in round_["cartelas"]:
        digest.update(struct.pack(f">I{len(numbers)}H", serial, *numbers))
    return digest.digest()


def standing_facts(log: list[Json]) -> list[Json]:
    """The facts of the actions that were not undone."""
    steps: list[tuple[str, list[Json]]] = []
    for entry in log:
        action, facts = entry["acao"], entry.get("fatos", [])
        kind = action if isinstance(action, str) else next(iter(action))
        if kind == "desfazer":
            undone = max(
                at
                for at, (kind, facts) in enumerate(steps)
                if kind not in REFUNDS and (facts or kind not in EDITS)
            )
            steps[undone:] = [(skipped, []) for skipped, _ in steps[undone + 1 :]]
            if steps:
                steps[-1][1].extend(facts)
        elif kind not in SHOUTS or any("grito_aceito" in fact for fact in facts):
            steps.append((kind, list(facts)))
    return [fact for _, facts in steps for fact in facts]


def recompute(round_: Json) -> Json:
    start, secret = round_["inicio"], bytes.fromhex(round_["segredo"])
    if sha256(secret).hexdigest() != start["compromisso"]:
        sys.exit("O segredo não corresponde ao compromisso.")
    if start_hash(round_).hex() != start["hash_inicial"]:
        sys.exit("As cartelas, os prêmios ou as regras não correspondem ao hash inicial.")
    prefix = secret + start_hash(round_) + (start["palavra"] or "").encode() + b"\n"

    def digest(label: str) -> int:
        return int.from_bytes(sha256(prefix + label.encode()).digest(), "big")

    first, last = map(int, start["regras"]["formato"]["intervalo"].split("-"))
    early = start.get("primeiras_bolas", [])
    order = sorted(range(first, last + 1), key=lambda n: (n not in early, digest(f"bola {n}")))
    stones: dict[int, list[int]] = {}
    attempts: dict[tuple[int, int], int] = {}
    for balls, serial, _ in (
        f["pedra"] for f in standing_facts(round_["registro"]) if "pedra" in f
    ):
        attempt = attempts[balls, serial] = attempts.get((balls, serial), 0) + 1
        stone = first + digest(f"pedra {balls} {serial} {attempt}") % len(order)
        stones.setdefault(serial, []).append(stone)
    return {"bolas": order[: len(round_["bolas"])], "pedras": stones}


if __name__ == "__main__":
    rounds = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))["rodadas"]
    print(json.dumps([recompute(each) if each["segredo"] else None for each in rounds]))

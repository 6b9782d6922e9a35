"""Jogo do Bixo: o jogo (`main`) e a conferência de cada aposta."""

from . import _rules
from ._rules import confere_grupo, confere_milhar, confere_trinca

__all__ = ["confere_grupo", "confere_milhar", "confere_trinca", "main"]


def main() -> None:
    """Joga uma partida, lendo com `input` e escrevendo com `print`."""
    dialogue = _rules.Dialogue()
    while (prompt := dialogue.prompt()) is not None:
        try:
            text = dialogue.answer(input(prompt))
        except EOFError:
            text = "\n" + dialogue.end_of_input()
        print(text, end="")

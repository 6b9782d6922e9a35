"""The installed package, used as the exercise describes it."""

import io
import random
import subprocess
import sys
from pathlib import Path

import pytest
from jogo_do_bixo import confere_grupo, confere_milhar, confere_trinca, main

EXAMPLES = Path(__file__).parents[3] / "tests" / "fixtures" / "bixo"


class Echoing(io.StringIO):
    """Shows each line as it is read, as a terminal does."""

    def readline(self, *args):
        line = super().readline(*args)
        sys.stdout.write(line)
        return line


@pytest.mark.parametrize("name", ["milhar", "trinca", "grupo"])
def test_main_plays_the_examples_on_pythons_own_streams(name, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", Echoing((EXAMPLES / f"{name}.in").read_text("utf-8")))
    main()
    assert capsys.readouterr().out == (EXAMPLES / f"{name}.out").read_text("utf-8")


def test_any_seed_draws_what_this_python_draws(monkeypatch, capsys):
    seeds = random.Random(1)
    for bits in range(1, 400, 7):
        seed = seeds.getrandbits(bits)
        monkeypatch.setattr(sys, "stdin", io.StringIO(f"{seed}\n3\n1\n1\n"))
        main()
        python = random.Random(seed)
        first, second, third = (python.randrange(10000) for _ in range(3))
        assert f"1o. {first} 2o. {second} 3o. {third}" in capsys.readouterr().out


def test_the_module_runs_and_survives_bad_bytes_and_an_early_end():
    typed = b"10\n\xff\n1\n2\n533\n2\n"
    run = subprocess.run([sys.executable, "-m", "jogo_do_bixo"], input=typed, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"Saldo final = R$400." in run.stdout


def test_checks_take_the_exercises_names_and_print_nothing(capsys):
    assert confere_milhar(mi=533, p1=9361, p2=533, p3=7026, ap=2) == 400
    assert confere_trinca(d1=10, d2=10, d3=20, p1=1010, p2=910, p3=4510, ap=3) == 60
    assert confere_grupo(gr=1, p1=10, p2=20, p3=30, ap=5) == -5
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("check", "values", "reason"),
    [
        (confere_milhar, (10000, 1, 2, 3, 1), "de 0 a 9999"),
        (confere_milhar, (1, 1, 2, -1, 1), "de 0 a 9999"),
        (confere_milhar, (1, 1, 2, 3, 10**30), "de 1 a 50"),
        (confere_trinca, (1, 2, 100, 1, 2, 3, 1), "de 0 a 99"),
        (confere_grupo, (0, 1, 2, 3, 1), "de 1 a 10"),
    ],
)
def test_a_value_out_of_range_is_a_value_error(check, values, reason):
    with pytest.raises(ValueError, match=reason):
        check(*values)


def test_a_value_that_is_no_integer_is_a_type_error():
    with pytest.raises(TypeError, match="não é um número inteiro"):
        confere_grupo(1.5, 1, 2, 3, 1)

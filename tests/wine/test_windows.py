"""The Windows zip, as an organiser uses it."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urljoin
from zipfile import ZipFile

import pytest
from laptop import PATIENCE, Browser, Laptop, find, wait_for, windows_path

FIXTURES = Path(__file__).parent.parent / "fixtures"
PICTURES = Path(__file__).parents[2] / "crates/app/src/bingo/event/demo"
WINDOWS_OWN = re.compile(
    r"advapi32|api-ms-win-core-.*|bcryptprimitives|combase|gdi32|iphlpapi|kernel32|msvcrt"
    r"|ntdll|shell32|user32|userenv|ws2_32"
)


def test_the_zip_has_one_program_the_guide_and_the_notices(unpacked: Path) -> None:
    names = sorted(path.name for path in unpacked.iterdir())
    assert names == ["guia-do-voluntario.html", "images", "licencas", "quermesse.exe"]
    guide = (unpacked / "guia-do-voluntario.html").read_text()
    assert "<table>" in guide
    pictures = re.findall(r'<img src="([^"]*)"', guide)
    assert pictures and all((unpacked / picture).is_file() for picture in pictures)
    assert "windows-sys" in (unpacked / "licencas/bibliotecas.txt").read_text()

    program = unpacked / "quermesse.exe"
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
    libraries = re.findall(r"dll name: (.*)\.dll", headers.lower())
    assert libraries and [name for name in libraries if not WINDOWS_OWN.fullmatch(name)] == []
    icon, version = 14, 16
    assert all(f"Entry: ID: {kind:#08x}" in headers for kind in (icon, version))


@pytest.mark.parametrize("bet", ["milhar", "trinca", "grupo"])
def test_bixo(laptop: Laptop, bet: str) -> None:
    typed = (FIXTURES / f"bixo/{bet}.in").read_text().replace("\n", "\r\n")
    assert laptop.run("bixo", typed) == (FIXTURES / f"bixo/{bet}.out").read_text()


def test_touros(laptop: Laptop) -> None:
    secret = find(r"O número era (\d+)", laptop.run("touros --semente 7", "d\r\nd\r\n"))
    screen = laptop.run("touros --semente 7", f"{secret[1:]}{secret[0]}\r\n{secret}\r\nn\r\n")
    assert "3 quase" in screen and f"Você acertou {secret} em 2 tentativas!" in screen
    assert "Seu recorde neste nível: 2 tentativas." in laptop.run("touros")


def test_a_duel_with_the_computer(laptop: Laptop) -> None:
    duel = "touros duelo --nivel perfeito --semente 7"
    secret = find(r"O número do computador era (\d+)", laptop.run(duel, "915\r\nd\r\nd\r\n"))
    assert "Você venceu!" in laptop.run(duel, f"915\r\n{secret}\r\nn\r\n")
    lost = laptop.run(duel, "915\r\n" + "".join(f"98{last}\r\n" for last in range(7)))
    assert "O computador tenta 915: 3 certos" in lost and "Você perdeu" in lost


def test_two_people_duel_through_a_kill(laptop: Laptop) -> None:
    server, ana = laptop.serve()
    bento = Browser(ana.link)
    ticket = find(r'name="ficha" value="(\w+)', ana.open("/touros/duelo"))
    form = f"ficha={ticket}&contra=&digitos=3&nome=Ana&segredo=729"
    waiting = ana.open("/touros/duelo", form.encode())
    duel = find(r'action="(/touros/duelo/\w+)', waiting)
    assert "Ana desafia você" in bento.open(duel)
    assert "Vez de Ana" in bento.open(duel, b"acao=entrar&nome=Bento&segredo=586")
    ana.open(duel, b"palpite=586")
    server.kill()
    server.wait()

    ana.link = bento.link = laptop.serve()[1].link
    assert "Acerte para empatar!" in bento.open(duel)
    assert "Você perdeu" in bento.open(duel, b"palpite=012")
    assert "Você venceu!" in ana.open(duel)


def test_a_night_goes_on_after_a_kill(laptop: Laptop) -> None:
    laptop.run("bingo demo")
    server, browser = laptop.serve()
    shown = browser.draw(4)
    server.kill()
    server.wait()
    with pytest.raises(OSError):
        browser.state()
    assert len(shown) == 4

    _, browser = laptop.serve()
    assert browser.state()["bolas"] == shown
    assert browser.draw(1)[:-1] == shown
    laptop.run("bingo sortear demo --ate-o-fim")
    wait_for(lambda: browser.state()["situacao"] == "encerrada")
    assert len(browser.state()["vencedores"]) == 2
    laptop.run("bingo ata demo --saida 'ata da reunião.json'")
    laptop.run("bingo verificar 'ata da reunião.json'")


def test_the_server_gives_pages_json_and_events(laptop: Laptop) -> None:
    laptop.run("bingo demo")
    _, browser = laptop.serve()
    for page in ["/", "/bixo", "/touros", "/bingo/demo", "/bingo/demo/telao"]:
        assert "</html>" in browser.open(page)
    url = urljoin(browser.link, "/api/bingo/demo/eventos")
    with browser.opener.open(url, timeout=PATIENCE) as stream:
        states = (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))
        assert next(states)["titulo"] == "Bingo de demonstração"
        balls = browser.draw(1)
        assert next(state for state in states if state["bolas"])["bolas"] == balls


def test_a_port_in_use_is_refused(laptop: Laptop) -> None:
    _, browser = laptop.serve()
    port = find(r":(\d+)/", browser.link)
    second = f"servir --sem-navegador --porta {port} --dados outro"
    assert "já está em uso" in laptop.run(second, status=1)


@pytest.mark.parametrize("name", ["livre-excel-1252.csv", "livre-utf16.txt"])
def test_import_print_and_export(laptop: Laptop, name: str) -> None:
    sheet = laptop.folder / f"relação {name}"
    shutil.copy(FIXTURES / "cards" / name, sheet)
    laptop.run("bingo criar festa --titulo 'São João'")
    assert "5 cartelas novas" in laptop.run(f"bingo importar festa '{windows_path(sheet)}'")

    laptop.run("bingo imprimir festa --saida impressão.pdf")
    assert "São João" in laptop.text_of("impressão.pdf")
    laptop.run("bingo exportar festa --saida relação.xlsx")
    with ZipFile(laptop.folder / "relação.xlsx") as workbook:
        assert any("Ana Conceição".encode() in workbook.read(part) for part in workbook.namelist())


def test_a_poster_with_a_photo_and_logos(laptop: Laptop) -> None:
    for name in ["logo", "bicicleta", "padaria"]:
        shutil.copy(PICTURES / f"{name}.jpg", laptop.folder / f"{name} do Zé.JPG")
    photo = windows_path(laptop.folder / "bicicleta do Zé.JPG")
    for line in [
        "criar festa --formato 75 --titulo 'São João' --local Salão --logo 'logo do Zé.JPG'",
        f"premio adicionar festa Bicicleta --foto '{photo}'",
        "patrocinador adicionar festa Padaria --logo 'padaria do Zé.JPG'",
        "gerar festa 4",
        "imprimir festa --saida cartaz.pdf",
    ]:
        laptop.run(f"bingo {line}")
    text = laptop.text_of("cartaz.pdf")
    assert all(words in text for words in ["São João", "Salão", "Bicicleta", "Nº 0004"])
    subprocess.run(["pdfimages", "-j", "cartaz.pdf", "printed"], cwd=laptop.folder, check=True)
    printed = {path.read_bytes() for path in laptop.folder.glob("printed-*.jpg")}
    assert len(printed) == 3

    _, browser = laptop.serve()
    pictures = re.findall('<image href="([^"]*)', browser.open("/organizador/festa/folha"))
    assert {browser.fetch(picture) for picture in pictures} == printed


def test_a_lesson_from_notepad_is_won_with_a_printed_card(laptop: Laptop) -> None:
    doubles = "".join(f"Qual é o dobro de {n}? = {2 * n}\r\n" for n in range(10, 22))
    (laptop.folder / "lição.txt").write_bytes(doubles.encode("utf-8-sig"))
    (laptop.folder / "turma.txt").write_bytes("Conceição\r\n".encode("cp1252"))
    for line in [
        "criar aula --palavras lição.txt --grade 3x3",
        "gerar aula --nomes turma.txt",
        "premio adicionar aula Bolo",
        "imprimir aula --saida cartelas.pdf",
        "chamada aula --saida chamada.pdf",
        "iniciar aula",
    ]:
        laptop.run(f"bingo {line}")
    card = laptop.text_of("cartelas.pdf")
    assert "Conceição" in card and "dobro" not in card
    assert laptop.text_of("chamada.pdf").count("Qual é o dobro de") == 12

    unmarked = {int(cell) for cell in re.findall(r"\b\d\d\b", card)}
    assert len(unmarked) == 9
    while unmarked:
        number = int(find(r"bola: Qual é o dobro de (\d+)", laptop.run("bingo sortear aula")))
        assert f"= {2 * number}" in laptop.run("bingo revelar aula")
        unmarked.discard(2 * number)
    laptop.run("bingo gritar aula 1")
    assert "Conceição (cartela 1) ganha Bolo" in laptop.run("bingo confirmar aula")


def test_backup_and_restore(laptop: Laptop) -> None:
    for line in ["demo", "sortear demo", "backup demo --saida 'cópia 1'", "sortear demo"]:
        laptop.run(f"bingo {line}")
    balls = laptop.balls()

    damaged = bytearray((laptop.folder / "cópia 1").read_bytes())
    damaged[len(damaged) // 2] ^= 1
    (laptop.folder / "cópia 2").write_bytes(damaged)
    assert "danificad" in laptop.run("bingo restaurar 'cópia 2' --substituir", status=1)
    assert laptop.balls() == balls
    laptop.run("bingo restaurar 'cópia 1' --substituir")
    assert laptop.balls() == balls[:1]


def test_a_second_laptop_takes_over_from_the_copy(laptop: Laptop) -> None:
    stick = laptop.folder / "pendrive do Zé"
    laptop.run("bingo demo")
    server, browser = laptop.serve("--copia", windows_path(stick))
    shown = browser.draw(3)
    wait_for(lambda: "Segunda cópia em dia" in browser.open("/organizador/demo/jogar"))
    server.kill()

    laptop.run(f"bingo restaurar '{windows_path(max(stick.glob('demo-*')))}' --dados outro")
    assert laptop.balls("--dados outro") == shown
    for options in ["", "--dados outro"]:
        laptop.run(f"bingo sortear demo --ate-o-fim {options}")
    assert laptop.balls("--dados outro") == laptop.balls()


def test_a_file_that_excel_holds_is_left_as_it_was(laptop: Laptop) -> None:
    sheet, export = laptop.folder / "relação.csv", "bingo exportar demo --saida relação.csv"
    sheet.write_text("old")
    laptop.run("bingo demo")
    excel = laptop.start(laptop.desktop, "hold", sheet.name)
    assert excel.stdout and excel.stdout.readline().strip() == b"held"

    message = laptop.run(export, status=1)
    assert sheet.name in message and "feche o arquivo se estiver aberto" in message
    assert sheet.read_text() == "old" and list(laptop.folder.iterdir()) == [sheet]
    excel.communicate(timeout=PATIENCE)
    laptop.run(export)
    assert sheet.read_bytes() != b"old"


def test_a_double_click_opens_the_browser_and_a_second_the_same_address(laptop: Laptop) -> None:
    first, browser = laptop.double_click()
    assert "Organizar um bingo" in browser.first_page
    second, again = laptop.double_click()
    assert again.link == browser.link
    assert second.wait(PATIENCE) == 0 and first.poll() is None


@pytest.mark.parametrize("end", ["Ctrl+C", "the event of a closed console"])
def test_an_orderly_end_leaves_one_file_with_everything(laptop: Laptop, end: str) -> None:
    laptop.run("bingo demo")
    process, browser = laptop.double_click()
    shown = browser.draw(3)
    if end == "Ctrl+C":
        laptop.press_ctrl_c()
    else:
        process.communicate(b"x", PATIENCE)
    assert process.wait(PATIENCE) == 0

    assert [path.name for path in laptop.data.glob("*.sqlite*")] == ["quermesse.sqlite"]
    (laptop.folder / "outro").mkdir()
    shutil.copy(laptop.data / "quermesse.sqlite", laptop.folder / "outro")
    assert laptop.balls("--dados outro") == shown

"""A poster and a lesson, from what is typed and uploaded to the PDF and the game."""

import re
import subprocess
from pathlib import Path

from page import LAPTOP, PHONE
from test_games import prepare_night, tab

PICTURES = Path(__file__).parents[2] / "crates/app/src/bingo/event/demo"
DOUBLES = "\n".join(f"Dobro de {number} = {2 * number}" for number in range(10, 24))

# The width of each picture that the preview names, or 0 if it does not load.
PREVIEW_WIDTHS = """
const width = (href) => {
  const picture = Object.assign(new Image(), { src: href.baseVal });
  return picture.decode().then(() => picture.naturalWidth, () => 0);
};
return Promise.all([...document.querySelectorAll("#previa image")].map(({ href }) => width(href)));
"""


def poppler(pdf, *words):
    return subprocess.check_output(words, input=pdf).decode()


def test_a_poster_with_a_photo_and_logos(arrive, host):
    desk = arrive("/organizador", LAPTOP)
    prepare_night(desk)
    tab(desk, "Preparar")
    desk.fill("Prêmio", "Bicicleta")
    desk.attach("Foto", PICTURES / "bicicleta.jpg")
    desk.press("Cadastrar o prêmio")
    desk.shows("#recado", "Bicicleta")
    desk.press("Patrocinadores")
    desk.fill("Nome", "Padaria Aurora")
    desk.attach("Logotipo", PICTURES / "padaria.jpg")
    desk.press("Cadastrar")
    desk.shows("#recado", "Padaria Aurora")

    tab(desk, "Imprimir")
    desk.press("Folha impressa")
    desk.open_drawer("Dia, hora, local")
    desk.fill("Dia, como", "24 de junho")
    desk.attach("Logotipo", PICTURES / "logo.jpg")
    desk.press("Salvar os dados da festa")
    desk.shows("#previa [data-text*='24 de junho']", ["", ""])
    widths = set(desk.driver.execute_script(PREVIEW_WIDTHS))
    desk.inspect(f"poster-{host}")

    pdf = desk.download("Baixar o PDF", "festa-cartelas.pdf")
    text = poppler(pdf, "pdftotext", "-", "-")
    assert len(set(re.findall(r"Nº \d+", text))) == 6
    assert all(words in text for words in ("Festa", "24 de junho", "Bicicleta"))
    printed = [row.split() for row in poppler(pdf, "pdfimages", "-list", "-").splitlines()[2:]]
    assert len({row[10] for row in printed}) == 3, "each picture is one object"
    assert {int(row[3]) for row in printed} == widths


def prepare_lesson(desk, button):
    desk.fill("A lista", DOUBLES)
    desk.press(button)
    desk.shows("#passos", "3x3")


def answer_to(page, selector):
    """Waits for the question."""
    page.shows(selector, "Dobro de")
    return str(2 * int(re.search(r"Dobro de (\d+)", *page.texts(selector))[1]))


def test_a_lesson_is_won_with_a_printed_card(arrive, host):
    desk = arrive("/organizador/-/palavras", LAPTOP)
    desk.fill("A turma", "Ana\nJoão")
    desk.inspect(f"lesson-new-{host}")
    prepare_lesson(desk, "Criar o bingo")
    desk.inspect(f"lesson-desk-{host}")
    pdf = desk.download("Baixar as cartelas", "bingo-de-palavras-cartelas.pdf")
    text = poppler(pdf, "pdftotext", "-raw", "-", "-")
    rows = [set(row.split()) for row in re.findall(r"^\d\d \d\d \d\d$", text, re.MULTILINE)]
    assert len(rows) == 6 and "Ana" in text and "João" in text and "Dobro" not in text

    desk.press("Jogar na tela")
    answers = set()
    while not any(row <= answers for row in rows[:3]):
        desk.press("Próxima pergunta" if answers else "Começar")
        desk.shows("main button", "Revelar a resposta")
        answer = answer_to(desk, ".asked")
        assert answer not in " ".join(desk.texts(".answer"))
        if not answers:
            desk.inspect(f"lesson-question-{host}")
        desk.press("Revelar a resposta")
        desk.shows(".answer", [answer])
        answers.add(answer)
    desk.fill("Gritou", "1")
    desk.press("Conferir")
    desk.press("Confirmar o bingo: Ana (cartela 1)")
    desk.shows(".winners", "Ana (cartela 1) ganha Linha")
    desk.inspect(f"lesson-won-{host}")


def test_a_wrong_mark_on_a_phone_reaches_the_teacher(visit, server):
    desk = visit(server.entrance, LAPTOP)
    desk.press("Bingo de palavras")
    prepare_lesson(desk, "Criar para celulares")
    lesson = desk.driver.current_url
    phone = visit(f"{server.url}/bingo/bingo-de-palavras", PHONE)
    phone.fill("Seu nome", "Ana")
    phone.press("Quero uma cartela")
    phone.shows(".own h2", "Cartela 1")

    desk.press("Jogar na tela")
    desk.press("Começar")
    answer = answer_to(phone, ".turn")
    wrong = next(cell for cell in phone.texts(".face button") if cell != answer)
    phone.press(wrong)
    phone.shows(".face [aria-pressed=true]", [wrong])
    phone.inspect("lesson-phone")
    desk.press("Revelar a resposta")
    phone.shows(".answer", [answer])
    desk.go(lesson)
    desk.shows("#erros", f"= {answer}")
    desk.shows("#erros", "1 marcou outra casa")
    desk.inspect("lesson-misses")

"""The static site, under a prefix, and with its host gone after the first visit."""

import os
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from test_games import LAPTOP, PHONE, PROJECTOR, prepare_night, tab

# The name and the first bytes of each file that the page saves.
WATCH_FILES = """
HTMLAnchorElement.prototype.click = function () {
  window.last.slice(0, 4).text().then((start) => (document.title = `${this.download} ${start}`));
};
URL.createObjectURL = (file) => ((window.last = file), "#");
"""


@pytest.fixture
def site(tmp_path):
    (tmp_path / "quermesse").symlink_to(os.path.abspath(os.environ["SITE_TO_TEST"]))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        Thread(target=host.serve_forever, daemon=True).start()

        def stop():
            host.shutdown()
            host.socket.close()

        yield SimpleNamespace(url=f"http://127.0.0.1:{host.server_port}/quermesse/", stop=stop)
        host.shutdown()


def offline(visit, site, size):
    page = visit(site.url, size)
    page.shows("#pronto", "Pronto para usar sem internet")
    site.stop()
    return page


def saves(page, control, expected):
    page.driver.execute_script(WATCH_FILES)
    page.press(control)
    page.has_title(expected)


def test_a_first_visit_to_a_game(visit, site):
    page = visit(f"{site.url}?ir=/touros/desafio", PHONE)
    page.press("Criar o desafio")
    page.fill("Seu nome", "Ana")
    page.press("Aceitar o desafio")
    page.fill("Seu palpite", "012" + Keys.ENTER)
    page.shows(".turns > li", "012")
    page.driver.refresh()
    page.shows(".turns > li", "012")
    page.inspect("site-touros")
    page.go(f"{site.url}?ir=/bixo")
    page.press("Apostar")
    page.shows("#historico", "R$")


def test_a_family_with_a_card_in_a_link(visit, site):
    caller = offline(visit, site, PHONE)
    caller.press("Jogar agora")
    caller.press("Dar uma cartela por link")
    caller.shows(".card-link", "Cartela 1")
    caller.inspect("site-link")
    link = caller.driver.find_element(By.ID, "link-da-cartela").get_property("value")
    card = visit(link, PHONE)
    card.click(".face button")
    # The driver's own refresh is a hard reload, which needs the host.
    card = visit(link, PHONE)
    card.shows(".face [aria-pressed=true]", card.texts(".face button")[:1])
    card.inspect("site-card")
    saves(caller, "Imprimir cartelas", "agora-cartelas.pdf %PDF")
    caller.press("Começar")
    caller.shows(".marquee", "1 bola")


def test_a_night_whose_automatic_draw_outlasts_an_idle_worker(visit, site):
    desk = offline(visit, site, LAPTOP)
    desk.press("Organizar um bingo")
    prepare_night(desk, pattern="cheia")
    screen = visit(f"{site.url}?ir=/organizador/festa/telao", PROJECTOR)
    tab(desk, "Jogar")
    desk.press("Iniciar Bingo")
    desk.choose("a cada", "3")
    desk.shows("form[aria-busy]", [])
    desk.press("Sortear sozinho")
    desk.shows("#ritmo", "Sorteando sozinho, a cada 3 segundos")
    # Only the big screen is left, for longer than a browser lets a worker rest.
    desk.go(f"{site.url}cartela.html")
    time.sleep(70)
    screen.shows(".marquee", "26 bolas")
    screen.inspect("site-screen")
    desk.go(f"{site.url}?ir=/organizador/festa/jogar")
    desk.press("Pausar")
    tab(desk, "Encerrar")
    saves(desk, "Baixar backup", "festa-backup.sqlite SQLi")
    desk.shows("#backup", "Último backup")

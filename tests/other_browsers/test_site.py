"""The static site, under a prefix, and with its host gone after the first visit."""

import time

from page import LAPTOP, PHONE, PROJECTOR, offline
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from test_games import prepare_night, tab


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
    assert caller.download("Imprimir cartelas", "agora-cartelas.pdf").startswith(b"%PDF")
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
    assert desk.download("Baixar backup", "festa-backup.sqlite").startswith(b"SQLite")
    desk.shows("#backup", "Último backup")

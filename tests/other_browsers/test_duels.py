"""Touros against the computer, on both hosts, and against a person, in the program."""

from urllib.parse import urljoin

from page import PHONE
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from test_games import clue_in, clue_of


def guess(page, digits):
    page.shows("#vez", "Sua vez")
    page.fill("Seu palpite", digits + Keys.ENTER)
    page.shows("#palpites, .reviewed", digits)


def test_a_duel_with_the_computer_and_its_rematch(arrive, host):
    page = arrive("/touros/duelo", PHONE)
    page.tick("Perfeito")
    page.fill("O número que você esconde", "915")
    page.inspect(f"duel-new-{host}")
    page.press("Criar o duelo")
    # The perfect computer needs seven guesses at most.
    for last in "2345678":
        guess(page, f"01{last}")
        if page.texts(".outcome"):
            break
        if last == "2":
            page.inspect(f"duel-round-{host}")
    page.shows(".outcome", "O número que você procurava era")
    page.inspect(f"duel-ended-{host}")
    [secret] = page.texts("#segredo")
    own, other = page.texts(".reviewed .row"), page.texts(".turns > li")
    assert own and len(own) == len(other)
    for turns, hidden in (own, secret), (other, "915"):
        assert [clue_in(turn) for turn in turns] == [clue_of(turn[:3], hidden) for turn in turns]

    page.press("Revanche")
    page.fill("O número que você esconde", "370")
    page.press("Esconder o número")
    page.shows("#outro", "procura o seu 370")
    [opening] = page.texts("#outro li")
    assert clue_in(opening) == clue_of(opening[:3], "370")


def test_two_people_duel_and_see_each_other_play(visit, server):
    # On two hosts, so that each has their own cookie.
    ana = visit(urljoin(server.entrance, "/touros/duelo"), PHONE)
    ana.fill("Seu nome", "Ana")
    ana.fill("O número que você esconde", "729")
    ana.press("Criar o duelo")
    ana.shows("h2", "Chame quem vai jogar")
    ana.inspect("duel-waiting")
    link = ana.driver.find_element(By.ID, "link").get_property("value")
    bento = visit(link, PHONE)
    bento.fill("Seu nome", "Bento")
    bento.fill("O número que você esconde", "586")
    bento.press("Aceitar o duelo")
    bento.shows("#vez", "Vez de Ana")

    guess(ana, "568")
    bento.shows("#outro li", ["568 1 certo, 2 quase"])
    guess(bento, "012")
    ana.shows("#outro li", ["012 1 quase"])
    guess(ana, "586")
    bento.shows("#vez", "Acerte para empatar!")
    bento.inspect("duel-last-chance")
    bento.fill("Seu palpite", "345" + Keys.ENTER)
    ana.shows("h1", ["Você venceu!"])
    bento.shows("h1", ["Você perdeu"])
    bento.shows("#segredo", ["729"])
    ana.inspect("duel-won")

"""The main path of each game. The cases around it run in Chromium, in tests/browser."""

import re
from itertools import permutations

import pytest
from page import LAPTOP, PHONE, PROJECTOR, ScriptError
from selenium.webdriver import Keys


def tab(desk, name):
    desk.press(name)
    desk.shows(".tabs [aria-current]", [name])


def prepare_night(desk, pattern="linha"):
    desk.fill("Nome do bingo", "Festa")
    desk.tick("Vou imprimir aqui")
    desk.choose("Como são as cartelas?", "75")
    desk.inspect("console-empty")
    desk.press("Criar o bingo")
    desk.shows("h1", ["Festa"])

    tab(desk, "Preparar")
    desk.fill("Prêmio", "Bolo")
    desk.choose("Ganha quem fizer", pattern)
    desk.press("Cadastrar o prêmio")
    desk.shows("#recado", "Bolo")

    tab(desk, "Imprimir")
    desk.open_drawer("Gerar para vender")
    desk.fill("Quantas", "6")
    desk.press("Gerar")
    desk.shows("#recado", "6 cartelas")
    tab(desk, "Vender")
    desk.open_drawer("Anotar vendas")
    desk.fill("Quais, como", "1-3")
    desk.fill("Quem comprou", "Ana")
    desk.press("Anotar a venda")
    desk.shows("#recado", "3 cartelas")
    desk.inspect("console-cards")


def test_a_bingo_night(visit, server):
    desk = visit(server.entrance, LAPTOP)
    prepare_night(desk)
    desk.go(desk.driver.current_url.split("/vendas")[0] + "/cartelas?busca=1")
    [code] = desk.texts("#codigo")

    screen = visit(f"{server.url}/bingo/festa/telao", PROJECTOR)
    screen.inspect("screen-waiting")
    phone = visit(f"{server.url}/bingo/festa", PHONE)
    phone.open_drawer("Abrir uma cartela")
    phone.fill("Número", "1")
    phone.fill("Código", code)
    phone.press("Abrir a cartela")
    phone.shows(".own h2", "Cartela 1")
    row = phone.texts(".face button")[:5]

    tab(desk, "Jogar")
    desk.tick("De um globo")
    desk.press("Iniciar Bingo")
    desk.shows("#recado", "Rodada 1 iniciada")
    for count, ball in enumerate(row, start=1):
        if count % 2:
            desk.click(f"#quadro [value='{ball}']")
        else:
            desk.fill("Bola que saiu", ball + Keys.ENTER)
        for page in desk, screen, phone:
            page.shows(".last b", [ball])
        phone.shows(".face [aria-pressed=true]", row[:count])
        if count == 4:
            phone.shows(".lacking", [f"Na boa! Falta 1: {row[4]}"])
            for name, page in ("console", desk), ("screen", screen), ("phone", phone):
                page.inspect(f"{name}-round")

    phone.shows(".lacking", ["Completou! Grite bingo!"])
    phone.press("Bingo!")
    desk.shows("#chamadas", "Bateu para Bolo")
    desk.inspect("console-call")
    desk.press("Anotar o grito")
    desk.press("Confirmar o bingo")
    desk.shows("#recado", "Ana (cartela 1) ganha Bolo")
    screen.shows(".stage", "Ana (cartela 1) ganha Bolo")
    screen.inspect("screen-winner")
    phone.shows(".account", "Ganhou Bolo")
    phone.inspect("phone-winner")

    tab(desk, "Encerrar")
    desk.shows("main", "Ana (cartela 1)")
    desk.shows("main", "5 bolas")
    desk.inspect("console-report")


def clue_of(guess, secret):
    bulls = sum(a == b for a, b in zip(guess, secret, strict=True))
    return bulls, len(set(guess) & set(secret)) - bulls


def clue_in(turn):
    found = (re.search(rf"(\d) {word}", turn) for word in ("certo", "quase"))
    return tuple(int(match[1]) if match else 0 for match in found)


def test_touros_won_from_the_clues_then_given_up(visit, server):
    page = visit(f"{server.url}/touros", PHONE)
    page.tick("3 dígitos")
    page.inspect("touros-start")
    page.press("Começar")
    page.shows(".keys", "0")
    codes, guesses = ["".join(digits) for digits in permutations("0123456789", 3)], 0
    while not page.texts(".outcome"):
        assert codes, "no secret fits the clues"
        guess, guesses = codes[0], guesses + 1
        if guesses % 2:
            for digit in guess:
                page.click(f".keys [data-digit='{digit}']")
            page.press("Palpitar")
        else:
            page.fill("Seu palpite", guess + Keys.ENTER)
        page.shows(".turns > li:last-child", guess)
        clue = clue_in(page.texts(".turns > li")[-1])
        codes = [code for code in codes if clue_of(guess, code) == clue]
        if guesses == 2:
            page.inspect("touros-round")
    page.shows("h1", ["Você acertou!"])
    page.shows(".outcome", f"em {guesses} tentativa")
    page.shows("main", "Novo recorde!")
    page.inspect("touros-won")

    page.go(f"{server.url}/touros")
    page.press("Começar")
    page.press("Desistir")
    page.press("Desistir mesmo?")
    page.shows("h1", ["Você desistiu"])
    assert re.fullmatch(r"\d{3}", *page.texts("#segredo"))
    page.inspect("touros-gave-up")


def test_the_three_bets_of_bixo(visit, server):
    page = visit(f"{server.url}/bixo", LAPTOP)
    page.open_drawer("Novo jogo, semente")
    page.fill("Semente", "10" + Keys.ENTER)
    # The new game is a new page, with its drawer closed.
    page.shows("#novo", [])

    def bet(stake):
        page.fill("Aposta, de", stake)
        page.press("Apostar")

    page.click("[for=jogo-milhar]")
    page.fill("Seu milhar", "0533")
    bet("51")
    page.shows("#aposta .problem", "de 1 a 50")
    bet("2")
    page.shows(".draw .ticket", ["9361", "0533", "7026"])
    page.shows("#saldo", ["R$400"])

    page.click("[for=jogo-grupo]")
    page.tick("Naval")
    bet("5")
    page.shows("#saldo", ["R$395"])
    page.inspect("bixo-group")

    page.click("[for=jogo-trinca]")
    for place in "123":
        page.fill(f"{place}ª dezena", place)
    bet("7")
    page.shows("#saldo", ["R$388"])
    page.inspect("bixo-played")


def test_a_script_error_would_be_noticed(visit, server, engine, logged_errors):
    page = visit(f"{server.url}/bixo", LAPTOP)
    # The page's own script throws when it cannot find this part.
    page.driver.execute_script("document.getElementById('anuncio').remove()")
    page.tick("Naval")
    page.press("Apostar")
    with pytest.raises(ScriptError, match="missing #anuncio"):
        page.shows("#anuncio", "never")
    assert bool(logged_errors()) == (engine == "firefox")

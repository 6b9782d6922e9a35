import { DARK_TOO, FIRST_VISIT, button, expect, inspect, test, weight } from "./fixtures.js";
import { replied } from "./night-helpers.js";
import { begin, beginWith, guess, isOver, tap, win } from "./touros-player.js";

test("a round from the entrance to the record, then a second player's comparison", async ({ visit, server }) => {
  const page = await visit("/");
  expect(await page.evaluate(() => isSecureContext)).toBe(server.isSite);
  await inspect(page, "home", DARK_TOO);
  await page.getByRole("link", { name: "Jogar Touros e vacas" }).click();
  await inspect(page, "touros-start");
  await begin(page);
  const { guesses } = await win(page);
  await expect(page.locator(".outcome")).toContainText(`em ${guesses} tentativa`);
  await expect(page.getByText("Novo recorde!")).toBeVisible();
  await expect(page.locator("#nota .points")).toHaveText(/^Nota \d+$/);
  await expect(page.locator("#comparacao")).toHaveCount(0);
  expect((await page.locator("#resumo").inputValue()).replace(server.url, "")).not.toMatch(/\b\d{3}\b/);
  await expect(button(page, "Compartilhar o resultado")).toBeInViewport({ ratio: 1 });
  await button(page, "Compartilhar o resultado").click();
  await expect(button(page, "Copiado!")).toBeVisible();

  const other = await visit("/touros", FIRST_VISIT);
  expect(await weight(other)).toBeLessThan(100_000);
  await other.goto(page.url());
  await other.goto("/touros");
  await expect(other.getByText("Seu recorde")).toHaveCount(0);
  await begin(other);
  await win(other);
  await expect(other.locator("#comparacao")).toContainText(server.isSite ? [] : ["Vitórias de 1 outro jogador"]);
  await inspect(other, "touros-won", DARK_TOO);

  await page.goto("/touros");
  await expect(page.locator("#recordes")).toContainText(`${guesses} tentativa`);
  await begin(page, 4);
  await win(page, 4);
  await expect(page.locator("#comparacao")).toHaveCount(0);
});

test("keys, refusals and the notebook", async ({ visit }) => {
  const page = await visit("/touros");
  await beginWith(page, 4, ["0123", "4567"]);
  const [entry, problem] = [page.getByLabel("Seu palpite"), page.locator("#jogada .problem")];
  await tap(page, "0129");
  await button(page, "Apagar").click();
  await tap(page, "3");
  await page.keyboard.press("Enter");
  await expect(problem).toContainText("Você já tentou 0123");
  await expect(entry).toHaveValue("0123");

  await expect(page.locator("button[data-digit]")).toHaveCount(10);
  await button(page, "Anotar").click();
  await tap(page, "099");
  await expect(entry).toHaveValue("0123");
  await inspect(page, "touros-round", DARK_TOO);
  // Typing ends the marking.
  for (const key of ["Backspace", "Backspace", "Backspace"]) await page.keyboard.press(key);
  await tap(page, "1");
  await expect(entry).toHaveValue("01");
  await page.keyboard.press("Enter");
  await expect(problem).toContainText("deve ter 4 dígitos");
  await page.locator(".turns [data-digit='2']").click({ clickCount: 3 });
  await expect(page.locator(".turns > li")).toHaveCount(2);
  await page.reload();
  for (const key of ["0: fora", "9: dentro", "2: no lugar"]) await expect(button(page, key)).toBeVisible();
  await expect(page.locator(".keys [data-mark='']")).toHaveCount(7);
  await expect(page.locator(".turns [data-digit='2']")).toHaveAttribute("data-mark", "lugar");
});

test("giving up takes two taps, and Enter is not the second", async ({ visit }) => {
  const page = await visit("/touros");
  await begin(page);
  // An empty Enter is ignored while a move is on its way.
  await replied(page, () => button(page, "Desistir").click());
  await expect(button(page, "Desistir mesmo?")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.locator("#jogada .problem")).toContainText("deve ter 3 dígitos");
  await button(page, "Desistir").click();
  await button(page, "Desistir mesmo?").click();
  await expect(page.locator("#segredo")).toHaveText(/^\d{3}$/);
  await inspect(page, "touros-gave-up");
  await page.goto("/touros");
  await expect(page.locator("#recordes")).toBeEmpty();
});

test("the timer ends the round by itself", async ({ visit }) => {
  const page = await visit("/touros");
  await page.getByLabel("Cronômetro").selectOption("padrao");
  await begin(page, 4);
  await expect(page.getByRole("timer")).toHaveText(/^4:5\d$/);
  await page.goto("/touros");
  await page.getByLabel("Cronômetro").evaluate((select) => select.add(new Option("", "1", true, true)));
  await button(page, "Começar").click();
  await expect(page.getByText("O tempo acabou")).toBeVisible();
});

test("a round outlives the server, and says when it is cut off", async ({ visit, server }) => {
  const page = await visit("/touros");
  await beginWith(page, 4, ["9876"]);
  await server.kill();
  if (!server.isSite) {
    await tap(page, "0123");
    await button(page, "Palpitar").click();
    await expect(page.getByText("Sem conexão")).toBeVisible();
    await server.start();
  }
  await guess(page, "0123");
  await expect(page.getByText("Sem conexão")).toHaveCount(0);
  if (!(await isOver(page))) {
    await page.goto("/touros");
    await page.getByRole("link", { name: "Continuar" }).click();
  }
  await expect(page.locator(".turns > li")).toHaveText([/^9876/, /^0123/]);
});

test("blocked storage and cookies do not stop play", async ({ visit }) => {
  const prepare = async (page) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
    );
    page.on("load", () => page.context().clearCookies().catch(() => {}));
  };
  const page = await visit("/touros", { prepare });
  await begin(page);
  await button(page, "Anotar").click();
  await tap(page, "7");
  await expect(button(page, "7: fora")).toBeVisible();
  await win(page);
  await button(page, "Jogar de novo").click();
  await win(page);
  await expect(page.locator("#comparacao")).toHaveCount(0);
});

test("two friends play a challenge's secrets once each", async ({ visit, server }) => {
  const play = async (page, name) => {
    await page.getByLabel("Seu nome").fill(name);
    await button(page, "Aceitar o desafio").click();
    const rounds = [];
    for (const next of ["Próximo segredo", "Próximo segredo", "Ver o placar"]) {
      rounds.push(await win(page));
      await button(page, next).click();
    }
    await expect(page.getByText("Você já jogou este desafio")).toBeVisible();
    return rounds;
  };
  const ana = await visit("/touros/desafio");
  await inspect(ana, "challenge-new");
  await button(ana, "Criar o desafio").click();
  const link = await ana.locator("#link").inputValue();
  const first = await play(ana, "Ana");
  expect(await play(await visit(link), "Maria Auxiliadora Araújo")).toEqual(first);
  const total = first.reduce((sum, round) => sum + round.guesses, 0);
  await expect(ana.locator("#placar tbody td:last-child")).toHaveText(Array(server.isSite ? 1 : 2).fill(`${total}`));
  await expect(button(ana, "Compartilhar o resultado")).toBeInViewport({ ratio: 1 });
  expect(await ana.locator("#resumo").inputValue()).toContain(`3 de 3 números, com ${total} palpites. E você?\n${link}`);
  await inspect(ana, "challenge-scores");
});

test("the guide and the error page", async ({ visit }) => {
  const page = await visit("/touros/guia");
  await expect(page.getByText("1 certo, 2 quase")).toBeVisible();
  await inspect(page, "touros-guide");
  await page.goto("/touros/rodada/abc");
  await expect(page.getByText("confira o link")).toBeVisible();
  await inspect(page, "error");
});

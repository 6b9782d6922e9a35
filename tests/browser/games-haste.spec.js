// Touros e vacas and Jogo do Bixo in a hurry: on small screens, bad networks and shared links.

import { PROGRAM_ONLY, button, expect, inspect, pause, test } from "./fixtures.js";
import { begin, beginWith, clueOf, doubleTap, loseReplies, tap, win } from "./touros-player.js";

/** The secret of the newest round, which only the data file knows. */
const secretOf = (server) => server.sql("SELECT secret FROM touros_round ORDER BY round DESC");

const CODES = Array.from({ length: 1000 }, (_, n) => String(n).padStart(3, "0")).filter((code) => new Set(code).size === 3);
const misses = (secret) => CODES.filter((code) => code !== secret);

async function giveUp(page) {
  await button(page, "Desistir").click();
  await pause(page);
  await button(page, "Desistir mesmo?").click();
  await expect(page.locator("#segredo")).toBeVisible();
}

async function challenge(visit) {
  const page = await visit("/touros/desafio");
  await button(page, "Criar o desafio").click();
  await page.getByLabel("Seu nome").fill("Ana");
  await button(page, "Aceitar o desafio").click();
  await expect(page.locator("#caderno")).toBeVisible();
  return page;
}

async function bixo(visit, options) {
  const page = await visit("/bixo", options);
  await page.getByText("Novo jogo, semente").click();
  await page.getByLabel("Semente").fill("10");
  await button(page, /^Novo jogo/).click();
  await expect(page).toHaveURL(/jogo/);
  await pause(page);
  return page;
}

const bets = (page) => page.locator("#historico tbody tr");

async function expectOnScreen(locator) {
  for (const one of await locator.all()) await expect(one).toBeInViewport({ ratio: 0.99 });
}

test("an address that is passed on gives away no round, secret or balance", PROGRAM_ONLY, async ({ visit }) => {
  const ana = await challenge(visit);
  const friend = await visit(ana.url());
  await expect(friend.locator("#jogada")).toHaveCount(0);
  await inspect(friend, "touros-others");
  await giveUp(ana);
  await friend.reload();
  await expect(friend.locator(".tiles")).toHaveCount(0);
  await friend.getByRole("link", { name: "Entrar neste desafio" }).click();
  await expect(friend.getByLabel("Seu nome")).toBeVisible();

  const owner = await bixo(visit);
  await friend.goto(owner.url());
  await button(friend, "Apostar").click();
  await expect(bets(friend)).toHaveCount(1);
  await owner.reload();
  await expect(bets(owner)).toHaveCount(0);
});

test("a double tap acts once", PROGRAM_ONLY, async ({ visit, server }) => {
  const page = await bixo(visit, { viewport: { width: 400, height: 1400 } });
  await doubleTap(button(page, "Apostar"));
  await expect(bets(page)).toHaveCount(1);
  await page.getByText("Novo jogo, semente").click();
  await page.setViewportSize({ width: 400, height: 3000 });
  await doubleTap(button(page, "Ligar a depuração"));
  await expect(page.locator("#previa")).toBeVisible();

  await page.goto("/touros/adivinhar?digitos=3");
  await doubleTap(page.locator("#pista-01"));
  await expect(page.locator(".turns > li")).toHaveCount(1);

  await page.goto("/touros");
  await begin(page);
  await tap(page, misses(secretOf(server))[0]);
  await doubleTap(button(page, "Palpitar"));
  await expect(page.locator(".turns > li")).toHaveCount(1);
  await expect(page.locator("#jogada .problem")).toBeEmpty();

  await page.goto("/touros/dia");
  await button(page, "Jogar com 3 dígitos").click();
  await doubleTap(button(page, "Desistir"));
  await expect(button(page, "Desistir mesmo?")).toBeVisible();
});

test("the review of a round that was given up says so, and praises nothing", async ({ visit }) => {
  const page = await visit("/touros");
  await beginWith(page, 3, ["012"]);
  await giveUp(page);
  const secret = await page.locator("#segredo").textContent();
  await page.getByRole("link", { name: "Rever a rodada" }).click();
  await expect(page.locator("main")).toContainText(`Você desistiu. O número era ${secret}.`);
  await expect(page.locator("main")).not.toContainText("perfeito");
});

test("a challenge's review stays in the challenge, and its scoreboard is always near", async ({ visit }) => {
  const page = await challenge(visit);
  await expect(page.getByRole("link", { name: "Placar" })).toBeVisible();
  await win(page);
  await expect(page.getByRole("link", { name: "Ver o placar" })).toBeVisible();
  await page.getByRole("link", { name: "Rever a rodada" }).click();
  await button(page, "Próximo segredo").click();
  await expect(page.getByRole("heading", { name: "Segredo 2 de 3" })).toBeVisible();
});

test("taps that run ahead of late replies are kept", PROGRAM_ONLY, async ({ visit, server }) => {
  const page = await visit("/touros");
  await begin(page);
  const [first, second] = misses(secretOf(server));
  await page.route("**/rodada/*", async (route) => {
    if (route.request().method() === "POST") await new Promise((go) => setTimeout(go, 1500));
    await route.continue();
  });
  await tap(page, "112");
  await button(page, "Palpitar").click();
  await tap(page, first);
  await button(page, "Palpitar").click();
  await tap(page, second);
  await expect(page.locator("#jogada .problem")).toContainText("112 não valeu");
  await expect(page.getByLabel("Seu palpite")).toHaveValue(second);
  await button(page, "Palpitar").click();
  await expect(page.locator(".turns .tiles")).toHaveText([first, second]);
  await page.locator("#botao-desistir").click();
  await pause(page);
  await page.locator("#botao-desistir").click();
  await expect(page.getByText("Você desistiu")).toBeVisible();
});

test("long wins of different lengths are no tie, and their bar is named in full", PROGRAM_ONLY, async ({ visit, server }) => {
  const winIn = async (guesses) => {
    const page = await visit("/touros");
    await begin(page);
    const secret = secretOf(server);
    await page.evaluate(async (all) => {
      for (const palpite of all) await fetch("", { method: "POST", body: new URLSearchParams({ palpite }) });
    }, [...misses(secret).slice(0, guesses - 1), secret]);
    await page.reload();
    return page;
  };
  await winIn(15);
  const page = await winIn(40);
  await expect(page.locator("#comparacao")).toContainText("15 tentativas ou mais");
  await expect(page.locator("#comparacao")).not.toContainText("empat");
  const box = await page.locator("#comparacao text", { hasText: "você" }).evaluate((text) => {
    const { x, width } = text.getBBox();
    return { x, width };
  });
  expect(box.x + box.width).toBeLessThanOrEqual(340);
});

test("a seed that was typed and not started is never shown as the one in use", async ({ visit }) => {
  const page = await visit("/bixo");
  await page.getByText("Novo jogo, semente").click();
  await page.getByLabel("Semente").fill("10");
  await button(page, "Ligar a depuração").click();
  await expect(page.getByText("A semente digitada ainda não vale")).toBeVisible();
  await expect(page.locator("#previa")).toHaveCount(0);
  await button(page, /^Novo jogo/).click();
  await expect(page.locator("#semente-em-uso")).toHaveText("Este jogo usa a semente 10.");
});

test("an old tab says that its bet was not placed, and catches up", async ({ visit }) => {
  const page = await bixo(visit);
  const old = await page.context().newPage();
  await old.goto(page.url());
  await button(page, "Apostar").click();
  await expect(bets(page)).toHaveCount(1);
  await button(old, "Apostar").click();
  await expect(old.locator("#aposta .problem")).toContainText("não foi feita");
  await expect(bets(old)).toHaveCount(1);
  await pause(old);
  await button(old, "Apostar").click();
  await expect(bets(old)).toHaveCount(2);
});

test("a lost reply loses no balance and no record", PROGRAM_ONLY, async ({ visit, server }) => {
  const page = await bixo(visit);
  await loseReplies(page);
  await button(page, "Apostar").click();
  await expect(bets(page)).toHaveCount(1);
  await expect(page.locator("#aposta .problem")).toBeEmpty();

  await page.goto("/touros");
  await page.unrouteAll();
  await begin(page);
  await page.route("**/rodada/*", (route) => route.abort());
  await loseReplies(page);
  await tap(page, secretOf(server));
  await button(page, "Palpitar").click();
  await expect(page.getByText("Sem conexão")).toBeVisible();
  await page.goto("about:blank");
  await page.unrouteAll();
  await page.goto("/touros/progresso");
  await expect(page.getByRole("heading", { name: "1 vitória" })).toBeVisible();
  await page.goto("/touros");
  await expect(page.locator("#recordes")).toContainText("1 tentativa com 3 dígitos");
  await page.getByRole("link", { name: "última rodada" }).click();
  await expect(page.getByText("Você acertou!")).toBeVisible();
});

test("the computer's guessing has no dead end", async ({ visit }) => {
  const page = await visit("/touros/adivinhar?digitos=3&passo=03&passo=00");
  await button(page, "Mostrar o engano").click();
  await expect(page.locator("#contar .problem")).toHaveText("Digite o número em que você pensou.");
  await page.getByLabel("O número em que você pensou").fill("201");
  await button(page, "Mostrar o engano").click();
  await expect(page.locator(".notice")).toContainText("Na 2ª pista, para 120");
  const { bulls, cows } = clueOf("120", "201");
  await expect(page.locator("[name=corrigir]")).toHaveValue("2");
  await expect(page.locator("[name=pista]")).toHaveValue(`${bulls}${cows}`);
  await button(page, "Corrigir").click();
  await expect(page.locator("#segredo")).toHaveText("201");
  await page.goBack();
  await expect(page.locator(".notice")).toContainText("Na 2ª pista");

  await page.goto(`/touros/adivinhar?digitos=3&passo=03${"&passo=1-03".repeat(24)}`);
  await expect(page.getByText("vamos começar de novo")).toBeVisible();
  await expect(button(page, "Já pensei")).toBeVisible();
});

test("Bixo fits a short phone, and spells as people do", async ({ visit }) => {
  const page = await bixo(visit, { viewport: { width: 375, height: 553 } });
  for (const [width, height] of [[390, 720], [375, 553]]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    await expectOnScreen(page.locator(".groups .choice, .stake button"));
    const [group, stake] = [await page.locator(".groups .choice").last().boundingBox(), await page.locator(".stake").boundingBox()];
    expect(group.y + group.height, "the stake covers a group").toBeLessThanOrEqual(stake.y);
  }
  await page.getByText("Novo jogo, semente").click();
  await button(page, "Ligar a depuração").click();
  await expect(page.locator("#previa")).toBeInViewport({ ratio: 0.99 });
  await page.locator("[for=jogo-milhar]").click();
  await page.getByLabel("Seu milhar").fill(await page.locator("#previa strong").first().textContent());
  await button(page, "Apostar").click();
  await expect(page.locator(".verdict")).toContainText("o 1º prêmio");
  await expectOnScreen(page.locator("#saldo, #previa, .stake button"));
  await inspect(page, "bixo-short");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  for (const kind of ["milhar", "trinca", "grupo"]) {
    await page.locator(`[for=jogo-${kind}]`).click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), `${kind} in large text`).toBeLessThanOrEqual(375);
  }
  expect(await page.locator("main").textContent()).not.toMatch(/Metal\\|Quimica|\do\./);
});

test("every key takes a finger, and is on the screen", async ({ visit }) => {
  const page = await visit("/touros");
  await beginWith(page, 4, ["0123", "4567", "8901"]);
  for (const [width, height] of [[375, 553], [667, 320]]) {
    await page.setViewportSize({ width, height });
    await expectOnScreen(page.locator("main button, .turns > li:last-child .tiles"));
    const box = await page.locator(".keys button").first().boundingBox();
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
  }
  await inspect(page, "touros-landscape");
});

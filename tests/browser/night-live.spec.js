// Pages that follow the server: on a network that goes silent, and under a reader's hands.

import { button, expect, inspect, stopClock, test } from "./fixtures.js";
import { PHONE, deskAt, drawer, lastBall, organiserAt, phoneWith, replied, send } from "./night-helpers.js";

const READY = "criar festa --intervalo 1-20 --numeros 3 --preco 10\ngerar festa 3\nvender festa 1\npremio adicionar festa Bolo";
const warning = (page) => page.getByText("Sem conexão");

/** Makes a helper, and returns the path of their link. */
const helper = (server, role) => server.run(`ajudante adicionar festa Rui --funcao ${role}`).match(/\/ajudante\S+/)[0];

/** A duel that Ana has opened against Bento, on Ana's phone. */
async function duel(visit, site, options) {
  const ana = await visit(`${site}/touros/duelo`, { ...PHONE, ...options });
  await ana.getByLabel("Seu nome").fill("Ana");
  await ana.getByLabel("O número que você esconde").fill("789");
  await button(ana, "Criar o duelo").click();
  const link = await ana.locator("#link").inputValue();
  const bento = await visit(link);
  await move(bento, { acao: "entrar", nome: "Bento", segredo: "987" });
  await ana.reload();
  return { ana, bento };
}

/** Sends a duel's form, without the page's help. */
const move = (page, fields) => page.evaluate((all) => fetch("", { method: "POST", body: new URLSearchParams(all) }).then(() => {}), fields);

/** The pages' clocks stand still, so these times are exact. */
async function cutOff(network, pages, meanwhile) {
  network.isCut = true;
  await meanwhile();
  for (const page of pages) {
    await page.clock.runFor(8000);
    await expect(warning(page), page.url()).toBeVisible();
  }
  network.isCut = false;
  for (const page of pages) await page.clock.runFor(2000);
}

test("every live page of a bingo tells of a silent cut in 8 s, and is back 2 s after it", async ({ visit, server, network }) => {
  server.run(`${READY}\niniciar festa --globo`);
  const paths = ["/bingo/festa", "/bingo/festa/telao", "/bingo/festa/faixa", "/organizador/festa/jogar", helper(server, "conferente")];
  const pages = [];
  for (const path of paths) pages.push(await organiserAt(visit, network.url + path, { prepare: stopClock }));
  server.run("sortear festa 5");
  for (const page of pages) await expect(lastBall(page)).toHaveText("5");
  await cutOff(network, pages, async () => {
    const lost = network.lost + pages.length;
    server.run("sortear festa 6");
    await expect.poll(() => network.lost).toBeGreaterThanOrEqual(lost);
  });
  for (const page of pages) {
    await expect(lastBall(page), page.url()).toHaveText("6");
    await expect(warning(page)).toHaveCount(0);
  }
});

test("a call that arrives late says at which ball it was pressed, and is judged as it arrived", async ({ visit, server }) => {
  server.run(`criar festa --intervalo 1-20 --numeros 2\nparticipante adicionar festa Ana\npremio adicionar festa Bolo
    cartela adicionar festa Ana 1 2\ncartela adicionar festa Ana 1 4\niniciar festa --globo\nsortear festa 1`);
  const [timely, late] = [await phoneWith(visit, server, 2), await phoneWith(visit, server, 1)];
  server.run("sortear festa 2");
  await expect(lastBall(late)).toHaveText("2");
  const held = new Promise((hold) => late.route("**/bingo/festa", hold, { times: 1 }));
  await button(late, "Bingo!").click();
  server.run("sortear festa 3 4");
  await expect(lastBall(timely)).toHaveText("4");
  await send(timely, {}, "Bingo!");
  await replied(late, async () => (await held).continue());
  await server.kill();
  await server.start();
  for (const tab of ["/jogar", "/tela"]) {
    const desk = await deskAt(visit, server, tab);
    await expect(desk.locator("p", { hasText: "atrasada" })).toHaveText(/cartela 1 chegou atrasada, na 4ª bola.*foi feita na 2ª bola/);
    await inspect(desk, `late-call-${tab.slice(1)}`);
  }
  expect(server.run("confirmar festa")).toContain("Empate");
});

test("a duel tells of a silent cut in 8 s, and is back 2 s after it", async ({ visit, network }) => {
  const { ana, bento } = await duel(visit, network.url, { prepare: stopClock });
  await move(ana, { palpite: "012" });
  await cutOff(network, [ana], () => move(bento, { palpite: "345" }));
  await expect(ana.locator("#outro li")).toContainText("345");
  await expect(warning(ana)).toHaveCount(0);
});

test("a duel's list stays as it is, and where it was scrolled, until there is a new guess", async ({ visit }) => {
  const { ana, bento } = await duel(visit, "", { prepare: stopClock });
  await ana.setViewportSize({ width: 320, height: 480 });
  const list = ana.locator("#palpites");
  const refresh = async (shown) => {
    await ana.clock.runFor(1000);
    await expect(ana.locator("#outro li")).toHaveCount(shown);
  };
  for (const [index, palpite] of ["012", "013", "014", "015", "016", "021", "023", "024"].entries()) {
    if (index > 0) await move(bento, { palpite });
    await move(ana, { palpite });
  }
  await refresh(7);
  await expect(list.locator("li").first()).not.toBeInViewport();
  const before = await list.elementHandle();
  await list.locator("li").first().scrollIntoViewIfNeeded();
  await move(bento, { palpite: "025" });
  await refresh(8);
  expect(await before.evaluate((element) => element.isConnected)).toBe(true);
  await expect(list.locator("li").first()).toBeInViewport();
});

test("a cashier's page follows the organiser's reversals, and keeps what is open and typed", async ({ visit, server }) => {
  server.run(READY);
  const door = await visit(helper(server, "caixa"), PHONE);
  for (const card of [2, 3]) {
    await send(door, { Cartelas: card }, "Ver o total");
    await send(door, {}, "Pix");
  }
  const till = door.locator("section", { hasText: "Seu caixa" });
  await expect(till.locator("dl")).toContainText("20,00");
  await drawer(door, "as últimas");
  const counted = (await drawer(door, "Fechar o caixa")).getByRole("textbox");
  await counted.fill("7");
  server.run("estornar festa 3\nserie alterar festa Principal --preco 12");
  await expect(till.locator("dl")).toContainText("10,00");
  await expect(door.getByText("Cada uma")).toContainText("12,00");
  await expect(button(door, /^Estornar/)).toHaveCount(1);
  await expect(counted).toHaveValue("7");
  server.run("estornar festa 2");
  await expect(till).toHaveText(/As suas vendas aparecem aqui[^]*caixa\.$/, { useInnerText: true });
});

test("Meu progresso is not shown as empty while it loads or fails, and comes by itself", async ({ visit }) => {
  const page = await visit("/touros", { ...PHONE, prepare: stopClock });
  await page.evaluate(() => localStorage.setItem("touros:progresso", "a:3_7_71_ b:4_6_88_"));
  const asked = new Promise((hold) => page.route("**/progresso", (route) => (route.request().method() === "POST" ? hold(route) : route.continue())));
  await page.goto("/touros/progresso");
  await expect(page.getByText("Ganhe uma rodada")).toHaveCount(0);
  await (await asked).abort();
  await expect(warning(page)).toBeVisible();
  await expect(page.getByText("Ganhe uma rodada")).toHaveCount(0);
  await page.unrouteAll();
  await page.clock.runFor(2000);
  await expect(page.getByRole("heading", { name: "1 vitória" })).toHaveCount(2);
  await expect(warning(page)).toHaveCount(0);
});

// The weeks of selling, and the helpers on the night.

import { readFileSync } from "node:fs";
import { DARK_TOO, PROGRAM_ONLY, button, expect, inspect, test } from "./fixtures.js";
import { PHONE, deskAt, download, drawer, replied, send } from "./night-helpers.js";

const SEASON = `
  criar festa --formato 75 --preco 10 --semente a
  gerar festa 60
  premio adicionar festa Moto
  vendedor adicionar festa Zefa --telefone 91234-5678
  vendedor adicionar festa Tião
  entregar festa 1-40 --repartir`;

const accounts = async (server) => JSON.parse(await server.run("contas festa --json"));
const barCode = (serial) => `901${String(serial).padStart(9, "0")}`;
const link = (page, name) => page.getByRole("link", { name, exact: true }).first();

/** As fast as a scanner does, without waiting for any reply. */
const scan = (page, ...serials) => page.keyboard.type(serials.map((serial) => `${barCode(serial)}\n`).join(""));

/** An organiser whose taps and pastes are counted. */
async function counting(visit, server, options) {
  let count = 0;
  const prepare = async (page) => {
    await page.exposeFunction("counted", () => count++);
    await page.addInitScript(() => addEventListener("pointerdown", () => window.counted(), true));
  };
  const desk = await visit(server.isSite ? "/" : `${server.entrance}&barracas=1`, { ...options, prepare, isOrganiser: server.isSite });
  const paste = async (label, text) => {
    await desk.getByLabel(label).filter({ visible: true }).first().click();
    await desk.keyboard.press("ControlOrMeta+a");
    await desk.keyboard.insertText(text);
    count++;
  };
  const press = (name) => replied(desk, () => button(desk, name).click());
  /** How many since it was last asked. */
  const actions = async () => {
    await desk.evaluate(() => window.counted());
    const made = count - 1;
    count = 0;
    return made;
  };
  return { desk, paste, press, actions };
}

test("on a small phone, a first sheet takes 12 actions, a sale 4 and starting a round 2", async ({ visit, server }) => {
  const { desk, paste, press, actions } = await counting(visit, server, { viewport: { width: 360, height: 640 } });
  await link(desk, "Organizar um bingo").click();
  await actions();
  await paste("Nome do bingo", "festa");
  await press("Criar o bingo");
  await desk.locator("#passos .primary").click();
  await paste(/^Prêmio$/, "Bolo");
  await press("Cadastrar o prêmio");
  await link(desk, "São todos: gerar as cartelas").click();
  await expect(desk.getByLabel("Grades por folha")).toBeInViewport();
  await paste("Quantas", "8");
  await press("Gerar");
  await expect(button(desk, "Baixar o PDF")).toBeInViewport();
  expect(readFileSync(await download(desk, button(desk, "Baixar o PDF")), "latin1")).toMatch(/^%PDF/);
  expect(await actions()).toBe(12);

  await link(desk, "Vender").click();
  await paste("Quais, como", "1-8");
  await press("Anotar a venda");
  expect(await actions()).toBe(4);
  await link(desk, "Jogar").click();
  await press("Iniciar Bingo");
  await expect(desk.locator("#recado")).toContainText("Rodada 1 iniciada, com 8 cartelas");
  expect(await actions()).toBe(2);
});

test("3,000 sheets, ten prizes and six sellers take at most 25 clicks and pastes", async ({ visit, server }) => {
  const { desk, paste, press, actions } = await counting(visit, server);
  await link(desk, "Organizar um bingo").click();
  await paste("Nome do bingo", "festa");
  await paste("Preço da cartela", "12,50");
  await press("Criar o bingo");
  await link(desk, "Preparar").click();
  await drawer(desk, "Colar uma lista");
  await paste("Os prêmios", Array.from({ length: 10 }, (_, index) => `${index + 1}º prêmio: Cesta ${index}`).join("\n"));
  await press("Cadastrar a lista");
  await link(desk, "Imprimir").click();
  await paste("Quantas", "3000");
  await press("Gerar");
  await link(desk, "Vender").click();
  await paste("Um por linha", ["Ana", "Bia", "Caio", "Dora", "Edu", "Fátima"].map((name, index) => `${name}\t(11) 91234-567${index}`).join("\n"));
  await press("Cadastrar os vendedores");
  await press("Repartir entre 6 vendedores");

  const count = await actions();
  test.info().annotations.push({ type: "clicks and pastes", description: String(count) });
  expect(count).toBeGreaterThan(15);
  expect(count).toBeLessThanOrEqual(25);
  expect((await accounts(server)).vendedores.map((seller) => seller.pendentes)).toEqual(Array(6).fill(500));
  expect((await server.run("premio listar festa")).match(/ Cesta \d/g)).toHaveLength(10);
  expect(await server.run("vendedor listar festa")).toContain("(11) 91234-5675");
});

test("a pile of stubs goes in with no click, and its mistakes are told", async ({ visit, server }) => {
  server.run(SEASON);
  const desk = await deskAt(visit, server, "/canhotos?vendedor=1");
  await expect(desk.getByLabel("Cartela")).toBeFocused();
  await scan(desk, 1, 2, 3, 2, 25, 4, 50, 5);
  await desk.keyboard.type("81234990000009\n");
  await expect(desk.locator(".tally")).toHaveText("5 canhotos lidos");
  await expect(desk.locator("#nao-entraram li")).toHaveText([/Repetida: a cartela 2 /, /25 está com Tião/, /50 está no estoque/, /“9” não entrou.*não é de uma cartela deste bingo/]);
  await inspect(desk, "sales-pile", DARK_TOO);
  await send(desk, {}, "Desfazer a última");
  await expect(desk.locator(".tally")).toHaveText("4 canhotos lidos");
  await scan(desk, 6, 7);
  await expect(desk.locator(".tally")).toHaveText("6 canhotos lidos");

  await link(desk, "Terminei: ir ao acerto").click();
  await expect(desk.getByLabel("Devolvidas")).toHaveValue("");
  await desk.getByLabel("Devolvidas").click();
  await scan(desk, 19, 20);
  await send(desk, { "Pagou agora": "150" }, "Ver o acerto", "faltam R$ 30,00");
  await inspect(desk, "sales-settling", DARK_TOO);
  await server.run("anular festa 18");
  await send(desk, {}, "Está certo: anotar", "Nada foi feito ainda");
  await send(desk, {}, "Está certo: anotar");
  expect((await accounts(server)).vendedores[0]).toMatchObject({ vendidas: 17, devolvidas: 2, devido: 17_000, recebido: 15_000 });
});

test("buyers' names are typed from the stubs by keyboard alone", async ({ visit, server }) => {
  server.run(SEASON);
  const desk = await deskAt(visit, server, "/vendas");
  const card = (await drawer(desk, "Digitar os nomes")).getByLabel("Cartela");
  await card.click();
  for (const keys of [`${barCode(1)}\nLia\n${barCode(2)}\n98888-0001\n`, "22\nRui Barbosa\n\n"]) {
    await expect(card).toBeFocused();
    await replied(desk, () => desk.keyboard.type(keys));
  }
  expect(await server.run("livro festa 1\nlivro festa 22")).toMatch(/por Zefa, em nome de Lia[^]*por Tião, em nome de Rui Barbosa/);
  expect(await server.run("participante listar festa")).toMatch(/Lia +98888-0001/);

  await desk.goto("/organizador/festa/contas?busca=1#lista");
  await expect(desk.getByLabel("A história")).toBeFocused();
  await scan(desk, 22);
  await expect(desk.locator(".entries")).toContainText("vendida por Tião");
});

test("before a round, the console says what sellers still hold", async ({ visit, server }) => {
  server.run(`${SEASON}\nacertar festa Zefa --recebido 120 --forma pix\nlancar festa Som 50 --despesa`);
  const desk = await deskAt(visit, server, "/jogar");
  await expect(desk.locator("#contar")).toContainText("20 cartelas ainda estão com vendedores");
  await inspect(desk, "sales-unsettled");
  await send(desk, {}, "Contar como vendidas…", "R$ 200,00");
  await send(desk, {}, "Contar como vendidas");
  await send(desk, {}, "Iniciar Bingo");
  expect((await server.round()).classificacao).toHaveLength(40);
  await desk.setViewportSize(PHONE.viewport);
  for (const tab of ["contas", "vendas", "vendas?vendedor=1"]) {
    await desk.goto(`/organizador/festa/${tab}`);
    await inspect(desk, `sales-narrow-${tab.replace(/\W/g, "-")}`);
  }
});

test("a cashier sells, a checker passes a call, and a revoked link's page is cut", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run(SEASON);
  const desk = await deskAt(visit, server, "/ajudantes");
  const invite = async (name, role) => {
    await send(desk, { Nome: name, [role]: true }, "Criar o link");
    const url = await desk.locator("details[open] input[readonly]").inputValue();
    return visit(url, PHONE);
  };
  const [door, hall] = [await invite("Caio", "Caixa"), await invite("Lia", "Conferente")];
  await send(door, { Cartelas: barCode(41) }, "Ver o total", "Cobre R$ 10,00");
  await send(door, {}, "Voltar, sem mudar nada");
  await expect(door.getByLabel("Cartelas")).toBeFocused();
  await scan(door, 42);
  await send(door, {}, "Ver o total", "Cobre R$ 20,00");
  await inspect(door, "helper-total");
  await send(door, {}, "Pix", "entram R$ 20,00");
  await inspect(door, "helper-door", DARK_TOO);
  expect((await accounts(server)).caixas).toMatchObject([{ nome: "Caio", vendas: { pix: 2000 } }]);

  server.run("iniciar festa --globo\nsortear festa 7");
  await expect(hall.locator("#salao")).toContainText("7");
  await send(hall, { Número: 41 }, "Só conferir", "41");
  await inspect(hall, "helper-hall");
  await replied(hall, () => scan(hall, 42));
  await expect(hall.locator("#recado")).toContainText("Cartela 42");
  await send(door, { Cartelas: 43 }, "Ver o total", "a rodada 1 já começou");
  await send(hall, { Número: 41 }, "Gritou: passar à mesa");
  await expect(hall.locator("#salao")).toContainText("não valeu");

  await desk.reload();
  await inspect(desk, "sales-helpers");
  await send(await drawer(desk, "Caio"), {}, "Desativar o link…");
  await send(desk, {}, "Desativar", "foi desativado");
  await expect(door.locator("main")).toContainText("Este link não vale mais");
  await expect(door.getByRole("button")).toHaveCount(0);
  await expect(hall.getByLabel("Número")).toBeVisible();
});

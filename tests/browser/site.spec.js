// What only the static site has: a first visit, a browser's storage, and new versions.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DARK_TOO, button, expect, inspect, output, test } from "./fixtures.js";
import { beside, deskAt, download, drawer, fill, lastBall, press, send, tab } from "./night-helpers.js";
import { Commands } from "./server.js";
import { BUILT, addressOf, stopWorker } from "./site.js";
import { guess } from "./touros-player.js";

const READY = "criar festa --formato 75 --semente a --preco 5\ngerar festa 30\nvender festa 1-30\npremio adicionar festa Bolo";
const link = (page, name) => page.getByRole("link", { name, exact: true });
const balls = (desk, count) => expect(desk.locator(".calling h2")).toContainText(`${count} bola`);
const backup = (desk) => download(desk, link(desk, "Baixar backup"));

/** A browser that has never seen the site, and counts its taps. */
async function newcomer(page, server, path = "/") {
  server.goOnline();
  page.taps = 0;
  await page.exposeFunction("tapped", () => page.taps++);
  await page.addInitScript(() => addEventListener("pointerdown", () => window.tapped(), true));
  await page.goto(addressOf(server.url, path));
}

async function restore(desk, file) {
  await desk.goto("/organizador");
  await send(await drawer(desk, "Restaurar um backup"), { "Arquivo do backup": file }, "Restaurar");
}

test("a family has its first ball in three taps, and the host is sent nothing", async ({ page, server }) => {
  await newcomer(page, server);
  await inspect(page, "site-home", DARK_TOO);
  await link(page, "Jogar agora").click();
  await button(page, "Dar uma cartela por link").click({ timeout: 60_000 });
  await expect(page.locator(".card-link .qr")).toBeInViewport({ ratio: 1 });
  await press(page, "Começar");
  await expect(lastBall(page)).toHaveText(/\d/);
  await expect(button(page, "Sortear")).toBeInViewport({ ratio: 1 });
  expect(page.taps).toBe(3);
  expect(server.host.log.filter(({ method, path }) => method !== "GET" || path.startsWith("missing"))).toEqual([]);
  expect(server.host.log.filter(({ path }) => /^(arquivos|guia)\//.test(path))).toEqual([]);
});

test("a game is dated by the browser's own clock", async ({ visit }) => {
  // At any moment, one of the two is on another day than UTC.
  const timezoneId = new Date().getUTCHours() < 11 ? "Pacific/Pago_Pago" : "Pacific/Kiritimati";
  const page = await visit("/organizador/-/agora", { timezoneId });
  await expect(page.locator(".occasion")).toHaveText(new Date().toLocaleDateString("pt-BR", { timeZone: timezoneId }));
});

test("a teacher has 32 cards as a PDF in five taps", async ({ page, server }) => {
  await newcomer(page, server);
  await link(page, "Bingo de palavras").click();
  await button(page, "Estados e capitais").click({ timeout: 60_000 });
  await expect(page.getByLabel("A lista:")).toHaveValue(/Acre/);
  await page.getByLabel("Ou só quantos").click();
  await page.keyboard.type("32");
  await press(page, "Criar o bingo");
  const pdf = await download(page, link(page, "Baixar as cartelas"));
  expect(page.taps).toBe(5);
  expect(new Set(output("pdftotext", [pdf, "-"]).match(/Nº \d+/g)).size).toBe(32);
});

test("a first visit may be to any page, and a hard reload comes back to it", async ({ page, server }) => {
  await newcomer(page, server, "/touros/dia");
  await button(page, "Jogar com 4 dígitos").click({ timeout: 60_000 });
  await guess(page, "0123");
  const reached = server.host.log.length;
  await Promise.all([page.waitForEvent("load"), (await page.context().newCDPSession(page)).send("Page.reload", { ignoreCache: true })]);
  await expect(page.locator(".turns > li")).toHaveText([/^0123/]);
  expect(server.host.log.slice(reached).map(({ path }) => path)).toContain("index.html");
});

test("a browser with no worker says how to open another", async ({ page, server }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await newcomer(page, server, "/touros/dia");
  await expect(page.getByRole("alert")).toContainText("Abrir no navegador");
  await expect(page.getByLabel("Link")).toHaveValue(page.url());
  await inspect(page, "site-no-worker");
});

test("a download that fails is not blamed on the browser", async ({ page, server }) => {
  server.host.replaced = { "unpack.wasm": "a hotel's login page" };
  await newcomer(page, server, "/touros");
  await expect(page.getByRole("alert")).toContainText("Não consegui baixar");
  server.host.replaced = {};
  await link(page, "Tentar de novo").click();
  await expect(button(page, "Começar")).toBeVisible({ timeout: 60_000 });
});

test("what needs a server is out of sight", async ({ visit, server }) => {
  server.run(READY);
  const desk = await deskAt(visit, server, "");
  await expect(desk.locator("#guarda")).toContainText(/neste navegador[^]*programa para notebook/);
  for (const name of ["Início", "Participantes", "Cartelas", "Vendas", "Prêmios", "Jogar", "Relatório", "Ajustes"]) {
    await tab(desk, name);
    await desk.evaluate(() => document.querySelector("#guarda")?.remove());
    await expect(desk.locator("main"), name).not.toContainText(/ajudante|Wi-Fi|pendrive|pelo celular|faixa/i);
    await inspect(desk, `site-${name}`);
  }
});

test("the automatic draw reaches a second window, and stops with the worker", async ({ visit, server }) => {
  server.run(`${READY}\niniciar festa`);
  const desk = await deskAt(visit, server, "/jogar");
  const [screen] = await Promise.all([desk.waitForEvent("popup"), link(desk, "Abrir o telão").click()]);
  const other = await beside(desk);
  await send(desk, { "a cada": "3" }, "Sortear sozinho");
  await expect(screen.locator(".marquee")).toContainText("2 bolas");
  await server.kill();
  await expect(button(desk, "Pausar")).toBeDisabled();
  await balls(other, 2);
  await press(other, "Sortear");
  await expect(screen.locator(".marquee")).toContainText("3 bolas");
  await balls(desk, 3);
  await expect(desk.locator(".offline")).toHaveCount(0);
});

test("full storage is named, changes nothing, and still gives a backup", async ({ visit, server }) => {
  server.run(`${READY}\niniciar festa\nsortear festa`);
  const desk = await deskAt(visit, server, "/jogar");
  const [devTools, origin] = [await desk.context().newCDPSession(desk), new URL(server.url).origin];
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  try {
    // Chromium trusts the last quota that it saw for 30 seconds.
    await desk.waitForTimeout(31_000);
    await press(desk, "Sortear");
    await expect(desk.locator("main")).toContainText("deste navegador não pôde ser usado: está cheio, e nada foi mudado");
    await balls(desk, 1);
    expect(readFileSync(await backup(desk), "latin1")).toMatch(/^SQLite/);
    await desk.goto("/touros");
    await press(desk, "Começar");
    await expect(desk.locator(".problem")).toContainText("está cheio");
  } finally {
    await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  }
  await desk.goto("/organizador/festa/jogar");
  await balls(desk, 1);
  await press(desk, "Sortear");
  await balls(desk, 2);
});

test("a new version waits for the round's tabs to close, and finds the round", async ({ page, server }) => {
  await newcomer(page, server, "/organizador");
  await button(page, "Abrir a demonstração").click({ timeout: 60_000 });
  await press(page, "Sortear");
  const [address, context] = [page.url(), page.context()];
  const css = `${readFileSync(join(BUILT, "estatico/organiser.css"))}:root { --versao: nova }`;
  const digest = (bytes) => output("sha256sum", [], bytes).slice(0, 64);
  const worker = readFileSync(join(BUILT, "worker.js"), "utf8").replace(/(?<=organiser\.css": ")\w+/, digest(css));
  server.host.replaced = { "estatico/organiser.css": css, "worker.js": worker };
  const isNew = (own) => own.evaluate(() => getComputedStyle(document.body).getPropertyValue("--versao") !== "");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  server.host.isOnline = false;
  await stopWorker(page);
  await page.reload();
  await press(page, "Sortear");
  expect(await isNew(page)).toBe(false);

  await page.close();
  await expect(async () => {
    const later = await context.newPage();
    await later.goto(address);
    await balls(later, 2);
    expect(await isNew(later).finally(() => later.close())).toBe(true);
  }).toPass();
});

test("a seeded night goes from the laptop to the site and back, and ends as on the laptop alone", async ({ visit, server }) => {
  const [alone, laptop, file] = [new Commands(), new Commands(), join(server.folder, "festa.sqlite")];
  alone.run(`${READY}\npremio adicionar festa Moto --rodada 2\niniciar festa\nsortear festa\nbackup festa --saida ${file}`);
  const desk = await visit(server.entrance);
  await restore(desk, file);
  await desk.goto("/organizador/festa/jogar");
  await expect(desk.locator("#backup")).toContainText("Sem backup");
  await press(desk, "Sortear");
  laptop.run(`restaurar ${await backup(desk)}\nsortear festa\nbackup festa --saida ${file}2`);
  await expect(desk.locator("#backup")).toContainText(/Último backup: \d+ s atrás/);
  await restore(desk, `${file}2`);
  await send(desk, {}, /^Substituir/, "continua na lista, como substituido");
  await desk.goto("/organizador/festa/jogar");
  await balls(desk, 3);
  const rush = async () => {
    await send(await drawer(desk, "Estamos sem tempo"), {}, "Sortear até o fim…");
    await press(desk, "Sortear até o fim");
  };
  await rush();
  await press(desk, "Iniciar a rodada 2…");
  await press(desk, "Lacrar e iniciar");
  await rush();
  await tab(desk, "Relatório");
  await send(desk, {}, /para a ata/);
  await send(desk, {}, "Lacrar a rodada");

  const record = join(server.folder, "ata.json");
  alone.run(`sortear festa --ate-o-fim\niniciar festa\nsortear festa --ate-o-fim\nata festa --saida ${record}`);
  await drawer(desk, "Outros formatos");
  const onTheSite = async (name) => JSON.parse(readFileSync(await download(desk, link(desk, name))));
  expect(await onTheSite("Relatório em JSON")).toEqual(JSON.parse(alone.run("relatorio festa --json")));
  expect(await onTheSite("Baixar a ata")).toEqual(JSON.parse(readFileSync(record)));
  await desk.goto("/organizador");
  await send(await drawer(desk, "Verificar uma ata"), { "Arquivo da ata": record }, "Verificar", "A ata confere");
  await Promise.all([alone.remove(), laptop.remove()]);
});

test("a rare font comes when it is needed, and is then kept", async ({ page, server }) => {
  await newcomer(page, server);
  await page.locator("#pronto").waitFor({ timeout: 60_000 });
  await link(page, "Organizar um bingo").click();
  const create = (title) => send(page, { "Nome do bingo": title }, "Criar o bingo");
  server.host.isOnline = false;
  await create("Festa 🌽");
  await expect(page.locator("main")).toContainText("não há como imprimir “🌽”");
  await expect(page.locator(".toast[role=alert]")).toContainText("Conecte-se à internet");
  for (const [title, isOnline] of [["Festa 🌽", true], ["Outra 🎈", false]]) {
    server.host.isOnline = isOnline;
    await page.goto(addressOf(server.url, "/organizador"));
    await create(title);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await stopWorker(page);
  }
  expect(server.host.log.filter(({ path }) => path.endsWith("emoji.ttf"))).toHaveLength(1);
});

test("the automatic draw goes on while a font is fetched", async ({ page, server }) => {
  await newcomer(page, server, "/organizador");
  await button(page, "Abrir a demonstração").click({ timeout: 60_000 });
  await send(page, { "a cada": "3" }, "Sortear sozinho");
  const other = await beside(page, addressOf(server.url, "/organizador"));
  await send(other, { "Nome do bingo": "Festa ⚽" }, "Criar o bingo");
  await expect(other.getByRole("heading", { level: 1 })).toHaveText("Festa ⚽");
  const drawn = await page.locator("#quadro .out").count();
  await expect.poll(() => page.locator("#quadro .out").count()).toBeGreaterThan(drawn + 1);
});

test("past the site's limits, a refusal names them", async ({ visit, server }) => {
  server.run("criar festa --formato 75");
  const [desk, file] = [await deskAt(visit, server, "/cartelas"), join(server.folder, "grande.csv")];
  await send(await drawer(desk, "Gerar para"), { Quantas: 30_001 }, "Gerar");
  await expect(desk.locator("#gerar .problem")).toContainText("até 30.000 grades");
  writeFileSync(file, Buffer.alloc(21e6, "1;"));
  await fill(await drawer(desk, "Importar"), { Planilha: file });
  await press(desk, "Ver como ficou");
  await expect(desk.locator("#importar .problem")).toContainText("limite de 20 MB");

  const [laptop, large] = [new Commands(), join(server.folder, "grande.sqlite")];
  laptop.run(`criar grande\ngerar grande 30001\nbackup grande --saida ${large}`);
  await restore(desk, large);
  await expect(desk.locator("#restaurar .problem")).toContainText("cabem 30.000 grades");
  await laptop.remove();
});

test("damaged data is said to be so, after a restart too, and what is whole is recovered", async ({ visit, server }) => {
  server.run(`${READY}\ncriar outra\nlancar festa Rifa 50`);
  const desk = await deskAt(visit, server, "");
  await server.sql("UPDATE entry SET amount = 1");
  await desk.goto("/organizador/festa/contas");
  await expect(desk.locator("#motivo")).toContainText("danificado");
  await server.kill();
  await desk.goto("/organizador");
  await send(desk, {}, "Recuperar", "O evento outra estava inteiro");
  await server.kill();
  await desk.goto("/organizador");
  await expect(desk.locator("a.event")).toHaveText([/outra/]);
});

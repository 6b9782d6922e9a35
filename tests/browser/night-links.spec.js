// A card in a link: handed out by either host, and opened on the static site.

import { join } from "node:path";
import { DARK_TOO, button, expect, inspect, output, test } from "./fixtures.js";
import { PHONE, deskAt, download, fill, marked, press, send } from "./night-helpers.js";
import { StaticHost } from "./site.js";

const cells = (page) => page.locator(".face button").allTextContents();
const linkOn = (page) => page.locator("#link-da-cartela").inputValue();

/** A phone that has never seen the site, in a browser with no worker and no WebAssembly. */
async function guest(browser, server, link) {
  expect(link.split("#")[0]).toBe(`${server.published}cartela.html`);
  const host = await new StaticHost({ gzips: true }).open();
  const page = await (await browser.newContext({ ...PHONE, serviceWorkers: "block" })).newPage();
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(link.replace(server.published, host.url), { waitUntil: "networkidle" });
  return { page, host, close: () => page.context().close().then(() => host.close()) };
}

test("a family's card opens from its link, keeps its marks, and is checked by its number", async ({ visit, server, browser }) => {
  const caller = await visit(server.entrance, PHONE);
  await press(caller, "Jogar agora");
  const place = await button(caller, "Dar uma cartela por link").boundingBox();
  await press(caller, "Dar uma cartela por link");
  const first = await linkOn(caller);
  expect(await button(caller, "Dar uma cartela por link").boundingBox()).toEqual(place);
  await press(caller, "Dar uma cartela por link");
  await expect(caller.locator(".card-link")).toContainText("Cartela 2");
  await inspect(caller, "host-link");
  const { page, host, close } = await guest(browser, server, first);
  expect(host.log.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(25_000);
  await expect(page.locator(".serial")).toHaveText(/^Cartela 1 \d\d\/\d\d\/\d{4}/);

  const numbers = await cells(page);
  const listed = (await server.run("cartela listar agora")).split("\n").find((row) => /^ *1 /.test(row));
  expect(listed.match(/\d+/g).slice(1).sort()).toEqual(numbers.toSorted());
  for (const number of [numbers[0], numbers[7], numbers[7], numbers[23]]) await button(page, number).tap();
  await page.reload();
  await expect(marked(page)).toHaveText([numbers[0], numbers[23]]);
  await inspect(page, "card-link", DARK_TOO);
  await page.getByText("Limpar as marcas").click();
  await button(page, "Limpar todas").click();
  await expect(marked(page)).toHaveCount(0);
  await page.goto(page.url().slice(0, -9));
  await expect(page.getByText("link está cortado")).toBeVisible();
  await close();

  await fill(caller, { "De papel": 2 });
  const paper = output("pdftotext", [await download(caller, button(caller, "Imprimir cartelas")), "-"]);
  expect(new Set(paper.match(/Nº \d+/g))).toEqual(new Set(["Nº 0003", "Nº 0004"]));
  await press(caller, "Começar");
  await send(caller, { Gritou: 1 }, "Conferir", "Não bateu");
  expect(await caller.locator("#recado .face td:not(.free)").allTextContents()).toEqual(numbers);
});

test("a link that is given during a game says that it plays from the next", async ({ visit, server }) => {
  const caller = await visit(server.entrance, PHONE);
  for (const name of ["Jogar agora", "Dar uma cartela por link", "Começar"]) await press(caller, name);
  await caller.getByText("Mais", { exact: true }).click();
  await press(caller, "Dar uma cartela por link");
  await expect(caller.locator(".card-link")).toContainText("Cartela 2");
  await expect(caller.locator("#recado")).toContainText("vale a partir da próxima");
});

test("a sheet's QR code is its link, with every grid and no name or code", async ({ visit, server, browser }) => {
  server.run(`criar festa --formato 90\nserie alterar festa Principal --grades 3\ngerar festa 1\nvender festa 1 --para Zuleica
    premio adicionar festa Bolo\npremio adicionar festa Moto --rodada 2`);
  const desk = await deskAt(visit, server, "/cartelas?busca=1");
  const link = await linkOn(desk);
  for (const style of ["simples", "cartaz"]) {
    await server.run(`folha festa --modelo ${style}`);
    await desk.goto("/organizador/festa/folha");
    await fill(desk, { "Com um código QR": true });
    const [pdf, picture] = [await download(desk, button(desk, "Baixar o PDF")), join(server.folder, style)];
    output("pdftoppm", ["-r", 200, "-gray", "-singlefile", pdf, picture]);
    expect(output("zbarimg", ["-q", "--raw", "-Sdisable", "-Sqrcode.enable", `${picture}.pgm`]).trim()).toBe(link);
    const carried = Buffer.from(link.split("#")[1], "base64url").toString("latin1");
    for (const secret of ["Zuleica", output("pdftotext", [pdf, "-"]).match(/código (\w+)/)[1]]) expect(carried).not.toContain(secret);
  }
  const { page, close } = await guest(browser, server, link);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Rodada 1", "Rodada 2", "3ª grade"]);
  expect(await cells(page)).toHaveLength(45);
  await inspect(page, "card-link-90");
  await close();
});

test("a link that was printed opens as it did", async ({ server, browser }) => {
  const printed = "AQpTw6NvIEpvw6NvBkVOU0FJT6wCAQACAgIGQcOnw6NvAQIArwIA";
  const { page, close } = await guest(browser, server, `${server.published}cartela.html#${printed}.`);
  await expect(page.locator("h1, .serial")).toHaveText(["São João", "Cartela 300 ENSAIO"]);
  expect(await page.locator(".face td").allTextContents()).toEqual(["Ação", "★", "", "300"]);
  await close();
});

test("a lesson's paper leaves out the cards that went in links", async ({ visit, server }) => {
  const desk = await visit(server.entrance);
  await desk.goto("/organizador/-/palavras");
  await send(desk, {}, "Estados e capitais");
  await send(desk, {}, "Criar o bingo");
  await desk.getByRole("link", { name: "Jogar na tela" }).click();
  await press(desk, "Dar uma cartela por link");
  await desk.goto("/organizador/estados-e-capitais");
  await desk.getByLabel("De papel").fill("2");
  for (const control of [button(desk, "Imprimir cartelas"), desk.getByRole("link", { name: "Baixar as cartelas" })]) {
    const paper = output("pdftotext", [await download(desk, control), "-"]);
    expect(new Set(paper.match(/Nº \d+/g))).toEqual(new Set(["Nº 0002", "Nº 0003"]));
    await desk.reload();
  }
});

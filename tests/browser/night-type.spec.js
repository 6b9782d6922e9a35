// On the narrowest phone, every amount and word is whole, and large enough to read.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PROGRAM_ONLY, button, expect, test } from "./fixtures.js";
import { PHONE, deskAt, phoneWith } from "./night-helpers.js";

const PRIZES = ["Liquidificador e Pix de R$ 500,00", "Vale-compras de R$ 1.000.000,00 no Otorrinolaringologista da Praça"];
const WORDS = ["Paralelepípedo", "Liquidificador", "R$ 500,00", "1.000.000.000", "INCONSTITUCIONALISSIMAMENTE", "MAMÃO", "Pix de R$ 1.000,00", "1 000 000 000", "123456789012345", "Wwwwwwwwwwww", "3,14159265358979", "R$ 1.000.000,00", "Pé de moleque", "299.792.458 m/s", "07/09/1822"];

/** Each amount on two lines, word broken with no hyphen, text cut off by its box, type under 8 px, and uneven column. */
function flaws() {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const found = new Set();
  for (let text; (text = walker.nextNode()); ) {
    const parent = text.parentElement;
    if (!parent.checkVisibility({ visibilityProperty: true }) || parent.closest(".unseen, .paper, textarea, option")) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1);
    for (const { 0: piece, index } of text.data.matchAll(/(R\$\s)?[\p{L}\d.,]+((?<=\d)\s000)*/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + piece.length);
      // After a soft hyphen, the first box is that hyphen's.
      const boxes = [...range.getClientRects()].slice(text.data[index - 1] === "\u00ad" ? -1 : 0);
      if (boxes.length === 0) continue;
      if (size < 7.99) found.add(`${size.toFixed(1)} px: ${text.data}`);
      if (boxes.some((box) => box.top > boxes[0].top + 2)) found.add(`broken: ${piece}`);
      const [{ left, right, top, height }] = boxes;
      if (right > document.documentElement.clientWidth + 1 && !parent.closest(".scrolls, .wide:not(table)")) found.add(`off the screen: ${piece}`);
      for (let frame = parent; !frame.matches("body, .scrolls, .wide:not(table)"); frame = frame.parentElement) {
        const box = frame.getBoundingClientRect();
        const isBox = getComputedStyle(frame).overflow === "hidden" || frame.matches("td, .card");
        if (isBox && (left < box.left - 2 || right > box.right + 2 || top + height * 0.75 > box.bottom)) found.add(`cut off: ${piece}`);
      }
    }
  }
  for (const face of document.querySelectorAll(".face")) {
    const widths = [...face.querySelectorAll("td")].map((cell) => cell.getBoundingClientRect().width);
    if (Math.max(...widths) - Math.min(...widths) > 1) found.add(`uneven columns: ${widths}`);
  }
  return [...found];
}

async function readsWhole(page, name, text) {
  await expect(page.locator("main")).toContainText(text);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(() => document.fonts.ready);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/type-${name}.png`, fullPage: true });
  await expect.configure({ soft: true }).poll(() => page.evaluate(flaws), { message: name, timeout: 2000 }).toEqual([]);
}

const hall = async (visit) => ({ screen: await visit("/bingo/festa/telao", PHONE), strip: await visit("/bingo/festa/faixa", PHONE) });

test("a prize's name and its amount", PROGRAM_ONLY, async ({ visit, server }) => {
  server.bingo(
    ["criar", "festa", "--formato", 75, "--semente", "a", "--titulo", "Grande bingo da paróquia: R$ 10.000,00"],
    ...PRIZES.map((prize, index) => ["premio", "adicionar", "festa", prize, "--padrao", ["quina", "linha"][index]]),
    ["rodada", "alterar", "festa", 1, "--acumulado", "Um Pix no valor de R$ 2.500,00", "--ate-bola", 40],
    ["vendedor", "adicionar", "festa", "Maximiliano Albuquerque"],
  );
  server.run("serie alterar festa Principal --preco 1250\ngerar festa 9\nvender festa 1-3\nentregar festa 4-9 --vendedor #1\niniciar festa --globo");
  const desk = await deskAt(visit, server, "/jogar", PHONE);
  const pages = { desk, host: await deskAt(visit, server, "/tela", PHONE), phone: await phoneWith(visit, server, 1), ...(await hall(visit)) };
  const row = (await pages.phone.locator(".face button").allTextContents()).slice(0, 5);
  server.run(`sortear festa ${row.join(" ")}`);
  for (const [name, page] of Object.entries(pages)) await readsWhole(page, `first-${name}`, PRIZES[0]);
  server.run("gritar festa 1\nconfirmar festa");
  for (const [name, page] of Object.entries(pages)) await readsWhole(page, `won-${name}`, PRIZES[name === "strip" ? 0 : 1]);
  for (const path of ["", "/premios", "/vendas", "/contas", "/relatorio"]) {
    expect((await desk.goto(`/organizador/festa${path}`)).status(), path).toBe(200);
    await readsWhole(desk, `console-${path.slice(1)}`, "R$ 10.000,00");
  }
});

for (const [rows, columns] of [[3, 5], [3, 3]]) {
  test(`long words and numbers in a card of ${columns} columns`, PROGRAM_ONLY, async ({ visit, server }) => {
    const [list, record] = [join(server.folder, "lista.txt"), join(server.folder, "ata.html")];
    const items = [...WORDS, "Bolo", "Milho"];
    writeFileSync(list, items.map((word, index) => `Pergunta ${"ABCDEFGHIJKLMNOPQ"[index]}? = ${word}`).join("\n"));
    const card = Array.from({ length: rows * columns }, (_, index) => index + 1).join(" ");
    server.bingo(["criar", "festa", "--palavras", list, "--grade", `${rows}x${columns}`], ["premio", "adicionar", "festa", PRIZES[0]]);
    server.run(`participante adicionar festa Ana\ncartela adicionar festa Ana ${card}\niniciar festa --globo\nsortear festa 5\nrevelar festa`);
    const desk = await deskAt(visit, server, "/cartelas?busca=1", PHONE);
    const pages = { desk, phone: await phoneWith(visit, server, 1), ...(await hall(visit)) };
    for (const [name, page] of Object.entries(pages)) await readsWhole(page, `words-${columns}-${name}`, WORDS[4]);
    server.run(`sortear festa ${card.replace(" 5 ", " ")}\nrevelar festa --todas`);
    server.run(`gritar festa 1\nconfirmar festa\nata festa --saida ${record}`);
    await expect(pages.screen.locator(".face mark:visible")).toHaveCount(rows * columns);
    await readsWhole(pages.screen, `words-${columns}-winner`, WORDS[0]);
    const proof = await visit(pathToFileURL(record).href, PHONE);
    await proof.getByLabel("O número da sua cartela").fill("1");
    await button(proof, "Conferir").click();
    await readsWhole(proof, `words-${columns}-proof`, WORDS[0]);
  });
}

test("a number keeps its groups together, and a list of numbers may wrap", PROGRAM_ONLY, async ({ visit, server }) => {
  const [file, list] = [join(server.folder, "ata.html"), "Rifas 101 102 103 104 105 106 107 108"];
  server.bingo(["criar", "festa", "--titulo", "Festa dos 1 000 000 de amigos"], ["premio", "adicionar", "festa", list]);
  server.run(`gerar festa 1\nvender festa 1\niniciar festa\nsortear festa --ate-o-fim\nata festa --saida ${file}`);
  const desk = await deskAt(visit, server, "/premios", PHONE);
  expect(await desk.locator("main").textContent()).toContain(list);
  const proofs = await Promise.all([false, true].map((javaScriptEnabled) => visit(pathToFileURL(file).href, { ...PHONE, javaScriptEnabled })));
  await expect(proofs[1].locator("#veredito")).toContainText("conferem");
  for (const page of [desk, ...proofs]) expect(await page.locator("main").textContent()).toContain("dos 1\u00a0000\u00a0000 de");
});

test("a name goes back to the server, and out to scripts, with its own spaces", async ({ visit, server }) => {
  server.bingo(["criar", "festa"], ["premio", "adicionar", "festa", PRIZES[1]]);
  server.run("gerar festa 1\nvender festa 1\niniciar festa");
  const desk = await deskAt(visit, server, "/premios");
  expect(await desk.locator("main").textContent()).toContain("R$\u00a01.000.000,00");
  expect(await desk.locator("input").evaluateAll((inputs) => inputs.map((input) => input.value))).toContain(PRIZES[1]);
  for (const command of ["premio listar festa", "relatorio festa --json"]) expect(await server.run(command)).toContain("R$ 1.000.000,00");
});

// The record as a page: opened from a file by a buyer, whole and edited.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DARK_TOO, button, expect, inspect, test } from "./fixtures.js";
import { PHONE, deskAt, send } from "./night-helpers.js";

/** A drawn round with a tie and a jackpot, and then a globe's with mishaps. */
function published(server) {
  server.run(`criar festa --intervalo 1-12 --grade 2x2 --semente a
    participante adicionar festa Ana
    ${["1 2 3 4", "1 2 3 4", "5 6 7 8", "9 10 11 12"].map((card) => `cartela adicionar festa Ana ${card}`).join("\n")}
    gerar festa 1
    premio adicionar festa Bolo --padrao acertos:1 --ganhadores 3
    premio adicionar festa Rádio
    premio adicionar festa Moto
    rodada alterar festa 1 --acumulado Pix --ate-bola 4
    premio adicionar festa Frango --rodada 2
    iniciar festa --palavra milho\nsortear festa --ate-o-fim
    iniciar festa --globo\nsortear festa 5 6 1 9\ndesfazer festa\ngritar festa 3\ncorrigir festa 1 7\nsortear festa 8
    premio adicionar festa Brinde --padrao linha\ngritar festa 3\nconfirmar festa\nencerrar festa
    ata festa --saida ${join(server.folder, "ata.html")}`);
  return readFileSync(join(server.folder, "ata.html"), "utf8");
}

const verdict = (page) => page.locator("#veredito");

async function search(page, serial) {
  await page.getByLabel("O número da sua cartela").fill(serial);
  await button(page, "Conferir").click();
}

test("a buyer finds their card, its marks and the winners, offline", async ({ visit, server }) => {
  published(server);
  const page = await visit(pathToFileURL(join(server.folder, "ata.html")).href, { ...PHONE, offline: true });
  await expect(verdict(page)).toContainText("As contas desta ata conferem");
  await search(page, "Nº 0003");
  const second = page.locator("section", { hasText: "Rodada 2" });
  await expect(second.locator("td.out")).toHaveText(["5 1ª", "6 2ª", "7 3ª", "8 4ª"]);
  await expect(second).toContainText(/Frango: GANHOU, na 4ª bola.*Acumulado: GANHOU/);
  await expect(page.locator("main")).toContainText("Confere: As pedras dos empates");
  await second.getByText("O que foi conferido").click();
  await inspect(page, "proof", DARK_TOO);
  await search(page, "1");
  await expect(second).toContainText("Frango: faltaram 4 números.");
  await search(page, "5");
  await expect(second).toContainText("A cartela 5 não estava em jogo");
});

test("an edit fails in the browser and in the program, even with a new digest", async ({ visit, server }) => {
  const [frame, , text] = published(server).split(/(?<=id="ata" data-resumo=")(\w+)">/);
  const file = join(server.folder, "editada.html");
  const page = await visit("about:blank");
  const winnerOf = (round, prize) => [round.premios[prize].vencedores, ...round.registro.flatMap((entry) => entry.fatos ?? []).filter((fact) => fact.premiacao?.premio === prize + 1).map((fact) => fact.premiacao.vencedores)].map((winners) => winners[0]);
  const edits = {
    "as it was": () => {},
    title: (record) => (record.titulo = "Outra"),
    rehearsal: (record) => (record.ensaio = false),
    numbers: (record) => (record.numeros_das_rodadas = [2, 1]),
    card: ({ rodadas: [round] }) => round.cartelas[3][1].reverse(),
    word: ({ rodadas: [round] }) => (round.inicio.palavra = "paçoca"),
    balls: ({ rodadas: [, round] }) => round.bolas.reverse(),
    jackpot: ({ rodadas: [round] }) => round.vencedores_do_acumulado.push(1),
    stone: ({ rodadas: [round] }) => round.registro.flatMap((entry) => entry.fatos ?? []).find((fact) => fact.pedra).pedra[2]++,
    "a winner, in the log too": ({ rodadas: [, round] }) => winnerOf(round, 0).forEach((winner) => (winner.cartela = 4)),
    "an award's ball": ({ rodadas: [round] }) => round.registro.flatMap((entry) => entry.fatos ?? []).findLast((fact) => fact.premiacao).premiacao.vez.bolas--,
    "an award, erased": ({ rodadas: [round] }) => {
      for (const entry of round.registro) entry.fatos &&= entry.fatos.filter((fact) => fact.premiacao?.premio !== 3);
      round.premios[2].vencedores = [];
    },
    "two winners, swapped": ({ rodadas: [round] }) => {
      const [first, second] = [winnerOf(round, 1), winnerOf(round, 2)];
      const was = [{ ...first[0] }, { ...second[0] }];
      first.forEach((winner) => Object.assign(winner, was[1]));
      second.forEach((winner) => Object.assign(winner, was[0]));
    },
  };
  for (const [name, edit] of Object.entries(edits)) {
    const record = JSON.parse(text.replace("</script>", ""));
    edit(record);
    const json = JSON.stringify(record);
    writeFileSync(file, `${frame}${createHash("sha256").update(json).digest("hex")}">${json}</script>`);
    await page.goto(pathToFileURL(file).href);
    const isWhole = name === "as it was";
    await expect(verdict(page), name).toContainText(isWhole ? "conferem" : "NÃO confere");
    if (isWhole) server.run(`verificar ${file}`);
    else expect(() => server.run(`verificar ${file}`), name).toThrow("NÃO confere");
  }
});

test("a reader that runs no script shows the outcome, and says that it checked nothing", async ({ visit, server }) => {
  const [file, title] = [join(server.folder, "ata.html"), "<i>Festa</i> & São João"];
  published(server);
  server.bingo(["alterar", "festa", "--titulo", title], ["ata", "festa", "--saida", file]);
  const page = await visit(pathToFileURL(file).href, { ...PHONE, javaScriptEnabled: false });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await expect(page.getByText("Nada foi conferido aqui")).toBeVisible();
  const second = page.locator("section", { hasText: "Rodada 2" });
  for (const text of ["Frango: cartela 3, na 4ª bola", `Hash inicial ${server.round().hash_inicial.slice(0, 4)}`]) {
    await expect(second.getByText(text)).toBeVisible();
  }
  await expect(second.locator("ol li")).toHaveText(["5", "6", "7", "8"]);
  await expect(page.getByRole("textbox")).toHaveCount(0);

  // axe is a script itself, so it gets the page with ours taken out.
  writeFileSync(file, readFileSync(file, "utf8").replace(/<script type="module">.*?<\/script>/s, ""));
  await inspect(await visit(pathToFileURL(file).href, PHONE), "proof-plain");
});

test("items with commas stay apart, each under its place in the draw", async ({ visit, server }) => {
  const [list, file] = [join(server.folder, "lista.txt"), join(server.folder, "ata.html")];
  const items = ["1, 4", "(2, 3)", "0,5", "1 000 000", ...Array.from({ length: 56 }, (_, index) => `${index + 1},5`)];
  writeFileSync(list, items.map((item, index) => `Conta ${index + 1}? = ${item}`).join("\n"));
  server.run(`criar festa --palavras ${list} --grade 2x2\nparticipante adicionar festa Ana\ncartela adicionar festa Ana 57 58 59 60
    premio adicionar festa Bolo\niniciar festa --globo
    sortear festa ${items.map((_, index) => index + 1).join(" ")}\nrevelar festa --todas
    gritar festa 1\nconfirmar festa\nata festa --saida ${file}`);
  for (const javaScriptEnabled of [false, true]) {
    const page = await visit(pathToFileURL(file).href, { ...PHONE, javaScriptEnabled });
    if (javaScriptEnabled) await page.getByText("As 60 bolas").click();
    const balls = page.locator("ol li");
    await expect(balls).toHaveText(items);
    expect(await balls.nth(51).evaluate((ball) => getComputedStyle(ball, "::before").content)).toBe('counter(ball) "ª"');
    expect((await page.locator("ol").boundingBox()).height).toBeLessThan(568);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/proof-items-${javaScriptEnabled}.png`, fullPage: true });
  }
});

test("the script leaves none of the plain HTML beside its verdict", async ({ visit, server }) => {
  const file = join(server.folder, "editada.html");
  const forged = published(server).replace("<b>Frango</b>: cartela 3", "<b>Frango</b>: cartela 77");
  expect(forged).toContain("cartela 77");
  writeFileSync(file, forged);
  const page = await visit(pathToFileURL(file).href);
  await expect(verdict(page)).toContainText("conferem");
  await expect(page.locator("main")).not.toContainText(/cartela 77|Nada foi conferido/);
});

test("a print shop's cards get the balls, and no search", async ({ visit, server }) => {
  const file = join(server.folder, "ata.html");
  server.run(`criar festa --formato 75 --sem-cartelas\npremio adicionar festa Bolo
    iniciar festa --globo\nsortear festa 1 16 31\nencerrar festa\nata festa --saida ${file}`);
  const page = await visit(pathToFileURL(file).href, PHONE);
  await expect(verdict(page)).toContainText("conferem");
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expect(page.getByText("marque a sua com a lista de bolas")).toBeVisible();
  await expect(page.locator("ol li:visible")).toHaveText(["1", "16", "31"]);
});

test("a browser that has no hashes to give says so", async ({ visit, server }) => {
  const body = published(server);
  const page = await visit("/ata.html", { prepare: (page) => page.route("**/ata.html", (route) => route.fulfill({ contentType: "text/html", body })) });
  await expect(verdict(page)).toContainText("Conferida só em parte. Este navegador não deixa");
  await search(page, "3");
  await expect(page.locator("main")).toContainText("GANHOU");
});

test("a serial of one series is not the same serial of another", async ({ visit, server }) => {
  const file = join(server.folder, "ata.html");
  server.run(`criar festa --intervalo 1-12 --numeros 2
    serie adicionar festa Azul --grades 2
    gerar festa 1\nvender festa 1\ngerar festa 1 --serie Azul\nvender festa 1 --serie Azul
    premio adicionar festa Moto --serie Azul\npremio adicionar festa Bolo --rodada 2
    iniciar festa\niniciar festa --recomecar\nsortear festa --ate-o-fim\niniciar festa\nencerrar festa\nata festa --saida ${file}`);
  const page = await visit(pathToFileURL(file).href, PHONE);
  const [main, series] = [page.locator("main"), page.getByLabel("A série da sua cartela")];
  await expect(verdict(page)).toContainText("As contas desta ata conferem");
  await search(page, "1");
  await expect(main).not.toContainText("GANHOU");
  await expect(page.locator("#achado")).toContainText("Escolha a série");
  for (const [name, found] of [["Principal", "A cartela 1 da série Principal jogou 1 rodada"], ["Outra série", "A cartela 1 não consta"]]) {
    await series.selectOption(name);
    await search(page, "1");
    await expect(page.locator("#achado")).toContainText(found);
    await expect(main).not.toContainText("GANHOU");
  }
  await series.selectOption("Azul");
  await search(page, "1");
  await expect(main).toContainText(/Moto: GANHOU.*Palavra do programa.*A rodada recomeçou 1 vez/);
  await expect(main).not.toContainText("Sem palavra");
  await inspect(page, "proof-series");
});

test("a word that was typed and not sent is not lost to the first ball", async ({ visit, server }) => {
  server.run("criar festa\ngerar festa 1\nvender festa 1\npremio adicionar festa Bolo\niniciar festa");
  const desk = await deskAt(visit, server, "/jogar");
  await inspect(desk, "console-word");
  await send(desk, { "Uma palavra": "milho" }, "Sortear", "“milho” entrou no sorteio");
  await expect(desk.getByLabel("Uma palavra")).toBeHidden();
  expect(server.run("sortear festa")).toContain("1ª bola");
});

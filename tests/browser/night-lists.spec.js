// Lists in the console: the same results as by command, and a reading that can be changed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, button, expect, inspect, test } from "./fixtures.js";
import { PHONE, deskAt, drawer, organiserAt, picture, send } from "./night-helpers.js";

const sample = (name) => join(ROOT, "tests/fixtures/lists", name);
const RESULTS = JSON.parse(readFileSync(sample("results.json"), "utf8"));
/** One of each way in which a list is settled. The command's tests read them all. */
const WORDS = ["anki-export.txt", "cell-formats.xlsx", "title-above-header.csv", "numbers-in-commas.csv", "quizlet-second-line.txt"];
const NAMES = ["names-again.txt", "ticket-id-as-phone.csv"];
const AGAIN = /^Ver de novo/;
/** Where the right answer is not the proposed one. */
const CHANGES = {
  "numbers-in-commas.csv": { "Coluna 1": "-", "Coluna 2": "pergunta", "Coluna 3": "resposta" },
  "ticket-id-as-phone.csv": { "Coluna 3": "nome" },
};

/** Answers the list's question, which only a doubt or a line that is left out may bring. */
async function settle(desk, file, { cause, items }) {
  const question = desk.locator(".question");
  if (!cause && file !== "title-above-header.csv") return expect(question, file).toHaveCount(0);
  await expect(question).toContainText(cause ?? "Bichos do sítio");
  if (CHANGES[file]) await send(desk, CHANGES[file], AGAIN);
  await expect(desk.locator("#como-fica tbody tr")).toHaveCount(items.length);
  await send(desk, {}, /^Está certo/);
}

test("a list of words gives its result", async ({ visit, server }) => {
  const desk = await organiserAt(visit, "about:blank");
  for (const [index, file] of WORDS.entries()) {
    const result = RESULTS.words[file];
    await desk.goto("/organizador/-/palavras");
    await desk.getByLabel("Ou uma planilha").setInputFiles(sample(file));
    await send(await drawer(desk, "Guardar a lista"), { "Nome da lista": `l${index}` }, "Guardar a lista");
    await settle(desk, file, result);
    expect((await server.run(`lista mostrar l${index}`)).trim().replaceAll("\t", " = ").split("\n"), file).toEqual(result.items);
  }
});

test("a list of names gives its result", async ({ visit, server }) => {
  const desk = await organiserAt(visit, "about:blank");
  for (const [index, file] of NAMES.entries()) {
    const result = RESULTS.names[file];
    await server.run(`criar f${index}`);
    await desk.goto(`/organizador/f${index}/cartelas`);
    await send(await drawer(desk, "cada nome"), { "Ou um arquivo": sample(file) }, "Gerar com os nomes");
    await settle(desk, file, result);
    const rows = (await server.run(`participante listar f${index}`)).trim().split("\n").slice(2);
    expect(rows.map((row) => row.trim().split(/\s+/).slice(1, -1).join(" ")), file).toEqual(result.items);
  }
});

test("a person picks the separator, swaps the sides and leaves a line out", async ({ visit }) => {
  const desk = await organiserAt(visit, "/organizador/-/palavras");
  const list = readFileSync(sample("dash.txt"), "utf8") + "boi - ox\nlobo - wolf\nBichos do mato:\nonça - jaguar";
  await send(desk, { "A lista": list, "A turma": "Alunos:\nAna\nBia" }, "Criar o bingo", "Como fica: 13 itens");

  await desk.getByLabel("O que separa").selectOption("nenhum");
  await expect(button(desk, /^Está certo/)).toBeHidden();
  await send(desk, {}, AGAIN);
  await expect(desk.locator("#como-fica td").nth(1)).toHaveText("cão - dog");
  await send(desk, { "O que separa": "traco" }, AGAIN);
  await send(desk, { "Deixar de fora a linha 1$": true }, "Trocar os lados", "Como fica: 12 itens");
  await expect(desk.locator("#como-fica tbody tr").first()).toHaveText("catgato");
  await desk.setViewportSize(PHONE.viewport);
  await inspect(desk, "console-list-narrow");
  await send(desk, {}, /^Está certo/, "Nas cartelas: “gato”, para “cat”");
  await expect(desk.locator("#recado")).toContainText("Ana e Bia");
});

test("a person's ticks last from step to step, and the program's are judged again", async ({ visit }) => {
  const desk = await organiserAt(visit, "/organizador/-/palavras");
  await send(desk, { "A lista": `Pergunta|Resposta\n${readFileSync(sample("pipe.txt"), "utf8")}` }, "Conferir antes", "10 itens");
  await send(desk, { "Deixar de fora a linha 1$": false }, AGAIN, "Como fica: 11 itens");
  await send(desk, { "Coluna 1": "-", "Coluna 2": "-" }, AGAIN, "A lista está vazia");
  await send(desk, { "Coluna 1": "pergunta", "Coluna 2": "resposta" }, AGAIN, "Como fica: 11 itens");
  await send(desk, { "Deixar de fora a linha 3$": true, "O que separa": "nenhum" }, AGAIN, "Como fica: 10 itens");
});

test("a picture goes with the line that is left out", async ({ visit }) => {
  const desk = await organiserAt(visit, "/organizador/-/palavras");
  const list = `bolo.jpg|cake\n${readFileSync(sample("pipe.txt"), "utf8")}`;
  await send(desk, { "A lista": list, "Ou uma planilha": picture("bolo") }, "Conferir antes", "Como fica: 11 itens");
  await send(desk, { "Deixar de fora a linha 1$": true }, AGAIN, "Como fica: 10 itens");
});

test("prizes are shown in their rounds on request, and going back loses nothing", async ({ visit, server }) => {
  server.run("criar festa --formato 75");
  const desk = await deskAt(visit, server, "/premios");
  const list = "Rodada 1\nBolo; quina; Padaria Sol\nPix de R$ 500,00\nRodada 2\n3-em-1";
  await send(await drawer(desk, "Colar uma lista"), { "Os prêmios": list }, "Conferir antes", "Como fica: 3 prêmios");
  await inspect(desk, "console-list-prizes");
  await send(desk, {}, "Voltar, sem mudar nada");
  await expect(desk.getByLabel("Os prêmios")).toHaveValue(list);
  await inspect(desk, "console-list-form");
  await send(desk, {}, "Cadastrar a lista", "3 prêmios");
});

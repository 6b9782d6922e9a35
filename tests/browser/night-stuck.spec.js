// Ways in which the console could stop, or say something that misleads.

import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROGRAM_ONLY, button, expect, test } from "./fixtures.js";
import { beside, deskAt, download, drawer, fill, lastBall, phoneWith, send, tab } from "./night-helpers.js";

const READY = "criar festa --formato 75 --semente a\ngerar festa 3\nvender festa 1-3\npremio adicionar festa Bolo";
const drawn = (server) => server.round().bolas.length;

test("the automatic draw keeps its pace with no console, and is paused after a restart", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run(`${READY}\niniciar festa`);
  const desk = await deskAt(visit, server, "/jogar");
  await send(desk, { "a cada": "3" }, "Sortear sozinho");
  const other = await beside(desk);
  await desk.close();
  await expect(other.getByText("Sorteando sozinho, a cada 3 segundos")).toBeVisible();
  await other.goto("/");
  await expect.poll(() => drawn(server)).toBe(3);
  await server.kill();
  await server.start();
  const before = drawn(server);
  await other.goto("/organizador/festa/jogar");
  await other.waitForTimeout(3500);
  expect(drawn(server)).toBe(before);
  await expect(button(other, "Pausar")).toBeDisabled();
});

test("the automatic draw pauses for a call, and for a winner", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run(`${READY}\niniciar festa --conferencia no-grito`);
  const desk = await deskAt(visit, server, "/jogar");
  const phone = await phoneWith(visit, server, 1);
  await send(desk, { "a cada": "20" }, "Sortear sozinho");
  await send(phone, {}, "Bingo!");
  await expect(desk.getByText("Pausei: um celular chamou bingo")).toBeVisible();

  server.run(`encerrar festa\npremio adicionar festa Bala --padrao acertos:2 --rodada 2
    premio adicionar festa TV --rodada 2\ndevolver festa 2-3\niniciar festa`);
  while (!server.run("sortear festa").includes("BINGO"));
  server.run("desfazer festa");
  const later = await deskAt(visit, server, "/jogar");
  await send(later, {}, "Sortear sozinho", "ganha Bala");
  await expect(later.getByText("Pausei para o anúncio")).toBeVisible();
});

test("the big screen opens once, and is not loaded again", async ({ visit, server }) => {
  server.run(`${READY}\niniciar festa`);
  const desk = await deskAt(visit, server, "/jogar");
  const opened = desk.context().waitForEvent("page");
  await desk.getByText("Abrir o telão").click();
  const screen = await opened;
  await screen.waitForURL(/telao/);
  await screen.evaluate(() => (window.isTheSame = true));
  await desk.getByText("Abrir o telão").click();
  await send(desk, {}, "Sortear");
  await expect(lastBall(screen)).toHaveText(await lastBall(desk).textContent());
  expect(await screen.evaluate(() => window.isTheSame)).toBe(true);
});

test("more live tabs than a browser has connections do not block a ball", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run(`${READY}\niniciar festa`);
  const desk = await deskAt(visit, server, "/jogar");
  const paths = ["/bingo/festa", "/bingo/festa/telao", "/organizador/festa/jogar"];
  const tabs = [];
  for (let index = 0; index < 6; index++) tabs.push(await beside(desk, paths[index % 3]));
  await send(desk, {}, "Sortear");
  const [ball] = (await server.round()).bolas;
  for (const each of tabs) await expect(lastBall(each)).toHaveText(String(ball));
});

test("a form that cannot get through says so, and keeps what was typed", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run(READY);
  const desk = await deskAt(visit, server, "/participantes");
  await server.kill();
  await (await fill(desk, { Nome: "Ana" })).press("Enter");
  await expect(desk.getByText("ficou sem resposta")).toBeVisible();
  await server.start();
  await send(desk, {}, "Cadastrar", "Ana entrou");
});

test("the console goes on updating under a press that is never released", async ({ visit, server }) => {
  server.run(`${READY}\niniciar festa`);
  const desk = await deskAt(visit, server, "/jogar");
  await button(desk, "Sortear").hover();
  await desk.mouse.down();
  await server.run("sortear festa");
  await expect(desk.locator(".calling h2")).toContainText("1 bola");
  await desk.mouse.up();
  await expect(desk.locator(".calling h2")).toContainText("2 bolas");
});

test("a file that changed after it was chosen is asked for again", async ({ visit, server }) => {
  server.run("criar festa --numeros 3");
  const [desk, file] = [await deskAt(visit, server, "/cartelas"), join(server.folder, "lista.csv")];
  writeFileSync(file, "Ana;1;2;99");
  // A browser notes a file's date when it is first looked at.
  await (await fill(await drawer(desk, "Importar"), { Planilha: file })).evaluate((field) => field.files[0].size);
  writeFileSync(file, "Ana;1;2;9\n");
  utimesSync(file, 1, 1);
  await button(desk, "Ver como ficou").click();
  await expect(desk.locator("#importar .problem")).toContainText("O arquivo mudou");
  await send(desk, { Planilha: file }, "Ver como ficou", "1 cartela nova");
});

test("a round left with no prize is skipped", async ({ visit, server }) => {
  server.run(`${READY}\npremio adicionar festa TV --rodada 2\npremio adicionar festa Moto --rodada 3
    premio remover festa TV\niniciar festa\nsortear festa --ate-o-fim`);
  const desk = await deskAt(visit, server, "/jogar");
  await send(desk, {}, "Iniciar a rodada 3…");
  await send(desk, {}, "Lacrar e iniciar", "A rodada 2 não tem prêmios, e foi pulada");
});

test("the console offers what the round allows, and all that the commands do", async ({ visit, server }) => {
  server.run(`${READY}\nserie adicionar festa Azul\ngerar festa 2 --serie Azul\niniciar festa --globo\nencerrar festa`);
  const desk = await deskAt(visit, server, "/jogar");
  await expect(desk.getByText("Uma cartela vendida ficou de fora")).toBeHidden();
  await desk.goto("/organizador/festa/relatorio");
  await drawer(desk, "Outros formatos");
  expect(readFileSync(await download(desk, desk.getByText("Relatório para Excel")), "latin1")).toMatch(/^PK/);

  const file = join(server.folder, "cartelas.csv");
  await server.run(`exportar festa --saida ${file}\ncopiar festa outra --so-premios`);
  await desk.goto("/organizador/outra/cartelas");
  await send(await drawer(desk, "Importar"), { Planilha: file }, "Ver como ficou");
  await send(desk, {}, "Está certo: importar", "Principal: 1-3 e Azul: 1-2");
});

test("a search that finds nobody says so and stays, and finds by phone", async ({ visit, server }) => {
  server.run("criar festa\nparticipante adicionar festa Ana --telefone 91234-5678");
  const desk = await deskAt(visit, server, "/participantes?busca=Zeca");
  await expect(desk.getByText("Ninguém tem “Zeca”")).toBeVisible();
  await (await fill(desk, { "Parte do": "345678" })).press("Enter");
  await expect(desk.getByText("#1 Ana")).toBeVisible();
});

test("a copy starts with no sales, keeps the nicknames, and is told from the original", async ({ visit, server }) => {
  server.run(`${READY}\nserie alterar festa Principal --preco 5\ncobrar festa`);
  const desk = await deskAt(visit, server, "/ajustes");
  await send(await drawer(desk, "Apelidos"), { "Um por linha": "7 Pinta o sete" }, "Salvar os apelidos");
  await send(await drawer(desk, "Copiar, ou"), {}, "Copiar");
  await expect(desk.getByRole("heading", { level: 1 })).toHaveText("festa (cópia)");
  await expect(desk.getByText("0 cartelas em jogo")).toBeVisible();
  await tab(desk, "Ajustes");
  await expect(desk.getByLabel("Um por linha")).toHaveValue("7 Pinta o sete");
});

test("a free format asks for its range, the demo is one event, and an audit names its cause", async ({ visit, server }) => {
  const desk = await visit(server.entrance);
  const values = { "Nome do bingo": "Festa", "Como são": "livre", Intervalo: "1-30", "Números por": 4 };
  await send(desk, values, "Criar o bingo");
  await expect(desk.locator("#passos")).toContainText("4 números de 1-30");
  for (let time = 0; time < 2; time++) {
    await desk.goto("/organizador");
    await send(desk, {}, "Abrir a demonstração");
  }
  expect(await server.run("listar")).not.toContain("demo-2");
  await server.run("gerar festa 5");
  await desk.goto("/organizador/festa/folha");
  await send(await drawer(desk, "Auditar"), { "Só as vendidas": true }, "Auditar");
  await expect(desk.locator("#auditar .problem")).toContainText("foi vendida ainda");
});

test("a refusal uses the page's words, and no success stays beside it", async ({ visit, server }) => {
  server.run("criar festa");
  const desk = await deskAt(visit, server, "/ajustes");
  await send(desk, {}, "Salvar os ajustes", "Ajustes salvos");
  await send(desk, { "Números por": "dez" }, "Salvar os ajustes");
  await expect(desk.locator("#ajustar .problem")).toContainText("Em “Números por cartela”");
  await expect(desk.getByText("Ajustes salvos")).toHaveCount(0);
});

test("the space bar draws after the timer's interval is chosen", async ({ visit, server }) => {
  server.run(`${READY}\niniciar festa`);
  const desk = await deskAt(visit, server, "/jogar");
  await (await fill(desk, { "a cada": "5" })).press("Space");
  await expect(desk.locator(".calling h2")).toContainText("1 bola");
});

test("consoles share the timer's interval, and say when their event is gone", async ({ visit, server }) => {
  server.run(`${READY}\niniciar festa`);
  const desk = await deskAt(visit, server, "/jogar");
  const other = await beside(desk);
  await fill(desk, { "a cada": "12" });
  await expect(other.getByLabel("a cada")).toHaveValue("12");
  await server.run("remover festa --sim");
  await expect(other.getByText("Não existe o evento festa")).toBeVisible();
});

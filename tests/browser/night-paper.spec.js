import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DARK_TOO, PROGRAM_ONLY, ROOT, button, expect, inspect, test } from "./fixtures.js";
import { PHONE, PROJECTOR, create, deskAt, download, drawer, lastBall, phoneWith, send, tab } from "./night-helpers.js";

const LONG_NAME = "Maria Auxiliadora da Conceição Albuquerque de Araújo Gonçalves";
const cards = (name) => join(ROOT, "tests/fixtures/cards", name);

test("a spreadsheet is shown as understood before it is saved", async ({ visit, server }) => {
  const desk = await visit(server.entrance);
  await create(desk, "Festa", "Estão em uma planilha", "livre");
  await tab(desk, "Cartelas");
  await desk.getByLabel("Planilha", { exact: true }).setInputFiles(cards("livre-bad.csv"));
  await send(desk, {}, "Ver como ficou");
  await expect(desk.locator(".question .said.problem")).toContainText("Linha 6: “l2”");
  await send(desk, {}, "Voltar, sem mudar nada");
  await desk.getByLabel("Planilha", { exact: true }).setInputFiles(cards("livre-excel-1252.csv"));
  await send(desk, {}, "Ver como ficou", "João D'Ávila");
  expect(await server.bingo(["cartela", "listar", "festa"])).toContain("Nenhuma cartela");
  await send(desk, {}, "Está certo: importar", "5 cartelas novas");

  await tab(desk, "Início");
  const backup = await download(desk, desk.getByRole("link", { name: "Backup do evento" }));
  await tab(desk, "Ajustes");
  await drawer(desk, "Apagar o bingo");
  await send(desk, {}, "Apagar…", "5 cartelas, 5 delas vendidas");
  await inspect(desk, "console-question", DARK_TOO);
  await send(desk, {}, "Apagar este bingo", "Evento festa apagado");
  await expect(desk.getByText("Nenhum ainda")).toBeVisible();
  const restore = await drawer(desk, "Restaurar um backup");
  await restore.getByLabel("Arquivo do backup").setInputFiles(backup);
  await send(restore, {}, "Restaurar", "Restaurado: festa");
  await expect(desk.locator(".event")).toContainText("5 cartelas");
});

test("5,000 cards are printed, sold and played, with long names", PROGRAM_ONLY, async ({ visit, server }) => {
  test.slow();
  server.bingo(
    ["criar", "festa", "--formato", 75, "--semente", "a", "--titulo", "Bingo da Paróquia Nossa Senhora do Perpétuo Socorro"],
    ["premio", "adicionar", "festa", "Cesta de produtos coloniais da Dona Conceição", "--padrao", "quina"],
    ["premio", "adicionar", "festa", "Motocicleta 0 km"],
  );
  const desk = await deskAt(visit, server, "/cartelas");
  await send(await drawer(desk, "Gerar para vender"), { Quantas: 5000 }, "Gerar", "5.000 cartelas");
  const print = desk.locator("#imprimir");
  await print.getByLabel("Quais").fill("1-8");
  expect(readFileSync(await download(desk, button(print, "Baixar o PDF")), "latin1")).toMatch(/^%PDF/);
  await send(await drawer(desk, "Auditar antes"), { "Rodadas a simular": 10 }, "Auditar", "nenhuma gêmea");
  await tab(desk, "Vendas");
  const sell = await drawer(desk, "Anotar vendas");
  await send(sell, { Quais: "1-2500", "Quem comprou": LONG_NAME }, "Anotar a venda", "2.500 cartelas");
  await send(sell, { Quais: "2501-5000", "Quem vendeu": "Tião" }, "Anotar a venda", "(2501-5000)");
  await tab(desk, "Cartelas");
  await desk.getByRole("link", { name: "Seguintes" }).click();
  await expect(desk.getByText("51 a 100 de 5.000")).toBeVisible();

  const screen = await visit("/bingo/festa/telao", PROJECTOR);
  const phone = await phoneWith(visit, server, 7);
  await inspect(screen, "screen-waiting");
  await tab(desk, "Jogar");
  await send(desk, {}, "Iniciar Bingo");
  await send(desk, { "Uma palavra": "pamonha" }, "Pôr no sorteio");
  for (let ball = 0; ball < 4; ball++) await send(desk, {}, "Sortear");
  await expect(screen.locator(".stage")).toContainText("Olho na cartela");
  while (!(await desk.locator("#recado .win").isVisible())) await send(desk, {}, "Sortear");
  await expect(screen.locator(".stage .face mark")).not.toHaveCount(0);
  await inspect(screen, "screen-winner");

  const winner = (await desk.locator("#recado .win").textContent()).match(/artela (\d+)/)[1];
  const absent = await drawer(desk, "O ganhador não está");
  await send(absent, { Cartela: winner }, "Passar o prêmio adiante…", "Nada mudou ainda");
  await send(desk, {}, "Passar adiante", "Recusa");
  await expect(screen.locator(".mishap")).toContainText("Recusa");
  await inspect(screen, "screen-mishap");
  await send(await drawer(desk, "Estamos sem tempo"), {}, "Sortear até o fim…");
  await send(desk, {}, "Sortear até o fim", "Motocicleta");
  await expect(screen.locator(".ranking")).toBeVisible({ timeout: 30_000 });
  await inspect(screen, "screen-over");
  await send(await drawer(desk, "Chegou mais um prêmio"), { Prêmio: "Rádio", Ganhadores: 40 }, /^Pôr em jogo/, "Prêmio novo");
  await send(desk, {}, "Sortear");
  await expect(lastBall(phone)).toHaveText(await lastBall(desk).textContent());
  await inspect(phone, "phone-playing");
  await desk.setViewportSize(PHONE.viewport);
  await inspect(desk, "console-narrow", DARK_TOO);
});

test("a print shop's card is checked by typing its numbers", async ({ visit, server }) => {
  const desk = await visit(server.entrance);
  await create(desk, "Festa", "Comprei prontas", "90");
  await tab(desk, "Prêmios");
  await send(desk, { Prêmio: "Frango", "Ganha quem fizer": "linha" }, "Cadastrar o prêmio", "Frango");
  await tab(desk, "Jogar");
  await desk.getByRole("radio", { name: "De um globo" }).check();
  await send(desk, {}, "Iniciar Bingo");
  await send(desk, { "Bola que saiu": "5 15 25 35 22" }, "Anotar");
  const screen = await visit("/bingo/festa/telao", { viewport: { width: 1024, height: 768 } });
  await expect(screen.locator(".nickname")).toHaveText("Dois patinhos na lagoa");
  await inspect(screen, "screen-ninety");
  await send(desk, { "Números da cartela": "5 15 25 35 45" }, "Só conferir", "falta 45");
  await send(desk, { "Bola que saiu": 45 }, "Anotar");
  await send(desk, { "Quem gritou": "Zé", "Números da cartela": "5 15 25 35 45" }, "Gritou bingo", "Zé gritou");
  await send(desk, {}, "Confirmar o bingo", "Zé ganha Frango");
});

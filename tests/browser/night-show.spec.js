// The show: the sheet in the console, the big screen's interludes, and the stream's strip.

import { DARK_TOO, PROGRAM_ONLY, button, expect, inspect, output, test } from "./fixtures.js";
import { PROJECTOR, deskAt, download, drawer, lastBall, picture, send } from "./night-helpers.js";
import { freeze, looksWhole, open, stage } from "./night-screen-helpers.js";

const TURN_MS = 7000;
const LONG = "Cesta de produtos coloniais, queijos e doces caseiros da Dona Maria da Conceição";
const BASE = "criar festa --formato 75 --semente a --empate dividir\nserie alterar festa Principal --grades 2\ngerar festa 8";

function dressed(server) {
  server.run(`${BASE}\nvender festa 1-8\nalterar festa --logo ${picture("logo")} --local Salão`);
  server.bingo(
    ["cartela", "alterar", "festa", 1, "--para", "Maria Auxiliadora da Conceição Albuquerque de Araújo"],
    ["premio", "adicionar", "festa", "Bicicleta", "--foto", picture("bicicleta"), "--doador", "Oficina Pedal"],
    ["premio", "adicionar", "festa", LONG, "--rodada", 2, "--padrao", "quina", "--foto", picture("padaria"), "--doador", LONG],
    ["premio", "adicionar", "festa", "Frango", "--rodada", 2, "--padrao", "cantos"],
    ["premio", "adicionar", "festa", "Bolo de milho", "--rodada", 2, "--foto", picture("bolo")],
    ["rodada", "alterar", "festa", 1, "--acumulado", "R$ 500", "--ate-bola", 75],
    ["rodada", "alterar", "festa", 2, "--nome", "Grande final", "--pausa", 15],
    ["patrocinador", "adicionar", "festa", "Padaria Aurora", "--logo", picture("padaria")],
    ["patrocinador", "adicionar", "festa", "Materiais de Construção Irmãos Albuquerque"],
  );
}

async function turnTo(screen, text) {
  await expect(async () => {
    await screen.clock.runFor(TURN_MS);
    expect(await stage(screen).innerText()).toContain(text);
  }).toPass({ timeout: 10_000 });
}

test("every interlude is whole, and a ball takes the screen back", PROGRAM_ONLY, async ({ visit, server }) => {
  test.slow();
  dressed(server);
  server.run("telao festa abertura --minutos 10");
  const screen = await open(visit);
  await freeze(screen);
  await expect(screen.getByRole("timer")).toHaveText(/^(9:\d\d|10:00)$/);
  await turnTo(screen, "Bolo de milho");
  await turnTo(screen, "Bicicleta");
  await looksWhole(screen, "opening", "Já vai começar");
  server.run("iniciar festa");
  await looksWhole(screen, "next", /Próximo prêmio.*Bicicleta.*Oficina Pedal.*R\$\s500/s);
  expect(await screen.locator(".frame img").evaluate((image) => image.naturalWidth)).toBe(600);
  server.run("sortear festa");
  await looksWhole(screen, "jackpot", "Quem tem");
  await expect(screen.locator(".at-stake")).toContainText(/1ª grade.*Acumulado: R\$\s500, até a 75ª bola/);
  server.run("sortear festa --ate-o-fim");
  await looksWhole(screen, "jackpot-won", "E o acumulado: R$ 500");

  const desk = await deskAt(visit, server, "/jogar");
  await send(await drawer(desk, "outras cenas"), {}, "Pôr no telão", "contando 15 min");
  await turnTo(screen, "Padaria Aurora");
  await looksWhole(screen, "interval", "Intervalo");
  await turnTo(screen, "Irmãos Albuquerque");
  await looksWhole(screen, "no-logo", LONG);
  server.bingo(["telao", "festa", "recado", `${LONG}. ${LONG}.`]);
  await looksWhole(screen, "message", "Recado");
  server.run("iniciar festa");
  await looksWhole(screen, "next-long", "Depois: Frango");
  server.run("sortear festa --ate-o-fim\ntelao festa ganhadores");
  await turnTo(screen, "Ganhadores da noite");
  await looksWhole(screen, "winners", /Bicicleta, e o acumulado.*Bolo de milho.*Padaria Aurora/s);
});

test("the strip has no ground, and follows the round", PROGRAM_ONLY, async ({ visit, server }) => {
  dressed(server);
  server.run("iniciar festa");
  const strip = await visit("/bingo/festa/faixa", PROJECTOR);
  server.run("sortear festa\nsortear festa\nsortear festa");
  await expect(lastBall(strip)).toHaveText(String(server.round().bolas[2]));
  await expect(strip.locator(".earlier li")).toHaveCount(2);
  const grounds = () => [document.documentElement, document.body].map((part) => getComputedStyle(part).backgroundColor);
  expect(await strip.evaluate(grounds)).toEqual(["rgba(0, 0, 0, 0)", "rgba(0, 0, 0, 0)"]);
  await inspect(strip, "strip");
  server.run("sortear festa --ate-o-fim");
  await expect(strip.locator(".headline")).toContainText("Bingo! Bicicleta, com o acumulado");
});

test("the preview is the PDF's first page, with grids where they were dragged", async ({ visit, server }) => {
  dressed(server);
  const desk = await deskAt(visit, server, "/folha");
  await inspect(desk, "sheet");
  await send(await drawer(desk, "uma arte minha"), { Imagem: picture("cesta") }, "Salvar a arte", "modelo arte");
  const [art, box] = [desk.locator("#arte-aberta"), desk.locator(".spot", { hasText: "2ª grade" })];
  await box.hover();
  const [{ height }, from] = [await art.boundingBox(), await box.boundingBox()];
  await desk.mouse.down();
  await desk.mouse.move(from.x + from.width / 2, from.y + from.height / 2 - height / 4);
  await desk.mouse.up();
  await inspect(desk, "artwork");
  await send(desk, {}, "Salvar as posições", "Folha salva");
  expect(await server.run("folha festa")).toMatch(/--grade "5 33 44 53" --grade "(50\.\d|51(\.\d)?) (7\.\d|8(\.\d)?) 44 53"/);

  const printing = desk.locator("#imprimir");
  await drawer(desk, "Para a gráfica");
  await send(printing, { "Por página": "2", "Em ordem": true }, "Ver a primeira página");
  const shown = await desk.locator("#recado .paper [data-text]").evaluateAll((texts) => texts.map((text) => text.dataset.text).join(" "));
  const pdf = await download(desk, button(desk, "Baixar o PDF"));
  expect(shown).toContain("Nº 0005");
  expect(output("pdftotext", ["-raw", "-l", "1", pdf, "-"]).trim().split(/\s+/)).toEqual(shown.split(" "));
});

test("the programme shows the jackpot's chance, and the likely end as balls come", async ({ visit, server }) => {
  dressed(server);
  const desk = await deskAt(visit, server, "/programa");
  await expect(desk.locator("#rodada-1")).toContainText("até a 75ª bola. Chance de sair: mais de 99%");
  await desk.getByText("Nome, ordem").first().click();
  await inspect(desk, "programme", DARK_TOO);
  await server.run("iniciar festa");
  await expect(desk.locator("#previsao")).toContainText(/Faltam cerca de .* deve terminar às \d+h/);
  await desk.getByRole("link", { name: "Patrocinadores" }).click();
  await drawer(desk, "Padaria");
  await inspect(desk, "sponsors");
});

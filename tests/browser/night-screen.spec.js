// The big screen: every scene in its turn, and whole, at each size that a hall has.

import { button, expect, test } from "./fixtures.js";
import { deskAt } from "./night-helpers.js";
import { freeze, looksWhole, open, stage } from "./night-screen-helpers.js";

const SCENE_MS = 5000;
const NAME = "Maria Auxiliadora da Conceição Albuquerque de Araújo";
const PRIZE = "Cesta de produtos coloniais e queijos da Dona Conceição";
const CARD = [1, 12, 23, 34, 45, 2, 13, 56, 67, 78, 24, 35, 57, 79, 90];

const next = (screen) => screen.clock.runFor(SCENE_MS);

test("a night of 90 balls, long names and a tie of twelve is never clipped", async ({ visit, server }) => {
  test.slow();
  const people = Array.from({ length: 12 }, (_, index) => `${NAME} ${"ABCDEFGHIJKL"[index]}`);
  server.bingo(
    ["criar", "festa", "--formato", 90, "--titulo", "Bingo beneficente da Paróquia Nossa Senhora do Perpétuo Socorro"],
    ...people.flatMap((name) => [["participante", "adicionar", "festa", name], ["cartela", "adicionar", "festa", name, ...CARD]]),
    ["premio", "adicionar", "festa", PRIZE, "--padrao", "linha"],
    ["premio", "adicionar", "festa", "Motocicleta zero quilômetro", "--padrao", "acertos:15"],
  );
  const screen = await deskAt(visit, server, "/telao", { prepare: (page) => page.clock.install() });
  await freeze(screen);
  await looksWhole(screen, "welcome", "Já vai começar");
  server.run("iniciar festa --globo\nsortear festa 1 12 23 34 22");
  await looksWhole(screen, "drawing", "Grite bingo");
  server.run("corrigir festa 22 45\ngritar festa 1 2 3 4 5 6 7 8 9 10 11 12");
  await looksWhole(screen, "checking", "e mais 4 cartelas");
  server.run("confirmar festa\ndesempatar festa 1 2 3 4 5");
  await looksWhole(screen, "tie", `${NAME} L`);
  server.run("desempatar festa 6 7 8 9 10 80 80");
  await looksWhole(screen, "stones", /80.*80/s);
  await next(screen);
  await looksWhole(screen, "again", "2ª tirada");
  await expect(screen.locator(".stone:visible")).toHaveText(["?", "?"]);
  server.run("desempatar festa 30 31");
  await expect(screen.locator(".stone:visible")).toHaveText(["31", "30"]);
  await next(screen);
  await looksWhole(screen, "winner", `${NAME} L (cartela 12) ganha ${PRIZE}`);
  const rest = Array.from({ length: 90 }, (_, index) => index + 1).filter((ball) => !CARD.slice(0, 5).includes(ball));
  server.run(`sortear festa ${rest.join(" ")}\ngritar festa 3\nconfirmar festa\nata festa --saida ${server.folder}/ata.json`);
  await expect(screen.locator(".ranking li")).toHaveCount(6);
  await next(screen);
  await looksWhole(screen, "last", "ganha Motocicleta");
  await expect(screen.locator(".prize")).toContainText("15 acertos");
  await next(screen);
  await looksWhole(screen, "end", "Fim da rodada 1");
  await button(screen, "Bolas na ordem").click();
  await expect(screen.locator(".order li:visible")).toHaveText([...CARD.slice(0, 5), ...rest].map(String));
  await looksWhole(screen, "order", "Fim da rodada 1");
});

test("every prize of one ball, and of a rush to the end, has its turn", async ({ visit, server }) => {
  const prizes = ["Bolo", "Frango", "Rádio", "Moto"];
  server.run(`criar festa --formato 75 --semente a --empate dividir\ngerar festa 40\nvender festa 1-40
    ${prizes.map((prize, index) => `premio adicionar festa ${prize} --padrao ${["quina", "cantos", "x", "cheia"][index]}`).join("\n")}
    iniciar festa\nsortear festa`);
  const screen = await open(visit);
  await freeze(screen);
  await looksWhole(screen, "holders", /Quem tem|Olho na cartela/);
  server.run("sortear festa --ate-o-fim");
  for (const prize of prizes) {
    await looksWhole(screen, `rush-${prize}`, new RegExp(`(ganha|dividem) ${prize}`));
    await next(screen);
  }
  await looksWhole(screen, "ranking", "Fim da rodada");
});

test("a scene that is undone leaves at once", async ({ visit, server }) => {
  server.run(`criar festa --numeros 1\nparticipante adicionar festa Ana\ncartela adicionar festa Ana 7
    premio adicionar festa Bolo\niniciar festa --globo --conferencia automatica`);
  const screen = await open(visit);
  await freeze(screen);
  server.run("sortear festa 7");
  await expect(stage(screen)).toContainText("ganha Bolo", { useInnerText: true });
  server.run("desfazer festa");
  await expect(stage(screen)).toContainText("Olho na cartela", { useInnerText: true });
});

test("the console's screen has whole names, and a stranger's has an initial", async ({ visit, server }) => {
  server.bingo(["criar", "festa", "--intervalo", "1-9", "--numeros", 2], ["participante", "adicionar", "festa", "Ana Prado"]);
  server.run("cartela adicionar festa #1 1 2\npremio adicionar festa Bolo\niniciar festa --globo --conferencia automatica");
  const desk = await deskAt(visit, server, "/jogar");
  const [hall] = await Promise.all([desk.waitForEvent("popup"), desk.getByRole("link", { name: "Abrir o telão" }).click()]);
  const stranger = await open(visit);
  server.run("sortear festa 1 2");
  await expect(stage(hall)).toContainText("Ana Prado (cartela 1) ganha Bolo");
  await looksWhole(stranger, "stranger", "Ana P. (cartela 1) ganha Bolo");
});

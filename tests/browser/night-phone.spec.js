// What a player's phone says, whatever becomes of their cards.

import { DARK_TOO, button, expect, inspect, test } from "./fixtures.js";
import { PHONE, deskAt, drawer, fill, lastBall, marked, openCard, phoneWith, press, send } from "./night-helpers.js";

const CARDS = `criar festa --intervalo 1-20 --numeros 3\nparticipante adicionar festa Ana\nparticipante adicionar festa Bia
  cartela adicionar festa Ana 1 2 3\ncartela adicionar festa Bia 4 5 6\npremio adicionar festa Bolo`;

test("only a card that can win is told that it is complete", async ({ visit, server }) => {
  server.run(`${CARDS}\npremio adicionar festa Rádio\npremio adicionar festa TV --rodada 2\niniciar festa --globo\nsortear festa 1 2 3`);
  const phone = await phoneWith(visit, server, 1);
  const hint = phone.locator(".lacking");
  await expect(hint).toHaveText("Completou! Grite bingo!");
  server.run("gritar festa 1\nconfirmar festa");
  await expect(hint).toHaveText("");
  await expect(phone.locator(".account")).toContainText("Ganhou Bolo, com a");
  server.run("recusar festa 1");
  await expect(phone.locator(".account")).toContainText("foi passado adiante");
  await expect(hint).toHaveText("");
  server.run("encerrar festa\ndevolver festa 1\niniciar festa --globo\nsortear festa 1 2 3");
  await expect(phone.locator(".account")).toContainText("Não consta como vendida");
  await expect(hint).toHaveText("");
});

test("a phone that called early is told to call again, and then that it tied and lost", async ({ visit, server }) => {
  server.run(`criar festa --intervalo 1-9 --numeros 3\nparticipante adicionar festa Ana\ncartela adicionar festa Ana 1 2 3\ncartela adicionar festa Ana 1 2 4
    premio adicionar festa Bolo --padrao acertos:2\npremio adicionar festa TV\niniciar festa --globo\nsortear festa 1`);
  const phone = await phoneWith(visit, server, 2);
  await press(phone, "Bingo!");
  await expect(phone.locator(".account")).toContainText("não valeu");
  server.run("sortear festa 2");
  await expect(phone.locator(".lacking")).toContainText("Completou! Grite bingo!");
  await expect(phone.locator(".account")).toHaveCount(0);
  server.run("gritar festa 1 2\nconfirmar festa");
  await expect(phone.locator(".account")).toContainText("vai à pedra maior");
  await expect(phone.locator(".lacking")).toBeEmpty();
  server.run("desempatar festa 9 3");
  await expect(phone.locator(".account")).toContainText("Empatou em Bolo, e perdeu na pedra maior.");
  if (process.env.SCREENSHOTS) await inspect(phone, "phone-tied");
});

test("the card that ends an automatic round is told that it won", async ({ visit, server }) => {
  server.run(`${CARDS}\niniciar festa --globo --conferencia automatica\nsortear festa 1 2`);
  const phone = await phoneWith(visit, server, 1);
  server.run("sortear festa 3");
  await expect(phone.locator(".account")).toContainText("Ganhou Bolo, com a");
});

test("a card corrected in the middle of a round shows the numbers that the round judges", async ({ visit, server }) => {
  server.run(`${CARDS}\npremio adicionar festa TV --rodada 2\niniciar festa --globo\ncartela alterar festa 1 7 8 9`);
  const phone = await phoneWith(visit, server, 1);
  await expect(phone.locator(".face button")).toHaveText(["1", "2", "3"]);
  server.run("encerrar festa\niniciar festa --globo");
  await expect(phone.locator(".face button")).toHaveText(["7", "8", "9"]);
});

test("an early call's refusal goes when the round starts, and a call's fate arrives by itself", async ({ visit, server }) => {
  server.run(CARDS);
  const desk = await deskAt(visit, server, "/jogar");
  const phone = await phoneWith(visit, server, 1);
  await send(phone, {}, "Bingo!");
  await expect(phone.getByText("não está jogando agora")).toBeVisible();
  server.run("iniciar festa --globo\nsortear festa 1");
  await expect(phone.getByText("não está jogando agora")).toHaveCount(0);
  await send(phone, {}, "Bingo!");
  await send(desk, {}, "Dispensar");
  await expect(phone.locator(".account")).toContainText("ainda não tinha batido");
  await inspect(phone, "phone-call", DARK_TOO);
});

test("with several cards the ball and the nearest card are in sight, and marks outlive a change of mode", async ({ visit, server }) => {
  server.run("criar festa --formato 75 --semente a\ngerar festa 3\nvender festa 1-3\npremio adicionar festa Bolo --padrao linha\niniciar festa --globo");
  const phone = await visit("/bingo/festa", PHONE);
  for (const serial of [1, 2, 3]) await openCard(server, phone, serial);
  const third = phone.locator("[data-card='3']");
  const row = (await third.locator(".face button").allTextContents()).slice(0, 5);
  await phone.getByText("Todas as bolas").scrollIntoViewIfNeeded();
  server.run(`sortear festa ${row.join(" ")}`);
  await expect(third.locator(".lacking")).toHaveText("Completou! Grite bingo!");
  for (const part of [lastBall(phone), third.locator(".face"), button(third, "Bingo!")]) await expect(part).toBeInViewport({ ratio: 1 });
  if (process.env.SCREENSHOTS) await phone.screenshot({ path: `${process.env.SCREENSHOTS}/phone-several.png` });
  await phone.getByLabel("Marcar sozinho").uncheck();
  await expect(marked(third)).toHaveText(row);
});

test("a phone that does not say which button was pressed still opens a card and calls", async ({ visit, server }) => {
  server.run(`${CARDS}\niniciar festa --globo`);
  const prepare = (page) => page.addInitScript(() => delete SubmitEvent.prototype.submitter);
  const phone = await visit("/bingo/festa", { ...PHONE, prepare });
  await openCard(server, phone, 1);
  await send(phone, {}, "Bingo!");
  await expect(phone.locator(".account")).toContainText("antes da primeira bola não valeu");
  await expect(phone.getByText("A tela pode apagar")).toBeVisible();
  await expect(phone.getByText("não atualiza a página")).toHaveCount(0);
});

test("a phone with no scripts says so, and shows the balls on each reload", async ({ visit, server }) => {
  server.run(`${CARDS}\niniciar festa --globo\nsortear festa 2`);
  const code = await server.codeOf(1);
  const phone = await visit("/bingo/festa", { ...PHONE, javaScriptEnabled: false });
  await expect(phone.getByText("não atualiza a página sozinho")).toBeVisible();
  await phone.getByLabel("Número").fill("1");
  await phone.getByLabel("Código").fill(code);
  await phone.getByLabel("Código").press("Enter");
  await expect(marked(phone)).toHaveText(["2"]);
});

test("Enter records a dictated shout, and a mere check keeps what was typed", async ({ visit, server }) => {
  server.run("criar festa --formato 75 --sem-cartelas\npremio adicionar festa Bolo --padrao linha\niniciar festa --globo\nsortear festa 1 16 31 46 61");
  const desk = await deskAt(visit, server, "/jogar");
  const card = "1 2 3 4 5 16 17 18 19 20 31 32 34 35 46 47 48 49 50 61 62 63 64 65";
  const field = await fill(desk, { "Quem gritou": "Ana", Números: card });
  await send(desk, {}, /conferir/i, "Bateu para Bolo");
  await expect(field).toHaveValue(card);
  await field.press("Enter");
  await expect(desk.locator("#recado")).toContainText("Li coluna por coluna");
  await expect(button(desk, "Confirmar o bingo")).toBeVisible();
  await inspect(desk, "console-dictated");
});

test("the organiser sees the names that wait, and lets them in", async ({ visit, server }) => {
  server.run("criar festa");
  const desk = await deskAt(visit, server, "/cartelas");
  await send(await drawer(desk, "pelo celular"), {}, "Dar cartelas pelo celular");
  for (const name of ["Luzia", "Tião"]) await send(await visit("/bingo/festa", PHONE), { "Seu nome": name }, "Quero uma cartela");
  await desk.goto("/organizador/festa/participantes");
  await inspect(desk, "console-guests");
  await send(desk, { Todos: true }, "Liberar para o telão", "2 nomes liberados");
});

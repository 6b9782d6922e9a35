// A family and a class, each with its actions counted.

import { PROGRAM_ONLY, button, expect, inspect, output, test } from "./fixtures.js";
import { PHONE, download, drawer, fill, lastBall, marked, picture, press, replied, send } from "./night-helpers.js";

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Counts each click and each field that is filled, as the page sees them. */
async function counted(visit, server, options) {
  const page = await visit(server.entrance, options);
  page.actions = 0;
  await page.exposeFunction("acted", () => page.actions++);
  await page.addInitScript(() => ["click", "input"].forEach((kind) => addEventListener(kind, () => globalThis.acted(), true)));
  await page.reload();
  return page;
}

async function guest(visit, event, name) {
  const phone = await visit(`/bingo/${event}`, PHONE);
  await send(phone, { "Seu nome": name }, "Quero uma cartela");
  return phone;
}

/** With the page away, which would be drawn again for each ball. */
async function drawUnseen(host, server, balls, event = "agora") {
  const url = host.url();
  await host.goto("about:blank");
  await server.run(`sortear ${event}\n`.repeat(balls));
  await host.goto(url);
}

/** Gives the page these voices, from its next load, and returns what it has said since last asked. */
async function listen(page, voices = [{ name: "Luciana", lang: "pt-BR", localService: true }]) {
  const spoken = [];
  await page.exposeFunction("heard", (utterance) => spoken.push(utterance));
  await page.addInitScript((voices) => {
    speechSynthesis.getVoices = () => voices;
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = ({ text, rate, voice }) => globalThis.heard({ text: text.replace(/\s/g, " "), rate, voice: voice.name });
  }, voices);
  return async () => {
    await expect.poll(() => spoken.length).toBeGreaterThan(0);
    return spoken.splice(0);
  };
}

const cells = (phone) => phone.locator(".face button");

test("a family on phones: two actions to the first ball, and one to the next game", PROGRAM_ONLY, async ({ visit, server }) => {
  const host = await counted(visit, server);
  await inspect(host, "home-organiser");
  await press(host, "Jogar agora");
  const [ana] = [await guest(visit, "agora", "Ana"), await guest(visit, "agora", "Vó Cida")];
  await expect(host.locator(".players li")).toHaveText(["Ana", "Vó Cida"]);
  await inspect(host, "host-lobby");
  await press(host, "Começar");
  await expect(lastBall(host)).toHaveText(/\d/);
  expect(host.actions).toBe(2);

  await button(host, "Sortear").dblclick({ delay: 150 });
  await replied(host, () => host.keyboard.press("Space"));
  await expect(host.locator(".marquee")).toContainText("3 bolas");
  await inspect(host, "host-playing");
  const late = await guest(visit, "agora", "Tio Beto");
  await expect(late.locator(".account")).toContainText("entra no próximo");
  server.run("sortear agora --ate-o-fim");
  await expect(ana.getByText("Placar:")).toBeVisible();
  await expect(host.locator(".ranking")).toContainText("★");

  const before = await cells(ana).allTextContents();
  await inspect(host, "host-over");
  await press(host, "Com cartelas novas");
  expect(host.actions).toBe(2 + 2 + 1 + 1);
  await expect(host.locator(".marquee")).toContainText("Rodada 2 · 1 bola");
  await expect(cells(ana)).not.toHaveText(before);
  await expect(late.locator("[data-standing=joga]")).toBeVisible();

  await host.goto("/organizador");
  await press(host, "Jogar agora");
  await expect(host.locator(".marquee")).toContainText("Rodada 2");
  expect(server.run("listar --todos").match(/Nosso bingo/g)).toHaveLength(1);
});

test("a family on paper: three actions, and nobody is given away before shouting", async ({ visit, server }) => {
  const host = await counted(visit, server);
  await press(host, "Jogar agora");
  await download(host, button(host, "Imprimir cartelas"));
  await press(host, "Começar");
  await expect(lastBall(host)).toHaveText(/\d/);
  expect(host.actions).toBe(3);
  for (const turnAway of [() => host.keyboard.press("Escape"), () => host.getByLabel("Gritou").fill("3")]) {
    await press(host, "Sortear sozinho");
    await turnAway();
    await expect(button(host, "Sortear sozinho")).toBeVisible();
  }
  await send(host, { Gritou: "três" }, "Conferir");
  await expect(host.locator("#gritou .problem")).not.toBeEmpty();
  await server.run("sortear agora");
  await expect(host.locator("#gritou .problem")).toBeEmpty();
  await send(host, { Gritou: 3 }, "Conferir", "Não bateu");
  await inspect(host, "host-false");
  await drawUnseen(host, server, 71);
  await expect(host.getByText("Já saiu tudo")).toBeVisible();
  await expect(host.locator("main")).not.toContainText(/já bateu|na boa/i);
  for (const card of [3, 5]) await send(host, { Gritou: card }, "Conferir");
  await inspect(host, "host-tie");
  await press(host, "Confirmar o bingo: Cartela 3 e Cartela 5");
  await expect(host.locator(".winners")).toContainText("Cartela 3 e Cartela 5 dividem Linha");
});

test("a family with cards of its own, on a phone as the caller", async ({ visit, server }) => {
  const host = await visit(server.entrance, PHONE);
  await press(host, "Jogar agora");
  await press(host, "Temos cartelas de 90");
  await expect(lastBall(host)).toHaveText(/\d/);
  await drawUnseen(host, server, 89);
  await expect(host.getByText("Já saiu tudo")).toBeVisible();
  await inspect(host, "host-phone");
  await send(host, { "Quem gritou": "Ana", Números: "1 12 23 34 45" }, "Conferir");
  await expect(lastBall(host)).toBeInViewport({ ratio: 1 });
  await press(host, "Confirmar o bingo: Ana");
  await expect(host.locator(".winners")).toContainText("Ana ganha Linha");
});

test("a teacher gets from a pasted list and class to the PDF in six actions", async ({ visit, server }) => {
  const desk = await counted(visit, server);
  const list = Array.from({ length: 30 }, (_, index) => `Dobro de ${index + 10} = ${2 * index + 20}`);
  await desk.getByRole("link", { name: "Bingo de palavras" }).click();
  await inspect(desk, "lesson-new");
  const paste = (field, text) => Object.assign(field, { value: text }).dispatchEvent(new Event("input"));
  await desk.getByLabel("A lista:").evaluate(paste, list.join("\n"));
  await desk.getByLabel("A turma").evaluate(paste, "Ana\nBia\nCaio");
  await send(desk, { Minutos: 15 }, "Criar o bingo", "nove jogos em dez");
  const pdf = await download(desk, desk.getByRole("link", { name: "Baixar as cartelas" }));
  expect(desk.actions).toBe(6);
  expect(output("pdftotext", [pdf, "-"])).toMatch(/Ana[^]*Caio/);
  await inspect(desk, "lesson-desk");
});

test("a lesson on paper goes through on a phone, and no answer is spoken before its reveal", async ({ visit, server }) => {
  const desk = await counted(visit, server, SMALL);
  const heard = await listen(desk);
  await desk.getByRole("link", { name: "Bingo de palavras" }).click();
  await send(desk, {}, "Estados e capitais");
  await send(desk, { "Ou só quantos": 32 }, "Criar o bingo", "Cartelas 4x4");
  await inspect(desk, "paper-desk");
  const pdf = await download(desk, desk.getByRole("link", { name: "Baixar as cartelas" }));
  expect(output("pdftotext", [pdf, "-"]).match(/Nº \d+/g)).toHaveLength(32);
  await desk.getByRole("link", { name: "Jogar na tela" }).click();
  await press(desk, "Começar");
  expect(desk.actions).toBe(7);

  const shown = async (part) => (await desk.locator(part).textContent()).replace(/\s/g, " ").replace(/[\u00ad\u2060]/g, "");
  const question = await shown(".asked");
  const said = await heard();
  await desk.keyboard.press("r");
  said.push(...(await heard()));
  expect(said.map(({ text }) => text)).toEqual([question, question].map((text) => expect.stringContaining(text)));
  await inspect(desk, "paper-question");
  await expect(button(desk, "Conferir")).toBeInViewport({ ratio: 1 });
  await press(desk, "Revelar a resposta");
  const answer = await shown(".answer");
  expect(await heard()).toEqual([{ text: `Resposta: ${answer}.`, rate: 1, voice: "Luciana" }]);
  // A few states share their capital's name.
  expect(said.map(({ text }) => text.replace(question, "")).join()).not.toContain(answer);

  await send(desk, { Gritou: 1 }, "Conferir", "Não bateu para Linha");
  await inspect(desk, "paper-false-shout");
  await drawUnseen(desk, server, 26, "estados-e-capitais");
  await send(desk, { Gritou: 2 }, "Conferir");
  await inspect(desk, "paper-true-shout");
  for (const name of ["Conferir", /^Confirmar o bingo/]) await expect(button(desk, name)).toBeInViewport({ ratio: 1 });
});

test("a care home's second week starts in two actions, with its slow voice and its switches", async ({ visit, server }) => {
  const host = await counted(visit, server, SMALL);
  const heard = await listen(host, [
    { name: "Eddy (Português (Brasil))", lang: "pt-BR", localService: true },
    { name: "Google português do Brasil", lang: "pt-BR", localService: false },
    { name: "Luciana", lang: "pt-BR", localService: true },
  ]);
  const people = ["Dona Aparecida", "Seu Sebastião", "Maria das Dores", "Geraldo", "Irmã Conceição", "Zefa"];
  await send(await drawer(host, "Bingo de toda semana"), { "Nome do grupo": "Lar São José", "Quem joga": people.join("\n") }, "Guardar o grupo");
  await download(host, host.getByRole("link", { name: "Imprimir as cartelas" }));
  await drawer(host, "Faltou ou chegou");
  await press(host, "Geraldo");
  await send(host, { "Chegou alguém": people.at(-1) }, "Incluir, e imprimir a cartela");
  await expect(host.getByText("já está no grupo")).toBeInViewport();
  await inspect(host, "group-lobby");
  await button(host, "Pronto").click();
  await button(host, "Apelidos").click();
  await press(host, "Começar");
  await heard();
  await expect(host.locator(".players li")).toHaveText(people.filter((name) => name !== "Geraldo"));
  await inspect(host, "group-phone");
  await drawUnseen(host, server, 74, "lar-sao-jose");
  await expect(host.locator(".overlooked")).toHaveCount(5);
  await inspect(host, "group-overlooked");
  await send(host, { Gritou: 1 }, "Conferir");
  await inspect(host, "group-shout");
  for (const name of ["Conferir", /^Confirmar o bingo/]) await expect(button(host, name)).toBeInViewport({ ratio: 1 });
  await host.setViewportSize({ width: 640, height: 360 });
  await inspect(host, "group-shout-sideways");
  for (const name of ["Conferir", /^Confirmar o bingo/]) await expect(button(host, name)).toBeInViewport({ ratio: 1 });
  await heard();

  await host.goto("about:blank");
  await server.letAWeekPass();
  await host.setViewportSize({ width: 1280, height: 720 });
  await host.goto("/organizador");
  host.actions = 0;
  await host.getByRole("link", { name: "Jogar: Lar São José" }).click();
  await press(host, "Começar");
  expect(host.actions).toBe(2);
  await expect(host.locator(".marquee")).toContainText("Jogo 1 · 1 bola");
  await expect(button(host, "Apelidos")).toHaveAttribute("aria-pressed", "false");
  const [call] = await heard();
  expect(call).toEqual({ text: expect.stringMatching(/^[BINGO], \D+: (número \D+|\D+, \D+)\.$/), rate: 0.7, voice: "Luciana" });
  await host.keyboard.press("r");
  expect(await heard()).toEqual([call]);
  expect((await lastBall(host).boundingBox()).height).toBeGreaterThan(720 / 2);
  await inspect(host, "group-television");
});

test("no voice is offered where none would speak, and the space bar presses no switch", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run("criar festa --formato 75");
  const screen = await visit("/bingo/festa/telao");
  await listen(screen, [{ name: "Google português do Brasil", lang: "pt-BR", localService: false }]);
  await screen.reload();
  await button(screen, "Tela cheia").click();
  await expect(button(screen, "Tela cheia")).not.toBeFocused();
  await expect(button(screen, "Voz")).toBeHidden();
});

test("a class on phones answers before the reveal, and follows to its review", PROGRAM_ONLY, async ({ visit, server }) => {
  const desk = await visit(server.entrance);
  await desk.getByRole("link", { name: "Bingo de palavras" }).click();
  await send(desk, {}, "Estados e capitais");
  await send(await drawer(desk, "Guardar a lista"), { "Nome da lista": "5º ano" }, "Guardar a lista", "guardada");
  await send(desk, { "Ou só quantos": 20 }, "Criar para celulares", "Cartelas 4x4");
  const phone = await guest(visit, "estados-e-capitais", "Ana");
  await desk.getByRole("link", { name: "Jogar na tela" }).click();
  await press(desk, "Começar");
  await expect(phone.locator(".turn")).toHaveText(/^Capital .*\?$/);
  const answer = JSON.parse(server.run("relatorio estados-e-capitais --json")).rodadas[0].itens[0].split(" = ")[1];
  await expect(desk.locator("main")).not.toContainText(answer);
  await expect(marked(phone)).toHaveCount(0);
  await replied(phone, () => cells(phone).filter({ hasNotText: answer }).first().tap());
  await inspect(desk, "lesson-question");
  await press(desk, "Revelar a resposta");
  await expect(phone.locator(".answer")).toHaveText(answer);
  await expect(marked(phone)).toHaveCount(1);
  await inspect(phone, "lesson-phone");
  await press(desk, "Próxima pergunta");

  await desk.goto("/organizador/estados-e-capitais");
  await expect(desk.locator("#erros")).toContainText("1 marcou outra casa");
  await inspect(desk, "lesson-misses");
  await send(desk, {}, "Novo jogo com essas perguntas", "passam para ele");
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("Estados e capitais (revisão)");
  await phone.goto("/bingo/estados-e-capitais-revisao");
  await expect(cells(phone)).toHaveCount(16);
});

test("long words and pictures stay whole on a small phone, in the smallest and the largest grid", PROGRAM_ONLY, async ({ visit, server }) => {
  const words = ["Paralelepípedo", "Otorrinolaringologista", "Pé de moleque com amendoim torrado", "Ação", "São João", "Ç", "Florianópolis"];
  const list = [...words, ...Array.from({ length: 17 }, (_, index) => `Maçã ${index}`)];
  const desk = await visit(server.entrance);
  for (const side of [3, 5]) {
    await desk.goto("/organizador/-/palavras");
    await fill(await drawer(desk, "Nome, grade"), { "Nome do bingo": `g${side}`, Grade: `${side}x${side}` });
    await send(desk, { "A lista": list.slice(0, side * side - 1).join("\n"), "Ou uma planilha": [picture("bolo"), picture("bicicleta")] }, "Criar para celulares");
    const phone = await guest(visit, `g${side}`, "Ana");
    await desk.goto(`/organizador/g${side}/tela`);
    await press(desk, "Começar");
    server.run(`sortear g${side}\n`.repeat(2));
    await expect(marked(phone)).not.toHaveCount(0);
    expect(await cells(phone).evaluateAll((all) => all.filter((cell) => cell.scrollWidth > cell.clientWidth).length)).toBe(0);
    const sizes = await phone.locator(".face .word").evaluateAll((all) => all.map((word) => parseFloat(getComputedStyle(word).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThan(11);
    expect(new Set(await phone.locator(".face tr").evaluateAll((all) => all.map((row) => Math.round(row.getBoundingClientRect().height)))).size).toBe(1);
    if (side === 5) await inspect(phone, "words-phone");
  }
  await inspect(desk, "words-screen");
});

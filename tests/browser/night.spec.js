import { readFileSync } from "node:fs";
import { DARK_TOO, FIRST_VISIT, PROGRAM_ONLY, button, expect, inspect, test, weight } from "./fixtures.js";
import { PHONE, PROJECTOR, create, deskAt, download, drawer, lastBall, marked, openCard, phoneWith, send, tab } from "./night-helpers.js";

const CARDS = { Ana: [1, 2, 3], Bento: [1, 2, 4], Cida: [5, 6, 7] };

test("a whole night from an empty folder gives the report that commands give", PROGRAM_ONLY, async ({ visit, server }) => {
  test.slow();
  const desk = await visit(server.entrance);
  await inspect(desk, "console-empty");
  await create(desk, "Festa", "Vou digitar", "livre");
  await expect(desk.locator("#passos .primary")).toHaveText("Cadastrar os prêmios");
  await inspect(desk, "console-checklist", DARK_TOO);
  await tab(desk, "Ajustes");
  await send(desk, { Intervalo: "1-20", "Números por cartela": 3 }, "Salvar os ajustes", "Ajustes salvos");
  await inspect(desk, "console-settings");
  await tab(desk, "Participantes");
  for (const name of Object.keys(CARDS)) await send(desk, { Nome: name }, "Cadastrar", `${name} entrou`);
  await inspect(desk, "console-people");
  await tab(desk, "Prêmios");
  for (const prize of ["Bolo", "Rádio"]) await send(desk, { Prêmio: prize }, "Cadastrar o prêmio", prize);
  await tab(desk, "Cartelas");
  await desk.getByLabel("Participante").selectOption("#1");
  await desk.getByLabel("1º número").pressSequentially("1 2 21");
  await send(desk, {}, "Registrar");
  await expect(desk.locator("#registrar .problem")).toContainText("21 está fora do intervalo");
  await send(desk, { "3º número": 3 }, "Registrar", "Cartela 1 registrada");
  for (const name of ["Bento", "Cida"]) server.bingo(["cartela", "adicionar", "festa", name, ...CARDS[name]]);
  await inspect(desk, "console-cards");

  const screen = await visit("/bingo/festa/telao", PROJECTOR);
  const [ana, bento, cida] = [await visit("/bingo/festa", { ...PHONE, ...FIRST_VISIT }), await phoneWith(visit, server, 2), await phoneWith(visit, server, 3)];
  expect(await weight(ana)).toBeLessThan(100_000);
  await inspect(ana, "phone-waiting");
  await openCard(server, ana, 1);
  await cida.getByLabel("Marcar sozinho").uncheck();

  await tab(desk, "Jogar");
  await desk.getByRole("radio", { name: "De um globo" }).check();
  await inspect(desk, "console-start");
  await send(desk, {}, "Iniciar Bingo", "Rodada 1 iniciada");
  await expect(ana.locator(".own")).toHaveAttribute("data-round", "1");
  const ball = (number) => send(desk.locator("#quadro"), {}, String(number));
  const requests = [];
  ana.on("request", (request) => requests.push(request.url()));
  await ball(1);
  await ball(19);
  await expect(marked(ana)).toHaveText(["1"]);
  await expect(lastBall(ana)).toHaveText("19");
  expect(requests).toEqual([]);

  await bento.context().setOffline(true);
  await expect(bento.getByText("Sem conexão")).toBeVisible();
  await ball(5);
  server.bingo(["sortear", "festa", 3]);
  for (const page of [desk, screen, ana]) await expect(lastBall(page)).toHaveText("3");
  await expect(ana.locator(".lacking")).toHaveText("Na boa! Falta 1: 2");
  await expect(marked(cida)).toHaveCount(0);
  await button(cida, "5").click();
  await cida.reload();
  await expect(marked(cida)).toHaveText(["5"]);

  await send(await drawer(desk, "Anotei uma bola errada"), { Anotei: 19, "Mas saiu": 4 }, "Ver o que muda", "Nada mudou ainda");
  await inspect(desk, "console-live-question");
  await send(desk, {}, "Trocar", "Correção");
  await expect(screen.locator(".mishap")).toContainText("Correção: a bola anotada como 19 era 4");
  await bento.context().setOffline(false);
  await expect(marked(bento)).toHaveText(["1", "4"]);
  await expect(bento.getByText("Sem conexão")).toHaveCount(0);

  await server.kill();
  for (const page of [desk, screen, ana]) await expect(page.getByText("Sem conexão")).toBeVisible();
  await button(desk, "12").click();
  await expect(desk.getByText("ficou sem resposta")).toBeVisible();
  await server.start();
  await expect(desk.getByText("Sem conexão")).toHaveCount(0);
  await expect(desk.getByText("ficou sem resposta")).toBeVisible();
  await send(desk, { "Bola que saiu": 2 }, "Anotar");
  await expect(ana.locator(".lacking")).toHaveText("Completou! Grite bingo!");
  await expect(lastBall(screen)).toHaveText("2");
  await expect(screen.locator("main")).not.toContainText("Ana");

  await send(desk, { "Número da cartela": 3 }, "Gritou bingo", "faltam 6 e 7");
  await send(desk, {}, "Anunciar", "Grito falso");
  await desk.getByLabel("Número da cartela").fill("2");
  await send(ana, {}, "Bingo!");
  await expect(desk.locator("#chamadas")).toContainText("Bateu para Bolo");
  await expect(desk.getByLabel("Número da cartela")).toHaveValue("2");
  await send(desk, {}, "Anotar o grito", "Ana (cartela 1) chamou pelo celular");
  await send(desk, {}, "Gritou bingo", "Bento (cartela 2) gritou");
  await send(desk, {}, "Confirmar o bingo");
  await expect(screen.getByRole("heading", { name: "Empate! Pedra maior" })).toBeVisible();
  await expect(screen.getByText("Grito falso")).toHaveCount(0);
  await inspect(screen, "screen-tie");
  await send(desk, { "Pedra de Ana": 8 }, "Anotar a pedra");
  await send(desk, { "Pedra de Bento": 15 }, "Anotar a pedra", "Bento (cartela 2) ganha Bolo");
  await expect(screen.locator(".stage")).toContainText("Bento (cartela 2) ganha Bolo");
  await expect(cida.locator("#vivo")).toContainText("Rádio: Ana (cartela 1)");

  await tab(desk, "Relatório");
  await inspect(desk, "console-report", DARK_TOO);
  await drawer(desk, "Outros formatos");
  const report = JSON.parse(readFileSync(await download(desk, desk.getByText("Relatório em JSON"))));
  server.bingo(
    ["criar", "outra", "--titulo", "Festa", "--intervalo", "1-20", "--numeros", 3],
    ...Object.entries(CARDS).flatMap(([name, numbers]) => [
      ["participante", "adicionar", "outra", name],
      ["cartela", "adicionar", "outra", name, ...numbers],
    ]),
    ...["Bolo", "Rádio"].map((prize) => ["premio", "adicionar", "outra", prize]),
    ...["iniciar --globo", "sortear 1 19 5 3", "corrigir 19 4", "sortear 2", "gritar 3 1 2", "confirmar", "desempatar 8 15"]
      .map((line) => line.replace(/^\w+/, "$& outra").split(" ")),
  );
  expect({ ...report, evento: "outra" }).toEqual(JSON.parse(server.bingo(["relatorio", "outra", "--json"])));

  await send(desk, {}, /para a ata/, "não poderá mais ser corrigida");
  await send(desk, {}, "Lacrar a rodada", "fica lacrada");
  await drawer(desk, "Outros formatos");
  const record = await download(desk, desk.getByRole("link", { name: "Baixar a ata" }));
  await expect(screen.locator(".ranking li")).toHaveCount(3);
  await desk.goto("/organizador");
  const verify = await drawer(desk, "Verificar uma ata");
  await verify.getByLabel("Arquivo da ata").setInputFiles(record);
  await send(verify, {}, "Verificar", "A ata confere");
});

test("balls tapped in a hurry all count, and a card sold late joins on its phone", PROGRAM_ONLY, async ({ visit, server }) => {
  const lines = ["criar festa", "gerar festa 2", "vender festa 1", "premio adicionar festa Bolo", "iniciar festa --globo"];
  server.bingo(...lines.map((line) => line.split(" ")));
  const [desk, phone] = [await deskAt(visit, server, "/jogar"), await phoneWith(visit, server, 2)];
  await expect(phone.locator(".account")).toContainText("Não consta como vendida");
  await desk.evaluate(() => [7, 7, 8, 9].forEach((ball) => document.querySelector(`#quadro [value="${ball}"]`).click()));
  await desk.locator('#quadro [value="3"]').dispatchEvent("click", { detail: 2 });
  await desk.locator('#quadro [value="10"]').click();
  await expect(desk.locator("#quadro .out")).toHaveText([/^7/, /^8/, /^9/, /^10/]);
  await send(await drawer(desk, "Venda de última hora"), { Quais: 2 }, "Anotar a venda", "Entrada na hora");
  await expect(phone.locator(".lacking")).toContainText("Faltam");
});

test("the demo: the space bar, a double click, the timer and a failing voice", async ({ visit, server }) => {
  const desk = await visit(server.entrance);
  await button(desk, "Abrir a demonstração").click();
  const balls = (count) => expect(desk.locator(".calling h2")).toContainText(`${count} bola`);
  await expect(button(desk, "Sortear sozinho")).toBeVisible();
  const prepare = (page) =>
    page.addInitScript(() => {
      speechSynthesis.getVoices = () => [{ lang: "pt-BR", localService: true }];
      window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
      speechSynthesis.speak = ({ text }) => { window.spoken = text; throw new Error("no sound card"); };
    });
  const screen = await visit("/bingo/demo/telao", { ...PROJECTOR, prepare });
  await button(screen, "Voz").click();

  await desk.keyboard.press("Space");
  await balls(1);
  const first = await lastBall(desk).textContent();
  await expect.poll(() => screen.evaluate(() => window.spoken)).toContain(`, ${first}.`);
  await button(desk, "Sortear").dblclick({ delay: 150 });
  await balls(2);
  await send(desk, { "a cada": "3" }, "Sortear sozinho");
  await balls(3);
  await balls(4);
  await expect(screen.locator(".marquee")).toContainText("4 bolas");
  await desk.keyboard.press("Escape");
  await expect(desk.locator("#ritmo")).toContainText("Em pausa");
  await send(await drawer(desk, "Desfazer o último lance"), {}, /^Desfazer a bola/, "Desfeito");
  await balls(3);
  await send(await drawer(desk, "Estamos sem tempo"), {}, "Sortear até o fim…");
  await send(desk, {}, "Sortear até o fim", "Bicicleta");
  await expect(screen.locator(".ranking li")).toHaveCount(6);
  await send(desk, {}, "Iniciar a rodada 2…", "Isso lacra a rodada 1");
  await send(desk, {}, "Lacrar e iniciar", "Rodada 2 iniciada");
});

test("a class takes its cards by name and plays a drawn pattern", PROGRAM_ONLY, async ({ visit, server }) => {
  const desk = await visit(server.entrance);
  await create(desk, "Turma", "No celular", "75");
  const phone = await visit("/", PHONE);
  await phone.getByRole("link", { name: "Acompanhar Turma" }).click();
  await send(phone, { "Seu nome": "Luzia" }, "Quero uma cartela");
  await expect(desk.getByText("1 cartela em jogo")).toBeVisible();
  await tab(desk, "Prêmios");
  await desk.getByLabel("Ganha quem fizer").selectOption("desenho");
  for (const column of [1, 5]) await desk.getByLabel(`linha 1, coluna ${column}`).check();
  await inspect(desk, "console-prizes");
  await send(desk, { Prêmio: "Pipoca" }, "Cadastrar o prêmio", "Pipoca");
  expect(server.bingo(["premio", "listar", "turma"])).toContain("desenho:X...X/...../...../...../.....");
  server.bingo(["iniciar", "turma"]);
  const cells = await phone.locator(".face button").allTextContents();
  await expect(phone.locator(".lacking")).toHaveText(`Faltam 2: ${cells[0]}, ${cells[4]}`);
});

// Ways in which a hurried volunteer could store something that they did not mean.

import { PROGRAM_ONLY, button, expect, test } from "./fixtures.js";
import { beside, deskAt, drawer, fill, phoneWith, replied, send } from "./night-helpers.js";

test("balls typed at full speed are the ones stored, with a phone calling all along", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run("criar festa --formato 75\ngerar festa 1\nvender festa 1\npremio adicionar festa Bolo\niniciar festa --globo");
  const desk = await deskAt(visit, server, "/jogar");
  const phone = await phoneWith(visit, server, 1);
  await phone.evaluate(() => setInterval(() => document.querySelector(".own .large").click(), 250));
  await expect(desk.getByText("1 celular chamou")).toBeVisible();
  const balls = Array.from({ length: 24 }, (_, index) => ((index * 31) % 75) + 1);
  await desk.getByLabel("Bola que saiu").focus();
  // First at a person's pace, which meets the refreshes; then with no pause at all.
  for (const [index, ball] of balls.entries()) await desk.keyboard.type(`${ball}\n`, { delay: index < 12 ? 45 : 0 });
  await expect(desk.locator(".calling h2")).toContainText("24 bolas", { timeout: 30_000 });
  expect(server.round().bolas).toEqual(balls);
});

test("a ball that is refused in a run of them stays listed", async ({ visit, server }) => {
  server.run("criar festa --formato 75 --sem-cartelas\npremio adicionar festa Bolo\niniciar festa --globo");
  const desk = await deskAt(visit, server, "/jogar");
  await desk.getByLabel("Bola que saiu").pressSequentially("5\n76\n6\n");
  await expect(desk.locator(".calling h2")).toContainText("2 bolas");
  await expect(desk.locator("#nao-entraram")).toContainText("“76” não entrou");
});

test("correcting a prize after another is removed keeps its pattern", async ({ visit, server }) => {
  server.run(`criar festa --formato 75
    premio adicionar festa Bolo --padrao quina
    premio adicionar festa TV
    premio adicionar festa Frango --padrao quina --rodada 2
    premio adicionar festa Moto --rodada 2`);
  const desk = await deskAt(visit, server, "/premios");
  await (await drawer(desk, "Bolo")).getByText("Remover…").click();
  await send(desk, {}, "Remover mesmo", "Prêmio removido");
  await send(await drawer(desk, "Frango"), { Doador: "Tião" }, "Salvar", "Prêmio alterado");
  expect(await server.run("premio listar festa")).toMatch(/Frango +quina +1 +Tião/);
});

test("Enter asks before cards are removed or returned, and before a round is sealed", async ({ visit, server }) => {
  server.run(`criar festa\ngerar festa 500\nvender festa 101-431\npremio adicionar festa Bolo
    premio adicionar festa TV --rodada 2\niniciar festa\nencerrar festa`);
  const data = () => server.run("cartela listar festa\nmostrar festa");
  const [desk, before] = [await deskAt(visit, server, "/cartelas"), await data()];
  const enter = async (within, values, said) => {
    const field = await fill(within, values);
    await replied(desk, () => field.press("Enter"));
    expect(await data()).toEqual(before);
    await expect(desk.locator("#recado")).toContainText(said);
    await send(desk, {}, "Voltar, sem mudar nada", "Nada foi feito");
    await expect(field).toHaveValue(Object.values(values)[0]);
  };
  await enter(await drawer(desk, "Remover cartelas"), { Quais: "101-500" }, "400 cartelas, 331 delas vendidas");
  await desk.goto("/organizador/festa/vendas");
  await enter(await drawer(desk, "Anotar devoluções"), { Quais: "101-200" }, "100 cartelas vendidas saem de jogo");
  await desk.goto("/organizador/festa/jogar");
  await send(desk, {}, "Iniciar a rodada 2…", "Isso lacra a rodada 1");
  expect(await data()).toEqual(before);
});

test("an old tab neither removes a newcomer nor puts back an old date", async ({ visit, server }) => {
  server.run("criar festa --data ontem\nparticipante adicionar festa Eva");
  const people = await deskAt(visit, server, "/participantes");
  const settings = await beside(people, "/organizador/festa/ajustes");
  await (await drawer(people, "Eva")).getByText("Remover…").click();
  await expect(button(people, "Remover mesmo")).toBeVisible();
  await server.run("participante remover festa Eva\nparticipante adicionar festa Fábio\nalterar festa --data amanhã");
  await send(people, {}, "Remover mesmo");
  expect(await server.run("participante listar festa")).toContain("Fábio");
  await expect(people.locator("#recado")).toContainText("saiu da lista enquanto isso");

  await send(settings, { "Nome do bingo": "Quermesse" }, "Salvar os ajustes");
  await expect(settings.getByLabel("Data")).toHaveValue("amanhã");
  await expect(settings.getByText("Na sua página estava: Quermesse")).toBeVisible();
});

test("a reload keeps the series, and the message names it", async ({ visit, server }) => {
  server.run("criar festa\nserie adicionar festa Azul\ngerar festa 50\ngerar festa 50 --serie Azul");
  const desk = await deskAt(visit, server, "/vendas");
  await desk.getByRole("link", { name: "Série Azul" }).click();
  await send(await drawer(desk, "Anotar vendas"), { Quais: "31-40" }, "Anotar a venda");
  await desk.reload();
  await send(await drawer(desk, "Anotar vendas"), { Quais: "41-50" }, "Anotar a venda");
  expect(await server.run("cartela listar festa")).not.toContain("em jogo");
  await expect(desk.locator("#recado")).toContainText("(41-50) da série Azul");
});

test("a number too many is not glued to the last, and a blank box is not skipped", async ({ visit, server }) => {
  server.run("criar festa --numeros 5\nparticipante adicionar festa Ana");
  const desk = await deskAt(visit, server, "/cartelas");
  await desk.getByLabel("1º número").pressSequentially("3 4 5 6 2 7");
  await send(desk, { Participante: "#1" }, "Registrar");
  expect(await server.run("cartela listar festa")).toContain("Nenhuma cartela");
  await expect(desk.getByLabel("5º número")).toHaveValue("2 7");
  await send(desk, { "2º número": "" }, "Registrar");
  await expect(desk.locator("#registrar .problem")).toContainText("Falta o 2º número");
});

test("a name that ends in a number keeps it", async ({ visit, server }) => {
  server.run(`criar festa --formato 75 --sem-cartelas\npremio adicionar festa Bolo --padrao quina
    iniciar festa --globo\nsortear festa 7 1 16 31 46 61`);
  const desk = await deskAt(visit, server, "/jogar");
  await send(desk, { "Quem gritou": "Mesa 7", Números: "1 16 31 46 61" }, "Gritou bingo", "Mesa 7 gritou");
});

test("correcting the name on a card asks whether it is the same person", async ({ visit, server }) => {
  server.run("criar festa\ngerar festa 2\nvender festa 1-2 --para Anna");
  const desk = await deskAt(visit, server, "/cartelas?busca=1");
  await send(desk, { Nome: "Ana" }, "Salvar a correção", "Anna e Ana são a mesma pessoa?");
  await send(desk, {}, "A mesma: corrigir o nome");
  expect(await server.run("participante listar festa")).toMatch(/#1 +Ana +1-2\n$/);
});

const TRIPLETS = `criar festa --intervalo 1-60 --numeros 2\nparticipante adicionar festa Ana\npremio adicionar festa Bolo
  premio adicionar festa Bala --padrao acertos:1\n${"cartela adicionar festa Ana 1 2\n".repeat(3)}`;

test("the second half of a double click does nothing on a page that is still loading", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run("criar festa");
  const desk = await visit(server.entrance);
  await desk.route(/organiser\.js/, () => {});
  await desk.goto("/organizador/festa/cartelas", { waitUntil: "commit" });
  const form = await drawer(desk, "Gerar para");
  await fill(form, { Quantas: 2 });
  await button(form, "Gerar").hover();
  await desk.mouse.down({ clickCount: 2 });
  await desk.mouse.up({ clickCount: 2 });
  await fill(await drawer(desk, "Gerar para"), { Quantas: 3 });
  await button(form, "Gerar").click();
  await expect(desk.locator("#recado")).toContainText("Gerei 3 cartelas (1-3)");
});

test("stones and shouts typed ahead of a slow reply stay apart", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run(`${TRIPLETS}iniciar festa --globo\nsortear festa 1 2`);
  const desk = await deskAt(visit, server, "/jogar");
  await desk.route(/fazer/, (route) => setTimeout(() => route.continue(), 250));
  for (const card of ["1", "2", "3"]) {
    await desk.getByLabel("Número da cartela").pressSequentially(card);
    await button(desk, "Gritou bingo").click();
  }
  await expect(desk.locator("#confirmar")).toContainText("cartela 3");
  await send(desk, {}, "Confirmar o bingo");
  await desk.getByLabel("Pedra de").pressSequentially("5\n6\n7\n");
  await expect(desk.locator("#recado")).toContainText("ganha Bolo");
  expect(server.round().premios[0].empates[0].cartelas.map((card) => card.pedras)).toEqual([[5], [6], [7]]);
});

test("a typed ball finds its field after a click, and is not taken for a stone", async ({ visit, server }) => {
  server.run(`${TRIPLETS.replace("acertos:1", "cheia")}iniciar festa --globo --conferencia automatica`);
  const desk = await deskAt(visit, server, "/jogar");
  await send(desk.locator("#quadro"), {}, "1");
  await desk.keyboard.type("2\n4");
  await expect(desk.locator("#nao-entraram")).toContainText("“4” não entrou");
  await desk.keyboard.type("2\n");
  await expect(desk.locator("#nao-entraram")).toContainText("não está esperando bola");
  await expect(desk.getByText("Pedra de Ana (cartela 1)")).toBeVisible();
  expect((await server.round()).bolas).toEqual([1, 2]);
});

test("a question goes when its form is changed, and holds the space bar while it is open", async ({ visit, server }) => {
  server.run(`${TRIPLETS}premio adicionar festa TV --rodada 2\niniciar festa`);
  const desk = await deskAt(visit, server, "/jogar");
  await send(await drawer(desk, "Parar sem"), {}, "Encerrar a rodada…");
  await desk.keyboard.press("Space");
  await send(desk, {}, "Encerrar");
  expect((await server.round()).bolas).toEqual([]);
  await send(desk, {}, "Iniciar a rodada 2…");
  await desk.getByRole("radio", { name: "De um globo" }).check();
  await expect(button(desk, "Lacrar e iniciar")).toHaveCount(0);
});

// Nothing typed or chosen is lost: in a run of entries, at a refusal, or on another button.

import { PROGRAM_ONLY, button, expect, inspect, test } from "./fixtures.js";
import { deskAt, drawer, fill, picture, replied, send } from "./night-helpers.js";

const slowly = (desk) => desk.route(/fazer/, (route) => setTimeout(() => route.continue(), 150));
const chosen = (field) => field.evaluate((input) => Array.from(input.files, (file) => file.name));

test("names typed ahead of slow replies are all stored, and a refused one is set aside", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run("criar festa");
  const desk = await deskAt(visit, server, "/participantes");
  await slowly(desk);
  await desk.getByLabel("Nome").focus();
  await desk.keyboard.type("Ana Lima\nBruno Reis\nCaio", { delay: 25 });
  await desk.keyboard.press("Tab");
  await desk.keyboard.type("nenhum\nElisa Paz\n\n", { delay: 25 });
  await expect(desk.locator("#lista h2")).toHaveText("3 participantes");
  expect(server.run("participante listar festa")).toMatch(/Ana Lima[^]*Bruno Reis[^]*Elisa Paz/);
  await expect(desk.locator("#nao-entraram")).toContainText("“Caio · nenhum” não entrou. Em “Telefone”");
  await inspect(desk, "typed-set-aside");
  await button(desk, "Corrigir").click();
  await send(desk.locator("#adicionar-participante"), { Telefone: "91234-5678" }, "Cadastrar", "Caio");
  await expect(desk.locator("#nao-entraram")).toHaveCount(0);
});

test("the stub after a refused one takes nothing from it", async ({ visit, server }) => {
  server.run("criar festa\ngerar festa 9\nvendedor adicionar festa Zefa\nentregar festa 1-5 --vendedor Zefa");
  const desk = await deskAt(visit, server, "/vendas");
  await (await drawer(desk, "Digitar os nomes")).getByLabel("Cartela").focus();
  await replied(desk, () => desk.keyboard.type("99\nOutro Nome\n98888-0001\n"));
  await expect(desk.locator("#comprador").getByLabel("Quem comprou")).toHaveValue("Outro Nome");
  await replied(desk, () => desk.keyboard.type("2\nBia\n\n"));
  expect(await server.run("participante listar festa")).toMatch(/#1 +Bia +2\n$/);
  await expect(desk.locator("#nao-entraram")).toContainText("“99 · Outro Nome · 98888-0001” não entrou");
  const [warning] = await Promise.all([desk.waitForEvent("dialog", { timeout: 10_000 }), desk.reload()]);
  expect(warning.type()).toBe("beforeunload");
});

test("a chosen picture outlasts a refusal and a reload, and a round that is no longer new is refused", async ({ visit, server }) => {
  server.run("criar festa");
  const desk = await deskAt(visit, server, "/premios");
  const form = desk.locator("#adicionar-premio");
  await send(form, { Foto: picture("bolo") }, "Cadastrar o prêmio");
  await expect(form).toContainText("Falta preencher “Prêmio”");
  await desk.reload();
  expect.soft(await chosen(form.getByLabel("Foto"))).toEqual(["bolo.jpg"]);

  await server.run("premio adicionar festa Rádio");
  await send(form, { Prêmio: "Bolo", "Em que rodada": "Rodada 1 (nova)" }, "Cadastrar o prêmio");
  expect(await server.run("premio listar festa")).not.toContain("Bolo");
  await send(form, { "Em que rodada": "Rodada 2 (nova)" }, "Cadastrar o prêmio", "rodada 2");
  await expect((await drawer(desk, "Bolo")).getByAltText("A imagem atual")).toBeVisible();
});

test("a lesson's form keeps all that is in it, whichever button is pressed", async ({ visit, server }) => {
  const desk = await visit(server.entrance);
  await desk.goto("/organizador/-/palavras");
  const values = { "A lista": "bolo.jpg = Bolo\nMonte de Marte = Olimpo", "A turma": "Ana\nBia", Minutos: "30" };
  await fill(desk, { ...values, "Ou uma planilha": picture("bolo") });
  const isAllThere = async (list, files = ["bolo.jpg"]) => {
    await expect.soft(desk.getByLabel("A turma")).toHaveValue("Ana\nBia");
    await expect.soft(desk.getByLabel("Minutos")).toHaveValue("30");
    await expect.soft(desk.getByLabel(/^A lista/)).toHaveValue(list);
    expect(await chosen(desk.getByLabel("Ou uma planilha"))).toEqual(files);
  };
  await desk.getByText("Estados e capitais").click();
  await expect(desk.locator("main")).toContainText("no lugar da sua?");
  await desk.goBack();
  await isAllThere(values["A lista"]);
  await send(desk, {}, "Estados e capitais");
  await send(desk, {}, "Juntar as duas");
  await isAllThere(/Olimpo\n[^]*Salvador/);

  const withNoPicture = { "A lista": "Sol\nLua\nMar\nRio\nCéu\nFlor\nPedra\nFogo\nVento\nTerra", "Ou uma planilha": [] };
  await fill(desk, withNoPicture);
  const name = await fill(await drawer(desk, "Guardar a lista"), { "Nome da lista": "Minha" });
  await replied(desk, () => name.press("Enter"));
  await expect(button(desk, "Minha")).toBeVisible();
  expect(await server.run("listar")).toContain("Ainda não há eventos");
  await isAllThere(withNoPicture["A lista"], []);
  await inspect(desk, "typed-lesson");
});

test("a payment whose reply was lost is booked once, though the page is reloaded before it is repeated", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run("criar festa\nvendedor adicionar festa Zefa");
  const desk = await deskAt(visit, server, "/vendas?vendedor=1");
  await desk.route(/fazer/, (route) => route.request().allHeaders().then(async (headers) => {
    await route.fetch({ url: route.request().url().replace("quermesse.test", "127.0.0.1"), headers: { ...headers, origin: server.url }, maxRedirects: 0 });
    await route.abort();
  }), { times: 1 });
  await fill(await drawer(desk, "Receber"), { Valor: "400" });
  await button(desk, "Anotar o pagamento").click();
  await expect(desk.locator("#receber .problem")).toContainText("sem resposta");
  expect(server.run("livro festa")).toContain("400,00");
  await desk.reload();
  await send(desk, {}, "Anotar o pagamento", "400,00");
  expect(server.run("livro festa").match(/^ *\d+ /gm)).toHaveLength(1);
});

test("a payment typed again after a reload in mid-send is booked once, and one typed much later is another", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run("criar festa\nvendedor adicionar festa Zefa");
  const desk = await deskAt(visit, server, "/vendas?vendedor=1");
  const entries = () => server.run("livro festa").match(/^ *\d+ /gm)?.length;
  const pay = async () => {
    await fill(await drawer(desk, "Receber"), { Valor: "400" });
    await button(desk, "Anotar o pagamento").click();
  };
  const payWithNoReply = async (count) => {
    await desk.route(/fazer/, async (route) => {
      const headers = { ...(await route.request().allHeaders()), origin: server.url };
      await route.fetch({ url: route.request().url().replace("quermesse.test", "127.0.0.1"), headers, maxRedirects: 0 });
    }, { times: 1 });
    await pay();
    await expect.poll(entries).toBe(count);
    await desk.reload();
  };
  await payWithNoReply(1);
  await replied(desk, pay);
  expect(entries()).toBe(1);

  await payWithNoReply(2);
  await desk.evaluate(() => (Date.now = ((now) => () => now() + 11 * 60000)(Date.now)));
  await replied(desk, pay);
  expect(entries()).toBe(3);
});

test("a checker's second button, pressed before the first is answered, is for the same card", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run("criar festa\ngerar festa 1\nvender festa 1\npremio adicionar festa Bolo\niniciar festa");
  const link = server.run("ajudante adicionar festa Dito --funcao conferente").match(/\/ajudante\S+/)[0];
  const phone = await visit(server.url + link);
  const held = [];
  await phone.route(/fazer/, (route) => held.push(route), { times: 1 });
  await phone.locator("#conferir-no-salao [name=cartela]").fill("1");
  await button(phone, "Só conferir").click();
  await button(phone, "Gritou: passar à mesa").click();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(phone.locator("#recado")).toContainText("Passei o grito da cartela 1");
});

test("a question about a file is answered after a restart", async ({ visit, server }) => {
  server.run("criar festa --intervalo 1-20 --numeros 2");
  const desk = await deskAt(visit, server, "/cartelas");
  const file = { name: "lista.csv", mimeType: "text/csv", buffer: Buffer.from("Nome;n1;n2\nGil;5;9\n") };
  await send(await drawer(desk, "Importar"), { Planilha: file }, "Ver como ficou");
  await server.kill();
  if (!server.isSite) {
    await button(desk, "Está certo: importar").click();
    await expect(desk.locator(".question .problem")).not.toBeEmpty();
    await server.start();
  }
  await send(desk, {}, "Está certo: importar", "1 cartela nova");
});

test("a live tab that missed the round's start is told so, on the page as it is now", async ({ visit, server }) => {
  server.run("criar festa\ngerar festa 1\nvender festa 1\npremio adicionar festa Bolo");
  const desk = await deskAt(visit, server, "/jogar", { prepare: (page) => page.routeWebSocket(/ao-vivo/, () => {}) });
  await server.run("iniciar festa");
  await button(desk, "Iniciar Bingo").click();
  await expect(desk.locator("#recado")).toContainText("A rodada mudou");
  await expect(desk).toHaveURL(/festa\/jogar$/);
  await send(desk, {}, "Sortear");
  expect((await server.round()).bolas).toHaveLength(1);
});

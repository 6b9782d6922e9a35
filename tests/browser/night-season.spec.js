// A season run from WhatsApp, Pix and a shared sheet, down to the last prize handed over.

import { readFileSync } from "node:fs";
import { PROGRAM_ONLY, button, expect, inspect, test } from "./fixtures.js";
import { PHONE, PROJECTOR, deskAt, download, drawer, press, send } from "./night-helpers.js";

const link = (within, name) => within.getByRole("link", { name, exact: true }).first();
const PIX = "--pix 11.222.333/0001-81 --pix-nome Paróquia --pix-cidade Itu";

test("1,500 sheets, 30 sellers and 900 buyers go from a shared sheet to receipts, with no name typed twice", async ({ visit, server }) => {
  await server.run(`
    criar festa --formato 75 --preco 10 --semente a
    gerar festa 1500
    premio adicionar festa Moto`);
  const rows = Array.from({ length: 30 }, (_, seller) => {
    const sold = Array.from({ length: 30 }, (_, at) => seller * 50 + at + 1);
    const sales = sold.map((card) => `${card}\tVendedora ${seller}\tCliente ${card}\t(11) 90000-${String(card).padStart(4, "0")}`);
    return [...sales, `${seller * 50 + 31}-${seller * 50 + 50}\tVendedora ${seller}`];
  });
  const desk = await deskAt(visit, server, "/vendas");
  const sheet = ["Cartelas\tQuem vendeu\tQuem comprou\tZap", ...rows.flat()].join("\n");
  await send(await drawer(desk, "Planilha de vendas"), { "Ou copie": sheet }, "Ver o que muda");
  await expect(desk.locator(".question")).toContainText("900 nomes novos; 900 vendas; 0 conflitos");
  await inspect(desk, "planilha-de-vendas");
  await press(desk, "Está certo: importar");
  await expect(desk.locator("#lista tbody tr")).toHaveCount(30);
  const ours = await download(desk, link(await drawer(desk, "Planilha de vendas"), "Baixar a planilha de vendas"));
  await send(await drawer(desk, "Planilha de vendas"), { Planilha: ours }, "Ver o que muda");
  await expect(desk.locator(".question")).toContainText("1.500 cartelas sem mudança");

  await server.run("iniciar festa\nsortear festa --ate-o-fim");
  const [{ cartela }] = JSON.parse(await server.run("relatorio festa --json")).rodadas[0].premios[0].vencedores;
  const table = await deskAt(visit, server, "/jogar");
  const found = `Cliente ${cartela}, (11) 90000-${String(cartela).padStart(4, "0")}; cartela ${cartela}, vendida por Vendedora ${Math.floor((cartela - 1) / 50)}`;
  await expect(table.locator("#quem-ganhou")).toContainText(found);
  await inspect(table, "quem-ganhou");
  await link(table, "Ver todos, e anotar as entregas").click();
  expect(readFileSync(await download(table, link(table, "Recibo")), "latin1")).toMatch(/^%PDF/);
  await inspect(table, "ganhadores");
  await press(table, "Entregue");
  await expect(table.locator("#lista")).toContainText("Prêmios: 1 entregue.");
});

test("on a phone, Pix is set up, asked for, sent and ticked off", async ({ visit, server }) => {
  await server.run(`
    criar festa --formato 75 --preco 10
    gerar festa 20
    vendedor adicionar festa Zefa --telefone 11987654321
    entregar festa 1-10 --vendedor Zefa
    acertar festa Zefa`);
  const desk = await deskAt(visit, server, "/vendas", PHONE);
  const key = { "Chave Pix": "11900000083", "Nome de quem recebe": "Paróquia São João", Cidade: "Itu" };
  await send(await drawer(desk, "Receber por Pix"), key, "Salvar o Pix");
  await press(desk, /^É o CPF/);
  await expect(desk.locator("#recado")).toContainText("teste este Pix no aplicativo do seu banco");
  await expect(desk.locator("#pix-do-recado")).toHaveValue(/011111900000083/);
  await inspect(desk, "pix-salvo");
  await send(desk, { "Quais, como": "11-12", "Quem comprou": "Ana", Pagamento: "pix" }, "Anotar a venda", "Pix de R$ 20,00");

  await link(desk, "Zefa").click();
  const payment = await drawer(desk, "Receber um pagamento");
  await drawer(payment, "Outro dia, ou outro pagador");
  await send(payment, { Valor: "30", Forma: "pix", Dia: "ontem", "Quem pagou": "José" }, "Anotar o pagamento", "faltam R$ 70,00");
  const message = await drawer(desk, "Mandar o bloco e o saldo");
  await expect(link(message, "Abrir no WhatsApp")).toHaveAttribute("href", /^https:\/\/wa\.me\/5511987654321\?text=.*540570\.00/);
  await button(message, "Copiar").click();
  await expect(message).toContainText("Copiado!");
  await inspect(desk, "mensagem-ao-vendedor");

  await link(desk, "Encerrar").click();
  await link(desk, "Conferir os Pix").click();
  await expect(desk.locator("#lista")).toContainText("Falta conferir no banco: R$ 50,00");
  await press(desk, "Está no banco: nº 4");
  await expect(desk.locator("#lista")).toContainText("Falta conferir no banco: R$ 20,00");
  await link(desk, "corrigir o nº 3").click();
  await send(desk, { "Quem pagou": "Mãe da Ana" }, "Salvar a correção", "Mãe da Ana");
  await inspect(desk, "conferir-pix");
});

test("a buyer's card is saved as a picture that is named for them", async ({ visit, server }) => {
  await server.run(`
    criar festa --titulo Arraiá --formato 75 --preco 10 --a-distancia sim ${PIX}
    serie alterar festa Principal --grades 3
    gerar festa 2
    premio adicionar festa Moto
    vender festa 2 --para Conceição`);
  const desk = await deskAt(visit, server, "/vendas?busca=2", PHONE);
  const sending = await drawer(desk, "Mandar para Conceição");
  const started = desk.waitForEvent("download");
  const picture = readFileSync(await download(desk, button(sending, "Baixar a imagem")));
  expect((await started).suggestedFilename()).toBe("cartela-2-conceicao.png");
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);
  expect(picture.readUInt32BE(20)).toBeGreaterThan(1080);
  if (server.isSite) await expect(sending.getByLabel("Mensagem")).toHaveValue(/cartela\.html#/);
  await inspect(desk, "mandar-a-cartela");
});

test("the stream shows the whole board to whoever asks for it", PROGRAM_ONLY, async ({ visit, server }) => {
  await server.run(`
    criar festa --formato 75 --a-distancia sim
    gerar festa 2
    vender festa 1-2
    premio adicionar festa Moto
    iniciar festa --globo`);
  const [plain, whole] = [await visit("/bingo/festa/faixa", PROJECTOR), await visit("/bingo/festa/faixa?painel", PROJECTOR)];
  await server.run("sortear festa 7 22 75");
  await expect(whole.locator(".board .out")).toHaveText(["7", "22", "75"]);
  await expect(whole.locator(".board")).toBeInViewport({ ratio: 1 });
  await expect(plain.locator(".board")).toBeHidden();
  await inspect(whole, "faixa-com-painel");
});

test("a long list of Pix stays where it is, and a second tap ticks nothing else", async ({ visit, server }) => {
  await server.run("criar festa --formato 75 --preco 10\ngerar festa 40");
  const desk = await deskAt(visit, server, "/vendas");
  const rows = Array.from({ length: 40 }, (_, at) => `${at + 1};Cliente ${at};pix`);
  await send(await drawer(desk, "Planilha de vendas"), { "Ou copie": ["Cartela;Nome;Forma", ...rows].join("\n") }, "Ver o que muda");
  await press(desk, "Está certo: importar");
  await link(desk, "Encerrar").click();
  await link(desk, "Conferir os Pix").click();
  const tick = button(desk, "Está no banco: nº 15");
  await tick.scrollIntoViewIfNeeded();
  const { x, y, width } = await tick.boundingBox();
  // In the page, since a slow machine would make two taps from here no double tap.
  await desk.evaluate(([left, top]) => {
    document.addEventListener("redrawn", () => setTimeout(() => document.elementFromPoint(left, top).click()), { once: true });
  }, [x + width - 10, y + 10]);
  await press(desk, "Está no banco: nº 15");
  await expect(button(desk, "Desmarcar o nº 15")).toBeFocused();
  expect(Math.abs((await button(desk, "Desmarcar o nº 15").boundingBox()).y - y)).toBeLessThan(3);
  await desk.reload();
  await expect(desk.locator("#lista")).toContainText("R$ 390,00 (39 Pix que entraram)");
  await expect(button(desk, "Desmarcar o nº 15")).toBeVisible();
});

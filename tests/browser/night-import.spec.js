// Spreadsheets in the console: the same results as by command, and a reading that can be changed.

import { join } from "node:path";
import { DARK_TOO, ROOT, button, expect, inspect, test } from "./fixtures.js";
import { deskAt, download, drawer, organiserAt, send } from "./night-helpers.js";

const FOLDER = join(ROOT, "tests/fixtures/cards");
/** One of each way in which a file is read, with its event's format. The command's tests read them all. */
const SAMPLES = {
  "75-blocks.txt": "--formato 75",
  "90-by-row.csv": "--formato 90",
  "livre-utf16.txt": "",
  "odd/side-by-side.xlsx": "--formato 75",
  "odd/sponsors-with-digits.csv": "--intervalo 1-12 --grade 3x3",
  "odd/serial-column-unknown.csv": "",
};

async function preview(desk, event, values) {
  await desk.goto(`/organizador/${event}/cartelas`);
  const form = await drawer(desk, "Importar de uma planilha");
  if (values.file) await form.getByLabel("Planilha", { exact: true }).setInputFiles(values.file);
  await send(form, values.pasted ? { "Ou copie": values.pasted } : {}, "Ver como ficou");
}

test("a file gives in the console what it gives by command, and one that cannot be read offers no import", async ({ visit, server }) => {
  const desk = await organiserAt(visit, "about:blank");
  for (const [index, [name, format]] of Object.entries(SAMPLES).entries()) {
    const file = join(FOLDER, name);
    await server.run(`criar a${index} ${format}\ncriar b${index} ${format}`);
    await preview(desk, `a${index}`, { file });
    await send(desk, {}, "Está certo: importar", "Importação feita");
    await server.bingo(["importar", `b${index}`, file]);
    expect(await server.run(`cartela listar a${index}`), name).toBe(await server.run(`cartela listar b${index}`));
  }
  await preview(desk, "a2", { file: join(FOLDER, "odd/cards.json") });
  await expect(desk.locator("main")).toContainText("é JSON");
  await expect(button(desk, "Está certo: importar")).toHaveCount(0);
});

test("pasted cells are shown as a table whose columns can be given other meanings", async ({ visit, server }) => {
  server.run("criar festa --intervalo 1-60 --grade 2x2");
  const desk = await deskAt(visit, server, "/cartelas");
  await preview(desk, "festa", { pasted: "Ficha\tVendeu\tn1\tn2\tn3\tn4\n501\tAna Lu\t7\t50\t9\t3\n517\tBia\t44\t2\t8\t31" });
  await expect(desk.getByText("pode ser o número da cartela").first()).toBeVisible();
  await expect(desk.locator("figure").first()).toContainText("Cartela 501 Ana Lu");
  await inspect(desk, "console-import-doubt", DARK_TOO);

  await desk.getByLabel("Coluna 2").selectOption("vendedor");
  await desk.getByLabel("Como as cartelas estão").selectOption("colunas");
  await expect(button(desk, "Está certo: importar")).toBeHidden();
  await send(desk, {}, /^Ver de novo/);
  await expect(desk.locator("figure").first()).toHaveText(/Cartela 501\s*7\s*9\s*50\s*3/);
  await send(desk, {}, "Está certo: importar", "2 cartelas novas");
  expect(await server.run("relatorio festa")).toMatch(/Ana Lu +Principal +1 +501/);
});

test("pasted cells take the place of a file that was chosen", async ({ visit, server }) => {
  server.run("criar festa --intervalo 1-60 --grade 2x2");
  const desk = await deskAt(visit, server, "/cartelas");
  const form = await drawer(desk, "Importar de uma planilha");
  await form.getByLabel("Planilha", { exact: true }).setInputFiles(join(FOLDER, "75-blocks.txt"));
  await send(form, { "Ou copie": "Ana\t7\t50\t9\t3" }, "Ver como ficou");
  await expect(desk.locator("figure").first()).toContainText("Ana");
});

test("the template is read back as an empty list", async ({ visit, server }) => {
  server.run("criar festa --formato 75");
  const desk = await deskAt(visit, server, "/cartelas");
  const link = (await drawer(desk, "Importar de uma planilha")).getByRole("link", { name: "Baixar um modelo" });
  await preview(desk, "festa", { file: await download(desk, link) });
  await expect(desk.getByLabel("Coluna 1", { exact: true })).toHaveValue("cartela");
  await expect(desk.locator(".question")).toContainText("Não achei cartelas");
});

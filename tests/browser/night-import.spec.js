// Spreadsheets in the console: the same results as by command, and a reading that can be changed.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, button, expect, inspect, test } from "./fixtures.js";
import { deskAt, download, drawer, send } from "./night-helpers.js";

const FOLDER = join(ROOT, "tests/fixtures/cards");
const FORMATS = [
  [/^75|carton|buyer|side-by|at-right|text-ids|one-quoted/, "--formato 75"],
  [/^90|cartella|ninety|header-code/, "--formato 90"],
  [/25-numbers|brackets/, "--intervalo 1-75 --grade 5x5"],
  [/name-with-digit/, "--numeros 5"],
  [/sponsors-with-digits/, "--intervalo 1-12 --grade 3x3"],
  [/sponsors/, "--intervalo 1-100 --grade 5x5"],
  [/./, ""],
];
const REFUSED = { "livre-bad.csv": "Linha 3", "cards.json": "é JSON", "two-sheets-of-three-a-row.csv": "várias cartelas" };

async function preview(desk, event, values) {
  await desk.goto(`/organizador/${event}/cartelas`);
  const form = await drawer(desk, "Importar de uma planilha");
  if (values.file) await form.getByLabel("Planilha", { exact: true }).setInputFiles(values.file);
  await send(form, values.pasted ? { "Ou copie": values.pasted } : {}, "Ver como ficou");
}

test("every sample file gives in the console what it gives by command", async ({ visit, server }) => {
  test.slow();
  const files = readdirSync(FOLDER, { recursive: true }).filter((name) => /\.(csv|txt|xlsx|json)$/.test(name) && !name.includes("names-"));
  const desk = await visit(server.entrance);
  for (const [index, name] of files.entries()) {
    const [base, file] = [name.split(/[\\/]/).pop(), join(FOLDER, name)];
    const format = FORMATS.find(([pattern]) => pattern.test(base))[1];
    server.run(`criar a${index} ${format}\ncriar b${index} ${format}`.replace(/ +$/gm, ""));
    await preview(desk, `a${index}`, { file });
    if (REFUSED[base]) {
      await expect(desk.locator("main")).toContainText(REFUSED[base]);
      await expect(button(desk, "Está certo: importar")).toHaveCount(0);
      continue;
    }
    await send(desk, {}, "Está certo: importar", "Importação feita");
    server.bingo(["importar", `b${index}`, file, ...(base === "text-ids.csv" ? ["--colunas", "-,-,-,-,numeros"] : [])]);
    expect(server.run(`cartela listar a${index}`), name).toBe(server.run(`cartela listar b${index}`));
  }
});

test("pasted cells are shown as a table whose columns can be given other meanings", async ({ visit, server }) => {
  server.run("criar festa --intervalo 1-60 --grade 2x2");
  const desk = await deskAt(visit, server, "/cartelas");
  await preview(desk, "festa", { pasted: "Ficha\tVendeu\tn1\tn2\tn3\tn4\n501\tAna Lu\t7\t50\t9\t3\n517\tBia\t44\t2\t8\t31" });
  await expect(desk.getByText("pode ser o número da cartela").first()).toBeVisible();
  await expect(desk.locator("figure").first()).toContainText("Cartela 501 Ana Lu");
  await inspect(desk, "console-import-doubt");

  await desk.getByLabel("Coluna 2").selectOption("vendedor");
  await desk.getByLabel("Como as cartelas estão").selectOption("colunas");
  await expect(button(desk, "Está certo: importar")).toBeHidden();
  await send(desk, {}, /^Ver de novo/);
  await expect(desk.locator("figure").first()).toHaveText(/Cartela 501\s*7\s*9\s*50\s*3/);
  await send(desk, {}, "Está certo: importar", "2 cartelas novas");
  expect(server.run("relatorio festa")).toMatch(/Ana Lu +Principal +1 +501/);
});

test("the template is read back as an empty list", async ({ visit, server }) => {
  server.run("criar festa --formato 75");
  const desk = await deskAt(visit, server, "/cartelas");
  const link = (await drawer(desk, "Importar de uma planilha")).getByRole("link", { name: "Baixar um modelo" });
  await preview(desk, "festa", { file: await download(desk, link) });
  await expect(desk.getByLabel("Coluna 1", { exact: true })).toHaveValue("cartela");
  await expect(desk.locator(".question")).toContainText("Não achei cartelas");
});

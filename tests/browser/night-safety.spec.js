// The second copy, as the console shows it.

import { renameSync } from "node:fs";
import { expect, inspect, test } from "./fixtures.js";
import { deskAt, drawer, send } from "./night-helpers.js";

test("the console shows the copy's age, and warns while the stick is out", async ({ visit, server }, testInfo) => {
  server.run("criar festa\ngerar festa 2\nvender festa 1-2\npremio adicionar festa Bolo\niniciar festa");
  const [desk, stick] = [await deskAt(visit, server, ""), testInfo.outputPath("pendrive")];
  await send(await drawer(desk, "Segunda cópia"), { Pasta: stick }, "Copiar sempre para essa pasta");
  await expect(desk.locator("#copia")).toHaveText(/em dia. A última é de \d+ s atrás/);
  await inspect(desk, "console-second-copy");
  await desk.goto("/organizador/festa/jogar");
  renameSync(stick, `${stick}-fora`);
  await expect(desk.locator("#copia")).toContainText("ponha o pendrive de volta");
  await inspect(desk, "console-stick-pulled");
  renameSync(`${stick}-fora`, stick);
  await expect(desk.locator("#copia")).toContainText("em dia");
});

test("recovery says what came back, and how far the copy went", async ({ visit, server }, testInfo) => {
  const copy = testInfo.outputPath("festa.sqlite");
  server.run("criar festa\ngerar festa 2\nvender festa 1-2\najudante adicionar festa Rui --funcao caixa");
  server.run(`lancar festa Rifa 50\nbackup festa --saida ${copy}`);
  const desk = await deskAt(visit, server, "");
  server.sql("UPDATE entry SET amount = 1");
  await desk.goto("/organizador/festa/baixar?qual=contas.pdf");
  await desk.goto("/organizador");
  await desk.getByRole("button", { name: "Recuperar" }).click();
  await expect(desk.locator("main")).toContainText("o último lançamento é o 2");
  await expect(desk.locator("main")).toContainText("Mostre a Rui o novo link");
  await inspect(desk, "console-recovered");
});

// What a class missed, as real taps on a real phone give it.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";
import { phoneWith, replied } from "./night-helpers.js";

/** A pupil who has the answers to the first three questions, with the first on her phone. */
async function pupil(visit, server) {
  const list = join(server.folder, "lista.txt");
  writeFileSync(list, ["alfa", "bravo", "charlie", "delta", "eco", "foxtrote"].map((answer, index) => `Q${index + 1}? = ${answer}`).join("\n"));
  server.bingo(["criar", "festa", "--palavras", list, "--grade", "1x3", "--semente", "a"]);
  server.run(`participante adicionar festa Ana
    cartela adicionar festa Ana 1 2 3
    premio adicionar festa Bolo
    iniciar festa --globo
    sortear festa 1`);
  const phone = await phoneWith(visit, server, 1);
  await expect(phone.locator(".turn")).toContainText("Q1?");
  return phone;
}

const cell = (phone, answer) => phone.locator(".face button", { hasText: answer });
const missed = (server) => server.run("erros festa").split("\n").filter((row) => row.includes("?")).map((row) => row.trim().replace(/ +/g, " "));

test("each question is judged by the marks as they stood at its reveal", async ({ visit, server }) => {
  const phone = await pupil(visit, server);
  const tap = (answer) => replied(phone, () => cell(phone, answer).tap());
  const teacher = async (command, shown) => {
    server.run(command);
    await expect(phone.locator(".turn")).toContainText(shown);
  };
  await tap("alfa");
  await teacher("revelar festa", "alfa");
  for (const brushed of ["charlie", "charlie"]) await tap(brushed);
  await teacher("sortear festa 4", "Q4?");
  await tap("bravo");
  await teacher("revelar festa", "delta");
  await tap("bravo");
  await teacher("sortear festa 2\nrevelar festa\nsortear festa 5", "Q5?");
  await tap("bravo");
  server.run("revelar festa");
  expect(missed(server)).toEqual(["Q4? delta 1 marcou outra casa", "Q2? bravo 1 de 1 sem marcar a tempo", "Q5? eco 1 marcou outra casa"]);
});

test("a right answer is right though the network drops until after the reveal, and the page reloads", async ({ visit, server }) => {
  const phone = await pupil(visit, server);
  await phone.route("**/bingo/festa", (route) => (route.request().method() === "POST" ? route.abort() : route.continue()));
  const lost = phone.waitForEvent("requestfailed");
  await cell(phone, "alfa").tap();
  await lost;
  server.run("revelar festa\nsortear festa 2");
  await phone.reload();
  await phone.unrouteAll();
  await cell(phone, "charlie").tap();
  server.run("revelar festa");
  await expect.poll(() => missed(server)).toEqual(["Q2? bravo 1 de 1 sem marcar a tempo; 1 marcou outra casa"]);
});

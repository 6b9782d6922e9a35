import { DARK_TOO, button, expect, inspect, pause, test } from "./fixtures.js";
import { begin, guess, isOver, win } from "./touros-player.js";

const daysAgo = (days) => new Date(Date.now() - (3 + 24 * days) * 3600_000).toISOString().slice(0, 10);

test("the day's number has one try, a streak, and others to compare with", async ({ visit, server }) => {
  const page = await visit("/touros");
  await page.evaluate((entries) => localStorage.setItem("touros:progresso", entries.join(" ")), [
    `a:3_7_71_${daysAgo(4)}`, `b:3_6_88_${daysAgo(2)}`, "c:3_12_64_", `d:3_5_93_${daysAgo(1)}`,
  ]);
  await page.getByRole("link", { name: "Número do dia" }).click();
  await expect(page.locator("#sequencia-3")).toHaveText("Sequência: 2 dias · melhor: 2");
  await inspect(page, "daily");
  await button(page, "Jogar com 3 dígitos").click();
  await guess(page, "012");
  if (!(await isOver(page))) {
    await page.goto("/touros/dia");
    await page.getByRole("link", { name: "Continuar" }).click();
    await expect(page.locator(".turns > li")).toHaveCount(1);
    await win(page);
  }
  const secret = await page.locator("#segredo").textContent();
  expect(server.type("d\nd\n", "touros", "dia")).toContain(`O número era ${secret}.`);
  await expect(page.locator("#sequencia-3")).toHaveText("Sequência: 3 dias · melhor: 3");
  await expect(page.locator("#comparacao")).toHaveCount(0);
  const shared = (await page.locator("#resumo").inputValue()).split("\n");
  expect(shared.slice(0, -1).join()).not.toContain(secret);

  const friend = await visit(shared.at(-1));
  await button(friend, "Jogar com 3 dígitos").click();
  await guess(friend, secret);
  await expect(friend.locator("#comparacao")).toContainText(server.isSite ? [] : ["1 outro jogador neste mesmo número"]);
  await expect(friend.locator("#sequencia-3")).toHaveText("Sequência: 1 dia · melhor: 1");

  await page.reload();
  await page.getByRole("link", { name: "Meu progresso" }).click();
  await expect(page.getByRole("heading", { name: "5 vitórias" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Suas notas: 71, 88, 64, 93, \d+\.$/ })).toBeVisible();
  await inspect(page, "progress", DARK_TOO);
  await page.goto("/touros/dia");
  await expect(button(page, "Jogar com 3 dígitos")).toHaveCount(0);
});

test("an earlier day counts for no streak, and a later one is refused", async ({ visit }) => {
  const page = await visit("/touros/dia");
  await page.getByText("Jogar um dia que passou").click();
  await button(page, "Abrir esse dia").click();
  await expect(page.getByText("não conta para a sequência")).toBeVisible();
  await pause(page);
  await button(page, "Jogar com 3 dígitos").click();
  await win(page);
  await page.goto("/touros");
  await begin(page);
  await win(page);
  await page.goto("/touros/progresso");
  await expect(page.getByRole("heading", { name: "2 vitórias" })).toBeVisible();
  await expect(page.locator("#sequencia-3")).toBeEmpty();
  await page.goto(`/touros/dia?data=${daysAgo(-2)}`);
  await expect(page.getByText("ainda não saiu")).toBeVisible();
});

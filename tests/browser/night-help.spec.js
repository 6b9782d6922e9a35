// The guide, and long work that shows its progress.

import { DARK_TOO, PROGRAM_ONLY, button, expect, inspect, test } from "./fixtures.js";
import { PHONE, deskAt, drawer, fill } from "./night-helpers.js";

test("the guide opens from the console, with its pictures", async ({ visit, server }) => {
  const desk = await visit(server.entrance);
  server.goOnline?.();
  const [guide] = await Promise.all([desk.waitForEvent("popup"), desk.getByRole("link", { name: "Guia" }).click()]);
  await guide.getByRole("link", { name: "Na sala de aula" }).click();
  await expect(guide.getByRole("heading", { name: "Na sala de aula" })).toBeInViewport();
  await guide.waitForLoadState();
  expect(await guide.locator("img").evaluateAll((all) => all.map((image) => image.naturalWidth))).not.toContain(0);
  await guide.setViewportSize(PHONE.viewport);
  await inspect(guide, "guide", DARK_TOO);
});

test("an audit shows its progress, and can be called off", PROGRAM_ONLY, async ({ visit, server }) => {
  server.run("criar festa --formato 75\ngerar festa 100000\npremio adicionar festa Bolo");
  const desk = await deskAt(visit, server, "/folha");
  const audit = await drawer(desk, "Auditar");
  await fill(audit, { "Rodadas a simular": 10000 });
  // A page that waits for its reply takes no orders from here, so it presses the button by itself.
  await desk.evaluate(() => setInterval(() => document.querySelector(".job:has(progress[value]) button")?.click(), 100));
  await button(audit, "Auditar").click();
  await expect(desk.getByText("Cancelado; nada foi feito.")).toBeVisible();
});
